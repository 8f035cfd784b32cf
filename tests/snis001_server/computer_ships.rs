//! Computer ships, on their own and under a game master's orders.

use snisnet::bridge::kind;
use snisnet::bridge::snis001::{opcode::*, *};
use snisnet::server::{ClientId, Limits};

use crate::assert_near;
use crate::rigs::bridge::{AsTyped, Rig, attack};

fn update(rig: &Rig, viewer: ClientId, id: u32) -> ComputerShip {
    let message = rig.client(viewer).mirror().get(id).unwrap().update().typed();
    let Message::EconUpdateShip(ship) = message else { panic!("{id} is no computer ship") };
    ship
}

/// A game whose first computer ship is a fast one, so that tests are short.
fn small_game(computer_ships: usize) -> (Rig, ClientId) {
    let game = |seed| {
        let mut rig = Rig::with_universe(Limits::default(), seed, computer_ships);
        rig.ticks(30);
        let id = rig.join("Kite");
        (update(&rig, id, 35).speed > 10.5).then_some((rig, id))
    };
    (0..).find_map(game).unwrap()
}

#[test]
fn each_makes_for_the_nearest_starbase_at_its_classs_speed() {
    let mut rig = Rig::game(1);
    rig.ticks(1);
    let id = rig.join("Kite");
    let starbases = rig.objects(id, kind::STARBASE);
    for ship in 35..85 {
        let ship = update(&rig, id, ship);
        let distance = |[x, y, _]: [f64; 3]| (x - ship.x).hypot(y - ship.y) as u64;
        let nearest = starbases.iter().min_by_key(|(_, base)| distance(base.position)).unwrap();
        assert_eq!(ship.victim, nearest.0);
        rig.request(id, REQUEST_SHIP_SDATA, ship.id);
    }
    rig.ticks(20);
    let before: Vec<_> = (35..85).map(|ship| update(&rig, id, ship)).collect();
    rig.ticks(1);
    let mut classes = std::collections::BTreeSet::new();
    for before in before.into_iter().filter(|ship| ship.speed > 0.0) {
        let after = update(&rig, id, before.id);
        assert_near!(after.x - before.x, after.speed * after.heading.cos(), 0.01);
        assert_near!(after.y - before.y, after.speed * after.heading.sin(), 0.01);
        let science =
            rig.client(id).mirror().get(after.id).unwrap().patch(&[&layout::SHIP_SDATA]).unwrap();
        let class = usize::from(science.bytes()[6]);
        assert_near!(after.speed, [10.0, 15.0, 8.0, 7.5, 9.0, 11.0, 1.0][class], 0.001);
        classes.insert(class);
    }
    assert_eq!(classes.len(), 7);
}

#[test]
fn an_ordered_ship_hunts_taunts_and_kills_a_crew_then_flies_on() {
    let (mut rig, id) = small_game(1);
    let ship_id = rig.ship(id).id;
    rig.send(id, &attack(&[20, 35, ship_id], &[ship_id]));
    rig.ticks(1);
    assert_eq!(update(&rig, id, 35).victim, ship_id);
    rig.ticks_until(30_000, |rig| rig.ship(id).alive == 0);

    assert!(!rig.take(id, UPDATE_LASER).is_empty() && !rig.take(id, UPDATE_TORPEDO).is_empty());
    let taunts = rig.heard(id);
    let (name, _) = taunts[0].split_once(": ").unwrap();
    for line in &taunts {
        assert!(line.starts_with(&format!("{name}: ")) || line.starts_with("-  "), "{line}");
        assert!(line.len() <= 49 && *line == line.to_uppercase(), "{line}");
    }
    rig.ticks(400);
    assert_eq!((rig.ship(id).alive, update(&rig, id, 35).victim), (1, NO_ID));
}

#[test]
fn a_destroyed_computer_ship_shows_its_damage_and_is_deleted() {
    let (mut rig, id) = small_game(2);
    rig.send(id, &attack(&[36], &[25]));
    rig.send(id, &attack(&[35], &[36]));
    rig.ticks_until(60_000, |rig| {
        let is_gone = rig.client(id).mirror().get(36).is_none();
        rig.peer(id).inbox.retain(|message| message.frame().layout().opcode == UPDATE_DAMAGE);
        is_gone
    });
    let last = rig.take(id, UPDATE_DAMAGE).pop();
    assert!(matches!(last, Some(Message::UpdateDamage(Damage { id: 36, shields: 255, .. }))));
    rig.assert_mirrored(id);
}
