//! What each display of SNIS068's client shows.

use super::scan;
use super::summary::summarise;
use crate::bridge::snis068::layout;
use crate::bridge::station::contact::Displays;
use crate::bridge::station::geometry::{length, minus};
use crate::bridge::station::sensors::{Reaches, SCOPE_PIXELS, Sensors, Sighting, Visibility};
use crate::bridge::station::ship::ShipState;
use crate::bridge::{Summary, kind};
use crate::client::Object;
use crate::protocol::{Kind, Mark};

/// The width of the known universe, from which the game derives its distances.
const KNOWN_WIDTH: f64 = 600_000.0;
const MAX_SCIENCE_RANGE: f64 = KNOWN_WIDTH / 3.0;
const MIN_SCIENCE_RANGE: f64 = KNOWN_WIDTH / 60.0;
/// The long-range scanner sees this many times as far as the short-range scope.
const LONG_RANGE_FACTOR: f64 = 4.0;
pub(super) const WEAPONS_RADIUS: f64 = 12_000.0;
/// Navigation's contacts fade out over a tenth of its radius beyond the rim.
const NAVIGATION_FADE: f64 = 1.1;
/// The gunsight is 45 degrees high, on a screen of 16 by 9.
const GUNSIGHT_HALF_HEIGHT: f64 = 22.5_f64.to_radians();
const GUNSIGHT_ASPECT: f64 = 16.0 / 9.0;
/// An object beyond this distance is sent on only one tick in `DISTANT_TICKS`.
const DISTANT: f64 = 200_000.0;
const DISTANT_TICKS: u32 = 20;

const SHIPS: u32 = kind::SHIP.bit | kind::COMPUTER_SHIP.bit;
const NOT_ON_NAVIGATION: u32 = kind::DERELICT.bit
    | kind::NEBULA.bit
    | kind::EXPLOSION.bit
    | kind::FLARE.bit
    | kind::TURRET.bit;
const ON_WEAPONS: u32 = SHIPS
    | kind::STARBASE.bit
    | kind::WARPGATE.bit
    | kind::ASTEROID.bit
    | kind::SPACEMONSTER.bit
    | kind::FLARE.bit
    | kind::CARGO_CONTAINER.bit;
/// These are remembered for a minute after a scan.
const LANDMARKS: u32 = kind::PLANET.bit | kind::STARBASE.bit | kind::BLACK_HOLE.bit;
const ALWAYS_ON_LONG_RANGE: u32 = LANDMARKS | kind::WARPGATE.bit;

pub(super) const SENSORS: Sensors = Sensors {
    locate,
    visibility,
    is_on_navigation,
    scan_messages: &[&layout::SHIP_SDATA, &layout::SHIP_SDATA_WITHOUT_NAME],
    scan_lifetime,
    read_scan: scan::read,
    scan_request: None,
    reaches: Some(Reaches { phasers: 6000.0, torpedo: 3600.0, warp_factor: KNOWN_WIDTH / 20.0 }),
};

/// The radius of navigation's radar. The game's curve makes each level of zoom change it by about
/// the same ratio.
pub(super) fn navigation_radius(zoom: u8) -> f64 {
    const CURVE: [f64; 5] =
        [0.0830099263, -0.2213190821, 1.5740944991, -2.1824091103, 1.7448656221];
    let out = 1.0 - f64::from(zoom) / 255.0;
    let share = CURVE.iter().rev().fold(0.0, |sum, coefficient| (sum + coefficient) * out);
    KNOWN_WIDTH * (0.001 + 0.079 * share)
}

pub(super) fn navigation_reach(sensor_flow: u8) -> f64 {
    0.09 * KNOWN_WIDTH * f64::from(sensor_flow) / 255.0
}

pub(super) fn science_range(zoom: u8) -> f64 {
    MIN_SCIENCE_RANGE + (MAX_SCIENCE_RANGE - MIN_SCIENCE_RANGE) * f64::from(zoom) / 255.0
}

/// How much a wide beam and weak sensors blur science's displays, from 6 to about 270.
pub(super) fn noise(ship: &ShipState) -> f64 {
    let (beam, weakness) = (ship.beam_spread.trunc() + 1.0, 256 - ship.sensors.power_flow);
    beam.hypot(weakness.into()).trunc()
}

/// A server sends only what has changed, so an object whose next update is overdue has stopped.
fn locate(object: &Object, own: &Object) -> Summary {
    let (summary, own) = (summarise(object), own.update());
    let age = own.word(Mark::Stamp).unwrap_or(0).saturating_sub(summary.stamp);
    let range = own.position().map_or(0.0, |from| length(minus(summary.position, from)));
    let period = if range > DISTANT { DISTANT_TICKS } else { 1 };
    if age > period + 1 { Summary { velocity: [0.0; 3], ..summary } } else { summary }
}

fn scan_lifetime(kind: &Kind) -> u32 {
    if kind.bit & LANDMARKS != 0 { 600 } else { 100 }
}

fn is_on_navigation(distance: f64, ship: &ShipState) -> bool {
    distance <= NAVIGATION_FADE * ship.navigation_radius.min(ship.navigation_reach)
}

fn visibility(sighting: &Sighting, ship: &ShipState) -> Visibility {
    let Sighting { kind, range, radius, is_followed, .. } = *sighting;
    let is = |kinds| kind.bit & kinds != 0;
    let is_solid = !is(kind::NEBULA.bit);
    let is_in_long_range = range < LONG_RANGE_FACTOR * ship.science_range;
    let displays = Displays::NAVIGATION
        .when(!is(NOT_ON_NAVIGATION) && is_on_navigation(range - radius, ship))
        | Displays::WEAPONS.when(is(ON_WEAPONS) && range <= WEAPONS_RADIUS)
        | Displays::GUNSIGHT.when(is_solid && is_in_gunsight(sighting))
        | Displays::SCIENCE.when(is_solid && (range <= ship.science_range || is_followed))
        | Displays::LONG_RANGE.when(is_solid && (is_in_long_range || is(ALWAYS_ON_LONG_RANGE)));
    Visibility { displays, blur: blur(range, ship), invites_scan: false }
}

/// The game's gunsight is a picture, in which small things dwindle with distance. So an object with
/// no radius counts as seen only as far as weapons' radar reaches.
fn is_in_gunsight(
    &Sighting { from_gun: [ahead, up, right], range, radius, .. }: &Sighting,
) -> bool {
    let half_height = ahead * GUNSIGHT_HALF_HEIGHT.tan();
    (radius > 0.0 || range <= WEAPONS_RADIUS)
        && ahead + radius > 0.0
        && up.abs() <= half_height + radius
        && right.abs() <= half_height * GUNSIGHT_ASPECT + radius
}

fn blur(range: f64, ship: &ShipState) -> f64 {
    let steps = (range * noise(ship) / KNOWN_WIDTH).trunc();
    let pixels = (steps * MAX_SCIENCE_RANGE / ship.science_range).trunc();
    let pixels = if ship.in_nebula.is_on() { 10.0 * pixels + 200.0 } else { pixels };
    pixels * ship.science_range / SCOPE_PIXELS
}
