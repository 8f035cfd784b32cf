//! One tick's changes, encoded once for all the clients that have the previous snapshot.

use std::collections::BTreeMap;
use std::ops::Range;

use super::{Batch, Object, Offset, SnapshotId, View, World};

/// The changes of one tick, sorted by which crews get them.
#[derive(Debug, Default)]
pub struct Changes {
    /// The snapshot that these changes follow.
    baseline: SnapshotId,
    /// The deletions that every crew gets.
    deletions: Batch,
    /// The objects that are visible to every crew.
    common: Batch,
    /// The parts of `common` that one crew does not get, in order of that crew's id.
    gaps: Vec<(u32, Offset, Offset)>,
    /// The objects that are visible to every crew but a few.
    selective: Batch,
    selections: Vec<Selection>,
    /// The ids of those few crews, as a sorted run for each selection.
    excluded: Vec<u32>,
    /// The objects that were shown to single crews.
    private: BTreeMap<u32, Batch>,
}

/// One object in [`Changes::selective`].
#[derive(Debug)]
struct Selection {
    from: Offset,
    to: Offset,
    /// Its run in [`Changes::excluded`].
    excluded: Range<usize>,
}

impl Changes {
    /// The deletions since the previous snapshot. The game adds the objects that have changed.
    pub fn new(world: &World) -> Self {
        let mut changes = Self { baseline: world.next_snapshot() - 1, ..Self::default() };
        world.write_common_deletions(changes.baseline, &mut changes.deletions);
        changes
    }

    /// The baseline of the clients that these changes are for.
    pub fn baseline(&self) -> SnapshotId {
        self.baseline
    }

    /// Adds an object for every crew that sees it, other than `except`.
    ///
    /// `write` must append what has changed since a snapshot. That is `since`, or 0 for a crew that
    /// did not see the object then. Each crew can be the `except` of one object, in order of id.
    #[inline]
    pub fn add(
        &mut self,
        object: &Object,
        since: SnapshotId,
        except: Option<u32>,
        mut write: impl FnMut(SnapshotId, &mut Batch),
    ) {
        let exceptions = object.visibility.exceptions();
        for &(crew_id, visible_since) in exceptions {
            if let Some(visible_since) = visible_since.filter(|_| Some(crew_id) != except) {
                write(known_at(visible_since, since), self.private.entry(crew_id).or_default());
            }
        }
        let Some(visible_since) = object.visibility.default else { return };
        let batch = if exceptions.is_empty() { &mut self.common } else { &mut self.selective };
        let from = batch.end();
        write(known_at(visible_since, since), batch);
        let to = batch.end();
        if exceptions.is_empty() {
            self.gaps.extend(except.map(|crew_id| (crew_id, from, to)));
        } else {
            let start = self.excluded.len();
            self.excluded.extend(exceptions.iter().map(|&(crew_id, _)| crew_id).chain(except));
            self.excluded[start..].sort_unstable();
            self.selections.push(Selection { from, to, excluded: start..self.excluded.len() });
        }
    }

    /// Appends one crew's part. Deletions come first, so that a client never holds more objects than
    /// the server.
    pub fn write(&self, world: &World, crew_id: u32, out: &mut Batch) {
        out.extend(&self.deletions);
        world.write_crew_deletions(View { crew_id, baseline: self.baseline }, out);
        if let Some(private) = self.private.get(&crew_id) {
            out.extend(private);
        }
        if let Ok(index) = self.gaps.binary_search_by_key(&crew_id, |&(crew_id, ..)| crew_id) {
            let (_, from, to) = self.gaps[index];
            out.extend_between(&self.common, Offset::default(), from);
            out.extend_between(&self.common, to, self.common.end());
        } else {
            out.extend(&self.common);
        }
        for Selection { from, to, excluded } in &self.selections {
            if self.excluded[excluded.clone()].binary_search(&crew_id).is_err() {
                out.extend_between(&self.selective, *from, *to);
            }
        }
    }
}

/// `baseline`, or 0 if the object became visible later, so that a client has nothing of it.
pub(super) fn known_at(visible_since: SnapshotId, baseline: SnapshotId) -> SnapshotId {
    if visible_since > baseline { 0 } else { baseline }
}
