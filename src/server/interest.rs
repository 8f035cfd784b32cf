//! Which changes are worth sending to whom, by distance.
//!
//! Nothing is kept for a crew. In each pass an object has at most one text, and a radius within
//! which crews get it:
//!
//! - usually, this pass's changes go to the crews that are near;
//! - on its far turn, all that has changed since it last went to everyone goes as far as the
//!   horizon, with the patches that clients forget;
//! - a sweep takes a few such objects in each pass, round and round, and sends them to everyone.
//!
//! So a crew's bytes depend on what is around it, and nothing stays stale for ever. What is new,
//! has no place, or is not seen alike by all crews, goes to everyone at once, as deletions do.

use std::ops::Range;

use super::world::{Object, World};
use super::{Pass, Server};
use crate::{Error, Result};

/// Objects in each pass's sweep.
const SWEPT: usize = 8;
/// A client forgets a repeated patch after twice this.
const MOST_FAR_TICKS: u32 = 50;

/// The distances, from a crew's ship, that decide how often it is sent an object.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Interest {
    /// Within this, in every tick.
    pub near: f64,
    /// Within this, once in `far_ticks`.
    pub horizon: f64,
    /// The ticks from one of an object's far turns to the next.
    pub far_ticks: u32,
}

impl Server {
    /// Changes the distances. Either may be infinite.
    pub fn set_interest(&mut self, interest: Interest) -> Result<()> {
        let Interest { near, horizon, far_ticks } = interest;
        let fault = match far_ticks {
            _ if self.rules.interest().is_none() => {
                format!("{} sends every change to every crew that sees it", self.protocol)
            }
            _ if !(0.0..=horizon).contains(&near) => {
                format!("near is {near}, not from 0 to the horizon, which is {horizon}")
            }
            1..=MOST_FAR_TICKS => {
                self.session.world.interest = Some(interest);
                return Ok(());
            }
            _ => format!("far_ticks is {far_ticks}, not 1 to {MOST_FAR_TICKS}"),
        };
        Err(Error::invalid(fault))
    }
}

/// Single precision is good to a quarter of a unit at the edge of space.
pub(super) type Place = [f32; 3];

pub(super) fn place_of(object: &Object) -> Option<Place> {
    object.update().position().map(|position| position.map(|axis| axis as f32))
}

#[inline]
pub(super) fn is_within(a: Place, b: Place, radius: f32) -> bool {
    let [x, y, z] = [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
    x * x + y * y + z * z <= radius * radius
}

/// How widely an object has been sent.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Trail {
    /// The last pass in which it went to everyone.
    pub(super) shared: Pass,
    /// Where near crews last had it.
    near: Place,
    /// Where far crews last had it.
    far: Place,
}

/// Who is sent an object in this pass.
#[derive(Clone, Copy, Debug)]
pub(super) enum Reach {
    Everyone,
    /// The crews near this place.
    Near(Place),
    /// The crews within a radius of where it is or of where they had it, so that none is left with
    /// a ghost.
    Wide([Place; 2], f32),
}

/// An object's part in this pass.
#[derive(Clone, Copy, Debug)]
pub(super) struct Due {
    pub(super) id: u32,
    /// What has changed after this pass is sent.
    pub(super) since: Pass,
    /// So are the patches that clients forget.
    pub(super) repeats: bool,
    pub(super) reach: Reach,
}

impl Interest {
    /// Decides this pass, and notes in each object's trail that it has been sent.
    pub(super) fn plan(self, world: &mut World) -> Vec<Due> {
        let (pass, near, horizon) = (world.pass, self.near as f32, self.horizon as f32);
        let swept = next_swept(world);
        let mut plan = Vec::new();
        for (id, object) in world.all_mut() {
            let is_far_turn = (pass + Pass::from(id)).is_multiple_of(self.far_ticks.into());
            let repeats = is_far_turn && object.has_repeated_patches();
            let is_owed = object.is_unshared() && (is_far_turn || swept.contains(&id));
            if !(object.touched == pass || is_owed || repeats) {
                continue;
            }
            let is_usual = object.sight.exceptions().is_empty()
                && object.sight.usual.is_some_and(|since| since < pass);
            let is_swept = is_owed && swept.contains(&id);
            let (old, place) = (object.trail, place_of(object));
            let (since, reach) = match place.filter(|_| is_usual && !is_swept) {
                None => {
                    let place = place.unwrap_or_default();
                    object.trail = Trail { shared: pass, near: place, far: place };
                    (old.shared, Reach::Everyone)
                }
                Some(place) => {
                    object.trail.near = place;
                    let has_jumped = !is_within(old.near, place, near / 4.0);
                    if is_far_turn {
                        object.trail.far = place;
                        let left = if has_jumped { old.near } else { old.far };
                        (old.shared, Reach::Wide([place, left], horizon))
                    } else if has_jumped {
                        (pass - 1, Reach::Wide([place, old.near], near))
                    } else {
                        (pass - 1, Reach::Near(place))
                    }
                }
            };
            plan.push(Due { id, since, repeats, reach });
        }
        plan.sort_unstable_by_key(|due| due.id);
        plan
    }

    /// For a client that has missed passes after `seen`, and knows the object: from which pass on
    /// it needs it, if at all. What is beyond the horizon is left to the sweep.
    pub(super) fn owed_since(
        self,
        object: &Object,
        ship: Option<Place>,
        seen: Pass,
    ) -> Option<Pass> {
        let in_range = |(ship, place)| {
            let places = [place, object.trail.far];
            places.into_iter().any(|place| is_within(ship, place, self.horizon as f32))
        };
        match object.trail.shared {
            shared if shared > seen => Some(0),
            shared => ship.zip(place_of(object)).is_none_or(in_range).then_some(shared),
        }
    }
}

/// The ids that this pass sweeps. A lap ends at the last id that there was when it began, so that
/// a stream of new objects cannot keep it from the old.
fn next_swept(world: &mut World) -> Range<u32> {
    if world.lap.is_empty() {
        world.lap = 0..world.last_id().map_or(0, |id| id.saturating_add(1));
    }
    let Range { start, end } = world.lap;
    let rest = world.starting_at(start).take_while(|&(id, _)| id < end);
    let next = rest.filter(|(_, object)| object.is_unshared()).nth(SWEPT).map_or(end, |(id, _)| id);
    world.lap.start = next;
    start..next
}
