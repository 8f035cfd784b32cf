//! A crew's reactor, and the systems that draw on it.

use super::Rng;
use crate::bridge::snis001::Ship;

/// The rpm or temperature at which each curve has a known value. They are linear in between.
const KNOTS: [f64; 6] = [0.0, 51.0, 102.0, 153.0, 204.0, 256.0];
const POWER_BY_RPM: [f64; 6] = [0.0, 0.33, 0.6, 0.8, 0.95, 0.8];
const HEAT_BY_RPM: [f64; 6] = [0.0, 0.3, 0.5, 0.55, 0.65, 1.0];
const EFFICIENCY_BY_TEMP: [f64; 6] = [0.0, 0.4, 0.5, 0.7, 0.8, 1.0];
const FULL_POWER: f64 = u32::MAX as f64;

fn on_curve(curve: &[f64; 6], at: u8) -> f64 {
    let at = f64::from(at);
    let above = KNOTS.partition_point(|&knot| knot <= at);
    let share = (at - KNOTS[above - 1]) / (KNOTS[above] - KNOTS[above - 1]);
    curve[above - 1] + share * (curve[above] - curve[above - 1])
}

/// Moves `value` toward `goal` by what `step` makes of the gap, and by at least 1.
fn approach(value: &mut u8, goal: u8, step: impl Fn(u8) -> u8) {
    let gap = value.abs_diff(goal);
    let step = step(gap).max(1).min(gap);
    *value = if *value < goal { *value + step } else { *value - step };
}

/// The highest level that a system can reach with this allocation of power.
fn ceiling(ship: &Ship, allocation: u8) -> u8 {
    (5.0 * f64::from(allocation) * (f64::from(ship.power) / FULL_POWER)) as u8
}

/// Lowers the requested shield and warp drive to what the power allows. They stay low afterwards.
pub(super) fn cap_requests(ship: &mut Ship) {
    ship.requested_shield = ship.requested_shield.min(ceiling(ship, ship.pwr_shields));
    ship.requested_warpdrive = ship.requested_warpdrive.min(ceiling(ship, ship.pwr_warp));
}

/// Advances the reactor by one tick, and then the shields, the warp drive and the phaser.
pub(super) fn advance(ship: &mut Ship, shield_strength: &mut u8, rng: &mut Rng) {
    approach(&mut ship.rpm, ship.throttle, |gap| if gap > 10 { 10 } else { gap / 2 });
    ship.fuel = ship.fuel.wrapping_sub(ship.rpm.into());
    if rng.chance(0.5) {
        approach(&mut ship.temp, (255.0 * on_curve(&HEAT_BY_RPM, ship.rpm)) as u8, |_| 1);
    }
    let output = on_curve(&POWER_BY_RPM, ship.rpm) * on_curve(&EFFICIENCY_BY_TEMP, ship.temp);
    ship.power = (FULL_POWER * output) as u32;

    cap_requests(ship);
    approach(shield_strength, ship.requested_shield, |_| 1);
    approach(&mut ship.warpdrive, ship.requested_warpdrive, |_| 1);
    let full_charge = ceiling(ship, ship.pwr_phaserbanks);
    approach(&mut ship.phaser_charge, full_charge, |gap| gap / 10);
}
