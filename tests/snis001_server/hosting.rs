//! Crews that outlast a run of the server, reading objects back, and pausing.

use std::time::Duration;

use snisnet::ErrorKind;
use snisnet::bridge::kind;
use snisnet::bridge::snis001::*;
use snisnet::server::{CrewKey, Event, GameServer, Limits};

use crate::rigs::bridge::{AsTyped, Rig, TICK};

/// The crew key of "Kite" and "secret", computed with Python's hashlib. Saved games hold it, so it
/// must never change.
const KITE: &str = "3a45d1c16d2b612aee8bc90f8283164a6ea3d304";

fn lingering(crew_linger: Duration) -> Rig {
    Rig::bare(Limits { crew_linger, max_crews: 2, ..Limits::default() })
}

fn restore_kite(rig: &mut Rig) -> u32 {
    rig.server.add_crew(b"Kite", KITE.parse().unwrap(), rig.now).unwrap()
}

#[test]
fn a_key_is_of_the_name_and_the_password() {
    let mut rig = Rig::bare(Limits::default());
    for (name, password) in [("Kite", "secret"), ("Kite", "guess"), ("Kites", "ecret")] {
        rig.join_as(name, password, 0);
    }
    let keys = rig.events.iter().filter_map(|event| match event {
        Event::CrewFormed { key, .. } => Some(key.to_string() == KITE),
        _ => None,
    });
    assert!(keys.eq([true, false, false]));
    let typed = format!(" {}\r\n", KITE.to_uppercase());
    assert_eq!(rig.server.crew_key(b"Kite", b"secret"), typed.parse());
    for wrong in ["", "secret", &KITE[1..], &KITE.replace('3', "é")] {
        assert!(wrong.parse::<CrewKey>().unwrap_err().to_string().contains("40 hexadecimal"));
    }
    let misnamed = rig.server.add_crew(b"Hawk", KITE.parse().unwrap(), rig.now).unwrap_err();
    assert_eq!(misnamed.to_string(), "that key is not of a crew named \"Hawk\"");
    assert!(rig.server.crew_key(b"Kite", b"no client sends this").is_err());
}

#[test]
fn a_restored_ship_waits_for_its_own_crew_until_it_is_let_go() {
    let mut rig = lingering(TICK * 5);
    let id = restore_kite(&mut rig);
    let saved = Ship { id, alive: 1, torpedoes: 7, ..Ship::default() };
    rig.server.set_object(&Message::UpdateShip(saved)).unwrap();
    assert_eq!(restore_kite(&mut rig), id);
    for password in ["a", "b", "c"] {
        let stranger = rig.join_as("Kite", password, 0);
        assert_ne!(rig.ship(stranger).id, id);
        rig.leave(stranger);
    }
    for _ in 0..2 {
        rig.ticks(20);
        let owner = rig.join("Kite");
        assert_eq!((rig.ship(owner).id, rig.ship(owner).torpedoes), (id, 7));
        rig.leave(owner);
    }
    rig.ticks(20);
    rig.server.core_mut().set_persistent(id, false, rig.now).unwrap();
    assert_eq!(rig.ticks_until(9, |rig| rig.server.core().crew(id).is_err()), 5);
}

#[test]
fn kept_crews_can_fill_a_server_until_one_is_removed() {
    let mut rig = lingering(TICK);
    let (kite, hawk) = (restore_kite(&mut rig), rig.join("Hawk"));
    let key = rig.server.crew_key(b"Crow", b"").unwrap();
    assert_eq!(rig.server.add_crew(b"Crow", key, rig.now).unwrap_err().kind(), ErrorKind::Full);
    let aboard = rig.join("Kite");
    rig.server.core_mut().remove_crew(kite, b"sold", rig.now).unwrap();
    rig.ticks(1);
    assert_eq!(rig.reason(aboard).unwrap().to_string(), "kicked: sold");
    assert_eq!(rig.objects(hawk, kind::SHIP).len(), 1);
    rig.server.add_crew(b"Crow", key, rig.now).unwrap();
}

