//! Shots, hits, death and respawning.

use std::f64::consts::{PI, TAU};

use snisnet::bridge::kind;
use snisnet::bridge::snis001::{opcode::*, *};
use snisnet::server::{ClientId, GameServer, Limits};

use super::ship::power_up;
use crate::assert_near;
use crate::rigs::bridge::{Rig, Wire};
use crate::rigs::snis001::summary;

/// The turn from `heading` to face `target`, and the distance to it.
fn course(ship: &Ship, heading: f64, [x, y]: [f64; 2]) -> (f64, f64) {
    let (dx, dy) = (x - ship.x, y - ship.y);
    ((dx.atan2(-dy) - heading + PI).rem_euclid(TAU) - PI, dx.hypot(dy))
}

fn position(rig: &Rig, viewer: ClientId, object: u32) -> [f64; 2] {
    let [x, y, _] = summary(rig.client(viewer).mirror().get(object).unwrap()).position;
    [x, y]
}

fn toward(turn: f64) -> u8 {
    if turn > 0.0 { RIGHT } else { LEFT }
}

/// Flies to about 500 units from an object and lays the gun on it, with the ship's own controls.
pub fn close_in(rig: &mut Rig, id: ClientId, object: u32) {
    rig.ticks_until(20_000, |rig| {
        let (ship, target) = (rig.ship(id), position(rig, id, object));
        let (turn, distance) = course(&ship, ship.heading, target);
        let (gun_turn, _) = course(&ship, ship.gun_heading, target);
        rig.request(id, REQUEST_YAW, toward(turn));
        rig.request(id, REQUEST_GUNYAW, toward(gun_turn));
        (0..2).for_each(|_| rig.request(id, REQUEST_THRUST, AHEAD));
        rig.peer(id).inbox.clear();
        distance < 600.0
    });
    rig.ticks(20);
    while let (turn, _) = course(&rig.ship(id), rig.ship(id).gun_heading, position(rig, id, object))
        && turn.abs() > 0.06
    {
        rig.request(id, REQUEST_GUNYAW, toward(turn));
        rig.ticks(5);
    }
}

fn duel() -> (Rig, ClientId, ClientId) {
    duel_within(Limits::default())
}

fn duel_within(limits: Limits) -> (Rig, ClientId, ClientId) {
    let mut rig = Rig::with_universe(limits, 3, 0);
    let (attacker, victim) = (rig.join("Hawk"), rig.join("Dove"));
    rig.ticks(1);
    let target = rig.ship(victim).id;
    close_in(&mut rig, attacker, target);
    rig.ticks(256);
    (rig, attacker, victim)
}

fn sounds(rig: &mut Rig, id: ClientId) -> Vec<u16> {
    let number = |message| if let Message::PlaySound(s) = message { s.sound } else { 0 };
    rig.take(id, PLAY_SOUND).into_iter().map(number).collect()
}

fn torpedo(rig: &mut Rig, id: ClientId) {
    rig.request(id, LOAD_TORPEDO, 0u8);
    rig.ticks(40);
    rig.request(id, REQUEST_TORPEDO, 0u8);
}

#[test]
fn shots_fly_straight_along_the_gun_and_expire() {
    let mut rig = Rig::with_universe(Limits::default(), 1, 0);
    let (id, deaf) = (rig.join("Kite"), rig.join_as("Kite", "secret", !ROLE_SOUND));
    torpedo(&mut rig, id);
    (0..2).for_each(|_| rig.request(id, REQUEST_LASER, 0u8));
    let ship = rig.ship(id);
    rig.request(id, REQUEST_THRUST, AHEAD);
    rig.ticks(1);
    for (kind, count, speed, distance) in
        [(kind::TORPEDO, 1, 45.0, 45.0), (kind::LASER, 2, 200.0, 400.0)]
    {
        let shots = rig.objects(id, kind);
        assert_eq!((shots.len(), shots[0].1.shooter), (count, ship.id));
        assert_near!(shots[0].1.velocity[1], -speed, 0.001);
        assert_near!(ship.y - shots[0].1.position[1], distance, 0.01);
    }
    assert_eq!(sounds(&mut rig, id), [SOUND_TORPEDO, SOUND_PHASER, SOUND_PHASER]);
    assert!(sounds(&mut rig, deaf).is_empty());
    assert_eq!(rig.ticks_until(40, |rig| rig.objects(id, kind::TORPEDO).is_empty()), 19);
    assert_eq!(rig.ticks_until(40, |rig| rig.objects(id, kind::LASER).is_empty()), 10);
    assert!(rig.take(id, UPDATE_DAMAGE).is_empty(), "a ship hit itself");
}

