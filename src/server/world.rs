//! The objects, each encoded once and stamped with its last change, and what this pass has done
//! to them.

use std::collections::BTreeMap;
use std::ops::Range;

use super::interest::{Interest, Trail};
use super::sight::Sight;
use super::{Batch, Pass};
use crate::bridge::{PatchTiming, Policy};
use crate::id_map::IdMap;
use crate::protocol::{Frame, Kind, Layout, Mark, OwnedFrame};

/// One object, as crews other than its own know it.
#[derive(Debug)]
pub struct Object {
    /// What it is.
    pub kind: &'static Kind,
    /// The crew with which it goes, if any.
    pub owner: Option<u32>,
    update: OwnedFrame,
    /// The last pass in which `update` changed.
    pub(super) changed: Pass,
    /// The latest of each layout and the pass that set it, in the order of the table.
    patches: Vec<(Pass, OwnedFrame)>,
    /// The latest of those passes, here so that an object that only moves need not read them.
    patched: Pass,
    pub(super) sight: Sight,
    /// The last pass in which anything about it changed.
    pub(super) touched: Pass,
    pub(super) trail: Trail,
}

/// Which patches are sent even though they have not changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Again {
    None,
    Repeated,
    /// Those, and what only a ship's own crew is sent.
    OwnShip,
}

impl Object {
    /// Its latest update.
    pub fn update(&self) -> Frame<'_> {
        self.update.frame()
    }

    /// Its latest patch of a layout.
    pub fn patch(&self, layout: &Layout) -> Option<Frame<'_>> {
        self.patches().find(|patch| patch.layout().code == layout.code)
    }

    /// Its latest patch of each layout.
    pub fn patches(&self) -> impl Iterator<Item = Frame<'_>> {
        self.patches.iter().map(|(_, patch)| patch.frame())
    }

    /// Adds what a stranger needs who has been given every pass up to `seen`. A patch follows the
    /// update, so it never names an unseen object.
    pub(super) fn write_since(&self, seen: Pass, again: Again, out: &mut Batch) {
        if self.changed > seen {
            out.push(self.update());
        }
        if self.patched > seen || again != Again::None {
            self.write_patches(seen, again, out);
        }
    }

    pub(super) fn has_repeated_patches(&self) -> bool {
        self.patches().any(|it| Policy::of(it.layout()).timing == PatchTiming::Repeated)
    }

    /// Whether it has changed since it last went to everyone.
    pub(super) fn is_unshared(&self) -> bool {
        self.touched > self.trail.shared
    }

    /// Repeated patches leave together, since one may void another.
    pub(super) fn write_patches(&self, seen: Pass, again: Again, out: &mut Batch) {
        let spread = |patch: &OwnedFrame| Policy::of(patch.layout()).timing;
        let is_repeated = |patch| spread(patch) == PatchTiming::Repeated;
        let repeats = || self.patches.iter().any(|(set, patch)| *set > seen && is_repeated(patch));
        for (set, patch) in &self.patches {
            let is_due = match spread(patch) {
                PatchTiming::WithOwnShip => again == Again::OwnShip,
                PatchTiming::Repeated => again != Again::None || repeats(),
                _ => *set > seen,
            };
            if is_due {
                out.push(patch.frame());
            }
        }
    }
}

/// An object that has gone from a crew's sight, and the pass since which it had been in it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Departure {
    pub(super) id: u32,
    pub(super) since: Pass,
}

#[derive(Debug)]
pub(super) struct World {
    /// The pass that changes are now being collected for.
    pub(super) pass: Pass,
    objects: IdMap<u32, Object>,
    /// Those that have changed in this pass, some perhaps deleted since.
    touched: Vec<u32>,
    /// What every crew has lost in this pass.
    pub(super) departed: Vec<Departure>,
    /// For each crew, what it has lost besides.
    departed_for: BTreeMap<u32, Vec<Departure>>,
    /// The host's distances, which go before the rules'.
    pub(super) interest: Option<Interest>,
    /// The ids that the sweep has yet to reach.
    pub(super) lap: Range<u32>,
}

/// An object that is being changed.
pub(super) struct Editing<'a> {
    pub(super) object: &'a mut Object,
    id: u32,
    pass: Pass,
    touched: &'a mut Vec<u32>,
}

impl World {
    pub(super) fn new() -> Self {
        let (objects, touched, departed, departed_for) = Default::default();
        Self { pass: 1, objects, touched, departed, departed_for, interest: None, lap: 0..0 }
    }

    pub(super) fn get(&self, id: u32) -> Option<&Object> {
        self.objects.get(&id)
    }

