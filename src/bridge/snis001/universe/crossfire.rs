//! The shots and explosions that exist, and which of them gives way when space is full.

use std::collections::VecDeque;

use super::combat::Shot;
use super::damage::random_science;
use super::{Dice, Point, unless_gone};
use crate::bridge::snis001::{Explosion, Message};
use crate::server::Server;

const BLAST_TICKS: u64 = 30;

/// Each kind is oldest first, which is also the order of their ids.
#[derive(Debug, Default)]
pub(super) struct Crossfire {
    pub(super) shots: VecDeque<Shot>,
    blasts: VecDeque<Blast>,
}

/// An explosion, which is only for show.
#[derive(Debug)]
struct Blast {
    id: u32,
    position: Point,
    last_tick: u64,
}

impl Crossfire {
    /// Returns whether there was room for the shot.
    pub(super) fn fire(&mut self, server: &mut Server, dice: &mut Dice, mut shot: Shot) -> bool {
        let id = add(server, dice, &shot.update()).or_else(|| {
            let displaced = self.displace(shot.shooter, server.crews().len())?;
            unless_gone(server.delete_object(displaced));
            add(server, dice, &shot.update())
        });
        let Some(id) = id else { return false };
        shot.id = id;
        self.shots.push_back(shot);
        true
    }

    /// Takes out the oldest explosion or else, for a ship that is well below its share, the oldest
    /// shot. At a full share those who flood space would displace one another without end, and
    /// cut every shot's range.
    fn displace(&mut self, shooter: u32, crews: usize) -> Option<u32> {
        if let Some(blast) = self.blasts.pop_front() {
            return Some(blast.id);
        }
        let half_a_share = self.shots.len().div_ceil(2 * crews.max(1));
        let own = self.shots.iter().filter(|shot| shot.shooter == shooter);
        if own.take(half_a_share).count() == half_a_share {
            return None;
        }
        self.shots.pop_front().map(|shot| shot.id)
    }

    /// Shows an explosion, unless space is full.
    pub(super) fn explode(
        &mut self,
        server: &mut Server,
        dice: &mut Dice,
        position: Point,
        size: u16,
        tick: u64,
    ) {
        let Point { x, y } = position;
        let sparks = Explosion { id: 0, x, y, nsparks: size, velocity: 50, time: size };
        if let Some(id) = add(server, dice, &Message::UpdateExplosion(sparks)) {
            self.blasts.push_back(Blast { id, position, last_tick: tick + BLAST_TICKS });
        }
    }

    pub(super) fn fade_blasts(&mut self, server: &mut Server, tick: u64) {
        let faded = self.blasts.partition_point(|blast| blast.last_tick <= tick);
        self.blasts.drain(..faded).for_each(|blast| unless_gone(server.delete_object(blast.id)));
    }

    pub(super) fn locate(&self, id: u32) -> Option<Point> {
        let shot = self.shots.binary_search_by_key(&id, |shot| shot.id).ok();
        let blast = || self.blasts.binary_search_by_key(&id, |blast| blast.id).ok();
        (shot.map(|at| self.shots[at].position))
            .or_else(|| blast().map(|at| self.blasts[at].position))
    }
}

fn add(server: &mut Server, dice: &mut Dice, update: &Message) -> Option<u32> {
    let id = server.add_object(update, None).ok()?;
    unless_gone(server.set_object(&Message::ShipSdata(random_science(id, dice))));
    Some(id)
}
