//! What a crew is told of the world: one pass's changes, written once for all crews, or everything
//! since an earlier pass.

use std::collections::BTreeMap;

use super::batch::Cut;
use super::interest::{Due, Interest, Place, Reach, is_within, place_of};
use super::world::{Again, Departure, Object, World};
use super::{Batch, Crew, Pass};
use crate::protocol::{Layout, Mark, OwnedFrame};

/// The changes of one pass, sorted by who gets them.
#[derive(Default)]
pub(super) struct Changes<'a> {
    /// For every crew, less its own ship.
    common: Batch,
    /// Where the crews' ships are in `common`, by id.
    ships: Vec<(u32, Cut, Cut)>,
    /// For most crews.
    selective: Batch,
    selections: Vec<Selection<'a>>,
    /// For one crew alone.
    private: BTreeMap<u32, Batch>,
    /// For the crews that are close enough.
    local: Batch,
    /// Its first part, in order of x, for those within `near`.
    nearby: Vec<Local<Place>>,
    near: f32,
    /// The rest of it.
    wide: Vec<Local<([Place; 2], f32)>>,
}

struct Local<Area> {
    id: u32,
    area: Area,
    from: Cut,
    to: Cut,
}

struct Selection<'a> {
    id: u32,
    object: &'a Object,
    from: Cut,
    to: Cut,
}

impl<'a> Changes<'a> {
    /// With no `plan`, every change goes to all who see its object.
    pub(super) fn of(
        world: &'a World,
        crews: &BTreeMap<u32, Crew>,
        plan: Option<(Interest, Vec<Due>)>,
    ) -> Self {
        let mut changes = Self::default();
        let Some((interest, mut plan)) = plan else {
            for (id, object) in world.touched() {
                changes.add(id, object, world.pass - 1, Again::None, crews.contains_key(&id));
            }
            return changes;
        };
        changes.near = interest.near as f32;
        // Stable, so that what goes to everyone stays in order of id.
        let key = |due: &Due| if let Reach::Near([x, ..]) = due.reach { x } else { f32::INFINITY };
        plan.sort_by(|a, b| key(a).total_cmp(&key(b)));
        for Due { id, since, repeats, reach } in plan {
            let Some(object) = world.get(id) else { continue };
            let again = if repeats { Again::Repeated } else { Again::None };
            let mut write = || {
                let from = changes.local.end();
                object.write_since(since, again, &mut changes.local);
                (from, changes.local.end())
            };
            match reach {
                Reach::Everyone => changes.add(id, object, since, again, crews.contains_key(&id)),
                Reach::Near(area) => {
                    let (from, to) = write();
                    changes.nearby.push(Local { id, area, from, to });
                }
                Reach::Wide(places, radius) => {
                    let (from, to) = write();
                    changes.wide.push(Local { id, area: (places, radius), from, to });
                }
            }
        }
        changes
    }

    fn add(&mut self, id: u32, object: &'a Object, seen: Pass, again: Again, is_ship: bool) {
        for &(ship_id, since) in object.sight.exceptions() {
            if let Some(since) = since.filter(|_| ship_id != id) {
                object.write_since(
                    known(since, seen),
                    again,
                    self.private.entry(ship_id).or_default(),
                );
            }
        }
        let Some(since) = object.sight.usual else { return };
        let is_common = object.sight.exceptions().is_empty();
        let batch = if is_common { &mut self.common } else { &mut self.selective };
        let from = batch.end();
        object.write_since(known(since, seen), again, batch);
        let to = batch.end();
        if !is_common {
            self.selections.push(Selection { id, object, from, to });
        } else if is_ship {
            self.ships.push((id, from, to));
        }
    }

    /// Adds a crew's part, all but its own ship.
    pub(super) fn write(&self, world: &World, ship_id: u32, out: &mut Batch) {
        self.private.get(&ship_id).into_iter().for_each(|private| out.extend(private));
        match self.ships.binary_search_by_key(&ship_id, |&(id, ..)| id) {
            Ok(at) => {
                let (_, from, to) = self.ships[at];
                out.extend_part(&self.common, Cut::default(), from);
                out.extend_part(&self.common, to, self.common.end());
            }
            Err(_) => out.extend(&self.common),
        }
        for &Selection { id, object, from, to } in &self.selections {
            if id != ship_id && !object.sight.is_exception(ship_id) {
                out.extend_part(&self.selective, from, to);
            }
        }
        if let Some(ship) = world.get(ship_id).and_then(place_of) {
            self.write_local(ship_id, ship, out);
        }
    }

    fn write_local(&self, ship_id: u32, ship: Place, out: &mut Batch) {
        // Neighbours in the batch are copied together.
        let mut run = (Cut::default(), Cut::default());
        let mut take = |from: Cut, to: Cut| {
            if from != run.1 {
                out.extend_part(&self.local, run.0, run.1);
                run.0 = from;
            }
            run.1 = to;
        };
        let [first, last] = [
            self.nearby.partition_point(|it| it.area[0] < ship[0] - self.near),
            self.nearby.partition_point(|it| it.area[0] <= ship[0] + self.near),
        ];
        for &Local { id, area, from, to } in &self.nearby[first..last] {
            if id != ship_id && is_within(ship, area, self.near) {
                take(from, to);
            }
        }
        for &Local { id, area: (places, radius), from, to } in &self.wide {
            if id != ship_id && places.into_iter().any(|place| is_within(ship, place, radius)) {
                take(from, to);
            }
        }
        out.extend_part(&self.local, run.0, run.1);
    }
}

/// Of an object that came into sight at `since`, a client has no pass unless it has that one.
fn known(since: Pass, seen: Pass) -> Pass {
    if since > seen { 0 } else { seen }
}

/// Adds all that a crew's client lacks who has been given every pass up to `seen`, but its ship.
pub(super) fn catch_up(
    world: &World,
    interest: Option<Interest>,
    ship_id: u32,
    seen: Pass,
    out: &mut Batch,
) {
    let ship = world.get(ship_id).and_then(place_of);
    for (_, object) in world.starting_at(0).filter(|&(id, _)| id != ship_id) {
        match (object.sight.since(ship_id).map(|since| known(since, seen)), interest) {
            (Some(seen @ 1..), Some(interest)) => {
                if let Some(since) = interest.owed_since(object, ship, seen) {
                    object.write_since(since, Again::Repeated, out);
                }
            }
            (Some(seen), _) => object.write_since(seen, Again::None, out),
            (None, _) => {}
        }
    }
}

/// Adds the own ship, changed or not. It comes last, so that all it needs has arrived.
pub(super) fn own_ship(world: &World, ship_id: u32, crew: &Crew, seen: Pass, out: &mut Batch) {
    if let (Some(ship), Some(object)) = (&crew.ship, world.get(ship_id)) {
        out.push(ship.frame());
        object.write_patches(seen, Again::OwnShip, out);
    }
}

/// Adds the deletions that such a client may need. It can know of objects from the pass after
/// `seen`, since a snapshot is taken in the middle of one.
pub(super) fn deletions(row: &'static Layout, gone: &[Departure], seen: Pass, out: &mut Batch) {
    for departure in gone.iter().filter(|departure| departure.since <= seen + 1) {
        let mut deletion = OwnedFrame::zeroed(row);
        deletion.set_word(Mark::Subject, departure.id);
        out.push(deletion.frame());
    }
}
