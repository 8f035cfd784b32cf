//! What a client's mirror shows, when, and at what cost in bytes.

use snisnet::ErrorKind;
use snisnet::client::Event;
use snisnet::engine::{ClientConfig, Payload};
use snisnet::server::ClientId;

use super::{chart, ms};
use crate::rigs::engine::{Rig, config, mirrored};
use crate::rigs::engine_peer::{FakeServer, counted, varints};

fn welcomed(mirror_bytes: usize) -> FakeServer {
    FakeServer::welcome(&ClientConfig { mirror_bytes, ..config("Auk", "", 1) })
}

/// A snapshot against the one before.
fn snapshot(id: u64, records: &[u8]) -> Vec<u8> {
    counted(&[&varints(&[id, 1, id, id]), records].concat())
}

/// The record of a whole object, whose id is `step` above that of the previous record.
fn object(step: u64, length: usize) -> Vec<u8> {
    [varints(&[step << 2 | 1, 0]), counted(&vec![0; length])].concat()
}

/// The bytes that a client gets for the next tick, beyond those of a tick that changes nothing.
fn cost_of_tick(rig: &mut Rig, id: ClientId, change: impl FnOnce(&mut Rig)) -> u64 {
    let measure = |rig: &mut Rig| {
        let before = rig.peer(id).client.core.traffic().bytes_received;
        rig.tick();
        rig.round();
        rig.peer(id).client.core.traffic().bytes_received - before
    };
    rig.ticks(3);
    let idle = measure(rig);
    change(rig);
    measure(rig) - idle
}

/// A rig whose clock has run for so long that no timestamp grows by a byte during a test.
fn settled_rig() -> Rig {
    let mut rig = Rig::new();
    rig.ticks(140);
    rig
}

#[test]
fn no_part_of_a_tick_shows_before_its_end() {
    let mut server = welcomed(1 << 20);
    let part_of_world = counted(&[vec![0; 4], object(1, 5)].concat());
    for byte in [part_of_world, snapshot(1, &object(2, 0))].concat() {
        assert!(server.client.mirror().count() == 0 && server.client.mirror().get(1).is_none());
        server.send_on_lane(2, &[byte]);
    }
    assert_eq!(server.client.mirror().count(), 2);
}

#[test]
fn only_the_bytes_that_change_travel() {
    let mut rig = settled_rig();
    let objects = Vec::from_iter((0..50).map(|_| rig.add_object(&[0; 64])));
    let (large, id) = (rig.add_object(&vec![0; 1 << 20]), rig.join("Auk", 1));
    rig.play(ms(3000), ms(10), |_| {});
    let cost = cost_of_tick(&mut rig, id, |rig| {
        for &object in &objects {
            rig.server.set_object(object, &[&[0; 20][..], &[9; 12], &[0; 32]].concat()).unwrap();
        }
    });
    // Each object takes a byte for its id, and they share one mask.
    assert!((50 * 13..50 * 13 + 12).contains(&cost), "{cost}");
    let ends_changed = [&[1], &vec![0; (1 << 20) - 2][..], &[1]].concat();
    assert!(
        cost_of_tick(&mut rig, id, |rig| rig.server.set_object(large, &ends_changed).unwrap()) < 16
    );
    assert!(mirrored(&rig.peer(id).client)[&large].1 == ends_changed);
}

#[test]
fn only_net_changes_to_what_a_crew_may_see_travel() {
    let mut rig = settled_rig();
    let (id, other) = (rig.join("Auk", 1), rig.join("Brent", 1));
    let [crew, other_crew] =
        [id, other].map(|id| Some(rig.server.core.client(id).unwrap().crew_id));
    let payload = Payload { number: 1, data: &[5; 100] };
    let (public, private) =
        (rig.add_object(&[5; 100]), rig.server.add_hidden_object(payload).unwrap());
    rig.server.set_visible(private, crew, true).unwrap();
    rig.play(ms(3000), ms(10), |_| {});
    let cost = cost_of_tick(&mut rig, id, |rig| {
        let (brief, server) = (rig.add_object(b"brief"), &mut rig.server);
        server.core.world.remove(brief).unwrap();
        let hidden = server.add_hidden_object(payload).unwrap();
        for (object, crew, is_visible) in [
            (hidden, crew, true),
            (hidden, crew, false),
            (hidden, other_crew, true),
            (public, crew, false),
            (public, None, false),
            (public, None, true),
            (private, None, false),
            (private, crew, true),
        ] {
            server.set_visible(object, crew, is_visible).unwrap();
        }
    });
    assert_eq!((cost, mirrored(&rig.peer(id).client).len()), (0, 2));
}

#[test]
fn a_client_that_has_stalled_gets_only_the_newest_state() {
    let mut rig = Rig::new();
    let (object, id) = (rig.add_object(&[0; 1000]), rig.join("Auk", 1));
    let before = rig.peer(id).client.core.traffic().bytes_received;
    rig.peer(id).is_paused = true;
    for step in 1..=200 {
        rig.server.set_object(object, &[step; 1000]).unwrap();
        rig.tick();
    }
    rig.peer(id).is_paused = false;
    rig.ticks(2);
    assert_eq!(mirrored(&rig.peer(id).client)[&object].1, [200; 1000]);
    assert!(rig.peer(id).client.core.traffic().bytes_received - before < 12_000);
    assert!(rig.server.core.client_traffic(id).unwrap().updates_skipped > 185);
}

