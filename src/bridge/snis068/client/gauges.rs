//! The dials and lamps of SNIS068's screens, as far as other generations lack them.

use super::motion::{nose, unit};
use super::summary::summarise;
use super::{berth, deck, sensors};
use crate::bridge::kind;
use crate::bridge::snis068::{Message, Ship, layout, ship_flags};
use crate::bridge::station::gauges::TICKS_PER_SECOND;
use crate::bridge::station::geometry::{bearing, length, mark, minus};
use crate::bridge::station::reading::Label;
use crate::bridge::station::ship::{Lamps, ShipState, fraction, percent};
use crate::client::Mirror;
use crate::protocol::{Kind, Typed};

/// The server multiplies the antenna's aim and the docking values by this.
const FINE_UNIT: f64 = 100_000.0;
/// The ammeter reads 100 at this sum of the systems' flows.
const FULL_CURRENT: f64 = 3.5 * 255.0;
const MAX_SHOWN_ALTITUDE: f64 = 13_500.0;
const LOW_POWER: u32 = 10;
const SHIELDS_DOWN: u32 = 15;
const SCAN_WARNING: u32 = 100;
const FIRST_STARDATE: f64 = 4273.0;
const TICKS_PER_STARDATE: f64 = 1000.0;
/// The fall in fuel is measured over this many ticks.
const BURN_TICKS: u32 = 10;

/// Adds the readouts to `state`, which has the ship's plain readings.
pub(super) fn add(state: &mut ShipState, ship: &Ship, mirror: &Mirror) {
    add_navigation(state, ship, mirror);
    add_antenna(state, ship);
    add_docking(state, ship);
    berth::add(state, mirror);
    add_engineering(state, ship);
    add_deck(state, mirror);
    state.lamps = lamps(state);
    state.science_range = sensors::science_range(ship.scizoom);
    state.weapons_radius = sensors::WEAPONS_RADIUS;
    state.cipher_shown = (ship.comms_crypto_mode != 0).into();
    let date = FIRST_STARDATE + f64::from(ship.timestamp) / TICKS_PER_STARDATE;
    state.stardate = (10.0 * date).round() / 10.0;
    state.solar_system = solar_system(mirror);
}

pub(super) fn solar_system(mirror: &Mirror) -> Label<32> {
    match mirror.states().latest(&layout::SET_SOLARSYSTEM).and_then(Message::of) {
        Some(Message::SetSolarsystem(system)) => Label::new(system.name.text()),
        _ => Label::new(""),
    }
}

/// The distance from the ship to the surface of the nearest object of a kind.
pub(super) fn distance_to_nearest(kind: &Kind, ship: &Ship, mirror: &Mirror) -> Option<f64> {
    let objects = mirror.starting_at(0).filter(|(_, object)| object.kind == kind);
    let distances = objects.map(|(_, object)| {
        let it = summarise(object);
        length(minus(it.position, [ship.x, ship.y, ship.z])) - it.radius
    });
    distances.min_by(f64::total_cmp)
}

fn add_navigation(state: &mut ShipState, ship: &Ship, mirror: &Mirror) {
    [state.yaw_rate, state.pitch_rate, state.roll_rate] =
        [ship.yaw_velocity, ship.pitch_velocity, ship.roll_velocity]
            .map(|rate| rate.to_degrees() * TICKS_PER_SECOND);
    state.navigation_radius = sensors::navigation_radius(ship.navzoom);
    state.navigation_reach = sensors::navigation_reach(state.sensors.power_flow as u8);
    state.starmap = (ship.flags & ship_flags::STARMAP_MODE != 0).into();
    let altitude = distance_to_nearest(&kind::PLANET, ship, mirror);
    state.altitude = altitude.filter(|&it| it < MAX_SHOWN_ALTITUDE).into();
}

fn add_antenna(state: &mut ShipState, ship: &Ship) {
    let wanted = [ship.antenna_aim_x, ship.antenna_aim_y, ship.antenna_aim_z];
    if length(wanted) / FINE_UNIT >= 0.01 {
        let actual = nose(unit(ship.antenna_orientation));
        (state.antenna_bearing, state.antenna_mark) = (bearing(actual).into(), mark(actual).into());
        state.antenna_wanted_bearing = bearing(wanted).into();
        state.antenna_wanted_mark = mark(wanted).into();
    }
}

