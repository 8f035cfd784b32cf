//! A crew's ship. The figures were measured on the original server.

use snisnet::bridge::snis001::{opcode::*, *};
use snisnet::protocol::{Decoder, Sender};
use snisnet::server::{ClientId, Limits};

use crate::assert_near;
use crate::rigs::bridge::{AsTyped, Rig};

fn alone() -> (Rig, ClientId) {
    let mut rig = Rig::with_universe(Limits::default(), 1, 0);
    let id = rig.join("Kite");
    (rig, id)
}

/// Sets the throttle at which the reactor gives the most power, and waits for its temperature to
/// settle.
pub fn power_up(rig: &mut Rig, id: ClientId) {
    rig.request(id, REQUEST_THROTTLE, 204u8);
    rig.ticks(500);
}

pub fn shield_strength(rig: &Rig, id: ClientId) -> u8 {
    let science = rig
        .client(id)
        .mirror()
        .get(rig.ship(id).id)
        .unwrap()
        .patch(&[&layout::SHIP_SDATA])
        .unwrap();
    let Message::ShipSdata(science) = science.typed() else { unreachable!() };
    science.shield_strength
}

#[test]
fn a_new_ship_is_like_the_original_servers() {
    let mut decoder = Decoder::new(&PROTOCOL, Sender::Server);
    decoder.feed(include_bytes!("../data/snis001/tour.s2c.bin"));
    let original = loop {
        if let Message::UpdateShip(ship) = decoder.next_frame().unwrap().unwrap().typed() {
            break ship;
        }
    };
    let (rig, id) = alone();
    let Ship { id, x, y, .. } = rig.ship(id);
    assert_eq!(rig.ship(ClientId(1)), Ship { id, x, y, ..original });
}

#[test]
fn one_nudge_from_rest_needs_no_power() {
    let (mut rig, id) = alone();
    let start = rig.ship(id);
    rig.request(id, REQUEST_THRUST, AHEAD);
    rig.ticks(1);
    assert_near!(rig.ship(id).vy, -4.0, 0.001);
    rig.ticks(30);
    assert_near!(start.y - rig.ship(id).y, 19.64, 0.005);
    for (opcode, direction) in
        [(REQUEST_YAW, RIGHT), (REQUEST_GUNYAW, RIGHT), (REQUEST_SCIYAW, LEFT)]
    {
        rig.request(id, opcode, direction);
    }
    rig.ticks(30);
    assert_near!(rig.ship(id).heading.to_degrees(), 5.1226, 0.0001);
    assert_near!(rig.ship(id).gun_heading.to_degrees(), 6.2462, 0.0001);
    assert_near!(rig.ship(id).sci_heading.to_degrees(), 360.0 - 6.2462, 0.0001);
}

#[test]
fn nudges_pass_the_limit_by_less_than_a_step() {
    let (mut rig, id) = alone();
    (0..50).for_each(|_| rig.request(id, REQUEST_THRUST, ASTERN));
    rig.ticks(1);
    assert_near!(rig.ship(id).vy, 32.0, 0.001);
}

#[test]
fn the_beam_changes_a_degree_at_a_time_between_its_limits() {
    let (mut rig, id) = alone();
    for (direction, nudges, degrees) in [(WIDER, 3, 85.0), (NARROWER, 1, 84.0), (NARROWER, 99, 5.0)]
    {
        (0..nudges).for_each(|_| rig.request(id, REQUEST_SCIBEAMWIDTH, direction));
        rig.ticks(1);
        assert_near!(rig.ship(id).sci_beam_width.to_degrees(), degrees, 0.0001);
    }
}

#[test]
fn the_reactor_follows_the_throttle_and_settles() {
    let (mut rig, id) = alone();
    rig.request(id, REQUEST_THROTTLE, 30u8);
    let rpm = [(); 8].map(|()| {
        rig.ticks(1);
        rig.ship(id).rpm
    });
    assert_eq!(rpm, [10, 20, 25, 27, 28, 29, 30, 30]);
    assert_eq!(u32::MAX - rig.ship(id).fuel, 199);
    power_up(&mut rig, id);
    assert_eq!(rig.ship(id).temp, 165);
    assert_near!(f64::from(rig.ship(id).power) / f64::from(u32::MAX), 0.6874, 0.0001);
}