#[test]
fn a_byte_that_changed_long_ago_still_reaches_a_client_that_lacks_it() {
    let mut rig = Rig::new();
    let (object, id) = (rig.add_object(&[0; 40]), rig.join("Auk", 1));
    rig.peer(id).is_offline = true;
    let mut data = [0; 40];
    for tick in 0..300 {
        data[if tick < 39 { tick } else { 39 }] += 1 - u8::from(tick >= 290);
        data[39] %= 100;
        rig.server.set_object(object, &data).unwrap();
        rig.tick();
    }
    rig.peer(id).is_offline = false;
    rig.until(|rig| mirrored(&rig.peer(id).client)[&object].1 == data);
}

#[test]
fn a_newcomer_sees_a_whole_tick_of_a_world_that_changes_while_it_arrives() {
    let mut rig = Rig::new();
    let mut objects = Vec::from_iter((0..200).map(|_| rig.add_object(&[0; 2000])));
    let id = rig.connect(&config("Auk", "", 1));
    rig.wire(id).rate = Some(20_000);
    let mut tick = 0;
    while rig.peer(id).ticks.is_empty() {
        tick += 1;
        rig.server.core.world.remove(objects.remove(usize::from(tick))).unwrap();
        objects.push(rig.add_object(&[0; 2000]));
        for &object in &objects {
            rig.server.set_object(object, &[&[tick], &[0; 1999][..]].concat()).unwrap();
        }
        rig.tick();
    }
    let (_, view) = &rig.peer(id).ticks[0];
    let first_bytes = Vec::from_iter(view.values().map(|(_, data)| data[0]));
    assert!(first_bytes[0] > 15 && first_bytes == [first_bytes[0]; 200], "{first_bytes:?}");
}

#[test]
fn five_thousand_objects_keep_up_with_one_round_a_tick() {
    let mut rig = Rig::ticking(60);
    let objects = Vec::from_iter((0..5000).map(|_| rig.add_object(&[0; 24])));
    let id = rig.join("Auk", 1);
    rig.ticks(8);
    rig.peer(id).ticks.clear();
    for tick in 1..=12 {
        for &object in &objects {
            rig.server.set_object(object, &[tick; 24]).unwrap();
        }
        rig.tick();
    }
    assert_eq!(rig.peer(id).ticks.len(), 12);
}

#[test]
fn events_hold_the_server_back_instead_of_giving_way() {
    let mut server = welcomed(64 << 20);
    server
        .send_on_lane(2, &[snapshot(1, &object(1, 0).repeat(70_000)), snapshot(2, &[4])].concat());
    assert!(server.client.core.events.is_backed_up());
    let take_objects = |server: &mut FakeServer| {
        let next = || server.client.core.poll_event().map(|it| matches!(it, Event::Object(..)));
        std::iter::from_fn(next).filter(|&is_object| is_object).count()
    };
    assert_eq!(take_objects(&mut server), 70_000);
    server.read();
    assert_eq!((take_objects(&mut server), server.client.mirror().count()), (1, 69_999));
}

#[test]
fn a_server_cannot_grow_a_client_without_limit() {
    let endless_world = Vec::from_iter((1..90).flat_map(|id| snapshot(id, &object(id, 1000))));
    let floods: [(usize, &[u8], ErrorKind); 5] = [
        (2, &varints(&[200_002]), ErrorKind::Limit),
        (2, &endless_world, ErrorKind::Limit),
        (1, b"\0\0\0\x01\x01\0\0\x01", ErrorKind::Limit),
        (0, b"\x08\x01\0\0\x05", ErrorKind::Protocol),
        // A patch of one byte, twice for the same object.
        (
            2,
            &[snapshot(1, &object(1, 9)), snapshot(2, b"\x06\x01\x01a\x03b")].concat(),
            ErrorKind::Protocol,
        ),
    ];
    for (lane, flood, kind) in floods {
        let mut server = welcomed(100_000);
        server.send_on_lane(lane, flood);
        assert_eq!(server.client.core.ended().map(snisnet::Error::kind), Some(kind));
    }
}

#[test]
fn a_tick_that_is_too_long_for_datagrams_goes_by_tcp_and_udp_stays_in_use() {
    let mut rig = Rig::new();
    let (object, id) = (rig.add_object(b""), rig.join("Auk", 1));
    rig.wire(id).rate = Some(2000);
    rig.server.set_object(object, &chart(1 << 20)).unwrap();
    rig.until(|rig| {
        assert!(rig.peer(id).client.link_quality().uses_udp);
        rig.peer(id).ticks.drain(..).any(|(_, view)| view[&object].1.len() == 1 << 20)
    });
    rig.wire(id).rate = Some(0);
    rig.server.set_object(object, b"short").unwrap();
    rig.ticks(3);
    assert_eq!(mirrored(&rig.peer(id).client)[&object].1, b"short");
}
