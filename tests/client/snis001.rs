//! The client on SNIS001 streams.

use std::time::Instant;

use snisnet::ErrorKind;
use snisnet::bridge::kind;
use snisnet::bridge::snis001::*;
use snisnet::bridge::station::Station;
use snisnet::client::Disconnect;
use snisnet::client::{Client, Event};

use snisnet::protocol::{Decoder, FieldValue, Login, Sender};

use crate::rigs::snis001::{self, Wire, own_ship};

fn read(name: &str) -> Vec<u8> {
    super::support::data(&format!("snis001/{name}"))
}

fn client() -> Station {
    snis001::client(Login::new(b"Enterprise", b"tribbles", 0x201))
}

#[test]
fn the_handshake_is_the_original_clients() {
    assert_eq!(client().core.unsent(), read("mainscreen.c2s.bin"));
}

#[test]
fn requests_are_the_original_clients() {
    let (original, mut decoder) = (read("tour.c2s.bin"), Decoder::new(&PROTOCOL, Sender::Client));
    decoder.feed(&original);
    decoder.next_frame().unwrap();
    let mut client = client();
    client.core.handle_sent(53);
    client.handle_bytes(&read("tour.s2c.bin")[..6], Instant::now());
    while let Some(frame) = decoder.next_frame().unwrap() {
        let value = match frame.fields().last() {
            Some((_, FieldValue::Integer(value))) => value as u32,
            _ => 0,
        };
        if client.request(frame.layout().opcode, value).is_err() {
            assert!([139, 143, 145].contains(&frame.layout().opcode));
            client.send(frame.into()).unwrap();
        }
    }
    assert_eq!(client.core.unsent(), &original[53..]);
}

#[test]
fn the_mirror_follows_the_original_server() {
    let mut client = client();
    client.handle_bytes(&read("hunt.s2c.bin"), Instant::now());
    let count =
        |kind| client.mirror().starting_at(0).filter(|(_, each)| *each.kind == kind).count();
    assert_eq!(own_ship(&client).unwrap().id, 137);
    assert_eq!([kind::STARBASE, kind::PLANET, kind::DECK_SOCKET].map(count), [5, 10, 35]);
    assert!(client.mirror().get(68).is_none(), "that ship was destroyed");
}

#[test]
fn each_way_of_ending_has_its_own_kind() {
    for (bytes, kind) in [
        (&b""[..], ErrorKind::Rejected),
        (b"HTTP/1.1 400", ErrorKind::Protocol),
        (b"\0\x6a\0\0\0\x01\0\x6c\x01", ErrorKind::Protocol),
        (b"\0\x6a\0\0\0\x01\0\x64", ErrorKind::Truncated),
        (b"\0\x6a\0\0\0\x01", ErrorKind::Closed),
    ] {
        let mut client = client();
        client.handle_bytes(bytes, Instant::now());
        client.handle_disconnect(Disconnect::Closed, Instant::now());
        while !matches!(client.core.poll_event().unwrap(), Event::Ended(why) if why.kind() == kind)
        {
        }
        assert!(client.core.events.is_empty(), "{kind:?}");
    }
}

#[test]
fn a_hostile_server_cannot_grow_a_client_without_limit() {
    let mut client = client();
    client.handle_bytes(b"\0\x6a\0\0\0\x01", Instant::now());
    client.handle_bytes(&[0xff; 2 * 70_000], Instant::now());
    assert_eq!(client.core.events.dropped(), 70_002 - 65_536);
    assert!(matches!(client.core.poll_event(), Some(Event::Joined { crew_id: 1 })));
    for id in 0..60_000 {
        client.handle_bytes(
            &Message::UpdatePlanet(Place { id, x: 0.0, y: 0.0 }).wire(),
            Instant::now(),
        );
    }
    assert_eq!(client.core.ended().unwrap().kind(), ErrorKind::Limit);
}
