//! A SNIS068 client with no socket, and the real game's captures.

use std::time::Instant;

use snisnet::bridge::snis068::*;
use snisnet::bridge::{JoinMode, Joining};
use snisnet::client::{Client, Event, Options};
use snisnet::protocol::{Decoder, Login, OwnedFrame, Sender, Typed};

pub fn data(path: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/data/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn capture(name: &str) -> Vec<u8> {
    data(&format!("snis068/{name}.bin"))
}

pub fn frames(sender: Sender, stream: &[u8]) -> Vec<OwnedFrame> {
    let mut decoder = Decoder::new(&PROTOCOL, sender);
    decoder.feed(stream);
    std::iter::from_fn(|| decoder.next_frame().unwrap().map(OwnedFrame::from)).collect()
}

pub fn joining(mode: JoinMode) -> Joining {
    Joining { login: Login::new(b"bravo", b"secret", ROLE_ALL), mode, ..Joining::default() }
}

pub fn client(mode: JoinMode) -> Client {
    GAME.client(&joining(mode), Options::default()).unwrap()
}

/// One that is ship 7, with nothing to send and no events.
pub fn joined(options: Options) -> Client {
    let mut client = GAME.client(&joining(JoinMode::JoinOrCreate), options).unwrap();
    hear(&mut client, &[welcome(7)]);
    take_sent(&mut client);
    notices(&mut client);
    client
}

pub fn welcome(ship_id: u32) -> Message {
    Message::IdClientShip(Welcome { ship_id })
}

pub fn wire(messages: &[Message]) -> Vec<u8> {
    messages.iter().flat_map(|message| message.to_frame().unwrap().bytes().to_vec()).collect()
}

pub fn hear(client: &mut Client, messages: &[Message]) {
    client.handle_bytes(&wire(messages), Instant::now());
}

pub fn take_sent(client: &mut Client) -> Vec<u8> {
    let sent = client.unsent().to_vec();
    client.handle_sent(sent.len());
    sent
}

/// Takes every event, and describes those that are neither a message nor the end of a pass.
pub fn notices(client: &mut Client) -> Vec<String> {
    let mut notices = Vec::new();
    while let Some(event) = client.poll_event() {
        notices.push(match event {
            Event::Message(_) | Event::EndOfPass => continue,
            Event::Joined { ship_id } => format!("Joined {ship_id}"),
            Event::Moving(_) => "Moving".into(),
            Event::Lost(cause) => format!("Lost {:?}", cause.kind()),
            Event::Ended(cause) => format!("Ended {:?}", cause.kind()),
            other => format!("{other:?}"),
        });
    }
    notices
}