#[test]
fn a_torpedo_damages_every_system_and_leaves_sparks() {
    let (mut rig, attacker, victim) = duel();
    torpedo(&mut rig, attacker);
    rig.ticks_until(20, |rig| !rig.objects(victim, kind::EXPLOSION).is_empty());
    let damage = rig.take(victim, UPDATE_DAMAGE);
    assert_eq!(rig.take(attacker, UPDATE_DAMAGE), damage);
    let bytes = damage[0].wire();
    assert_eq!(bytes[2..6], rig.ship(victim).id.to_be_bytes());
    assert!(bytes[6..].iter().all(|harm| (24..=70).contains(harm)), "{damage:?}");
    let [Message::UpdateExplosion(sparks)] = rig.take(victim, UPDATE_EXPLOSION)[..] else {
        panic!()
    };
    assert_eq!((sparks.nsparks, sparks.velocity, sparks.time), (5, 50, 5));
    assert_eq!((sparks.x, sparks.y), (rig.ship(victim).x, rig.ship(victim).y));
    assert_eq!(sounds(&mut rig, victim), [SOUND_TORPEDO]);
    assert_eq!(sounds(&mut rig, attacker), [SOUND_TORPEDO; 2]);
    assert_eq!(rig.ticks_until(40, |rig| rig.objects(victim, kind::EXPLOSION).is_empty()), 30);
}

#[test]
fn shields_reduce_the_damage() {
    let torpedoes_to_kill = |shield: u8| {
        let (mut rig, attacker, victim) = duel();
        power_up(&mut rig, victim);
        rig.request(victim, REQUEST_SHIELDS_PWR, 255u8);
        rig.request(victim, REQUEST_SHIELD, shield);
        rig.ticks(255);
        (1..100).find(|_| {
            torpedo(&mut rig, attacker);
            rig.ticks(20);
            rig.ship(victim).alive == 0
        })
    };
    assert!((4..=8).contains(&torpedoes_to_kill(0).unwrap()));
    assert!(torpedoes_to_kill(255).unwrap() > 8);
}

#[test]
fn a_death_is_seen_by_all_and_lasts_300_ticks() {
    let (mut rig, attacker, victim) = duel();
    rig.request(victim, REQUEST_YAW, RIGHT);
    rig.request(victim, REQUEST_SCIYAW, RIGHT);
    rig.request(victim, LOAD_TORPEDO, 0u8);
    for setting in [REQUEST_SCIZOOM, REQUEST_COMMS_PWR, REQUEST_LASER_WAVELENGTH] {
        rig.request(victim, setting, 9u8);
    }
    power_up(&mut rig, victim);
    rig.ticks_until(100, |rig| {
        rig.request(attacker, REQUEST_LASER, 0u8);
        rig.ship(victim).alive == 0
    });
    let dead = rig.ship(victim);
    assert!(!summary(rig.client(attacker).mirror().get(dead.id).unwrap()).alive);
    let hits = rig.take(victim, UPDATE_DAMAGE);
    assert!((9..=20).contains(&hits.len()), "{} lasers", hits.len());
    assert!(matches!(hits.last(), Some(Message::UpdateDamage(Damage { shields: 255, .. }))));
    let blast = rig.take(victim, UPDATE_EXPLOSION).pop();
    assert!(matches!(
        blast,
        Some(Message::UpdateExplosion(Explosion { nsparks: 50, time: 50, .. }))
    ));
    for crew in [victim, attacker] {
        assert!(sounds(&mut rig, crew).contains(&SOUND_EXPLOSION));
    }

    for _ in 0..299 {
        rig.request(victim, REQUEST_THRUST, AHEAD);
        rig.request(victim, REQUEST_TORPEDO, 0u8);
        rig.request(attacker, REQUEST_LASER, 0u8);
        rig.ticks(1);
        assert_eq!(rig.ship(victim), dead);
    }
    rig.ticks(1);
    let countdown = (1..=300).rev().map(|left: u16| Respawn { seconds: (left / 10) as u8 });
    let countdown: Vec<_> = countdown.map(Message::UpdateRespawnTime).collect();
    assert_eq!(rig.take(victim, UPDATE_RESPAWN_TIME), countdown);
    let repaired = Message::UpdateDamage(Damage { id: dead.id, ..Damage::default() });
    assert_eq!(rig.take(victim, UPDATE_DAMAGE), [repaired]);
    let back = rig.ship(victim);
    let Ship { x, y, .. } = back;
    let (torpedoes, fuel, scizoom) = (1000, u32::MAX, 128);
    let reset = Ship { heading: 0.0, rpm: 0, temp: 0, power: 0, torpedoes, fuel, scizoom, ..dead };
    assert_eq!(back, Ship { alive: 1, x, y, ..reset });
    assert!(x != dead.x && back.tubes == 0x10 && back.throttle == 204);
}

