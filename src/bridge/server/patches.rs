//! An object's patches: the messages that add details to its update, such as its damage or its name.

use crate::bridge::{PatchTiming, Policy};
use crate::protocol::{Frame, Layout, OwnedFrame};
use crate::server::SnapshotId;

#[derive(Debug)]
struct Patch {
    frame: OwnedFrame,
    timing: PatchTiming,
    /// The snapshot in which the patch was set.
    set_in: SnapshotId,
}

/// The latest patch of each layout, in the order of the table.
#[derive(Debug, Default)]
pub(super) struct Patches {
    patches: Vec<Patch>,
    /// The latest `set_in`, so that the patches of an object that only moves need not be read.
    last_set: SnapshotId,
}

impl Patches {
    pub(super) fn iter(&self) -> impl Iterator<Item = Frame<'_>> {
        self.patches.iter().map(|patch| patch.frame.frame())
    }

    pub(super) fn has_repeated(&self) -> bool {
        self.patches.iter().any(|patch| patch.timing == PatchTiming::Repeated)
    }

    /// Whether any patch was set after the snapshot `baseline`.
    #[inline]
    pub(super) fn have_changed_since(&self, baseline: SnapshotId) -> bool {
        self.last_set > baseline
    }

    /// Whether a patch with exactly these bytes is stored.
    pub(super) fn contains(&self, frame: &OwnedFrame) -> bool {
        self.find(frame.layout()).is_ok_and(|index| self.patches[index].frame == *frame)
    }

    pub(super) fn set(&mut self, frame: OwnedFrame, snapshot: SnapshotId) {
        let (found, timing) = (self.find(frame.layout()), Policy::of(frame.layout()).timing);
        let patch = Patch { frame, timing, set_in: snapshot };
        match found {
            Ok(index) => self.patches[index] = patch,
            Err(index) => self.patches.insert(index, patch),
        }
        self.last_set = snapshot;
    }

    pub(super) fn remove(&mut self, layout: &Layout) {
        self.patches.retain(|patch| patch.frame.layout().code != layout.code);
    }

    pub(super) fn clear(&mut self) {
        self.patches.clear();
        self.last_set = 0;
    }

    /// The patches for a client of another crew that has the snapshot `baseline`. With `repeats`, the
    /// repeated ones come even if they have not changed.
    pub(super) fn for_strangers(
        &self,
        baseline: SnapshotId,
        repeats: bool,
    ) -> impl Iterator<Item = Frame<'_>> {
        // Repeated patches are sent all together, because a client lets one cancel another.
        let is_new_repeated =
            |it: &Patch| it.timing == PatchTiming::Repeated && it.set_in > baseline;
        let repeats = repeats || self.patches.iter().any(is_new_repeated);
        let is_due = move |patch: &&Patch| match patch.timing {
            PatchTiming::WhenSet => patch.set_in > baseline,
            PatchTiming::Repeated => repeats,
            PatchTiming::WithOwnShip => false,
        };
        self.patches.iter().filter(is_due).map(|patch| patch.frame.frame())
    }

    /// The patches of a ship for a client of its own crew that has the snapshot `baseline`.
    pub(super) fn for_own_crew(&self, baseline: SnapshotId) -> impl Iterator<Item = Frame<'_>> {
        let is_due = move |it: &&Patch| it.timing != PatchTiming::WhenSet || it.set_in > baseline;
        self.patches.iter().filter(is_due).map(|patch| patch.frame.frame())
    }

    fn find(&self, layout: &Layout) -> Result<usize, usize> {
        self.patches.binary_search_by_key(&layout.row, |patch| patch.frame.layout().row)
    }
}
