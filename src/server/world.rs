//! The objects: each one's newest state in wire form, when it changed, and which crews see it.

use std::collections::{BTreeMap, BTreeSet};

use super::changes::known_at;
use super::crews::no_such_crew;
use super::visibility::Visibility;
use super::{Batch, SnapshotId, View};
use crate::id_map::IdMap;
use crate::protocol::{Effect, Frame, Kind, Layout, Mark, OwnedFrame, Protocol};
use crate::text::Naming;
use crate::{Error, ErrorKind, Result};

/// One object.
#[derive(Debug)]
pub struct Object {
    /// What it is.
    pub kind: &'static Kind,
    /// The crew with which it will be deleted, if any.
    pub owner: Option<u32>,
    /// A small index that no other live object has. A game can use it to store more about each
    /// object in a `Vec`.
    pub slot: usize,
    /// The snapshot in which its state last changed.
    pub changed: SnapshotId,
    /// The snapshot in which it was last changed, shown or touched.
    pub touched: SnapshotId,
    state: OwnedFrame,
    pub(super) visibility: Visibility,
    /// Whether it counts toward `max_objects`.
    is_counted: bool,
}

impl Object {
    /// Its newest state, as the update that carries it.
    #[inline]
    pub fn state(&self) -> Frame<'_> {
        self.state.frame()
    }

    /// Appends its state, if that has changed since `baseline`.
    #[inline]
    pub fn write_since(&self, baseline: SnapshotId, out: &mut Batch) {
        if self.changed > baseline {
            out.push(self.state());
        }
    }

    /// Whether a crew sees it.
    pub fn is_visible_to(&self, crew_id: u32) -> bool {
        self.visibility.of(crew_id).is_some()
    }

    /// The snapshot since which a crew has seen it without a break, or `None` if that crew does not
    /// see it. With no crew, this is about the crews that are not [`Object::exceptional_crews`].
    #[inline]
    pub fn visible_since(&self, crew: Option<u32>) -> Option<SnapshotId> {
        crew.map_or(self.visibility.default, |crew_id| self.visibility.of(crew_id))
    }

    /// The crews for which its visibility has been set apart from that of the rest.
    #[inline]
    pub fn exceptional_crews(&self) -> impl ExactSizeIterator<Item = u32> {
        self.visibility.exceptions().iter().map(|&(crew_id, _)| crew_id)
    }

    /// Whether it became visible to every crew at once, no later than `snapshot`.
    pub fn is_public_since(&self, snapshot: SnapshotId) -> bool {
        let Visibility { default, .. } = self.visibility;
        self.visibility.exceptions().is_empty() && default.is_some_and(|since| since <= snapshot)
    }
}

/// An object that is being changed.
#[derive(Debug)]
pub struct ObjectMut<'a> {
    object: &'a mut Object,
    id: u32,
    snapshot: SnapshotId,
    changed: &'a mut Vec<u32>,
}

impl ObjectMut<'_> {
    /// The object as it is now.
    #[inline]
    pub fn get(&self) -> &Object {
        self.object
    }

    /// Its state, which the next snapshot will then carry.
    #[inline]
    pub fn state_mut(&mut self) -> &mut OwnedFrame {
        self.touch();
        self.object.changed = self.snapshot;
        &mut self.object.state
    }

    /// Puts it among [`World::changed`], because something that the game stores for it has changed.
    #[inline]
    pub fn touch(&mut self) {
        if std::mem::replace(&mut self.object.touched, self.snapshot) != self.snapshot {
            self.changed.push(self.id);
        }
    }
}

/// An object that was deleted or hidden. To a client, both are the same.
#[derive(Clone, Copy, Debug)]
struct Deletion {
    id: u32,
    visible_since: SnapshotId,
    deleted_in: SnapshotId,
}

impl Deletion {
    /// Whether a client with a baseline from `oldest` to `newest` may have the object. A client that
    /// was welcomed during a tick can know objects from the snapshot after its baseline.
    fn concerns(&self, oldest: SnapshotId, newest: SnapshotId) -> bool {
        self.deleted_in > oldest && self.visible_since <= newest + 1
    }
}

#[derive(Debug, Default)]
struct CrewObjects {
    owned: BTreeSet<u32>,
    /// The deletions that this crew needs besides the common ones.
    deletions: Vec<Deletion>,
}

