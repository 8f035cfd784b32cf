//! Interest management: the farther an object is from a crew's ship, the less often it is sent.
//!
//! Nothing is stored for each crew. In each tick an object is encoded at most once, and goes to the
//! crews within some radius of it:
//!
//! - Usually, this tick's changes go to the crews that are near.
//! - Once in `far_ticks`, everything that changed since the object last went to all crews is sent as
//!   far as the horizon, together with the patches that clients forget.
//! - In each tick, a sweep through the ids sends the next few changed objects to all crews.
//!
//! So a crew's traffic depends on what is around it, and no object stays stale for ever. An object
//! that is new, has no position or is not visible to every crew is sent at once at any distance.

use std::ops::Range;

use super::Bridge;
use super::objects::{ObjectExtras, is_crew_ship};
use crate::server::{Batch, Changes, Object, Offset, SnapshotId, World};
use crate::{Error, Result};

/// The objects that the sweep sends in each tick.
const SWEPT_PER_TICK: usize = 8;
/// A client forgets a repeated patch after twice this many ticks.
const MAX_FAR_TICKS: u32 = 50;

/// The distances from a crew's ship that decide how often the crew is sent an object.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Interest {
    /// An object within this distance is sent in every tick in which it changes.
    pub near: f64,
    /// An object within this distance is sent once in `far_ticks`.
    pub horizon: f64,
    /// The number of ticks between the updates of an object that is beyond `near` and within
    /// `horizon`.
    pub far_ticks: u32,
}

impl Bridge {
    /// Sets the distances. Either may be infinite.
    pub fn set_interest(&mut self, interest: Interest) -> Result<()> {
        let Interest { near, horizon, far_ticks } = interest;
        if !(0.0..=horizon).contains(&near) {
            let message = format!("near is {near}, not from 0 to the horizon, which is {horizon}");
            return Err(Error::invalid(message));
        }
        if !(1..=MAX_FAR_TICKS).contains(&far_ticks) {
            let message = format!("far_ticks is {far_ticks}, not 1 to {MAX_FAR_TICKS}");
            return Err(Error::invalid(message));
        }
        let unswept = self.interest.take().map_or(0..0, |filter| filter.unswept);
        let (near, horizon) = (near as f32, horizon as f32);
        self.interest = Some(InterestFilter { near, horizon, far_ticks, unswept });
        Ok(())
    }
}

/// Single precision is accurate to a quarter of a unit at the edge of space.
pub(super) type Position = [f32; 3];

pub(super) fn position_of(object: &Object) -> Option<Position> {
    object.state().position().map(|position| position.map(|axis| axis as f32))
}

#[inline]
fn is_within(a: Position, b: Position, radius: f32) -> bool {
    let [x, y, z] = [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
    x * x + y * y + z * z <= radius * radius
}

/// When and where an object was last sent.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct LastSent {
    /// The last snapshot in which the object was sent to all crews.
    to_all: SnapshotId,
    /// The object's position when it was last sent to the nearby crews.
    near: Position,
    /// The object's position when it was last sent to the crews within the horizon.
    far: Position,
}

/// Which crews are sent an object in this tick.
#[derive(Clone, Copy, Debug)]
enum Recipients {
    All,
    /// The crews near this position.
    Near(Position),
    /// The crews within a radius of the object's new position or of its old one. Crews near the old
    /// position must learn that the object has left.
    Around([Position; 2], f32),
}

/// An object that will be sent in this tick.
#[derive(Clone, Copy, Debug)]
struct Planned<'a> {
    id: u32,
    object: &'a Object,
    /// The changes after this snapshot are sent.
    since: SnapshotId,
    /// Whether the patches that clients forget are sent too.
    repeats: bool,
    recipients: Recipients,
}

/// Applies an [`Interest`].
#[derive(Debug)]
pub(super) struct InterestFilter {
    near: f32,
    horizon: f32,
    far_ticks: u32,
    /// The ids that the sweep has yet to reach.
    unswept: Range<u32>,
}

impl InterestFilter {
    /// Adds to `changes` the objects that go to all crews in this tick, and returns the others.
    pub(super) fn encode(
        &mut self,
        world: &World,
        extras: &mut [ObjectExtras],
        changes: &mut Changes,
    ) -> LocalChanges {
        let mut plan = self.plan(world, extras);
        let x = |it: &Planned| match it.recipients {
            Recipients::Near([x, ..]) => x,
            _ => f32::INFINITY,
        };
        plan.sort_unstable_by(|a, b| x(a).total_cmp(&x(b)).then(a.id.cmp(&b.id)));
        let mut local = LocalChanges { near: self.near, ..LocalChanges::default() };
        for Planned { id, object, since, repeats, recipients } in plan {
            let write =
                |since, out: &mut Batch| extras[object.slot].write(object, since, repeats, out);
            if let Recipients::All = recipients {
                changes.add(object, since, is_crew_ship(id, object).then_some(id), write);
                continue;
            }
            let from = local.batch.end();
            write(since, &mut local.batch);
            let to = local.batch.end();
            match recipients {
                Recipients::Near(area) => local.nearby.push(LocalObject { id, area, from, to }),
                Recipients::Around(centres, radius) => {
                    local.wide.push(LocalObject { id, area: (centres, radius), from, to });
                }
                Recipients::All => {}
            }
        }
        local
    }

