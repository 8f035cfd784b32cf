//! Reading the position, motion and name of an object of any kind.

use std::f64::consts::TAU;

use super::motion::{Pose, nose, pose};
use crate::bridge::Summary;
use crate::bridge::mark;
use crate::bridge::snis068::{Message, layout};
use crate::client::Object;
use crate::protocol::{Mark, Typed};

pub(in super::super) fn summarise(object: &Object) -> Summary {
    summary(object, None)
}

pub(in super::super) fn summarise_at(object: &Object, tick: f64) -> Summary {
    summary(object, Some(tick))
}

fn summary(object: &Object, tick: Option<f64>) -> Summary {
    let update = object.update();
    let stamp = update.word(Mark::Stamp).unwrap_or(0);
    let mut plain = Summary { alive: update.is_alive(), stamp, ..Summary::PLAIN };
    if let Some(Pose { position, orientation, velocity }) = pose(object, tick) {
        plain = Summary { position, orientation, velocity, ..plain };
        let is_turned = update.layout().body.has(mark::ORIENTATION);
        let [x, _, z] = if is_turned { nose(orientation) } else { velocity };
        plain.heading = x.atan2(0.0 - z).rem_euclid(TAU) % TAU;
    }
    if let Some(Message::ShipSdata(scan)) =
        object.patch(&[&layout::SHIP_SDATA]).and_then(Message::of)
    {
        plain.name = scan.name.bytes;
    }
    let on_deck = |x, y, heading| Summary { position: [x, y, 0.0], heading, ..plain };
    match Message::of(update) {
        // The radius is negative if the planet has a ring.
        Some(Message::UpdatePlanet(planet)) => Summary { radius: planet.radius.abs(), ..plain },
        Some(Message::UpdateNebula(nebula)) => Summary { radius: nebula.radius, ..plain },
        Some(Message::UpdateBlackHole(hole)) => Summary { radius: hole.radius, ..plain },
        Some(Message::UpdateLaser(shot)) => Summary { shooter: shot.ship_id, ..plain },
        Some(Message::UpdateTorpedo(shot)) => Summary { shooter: shot.ship_id, ..plain },
        Some(Message::UpdateLaserbeam(beam) | Message::UpdateTractorbeam(beam)) => {
            Summary { shooter: beam.origin_id, target: beam.target_id, ..plain }
        }
        Some(Message::DamconObjUpdate(it)) => {
            let velocity = [-it.velocity * it.heading.sin(), it.velocity * it.heading.cos(), 0.0];
            Summary { velocity, ..on_deck(it.x, it.y, it.heading) }
        }
        Some(Message::DamconSocketUpdate(socket)) => on_deck(socket.x, socket.y, 0.0),
        Some(Message::DamconPartUpdate(part)) => on_deck(part.x, part.y, part.heading),
        _ => plain,
    }
}
