//! Reliable messages share a connection with snapshots, and none is lost without an error.

use snisnet::ErrorKind;
use snisnet::engine::Payload;
use snisnet::server::{Audience, GameServer};

use crate::rigs::engine::Rig;

fn chart(length: usize) -> Vec<u8> {
    (0..length).map(|at| (at % 251) as u8).collect()
}

#[test]
fn lengths_around_a_part_arrive_whole_both_ways() {
    let mut rig = Rig::new();
    let id = rig.join("Auk", 1);
    for length in [0, 1, 16_375, 16_376, 16_383, 16_384, 16_385, 32_768, 32_769, 1 << 20] {
        let data = chart(length);
        rig.send(Audience::Everyone, 1, &data).unwrap();
        rig.peer(id)
            .client
            .send(Payload { number: 2, data: &data }.to_request().unwrap().frame())
            .unwrap();
        (0..20).for_each(|_| rig.tick());
        assert!(rig.requests.pop() == Some((id, 2, data.clone())), "{length}");
        assert!(rig.peer(id).messages.pop() == Some((1, data)), "{length}");
    }
}

#[test]
fn a_long_message_on_a_slow_link_leaves_room_for_that_clients_ticks() {
    let mut rig = Rig::new();
    let (slow, other) = (rig.join("Auk", 1), rig.join("Brent", 1));
    rig.send(Audience::Client(slow), 1, &chart(1 << 20)).unwrap();
    rig.send(Audience::Client(slow), 2, b"after").unwrap();
    // The link drains between ticks, but the message has filled it again by the time of each tick.
    for _ in 0..50 {
        rig.peer(slow).rate = Some(0);
        rig.tick();
        rig.peer(slow).rate = Some(20_000);
        rig.round();
    }
    assert!(rig.peer(slow).messages.is_empty());
    assert_eq!((rig.peer(slow).ticks.len(), rig.peer(other).ticks.len()), (51, 51));
    (0..5).for_each(|_| rig.tick());
    assert!(rig.peer(slow).messages == [(1, chart(1 << 20)), (2, b"after".into())]);
}

#[test]
fn ticks_that_fill_a_link_leave_room_for_messages() {
    let mut rig = Rig::new();
    let id = rig.join("Auk", 1);
    let object = rig.server.add_object(Payload { number: 1, data: b"" }, None).unwrap();
    rig.peer(id).rate = Some(10_000);
    rig.send(Audience::Everyone, 1, &chart(100_000)).unwrap();
    for tick in 0..60 {
        rig.server.set_object(object, &[tick; 25_000]).unwrap();
        rig.tick();
    }
    assert_eq!(rig.peer(id).messages.len(), 1);
}

#[test]
fn a_message_sent_with_a_tick_follows_its_objects() {
    let mut rig = Rig::new();
    let id = rig.join("Auk", 1);
    rig.now += rig.server.core.clock.period;
    rig.server.handle_timeout(rig.now);
    while rig.server.poll_event().is_some() {}
    rig.send(Audience::Everyone, 1, b"look").unwrap();
    rig.server.add_object(Payload { number: 1, data: b"there" }, None).unwrap();
    rig.server.transmit(&mut rig.network, rig.now);
    assert!(rig.peer(id).inbound.ends_with(b"look"));
    assert_eq!(rig.peer(id).inbound[0], 11);
}

#[test]
fn a_sender_that_is_too_fast_is_told_and_loses_nothing() {
    let mut rig = Rig::new();
    let (id, data) = (rig.join("Auk", 1), chart(100_000));
    let sent = (0..).take_while(|&n| rig.send(Audience::Everyone, n, &data).is_ok()).count();
    assert_eq!(
        (sent, rig.send(Audience::Client(id), 0, b"").unwrap_err().kind()),
        (42, ErrorKind::Limit)
    );
    let client = &mut rig.peer(id).client;
    let mut send =
        |number| client.send(Payload { number, data: &data }.to_request().unwrap().frame());
    let asked = (0..).take_while(|&number| send(number).is_ok()).count();
    assert_eq!((asked, send(0).unwrap_err().kind()), (20, ErrorKind::Limit));

    (0..60).for_each(|_| rig.tick());
    assert!(rig.peer(id).messages.iter().map(|it| it.0).eq(0..42));
    assert!(rig.requests.iter().map(|it| it.1).eq(0..20));
}

#[test]
fn one_client_that_does_not_read_stops_no_broadcast() {
    let mut rig = Rig::new();
    let (stuck, other) = (rig.join("Auk", 1), rig.join("Brent", 1));
    rig.peer(stuck).rate = Some(0);
    for number in 0..100 {
        rig.send(Audience::Everyone, number, &[0; 100_000]).unwrap();
        rig.round();
    }
    assert_eq!(rig.peer(other).messages.len(), 100);
    assert!(matches!(&rig.left[..], [(id, why)] if *id == stuck && why.kind() == ErrorKind::Limit));
}
