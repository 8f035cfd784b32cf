//! A set of objects that the same clients see, each encoded once and stamped with its last change.

use std::collections::BTreeMap;

use super::Pass;
use super::batch::Batch;
use crate::protocol::{Message, ObjectKind, Science, ShortFrame, Target};

#[derive(Debug)]
pub(super) struct Object {
    pub(super) kind: ObjectKind,
    created: Pass,
    pub(super) changed: Pass,
    pub(super) update: ShortFrame,
    /// Damage is state, not an event: it follows the update, so it never names an unseen ship.
    damage: Option<Box<(Pass, ShortFrame)>>,
    pub(super) science: Science,
}

#[derive(Debug, Default)]
pub(super) struct Layer {
    objects: BTreeMap<u32, Object>,
    last_change: Pass,
    /// Those deleted since the last pass: when each was created, and the message that says so.
    departed: Vec<(Pass, ShortFrame)>,
}

/// Updates, with the place of each ship's so that a crew's own can be swapped for its full form.
#[derive(Debug, Default)]
pub(super) struct Changes {
    pub(super) batch: Batch,
    /// Ids and offsets, in order.
    ships: Vec<(u32, usize)>,
}

impl Changes {
    pub(super) fn offset_of(&self, ship_id: u32) -> Option<usize> {
        let found = self.ships.binary_search_by_key(&ship_id, |&(id, _)| id);
        found.ok().map(|at| self.ships[at].1)
    }
}

impl Layer {
    pub(super) fn get(&self, id: u32) -> Option<&Object> {
        self.objects.get(&id)
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (u32, &Object)> {
        self.objects.iter().map(|(&id, object)| (id, object))
    }

    pub(super) fn insert(&mut self, pass: Pass, id: u32, kind: ObjectKind, update: ShortFrame) {
        let science = Science { id, ..Science::default() };
        let object = Object { kind, created: pass, changed: pass, update, damage: None, science };
        self.objects.insert(id, object);
        self.last_change = pass;
    }

    pub(super) fn set_update(&mut self, pass: Pass, id: u32, update: ShortFrame) {
        if let Some(object) = self.objects.get_mut(&id).filter(|object| object.update != update) {
            (object.update, object.changed, self.last_change) = (update, pass, pass);
        }
    }

    pub(super) fn set_damage(&mut self, pass: Pass, id: u32, damage: ShortFrame) {
        if let Some(object) = self.objects.get_mut(&id) {
            (object.damage, self.last_change) = (Some(Box::new((pass, damage))), pass);
        }
    }

    pub(super) fn set_science(&mut self, science: Science) {
        if let Some(object) = self.objects.get_mut(&science.id) {
            object.science = science;
        }
    }

    pub(super) fn remove(&mut self, id: u32) {
        if let Some(object) = self.objects.remove(&id) {
            let deletion = ShortFrame::encode(&Message::DeleteObject(Target { id }));
            self.departed.push((object.created, deletion));
        }
    }

    /// What a client needs that has been given every pass up to `seen`.
    pub(super) fn changes_since(&self, seen: Pass) -> Changes {
        let mut changes = Changes::default();
        if self.last_change <= seen {
            return changes;
        }
        for (&id, object) in &self.objects {
            if object.changed > seen {
                if object.kind == ObjectKind::Ship {
                    changes.ships.push((id, changes.batch.bytes.len()));
                }
                changes.batch.push(object.update.bytes());
            }
            if let Some((_, damage)) = object.damage.as_deref().filter(|(pass, _)| *pass > seen) {
                changes.batch.push(damage.bytes());
            }
        }
        changes
    }

    /// Adds the deletions that such a client may need. It can know of objects from the pass
    /// after `seen`, since a snapshot is taken in the middle of one.
    pub(super) fn deletions_since(&self, seen: Pass, out: &mut Batch) {
        let known = self.departed.iter().filter(|(created, _)| *created <= seen + 1);
        known.for_each(|(_, deletion)| out.push(deletion.bytes()));
    }

    pub(super) fn end_pass(&mut self) {
        self.departed.clear();
    }
}
