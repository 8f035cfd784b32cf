//! The mirror: the client's copy of the world, as the server has described it.

use crate::id_map::IdMap;
use crate::protocol::{Effect, Frame, Kind, Layout, Mark, OwnedFrame, States};
use crate::{Error, ErrorKind, Result};

/// What is known of one object. An update describes the whole object, and a patch adds to it.
#[derive(Clone, Debug)]
pub struct Object {
    /// The object's kind.
    pub kind: &'static Kind,
    /// A ring buffer of the latest updates. `newest` is the index of the last one received.
    updates: Vec<OwnedFrame>,
    newest: usize,
    /// The timestamp of the newest update, cached so that storing the next one need not read it.
    stamp: Option<u32>,
    /// The sequence number of the newest update. The mirror numbers the messages that it applies.
    updated: u64,
    /// The latest patch of each layout, with its sequence number.
    patches: Vec<(u64, OwnedFrame)>,
}

impl Object {
    /// The latest update.
    pub fn update(&self) -> Frame<'_> {
        self.updates[self.newest].frame()
    }

    /// The latest updates, newest first. No two have the same timestamp.
    pub fn updates(&self) -> impl Iterator<Item = Frame<'_>> + Clone {
        let (newer, older) = self.updates.split_at(self.newest + 1);
        newer.iter().rev().chain(older.iter().rev()).map(OwnedFrame::frame)
    }

    /// The latest patch that has one of these layouts, unless a later message has superseded it.
    pub fn patch(&self, layouts: &[&Layout]) -> Option<Frame<'_>> {
        let is_wanted =
            |patch: &OwnedFrame| layouts.iter().any(|it| it.code == patch.layout().code);
        let wanted = self.patches.iter().filter(|(_, patch)| is_wanted(patch));
        let (received, patch) = wanted.max_by_key(|(received, _)| received)?;
        let all = self.patches.iter().map(|(received, patch)| (*received, patch.layout()));
        let mut all = all.chain([(self.updated, self.update().layout())]);
        let voids = patch.layout().handling.void_after;
        (!all.any(|(at, later)| at > *received && voids.contains(&later.code)))
            .then(|| patch.frame())
    }

    /// The latest patch of each layout, less those that later messages have superseded.
    pub fn patches(&self) -> impl Iterator<Item = Frame<'_>> {
        self.patches.iter().filter_map(|(_, patch)| self.patch(&[patch.layout()]))
    }

    #[inline(always)]
    fn set_update(&mut self, update: Frame, history_len: usize, sequence: u64) {
        let stamp = update.word(Mark::Stamp);
        if stamp != self.stamp && !self.updates.is_empty() {
            self.newest = if self.newest + 1 >= history_len { 0 } else { self.newest + 1 };
        }
        (self.stamp, self.updated) = (stamp, sequence);
        match self.updates.get_mut(self.newest) {
            Some(oldest) => oldest.assign(update),
            None => self.updates.push(update.into()),
        }
        if update.layout().handling.is_also_patch {
            self.set_patch(update, sequence);
        }
    }

    fn set_patch(&mut self, patch: Frame, sequence: u64) {
        match self.patches.iter_mut().find(|(_, old)| old.layout().code == patch.layout().code) {
            Some((received, old)) => {
                *received = sequence;
                old.assign(patch);
            }
            None => self.patches.push((sequence, patch.into())),
        }
    }
}

/// Every object that the server has described and not deleted, and the state of the client's crew.
#[derive(Debug)]
pub struct Mirror {
    objects: IdMap<u32, Object>,
    states: States,
    /// How many updates of each object are stored.
    history_len: usize,
    max_objects: usize,
    /// The sequence number of the latest message.
    sequence: u64,
    /// The object of the latest update. A patch that names no object belongs to this one.
    last_updated: Option<u32>,
}

impl Mirror {
    /// An empty mirror that stores the last `history_len` updates, at least one, of each object.
    pub fn new(history_len: usize, max_objects: usize) -> Self {
        let (objects, states) = Default::default();
        Self { objects, states, history_len, max_objects, sequence: 0, last_updated: None }
    }

    /// The object with this id.
    pub fn get(&self, id: u32) -> Option<&Object> {
        self.objects.get(&id)
    }

    /// The objects from `first_id` on, in order of id.
    pub fn starting_at(&self, first_id: u32) -> impl Iterator<Item = (u32, &Object)> {
        self.objects.starting_at(first_id)
    }

    /// How many objects there are.
    pub fn count(&self) -> usize {
        self.objects.len()
    }

    /// The messages that stay in force for the crew until they are replaced.
    pub fn states(&self) -> &States {
        &self.states
    }

    /// Applies a message. A patch or a deletion of an unknown object is ignored.
    pub fn apply(&mut self, frame: Frame) -> Result<()> {
        if self.refresh(frame) {
            return Ok(());
        }
        self.sequence += 1;
        match (frame.layout().handling.effect, frame.subject()) {
            (Effect::Update(kind), Some(id)) => return self.create(id, kind, frame),
            (Effect::Patch, id) => {
                if let Some(object) =
                    id.or(self.last_updated).and_then(|id| self.objects.get_mut(&id))
                {
                    object.set_patch(frame, self.sequence);
                }
            }
            (Effect::Delete, Some(id)) => drop(self.objects.remove(&id)),
            (Effect::State, _) => self.states.set(frame),
            _ => {}
        }
        Ok(())
    }

    /// Applies a message only if it is an update of a known object, and returns whether it was.
    #[inline(always)]
    pub(super) fn refresh(&mut self, frame: Frame) -> bool {
        let Effect::Update(kind) = frame.layout().handling.effect else { return false };
        let Some(id) = frame.subject() else { return false };
        // An id that comes back as another kind is another object.
        let Some(object) = self.objects.get_mut(&id).filter(|it| it.kind.bit == kind.bit) else {
            return false;
        };
        (self.sequence, self.last_updated) = (self.sequence + 1, Some(id));
        object.set_update(frame, self.history_len, self.sequence);
        true
    }

    #[cold]
    fn create(&mut self, id: u32, kind: &'static Kind, update: Frame) -> Result<()> {
        if self.count() >= self.max_objects && self.get(id).is_none() {
            let message = format!("the server has sent over {} objects", self.max_objects);
            return Err(Error::new(ErrorKind::Limit, message));
        }
        let (updates, patches) = (Vec::with_capacity(self.history_len), Vec::new());
        let mut object = Object { kind, updates, newest: 0, stamp: None, updated: 0, patches };
        object.set_update(update, self.history_len, self.sequence);
        self.objects.insert(id, object);
        self.last_updated = Some(id);
        Ok(())
    }
}
