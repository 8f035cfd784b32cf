//! Bad input disconnects only its sender, at once, and the sender is told the cause.

use snisnet::ErrorKind::{self, Limit, Protocol, Timeout};
use snisnet::engine::Payload;
use snisnet::server::GameServer;

use super::wire::vectors;
use crate::rigs::engine::{self as rig, Rig, frame, title};

/// Sends `bytes` after `rounds` rounds of a client's handshake, and returns the error that the
/// client is given.
fn outcome(rounds: usize, bytes: &[u8], ticks: usize) -> (ErrorKind, String) {
    let mut rig = Rig::new();
    let bystander = rig.join("Auk", 1);
    let id = rig.connect(rig::client(&rig::config(), "Brent", "", 1));
    (0..rounds).for_each(|_| rig.round());
    rig.peer(id).client.core.connection.outbox.take_unsent();
    rig.server.handle_bytes(id, bytes, rig.now);
    rig.round();
    (0..ticks).for_each(|_| rig.tick());
    assert!(rig.peer(id).is_closed && !rig.peer(bystander).is_closed);
    rig.peer(id).client.core.ended().map(|why| (why.kind(), why.to_string())).unwrap()
}

#[test]
fn each_fault_is_named() {
    let join = |name: &[u8]| frame(3, &[&[0; 5], name, &vec![0; 128 - name.len()]].concat());
    let faults: [(usize, &[u8], ErrorKind, &str); 10] = [
        (0, b"GET / HTTP/1.1\r\n", Protocol, "expected \"SNISOWN\""),
        (
            0,
            b"SNISOWN\x06\xff\xff\xff\xff",
            Protocol,
            "QUERY (6) has length 4294967295, not 0 to 2048",
        ),
        (0, b"SNISOWN\x01\0\0\0\x3f", Protocol, "HELLO (1) has length 63, not 64 to 2048"),
        (1, &frame(9, &[0; 4]), Protocol, "REQUEST (9) came before the JOIN"),
        (1, &join(b""), Protocol, "the crew's name is empty"),
        (1, &join(b"\xff\x1b"), Protocol, "is not UTF-8"),
        (3, b"\x09\0\0\x40\x05", Protocol, "REQUEST (9) has length 16389, not 4 to 16388"),
        (3, &frame(11, &[0; 8]), Protocol, "OBJECT (11) is not sent by a client"),
        (3, &frame(64, b""), Protocol, "unknown opcode 64"),
        (3, &frame(10, &[0; 16_384]).repeat(65), Limit, "longer than the limit of 1048576"),
    ];
    for (rounds, bytes, kind, words) in faults {
        let told = outcome(rounds, bytes, 0);
        assert!(told.0 == kind && told.1.contains(words), "{told:?} lacks {words}");
    }
}

#[test]
fn a_query_that_never_ends_has_only_the_time_of_a_handshake() {
    assert_eq!(outcome(0, b"SNISOWN\x06\0\0\x08\0...", 201).0, Timeout);
}

#[test]
fn a_flood_waits_in_the_network_and_delays_nobody() {
    let mut rig = Rig::new();
    let (flooder, other) = (rig.join("Auk", 1), rig.join("Brent", 1));
    rig.server.handle_bytes(flooder, &vectors(&["request", "ping"]).repeat(2000), rig.now);
    assert!(!rig.server.core.wants_bytes(flooder));
    rig.peer(other)
        .client
        .send(Payload { number: 1, data: b"" }.to_request().unwrap().frame())
        .unwrap();
    rig.round();
    assert!(rig.requests.len() <= 251 && rig.requests.iter().any(|it| it.0 == other));
}

#[test]
fn long_requests_that_the_application_does_not_take_are_bounded() {
    let mut rig = Rig::new();
    let megabyte = [frame(10, &[0; 16_384]).repeat(63), frame(9, &[0; 16_388])].concat();
    let clients: Vec<_> = (0..20).map(|_| rig.join("Auk", 1)).collect();
    clients.iter().for_each(|&id| rig.server.handle_bytes(id, &megabyte, rig.now));
    assert_eq!(std::iter::from_fn(|| rig.server.poll_event()).count(), 16);
    (0..2).for_each(|_| rig.round());
    assert_eq!(rig.requests.len(), 4);
}

#[test]
fn a_name_that_is_too_long_is_refused_before_it_is_sent() {
    let refusal = title().login("é".repeat(33).as_bytes(), b"", 0).unwrap_err();
    assert_eq!(refusal.to_string(), "the crew's name is 66 bytes long; the limit is 64");
}
