//! What each display of SNIS001's client shows.

use std::f64::consts::FRAC_PI_2;

use super::summary::summarise;
use crate::bridge::snis001::{Message, layout};
use crate::bridge::station::contact::Displays;
use crate::bridge::station::geometry::{bearing, shorter_way, yaw_then_pitch};
use crate::bridge::station::reading::Label;
use crate::bridge::station::scan::Scan;
use crate::bridge::station::sensors::{SCOPE_PIXELS, Sensors, Sighting, Visibility};
use crate::bridge::station::ship::ShipState;
use crate::bridge::{Summary, kind};
use crate::client::Object;
use crate::protocol::Typed;

/// The radius of both navigation's and weapons' radar.
pub(super) const RADAR_RADIUS: f64 = 1000.0;
/// The game's client asks for the scan of a blip that is smaller than this.
const SHARP_PIXELS: f64 = 5.0;
const SHIP_CLASSES: [&str; 7] =
    ["CRUISER", "DESTROYER", "FREIGHTER", "TANKER", "TRANSPORT", "BATTLESTAR", "STARSHIP"];

pub(super) const SENSORS: Sensors = Sensors {
    locate,
    visibility,
    is_on_navigation,
    scan_messages: &[&layout::SHIP_SDATA],
    scan_lifetime: |_| 100,
    read_scan,
    scan_request: Some(&layout::REQUEST_SHIP_SDATA),
    reaches: None,
};

pub(super) fn science_range(zoom: u8) -> f64 {
    2222.0 + 31_111.0 * f64::from(zoom) / 255.0
}

/// This game is flat, and its y is a map's z.
fn locate(object: &Object, _own: &Object) -> Summary {
    let (flat, on_map) = (summarise(object), |[x, y, _]: [f64; 3]| [x, 0.0, y]);
    Summary {
        position: on_map(flat.position),
        velocity: on_map(flat.velocity),
        orientation: yaw_then_pitch(FRAC_PI_2 - flat.heading, 0.0),
        ..flat
    }
}

fn is_on_navigation(distance: f64, _ship: &ShipState) -> bool {
    distance <= RADAR_RADIUS
}

fn visibility(sighting: &Sighting, ship: &ShipState) -> Visibility {
    let Sighting { kind, offset, range, radius, is_in_nebula, .. } = *sighting;
    let is_in_beam =
        shorter_way(bearing(offset) - ship.beam_bearing).abs() <= ship.beam_spread / 2.0;
    let is_on_science = is_in_beam && range <= ship.science_range && !is_in_nebula;
    let displays = (Displays::NAVIGATION | Displays::WEAPONS)
        .when(is_on_navigation(range - radius, ship))
        | Displays::SCIENCE.when(is_on_science);

    let sensors = (5 * ship.sensors.power * ship.reactor_output / 255).min(255);
    let noise = (ship.beam_spread.trunc() + 1.0).hypot((256 - sensors).into());
    let pixels = range * noise / (3.0 * ship.science_range);
    let pixels = if ship.in_nebula.is_on() { 10.0 * pixels + 200.0 } else { pixels };
    Visibility {
        displays,
        blur: pixels * ship.science_range / SCOPE_PIXELS,
        invites_scan: is_on_science && pixels < SHARP_PIXELS && !kind.is_fleeting(),
    }
}

fn read_scan(object: &Object, _ship: &ShipState) -> Option<Scan> {
    let Message::ShipSdata(sent) = Message::of(object.patch(SENSORS.scan_messages)?)? else {
        return None;
    };
    let class = SHIP_CLASSES.get(usize::from(sent.subclass));
    Some(Scan {
        name: Label::new(sent.name),
        ship_class: Label::new(
            class.filter(|_| *object.kind == kind::COMPUTER_SHIP).unwrap_or(&""),
        ),
        shield_strength: sent.shield_strength.into(),
        shield_wavelength: sent.shield_wavelength.into(),
        shield_width: sent.shield_width.into(),
        shield_depth: sent.shield_depth.into(),
        ..Scan::default()
    })
}
