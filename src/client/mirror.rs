//! The world as a server has described it.

use crate::id_map::IdMap;
use crate::protocol::{Effect, Frame, Kind, Layout, Mark, OwnedFrame, States};
use crate::{Error, ErrorKind, Result};

/// Ten times what an original client holds, so only a hostile server gets here.
const MOST_OBJECTS: usize = 52_000;

/// What is known of one object.
#[derive(Clone, Debug)]
pub struct Object {
    /// What it is.
    pub kind: &'static Kind,
    /// Its latest updates: a ring, in which `newest` is the place of the last.
    updates: Vec<OwnedFrame>,
    newest: usize,
    /// That one's stamp, here so that storing the next need not read it.
    stamp: Option<u32>,
    /// When that came, by the count of the mirror's messages.
    updated: u64,
    /// The latest of each layout, and when it came.
    patches: Vec<(u64, OwnedFrame)>,
}

impl Object {
    /// Its latest update.
    pub fn update(&self) -> Frame<'_> {
        self.updates[self.newest].frame()
    }

    /// Its latest updates, newest first. No two have the same stamp.
    pub fn updates(&self) -> impl Iterator<Item = Frame<'_>> + Clone {
        let (newer, older) = self.updates.split_at(self.newest + 1);
        newer.iter().rev().chain(older.iter().rev()).map(OwnedFrame::frame)
    }

    /// The latest patch that has one of these layouts, unless a later message has made it void.
    pub fn patch(&self, layouts: &[&Layout]) -> Option<Frame<'_>> {
        let is_wanted =
            |patch: &OwnedFrame| layouts.iter().any(|it| it.code == patch.layout().code);
        let wanted = self.patches.iter().filter(|(_, patch)| is_wanted(patch));
        let (came, patch) = wanted.max_by_key(|(came, _)| came)?;
        let all = self.patches.iter().map(|(came, patch)| (*came, patch.layout()));
        let mut all = all.chain([(self.updated, self.update().layout())]);
        let voids = patch.layout().meaning.void_after;
        (!all.any(|(at, later)| at > *came && voids.contains(&later.code))).then(|| patch.frame())
    }

    /// The latest patch of each layout that is not void.
    pub fn patches(&self) -> impl Iterator<Item = Frame<'_>> {
        self.patches.iter().filter_map(|(_, patch)| self.patch(&[patch.layout()]))
    }

    #[inline(always)]
    fn set_update(&mut self, update: Frame, kept: usize, now: u64) {
        let stamp = update.word(Mark::Stamp);
        if stamp != self.stamp && !self.updates.is_empty() {
            self.newest = if self.newest + 1 >= kept { 0 } else { self.newest + 1 };
        }
        (self.stamp, self.updated) = (stamp, now);
        match self.updates.get_mut(self.newest) {
            Some(oldest) => oldest.assign(update),
            None => self.updates.push(update.into()),
        }
        if update.layout().meaning.is_also_patch {
            self.set_patch(update, now);
        }
    }

    fn set_patch(&mut self, patch: Frame, now: u64) {
        match self.patches.iter_mut().find(|(_, old)| old.layout().code == patch.layout().code) {
            Some((came, old)) => {
                *came = now;
                old.assign(patch);
            }
            None => self.patches.push((now, patch.into())),
        }
    }
}

/// Every object that has been described and not deleted, and the crew's state.
#[derive(Debug)]
pub struct Mirror {
    objects: IdMap<u32, Object>,
    states: States,
    kept_updates: usize,
    pub(super) most_objects: usize,
    messages: u64,
    last_updated: Option<u32>,
}

impl Mirror {
    /// An empty mirror that keeps so many of each object's updates, and at least one.
    pub fn new(kept_updates: usize) -> Self {
        let (objects, states) = Default::default();
        Self {
            objects,
            states,
            kept_updates,
            most_objects: MOST_OBJECTS,
            messages: 0,
            last_updated: None,
        }
    }

    /// One object.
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

    /// What holds for the crew.
    pub fn states(&self) -> &States {
        &self.states
    }

    /// Takes note of a message. News of an unknown object is ignored.
    pub fn apply(&mut self, frame: Frame) -> Result<()> {
        if self.refresh(frame) {
            return Ok(());
        }
        self.messages += 1;
        match (frame.layout().meaning.effect, frame.subject()) {
            (Effect::Update(kind), Some(id)) => return self.create(id, kind, frame),
            (Effect::Patch, id) => {
                if let Some(object) =
                    id.or(self.last_updated).and_then(|id| self.objects.get_mut(&id))
                {
                    object.set_patch(frame, self.messages);
                }
            }
            (Effect::Delete, Some(id)) => drop(self.objects.remove(&id)),
            (Effect::State, _) => self.states.set(frame),
            _ => {}
        }
        Ok(())
    }

    /// Takes note of a message only if it is the update of a known object, and says whether it is.
    #[inline(always)]
    pub(super) fn refresh(&mut self, frame: Frame) -> bool {
        let Effect::Update(kind) = frame.layout().meaning.effect else { return false };
        let Some(id) = frame.subject() else { return false };
        // An id that comes back as another kind is another object.
        let Some(object) = self.objects.get_mut(&id).filter(|it| it.kind.bit == kind.bit) else {
            return false;
        };
        (self.messages, self.last_updated) = (self.messages + 1, Some(id));
        object.set_update(frame, self.kept_updates, self.messages);
        true
    }

    #[cold]
    fn create(&mut self, id: u32, kind: &'static Kind, update: Frame) -> Result<()> {
        if self.count() >= self.most_objects && self.get(id).is_none() {
            let message = format!("the server has sent over {} objects", self.most_objects);
            return Err(Error::new(ErrorKind::Limit, message));
        }
        let (updates, patches) = (Vec::with_capacity(self.kept_updates), Vec::new());
        let mut object = Object { kind, updates, newest: 0, stamp: None, updated: 0, patches };
        object.set_update(update, self.kept_updates, self.messages);
        self.objects.insert(id, object);
        self.last_updated = Some(id);
        Ok(())
    }
}
