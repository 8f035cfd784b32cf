//! Either direction of a SNIS001 connection: any split gives the same result, and whatever
//! decodes relays to the same bytes.

use snisnet::games::Joining;
use snisnet::games::snis001::{GAME, Hello, Message, PROTOCOL};
use snisnet::protocol::{Decoder, Sender, Typed};

pub fn run_from_client(input: &[u8]) {
    check(Sender::Client, input);
    check(Sender::Client, &[&Hello::default().handshake().unwrap(), input].concat());
}

pub fn run_from_server(input: &[u8]) {
    check(Sender::Server, input);
    let mut client = GAME.client(&Joining::default(), Default::default()).unwrap();
    client.handle_bytes(input, std::time::Instant::now());
    for (_, object) in client.mirror().starting_at(0) {
        assert!((GAME.summarise)(object).position.iter().all(|axis| axis.abs() < 2.1e6));
    }
}

fn check(sender: Sender, stream: &[u8]) {
    let piece = 1 + usize::from(stream.last().copied().unwrap_or(0) % 16);
    assert_eq!(decode(sender, stream, piece), decode(sender, stream, usize::MAX));
}

fn decode(sender: Sender, stream: &[u8], piece: usize) -> (Vec<u64>, snisnet::Result<()>) {
    let (mut decoder, mut offsets) = (Decoder::new(&PROTOCOL, sender), Vec::new());
    let outcome = stream.chunks(piece).try_for_each(|piece| {
        decoder.feed(piece);
        while let Some((offset, frame)) = decoder.next_with_offset()? {
            assert!(stream[offset as usize..].starts_with(frame.bytes()));
            assert!(!frame.to_string().contains(char::is_control));
            let mut relayed = None;
            Message::decode(frame.layout(), frame.bytes(), |typed, raw| {
                relayed = typed.relay(&raw).ok()
            });
            assert_eq!(relayed.unwrap().frame().bytes(), frame.bytes());
            offsets.push(offset);
        }
        Ok(())
    });
    (offsets, outcome.and_then(|()| decoder.finish()))
}
