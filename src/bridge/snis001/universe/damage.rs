//! Shields, and the damage from hits that get through them.

use std::f64::consts::TAU;

use super::{Rng, ignore_if_gone, text};
use crate::bridge::snis001::Server;
use crate::bridge::snis001::{Damage, Message, Science};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Weapon {
    Torpedo,
    Laser { wavelength: u8 },
}

/// Generates the random name and shield profile that every object has.
pub(super) fn random_science(id: u32, rng: &mut Rng) -> Science {
    Science {
        id,
        subclass: 0,
        shield_strength: rng.byte(256),
        shield_wavelength: rng.byte(256),
        shield_width: rng.byte(128),
        shield_depth: rng.byte(255),
        name: text::name(rng),
    }
}

/// How much of a hit a shield stops, from 0 to 1. The science station draws this same curve.
fn protection(shield: &Science, wavelength: u8) -> f64 {
    let strength = f64::from(shield.shield_strength) / 255.0;
    let (middle, half) =
        (f64::from(shield.shield_wavelength), f64::from(shield.shield_width) / 2.0);
    let (low, high, at) = ((middle - half).trunc(), (middle + half).trunc(), f64::from(wavelength));
    if low == high || !(low..=high).contains(&at) {
        return strength;
    }
    let dips = f64::from(1 + shield.shield_depth % 4);
    let weakness = (1.0 - (TAU * dips * (at - low) / (high - low)).cos()) / 2.0;
    strength * (1.0 - f64::from(shield.shield_depth) / 255.0 * weakness)
}

/// The parts of a ship that a hit changes.
#[derive(Debug)]
pub(super) struct Hull {
    pub(super) science: Science,
    damage: Damage,
}

impl Hull {
    pub(super) fn new(science: Science) -> Self {
        Self { science, damage: Damage { id: science.id, ..Damage::default() } }
    }

    pub(super) fn is_destroyed(&self) -> bool {
        self.damage.shields == u8::MAX
    }

    pub(super) fn take_hit(&mut self, server: &mut Server, rng: &mut Rng, weapon: Weapon) {
        let wavelength = match weapon {
            Weapon::Torpedo => rng.byte(255),
            Weapon::Laser { wavelength } => wavelength,
        };
        let stopped = protection(&self.science, wavelength);
        let Damage { id: _, shields, impulse, warp, torpedo_tubes, phaser_banks, sensors, comms } =
            &mut self.damage;
        for system in [shields, impulse, warp, torpedo_tubes, phaser_banks, sensors, comms] {
            let harm = match weapon {
                Weapon::Torpedo => (20.0 + rng.roll(40)) * (1.2 - stopped),
                Weapon::Laser { .. } => rng.roll(40) * (1.0 - stopped),
            };
            *system = system.saturating_add(harm as u8);
        }
        ignore_if_gone(server.set_object(&Message::UpdateDamage(self.damage)));
        self.report_shields(server);
    }

    pub(super) fn repair(&mut self, server: &mut Server) {
        *self = Self::new(self.science);
        ignore_if_gone(server.set_object(&Message::UpdateDamage(self.damage)));
    }

    /// Caps the shields at what their damage allows, and publishes them.
    pub(super) fn report_shields(&mut self, server: &mut Server) {
        let strength = &mut self.science.shield_strength;
        *strength = (*strength).min(u8::MAX - self.damage.shields);
        ignore_if_gone(server.set_object(&Message::ShipSdata(self.science)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shield(shield_width: u8, shield_depth: u8) -> Science {
        let full = Science { shield_strength: 255, shield_wavelength: 100, ..Science::default() };
        Science { shield_width, shield_depth, ..full }
    }

    #[test]
    fn a_shield_dips_only_inside_its_band() {
        for (width, depth, wavelength, expected) in [
            (40, 204, 79, 1.0),
            (40, 204, 80, 1.0),
            (40, 204, 90, 0.6),
            (40, 204, 100, 0.2),
            (40, 204, 121, 1.0),
            // A depth of 4n + 1 gives the curve two dips, with a peak between them.
            (40, 153, 90, 0.4),
            (40, 153, 100, 1.0),
            (0, 204, 100, 1.0),
        ] {
            let found = protection(&shield(width, depth), wavelength);
            assert!((found - expected).abs() < 1e-9, "{width} {depth} {wavelength}: {found}");
        }
    }
}
