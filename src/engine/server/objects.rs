//! The application's objects, and the record of which of their bytes changed when.

use std::cmp::Reverse;

use smallvec::SmallVec;

use super::Server;
use crate::Result;
use crate::engine::snapshot::RecordWriter;
use crate::engine::{LONGEST_OBJECT, NUMBER, Payload, check_size, layout};
use crate::server::{Object, SnapshotId, World};

/// The most snapshots for which the touched objects are listed. For an older baseline, every object
/// is looked at.
const MAX_LISTED_SNAPSHOTS: u64 = 32;
/// How many slots are checked for a deleted object at one time.
const SLOTS_PER_SWEEP: usize = 256;

/// When each byte of one object last changed.
#[derive(Debug, Default)]
struct ByteAges {
    id: u32,
    /// The snapshot in which the object got its present size.
    sized_in: SnapshotId,
    /// For each byte, how many snapshots before the object's last change it changed, up to 255. This
    /// is empty until the object changes at its present size.
    ages: SmallVec<[u8; 32]>,
}

/// What has changed in the recent snapshots.
#[derive(Debug, Default)]
pub(super) struct ChangeLog {
    /// By the slot of each object.
    objects: Vec<ByteAges>,
    next_sweep: usize,
    /// The objects that were touched after `listed_since`, in order of id, each with the last
    /// snapshot that touched it.
    touched: Vec<(u32, SnapshotId)>,
    listed_since: SnapshotId,
}

impl ChangeLog {
    /// Adds the snapshot that is about to be sent, and forgets those that `oldest_baseline` includes.
    pub(super) fn begin_snapshot(&mut self, world: &World, oldest_baseline: SnapshotId) {
        let snapshot = world.next_snapshot();
        let oldest_needed = oldest_baseline.max(snapshot.saturating_sub(MAX_LISTED_SNAPSHOTS));
        self.listed_since = self.listed_since.max(oldest_needed);
        self.touched.extend(world.changed().map(|(id, _)| (id, snapshot)));
        self.touched.retain(|&(_, touched)| touched > self.listed_since);
        // The stable sort makes use of the part that is in order already.
        self.touched.sort_by_key(|&(id, touched)| (id, Reverse(touched)));
        self.touched.dedup_by_key(|&mut (id, _)| id);
    }

    /// The objects that were changed or shown since `baseline`, in order of id. Some may be deleted.
    pub(super) fn touched_since(&self, baseline: SnapshotId, world: &World) -> Vec<u32> {
        if baseline >= self.listed_since {
            let listed = self.touched.iter().filter(|&&(_, touched)| touched > baseline);
            listed.map(|&(id, _)| id).collect()
        } else {
            let objects = world.starting_at(0).filter(|(_, object)| object.touched > baseline);
            objects.map(|(id, _)| id).collect()
        }
    }

    /// Writes what a client lacks of an object that it has seen since `visible_since`.
    #[inline]
    pub(super) fn write(
        &self,
        (id, object): (u32, &Object),
        visible_since: SnapshotId,
        baseline: SnapshotId,
        out: &mut RecordWriter,
    ) {
        let (state, record) = (object.state(), &self.objects[object.slot]);
        let (kind, data) = (state.word(NUMBER).unwrap_or_default(), state.rest());
        let is_known = visible_since.max(record.sized_in) <= baseline;
        match u8::try_from(object.changed.saturating_sub(baseline)) {
            Ok(0) if is_known => {}
            Ok(min_age) if is_known => out.patch(id, kind, data, &record.ages, min_age),
            _ => out.whole(id, kind, data),
        }
    }

    /// Frees the records of deleted objects, a few at each call.
    pub(super) fn forget_some_deleted_objects(&mut self, world: &World) {
        for record in self.objects.iter_mut().skip(self.next_sweep).take(SLOTS_PER_SWEEP) {
            if record.ages.spilled() && world.get(record.id).is_none() {
                *record = ByteAges::default();
            }
        }
        self.next_sweep += SLOTS_PER_SWEEP;
        if self.next_sweep >= self.objects.len() {
            self.next_sweep = 0;
        }
    }

    fn reset(&mut self, slot: usize, id: u32, snapshot: SnapshotId) {
        if slot >= self.objects.len() {
            self.objects.resize_with(slot + 1, ByteAges::default);
        }
        self.objects[slot] = ByteAges { id, sized_in: snapshot, ages: SmallVec::new() };
    }

    /// Notes that an object is about to get the bytes `new`.
    #[inline]
    fn record(&mut self, id: u32, object: &Object, new: &[u8], snapshot: SnapshotId) {
        let old = object.state().rest();
        if old.len() != new.len() {
            return self.reset(object.slot, id, snapshot);
        }
        let elapsed = u8::try_from(snapshot - object.changed).unwrap_or(u8::MAX);
        let ages = &mut self.objects[object.slot].ages;
        if ages.is_empty() {
            *ages = SmallVec::from_elem(0, new.len());
        }
        for (age, (old, new)) in ages.iter_mut().zip(old.iter().zip(new)) {
            *age = if old == new { age.saturating_add(elapsed) } else { 0 };
        }
    }
}

impl Server {
    /// Makes an object, and returns its id. With `crew`, only that crew sees the object at first, and
    /// it is deleted with that crew.
    pub fn add_object(&mut self, object: Payload, crew: Option<u32>) -> Result<u32> {
        check_size("object", object.data.len(), LONGEST_OBJECT)?;
        if let Some(crew_id) = crew {
            self.core.crew(crew_id)?;
        }
        let world = &mut self.core.world;
        world.check_room()?;
        let id = self.ids.allocate()?;
        let slot = world.insert(id, object.framed_as(&layout::OBJECT), crew, true)?;
        self.changes.reset(slot, id, world.next_snapshot());
        Ok(id)
    }

    /// Makes an object that no crew sees yet, and returns its id.
    pub fn add_hidden_object(&mut self, object: Payload) -> Result<u32> {
        let id = self.add_object(object, None)?;
        self.core.world.hide(id, None).map(|()| id)
    }

    /// Replaces an object's data. Nothing is sent if the data is the same.
    #[inline]
    pub fn set_object(&mut self, id: u32, data: &[u8]) -> Result<()> {
        check_size("object", data.len(), LONGEST_OBJECT)?;
        let snapshot = self.core.world.next_snapshot();
        let mut object = self.core.world.edit(id)?;
        if object.get().state().rest() != data {
            self.changes.record(id, object.get(), data, snapshot);
            object.state_mut().set_rest(data);
        }
        Ok(())
    }
}
