//! The readouts that follow from a ship's other readings in the same way in every generation.

use super::geometry::{AHEAD, RIGHT, UP, Viewpoint, bearing, mark, rotate};
use super::ship::{Condition, ShipState, System, percent};

/// Both generations tick ten times a second.
pub(crate) const TICKS_PER_SECOND: f64 = 10.0;
const TORPEDO_TUBES: u32 = 2;
const FAILING_HEALTH: f64 = 15.0;
const OVERHEATING_PERCENT: f64 = 90.0;

impl ShipState {
    /// Adds the readouts that are in the units of the game's screens.
    pub(super) fn add_gauges(&mut self, viewpoint: &Viewpoint) {
        let [nose, top, side] = [AHEAD, UP, RIGHT].map(|axis| rotate(viewpoint.ship, axis));
        let gun = rotate(viewpoint.gun, AHEAD);
        (self.heading_degrees, self.mark) = (bearing(nose), mark(nose));
        self.roll_degrees = (0.0 - side[1]).atan2(top[1]).to_degrees();
        (self.gun_bearing, self.gun_mark) = (bearing(gun), mark(gun));
        self.beam_bearing = self.science_heading.to_degrees().rem_euclid(360.0);
        self.beam_spread = self.science_width.to_degrees();
        self.speed_per_second = self.speed * TICKS_PER_SECOND;
        self.warp_factor = percent(self.warp_charge) / 10.0;
        self.wavelength_dial = 10.0 + percent(self.phaser_wavelength) / 2.0;
        self.shield_percent = percent(self.shield_strength);

        let in_tubes = self.torpedoes_loading + self.torpedoes_loaded;
        self.torpedoes_total = self.torpedoes.saturating_add(in_tubes);
        let has_free_tube = self.torpedoes_loading == 0 && in_tubes < TORPEDO_TUBES;
        self.can_load_torpedo = (self.torpedoes > 0 && has_free_tube).into();

        let mut is_any_failing = false;
        for (_, system, condition) in self.systems_mut() {
            condition.health = 100.0 - percent(system.damage);
            condition.failing = (condition.health <= FAILING_HEALTH).into();
            condition.overheating = (percent(system.heat) >= OVERHEATING_PERCENT).into();
            is_any_failing |= condition.failing.is_on();
        }
        self.lamps.alarm = is_any_failing.into();
    }

    /// Each system, with its name and its condition.
    pub(crate) fn systems_mut(&mut self) -> [(&'static str, System, &mut Condition); 9] {
        [
            ("shields", self.shields, &mut self.shields_condition),
            ("impulse", self.impulse, &mut self.impulse_condition),
            ("warp", self.warp, &mut self.warp_condition),
            ("maneuvering", self.maneuvering, &mut self.maneuvering_condition),
            ("phasers", self.phasers, &mut self.phasers_condition),
            ("sensors", self.sensors, &mut self.sensors_condition),
            ("comms", self.comms, &mut self.comms_condition),
            ("tractor", self.tractor, &mut self.tractor_condition),
            ("life_support", self.life_support, &mut self.life_support_condition),
        ]
    }
}