/// The server marks a value that is not good enough by negating it.
fn add_docking(state: &mut ShipState, ship: &Ship) {
    let (alignment, speed) = (ship.docking_alignment / FINE_UNIT, ship.docking_speed / FINE_UNIT);
    if state.docking_magnets.is_on() && alignment.abs().max(speed.abs()) > 1e-6 {
        (state.docking_alignment, state.docking_speed) =
            (alignment.abs().into(), speed.abs().into());
        (state.docking_aligned, state.docking_slow) =
            ((alignment > 0.0).into(), (speed >= 0.0).into());
    }
}

fn add_engineering(state: &mut ShipState, ship: &Ship) {
    let current: u32 = state.systems_mut().iter().map(|(_, system, _)| system.power_flow).sum();
    state.amps = 100.0 * f64::from(current) / FULL_CURRENT;
    state.volts = percent(state.voltage);
    state.temperature = percent(ship.temp);
}

fn add_deck(state: &mut ShipState, mirror: &Mirror) {
    let Some(deck) = deck::read(mirror) else { return };
    (state.robot_auto, state.robot_speed) = (deck.robot.autopilot, deck.robot.speed);
    for (name, _, condition) in state.systems_mut() {
        for part in deck.parts.iter().filter(|part| part.system.text() == name.as_bytes()) {
            if let Some(health) = condition.part_health.get_mut(part.part as usize) {
                *health = part.health.into();
            }
        }
    }
}

fn lamps(ship: &ShipState) -> Lamps {
    let is_low = |level: u32| level < LOW_POWER;
    Lamps {
        low_oxygen: (ship.oxygen < 0.1).into(),
        no_oxygen: (ship.oxygen < 0.01).into(),
        low_fuel: (ship.fuel < 0.1).into(),
        no_fuel: (ship.fuel < 0.01).into(),
        low_sensor_power: is_low(ship.sensors.power_flow).into(),
        low_maneuvering_power: is_low(ship.maneuvering.power_flow).into(),
        low_impulse_power: is_low(ship.impulse.power).into(),
        low_warp_power: is_low(ship.warp.power).into(),
        low_phaser_power: is_low(ship.phasers.power_flow).into(),
        low_tractor_power: is_low(ship.tractor.power_flow).into(),
        low_shield_power: is_low(ship.shields.power).into(),
        shields_off: (!is_low(ship.shields.power) && is_low(ship.shields.power_flow)).into(),
        shields_down: (ship.shield_strength < SHIELDS_DOWN).into(),
        core_ejected: ship.warp_core_ejected,
        scan_detected: (ship.emf > SCAN_WARNING).into(),
        ..Lamps::default()
    }
}

/// Measures how fast the fuel falls.
#[derive(Debug, Default)]
pub(super) struct FuelMeter {
    /// The tick and the fuel at the start of the present measurement.
    start: Option<(u32, u32)>,
    /// The share of a tank that was burnt in each second of the last one.
    burn: Option<f64>,
}

impl FuelMeter {
    pub(super) fn end_tick(&mut self, ship: &Ship) {
        let (tick, fuel) = *self.start.get_or_insert((ship.timestamp, ship.fuel));
        let ticks = ship.timestamp.wrapping_sub(tick);
        if ticks >= BURN_TICKS {
            let burnt = fraction(fuel.saturating_sub(ship.fuel));
            self.burn = Some(burnt * TICKS_PER_SECOND / f64::from(ticks));
            self.start = Some((ship.timestamp, ship.fuel));
        }
    }

    pub(super) fn add_to(&self, state: &mut ShipState) {
        state.fuel_burn = self.burn.map(|burn| 100_000.0 * burn).into();
        state.fuel_seconds = self.burn.filter(|&it| it > 0.0).map(|burn| state.fuel / burn).into();
    }
}
