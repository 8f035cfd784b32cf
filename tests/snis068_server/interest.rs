//! How often a crew is sent an object, depending on its distance.

use super::*;

/// Adds so many distant objects that sending them in rotation takes a hundred ticks.
fn crowd(rig: &mut Rig) -> Vec<u32> {
    (0..800).map(|_| add(rig, asteroid(0, 1e6))).collect()
}

fn drift(rig: &mut Rig, ids: &[u32], x: f64) {
    let x = x + (rig.server.core().world.next_snapshot() % 1000) as f64;
    ids.iter().for_each(|&id| rig.server.set_object(&asteroid(id, x)).unwrap());
}

fn about(rig: &mut Rig, client: ClientId, code: u32, id: u32) -> usize {
    let inbox = rig.peer(client).inbox.iter();
    inbox.filter(|it| it.layout().code == code && it.frame().subject() == Some(id)).count()
}

fn shown_at(rig: &Rig, client: ClientId, id: u32) -> f64 {
    rig.client(client).mirror().get(id).unwrap().update().position().unwrap()[0].round()
}

#[test]
fn near_is_every_tick_far_is_seldom_and_beyond_is_a_trickle() {
    let (mut rig, client, _) = aboard();
    let beyond = crowd(&mut rig);
    let [near, far] = [20_000.0, 100_000.0].map(|x| add(&mut rig, asteroid(0, x)));
    rig.ticks(1);
    rig.assert_mirrored(client);
    rig.clear_inboxes();
    for _ in 0..60 {
        drift(&mut rig, &beyond, 1e6);
        drift(&mut rig, &[near], 20_000.0);
        drift(&mut rig, &[far], 100_000.0);
        rig.ticks(1);
    }
    assert_eq!([near, far].map(|id| about(&mut rig, client, code::UPDATE_ASTEROID, id)), [60, 3]);
    assert!((400..=63 + 60 * 8).contains(&rig.take_068(client, &layout::UPDATE_ASTEROID).len()));

    rig.server.bridge.delete_object(beyond[700]).unwrap();
    rig.ticks(1);
    assert!(rig.client(client).mirror().get(beyond[700]).is_none());
    rig.ticks(110);
    rig.assert_mirrored(client);
    rig.clear_inboxes();
    rig.ticks(40);
    assert_eq!(rig.take_068(client, &layout::UPDATE_ASTEROID), []);
}

#[test]
fn a_jump_leaves_no_ghost_and_a_crew_that_jumps_is_soon_right() {
    let (mut rig, client, id) = aboard();
    let beyond = crowd(&mut rig);
    let jumpers: Vec<_> = (0..20).map(|_| add(&mut rig, asteroid(0, 100.0))).collect();
    rig.ticks(1);
    drift(&mut rig, &beyond, 1e6);
    jumpers.iter().for_each(|&id| rig.server.set_object(&asteroid(id, -2e6)).unwrap());
    rig.ticks(1);
    assert!(jumpers.iter().all(|&id| shown_at(&rig, client, id) == -2e6));
    assert_eq!(shown_at(&rig, client, beyond[799]), 1e6);
    rig.server.set_object(&Message::UpdateShip(Ship { id, x: 1e6, ..Ship::default() })).unwrap();
    rig.ticks(20);
    rig.assert_mirrored(client);
}

#[test]
fn a_slow_client_loses_nothing_that_was_swept_meanwhile() {
    let (mut rig, client, _) = aboard();
    let beyond = crowd(&mut rig);
    rig.ticks(1);
    drift(&mut rig, &beyond, 1e6);
    rig.ticks(3);
    rig.set_room(client, Some(0));
    rig.ticks(50);
    rig.set_room(client, None);
    rig.ticks(60);
    rig.assert_mirrored(client);
}

#[test]
fn new_objects_do_not_starve_the_old() {
    let (mut rig, client, _) = aboard();
    let mut ids: Vec<_> = (0..40).map(|_| add(&mut rig, asteroid(0, 1e6))).collect();
    for round in 0..60 {
        rig.ticks(1);
        drift(&mut rig, &ids[1..], 1e6);
        ids.extend((0..10).map(|_| add(&mut rig, asteroid(0, 1e6))));
        if round == 2 {
            rig.server.set_object(&asteroid(ids[0], 1.1e6)).unwrap();
        }
    }
    assert_eq!(shown_at(&rig, client, ids[0]), 1.1e6);
}

#[test]
fn scans_are_repeated_within_the_horizon_with_their_cargo() {
    let (mut rig, client, ship_id) = aboard();
    let ids = [(1e5, None), (3e5, None), (1e5, Some(ship_id))].map(|(x, crew)| {
        let ship = Message::EconUpdateShip(ComputerShip { x, ..ComputerShip::default() });
        let id = rig.server.add_object(&ship, crew).unwrap();
        rig.server.set_object(&Message::ShipSdata(Scan { id, ..Scan::default() })).unwrap();
        let cargo = Cargo { id, bay_count: 1, ..Cargo::default() };
        rig.server.set_object(&Message::UpdateShipCargoInfo(cargo)).unwrap();
        id
    });
    rig.ticks(1);
    rig.clear_inboxes();
    rig.ticks(100);
    for code in [code::SHIP_SDATA, code::UPDATE_SHIP_CARGO_INFO] {
        assert_eq!(ids.map(|id| about(&mut rig, client, code, id)), [5, 0, 5]);
    }
    assert_eq!(about(&mut rig, client, code::ECON_UPDATE_SHIP, ids[0]), 0);
}

#[test]
fn ten_times_the_crews_cost_about_ten_times_the_bytes() {
    let [few, many] = [20, 200].map(|crews: u32| {
        let mut rig = Rig::snis068(Limits::default());
        let clients: Vec<_> = (0..crews).map(|number| rig.join(&format!("S{number}"))).collect();
        let fly = |rig: &mut Rig, tick: u32| {
            for (number, &client) in (0..).zip(&clients) {
                let [x, y, z] =
                    [7919, 104_729, 1_299_709].map(|step| f64::from(number * step % 701) * 1000.0);
                let ship = Ship {
                    id: rig.ship_id(client),
                    x: x + f64::from(tick),
                    y,
                    z,
                    ..Ship::default()
                };
                rig.server.set_object(&Message::UpdateShip(ship)).unwrap();
            }
            rig.ticks(1);
            rig.server.core().traffic().bytes_sent
        };
        let sent: Vec<_> = (0..=25).map(|tick| fly(&mut rig, tick)).collect();
        sent[25] - sent[5]
    });
    assert!(many < few * 13, "{few} and {many}");
}
