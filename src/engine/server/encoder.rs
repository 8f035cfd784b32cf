//! Encoding one tick's snapshots. The objects that every crew sees are encoded once for each
//! baseline, and clients with the same baseline and the same objects share their whole snapshot.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::objects::ChangeLog;
use crate::engine::link::SendQueue;
use crate::engine::snapshot::{Head, MAX_SHARDED_BYTES, RecordWriter, Shards};
use crate::server::{SnapshotId, View, World};

/// A snapshot for one view, as its sections. Deletions come first, so that a client never holds more
/// objects than the server.
#[derive(Clone, Debug)]
pub(super) struct Encoded {
    head_and_crew_deletions: Arc<[u8]>,
    common: Arc<[u8]>,
    crew_updates: Arc<[u8]>,
    /// Whether it has any record.
    pub(super) has_changes: bool,
}

impl Encoded {
    fn sections(&self) -> [&Arc<[u8]>; 3] {
        [&self.head_and_crew_deletions, &self.common, &self.crew_updates]
    }

    pub(super) fn len(&self) -> usize {
        self.sections().iter().map(|section| section.len()).sum()
    }

    pub(super) fn push_to(&self, queue: &mut SendQueue) {
        for section in self.sections() {
            queue.push_shared(section);
        }
    }
}

/// A snapshot for one view, and its shards once a client has needed them.
#[derive(Debug)]
pub(super) struct Snapshot {
    pub(super) encoded: Encoded,
    id: SnapshotId,
    shards: Option<Shards>,
}

impl Snapshot {
    /// Returns `None` if the snapshot is too long for datagrams.
    pub(super) fn shards(&mut self) -> Option<&mut Shards> {
        let joined = || self.encoded.sections().map(|section| &section[..]).concat();
        (self.encoded.len() <= MAX_SHARDED_BYTES)
            .then(|| self.shards.get_or_insert_with(|| Shards::new(self.id, joined())))
    }
}

/// What has changed since one baseline.
#[derive(Debug, Default)]
struct Changes {
    /// The records that are the same for every crew.
    common: Arc<[u8]>,
    /// The objects that were hidden from every crew, and have been shown again to some.
    reshown: Vec<u32>,
    /// The touched objects that every crew sees but a few.
    selective: Vec<u32>,
    /// The touched objects that were shown to single crews.
    private: BTreeMap<u32, Vec<u32>>,
}

#[derive(Debug)]
pub(super) struct Encoder<'a> {
    world: &'a World,
    log: &'a ChangeLog,
    head: Head,
    changes: BTreeMap<SnapshotId, Changes>,
    snapshots: Vec<Snapshot>,
    /// Indexes into `snapshots`, by baseline and crew. With no crew, it is the snapshot of the crews
    /// that have no records of their own.
    indexes: BTreeMap<(SnapshotId, Option<u32>), usize>,
}

impl<'a> Encoder<'a> {
    pub(super) fn new(world: &'a World, log: &'a ChangeLog, head: Head) -> Self {
        let (changes, snapshots, indexes) = Default::default();
        Self { world, log, head, changes, snapshots, indexes }
    }

    pub(super) fn snapshot_for(&mut self, view: View) -> &mut Snapshot {
        let key = (view.baseline, Some(view.crew_id));
        let index = self.indexes.get(&key).copied().unwrap_or_else(|| self.encode(view));
        self.indexes.insert(key, index);
        &mut self.snapshots[index]
    }

    fn encode(&mut self, view: View) -> usize {
        let (world, log, baseline) = (self.world, self.log, view.baseline);
        let changes = self.changes.entry(baseline).or_insert_with(|| changes(world, log, baseline));
        let (deletions, updates) = crew_records(world, log, changes, view);
        if deletions.is_empty() && updates.is_empty() {
            let index = *self.indexes.entry((baseline, None)).or_insert(self.snapshots.len());
            if index < self.snapshots.len() {
                return index;
            }
        }
        let length = deletions.len() + changes.common.len() + updates.len();
        let head = Head { baseline, ..self.head }.encode(length);
        let encoded = Encoded {
            head_and_crew_deletions: [head, deletions].concat().into(),
            common: Arc::clone(&changes.common),
            crew_updates: updates.into(),
            has_changes: length > 0,
        };
        self.snapshots.push(Snapshot { encoded, id: self.head.id, shards: None });
        self.snapshots.len() - 1
    }
}

fn deletion_records(mut ids: Vec<u32>) -> Vec<u8> {
    ids.sort_unstable();
    ids.dedup();
    let mut records = RecordWriter::default();
    for id in ids {
        records.delete(id);
    }
    records.finish()
}

fn changes(world: &World, log: &ChangeLog, baseline: SnapshotId) -> Changes {
    let is_seen_by_some = |id: &u32| {
        let object = world.get(*id);
        object
            .is_some_and(|it| it.visible_since(None).is_some() || it.exceptional_crews().len() > 0)
    };
    let (reshown, deleted) = world.deleted_since(baseline, None).partition(is_seen_by_some);
    let (mut changes, mut updates) =
        (Changes { reshown, ..Changes::default() }, RecordWriter::default());
    for id in log.touched_since(baseline, world) {
        let Some(object) = world.get(id) else { continue };
        match (object.visible_since(None), object.exceptional_crews().len()) {
            (Some(since), 0) => log.write((id, object), since, baseline, &mut updates),
            (Some(_), _) => changes.selective.push(id),
            (None, _) => {
                for crew_id in object.exceptional_crews() {
                    changes.private.entry(crew_id).or_default().push(id);
                }
            }
        }
    }
    Changes { common: [deletion_records(deleted), updates.finish()].concat().into(), ..changes }
}

/// The deletions and the updates that one crew gets besides the common ones.
fn crew_records(
    world: &World,
    log: &ChangeLog,
    changes: &Changes,
    view: View,
) -> (Vec<u8>, Vec<u8>) {
    let View { crew_id, baseline } = view;
    let deleted =
        world.deleted_since(baseline, Some(crew_id)).chain(changes.reshown.iter().copied());
    let deleted = deleted.filter(|&id| world.get(id).is_none_or(|it| !it.is_visible_to(crew_id)));

    let private = changes.private.get(&crew_id).map_or(&[][..], Vec::as_slice);
    let mut ids = [private, &changes.selective].concat();
    ids.sort();
    let mut updates = RecordWriter::default();
    for id in ids {
        if let Some(object) = world.get(id)
            && let Some(since) = object.visible_since(Some(crew_id))
        {
            log.write((id, object), since, baseline, &mut updates);
        }
    }
    (deletion_records(deleted.collect()), updates.finish())
}

/// Encodes the next part of a newcomer's world: about `max_bytes` of the objects from `first_id` on
/// that the crew has seen since the view's baseline. Also returns the next id, if any is left.
pub(super) fn world_part(
    world: &World,
    log: &ChangeLog,
    view: View,
    first_id: u32,
    max_bytes: usize,
) -> (Vec<u8>, Option<u32>) {
    let (mut records, mut next_id) = (RecordWriter::default(), None);
    for (id, object) in world.starting_at(first_id) {
        if records.len() >= max_bytes {
            next_id = Some(id);
            break;
        }
        let since = object.visible_since(Some(view.crew_id));
        if let Some(since) = since.filter(|&since| since <= view.baseline) {
            log.write((id, object), since, 0, &mut records);
        }
    }
    ([Head::default().encode(records.len()), records.finish()].concat(), next_id)
}
