//! The calls that an application makes, and which values the server refuses or corrects.

use std::f64::consts::{PI, TAU};

use snisnet::ErrorKind;
use snisnet::bridge::kind;
use snisnet::bridge::snis001::*;
use snisnet::server::{Audience, ClientId, Event, GameServer, Limits};

use crate::assert_near;
use crate::rigs::bridge::{Rig, Wire, handshake, say};

fn joined() -> (Rig, ClientId, u32) {
    let mut rig = Rig::bare(Limits::default());
    let id = rig.join("Kite");
    let ship_id = rig.ship(id).id;
    (rig, id, ship_id)
}

#[track_caller]
fn assert_refused<T: std::fmt::Debug>(outcome: snisnet::Result<T>, words: &str) {
    let message = outcome.unwrap_err().to_string();
    assert!(message.contains(words), "{message}");
}

#[test]
fn a_refused_client_is_sent_nothing_and_says_nothing() {
    let (mut rig, bystander, _) = joined();
    let id = rig.connect();
    let bytes = [handshake("Hawk", "", ROLE_ALL), say(b"let me in").wire()].concat();
    rig.server.handle_bytes(id, &bytes, rig.now);
    rig.server.transmit(&mut rig.network, rig.now);
    rig.simulate();
    rig.server.core_mut().kick(id, b"private\ngame", rig.now).unwrap();
    rig.ticks(1);
    assert!(rig.peer(id).is_closed && rig.peer(id).inbox.is_empty());
    assert!(rig.heard(bystander).is_empty());
    assert_eq!(rig.objects(bystander, kind::SHIP).len(), 1);
    assert_eq!(rig.reason(id).unwrap().to_string(), r"kicked: private\ngame");
    assert!(matches!(rig.events.last(), Some(Event::CrewGone { .. })));
    assert_eq!(
        rig.server.core_mut().kick(id, b"", rig.now).unwrap_err().kind(),
        ErrorKind::NotFound
    );
}

#[test]
fn a_crews_own_objects_are_hidden_from_others_and_go_with_it() {
    let mut rig = Rig::bare(Limits { crew_linger: Default::default(), ..Limits::default() });
    let (owner, other) = (rig.join("Kite"), rig.join("Hawk"));
    let starbase = Message::UpdateStarbase(Place::default());
    let secret = rig.server.add_object(&starbase, Some(rig.ship(owner).id)).unwrap();
    for id in [owner, other] {
        rig.request(id, opcode::REQUEST_SHIP_SDATA, secret);
    }
    rig.ticks(1);
    let knows = |rig: &Rig, id| rig.peer_knows(id, secret);
    assert!(knows(&rig, owner) && !knows(&rig, other));
    assert!(
        rig.client(owner).mirror().get(secret).unwrap().patch(&[&layout::SHIP_SDATA]).is_some()
    );
    rig.leave(owner);
    rig.ticks(1);
    assert_eq!(rig.server.core().world.count(), 0);
    assert_refused(rig.server.bridge.delete_object(secret), "there is no object");
}

impl Rig {
    fn peer_knows(&self, id: ClientId, object: u32) -> bool {
        self.network.0[&id].inbox.iter().any(|message| message.frame().subject() == Some(object))
    }
}

#[test]
fn audiences_are_exact() {
    let mut rig = Rig::bare(Limits::default());
    let clients = [("Kite", ROLE_SOUND), ("Kite", 0), ("Hawk", ROLE_ALL)]
        .map(|(ship, roles)| rig.join_as(ship, "", roles));
    let ship_id = rig.ship(clients[0]).id;
    for (audience, expected) in [
        (Audience::Everyone, [1, 1, 1]),
        (Audience::EveryCrew(ROLE_SOUND), [1, 0, 1]),
        (Audience::Crew(ship_id), [1, 1, 0]),
        (Audience::Roles { crew_id: ship_id, roles: ROLE_SOUND | ROLE_MAIN }, [1, 0, 0]),
        (Audience::Client(clients[1]), [0, 1, 0]),
    ] {
        rig.server.send(audience, &say(b"hello")).unwrap();
        rig.ticks(1);
        assert_eq!(clients.map(|id| rig.heard(id).len()), expected);
    }
    assert_refused(rig.server.send(Audience::Crew(999), &Message::Noop), "no crew has ship 999");
}

