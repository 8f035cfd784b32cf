//! One look around from the own ship, from which its gauges, its contacts and its scans are read.

mod contacts;
mod targets;

pub use contacts::Surroundings;

use super::contact::{Course, Waypoint};
use super::gauges::TICKS_PER_SECOND;
use super::geometry::*;
use super::reading::ObjectKind;
use super::scan::{Scan, ScanLog};
use super::sensors::Sensors;
use super::ship::ShipState;
use crate::bridge::{Summary, kind};
use crate::client::{Mirror, Object};

/// Below this closing rate, in world units a second, the game shows no time of arrival.
const MIN_CLOSING_RATE: f64 = 2.0;

/// The own ship and its surroundings at one moment.
pub(super) struct Survey<'a> {
    /// The own ship, with all its readouts.
    pub(super) ship: ShipState,
    pub(super) viewpoint: Viewpoint,
    own: &'a Object,
    mirror: &'a Mirror,
    sensors: &'static Sensors,
    scans: &'a ScanLog,
    tick: u32,
    nebulae: Vec<Summary>,
}

impl<'a> Survey<'a> {
    /// `ship` has the readings that its generation supplies, and this adds the rest.
    pub(super) fn new(
        ship: ShipState,
        mirror: &'a Mirror,
        sensors: &'static Sensors,
        scans: &'a ScanLog,
        tick: u32,
    ) -> Option<Self> {
        let own = mirror.get(ship.id)?;
        let Summary { position, velocity, orientation, .. } = (sensors.locate)(own, own);
        let gun = compose(orientation, yaw_then_pitch(ship.gun_yaw, ship.gun_pitch));
        let viewpoint = Viewpoint { position, velocity, ship: orientation, gun };
        let nebulae = mirror.starting_at(0).filter(|(_, object)| *object.kind == kind::NEBULA);
        let nebulae = nebulae.map(|(_, nebula)| (sensors.locate)(nebula, own)).collect();
        let mut survey = Self { ship, viewpoint, own, mirror, sensors, scans, tick, nebulae };
        survey.ship.add_gauges(&viewpoint);
        survey.ship.in_nebula = survey.is_in_nebula(position).into();
        if let Some((position, velocity)) = survey.selection() {
            survey.ship.selection = survey.course_to(position, velocity);
        }
        Some(survey)
    }

    /// The crew's waypoints, in the order of their rows.
    pub(super) fn waypoints(&self) -> Vec<Waypoint> {
        let describe = |(row, position)| {
            let offset = minus(position, self.viewpoint.position);
            Waypoint {
                struct_size: 0,
                row,
                selected: (self.ship.selected_waypoint.get() == Some(row)).into(),
                on_navigation: (self.sensors.is_on_navigation)(length(offset), &self.ship).into(),
                position,
                offset,
                from_ship: unrotate(self.viewpoint.ship, offset),
                course: self.course_to(position, [0.0; 3]),
            }
        };
        (0..self.ship.waypoint_count).zip(self.ship.waypoints).map(describe).collect()
    }

    /// What science can show of an object: one whose scan it remembers, its selection if that was
    /// ever scanned, or the own ship.
    pub(super) fn scan(&self, id: u32) -> Option<Scan> {
        let (object, is_own) = (self.mirror.get(id)?, id == self.ship.id);
        if !is_own && !self.is_selected(id) && !self.is_scanned(id, object) {
            return None;
        }
        let mut scan = (self.sensors.read_scan)(object, &self.ship)?;
        (scan.id, scan.kind) = (id, ObjectKind(object.kind.bit));
        scan.position = self.locate(object).position;
        scan.add_shield_curve();
        if is_own {
            scan.shield_noise = 0.0;
        }
        Some(scan)
    }

    /// The position and the velocity of what science has selected. A program can select any id, but
    /// learns where that object is only if it was scanned.
    fn selection(&self) -> Option<(Vector, Vector)> {
        if let Some(row) = self.ship.selected_waypoint.get() {
            return Some((*self.ship.waypoints.get(row as usize)?, [0.0; 3]));
        }
        let object = self.mirror.get(self.ship.selected_object.get()?)?;
        object.patch(self.sensors.scan_messages)?;
        let summary = self.locate(object);
        Some((summary.position, summary.velocity))
    }

    /// `velocity` is in world units per tick.
    fn course_to(&self, position: Vector, velocity: Vector) -> Course {
        let offset = minus(position, self.viewpoint.position);
        let approach = scaled(minus(self.viewpoint.velocity, velocity), TICKS_PER_SECOND);
        let range = length(offset);
        let closing_rate = if range > 0.0 { dot(approach, offset) / range } else { 0.0 };
        Course {
            range: range.into(),
            bearing: bearing(offset).into(),
            mark: mark(offset).into(),
            closing_rate: closing_rate.into(),
            eta_seconds: (closing_rate > MIN_CLOSING_RATE).then(|| range / closing_rate).into(),
            warp_needed: self.sensors.reaches.as_ref().map(|it| range / it.warp_factor).into(),
        }
    }

    fn locate(&self, object: &Object) -> Summary {
        (self.sensors.locate)(object, self.own)
    }

    fn is_selected(&self, id: u32) -> bool {
        self.ship.selected_object.get() == Some(id)
    }

    fn is_scanned(&self, id: u32, object: &Object) -> bool {
        self.scans.is_fresh(id, self.tick, (self.sensors.scan_lifetime)(object.kind))
    }

    fn is_in_nebula(&self, position: Vector) -> bool {
        self.nebulae.iter().any(|it| length(minus(position, it.position)) < it.radius)
    }
}
