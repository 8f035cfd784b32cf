//! What a generation has to say about its sensors, for a station to list contacts.

use super::contact::Displays;
use super::geometry::Vector;
use super::scan::Scan;
use super::ship::ShipState;
use crate::bridge::Summary;
use crate::client::Object;
use crate::protocol::{Kind, Layout};

/// The game gives a blip's size in pixels. This is the radius of science's scope on its nominal
/// screen of 800 by 600, which turns that size into a distance.
pub(crate) const SCOPE_PIXELS: f64 = 250.0;

/// One generation's rules for what the crew can see.
#[derive(Debug)]
pub struct Sensors {
    /// An object's pose in the axes of a map. The second argument is the own ship.
    pub locate: fn(&Object, &Object) -> Summary,
    /// Which displays show an object, and how sharply.
    pub visibility: fn(&Sighting, &ShipState) -> Visibility,
    /// Whether navigation's radar shows something whose surface is this far away.
    pub is_on_navigation: fn(f64, &ShipState) -> bool,
    /// The messages that carry a scan.
    pub scan_messages: &'static [&'static Layout],
    /// For how many ticks the scan of an object of this kind is remembered.
    pub scan_lifetime: fn(&Kind) -> u32,
    /// What the latest scan of an object told, however old it is. The station adds the object's
    /// id, kind and position, and the shield curve.
    pub read_scan: fn(&Object, &ShipState) -> Option<Scan>,
    /// The request for a scan, if the server does not send scans unasked.
    pub scan_request: Option<&'static Layout>,
    /// How far the weapons and the warp drive reach, if the game's screens tell.
    pub reaches: Option<Reaches>,
}

/// Distances in world units.
#[derive(Debug)]
pub struct Reaches {
    /// How far a phaser bolt flies.
    pub phasers: f64,
    /// How far a torpedo flies.
    pub torpedo: f64,
    /// How far a jump goes for each warp factor.
    pub warp_factor: f64,
}

/// Where an object truly is, as seen from the own ship.
#[derive(Debug)]
pub struct Sighting {
    /// The object's kind.
    pub kind: &'static Kind,
    /// Its position less the own ship's.
    pub offset: Vector,
    /// The same in the gun's axes: ahead, up and right.
    pub from_gun: Vector,
    /// The distance to its centre.
    pub range: f64,
    /// Its radius, or 0.
    pub radius: f64,
    /// Whether it is inside a nebula.
    pub is_in_nebula: bool,
    /// Whether it is selected and its scan is remembered.
    pub is_followed: bool,
}

/// How an object shows.
#[derive(Debug)]
pub struct Visibility {
    /// The displays that show it.
    pub displays: Displays,
    /// The radius of its blip on science's displays while it is not scanned, in world units.
    pub blur: f64,
    /// Whether the game's science station would ask the server for its scan.
    pub invites_scan: bool,
}