#[test]
fn what_would_break_the_original_client_is_refused_with_a_reason() {
    let (mut rig, id, ship_id) = joined();
    let server = &mut rig.server;
    let planet = server.add_object(&Message::UpdatePlanet(Place::default()), None).unwrap();
    let robot = ship_id + 1;
    let damage = |id| Message::UpdateDamage(Damage { id, ..Damage::default() });
    let place = |x| Place { id: planet, x, y: 0.0 };
    let on_deck =
        |id, r#type| Message::DamconObjUpdate(DeckObject { id, r#type, ..Default::default() });
    for (message, words) in [
        (damage(4000), "there is no object 4000"),
        (Message::UpdateShip(Ship::default()), "there is no object 0"),
        (damage(planet), "is not a ship"),
        (Message::UpdateStarbase(place(0.0)), "a kind never changes"),
        (Message::UpdateShip2(Ship { id: ship_id, ..Ship::default() }), "a kind never changes"),
        (on_deck(robot, DECK_NAVIGATION), "a kind never changes"),
        (Message::UpdatePlanet(place(f64::NAN)), "x of UPDATE_PLANET (107) is not a number"),
        (Message::UpdatePlanet(place(2.1e6)), "within 2000000"),
        (
            Message::ShipSdata(Science { id: planet, subclass: 7, ..Default::default() }),
            "limit is 6",
        ),
        (Message::Noop, "does not describe an object"),
    ] {
        assert_refused(server.set_object(&message), words);
    }
    for (message, words) in [
        (Message::PlaySound(Sound { sound: 12 }), "sound is 12; the limit is 11"),
        (Message::WarpLimbo(WarpLimbo { frames: 950 }), "the limit is 90"),
        (Message::RoleOnscreen(Onscreen { display_mode: 9 }), "the limit is 8"),
        (Message::RequestLaser, "only a client sends it"),
        (Message::DeleteObject(Target { id: ship_id }), "delete the object instead"),
        (Message::IdClientShip(Welcome { ship_id: 1 }), "the server sends it itself"),
        (damage(ship_id), "set the object instead"),
    ] {
        assert_refused(server.send(Audience::Everyone, &message), words);
    }
    assert_refused(server.bridge.delete_object(ship_id), "set alive to 0");
    assert_refused(server.bridge.delete_object(robot), "on a deck");
    assert_refused(server.add_object(&on_deck(0, DECK_ROBOT), Some(ship_id)), "one robot");
    assert_refused(server.add_object(&on_deck(0, DECK_NAVIGATION), None), "belong to one crew");
    rig.ticks(1);
    rig.assert_mirrored(id);
}

#[test]
fn a_clients_small_tables_are_never_overfilled() {
    let (mut rig, id, ship_id) = joined();
    let nebula = Message::UpdateNebula(Nebula::default());
    for _ in 0..20 {
        let made = rig.server.add_object(&nebula, None).unwrap();
        rig.ticks(1);
        rig.server.bridge.delete_object(made).unwrap();
    }
    assert_refused(rig.server.add_object(&nebula, None), "already 20 nebulae");
    let socket = Message::DamconSocketUpdate(DeckSocket::default());
    let added = std::iter::from_fn(|| rig.server.add_object(&socket, Some(ship_id)).ok()).count();
    assert_eq!(added, 199);
    rig.ticks(1);
    rig.assert_mirrored(id);
}

#[test]
fn angles_and_names_are_made_safe() {
    let (mut rig, id, ship_id) = joined();
    let ship = Ship { heading: -PI / 2.0, gun_heading: 5.0 * PI, ..rig.ship(id) };
    rig.server.set_object(&Message::UpdateShip(ship)).unwrap();
    let name = *b"\x1b[31mtwenty letters!";
    let science = Science { id: ship_id, name, ..Science::default() };
    rig.server.set_object(&Message::ShipSdata(science)).unwrap();
    for heading in [-1e-20, TAU, -1.0] {
        let robot = DeckObject { id: ship_id + 1, heading, ..DeckObject::default() };
        rig.server.set_object(&Message::DamconObjUpdate(robot)).unwrap();
        rig.ticks(1);
    }
    assert_near!(rig.ship(id).heading, 1.5 * PI, 1e-6);
    assert_near!(rig.ship(id).gun_heading, PI, 1e-6);
    let safe = Message::ShipSdata(Science { name: *b" [31mtwenty letters\0", ..science });
    assert_eq!(rig.take(id, opcode::SHIP_SDATA).pop(), Some(safe));
}

#[test]
fn a_forgotten_shot_is_deleted() {
    let (mut rig, id, _) = joined();
    rig.server.add_object(&Message::UpdateLaser(Shot::default()), None).unwrap();
    rig.ticks(100);
    assert_eq!(rig.objects(id, kind::LASER).len(), 1);
    rig.ticks(17);
    assert!(rig.objects(id, kind::LASER).is_empty());
}
