//! The crew's controls, which requests set and the application may overrule.

use snisnet::bridge::mark;
use snisnet::protocol::OwnedFrame;

use super::*;

const PARTS: [u32; 3] = [code::UPDATE_SHIP, code::UPDATE_POWER_DATA, code::UPDATE_COOLANT_DATA];

fn power(rig: &Rig, id: u32) -> Power {
    body!(UpdatePowerData, kept(rig, id, code::UPDATE_POWER_DATA))
}

/// Each field of the ship, its power and its coolant, as `name=value`.
fn fields(rig: &Rig, id: u32) -> Vec<String> {
    let frames = PARTS.map(|code| rig.server.bridge.latest(id, code).unwrap().unwrap());
    let named = frames.into_iter().flat_map(|frame| {
        let fields = frame.fields().filter(|(field, _)| field.name != "timestamp");
        fields.map(move |(field, value)| format!("{} {}={value}", frame.layout().name, field.name))
    });
    named.collect()
}

#[test]
fn every_setting_moves_one_field_and_survives_a_stale_copy() {
    let is_control = |it: &&&Layout| it.handling.is_setting && it.body.has(mark::OWN_SHIP);
    let controls: Vec<_> = LAYOUTS.iter().filter(is_control).collect();
    assert_eq!(controls.len(), 32);
    for layout in controls {
        let (mut rig, client, id) = aboard();
        let (before, stale) = (fields(&rig, id), PARTS.map(|code| kept(&rig, id, code)));
        let mut request = OwnedFrame::zeroed(layout);
        request.set_word(mark::OWN_SHIP, id);
        let mut bytes = request.bytes().to_vec();
        *bytes.last_mut().unwrap() = if layout.code == code::SET_EXTERIOR_LIGHTS { 0 } else { 77 };
        rig.send_bytes(client, &bytes);
        assert_eq!(requests(&mut rig), [layout.code]);
        assert!(!rig.peer(client).inbox.is_empty(), "{layout} is not answered at once");

        let after = fields(&rig, id);
        let changed: Vec<_> = after.iter().filter(|field| !before.contains(field)).collect();
        let [changed] = changed[..] else { panic!("{layout} changed {changed:?}") };
        for (suffix, part) in [("_PWR", "POWER"), ("_COOLANT", "COOLANT")] {
            if let Some(system) = layout.name.strip_suffix(suffix) {
                let start = format!("UPDATE_{part}_DATA {}", system[4..8].to_lowercase());
                assert!(
                    changed.starts_with(&start) && changed.contains("allocation=77"),
                    "{changed}"
                );
            }
        }
        stale.iter().for_each(|copy| rig.server.set_object(copy).unwrap());
        assert_eq!(fields(&rig, id), after, "{layout}");
    }
}

#[test]
fn the_turret_points_where_it_is_aimed_and_does_not_creep() {
    let (mut rig, client, id) = aboard();
    rig.send(client, &Message::RequestWeaponsYawPitch(Aim { yaw: 1.0, pitch: 0.5 }));
    let aimed = body!(UpdateShip, kept(&rig, id, 0)).weap_orientation;
    let [w, x, y, z] = aimed;
    let barrel = [1.0 - 2.0 * (y * y + z * z), 2.0 * (x * y + w * z), 2.0 * (x * z - w * y)];
    let wanted = [1f32.cos() * 0.5f32.cos(), 0.5f32.sin(), -1f32.sin() * 0.5f32.cos()];
    assert!(barrel.iter().zip(wanted).all(|(found, wanted)| (found - wanted).abs() < 1e-3));
    for x in 0..50 {
        let ship = Ship { id, x: x.into(), ..Ship::default() };
        rig.server.set_object(&Message::UpdateShip(ship)).unwrap();
    }
    assert_eq!(body!(UpdateShip, kept(&rig, id, 0)).weap_orientation, aimed);
}

