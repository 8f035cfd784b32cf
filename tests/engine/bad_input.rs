//! Bad input ends its sender alone, at once, and with the cause.

use snisnet::ErrorKind::{self, Limit, Protocol};
use snisnet::engine::Delivery;
use snisnet::server::GameServer;

use super::contains;
use super::wire::vectors;
use crate::rigs::engine::{Rig, frame, title};
use crate::rigs::engine_peer::{
    BLANK_STATUS, FakeClient, NO_PASSWORD, chunk, login, take_frame, varints,
};

/// The causes' numbers on the wire.
const TOO_SLOW: u8 = 8;
const BAD_INPUT: u8 = 10;

/// The GOODBYE for a connection that opens with `bytes`, after so many ticks.
fn goodbye_for(bytes: &[u8], ticks: usize) -> (u8, String) {
    let mut rig = Rig::new();
    let (bystander, id) = (rig.join("Auk", 1), rig.dial("127.0.0.1:1".parse().unwrap()));
    rig.server.handle_bytes(id, bytes, rig.now);
    rig.ticks(ticks);
    assert!(rig.wire(id).is_closed && !rig.wire(bystander).is_closed);
    let (5, goodbye) = take_frame(&mut rig.wire(id).bytes).unwrap() else { panic!("no GOODBYE") };
    (goodbye[0], String::from_utf8(goodbye[1..].into()).unwrap())
}

#[test]
fn each_fault_of_an_opening_is_named() {
    let hello = |offer: &[u8]| {
        [b"SNISOWN", &frame(1, &[&vectors(&["old-hello"])[5..], offer].concat())[..]].concat()
    };
    let faults: [(&[u8], &str); 6] = [
        (b"GET / HTTP/1.1\r\n", "expected \"SNISOWN\""),
        (b"SNISOWN\x06\xff\xff\xff\xff", "QUERY (6) has length 4294967295, not 0 to 2048"),
        (b"SNISOWN\x01\0\0\0\x3f", "HELLO (1) has length 63, not 64 to 2048"),
        (&[b"SNISOWN", &login(b"Auk")[..]].concat(), "LOGIN (19) came before the login"),
        (&hello(&[2; 81]), "key exchange is malformed"),
        (&hello(&[2; 82]), "key exchange is malformed"),
    ];
    for (bytes, words) in faults {
        let (cause, told) = goodbye_for(bytes, 1);
        assert!(cause == BAD_INPUT && told.contains(words), "{told} lacks {words}");
    }
}

#[test]
fn a_query_that_never_ends_has_only_the_time_of_a_handshake() {
    assert_eq!(goodbye_for(b"SNISOWN\x06\0\0\x08\0...", 201).0, TOO_SLOW);
}

#[test]
fn each_fault_of_a_login_is_named() {
    let faults: [(&[u8], &str); 4] = [
        (&frame(9, &[0; 4]), "REQUEST (9) came before the LOGIN"),
        (&vectors(&["old-hello"]), "HELLO (1) came a second time"),
        (&login(b""), "the crew's name is empty"),
        (&login(b"\xff\x1b"), "is not UTF-8"),
    ];
    for (bytes, words) in faults {
        let mut rig = Rig::new();
        let mut client = FakeClient::connect(&mut rig, &NO_PASSWORD).unwrap();
        client.send_on_lane(&mut rig, 0, bytes);
        rig.round();
        assert!(contains(&client.read(&mut rig).concat(), words.as_bytes()), "{words}");
        assert!(rig.wire(client.id).is_closed);
    }
}

