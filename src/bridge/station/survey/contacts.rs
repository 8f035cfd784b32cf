//! Listing the objects that the crew's displays show, with no more than the displays tell.

use std::borrow::Borrow;
use std::f64::consts::TAU;

use super::Survey;
use crate::bridge::station::contact::{Contact, Displays, Waypoint};
use crate::bridge::station::gauges::TICKS_PER_SECOND;
use crate::bridge::station::geometry::*;
use crate::bridge::station::reading::ObjectKind;
use crate::bridge::station::sensors::{Sighting, Visibility};
use crate::bridge::{Summary, kind};
use crate::client::Object;

/// These displays draw an object's shape where it truly is, scanned or not.
const SHARP_DISPLAYS: Displays =
    Displays(Displays::NAVIGATION.0 | Displays::WEAPONS.0 | Displays::GUNSIGHT.0);
/// A scan is asked for again this many ticks before it is forgotten.
const RESCAN_MARGIN_TICKS: u32 = 20;

/// An object in space, and how it shows.
struct Seen<'a> {
    id: u32,
    object: &'a Object,
    summary: Summary,
    is_scanned: bool,
    visibility: Visibility,
}

/// All that is around the ship at one moment. Looking around is most of the cost of listing
/// contacts, and this lists them for several sets of displays from one look.
pub struct Surroundings<'a> {
    survey: Survey<'a>,
    shown: Vec<Seen<'a>>,
}

impl<'a> Surroundings<'a> {
    pub(in super::super) fn new(survey: Survey<'a>) -> Self {
        let is_shown = |seen: &Seen| seen.visibility.displays != Displays::NONE;
        Self { shown: survey.look_around().filter(is_shown).collect(), survey }
    }

    /// What any of `displays` shows, nearest first. A contact tells only what those displays do.
    pub fn contacts(&self, displays: Displays) -> Vec<Contact> {
        self.survey.list(self.shown.iter(), displays)
    }

    /// The crew's waypoints, in the order of their rows.
    pub fn waypoints(&self) -> Vec<Waypoint> {
        self.survey.waypoints()
    }
}

impl<'a> Survey<'a> {
    /// What any of `displays` shows, nearest first.
    pub(in super::super) fn contacts(&self, displays: Displays) -> Vec<Contact> {
        self.list(self.look_around(), displays)
    }

    /// The objects whose scan the game's science station would ask for.
    pub(in super::super) fn wanted_scans(&self) -> impl Iterator<Item = u32> {
        let is_wanted = |seen: &Seen| {
            let lifetime = (self.sensors.scan_lifetime)(seen.object.kind) - RESCAN_MARGIN_TICKS;
            seen.visibility.invites_scan && !self.scans.is_fresh(seen.id, self.tick, lifetime)
        };
        self.look_around().filter(is_wanted).map(|seen| seen.id)
    }

    fn list(&self, all: impl Iterator<Item: Borrow<Seen<'a>>>, displays: Displays) -> Vec<Contact> {
        let shown = all.filter(|seen| seen.borrow().visibility.displays.has_any(displays));
        let mut contacts: Vec<_> = shown.map(|it| self.describe(it.borrow(), displays)).collect();
        contacts.sort_by(|one, other| one.range.total_cmp(&other.range));
        contacts
    }

    fn look_around(&self) -> impl Iterator<Item = Seen<'a>> {
        self.mirror.starting_at(0).filter_map(|(id, object)| {
            let is_beam = [kind::LASERBEAM, kind::TRACTORBEAM].contains(object.kind);
            if id == self.ship.id || is_beam || object.kind.is_on_deck() {
                return None;
            }
            let summary = Some(self.locate(object)).filter(|summary| summary.alive)?;
            let offset = minus(summary.position, self.viewpoint.position);
            let is_scanned = self.is_scanned(id, object);
            let sighting = Sighting {
                kind: object.kind,
                offset,
                from_gun: unrotate(self.viewpoint.gun, offset),
                range: length(offset),
                radius: summary.radius,
                is_in_nebula: self.is_in_nebula(summary.position),
                is_followed: is_scanned && self.is_selected(id),
            };
            let visibility = (self.sensors.visibility)(&sighting, &self.ship);
            Some(Seen { id, object, summary, is_scanned, visibility })
        })
    }

    fn describe(&self, seen: &Seen, wanted: Displays) -> Contact {
        let Seen { id, object, summary, is_scanned, ref visibility } = *seen;
        let displays = visibility.displays.within(wanted);
        let is_identified = is_scanned || displays.has_any(SHARP_DISPLAYS);
        let blur = if is_identified { 0.0 } else { visibility.blur };
        let position = plus(summary.position, scaled(scatter(id), blur / 2.0));
        let offset = minus(position, self.viewpoint.position);
        let (range, from_gun) = (length(offset), unrotate(self.viewpoint.gun, offset));
        let reaches = self.sensors.reaches.as_ref();
        let mut contact = Contact {
            id,
            scanned: is_scanned.into(),
            selected: self.is_selected(id).into(),
            on_navigation: displays.has_any(Displays::NAVIGATION).into(),
            on_weapons: displays.has_any(Displays::WEAPONS).into(),
            on_gunsight: displays.has_any(Displays::GUNSIGHT).into(),
            on_science: displays.has_any(Displays::SCIENCE).into(),
            on_long_range: displays.has_any(Displays::LONG_RANGE).into(),
            in_phaser_range: reaches.is_some_and(|it| range < it.phasers).into(),
            in_torpedo_range: reaches.is_some_and(|it| range < it.torpedo).into(),
            range,
            bearing: bearing(offset),
            mark: mark(offset),
            offset,
            velocity: scaled(minus(summary.velocity, self.viewpoint.velocity), TICKS_PER_SECOND),
            from_ship: unrotate(self.viewpoint.ship, offset),
            from_gun,
            weapons_radar: on_weapons_radar(from_gun),
            blur,
            ..Contact::default()
        };
        if is_identified {
            let is_ship = [kind::SHIP, kind::COMPUTER_SHIP].contains(object.kind);
            (contact.kind, contact.radius) = (ObjectKind(object.kind.bit), summary.radius);
            contact.heading = is_ship.then(|| summary.heading.to_degrees()).into();
        }
        if is_scanned && let Some(scan) = (self.sensors.read_scan)(object, &self.ship) {
            let course = self.course_to(position, summary.velocity);
            contact = Contact {
                name: scan.name,
                faction: scan.faction,
                ship_class: scan.ship_class,
                speed: (length(summary.velocity) * TICKS_PER_SECOND).into(),
                closing_rate: course.closing_rate,
                eta_seconds: course.eta_seconds,
                warp_needed: course.warp_needed,
                ..contact
            };
        }
        contact
    }
}

/// The direction on the map in which an object's blip is displaced. It stays the same for one
/// object, so that the blip does not jump about.
fn scatter(id: u32) -> Vector {
    // Multiples of the golden ratio spread neighbouring ids evenly around the circle.
    let (sine, cosine) = (f64::from(id) * 0.618_033_988_75 * TAU).sin_cos();
    [cosine, 0.0, sine]
}

/// A blip is as far from the middle as the sine of half its angle from the gun.
fn on_weapons_radar([ahead, up, right]: Vector) -> [f64; 2] {
    let distance = (up.hypot(right).atan2(ahead) / 2.0).sin();
    let (sine, cosine) = up.atan2(right).sin_cos();
    [distance * cosine, distance * sine]
}