#[test]
fn every_slider_sets_its_own_field_with_no_shared_budget() {
    let (mut rig, id) = alone();
    let before = rig.ship(id);
    for opcode in (REQUEST_THROTTLE..=REQUEST_SCIZOOM).chain([REQUEST_LASER_WAVELENGTH]) {
        rig.request(id, opcode, opcode + 100);
    }
    let expected = Ship {
        throttle: 223,
        pwr_maneuvering: 224,
        pwr_warp: 225,
        pwr_impulse: 226,
        pwr_shields: 227,
        pwr_comms: 228,
        pwr_sensors: 229,
        pwr_phaserbanks: 230,
        scizoom: 231,
        phaser_wavelength: 238,
        ..before
    };
    assert_eq!(rig.ship(id), expected);
}

#[test]
fn shields_drain_without_power_and_requests_stay_cut() {
    let (mut rig, id) = alone();
    let initial = shield_strength(&rig, id);
    rig.ticks(3);
    assert_eq!(shield_strength(&rig, id), initial - 3);
    power_up(&mut rig, id);
    assert_eq!(shield_strength(&rig, id), 0);
    for (power, request) in
        [(REQUEST_SHIELDS_PWR, REQUEST_SHIELD), (REQUEST_WARP_PWR, REQUEST_WARPDRIVE)]
    {
        rig.request(id, power, 20u8);
        rig.request(id, request, 255u8);
        rig.request(id, power, 255u8);
    }
    rig.request(id, REQUEST_PHASERBANKS_PWR, 255u8);
    rig.ticks(2);
    assert_eq!((shield_strength(&rig, id), rig.ship(id).phaser_charge), (2, 25 + 23));
    rig.ticks(100);
    let ship = rig.ship(id);
    assert_eq!([ship.requested_shield, ship.requested_warpdrive, ship.warpdrive], [68; 3]);
    assert_eq!((shield_strength(&rig, id), ship.phaser_charge), (68, 255));
}

#[test]
fn warp_jumps_along_the_nose_again_and_again_with_a_short_limbo() {
    let (mut rig, id) = alone();
    let mate = rig.join_as("Kite", "secret", ROLE_NAVIGATION);
    power_up(&mut rig, id);
    rig.request(id, REQUEST_WARP_PWR, 255u8);
    rig.request(id, REQUEST_WARPDRIVE, 102u8);
    rig.ticks(102);
    let start = rig.ship(id);
    (0..2).for_each(|_| rig.request(id, ENGAGE_WARP, 0u8));
    rig.ticks(1);
    assert_near!(start.y - rig.ship(id).y, 40_000.0, 0.01);
    assert_eq!((rig.ship(id).x, rig.ship(id).warpdrive), (start.x, 102));
    assert_eq!(rig.take(mate, WARP_LIMBO), vec![Message::WarpLimbo(WarpLimbo { frames: 15 }); 2]);

    for _ in 0..200 {
        rig.request(id, ENGAGE_WARP, 0u8);
        assert!(rig.ship(id).y.abs() <= 1e6);
    }
}

#[test]
fn tubes_load_one_at_a_time_up_to_two() {
    let (mut rig, id) = alone();
    rig.request(id, REQUEST_TORPEDO, 0u8);
    for loaded in [0x10, 0x20] {
        (0..2).for_each(|_| rig.request(id, LOAD_TORPEDO, 0u8));
        assert_eq!(rig.ticks_until(50, |rig| rig.ship(id).tubes == loaded), 40);
    }
    rig.request(id, LOAD_TORPEDO, 0u8);
    rig.ticks(1);
    assert_eq!((rig.ship(id).tubes, rig.ship(id).torpedoes), (0x20, 998));
    assert!(rig.take(id, UPDATE_TORPEDO).is_empty());
}