#[test]
fn an_overruled_request_is_never_shown_and_a_later_one_still_counts() {
    let (mut rig, client, ship_id) = aboard();
    let throttle = |value| Message::SetThrottle(Setting { ship_id, value });
    rig.server.handle_bytes(
        client,
        &[throttle(250), throttle(20)].map(|it| crate::rigs::snis001::Wire::wire(&it)).concat(),
        rig.now,
    );
    assert!(rig.server.poll_event().is_some() && power(&rig, ship_id).impulse.control == 250);
    rig.server.overrule(ship_id, &throttle(100)).unwrap();
    rig.server.transmit(&mut rig.network, rig.now);
    rig.settle();
    let shown = rig.take_068(client, &layout::UPDATE_POWER_DATA).into_iter();
    let shown: Vec<_> = shown.map(|it| body!(UpdatePowerData, it).impulse.control).collect();
    assert_eq!(shown, [100, 20]);

    rig.server.overrule(ship_id, &Message::UpdatePowerData(Power::default())).unwrap();
    assert_eq!(power(&rig, ship_id), Power { id: ship_id, ..Power::default() });
}

#[test]
fn presets_are_stored_and_recalled() {
    let (mut rig, client, ship_id) = aboard();
    rig.send(client, &Message::ApplyEngineeringPreset(Preset { ship_id, preset: 1 }));
    let flying = power(&rig, ship_id);
    assert_eq!((flying.impulse.allocation, flying.warp.allocation), (230, 0));
    rig.send(client, &Message::SetWarpPwr(Setting { ship_id, value: 40 }));
    rig.send(client, &Message::SaveEngineeringPreset(Preset { ship_id, preset: 9 }));
    rig.send(client, &Message::ApplyEngineeringPreset(Preset { ship_id, preset: 0 }));
    assert_eq!(power(&rig, ship_id).impulse.allocation, 0);
    rig.send(client, &Message::ApplyEngineeringPreset(Preset { ship_id, preset: 9 }));
    assert_eq!(power(&rig, ship_id).warp.allocation, 40);
}

#[test]
fn answers_leave_three_ticks_among_the_ships_last_four_updates() {
    let (mut rig, client, ship_id) = aboard();
    for value in 1..=60 {
        rig.send(client, &Message::SetNavzoom(Setting { ship_id, value }));
        rig.ticks(usize::from(value % 5 == 0));
    }
    let updates = rig.take_068(client, &layout::UPDATE_SHIP).into_iter();
    let stamps: Vec<_> = updates.map(|it| body!(UpdateShip, it).timestamp).collect();
    assert!(stamps.len() > 12 && stamps.windows(4).all(|it| it[3] - it[0] >= 2), "{stamps:?}");
}

#[test]
fn flows_follow_the_sliders_until_the_application_gives_its_own() {
    let (mut rig, _, id) = aboard();
    let first_copy = power(&rig, id);
    assert_eq!((first_copy.life_support.flow, first_copy.sensors.flow), (230, 0));
    let preset = Message::ApplyEngineeringPreset(Preset { ship_id: id, preset: 1 });
    rig.server.overrule(id, &preset).unwrap();
    let coolant = body!(UpdateCoolantData, kept(&rig, id, code::UPDATE_COOLANT_DATA));
    assert_eq!((power(&rig, id).sensors.flow, coolant.sensors.flow), (230, 255));
    assert_eq!(power(&rig, id).impulse.flow, 0, "the throttle is closed");

    // This application sets only the voltage, in a message of its own and then in a copy.
    for message in [Power { id, ..Power::default() }, power(&rig, id)] {
        rig.server.set_object(&Message::UpdatePowerData(Power { voltage: 9, ..message })).unwrap();
        assert_eq!((power(&rig, id).voltage, power(&rig, id).sensors.flow), (9, 230));
    }

    let mut simulated = power(&rig, id);
    simulated.sensors.flow = 50;
    rig.server.set_object(&Message::UpdatePowerData(simulated)).unwrap();
    rig.server.overrule(id, &preset).unwrap();
    assert_eq!(power(&rig, id).sensors.flow, 50);
}