#[test]
fn the_built_in_game_flies_a_ship_that_the_application_made() {
    let mut rig = Rig::game(1);
    let id = restore_kite(&mut rig);
    rig.ticks(1);
    let owner = rig.join("Kite");
    assert!(rig.ship(owner).id == id && rig.ship(owner).fuel > 0);
}

#[test]
fn a_ship_reads_back_whole_and_others_get_its_damage() {
    let mut rig = Rig::bare(Limits::default());
    let (id, other) = (restore_kite(&mut rig), rig.join("Hawk"));
    assert_eq!(rig.server.bridge.latest(id, opcode::UPDATE_DAMAGE), Ok(None));
    let ship = Message::UpdateShip(Ship { id, torpedoes: 7, ..Ship::default() });
    let damage = Message::UpdateDamage(Damage { id, warp: 9, ..Damage::default() });
    for (code, message) in [(0, &ship), (opcode::UPDATE_DAMAGE, &damage)] {
        rig.server.set_object(message).unwrap();
        assert_eq!(rig.server.bridge.latest(id, code).unwrap().unwrap().typed(), *message);
    }
    assert!(rig.server.bridge.latest(id, opcode::UPDATE_PLANET).is_err());
    rig.ticks(1);
    assert_eq!(rig.take(other, opcode::UPDATE_DAMAGE), [damage]);
}

#[test]
fn the_built_in_game_leaves_a_planet_where_the_application_puts_it() {
    let mut rig = Rig::game(1);
    let client = rig.join("Kite");
    let id = rig.objects(client, kind::PLANET)[0].0;
    rig.server.set_object(&Message::UpdatePlanet(Place { id, x: 2e6, y: 0.0 })).unwrap();
    rig.ticks(50);
    assert_eq!(rig.objects(client, kind::PLANET)[0].1.position[0], 2e6);
}

#[test]
fn nothing_grows_older_in_a_pause_and_what_expires_is_announced() {
    let mut rig = lingering(TICK * 50);
    let gone = rig.join("Kite");
    rig.leave(gone);
    let shot = rig.server.add_object(&Message::UpdateTorpedo(Shot::default()), None).unwrap();
    rig.events.clear();
    rig.ticks(20);
    rig.server.core_mut().clock.is_paused = true;
    rig.ticks(500);
    rig.server.core_mut().clock.is_paused = false;
    assert_eq!(rig.ticks_until(50, |rig| !rig.events.is_empty()), 30);
    assert!(rig.ticks_until(100, |rig| rig.events.len() == 2) >= 70);
    assert!(matches!(rig.events[1], Event::ObjectExpired(id) if id == shot));
}

#[test]
fn the_built_in_game_stands_still_in_a_pause() {
    let mut rig = Rig::game(1);
    let client = rig.join("Kite");
    rig.ticks(5);
    rig.server.core_mut().clock.is_paused = true;
    let world = |rig: &Rig| [kind::COMPUTER_SHIP, kind::LASER].map(|it| rig.objects(client, it));
    let before = world(&rig);
    rig.request(client, opcode::REQUEST_LASER, 0_u32);
    rig.take(client, opcode::SHIP_SDATA);
    rig.ticks(30);
    assert_eq!(world(&rig), before);
    assert_eq!(rig.take(client, opcode::SHIP_SDATA).len(), 30, "it still hears of the server");
    rig.server.core_mut().clock.is_paused = false;
    rig.ticks(1);
    assert_ne!(world(&rig), before);
}

#[test]
fn missed_ticks_are_counted_and_cost_no_crew_its_ship() {
    let mut rig = lingering(TICK * 50);
    let gone = rig.join("Kite");
    rig.leave(gone);
    let clock = |rig: &Rig| (rig.server.core().clock.tick, rig.server.core().clock.missed);
    rig.now += TICK * 600;
    rig.ticks(1);
    assert_eq!((clock(&rig), rig.server.core().crews().len()), ((602, 600), 1));
    for _ in 0..3 {
        rig.now += TICK;
        rig.server.handle_timeout(rig.now);
    }
    rig.settle();
    assert_eq!(clock(&rig), (605, 2));
    rig.ticks(1);
    assert_eq!(clock(&rig), (606, 0));
}
