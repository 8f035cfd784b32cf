//! What a client's mirror shows, and when.

use std::time::Instant;

use snisnet::ErrorKind;
use snisnet::client::{Client, Event};
use snisnet::engine::{ClientConfig, EngineClient, Payload};

use super::wire::vectors;
use crate::rigs::engine::{self as rig, Rig, frame};

fn welcomed(mirror_bytes: usize) -> EngineClient {
    let config = ClientConfig { mirror_bytes: Some(mirror_bytes), ..rig::config() };
    let mut client = rig::client(&config, "Auk", "", 1);
    client.handle_bytes(&vectors(&["welcome"]), Instant::now());
    client
}

fn is_full(client: &EngineClient) -> bool {
    !client.core.events.has_room_for(1)
}

fn object(id: u32, length: usize) -> Vec<u8> {
    frame(11, &[&id.to_be_bytes()[..], &[0; 4], &vec![0; length]].concat())
}

#[test]
fn no_part_of_a_tick_shows_before_its_end() {
    let mut client = welcomed(1 << 20);
    for byte in [object(1, 5), object(2, 0), vectors(&["tick"])].concat() {
        assert_eq!(client.mirror().count(), 0);
        client.handle_bytes(&[byte], Instant::now());
    }
    assert_eq!(client.mirror().count(), 2);
}

#[test]
fn only_changes_travel_and_a_slow_client_gets_only_the_newest() {
    let mut rig = Rig::new();
    let [moving, still] = [(); 2]
        .map(|()| rig.server.add_object(Payload { number: 1, data: &[0; 1000] }, None).unwrap());
    rig.tick();
    let id = rig.join("Auk", 1);
    rig.tick();
    let before = rig.peer(id).client.core.traffic().bytes_received;
    rig.peer(id).rate = Some(0);
    for step in 1..=15 {
        rig.server.set_object(moving, &[step; 1000]).unwrap();
        rig.server.set_object(still, &[0; 1000]).unwrap();
        rig.server.core.world.show(still, None).unwrap();
        rig.tick();
    }
    rig.peer(id).rate = None;
    rig.tick();
    assert_eq!(rig::mirrored(&rig.peer(id).client)[&moving].1, [15; 1000]);
    // The client gets only two snapshots: the one that was already on its way, and the newest.
    assert_eq!(rig.peer(id).client.core.traffic().bytes_received - before, 2 * (1013 + 21));
}

#[test]
fn events_hold_the_server_back_instead_of_giving_way() {
    let mut client = welcomed(64 << 20);
    let world: Vec<u8> = (0..70_000).flat_map(|id| object(id, 0)).collect();
    client.handle_bytes(&[world, vectors(&["tick"])].concat(), Instant::now());
    assert!(is_full(&client));
    let mut objects = 0;
    while let Some(event) = client.core.poll_event() {
        objects += usize::from(matches!(event, Event::Object(..)));
    }
    assert_eq!((objects, is_full(&client)), (70_000, false));
}

#[test]
fn a_server_cannot_grow_a_client_without_limit() {
    let endless_tick = |_| object(1, 1000);
    let endless_world = |id| [object(id, 1000), vectors(&["tick"])].concat();
    let endless_message = |_| frame(10, &[0; 16_384]);
    let floods =
        [(endless_tick as fn(u32) -> Vec<u8>, 160), (endless_world, 80), (endless_message, 1025)];
    for (flood, enough) in floods {
        let mut client = welcomed(100_000);
        (0..enough).for_each(|id| client.handle_bytes(&flood(id), Instant::now()));
        assert_eq!(client.core.ended().map(snisnet::Error::kind), Some(ErrorKind::Limit));
    }
}
