//! Reading the position, motion and name of an object of any kind.

use std::f64::consts::{FRAC_PI_2, TAU};

use crate::bridge::snis001::{Message, layout};
use crate::bridge::{Summary, kind};
use crate::client::Object;
use crate::protocol::Typed;

pub(in super::super) fn summarise(object: &Object) -> Summary {
    let name = match object.patch(&[&layout::SHIP_SDATA]).and_then(Message::of) {
        Some(Message::ShipSdata(science)) => science.name,
        _ => Summary::PLAIN.name,
    };
    let at = |x, y| Summary { position: [x, y, 0.0], name, ..Summary::PLAIN };
    let from_right = |heading: f64| (heading + FRAC_PI_2) % TAU;
    let along = |heading: f64, speed: f64| [speed * heading.sin(), -speed * heading.cos(), 0.0];
    match Message::of(object.update()) {
        Some(Message::UpdateShip(ship) | Message::UpdateShip2(ship)) => {
            let is_crewed = *object.kind == kind::SHIP;
            let heading = if is_crewed { ship.heading } else { from_right(ship.heading) };
            let (velocity, alive) = ([ship.vx, ship.vy, 0.0], ship.alive != 0);
            Summary { velocity, heading, alive, ..at(ship.x, ship.y) }
        }
        Some(Message::EconUpdateShip(ship)) => {
            let heading = from_right(ship.heading);
            let (velocity, alive) = (along(heading, ship.speed), ship.alive != 0);
            Summary { velocity, heading, alive, ..at(ship.x, ship.y) }
        }
        Some(Message::UpdateLaser(shot) | Message::UpdateTorpedo(shot)) => {
            let (velocity, shooter) = ([shot.vx, shot.vy, 0.0], shot.ship_id);
            let heading = shot.vx.atan2(-shot.vy).rem_euclid(TAU);
            Summary { velocity, heading, shooter, ..at(shot.x, shot.y) }
        }
        Some(Message::DamconObjUpdate(object)) => {
            let velocity = along(object.heading, -object.velocity);
            Summary { velocity, heading: object.heading, ..at(object.x, object.y) }
        }
        Some(Message::UpdateNebula(cloud)) => {
            Summary { radius: cloud.radius, ..at(cloud.x, cloud.y) }
        }
        Some(Message::UpdateStarbase(place) | Message::UpdatePlanet(place)) => at(place.x, place.y),
        Some(Message::UpdateExplosion(explosion)) => at(explosion.x, explosion.y),
        Some(Message::DamconSocketUpdate(socket)) => at(socket.x, socket.y),
        _ => at(0.0, 0.0),
    }
}
