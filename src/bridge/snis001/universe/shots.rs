//! The shots and explosions that exist, and which of them is deleted when `max_objects` is reached.

use std::collections::VecDeque;

use super::combat::Shot;
use super::damage::random_science;
use super::{Point, Rng, ignore_if_gone};
use crate::bridge::snis001::Server;
use crate::bridge::snis001::{Explosion, Message};

const BLAST_TICKS: u64 = 30;

/// The shots and the explosions, each oldest first. That is also the order of their ids.
#[derive(Debug, Default)]
pub(super) struct Shots {
    pub(super) flying: VecDeque<Shot>,
    blasts: VecDeque<Blast>,
}

/// An explosion, which is only for show.
#[derive(Debug)]
struct Blast {
    id: u32,
    position: Point,
    last_tick: u64,
}

impl Shots {
    /// Adds a shot to the world, and returns whether there was room for it.
    pub(super) fn fire(&mut self, server: &mut Server, rng: &mut Rng, mut shot: Shot) -> bool {
        let id = add(server, rng, &shot.update()).or_else(|| {
            let displaced = self.displace(shot.shooter, server.bridge.core.crews().len())?;
            ignore_if_gone(server.bridge.delete_object(displaced));
            add(server, rng, &shot.update())
        });
        let Some(id) = id else { return false };
        shot.id = id;
        self.flying.push_back(shot);
        true
    }

    /// Makes room for a shot, and returns the id to delete. The oldest explosion goes first. Failing
    /// that, the oldest shot goes, but only if the shooter has under half of its share of the shots.
    /// Otherwise crews that flood space would keep displacing each other, and no shot would fly far.
    fn displace(&mut self, shooter: u32, crews: usize) -> Option<u32> {
        if let Some(blast) = self.blasts.pop_front() {
            return Some(blast.id);
        }
        let half_a_share = self.flying.len().div_ceil(2 * crews.max(1));
        let own = self.flying.iter().filter(|shot| shot.shooter == shooter);
        if own.take(half_a_share).count() == half_a_share {
            return None;
        }
        self.flying.pop_front().map(|shot| shot.id)
    }

    /// Adds an explosion to the world, unless `max_objects` is reached.
    pub(super) fn explode(
        &mut self,
        server: &mut Server,
        rng: &mut Rng,
        position: Point,
        size: u16,
        tick: u64,
    ) {
        let Point { x, y } = position;
        let sparks = Explosion { id: 0, x, y, nsparks: size, velocity: 50, time: size };
        if let Some(id) = add(server, rng, &Message::UpdateExplosion(sparks)) {
            self.blasts.push_back(Blast { id, position, last_tick: tick + BLAST_TICKS });
        }
    }

    pub(super) fn fade_blasts(&mut self, server: &mut Server, tick: u64) {
        let faded = self.blasts.partition_point(|blast| blast.last_tick <= tick);
        for blast in self.blasts.drain(..faded) {
            ignore_if_gone(server.bridge.delete_object(blast.id));
        }
    }

    pub(super) fn locate(&self, id: u32) -> Option<Point> {
        let shot = self.flying.binary_search_by_key(&id, |shot| shot.id).ok();
        let blast = || self.blasts.binary_search_by_key(&id, |blast| blast.id).ok();
        (shot.map(|at| self.flying[at].position))
            .or_else(|| blast().map(|at| self.blasts[at].position))
    }
}

fn add(server: &mut Server, rng: &mut Rng, update: &Message) -> Option<u32> {
    let id = server.add_object(update, None).ok()?;
    ignore_if_gone(server.set_object(&Message::ShipSdata(random_science(id, rng))));
    Some(id)
}