/// All the objects of a server.
#[derive(Debug)]
pub struct World {
    objects: IdMap<u32, Object>,
    crews: BTreeMap<u32, CrewObjects>,
    /// The crews that have gone, and for which objects may still have exceptions. They are cleared
    /// together, in one pass over the objects.
    departed_crews: BTreeSet<u32>,
    next_snapshot: SnapshotId,
    /// The objects touched since the last snapshot. Some may have been deleted since.
    changed: Vec<u32>,
    /// The deletions of objects that every crew saw. Each is kept until no client needs it.
    deletions: Vec<Deletion>,
    deletion_layout: &'static Layout,
    free_slots: Vec<usize>,
    counted: usize,
    max_objects: usize,
    naming: Naming,
}

fn no_such_object(id: u32) -> Error {
    Error::new(ErrorKind::NotFound, format_args!("there is no object {id}"))
}

impl World {
    pub(super) fn new(protocol: &'static Protocol, max_objects: usize, naming: Naming) -> Self {
        let mut layouts = protocol.layouts.iter();
        let deletion = layouts.find(|layout| layout.handling.effect == Effect::Delete);
        Self {
            objects: IdMap::default(),
            crews: BTreeMap::new(),
            departed_crews: BTreeSet::new(),
            next_snapshot: 1,
            changed: Vec::new(),
            deletions: Vec::new(),
            deletion_layout: deletion.expect("every table has a row that deletes an object"),
            free_slots: Vec::new(),
            counted: 0,
            max_objects,
            naming,
        }
    }

    /// The snapshot that will carry the changes which are made now.
    #[inline]
    pub fn next_snapshot(&self) -> SnapshotId {
        self.next_snapshot
    }

    /// The object with this id, if there is one.
    #[inline]
    pub fn get(&self, id: u32) -> Option<&Object> {
        self.objects.get(&id)
    }

    /// The object with this id, or an error that names the id.
    #[inline]
    pub fn object(&self, id: u32) -> Result<&Object> {
        self.get(id).ok_or_else(|| no_such_object(id))
    }

