//! Handling a message allocates no memory.

use std::fs;
use std::time::Instant;

use snisnet::bridge::station::{JoinMode, Joining, Options};
use snisnet::bridge::{snis001, snis068};
use snisnet::client::Client;
use snisnet::protocol::{ALL_ROLES, Decoder, Effect, Login, Sender, Typed};

use super::allocation_count;

fn capture(name: &str) -> Vec<u8> {
    fs::read(format!("{}/tests/data/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// Relays a capture, and checks that only the decoder's buffer grew, and only at first.
fn check<Message: Typed>(name: &str, sender: Sender) {
    let stream = capture(name);
    let (mut decoder, mut bytes) = (Decoder::new(Message::protocol(), sender), [0; 4096]);
    let (first, rest) = stream.split_at(8192);
    let mut relay = |piece: &[u8]| {
        let before = allocation_count();
        decoder.feed(piece);
        while let Some(frame) = decoder.next_frame().unwrap() {
            let mut length = 0;
            Message::decode(frame.layout(), frame.bytes(), |typed, raw, _| {
                length = typed.encode(&raw, |length| bytes.get_mut(..length)).unwrap();
            });
            assert_eq!(&bytes[..length], frame.bytes());
        }
        allocation_count() - before
    };
    assert_eq!(relay(first), 1, "{name}");
    assert_eq!(rest.chunks(1000).map(relay).sum::<usize>(), 0, "{name}");
}

#[test]
fn relaying_allocates_nothing() {
    check::<snis001::Message>("snis001/tour.s2c.bin", Sender::Server);
    for name in ["stations", "combat", "crew-b"] {
        check::<snis068::Message>(&format!("snis068/{name}.c2s.bin"), Sender::Client);
        check::<snis068::Message>(&format!("snis068/{name}.s2c.bin"), Sender::Server);
    }
}

#[test]
fn a_client_allocates_for_new_objects_but_not_for_messages() {
    let stream = capture("snis068/full.s2c.bin");
    let login = Login::new(b"bravo", b"", ALL_ROLES);
    let joining = Joining { login, mode: JoinMode::JoinOrCreate, ..Joining::default() };
    let mut client = snis068::GAME.new_station(&joining, Options::default()).unwrap();
    let mut hear = |stream: &[u8]| {
        let (before, mut events) = (allocation_count(), 0);
        for piece in stream.chunks(1460) {
            client.handle_bytes(piece, Instant::now());
            client.core.handle_sent(client.core.unsent().len());
            while client.core.poll_event().is_some() {
                events += 1;
            }
        }
        (allocation_count() - before, events)
    };
    hear(&stream);
    // The repeated stream leaves out the welcome, which comes only once, and deletions, which would
    // make objects new each time.
    let mut decoder = Decoder::new(&snis068::PROTOCOL, Sender::Server);
    decoder.feed(&stream);
    let mut lasting = Vec::new();
    while let Some(frame) = decoder.next_frame().unwrap() {
        if !matches!(frame.layout().handling.effect, Effect::Welcome | Effect::Delete) {
            lasting.extend_from_slice(frame.bytes());
        }
    }
    for _ in 0..4 {
        hear(&lasting);
    }
    let (allocations, events) = hear(&lasting);
    assert!(events > 5000, "{events}");
    assert_eq!(allocations, 0);
}
