//! Either direction of a SNIS001 connection: any split gives the same result, and whatever
//! decodes relays to the same bytes.

use snisnet::client::Client;
use snisnet::protocol::{Decoder, Login, Message, Sender};

pub fn run_from_client(input: &[u8]) {
    check(Sender::Client, input);
    check(Sender::Client, &[&Login::default().handshake(), input].concat());
}

pub fn run_from_server(input: &[u8]) {
    check(Sender::Server, input);
    let mut client = Client::new(&Login::default());
    client.handle_bytes(input);
    for (_, object) in client.mirror().starting_at(0) {
        assert!(object.placement().position.iter().all(|axis| axis.abs() < 2.1e6));
    }
}

fn check(sender: Sender, stream: &[u8]) {
    let piece = 1 + usize::from(stream.last().copied().unwrap_or(0) % 16);
    assert_eq!(decode(sender, stream, piece), decode(sender, stream, usize::MAX));
}

fn decode(sender: Sender, stream: &[u8], piece: usize) -> (Vec<u64>, snisnet::Result<()>) {
    let (mut decoder, mut offsets) = (Decoder::new(sender), Vec::new());
    let outcome = stream.chunks(piece).try_for_each(|piece| {
        decoder.feed(piece);
        while let Some((offset, frame)) = decoder.next_with_offset()? {
            assert!(stream[offset as usize..].starts_with(frame.bytes()));
            assert!(!frame.to_string().contains(char::is_control));
            let mut relayed = None;
            Message::decode(frame.bytes(), |typed, raw| relayed = Some(typed.to_frame(&raw)));
            assert_eq!(relayed.unwrap().frame().bytes(), frame.bytes());
            offsets.push(offset);
        }
        Ok(())
    });
    (offsets, outcome.and_then(|()| decoder.finish()))
}
