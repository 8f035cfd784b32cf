//! What a scan tells of an object, and for how long a station remembers it.

use std::collections::BTreeMap;
use std::f64::consts::TAU;
use std::sync::atomic::{AtomicBool, Ordering};

use super::reading::{Choice, Flag, Label, Lines, Measure, ObjectKind, readings};
use super::sensors::Sensors;
use crate::client::Mirror;
use crate::protocol::{Effect, Frame};

/// `shield_curve` has one sample for this many levels of wavelength.
const LEVELS_PER_SAMPLE: u32 = 4;

readings! {
    /// One bay of a hold, or what is in a container.
    CargoBay as cargo_bay {
        /// The server's number for the commodity. Only the game's own files have the names.
        item: u32,
        /// The number of the bay.
        bay: u32,
        /// How much of the commodity there is.
        quantity: f64,
    }

    /// What science knows of a scanned object, or of the own ship.
    Scan as scan {
        /// Set this to `sizeof(snisnet_scan)`.
        struct_size: u32,
        /// The object's id.
        id: u32,
        /// The object's kind.
        kind: ObjectKind,
        /// The registration of a ship, a wreck, a starbase or a gate, or SNISNET_NO_ID.
        registration: Choice,
        /// Whether a bounty is offered for it.
        bounty: Flag,
        /// How many life forms are aboard a ship or a starbase, or SNISNET_NO_ID.
        lifeforms: Choice,
        /// Its name.
        name: Label<24>,
        /// The side of a ship, a wreck, a starbase or a gate.
        faction: Label<16>,
        /// The class of a ship.
        ship_class: Label<16>,
        /// Its position in the axes of a map, as x, y, z.
        position: [f64; 3],
        /// The level of its shields.
        shield_strength: u32,
        /// The middle of the band in which its shields are weaker, as a level. That may be a peak
        /// between two troughs, so tune the phasers to `weakest_wavelength`.
        shield_wavelength: u32,
        /// The width of that band, in levels.
        shield_width: u32,
        /// The depth of its troughs, as a level.
        shield_depth: u32,
        /// The level of wavelength at which its shields are weakest, or SNISNET_NO_ID if they are
        /// the same everywhere.
        weakest_wavelength: Choice,
        /// The level of its shields at the wavelengths 0, 4, 8 and so on to 252.
        shield_curve: [u32; 64],
        /// How many cargo bays are known to hold something.
        cargo_bay_count: u32,
        /// How much science's graph of that curve jitters, from 0 to about 1. A narrow beam and
        /// well-powered sensors steady it.
        shield_noise: f64,
        /// The first `cargo_bay_count` are the bays that hold something.
        cargo_bays: [CargoBay; 8],
        /// An asteroid's share of carbon, in percent. The server sends the shares every 6.4 s.
        carbon: Measure,
        /// An asteroid's share of silicates, in percent.
        silicates: Measure,
        /// An asteroid's share of nickel and iron, in percent.
        nickel_iron: Measure,
        /// An asteroid's share of precious metals, in percent.
        precious_metals: Measure,
        /// How a planet is ruled.
        government: Label<24>,
        /// How advanced a planet is.
        technology: Label<24>,
        /// What a planet lives on.
        economy: Label<24>,
        /// How well a planet is policed.
        security: Label<12>,
        /// Whether a planet has a ring.
        ringed: Flag,
        /// A mission's description of a planet.
        description: Lines<264>,
        /// What a mission says of the object.
        mission_text: Lines<264>,
    }
}

impl Scan {
    /// Works out the shield curve and its lowest point from the four numbers that the server sends.
    pub(super) fn add_shield_curve(&mut self) {
        let level = |wavelength| self.shield_at(wavelength).round() as u32;
        let curve = std::array::from_fn(|sample| level(sample as u32 * LEVELS_PER_SAMPLE));
        let weakest = (0..=255).min_by(|&a, &b| self.shield_at(a).total_cmp(&self.shield_at(b)));
        let weakest = weakest.filter(|&it| self.shield_at(it) < self.shield_strength.into());
        (self.shield_curve, self.weakest_wavelength) = (curve, weakest.into());
    }

    /// The shields' level at a wavelength. The weak band has one to four troughs.
    fn shield_at(&self, wavelength: u32) -> f64 {
        let (middle, half) =
            (f64::from(self.shield_wavelength), f64::from(self.shield_width) / 2.0);
        let (start, end) = ((middle - half).trunc(), (middle + half).trunc());
        let (strength, wavelength) = (f64::from(self.shield_strength), f64::from(wavelength));
        if start == end || !(start..=end).contains(&wavelength) {
            return strength;
        }
        let troughs = f64::from(1 + self.shield_depth % 4);
        let angle = TAU * troughs * (wavelength - start) / (end - start);
        strength * (1.0 - f64::from(self.shield_depth) / 255.0 * (1.0 - angle.cos()) / 2.0)
    }
}

/// When each object was last scanned. It has only objects that are in the mirror.
#[derive(Debug, Default)]
pub(super) struct ScanLog {
    ticks: BTreeMap<u32, u32>,
    /// Whether the application has ever read the contacts. Until it has, nobody wants new scans.
    is_wanted: AtomicBool,
}

impl ScanLog {
    /// Notes a message about another object than the own ship. `tick` gives the present tick.
    #[inline]
    pub(super) fn handle_message(
        &mut self,
        message: Frame,
        sensors: &Sensors,
        mirror: &Mirror,
        tick: impl FnOnce() -> u32,
    ) {
        let (layout, Some(id)) = (message.layout(), message.subject()) else { return };
        if layout.handling.effect == Effect::Delete {
            self.ticks.remove(&id);
        } else if sensors.scan_messages.iter().any(|scan| scan.code == layout.code)
            && mirror.get(id).is_some()
        {
            self.ticks.insert(id, tick());
        }
    }

    /// Whether an object was scanned in the last `lifetime` ticks before `tick`.
    pub(super) fn is_fresh(&self, id: u32, tick: u32, lifetime: u32) -> bool {
        self.ticks.get(&id).is_some_and(|&scanned| tick.wrapping_sub(scanned) < lifetime)
    }

    pub(super) fn mark_as_wanted(&self) {
        self.is_wanted.store(true, Ordering::Relaxed);
    }

    pub(super) fn is_wanted(&self) -> bool {
        self.is_wanted.load(Ordering::Relaxed)
    }

    /// Forgets the scans of a connection that is over.
    pub(super) fn clear(&mut self) {
        self.ticks.clear();
    }
}