    pub(super) fn edit(&mut self, id: u32) -> Option<Editing<'_>> {
        let object = self.objects.get_mut(&id)?;
        Some(Editing { object, id, pass: self.pass, touched: &mut self.touched })
    }

    pub(super) fn starting_at(&self, first_id: u32) -> impl Iterator<Item = (u32, &Object)> {
        self.objects.starting_at(first_id)
    }

    /// In no order.
    pub(super) fn all_mut(&mut self) -> impl Iterator<Item = (u32, &mut Object)> {
        self.objects.iter_mut()
    }

    pub(super) fn last_id(&self) -> Option<u32> {
        self.objects.last_id()
    }

    pub(super) fn insert(
        &mut self,
        id: u32,
        kind: &'static Kind,
        update: OwnedFrame,
        owner: Option<u32>,
    ) {
        let (pass, patches) = (self.pass, Vec::new());
        let sight = Sight::new(owner, pass);
        let object = Object {
            kind,
            owner,
            update,
            changed: pass,
            patches,
            patched: 0,
            sight,
            touched: pass,
            trail: Trail::default(),
        };
        self.objects.insert(id, object);
        self.touched.push(id);
    }

    pub(super) fn remove(&mut self, id: u32) -> Option<Object> {
        self.hide(id, None);
        self.objects.remove(&id)
    }

    /// Brings an object into the sight of one crew, or else of all.
    pub(super) fn show(&mut self, id: u32, crew: Option<u32>) {
        let Some(mut editing) = self.edit(id) else { return };
        let (sight, pass) = (&mut editing.object.sight, editing.pass);
        match crew {
            Some(ship_id) => sight.set(ship_id, sight.since(ship_id).or(Some(pass))),
            None => sight.show_to_all(pass),
        }
        editing.touch();
    }

    /// Takes an object out of the sight of one crew, or else of all.
    pub(super) fn hide(&mut self, id: u32, crew: Option<u32>) {
        let Some(Object { sight, .. }) = self.objects.get_mut(&id) else { return };
        if crew.is_none() && sight.exceptions().is_empty() {
            self.departed.extend(sight.usual.map(|since| Departure { id, since }));
        } else {
            let crews = crew.map_or(0..=u32::MAX, |ship_id| ship_id..=ship_id);
            for (&ship_id, departed) in self.departed_for.range_mut(crews) {
                departed.extend(sight.since(ship_id).map(|since| Departure { id, since }));
            }
        }
        match crew {
            Some(ship_id) => sight.set(ship_id, None),
            None => sight.hide_from_all(),
        }
    }

    pub(super) fn departed_for(&self, ship_id: u32) -> &[Departure] {
        self.departed_for.get(&ship_id).map_or(&[], Vec::as_slice)
    }

    pub(super) fn add_crew(&mut self, ship_id: u32) {
        self.departed_for.insert(ship_id, Vec::new());
    }

    pub(super) fn remove_crew(&mut self, ship_id: u32) {
        self.departed_for.remove(&ship_id);
        for (_, Object { sight, .. }) in self.objects.iter_mut() {
            sight.set(ship_id, sight.usual);
        }
    }

    /// Gives this pass's updates the tick with which they leave.
    pub(super) fn stamp_changes(&mut self, stamp: u32) {
        self.touched.sort_unstable();
        // An id that was deleted and used again is there twice.
        self.touched.dedup();
        for id in &self.touched {
            if let Some(object) = self.objects.get_mut(id).filter(|it| it.changed == self.pass) {
                object.update.set_word(Mark::Stamp, stamp);
            }
        }
    }

    /// The objects that have changed in this pass: by id, once they are stamped.
    pub(super) fn touched(&self) -> impl Iterator<Item = (u32, &Object)> {
        self.touched.iter().filter_map(|&id| Some((id, self.get(id)?)))
    }

    pub(super) fn end_pass(&mut self) {
        self.pass += 1;
        self.touched.clear();
        self.departed.clear();
        self.departed_for.values_mut().for_each(Vec::clear);
    }
}

impl Editing<'_> {
    pub(super) fn set_update(&mut self, update: OwnedFrame, stamp: u32) {
        if replace_update(&mut self.object.update, update, stamp) {
            self.object.changed = self.pass;
            self.touch();
        }
    }

    pub(super) fn set_rest(&mut self, rest: &[u8]) {
        if self.object.update().rest() != rest {
            self.object.update.set_rest(rest);
            self.object.changed = self.pass;
            self.touch();
        }
    }

    /// Returns whether it says anything new.
    pub(super) fn set_patch(&mut self, patch: OwnedFrame) -> bool {
        let (patches, effect) = (&mut self.object.patches, Policy::of(patch.layout()).timing);
        let place = patches.binary_search_by_key(&patch.layout().row, |(_, old)| old.layout().row);
        let is_new = !place.is_ok_and(|at| patches[at].1 == patch);
        // Being sent again is what such a patch means: another hit, with the same damage.
        if is_new || effect == PatchTiming::WhenSet {
            match place {
                Ok(at) => patches[at] = (self.pass, patch),
                Err(at) => patches.insert(at, (self.pass, patch)),
            }
            self.object.patched = self.pass;
            self.touch();
        }
        is_new
    }

    pub(super) fn remove_patch(&mut self, layout: &Layout) {
        self.object.patches.retain(|(_, patch)| patch.layout().code != layout.code);
    }

    fn touch(&mut self) {
        if std::mem::replace(&mut self.object.touched, self.pass) != self.pass {
            self.touched.push(self.id);
        }
    }
}

/// Replaces `old` and stamps it, unless `new` differs from it in nothing but the stamp.
pub(super) fn replace_update(old: &mut OwnedFrame, mut new: OwnedFrame, stamp: u32) -> bool {
    new.set_word(Mark::Stamp, old.frame().word(Mark::Stamp).unwrap_or(0));
    let differs = *old != new;
    if differs {
        new.set_word(Mark::Stamp, stamp);
        *old = new;
    }
    differs
}
