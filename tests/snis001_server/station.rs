//! A station's contacts, sticks and dials in the built-in game.

use snisnet::bridge::kind;
use snisnet::bridge::station::Instruction;
use snisnet::bridge::station::contact::Displays;
use snisnet::server::ClientId;

use crate::rigs::bridge::Rig;

fn command(rig: &mut Rig, id: ClientId, line: &str) {
    rig.peer(id).client.command(0, Instruction::Command(line.parse().unwrap())).unwrap();
}

/// Runs ticks, and gives the server what the station sends in each.
fn play(rig: &mut Rig, id: ClientId, ticks: u32) {
    for _ in 0..ticks {
        let core = &mut rig.peer(id).client.core;
        let sent = core.unsent().to_vec();
        core.handle_sent(sent.len());
        rig.send_bytes(id, &sent);
        rig.ticks(1);
    }
}

#[test]
fn science_finds_an_object_by_turning_its_beam_and_asks_for_its_scan() {
    let mut rig = Rig::with_universe(Default::default(), 1, 0);
    let id = rig.join("Kite");
    for line in ["throttle 200", "power sensors full", "zoom science full", "beam spread 10"] {
        command(&mut rig, id, line);
    }
    play(&mut rig, id, 300);
    let ship = rig.ship(id);
    let offset = |[x, y, _]: [f64; 3]| (x - ship.x, y - ship.y);
    let range = |position| offset(position).0.hypot(offset(position).1);
    let planets =
        rig.objects(id, kind::PLANET).into_iter().filter(|(_, it)| range(it.position) > 1000.0);
    let (planet, it) =
        planets.min_by(|a, b| range(a.1.position).total_cmp(&range(b.1.position))).unwrap();
    let (x, y) = offset(it.position);
    let bearing = x.atan2(-y).to_degrees().rem_euclid(360.0);
    let find =
        |rig: &Rig| rig.client(id).contacts(Displays::ALL).into_iter().find(|it| it.id == planet);

    command(&mut rig, id, &format!("beam bearing {}", bearing + 90.0));
    play(&mut rig, id, 60);
    assert!(find(&rig).is_none());
    command(&mut rig, id, &format!("beam bearing {bearing}"));
    play(&mut rig, id, 200);
    let contact = find(&rig).unwrap();
    assert!(
        contact.scanned.is_on() && contact.on_science.is_on() && !contact.on_navigation.is_on()
    );
    assert!((contact.bearing - bearing).abs() < 0.01 && (contact.range - x.hypot(y)).abs() < 0.01);

    command(&mut rig, id, &format!("aim at {planet}"));
    play(&mut rig, id, 60);
    let [ahead, _, right] = find(&rig).unwrap().from_gun;
    assert!(right.atan2(ahead).to_degrees().abs() < 4.0, "{ahead}, {right}");
}

#[test]
fn a_stick_turns_the_ship_in_proportion_and_drives_the_robot() {
    let mut rig = Rig::with_universe(Default::default(), 1, 0);
    let id = rig.join("Kite");
    play(&mut rig, id, 3);
    command(&mut rig, id, "steer yaw 0.4");
    play(&mut rig, id, 30);
    let heading = |rig: &Rig| rig.client(id).ship().unwrap().heading_degrees;
    let before = heading(&rig);
    command(&mut rig, id, "robot steer drive 0.4");
    play(&mut rig, id, 50);
    let turned = (heading(&rig) - before).rem_euclid(360.0);
    assert!((turned - 100.0).abs() < 5.0, "{turned}");
    let robot = rig.client(id).deck().unwrap().robot;
    assert!((robot.speed - 60.0).abs() < 0.1 && robot.y < -200.0, "{robot:?}");
}