#[test]
fn each_fault_in_play_is_named() {
    let packet = |chunk: &[u8]| [&BLANK_STATUS, chunk].concat();
    let status = |snapshot, acknowledged| varints(&[0, 1, 0, 0, 0, snapshot, acknowledged, 0, 0]);
    let faults: [(Option<usize>, &[u8], ErrorKind, &str); 13] = [
        (Some(0), b"\x09\0\0\x40\x05", Protocol, "REQUEST (9) has length 16389, not 4 to 16388"),
        (Some(0), &frame(11, &[0; 8]), Protocol, "OBJECT (11) is not sent by a client"),
        (Some(0), &frame(64, b""), Protocol, "unknown opcode 64"),
        (Some(0), &frame(10, &[0; 16_384]).repeat(65), Limit, "longer than the limit of 1048576"),
        (Some(1), b"\0\0\0\x01\0\x10\0\x01", Limit, "transfer is longer than the limit of 1048576"),
        (Some(2), b"\0", Protocol, "a client's chunk is malformed"),
        (None, b"\0\0", Protocol, "a packet's status is malformed"),
        (None, &status(9, 0), Protocol, "a snapshot's acknowledgement is malformed"),
        (None, &status(0, 9), Protocol, "an acknowledgement is malformed"),
        (None, &packet(b"\x01\x09\0"), Protocol, "a chunk is malformed"),
        (None, &packet(&chunk(1, &[0, 999], b"?")), Protocol, "a lane's offset is malformed"),
        (None, &packet(&chunk(3, &[1, 1, 0], b"?")), Protocol, "a client's chunk is malformed"),
        (
            None,
            &packet(&chunk(2, &[1, 1], &[0; 1025])),
            Limit,
            "1025 bytes long; the limit is 1024",
        ),
    ];
    for (lane, bytes, kind, words) in faults {
        let mut rig = Rig::new();
        let (bystander, mut client) = (rig.join("Auk", 1), FakeClient::join(&mut rig, b"Brent"));
        match lane {
            Some(lane) => client.send_on_lane(&mut rig, lane, bytes),
            None => client.send_record(&mut rig, bytes),
        }
        rig.rounds(2);
        let [(id, why)] = &rig.left[..] else { panic!("{words}: {:?}", rig.left) };
        assert!(*id == client.id && why.kind() == kind && why.to_string().contains(words), "{why}");
        assert!(contains(&client.read(&mut rig).concat(), words.as_bytes()));
        assert!(rig.wire(client.id).is_closed && !rig.wire(bystander).is_closed);
    }
}

#[test]
fn a_flood_waits_in_the_network_and_delays_nobody() {
    let mut rig = Rig::new();
    let (mut flooder, other) = (FakeClient::join(&mut rig, b"Auk"), rig.join("Brent", 1));
    let mut rounds = 0;
    while rig.server.wants_bytes(flooder.id) {
        flooder.send_on_lane(&mut rig, 0, &frame(9, &[0; 4]).repeat(10_000));
        rounds += 1;
    }
    assert_eq!(rounds, 7, "one batch is being decoded, and half a megabyte waits");
    rig.peer(other).send(1, b"", Delivery::Reliable).unwrap();
    rig.rounds(2);
    assert!(rig.requests.len() <= 501 && rig.requests.iter().any(|it| it.0 == other));
}

#[test]
fn unreliable_messages_beyond_the_rate_are_dropped_and_counted() {
    let mut rig = Rig::new();
    let id = rig.join("Auk", 1);
    for number in 0..600 {
        rig.peer(id).send(number, b"", Delivery::Unreliable).unwrap();
    }
    rig.peer(id).send(1000, b"", Delivery::Reliable).unwrap();
    rig.rounds(2);
    assert!(rig.requests.iter().map(|it| it.1).eq((0..500).chain([1000])));
    assert_eq!(rig.server.core.client_traffic(id).unwrap().requests_ignored, 100);
}

#[test]
fn long_requests_that_the_host_does_not_take_are_bounded() {
    let mut rig = Rig::new();
    let megabyte = [frame(10, &[0; 16_384]).repeat(63), frame(9, &[0; 16_388])].concat();
    let mut clients = Vec::from_iter((0..20).map(|n| FakeClient::join(&mut rig, &[b'A' + n])));
    for client in &mut clients {
        client.send_on_lane(&mut rig, 0, &megabyte);
    }
    assert_eq!(std::iter::from_fn(|| rig.server.poll_event()).count(), 16);
    rig.rounds(2);
    assert_eq!(rig.requests.len(), 4);
}

#[test]
fn a_name_that_is_too_long_is_refused_before_it_is_sent() {
    let refusal = title().login("é".repeat(33).as_bytes(), b"", 0).unwrap_err();
    assert_eq!(refusal.to_string(), "the crew's name is 66 bytes long; the limit is 64");
}

#[test]
fn a_client_that_shows_no_tick_makes_the_server_keep_no_later_deletions() {
    let mut rig = Rig::new();
    let (known, _player) = (rig.add_object(b"ore"), rig.join("Auk", 1));
    let stuck = FakeClient::join(&mut rig, b"Brent");
    rig.ticks(10);
    rig.server.core.world.remove(known).unwrap();
    for _ in 0..100 {
        let spark = rig.add_object(b"spark");
        rig.tick();
        rig.server.core.world.remove(spark).unwrap();
    }
    rig.ticks(3);
    assert!(rig.server.core.is_playing(stuck.id));
    assert_eq!(Vec::from_iter(rig.server.core.world.deleted_since(0, None)), [known]);
}