#[test]
fn a_starbase_absorbs_a_shot_and_calls_for_help_for_ever() {
    let mut rig = Rig::with_universe(Limits::default(), 1, 0);
    let id = rig.join("Kite");
    close_in(&mut rig, id, 20);
    torpedo(&mut rig, id);
    rig.ticks(20);
    let call = rig.heard(id);
    let [x, y] = position(&rig, id, 20);
    let digit = ["ZE", "ON", "TW", "TH", "FO", "FI", "SI", "SE", "EI", "NI"][(x / 1e4) as usize];
    let sector: Vec<_> = call[2].rsplit(' ').collect();
    assert!(sector[0].starts_with(digit) && sector[1].as_bytes()[0] == b'A' + (y / 7500.0) as u8);
    assert!(call.len() == 3 && call[1..].iter().all(|line| line.starts_with("-  ")), "{call:?}");
    assert!(call.iter().all(|line| *line == line.to_uppercase()));
    assert!(rig.take(id, UPDATE_DAMAGE).is_empty() && rig.take(id, UPDATE_EXPLOSION).is_empty());
    rig.ticks_until(2000, |rig| rig.heard(id).len() == 3);
    rig.ticks(1999);
    assert!(rig.heard(id).is_empty());
    rig.ticks(1);
    assert_eq!(rig.heard(id).len(), 3);
}

#[test]
fn a_torpedo_stays_in_its_tube_while_space_is_full() {
    let mut rig = Rig::with_universe(Limits { max_objects: 36, ..Limits::default() }, 1, 0);
    let id = rig.join("Kite");
    rig.request(id, LOAD_TORPEDO, 0u8);
    rig.ticks(40);
    rig.request(id, REQUEST_LASER, 0u8);
    rig.request(id, REQUEST_TORPEDO, 0u8);
    rig.ticks(1);
    assert_eq!(rig.ship(id).tubes, 0x10);
}

#[test]
fn crews_that_fill_space_with_shots_cannot_disarm_another() {
    let limits = Limits { max_objects: 35 + 200, ..Limits::default() };
    let mut rig = Rig::with_universe(limits, 1, 0);
    let hogs = ["Hog1", "Hog2", "Hog3"].map(|name| rig.join(name));
    let honest = rig.join("Kite");
    let own_shots = |rig: &Rig| {
        let lasers = rig.objects(honest, kind::LASER);
        lasers.iter().filter(|(_, laser)| laser.shooter == rig.ship(honest).id).count()
    };
    for tick in 0..100 {
        for hog in hogs {
            rig.send_bytes(hog, &Message::RequestLaser.wire().repeat(5));
        }
        if tick >= 60 && tick % 2 == 0 {
            rig.request(honest, REQUEST_LASER, 0u8);
        }
        assert!(tick < 60 || rig.server.core().world.count() > 35 + 180, "the hogs left room");
        rig.ticks(1);
    }
    assert_eq!(sounds(&mut rig, honest), [SOUND_PHASER; 20]);
    assert!(own_shots(&rig) >= 12, "only {} of its shots fly", own_shots(&rig));
    rig.assert_mirrored(honest);
}

#[test]
fn an_explosion_gives_way_to_a_shot() {
    let limits = Limits { max_objects: 35 + 2, ..Limits::default() };
    let (mut rig, attacker, _) = duel_within(limits);
    torpedo(&mut rig, attacker);
    rig.ticks_until(20, |rig| !rig.objects(attacker, kind::EXPLOSION).is_empty());
    let (sparks, _) = rig.objects(attacker, kind::EXPLOSION)[0];
    (0..2).for_each(|_| rig.request(attacker, REQUEST_LASER, 0u8));
    rig.ticks(1);
    assert_eq!(sounds(&mut rig, attacker)[2..4], [SOUND_PHASER; 2]);
    assert!(rig.client(attacker).mirror().get(sparks).is_none());
}
