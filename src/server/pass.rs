//! What a crew is told of the world: one pass's changes, written once for all crews, or everything
//! since an earlier pass.

use std::collections::BTreeMap;

use super::batch::Cut;
use super::world::{Departure, Object, World};
use super::{Batch, Crew, Pass};
use crate::protocol::{Layout, Mark, OwnedFrame};

/// The changes of one pass, sorted by who gets them.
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
}

struct Selection<'a> {
    id: u32,
    object: &'a Object,
    from: Cut,
    to: Cut,
}

impl<'a> Changes<'a> {
    pub(super) fn of(world: &'a World, crews: &BTreeMap<u32, Crew>) -> Self {
        let (common, ships, selective, selections, private) = Default::default();
        let mut changes = Self { common, ships, selective, selections, private };
        for (id, object) in world.touched() {
            changes.add(id, object, world.pass - 1, crews.contains_key(&id));
        }
        changes
    }

    fn add(&mut self, id: u32, object: &'a Object, seen: Pass, is_ship: bool) {
        for &(ship_id, since) in object.sight.exceptions() {
            if let Some(since) = since.filter(|_| ship_id != id) {
                object.write_since(known(since, seen), self.private.entry(ship_id).or_default());
            }
        }
        let Some(since) = object.sight.usual else { return };
        let is_common = object.sight.exceptions().is_empty();
        let batch = if is_common { &mut self.common } else { &mut self.selective };
        let from = batch.end();
        object.write_since(known(since, seen), batch);
        let to = batch.end();
        if !is_common {
            self.selections.push(Selection { id, object, from, to });
        } else if is_ship {
            self.ships.push((id, from, to));
        }
    }

    /// Adds a crew's part, all but its own ship.
    pub(super) fn write(&self, ship_id: u32, out: &mut Batch) {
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
    }
}

/// Of an object that came into sight at `since`, a client has no pass unless it has that one.
fn known(since: Pass, seen: Pass) -> Pass {
    if since > seen { 0 } else { seen }
}

/// Adds all that a crew's client lacks who has been given every pass up to `seen`, but its ship.
pub(super) fn catch_up(world: &World, ship_id: u32, seen: Pass, out: &mut Batch) {
    for (_, object) in world.starting_at(0).filter(|&(id, _)| id != ship_id) {
        if let Some(since) = object.sight.since(ship_id) {
            object.write_since(known(since, seen), out);
        }
    }
}

/// Adds the own ship, changed or not. It comes last, so that all it needs has arrived.
pub(super) fn own_ship(world: &World, ship_id: u32, crew: &Crew, seen: Pass, out: &mut Batch) {
    if let (Some(ship), Some(object)) = (&crew.ship, world.get(ship_id)) {
        out.push(ship.frame());
        object.write_patches(seen, true, out);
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
