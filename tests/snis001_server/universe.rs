//! A new universe, its decks and its repeatability.

use snisnet::bridge::kind;
use snisnet::bridge::snis001::*;
use snisnet::protocol::{Effect, Frame, OwnedFrame, Sender};

use crate::assert_near;
use crate::rigs::bridge::{AsTyped, Rig, attack};

#[test]
fn a_new_game_is_numbered_as_the_original_is() {
    let mut rig = Rig::game(1);
    let id = rig.join("Kite");
    for (kind, ids) in [
        (kind::NEBULA, 0..20),
        (kind::STARBASE, 20..25),
        (kind::PLANET, 25..35),
        (kind::COMPUTER_SHIP, 35..85),
        (kind::SHIP, 85..86),
    ] {
        let objects = rig.objects(id, kind);
        assert!(objects.iter().map(|&(id, _)| id).eq(ids));
        for (_, object) in objects {
            let [x, y, _] = object.position;
            assert!((0.0..100_000.0).contains(&x) && (0.0..75_000.0).contains(&y));
            assert!(kind != kind::NEBULA || (199.9..5200.0).contains(&object.radius));
        }
    }
}

#[test]
fn the_deck_is_byte_for_byte_the_original_servers() {
    let deck = |frames: &mut dyn Iterator<Item = Frame>| -> Vec<Vec<u8>> {
        let on_deck = frames
            .filter(|f| matches!(f.layout().handling.effect, Effect::Update(k) if k.is_on_deck()));
        on_deck.take(43).map(|frame| frame.bytes().into()).collect()
    };
    let mut capture = &include_bytes!("../data/snis001/tour.s2c.bin")[..];
    let original = deck(&mut std::iter::from_fn(|| {
        let frame = PROTOCOL.parse_frame(Sender::Server, capture).unwrap()?;
        capture = &capture[frame.bytes().len()..];
        Some(frame)
    }));
    let mut rig = Rig::game(1);
    let id = rig.join("Kite");
    assert_eq!(original.len(), 43);
    assert_eq!(deck(&mut rig.peer(id).inbox.iter().map(OwnedFrame::frame)), original);
}

#[test]
fn everything_has_a_name_and_planets_have_no_shields() {
    let mut rig = Rig::game(1);
    let id = rig.join("Kite");
    (0..=85u32).for_each(|object| rig.request(id, opcode::REQUEST_SHIP_SDATA, object));
    rig.ticks(1);
    for (object, known) in rig.client(id).mirror().starting_at(0).take(86) {
        let Message::ShipSdata(science) = known.patch(&[&layout::SHIP_SDATA]).unwrap().typed()
        else {
            panic!()
        };
        let name = snisnet::text::until_nul(&science.name);
        let is_made_up = (3..=8).contains(&name.len()) && name.iter().all(u8::is_ascii_uppercase);
        assert!(if object == 85 { name == b"Kite" } else { is_made_up });
        assert!(*known.kind == kind::COMPUTER_SHIP || science.subclass == 0);
        if *known.kind == kind::PLANET {
            assert_eq!(science, Science { id: object, name: science.name, ..Science::default() });
        }
    }
}

#[test]
fn the_robot_drives_on_turns_and_stops_at_walls_and_systems() {
    let mut rig = Rig::game(1);
    let id = rig.join("Kite");
    let robot = |rig: &Rig| rig.objects(id, kind::DECK_OBJECT)[0].1;
    (0..20).for_each(|_| rig.request(id, opcode::REQUEST_ROBOT_THRUST, AHEAD));
    rig.ticks(5);
    // The robot has moved at speeds of 0, 3.5, 7, 10 and 10.
    assert_near!(robot(&rig).position[1], -30.5, 0.01);
    assert_near!(robot(&rig).velocity[1], -10.0, 0.01);
    rig.ticks(100);
    assert_near!(robot(&rig).position[1], -850.0, 0.01);

    (0..30).for_each(|_| rig.request(id, opcode::REQUEST_ROBOT_THRUST, ASTERN));
    rig.ticks_until(100, |rig| robot(rig).position[1] > -560.0);
    (0..4).for_each(|_| rig.request(id, opcode::REQUEST_ROBOT_YAW, RIGHT));
    rig.ticks(200);
    assert_near!(robot(&rig).heading.to_degrees(), 91.6, 3.0);
    // The robot has backed to the left until it met the warp drive, whose edge is at -105.
    assert_near!(robot(&rig).position[0], -102.0, 3.01);
}

#[test]
fn the_same_seed_and_requests_give_the_same_bytes() {
    let play = |seed| -> Vec<u8> {
        let mut rig = Rig::game(seed);
        let id = rig.join("Kite");
        rig.send(id, &attack(&[35, 36, 37], &[38, 39, 85]));
        for _ in 0..100 {
            rig.request(id, opcode::REQUEST_LASER, 0u8);
            rig.request(id, opcode::REQUEST_GUNYAW, LEFT);
            rig.ticks(10);
        }
        rig.peer(id).inbox.iter().flat_map(|message| message.frame().bytes()).copied().collect()
    };
    assert!(play(7) == play(7) && play(7) != play(8));
}
