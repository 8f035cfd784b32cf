//! What snapshots hold, and what slow clients are sent.

use snisnet::ErrorKind;
use snisnet::bridge::snis001::*;
use snisnet::server::{Audience, GameServer, Limits};

use crate::rigs::bridge::{AsTyped, Rig, TICK, Wire, say};

fn planet(id: u32, x: f64) -> Message {
    Message::UpdatePlanet(Place { id, x, y: 0.0 })
}

#[test]
fn a_late_joiner_gets_the_whole_map_its_damage_and_the_selection() {
    let mut rig = Rig::game(1);
    let first = rig.join("Kite");
    let damage = Message::UpdateDamage(Damage { id: 85, warp: 9, ..Damage::default() });
    rig.server.set_object(&damage).unwrap();
    rig.request(first, opcode::SCI_SELECT_TARGET, 20u8);
    rig.request(first, opcode::SCI_SELECT_TARGET, 21u8);
    rig.send(first, &Message::SciSelectCoords(Point::default()));
    rig.ticks(50);

    let late = rig.join("Kite");
    rig.assert_mirrored(late);
    assert_eq!(rig.client(late).mirror().count(), 85 + 1 + 43);
    assert_eq!(rig.take(late, opcode::UPDATE_DAMAGE), [damage]);
    let target = Message::SciSelectTarget(Target { id: 21 });
    assert_eq!(rig.take(late, opcode::SCI_SELECT_TARGET), [target]);
    assert_eq!(rig.take(late, opcode::SCI_SELECT_COORDS).len(), 1);
    assert_eq!(rig.take(late, opcode::UPDATE_NETSTATS).len(), 1);
}

#[test]
fn a_quiet_snapshot_is_the_own_ship_and_its_science_once_each() {
    let mut rig = Rig::bare(Limits::default());
    rig.server.add_object(&planet(0, 1.0), None).unwrap();
    let [id, ..] = [(); 3].map(|()| rig.join("Kite"));
    rig.ticks(1);
    rig.peer(id).inbox.clear();
    rig.server.set_object(&planet(0, 1.0)).unwrap();
    rig.ticks(32);
    assert_eq!(rig.take(id, opcode::UPDATE_NETSTATS).len(), 2);
    let opcodes: Vec<_> = rig.peer(id).inbox.iter().map(|m| m.frame().layout().opcode).collect();
    assert_eq!(opcodes, [opcode::UPDATE_SHIP, opcode::SHIP_SDATA].repeat(32));
}

#[test]
fn other_crews_see_where_a_ship_is_but_not_its_instruments() {
    let mut rig = Rig::game(1);
    let (crew, stranger) = (rig.join("Kite"), rig.join("Hawk"));
    rig.request(crew, opcode::REQUEST_LASER_WAVELENGTH, 77u8);
    rig.request(crew, opcode::REQUEST_THRUST, AHEAD);
    rig.request(crew, opcode::REQUEST_YAW, RIGHT);
    rig.ticks(3);
    let Ship { id, alive, x, y, vx, vy, heading, .. } = rig.ship(crew);
    let seen = rig.client(stranger).mirror().get(id).unwrap().update().typed();
    assert_eq!(
        seen,
        Message::UpdateShip(Ship { id, alive, x, y, vx, vy, heading, ..Ship::default() })
    );
    for update in rig.take(crew, opcode::UPDATE_SHIP) {
        let Message::UpdateShip(ship) = update else { unreachable!() };
        assert_eq!(ship.torpedoes, if ship.id == id { 1000 } else { 0 });
    }
}

#[test]
fn a_slow_reader_gets_the_newest_state_and_every_event() {
    let mut rig = Rig::bare(Limits::default());
    let [moves, goes] = [(); 2].map(|()| rig.server.add_object(&planet(0, 0.0), None).unwrap());
    let slow = rig.join("Kite");
    rig.ticks(1);
    rig.set_room(slow, Some(10));
    rig.ticks(2);
    rig.peer(slow).inbox.clear();

    rig.server.bridge.delete_object(goes).unwrap();
    for step in 1..=100 {
        rig.server.set_object(&planet(moves, step.into())).unwrap();
        rig.server.send(Audience::Everyone, &say(format!("{step}").as_bytes())).unwrap();
        let brief = rig.server.add_object(&planet(0, 0.0), None).unwrap();
        rig.ticks(1);
        rig.server.bridge.delete_object(brief).unwrap();
    }
    assert_eq!(rig.server.core().client_traffic(slow).unwrap().updates_skipped, 101);
    rig.set_room(slow, None);
    rig.ticks(1);
    rig.assert_mirrored(slow);
    assert_eq!(rig.take(slow, opcode::UPDATE_PLANET).len(), 1);
    assert_eq!(rig.take(slow, opcode::DELETE_OBJECT), [Message::DeleteObject(Target { id: goes })]);
    assert_eq!(rig.heard(slow), (1..=100).map(|step| format!("{step}")).collect::<Vec<_>>());
}

#[test]
fn an_object_seen_only_in_a_snapshot_is_still_deleted() {
    for room in [None, Some(150)] {
        let mut rig = Rig::bare(Limits::default());
        rig.ticks(1);
        let brief = rig.server.add_object(&planet(0, 0.0), None).unwrap();
        let id = rig.connect();
        rig.set_room(id, room);
        rig.send_bytes(id, &crate::rigs::bridge::handshake("Kite", "", 0));
        assert!(rig.client(id).mirror().get(brief).is_some());
        rig.server.bridge.delete_object(brief).unwrap();
        rig.ticks(3);
        rig.set_room(id, None);
        rig.ticks(1);
        rig.assert_mirrored(id);
    }
}

#[test]
fn a_stuck_reader_is_dropped_with_the_reason() {
    let mut rig = Rig::game(1);
    let (healthy, deaf, asking) = (rig.join("Kite"), rig.join("Hawk"), rig.join("Wren"));
    rig.set_room(deaf, Some(0));
    rig.set_room(asking, Some(0));
    rig.send_bytes(asking, &Message::RequestShipSdata(Target { id: 0 }).wire().repeat(20_000));
    assert_eq!(rig.ticks_until(400, |rig| rig.peer(deaf).is_closed), 302);
    rig.settle();
    assert_eq!(rig.reason(deaf).unwrap().to_string(), "it has not read its updates for 30s");
    assert_eq!(rig.reason(asking).unwrap().kind(), ErrorKind::Limit);
    rig.assert_mirrored(healthy);
}

#[test]
fn a_full_world_can_be_replaced_in_one_tick() {
    let mut rig = Rig::bare(Limits { max_crews: 2, max_objects: 4998, ..Limits::default() });
    let (prompt, slow) = (rig.join("Kite"), rig.join("Hawk"));
    let fill = |rig: &mut Rig| -> Vec<u32> {
        std::iter::from_fn(|| rig.server.add_object(&planet(0, 0.0), None).ok()).collect()
    };
    for round in 0..3 {
        let ids = fill(&mut rig);
        assert_eq!(ids.len(), 4998);
        rig.set_room(slow, (round == 1).then_some(1000));
        rig.ticks(1);
        rig.assert_mirrored(prompt);
        ids.into_iter().for_each(|id| rig.server.bridge.delete_object(id).unwrap());
    }
    rig.ticks(1);
    rig.assert_mirrored(slow);
}

#[test]
fn after_a_pause_the_game_does_not_race() {
    let mut rig = Rig::bare(Limits::default());
    rig.now += TICK * 50;
    rig.ticks(1);
    assert_eq!(rig.server.core().poll_timeout(rig.now), rig.now + TICK);
}