    /// The object with this id, to be changed.
    #[inline]
    pub fn edit(&mut self, id: u32) -> Result<ObjectMut<'_>> {
        let object = self.objects.get_mut(&id).ok_or_else(|| no_such_object(id))?;
        Ok(ObjectMut { object, id, snapshot: self.next_snapshot, changed: &mut self.changed })
    }

    /// The objects in order of id, from `first_id` on.
    pub fn starting_at(&self, first_id: u32) -> impl Iterator<Item = (u32, &Object)> {
        self.objects.starting_at(first_id)
    }

    /// Every object, in no particular order. This is faster than [`World::starting_at`].
    pub fn iter_unordered(&self) -> impl Iterator<Item = (u32, &Object)> {
        self.objects.iter_unordered()
    }

    /// The highest id of any object.
    pub fn last_id(&self) -> Option<u32> {
        self.objects.last_id()
    }

    /// The objects that a crew owns, in order of id.
    pub fn owned_by(&self, crew_id: u32) -> impl Iterator<Item = &Object> {
        let ids = self.crews.get(&crew_id).into_iter().flat_map(|crew| &crew.owned);
        ids.filter_map(|&id| self.get(id))
    }

    /// How many objects count toward `max_objects`.
    pub fn count(&self) -> usize {
        self.counted
    }

    /// Fails if `max_objects` is reached.
    pub fn check_room(&self) -> Result<()> {
        if self.counted >= self.max_objects {
            let (limit, name) = (self.max_objects, self.naming.of("max_objects"));
            let message = format!("there are already {limit} objects, which is {name}");
            return Err(Error::new(ErrorKind::Limit, message));
        }
        Ok(())
    }

    /// Adds an object with an unused id, which is written into `state`, and returns its slot. An
    /// object with an `owner` is at first visible only to that crew, and any other to all crews.
    pub fn insert(
        &mut self,
        id: u32,
        mut state: OwnedFrame,
        owner: Option<u32>,
        is_counted: bool,
    ) -> Result<usize> {
        let kind = state.layout().kind()?;
        if let Some(crew_id) = owner {
            self.crews.get_mut(&crew_id).ok_or_else(|| no_such_crew(crew_id))?.owned.insert(id);
        }
        state.set_word(Mark::Subject, id);
        let (slot, now) = (self.free_slots.pop().unwrap_or(self.objects.len()), self.next_snapshot);
        let visibility = Visibility::new(owner, now);
        let object =
            Object { kind, owner, slot, changed: now, touched: now, state, visibility, is_counted };
        self.objects.insert(id, object);
        self.changed.push(id);
        self.counted += usize::from(is_counted);
        Ok(slot)
    }

    /// Deletes an object.
    pub fn remove(&mut self, id: u32) -> Result<()> {
        self.hide(id, None)?;
        if let Some(object) = self.objects.remove(&id) {
            self.counted -= usize::from(object.is_counted);
            self.free_slots.push(object.slot);
            if let Some(crew) = object.owner.and_then(|crew_id| self.crews.get_mut(&crew_id)) {
                crew.owned.remove(&id);
            }
        }
        Ok(())
    }

    /// Shows an object to one crew, or with `None` to every crew, future ones included.
    pub fn show(&mut self, id: u32, crew: Option<u32>) -> Result<()> {
        self.check_crew(crew)?;
        let mut object = self.edit(id)?;
        let (visibility, now) = (&mut object.object.visibility, object.snapshot);
        match crew {
            Some(crew_id) => visibility.set(crew_id, visibility.of(crew_id).or(Some(now))),
            None => visibility.show_to_all(now),
        }
        object.touch();
        Ok(())
    }

    /// Hides an object from one crew, or with `None` from every crew, future ones included.
    pub fn hide(&mut self, id: u32, crew: Option<u32>) -> Result<()> {
        self.check_crew(crew)?;
        let visibility =
            &mut self.objects.get_mut(&id).ok_or_else(|| no_such_object(id))?.visibility;
        let deletion =
            |visible_since| Deletion { id, visible_since, deleted_in: self.next_snapshot };
        if crew.is_none() && visibility.exceptions().is_empty() {
            self.deletions.extend(visibility.default.map(deletion));
        } else if crew.is_none() && visibility.default.is_none() {
            for &(crew_id, visible_since) in visibility.exceptions() {
                if let Some(objects) = self.crews.get_mut(&crew_id) {
                    objects.deletions.extend(visible_since.map(deletion));
                }
            }
        } else {
            let crew_ids = crew.map_or(0..=u32::MAX, |crew_id| crew_id..=crew_id);
            for (&crew_id, objects) in self.crews.range_mut(crew_ids) {
                objects.deletions.extend(visibility.of(crew_id).map(deletion));
            }
        }
        match crew {
            Some(crew_id) => visibility.set(crew_id, None),
            None => visibility.hide_from_all(),
        }
        Ok(())
    }

    /// The objects touched since the last snapshot. After [`super::Core::begin_snapshot`], each comes
    /// once and in order of id.
    pub fn changed(&self) -> impl Iterator<Item = (u32, &Object)> {
        self.changed.iter().filter_map(|&id| Some((id, self.get(id)?)))
    }

    /// The objects that were in some snapshot, and have been deleted or hidden since `baseline`:
    /// for every crew at once, or else for one crew. Some may have been shown again.
    pub fn deleted_since(
        &self,
        baseline: SnapshotId,
        crew: Option<u32>,
    ) -> impl Iterator<Item = u32> {
        let deletions = match crew {
            Some(crew_id) => self.crews.get(&crew_id).map_or(&[][..], |crew| &crew.deletions),
            None => &self.deletions,
        };
        let first = deletions.partition_point(|deletion| deletion.deleted_in <= baseline);
        deletions[first..].iter().filter(|it| it.visible_since < it.deleted_in).map(|it| it.id)
    }

    /// Appends all that a client with any baseline lacks: the deletions, and then whatever `write`
    /// appends for each visible object. `write` gets the object's id, the object, and the baseline, or
    /// 0 if the client has nothing of that object.
    pub fn write_view(
        &self,
        view: View,
        out: &mut Batch,
        mut write: impl FnMut(u32, &Object, SnapshotId, &mut Batch),
    ) {
        self.write_common_deletions(view.baseline, out);
        self.write_crew_deletions(view, out);
        self.write_objects(view, out, &mut write);
    }

    /// The same without deletions, for a newcomer or as a part of [`World::write_view`].
    pub fn write_objects(
        &self,
        view: View,
        out: &mut Batch,
        mut write: impl FnMut(u32, &Object, SnapshotId, &mut Batch),
    ) {
        for (id, object) in self.objects.iter() {
            if let Some(visible_since) = object.visibility.of(view.crew_id) {
                write(id, object, known_at(visible_since, view.baseline), out);
            }
        }
    }

    pub(super) fn write_common_deletions(&self, baseline: SnapshotId, out: &mut Batch) {
        self.write_deletions(&self.deletions, baseline, out);
    }

    pub(super) fn write_crew_deletions(&self, view: View, out: &mut Batch) {
        if let Some(crew) = self.crews.get(&view.crew_id) {
            self.write_deletions(&crew.deletions, view.baseline, out);
        }
    }

    pub(super) fn add_crew(&mut self, crew_id: u32) {
        if self.departed_crews.contains(&crew_id) {
            self.forget_departed_crews();
        }
        self.crews.insert(crew_id, CrewObjects::default());
    }

    pub(super) fn remove_crew(&mut self, crew_id: u32) {
        for id in self.crews.remove(&crew_id).unwrap_or_default().owned {
            let removed = self.remove(id);
            debug_assert!(removed.is_ok(), "a crew owns only objects that exist");
        }
        self.departed_crews.insert(crew_id);
    }

    fn forget_departed_crews(&mut self) {
        let departed = std::mem::take(&mut self.departed_crews);
        if !departed.is_empty() {
            for (_, object) in self.objects.iter_mut() {
                object.visibility.forget(&departed);
            }
        }
    }

    pub(super) fn sort_changed(&mut self) {
        self.changed.sort_unstable();
        // An id that was deleted and used again is there twice.
        self.changed.dedup();
    }

    /// Starts the next snapshot, and forgets the deletions that none of the `lagging` clients needs.
    pub(super) fn finish_snapshot(&mut self, mut lagging: Vec<(View, SnapshotId)>) {
        self.next_snapshot += 1;
        self.changed.clear();
        self.forget_departed_crews();
        retain_needed(&mut self.deletions, &lagging);
        lagging.sort_unstable();
        for (&crew_id, crew) in self.crews.iter_mut().filter(|(_, it)| !it.deletions.is_empty()) {
            let start = lagging.partition_point(|(view, _)| view.crew_id < crew_id);
            let end = lagging.partition_point(|(view, _)| view.crew_id <= crew_id);
            retain_needed(&mut crew.deletions, &lagging[start..end]);
        }
    }

    fn check_crew(&self, crew: Option<u32>) -> Result<()> {
        match crew {
            Some(crew_id) if !self.crews.contains_key(&crew_id) => Err(no_such_crew(crew_id)),
            _ => Ok(()),
        }
    }

    fn write_deletions(&self, deletions: &[Deletion], baseline: SnapshotId, out: &mut Batch) {
        let first = deletions.partition_point(|deletion| deletion.deleted_in <= baseline);
        for deletion in deletions[first..].iter().filter(|it| it.concerns(baseline, baseline)) {
            let mut message = OwnedFrame::zeroed(self.deletion_layout);
            message.set_word(Mark::Subject, deletion.id);
            out.push(message.frame());
        }
    }
}

/// Each client counts by itself. Otherwise one that is stuck and one that keeps up would together
/// seem to need every deletion between them.
fn retain_needed(deletions: &mut Vec<Deletion>, lagging: &[(View, SnapshotId)]) {
    if deletions.is_empty() {
        return;
    }
    let mut spans: Vec<_> = lagging.iter().map(|(view, newest)| (view.baseline, *newest)).collect();
    spans.sort_unstable();
    let mut spans = spans.into_iter().peekable();
    // Of the clients whose baseline is before a deletion, the one that may have the newest snapshot.
    let mut furthest: Option<(SnapshotId, SnapshotId)> = None;
    deletions.retain(|deletion| {
        while let Some(span) = spans.next_if(|&(baseline, _)| baseline < deletion.deleted_in) {
            furthest = furthest.filter(|&(_, newest)| newest > span.1).or(Some(span));
        }
        furthest.is_some_and(|(oldest, newest)| deletion.concerns(oldest, newest))
    });
}
