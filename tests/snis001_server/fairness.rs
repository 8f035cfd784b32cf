//! One IP address or one crew cannot use up what all clients share.

use snisnet::bridge::kind;
use snisnet::bridge::snis001::*;
use snisnet::server::{ClientId, Event, EventBacklog, GameServer, Limits};

use crate::rigs::bridge::{Rig, Wire, handshake, say};

#[test]
fn a_reconnect_loop_gives_up_its_own_crews_and_not_a_waiting_ship() {
    let mut rig = Rig::bare(Limits::default());
    let honest = rig.join_from(1, "Kite");
    let ship_id = rig.ship(honest).id;
    rig.leave(honest);
    for name in 0..600 {
        let id = rig.join_from(2, &format!("S{name}"));
        rig.leave(id);
        rig.network.0.clear();
        rig.ticks(1);
    }
    let back = rig.join_from(1, "Kite");
    assert_eq!(rig.ship(back).id, ship_id);
}

#[test]
fn a_reconnect_loop_leaves_the_log_to_others_and_is_counted() {
    let mut rig = Rig::bare(Limits::default());
    for _ in 0..300 {
        let id = rig.join_from(2, "Loop");
        rig.leave(id);
    }
    rig.join_from(1, "Kite");
    rig.ticks(100);
    let lines: Vec<_> =
        std::iter::from_fn(|| rig.server.core_mut().log.pop()).map(|(_, line)| line).collect();
    assert_eq!(lines.len(), 102);
    assert!(lines[100].contains("joined \"Kite\""));
    assert_eq!(lines[101], "192.0.2.2 comes and goes too often: 500 lines left out");
}

#[test]
fn silent_connections_do_not_push_out_a_slow_login() {
    let mut rig = Rig::bare(Limits::default());
    let slow = rig.connect_from(([192, 0, 2, 1], 1).into());
    for port in 0..1000 {
        rig.connect_from(([192, 0, 2, 2], port).into());
    }
    rig.send_bytes(slow, &handshake("Kite", "", 0));
    assert!(rig.client(slow).ship_id().is_some());
}

#[test]
fn a_login_that_waits_for_the_simulation_is_not_timed_out() {
    let mut rig = Rig::bare(Limits { max_events: 1, ..Limits::default() });
    let [first, second] = [(); 2].map(|()| rig.connect());
    for id in [first, second] {
        rig.server.handle_bytes(id, &handshake("Kite", "", 0), rig.now);
    }
    rig.now += rig.server.core().limits.handshake_timeout * 2;
    rig.server.handle_timeout(rig.now);
    rig.settle();
    assert!(rig.client(second).ship_id().is_some());
}

#[test]
fn the_crews_of_one_address_cannot_silence_another() {
    let mut rig = Rig::bare(Limits::default());
    let talkers: Vec<_> = (0..50).map(|crew| rig.join_from(2, &format!("S{crew}"))).collect();
    let honest = rig.join_from(1, "Kite");
    for _ in 0..30 {
        talkers.iter().for_each(|&id| rig.send_bytes(id, &say(b"spam").wire().repeat(20)));
        rig.send(honest, &say(b"ahoy"));
        rig.ticks(1);
        assert!(rig.heard(honest).contains(&"Kite: ahoy".into()));
    }
}

/// The messages that a crew is sent in two seconds in which each client asks as fast as it may.
fn cost_of(clients: usize, request: impl Fn(u32) -> Message, answer: u32) -> usize {
    let mut rig = Rig::game(1);
    let crew: Vec<ClientId> = (0..clients).map(|_| rig.join("Kite")).collect();
    for &id in &crew {
        rig.peer(id).outbound = (0..2000).flat_map(|id| request(id % 85).wire()).collect();
    }
    rig.ticks(20);
    crew.iter().map(|&id| rig.take(id, answer).len()).sum()
}

#[test]
fn a_crews_cost_grows_with_its_size_and_not_with_the_square() {
    let scan = |id| Message::RequestShipSdata(Target { id });
    let select = |id| Message::SciSelectTarget(Target { id });
    let scans = [6, 60].map(|clients| cost_of(clients, scan, opcode::SHIP_SDATA));
    let selections = [6, 60].map(|clients| cost_of(clients, select, opcode::SCI_SELECT_TARGET));
    for [few, many] in [scans, selections] {
        assert!(few > 6 * 1000 && many < 12 * few, "{few} and {many}");
    }
    assert!(scans[1] > 60 * 1000, "whoever asks is answered");
}

