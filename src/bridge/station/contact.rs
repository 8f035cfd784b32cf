//! What the crew's displays show of other objects, and of the crew's waypoints.
//!
//! The server sends every object to every station. The game's client decides what each display
//! shows, and a contact tells no more than that.

use std::ops::BitOr;

use super::reading::{Flag, Label, Measure, ObjectKind, readings};

/// A set of the crew's displays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Displays(pub u32);

/// The description of one display.
#[derive(Debug)]
pub struct Display {
    /// The display's name in capitals, as C and Python spell it.
    pub name: &'static str,
    /// The set that has only this display.
    pub set: Displays,
    /// What the display shows.
    pub summary: &'static str,
}

macro_rules! displays {
    ($(#[doc = $summary:literal] $name:ident = $bit:literal;)+) => {
        impl Displays {
            $(#[doc = $summary] pub const $name: Self = Self($bit);)+
            /// Every display.
            pub const ALL: Self = Self($($bit)|+);
        }

        /// Every display, in the order of their bits.
        pub static DISPLAYS: &[Display] = &[$(Display {
            name: stringify!($name),
            set: Displays::$name,
            summary: $summary.trim_ascii(),
        }),+];
    };
}

// A bit is never reassigned.
displays! {
    /// Navigation's radar, as far as its zoom and the sensors' power reach.
    NAVIGATION = 0x01;
    /// Weapons' all-round radar.
    WEAPONS = 0x02;
    /// The view along the gun. Only in SNIS068.
    GUNSIGHT = 0x04;
    /// Science's short-range scope.
    SCIENCE = 0x08;
    /// Science's long-range scanner. Only in SNIS068.
    LONG_RANGE = 0x10;
}

impl Displays {
    /// No display.
    pub const NONE: Self = Self(0);

    /// The displays that are in both sets.
    pub fn within(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// Whether the sets have a display in common.
    pub fn has_any(self, other: Self) -> bool {
        self.within(other) != Self::NONE
    }

    /// This set if `condition` holds, and otherwise the empty one.
    pub(crate) fn when(self, condition: bool) -> Self {
        if condition { self } else { Self::NONE }
    }
}

impl BitOr for Displays {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

readings! {
    /// The way to something, as science shows it. A bearing and a mark do not depend on where the
    /// ship's nose points.
    Course as course {
        /// The distance in world units.
        range: Measure,
        /// The direction in degrees clockwise from up on a map.
        bearing: Measure,
        /// The direction in degrees above the plane of the map.
        mark: Measure,
        /// How fast the range falls, in world units a second.
        closing_rate: Measure,
        /// The seconds until the range is 0, if the closing rate is over 2.
        eta_seconds: Measure,
        /// The warp factor that jumps this far.
        warp_needed: Measure,
    }

    /// An object as the crew's displays show it. In both generations its vectors have the axes of a
    /// map: x to the right, y up out of the map, and z down it.
    Contact as contact {
        /// Set this to `sizeof(snisnet_contact)`.
        struct_size: u32,
        /// The object's id, which stays the same for as long as the connection lasts.
        id: u32,
        /// The object's kind. It is unknown for a blip that only science shows and has not scanned.
        kind: ObjectKind,
        /// Whether science has scanned it lately. Only such a contact has a name and can be selected.
        scanned: Flag,
        /// Whether it is science's selection.
        selected: Flag,
        /// Whether navigation's radar shows it.
        on_navigation: Flag,
        /// Whether weapons' radar shows it.
        on_weapons: Flag,
        /// Whether it is in the view along the gun.
        on_gunsight: Flag,
        /// Whether science's short-range scope shows it.
        on_science: Flag,
        /// Whether science's long-range scanner shows it.
        on_long_range: Flag,
        /// Whether the phasers reach it.
        in_phaser_range: Flag,
        /// Whether a torpedo reaches it.
        in_torpedo_range: Flag,
        /// Its name, while it is scanned.
        name: Label<24>,
        /// The side of a ship, a wreck, a starbase or a gate, while it is scanned.
        faction: Label<16>,
        /// The class of a ship, while it is scanned.
        ship_class: Label<16>,
        /// The distance to its centre, in world units.
        range: f64,
        /// The direction to it, in degrees clockwise from up on a map.
        bearing: f64,
        /// The direction to it, in degrees above the plane of the map.
        mark: f64,
        /// Its position less the own ship's, as x, y, z.
        offset: [f64; 3],
        /// How much `offset` changes in a second.
        velocity: [f64; 3],
        /// How far it is ahead of the ship, above it and to its right.
        from_ship: [f64; 3],
        /// How far it is ahead of the gun, above it and to its right.
        from_gun: [f64; 3],
        /// Where weapons' radar draws it: to the right and up, in a circle of radius 1. The middle is
        /// along the gun, and the rim is behind it.
        weapons_radar: [f64; 2],
        /// For a blip of unknown kind, the radius of the cloud that science draws. The object is
        /// somewhere in that cloud, and the values above describe the cloud's middle. Otherwise 0.
        blur: f64,
        /// The radius of a planet, a black hole or a nebula. Otherwise 0.
        radius: f64,
        /// Where a ship's nose points, in degrees clockwise from up on a map.
        heading: Measure,
        /// Its own speed in world units a second, while it is scanned.
        speed: Measure,
        /// How fast the range falls, in world units a second, while it is scanned.
        closing_rate: Measure,
        /// The seconds until the range is 0, while it is scanned and the closing rate is over 2.
        eta_seconds: Measure,
        /// The warp factor that jumps this far, while it is scanned.
        warp_needed: Measure,
    }

    /// One of the crew's waypoints, as the displays show it.
    Waypoint as waypoint {
        /// Set this to `sizeof(snisnet_waypoint)`.
        struct_size: u32,
        /// Its row in the crew's list.
        row: u32,
        /// Whether it is science's selection.
        selected: Flag,
        /// Whether navigation's radar shows it.
        on_navigation: Flag,
        /// Its position, as x, y, z.
        position: [f64; 3],
        /// Its position less the own ship's.
        offset: [f64; 3],
        /// How far it is ahead of the ship, above it and to its right.
        from_ship: [f64; 3],
        /// The way to it.
        course: Course,
    }
}
