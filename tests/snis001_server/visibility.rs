//! Objects that become visible to a crew, and are hidden again.

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};
use snisnet::bridge::snis001::*;
use snisnet::server::{GameServer, Limits};

use crate::rigs::bridge::Rig;

#[test]
fn every_mirror_holds_just_what_its_crew_sees_however_far_behind_it_was() {
    let mut random = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let mut roll = |count: usize| random.next_u32() as usize % count;
    let mut rig = Rig::bare(Limits::default());
    let planet = |id, x: usize| Message::UpdatePlanet(Place { id, x: x as f64, y: 0.0 });
    let mut clients = ["A", "A", "B", "C"].map(|name| rig.join(name)).to_vec();
    let ships: Vec<_> = clients.iter().map(|&id| rig.ship(id).id).collect();
    let mut objects = [(); 8].map(|()| rig.server.add_object(&planet(0, 0), None).unwrap());
    let mut compared = 0;
    for _ in 0..20_000 {
        let (object, client) = (&mut objects[roll(8)], clients[roll(clients.len())]);
        let crew = ships.get(roll(5)).copied();
        clients.iter().for_each(|&id| rig.peer(id).original.allow_returns());
        match roll(100) {
            0..25 => rig.server.core_mut().world.show(*object, crew).unwrap(),
            25..50 => rig.server.core_mut().world.hide(*object, crew).unwrap(),
            50..65 => rig.server.set_object(&planet(*object, roll(1000))).unwrap(),
            65..70 => {
                rig.server.bridge.delete_object(*object).unwrap();
                *object = rig.server.add_object(&planet(0, 0), crew).unwrap();
            }
            70..74 => rig.set_room(client, Some(roll(40))),
            74..82 => rig.set_room(client, None),
            82 => {
                clients.retain(|&id| id != client);
                rig.leave(client);
                clients.push(rig.join(["A", "B", "C"][roll(3)]));
            }
            _ => {
                rig.ticks(1);
                for &id in clients.iter().filter(|&id| rig.network.0[id].room.is_none()) {
                    rig.assert_mirrored(id);
                    compared += 1;
                }
            }
        }
    }
    assert!(compared > 5000);
}
