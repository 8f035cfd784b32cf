//! Fuzzes the stream decoders. A stream must give the same result however it is split, and every
//! decoded message must encode back to the same bytes.

use snisnet::bridge::snis001::{GAME, Hello, Message};
use snisnet::bridge::snis068;
use snisnet::bridge::station::Joining;
use snisnet::client::Client;
use snisnet::protocol::{Decoder, Recogniser, Sender, Typed};

pub fn run_from_client(input: &[u8]) {
    check::<Message>(Sender::Client, input);
    check::<Message>(Sender::Client, &[&Hello::default().handshake().unwrap(), input].concat());
}

pub fn run_from_server(input: &[u8]) {
    check::<Message>(Sender::Server, input);
    let mut client = GAME.new_station(&Joining::default(), Default::default()).unwrap();
    client.handle_bytes(input, std::time::Instant::now());
    for (_, object) in client.mirror().starting_at(0) {
        assert!((GAME.summarise)(object).position.iter().all(|axis| axis.abs() < 2.1e6));
    }
}

pub fn run_from_client_068(input: &[u8]) {
    check::<snis068::Message>(Sender::Client, input);
    let login = snis068::Message::UpdatePlayer(Default::default()).to_frame().unwrap();
    check::<snis068::Message>(Sender::Client, &[b"SNIS068\x01", login.bytes(), input].concat());
}

pub fn run_from_server_068(input: &[u8]) {
    check::<snis068::Message>(Sender::Server, input);
}

fn check<M: Typed>(sender: Sender, stream: &[u8]) {
    let piece = 1 + usize::from(stream.last().copied().unwrap_or(0) % 16);
    assert_eq!(decode::<M>(sender, stream, piece), decode::<M>(sender, stream, usize::MAX));
    assert_eq!(recognise(stream, piece), recognise(stream, usize::MAX));
}

fn recognise(stream: &[u8], piece: usize) -> snisnet::Result<(&str, Sender)> {
    let mut recogniser = Recogniser::among(&snisnet::protocols());
    stream.chunks(piece).try_for_each(|piece| recogniser.feed(piece).map(drop))?;
    let (protocol, sender) = recogniser.verdict();
    Ok((protocol.tag, sender))
}

fn decode<M: Typed>(
    sender: Sender,
    stream: &[u8],
    piece: usize,
) -> (Vec<u64>, snisnet::Result<()>) {
    let (mut decoder, mut offsets) = (Decoder::new(M::protocol(), sender), Vec::new());
    let outcome = stream.chunks(piece).try_for_each(|piece| {
        decoder.feed(piece);
        while let Some((offset, frame)) = decoder.next_with_offset()? {
            assert!(stream[offset as usize..].starts_with(frame.bytes()));
            assert!(!frame.to_string().contains(char::is_control));
            let relay = |typed: M, raw, _| typed.encode_exact(&raw).unwrap();
            let relayed = M::decode(frame.layout(), frame.bytes(), relay);
            assert_eq!(relayed.unwrap().frame().bytes(), frame.bytes());
            offsets.push(offset);
        }
        Ok(())
    });
    (offsets, outcome.and_then(|()| decoder.finish()))
}
