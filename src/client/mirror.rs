//! The world as a server has described it.

use std::collections::BTreeMap;
use std::f64::consts::{FRAC_PI_2, TAU};

use crate::protocol::{Frame, Message, NO_ID, ObjectKind, ShortFrame, opcode};
use crate::{Error, ErrorKind, Result};

/// Ten times what the original client holds, so only a hostile server gets here.
const MOST_OBJECTS: usize = 52_000;

/// The latest that is known of one object.
#[derive(Clone, Debug)]
pub struct Object {
    /// What it is.
    pub kind: ObjectKind,
    /// Its latest update.
    pub update: ShortFrame,
    /// Its latest SHIP_SDATA.
    pub science: Option<ShortFrame>,
    /// Its latest UPDATE_DAMAGE.
    pub damage: Option<ShortFrame>,
}

/// What objects of every kind have in common, in one convention.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    /// Where it is.
    pub position: [f64; 2],
    /// Units per tick.
    pub velocity: [f64; 2],
    /// Radians clockwise from up, whatever the kind.
    pub heading: f64,
    /// A nebula's; otherwise 0.
    pub radius: f64,
    /// False only for a destroyed ship.
    pub alive: bool,
    /// Who fired a shot; otherwise `NO_ID`.
    pub shooter: u32,
}

impl Object {
    /// Where it is and how it moves.
    pub fn placement(&self) -> Placement {
        let at = |x, y| Placement {
            position: [x, y],
            velocity: [0.0; 2],
            heading: 0.0,
            radius: 0.0,
            alive: true,
            shooter: NO_ID,
        };
        let from_right = |heading: f64| (heading + FRAC_PI_2) % TAU;
        let along = |heading: f64, speed: f64| [speed * heading.sin(), -speed * heading.cos()];
        match self.update.frame().message() {
            Message::UpdateShip(ship) | Message::UpdateShip2(ship) => {
                let is_crewed = self.kind == ObjectKind::Ship;
                let heading = if is_crewed { ship.heading } else { from_right(ship.heading) };
                let (velocity, alive) = ([ship.vx, ship.vy], ship.alive != 0);
                Placement { velocity, heading, alive, ..at(ship.x, ship.y) }
            }
            Message::EconUpdateShip(ship) => {
                let heading = from_right(ship.heading);
                let (velocity, alive) = (along(heading, ship.speed), ship.alive != 0);
                Placement { velocity, heading, alive, ..at(ship.x, ship.y) }
            }
            Message::UpdateLaser(shot) | Message::UpdateTorpedo(shot) => {
                let (velocity, shooter) = ([shot.vx, shot.vy], shot.ship_id);
                let heading = shot.vx.atan2(-shot.vy).rem_euclid(TAU);
                Placement { velocity, heading, shooter, ..at(shot.x, shot.y) }
            }
            Message::DamconObjUpdate(object) => {
                let velocity = along(object.heading, -object.velocity);
                Placement { velocity, heading: object.heading, ..at(object.x, object.y) }
            }
            Message::UpdateNebula(cloud) => {
                Placement { radius: cloud.radius, ..at(cloud.x, cloud.y) }
            }
            Message::UpdateStarbase(place) | Message::UpdatePlanet(place) => at(place.x, place.y),
            Message::UpdateExplosion(explosion) => at(explosion.x, explosion.y),
            Message::DamconSocketUpdate(socket) => at(socket.x, socket.y),
            _ => at(0.0, 0.0),
        }
    }
}

/// Every object that has been described and not deleted.
#[derive(Debug, Default)]
pub struct Mirror {
    objects: BTreeMap<u32, Object>,
}

impl Mirror {
    /// One object.
    pub fn get(&self, id: u32) -> Option<&Object> {
        self.objects.get(&id)
    }

    /// The objects from `first_id` on, in order of id.
    pub fn starting_at(&self, first_id: u32) -> impl Iterator<Item = (u32, &Object)> {
        self.objects.range(first_id..).map(|(&id, object)| (id, object))
    }

    /// How many objects there are.
    pub fn count(&self) -> usize {
        self.objects.len()
    }

    /// Takes note of a message. News of an unknown object is ignored.
    pub(super) fn apply(&mut self, frame: Frame) -> Result<()> {
        let Some(id) = frame.leading_id() else { return Ok(()) };
        let is_full = self.objects.len() >= MOST_OBJECTS;
        match (ObjectKind::of(frame.layout()), self.objects.get_mut(&id)) {
            (Some(kind), Some(object)) => {
                (object.kind, object.update) = (kind, ShortFrame::copy(frame))
            }
            (Some(_), None) if is_full => {
                let message = format!("the server has sent over {MOST_OBJECTS} objects");
                return Err(Error::new(ErrorKind::Limit, message));
            }
            (Some(kind), None) => {
                let update = ShortFrame::copy(frame);
                self.objects.insert(id, Object { kind, update, science: None, damage: None });
            }
            (None, Some(object)) => match frame.layout().opcode {
                opcode::SHIP_SDATA => object.science = Some(ShortFrame::copy(frame)),
                opcode::UPDATE_DAMAGE => object.damage = Some(ShortFrame::copy(frame)),
                opcode::DELETE_OBJECT => drop(self.objects.remove(&id)),
                _ => {}
            },
            (None, None) => {}
        }
        Ok(())
    }
}