    /// For a client that knows an object but has skipped the snapshots after `baseline`, returns
    /// the snapshot since which it needs the object's changes. Returns `None` for an object beyond
    /// the horizon, which the sweep will send.
    pub(super) fn missed_since(
        &self,
        object: &Object,
        last_sent: &LastSent,
        ship: Option<Position>,
        baseline: SnapshotId,
    ) -> Option<SnapshotId> {
        if last_sent.to_all > baseline {
            return Some(0);
        }
        let is_in_range = ship.zip(position_of(object)).is_none_or(|(ship, position)| {
            [position, last_sent.far].into_iter().any(|it| is_within(ship, it, self.horizon))
        });
        is_in_range.then_some(last_sent.to_all)
    }

    /// Decides which objects go to whom in this tick, and records that in each one's [`LastSent`].
    fn plan<'a>(&mut self, world: &'a World, extras: &mut [ObjectExtras]) -> Vec<Planned<'a>> {
        let (snapshot, swept) = (world.next_snapshot(), self.advance_sweep(world, extras));
        let mut plan = Vec::new();
        for (id, object) in world.iter_unordered() {
            let ObjectExtras { patches, last_sent } = &mut extras[object.slot];
            let is_far_turn =
                (snapshot + SnapshotId::from(id)).is_multiple_of(self.far_ticks.into());
            let repeats = is_far_turn && patches.has_repeated();
            let is_due = (is_far_turn || swept.contains(&id)) && object.touched > last_sent.to_all;
            if !(object.touched == snapshot || is_due || repeats) {
                continue;
            }
            let is_swept = is_due && swept.contains(&id);
            let is_filtered = !is_swept && object.is_public_since(snapshot - 1);
            let (old, position) = (*last_sent, position_of(object));
            let (since, recipients) = if let Some(position) = position.filter(|_| is_filtered) {
                last_sent.near = position;
                let has_jumped = !is_within(old.near, position, self.near / 4.0);
                if is_far_turn {
                    last_sent.far = position;
                    let left = if has_jumped { old.near } else { old.far };
                    (old.to_all, Recipients::Around([position, left], self.horizon))
                } else if has_jumped {
                    (snapshot - 1, Recipients::Around([position, old.near], self.near))
                } else {
                    (snapshot - 1, Recipients::Near(position))
                }
            } else {
                let position = position.unwrap_or_default();
                *last_sent = LastSent { to_all: snapshot, near: position, far: position };
                (old.to_all, Recipients::All)
            };
            plan.push(Planned { id, object, since, repeats, recipients });
        }
        plan
    }

    /// Returns the ids that this tick sweeps. A sweep ends at the last id that existed when it began,
    /// so that a stream of new objects cannot keep it from the old ones.
    fn advance_sweep(&mut self, world: &World, extras: &[ObjectExtras]) -> Range<u32> {
        if self.unswept.is_empty() {
            self.unswept = 0..world.last_id().map_or(0, |id| id.saturating_add(1));
        }
        let Range { start, end } = self.unswept;
        let rest = world.starting_at(start).take_while(|&(id, _)| id < end);
        let mut stale = rest.filter(|(_, it)| it.touched > extras[it.slot].last_sent.to_all);
        self.unswept.start = stale.nth(SWEPT_PER_TICK).map_or(end, |(id, _)| id);
        start..self.unswept.start
    }
}

/// The objects of one tick that go only to the crews which are close enough.
#[derive(Default)]
pub(super) struct LocalChanges {
    batch: Batch,
    /// The first part of the batch, in order of x, for the crews within `near`.
    nearby: Vec<LocalObject<Position>>,
    near: f32,
    /// The rest of the batch, each with two centres and a radius.
    wide: Vec<LocalObject<([Position; 2], f32)>>,
}

struct LocalObject<Area> {
    id: u32,
    area: Area,
    from: Offset,
    to: Offset,
}

impl LocalChanges {
    /// Appends the objects that are in range of a crew's ship, other than that ship.
    pub(super) fn write(&self, world: &World, ship_id: u32, out: &mut Batch) {
        let Some(ship) = world.get(ship_id).and_then(position_of) else { return };
        // Objects that are adjacent in the batch are copied together, as one run.
        let mut run = (Offset::default(), Offset::default());
        let mut add = |from: Offset, to: Offset| {
            if from != run.1 {
                out.extend_between(&self.batch, run.0, run.1);
                run.0 = from;
            }
            run.1 = to;
        };
        let first = self.nearby.partition_point(|it| it.area[0] < ship[0] - self.near);
        let last = self.nearby.partition_point(|it| it.area[0] <= ship[0] + self.near);
        for &LocalObject { id, area, from, to } in &self.nearby[first..last] {
            if id != ship_id && is_within(ship, area, self.near) {
                add(from, to);
            }
        }
        for &LocalObject { id, area: (centres, radius), from, to } in &self.wide {
            if id != ship_id && centres.into_iter().any(|centre| is_within(ship, centre, radius)) {
                add(from, to);
            }
        }
        out.extend_between(&self.batch, run.0, run.1);
    }
}
