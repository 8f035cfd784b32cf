//! Which crews see an object, and since which snapshot.

use std::collections::BTreeSet;

use super::SnapshotId;

/// The snapshot in which an object became visible to a crew, or `None` while it is hidden.
pub(super) type VisibleSince = Option<SnapshotId>;

#[derive(Debug)]
pub(super) struct Visibility {
    /// For every crew that has no exception, future crews included.
    pub(super) default: VisibleSince,
    /// The crews that differ from the default, in order of id.
    exceptions: Vec<(u32, VisibleSince)>,
}

impl Visibility {
    /// Visible from `snapshot` on: to one crew, or with `None` to all.
    pub(super) fn new(crew: Option<u32>, snapshot: SnapshotId) -> Self {
        let exceptions = crew.map(|crew_id| (crew_id, Some(snapshot))).into_iter().collect();
        Self { default: crew.is_none().then_some(snapshot), exceptions }
    }

    pub(super) fn of(&self, crew_id: u32) -> VisibleSince {
        self.find(crew_id).map_or(self.default, |index| self.exceptions[index].1)
    }

    pub(super) fn exceptions(&self) -> &[(u32, VisibleSince)] {
        &self.exceptions
    }

    pub(super) fn set(&mut self, crew_id: u32, since: VisibleSince) {
        match self.find(crew_id) {
            Ok(index) if since == self.default => drop(self.exceptions.remove(index)),
            Ok(index) => self.exceptions[index].1 = since,
            Err(_) if since == self.default => {}
            Err(index) => self.exceptions.insert(index, (crew_id, since)),
        }
    }

    /// A crew that saw the object already keeps its earlier snapshot.
    pub(super) fn show_to_all(&mut self, snapshot: SnapshotId) {
        let default = *self.default.get_or_insert(snapshot);
        self.exceptions.retain_mut(|(_, since)| *since.get_or_insert(snapshot) != default);
    }

    pub(super) fn hide_from_all(&mut self) {
        self.default = None;
        self.exceptions.clear();
    }

    /// Drops the exceptions for these crews.
    pub(super) fn forget(&mut self, crew_ids: &BTreeSet<u32>) {
        self.exceptions.retain(|(crew_id, _)| !crew_ids.contains(crew_id));
    }

    fn find(&self, crew_id: u32) -> Result<usize, usize> {
        self.exceptions.binary_search_by_key(&crew_id, |&(crew_id, _)| crew_id)
    }
}
