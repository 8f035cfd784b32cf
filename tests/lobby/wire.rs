//! The wire format, compared with captures from the game's library and lobby.

use std::time::{Duration, Instant};

use snisnet::lobby::Version::{self, V1, V2};
use snisnet::lobby::{Announcement, KnownLobbies, Record, Role, Text, hello, registration, reply};

use super::support::*;
use crate::fuzzed;

fn record_a(version: Version) -> Record {
    Record {
        instance: Text::truncated(b"0.0 0.0 0.0"),
        nickname: Text::truncated(b"nick"),
        location: Text::truncated(b"DEFAULT"),
        protocol: if version == V2 { Text::truncated(b"SNIS068") } else { Text::EMPTY },
        connections: if version == V2 { 3 } else { 0 },
        ..record(version, "192.168.1.20:45000")
    }
}

#[test]
fn requests_are_the_captured_bytes() {
    for version in Version::ALL {
        assert_eq!(registration(&record_a(version)), capture(version, "register_snis"));
        let query = [&hello(version, Role::Client)[..], filter("SNIS").encode()].concat();
        assert_eq!(query, capture(version, "query_snis.request"));
    }
}

#[test]
fn captured_replies_decode_once_they_are_whole() {
    let seen_from = Record { real_ip: [10, 77, 0, 2].into(), ..record_a(V2) };
    for (version, expected) in [(V1, record_a(V1)), (V2, seen_from)] {
        let bytes = capture(version, "query_snis.response");
        assert_eq!(reply::decode(version, &bytes), Ok(Some(vec![expected])));
        assert!((0..bytes.len()).all(|cut| reply::decode(version, &bytes[..cut]) == Ok(None)));
    }
}

#[test]
fn the_captured_announcement_decodes_and_encodes() {
    let bytes = capture(V2, "broadcast");
    let address = "10.77.0.1:2914".parse().unwrap();
    let expected = Announcement { address, hostname: Text::truncated(b"lobbyhost") };
    assert_eq!(Announcement::decode(&bytes), Some(expected));
    assert_eq!(expected.encode(), bytes);
}

#[test]
fn known_lobbies_are_bounded_and_only_silent_ones_are_forgotten() {
    let lobby = |port| Announcement {
        address: std::net::SocketAddrV4::new([10, 0, 0, 1].into(), port),
        hostname: Text::EMPTY,
    };
    let source = [10, 0, 0, 1].into();
    let (mut lobbies, start) = (KnownLobbies::default(), Instant::now());
    for port in 0..300 {
        lobbies.hear(lobby(port), source, start);
    }
    lobbies.hear(lobby(255), source, start + Duration::from_secs(2));
    assert_eq!(lobbies.alive(start + Duration::from_secs(10)).len(), 256);
    assert_eq!(lobbies.alive(start + Duration::from_secs(11)), [lobby(255)]);
}

#[test]
fn an_address_that_fills_the_known_lobbies_hides_no_other() {
    let lobby = |last_byte, port| Announcement {
        address: std::net::SocketAddrV4::new([10, 0, 0, last_byte].into(), port),
        hostname: Text::EMPTY,
    };
    let (mut lobbies, now) = (KnownLobbies::default(), Instant::now());
    let mut hear = |lobby: Announcement| lobbies.hear(lobby, *lobby.address.ip(), now);
    assert_eq!((0..300).filter(|&port| hear(lobby(1, port))).count(), 256);
    assert!(hear(lobby(2, 2914)));
    assert!(!(300..600).any(|port| hear(lobby(1, port))));
    assert!(lobbies.contains(&lobby(2, 2914)));
}

#[test]
fn the_fuzzed_invariants_hold_on_every_tail_of_the_captures() {
    for name in ["register_snis", "query_all.request", "query_all.response"] {
        let bytes = [capture(V1, name), capture(V2, name), capture(V2, "broadcast")].concat();
        for start in 0..=bytes.len() {
            fuzzed::lobby::run(&bytes[start..]);
        }
    }
}