#[test]
fn a_reconnect_loop_waits_for_its_snapshots_and_others_do_not() {
    let mut rig = Rig::bare(Limits::default());
    let mut logins = 0;
    for _ in 0..1000 {
        let id = rig.join_from(2, "Loop");
        if rig.client(id).ship_id().is_none() {
            let honest = rig.join_from(1, "Kite");
            assert!(rig.client(honest).ship_id().is_some());
            assert_eq!(rig.ticks_until(5, |rig| rig.client(id).ship_id().is_some()), 1);
            break;
        }
        logins += 1;
        rig.leave(id);
    }
    assert_eq!(logins, 300);
}

#[test]
fn a_reconnect_loop_leaves_the_ids_that_a_demon_can_select() {
    let mut rig = Rig::bare(Limits { max_crews: 1, ..Limits::default() });
    for name in 0..1500 {
        let id = rig.connect_from(([192, 0, 2, 2], 1).into());
        rig.set_room(id, Some(0));
        rig.send_bytes(id, &handshake(&format!("S{name}"), "", 0));
        rig.ticks(1);
        rig.leave(id);
        rig.network.0.clear();
    }
    let honest = rig.join_from(1, "Kite");
    assert!(rig.ship(honest).id < 2600, "{}", rig.ship(honest).id);
}

#[test]
fn an_address_with_most_of_the_places_gives_way_down_to_half() {
    let few_clients = Limits { max_clients: 6, ..Limits::default() };
    let few_crews = Limits { max_crews: 6, ..Limits::default() };
    for limits in [few_clients, few_crews] {
        let mut rig = Rig::bare(limits);
        let last_octets = [2, 2, 2, 2, 2, 2, 2, 1, 1, 3, 4, 2].into_iter().enumerate();
        let all: Vec<_> = last_octets
            .map(|(at, last_octet)| rig.join_from(last_octet, &format!("S{at}")))
            .collect();
        let playing = (0..all.len()).filter(|&at| !rig.peer(all[at]).is_closed);
        assert_eq!(playing.collect::<Vec<_>>(), [0, 1, 2, 7, 8, 9]);
    }
}

#[test]
fn the_servers_own_stations_never_give_way() {
    let mut rig = Rig::bare(Limits { max_clients: 3, ..Limits::default() });
    (0..3).for_each(|_| _ = rig.join("Kite"));
    let late = rig.join_from(1, "Hawk");
    assert!(rig.peer(late).is_closed);
}

#[test]
fn an_address_with_more_crews_does_not_evict_a_waiting_ship() {
    let mut rig = Rig::bare(Limits { max_crews: 3, ..Limits::default() });
    let honest = rig.join_from(1, "Kite");
    let ship_id = rig.ship(honest).id;
    rig.leave(honest);
    (0..5).for_each(|name| _ = rig.join_from(2, &format!("S{name}")));
    assert!(rig.server.core().crew(ship_id).is_ok());
}

#[test]
fn the_crews_of_one_address_cannot_fill_space() {
    let mut rig = Rig::with_universe(Limits::default(), 1, 0);
    let gunners: Vec<_> = (0..40).map(|crew| rig.join_from(2, &format!("S{crew}"))).collect();
    for &id in &gunners {
        rig.peer(id).outbound = Message::RequestLaser.wire().repeat(2000);
        rig.set_room(id, Some(0));
    }
    for _ in 0..40 {
        rig.ticks(1);
        let lasers = rig
            .server
            .core()
            .world
            .starting_at(0)
            .filter(|(_, object)| *object.kind == kind::LASER);
        assert!(lasers.count() <= rig.server.core().limits.max_objects / 2);
    }
    assert!(rig.server.core().world.count() > 500);
}

#[test]
fn a_reconnect_loop_loses_its_own_events() {
    let mut rig = Rig::bare(Limits { max_events: 16, max_crews: 2, ..Limits::default() });
    rig.join_from(1, "Kite");
    for name in 0..50 {
        let id = rig.join_from(2, &format!("S{name}"));
        rig.leave(id);
    }
    let mut backlog = EventBacklog::new(rig.server.core());
    for event in rig.events.drain(..) {
        backlog.push(rig.server.core(), event);
    }
    let kept: Vec<_> = std::iter::from_fn(|| backlog.pop()).collect();
    assert_eq!(kept.len(), 16);
    assert!(matches!(&kept[1], Event::ClientJoined(client) if *client.name == *b"Kite"));
}
