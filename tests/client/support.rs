//! A SNIS068 station with no socket, and the real game's captures.

use std::time::Instant;

use snisnet::bridge::snis068::*;
use snisnet::bridge::station::{JoinMode, Joining, Options, Station};
use snisnet::client::{Client, Disconnect, Event};
use snisnet::protocol::{CText, Decoder, Login, OwnedFrame, Sender, Typed};

pub const RECONNECTING: Options =
    Options { reconnect: true, merge_settings: false, keep_settings: true };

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

pub fn client(mode: JoinMode) -> Station {
    GAME.new_station(&joining(mode), Options::default()).unwrap()
}

/// A station that has been welcomed as ship 7, and has nothing to send and no events.
pub fn joined(options: Options) -> Station {
    let mut client = GAME.new_station(&joining(JoinMode::JoinOrCreate), options).unwrap();
    hear(&mut client, &[welcome(7)]);
    take_sent(&mut client);
    notices(&mut client);
    client
}

pub fn welcome(ship_id: u32) -> Message {
    Message::IdClientShip(Welcome { ship_id })
}

pub fn refusal(error: u8) -> Message {
    Message::AddPlayerError(Refusal { error, length: 1, text: CText::new(b"x") })
}

pub fn console_line(line: &str) -> Message {
    let text = CText::new(line.as_bytes());
    Message::ConsoleText(ConsoleLine { color: 255, length: line.len() as u8, text })
}

pub fn wire(messages: &[Message]) -> Vec<u8> {
    messages.iter().flat_map(|message| message.to_frame().unwrap().bytes().to_vec()).collect()
}

pub fn hear(client: &mut Station, messages: &[Message]) {
    client.handle_bytes(&wire(messages), Instant::now());
}

pub fn close(client: &mut Station) {
    client.handle_disconnect(Disconnect::Closed, Instant::now());
}

pub fn take_sent(client: &mut Station) -> Vec<u8> {
    let sent = client.core.unsent().to_vec();
    client.core.handle_sent(sent.len());
    sent
}

/// Takes the requests that a SNIS068 station has queued, less those that it sends unasked.
pub fn take_requests(client: &mut Station) -> Vec<Message> {
    let stream = [&capture("stations.c2s")[..56], &take_sent(client)].concat();
    let mut requests = frames(Sender::Client, &stream).split_off(1);
    requests.retain(|it| !it.layout().handling.is_reserved && !it.layout().handling.is_idle);
    requests.iter().map(|request| Message::of(request.frame()).unwrap()).collect()
}

/// Takes every event, and describes those that are neither a message nor the end of a tick.
pub fn notices(client: &mut Station) -> Vec<String> {
    let mut notices = Vec::new();
    while let Some(event) = client.core.poll_event() {
        notices.push(match event {
            Event::Message(_) | Event::EndOfTick => continue,
            Event::Joined { crew_id } => format!("Joined {crew_id}"),
            Event::Moving(_) => "Moving".into(),
            Event::Lost(cause) => format!("Lost {:?}", cause.kind()),
            Event::Waiting(cause) => format!("Waiting {:?}", cause.kind()),
            Event::CommandFailed { tag, cause } => format!("Failed {tag}: {cause}"),
            Event::Ended(cause) => format!("Ended {:?}", cause.kind()),
            other => format!("{other:?}"),
        });
    }
    notices
}
