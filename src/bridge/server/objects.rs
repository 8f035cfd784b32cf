//! Adding, changing, reading and deleting objects, within what the game's own client can take.

use std::fmt::Display;

use super::Bridge;
use super::interest::LastSent;
use super::patches::Patches;
use crate::bridge::{PatchTiming, Policy, mark, replay};
use crate::protocol::{Effect, Frame, Kind, Layout, Mark, NO_ID, OwnedFrame, Sender, Typed};
use crate::server::{Audience, Event, Object};
use crate::{Error, ErrorKind, Result};

/// The game's own client has room for this many objects on a deck.
const MAX_DECK_OBJECTS: usize = 200;

/// A generation's message, as a server must encode it. The game's own client trusts every value.
pub trait SafeMessage: Typed {
    /// Encodes the message with no value that would harm a client. A value is corrected if that does
    /// not change its meaning, and is otherwise refused.
    fn encode_safely(&self, raw: &Self::Raw) -> Result<OwnedFrame>;

    /// Encodes the update of a crew's ship with only what other crews may know of it.
    fn encode_for_strangers(&self, raw: &Self::Raw) -> Result<OwnedFrame>;

    /// Fails for a patch that a client cannot apply to an object of this kind.
    fn check_patch(patch: Frame, kind: &Kind) -> Result<()>;
}

/// What a bridge stores for each object, besides the update that the core holds.
#[derive(Debug, Default)]
pub(super) struct ObjectExtras {
    pub(super) patches: Patches,
    pub(super) last_sent: LastSent,
}

/// The error for an update that would turn an object into something else.
pub fn another_kind(id: u32) -> Error {
    Error::invalid(format_args!("object {id} is of another kind, and a kind never changes"))
}

/// Fails if `count` has reached a `limit` of the game's own client.
pub fn check_room(count: usize, limit: usize, what: impl Display) -> Result<()> {
    if count >= limit {
        return Err(Error::new(ErrorKind::Limit, format_args!("there are already {limit} {what}")));
    }
    Ok(())
}

impl Bridge {
    /// Checks that an object can be made from `update`, and returns its kind. With `crew`, only that
    /// crew will see the object.
    pub fn check_new_object(&self, update: Frame, crew: Option<u32>) -> Result<&'static Kind> {
        let kind = update.layout().kind()?;
        if let Some(ship_id) = crew {
            self.core.crew(ship_id)?;
        }
        if !kind.is_on_deck() {
            return self.core.world.check_room().map(|()| kind);
        }
        let Some(ship_id) = crew else {
            return Err(Error::invalid("an object on a deck must belong to one crew"));
        };
        let robot = self.robot_of(ship_id).and_then(|id| self.core.world.get(id));
        if robot.is_some_and(|it| it.state().word(mark::DECK_TYPE) == update.word(mark::DECK_TYPE))
        {
            return Err(Error::invalid("a crew has one robot, which came with it"));
        }
        let on_deck = self.core.world.owned_by(ship_id).filter(|object| object.kind.is_on_deck());
        check_room(on_deck.count(), MAX_DECK_OBJECTS, "objects on this deck").map(|()| kind)
    }

    /// Adds an object that [`Bridge::check_new_object`] has allowed, and returns its id. The id comes
    /// from `new_id`, except in a replay.
    pub fn add_object(
        &mut self,
        update: OwnedFrame,
        crew: Option<u32>,
        new_id: impl FnOnce() -> Result<u32>,
    ) -> Result<u32> {
        let id = if self.is_replay() {
            replay::recorded_id(&self.core.world, update.frame())?
        } else {
            new_id()?
        };
        let is_counted = !update.layout().kind()?.is_on_deck();
        self.insert(id, update, crew, is_counted).map(|()| id)
    }

    /// Applies an update or a patch to the object that it names.
    #[inline]
    pub fn set_object<M: SafeMessage>(&mut self, change: &M, raw: &M::Raw) -> Result<()> {
        let layout = change.layout();
        let kind = match layout.handling.effect {
            Effect::Update(kind) => Some(kind),
            Effect::Patch if layout.body.has(Mark::Subject) => None,
            _ => return Err(Error::invalid(format_args!("{layout} does not describe an object"))),
        };
        let frame = change.encode_safely(raw)?;
        let id = frame.frame().subject().unwrap_or(NO_ID);
        let Some(kind) = kind else {
            M::check_patch(frame.frame(), self.core.world.object(id)?.kind)?;
            return self.set_patch(id, frame);
        };
        let (mut object, stamp) = (self.core.world.edit(id)?, self.core.clock.stamp());
        let deck_type = |update: Frame| update.word(mark::DECK_TYPE);
        if kind.bit != object.get().kind.bit
            || deck_type(frame.frame()) != deck_type(object.get().state())
        {
            return Err(another_kind(id));
        }
        let mut public = frame;
        if is_crew_ship(id, object.get())
            && let Some(crew) = self.crews.get_mut(&id)
        {
            let inside = std::mem::replace(&mut public, change.encode_for_strangers(raw)?);
            if let Some(inside) =
                crew.ship.as_ref().and_then(|it| if_changed(it.frame(), inside, stamp))
            {
                (crew.ship, crew.revision) = (Some(inside), crew.revision + 1);
            }
        }
        if let Some(public) = if_changed(object.get().state(), public, stamp) {
            *object.state_mut() = public;
        }
        Ok(())
    }

    /// Gives an object a patch that is known to suit it. The patch need not name the object.
    pub fn set_patch(&mut self, id: u32, patch: OwnedFrame) -> Result<()> {
        let snapshot = self.core.world.next_snapshot();
        let mut object = self.core.world.edit(id)?;
        let patches = &mut self.extras[object.get().slot].patches;
        let is_new = !patches.contains(&patch);
        // A patch such as damage is sent even if it is unchanged, because it then reports another
        // hit.
        if is_new || Policy::of(patch.layout()).timing == PatchTiming::WhenSet {
            patches.set(patch, snapshot);
            object.touch();
        }
        if is_new && is_crew_ship(id, object.get()) {
            self.crews.entry(id).and_modify(|crew| crew.revision += 1);
        }
        Ok(())
    }

    /// Stops sending an object's patch with this layout.
    pub fn remove_patch(&mut self, id: u32, layout: &Layout) {
        if let Some(object) = self.core.world.get(id) {
            self.extras[object.slot].patches.remove(layout);
        }
    }

    /// Deletes an object. A crew's ship and the objects on its deck go only with the crew.
    pub fn delete_object(&mut self, id: u32) -> Result<()> {
        let object = self.core.world.object(id)?;
        let why_not = if is_crew_ship(id, object) {
            "is a crew's ship; to destroy it, set alive to 0"
        } else if object.kind.is_on_deck() {
            "is on a deck, and a client cannot forget those"
        } else {
            return self.core.world.remove(id);
        };
        Err(Error::invalid(format_args!("object {id} {why_not}")))
    }

    /// The latest patch of each layout that an object has.
    pub fn patches(&self, id: u32) -> impl Iterator<Item = Frame<'_>> {
        self.core.world.get(id).into_iter().flat_map(|it| self.extras[it.slot].patches.iter())
    }

    /// An object's update or patch with this layout, if it has one. A crew's ship is as that crew
    /// sees it.
    pub fn stored(&self, id: u32, layout: &Layout) -> Option<Frame<'_>> {
        let mut all = self.update_of(id).ok().into_iter().chain(self.patches(id));
        all.find(|frame| frame.layout().code == layout.code)
    }

    /// What an object was last set to: its update if `code` is 0 or the code of that update, and
    /// otherwise its patch with that code, if it has one.
    pub fn latest(&self, id: u32, code: u32) -> Result<Option<Frame<'_>>> {
        let update = self.update_of(id)?;
        let layout = update.layout();
        match self.core.protocol.layout(code) {
            _ if code == 0 || code == layout.code => Ok(Some(update)),
            Some(patch) if patch.handling.effect == Effect::Patch => Ok(self.stored(id, patch)),
            _ => Err(Error::invalid(format_args!("object {id} is set by {layout}, not by {code}"))),
        }
    }

    /// Whether an object exists, is in space, and is visible to a crew.
    pub fn sees_in_space(&self, ship_id: u32, id: u32) -> bool {
        self.core.world.get(id).is_some_and(|it| it.is_visible_to(ship_id) && !it.kind.is_on_deck())
    }

    /// Checks that the application may send a message with this layout. A message about an object is
    /// refused, unless the generation says that it `may_be_one_off`.
    pub fn check_send(
        &self,
        audience: Audience,
        layout: &Layout,
        may_be_one_off: bool,
    ) -> Result<()> {
        self.core.check_audience(audience)?;
        let why_not = match layout.handling.effect {
            _ if !layout.direction.allows(Sender::Server) => "only a client sends it",
            _ if layout.handling.is_reserved => "the server sends it itself",
            Effect::Delete => "delete the object instead",
            Effect::Update(_) | Effect::Patch if !may_be_one_off => {
                "it describes an object, so set the object instead"
            }
            _ => return Ok(()),
        };
        Err(Error::invalid(format_args!("cannot send {layout}: {why_not}")))
    }

    /// The game's own client keeps a shot until it is deleted, so the server deletes those that the
    /// application seems to have forgotten.
    pub(super) fn expire_shots(&mut self) {
        let (world, lifetime) = (&self.core.world, self.config.bridge_limits.shot_lifetime);
        let lifetime = self.core.clock.ticks_in(lifetime);
        let age = |object: &Object| world.next_snapshot() - object.changed.max(self.resumed);
        let expired =
            world.iter_unordered().filter(|(_, it)| age(it) > lifetime && it.kind.is_fleeting());
        let mut ids: Vec<_> = expired.map(|(id, _)| id).collect();
        ids.sort_unstable();
        for id in ids {
            if self.core.world.remove(id).is_ok() {
                self.core.push_event(Event::ObjectExpired(id));
            }
        }
    }

    pub(super) fn insert(
        &mut self,
        id: u32,
        mut update: OwnedFrame,
        owner: Option<u32>,
        is_counted: bool,
    ) -> Result<()> {
        update.set_word(Mark::Stamp, self.core.clock.stamp());
        let slot = self.core.world.insert(id, update, owner, is_counted)?;
        if slot == self.extras.len() {
            self.extras.push(ObjectExtras::default());
        }
        self.extras[slot].patches.clear();
        self.extras[slot].last_sent = LastSent::default();
        Ok(())
    }

    fn update_of(&self, id: u32) -> Result<Frame<'_>> {
        let object = self.core.world.object(id)?;
        let inside = is_crew_ship(id, object).then(|| self.own_ship(id)).flatten();
        Ok(inside.unwrap_or(object.state()))
    }
}

/// Whether an object is a crew's ship, which is owned by the crew that has the same id.
#[inline]
pub(super) fn is_crew_ship(id: u32, object: &Object) -> bool {
    object.owner == Some(id)
}

/// Returns `new` with this timestamp, unless it differs from `old` in nothing but its timestamp.
#[inline]
fn if_changed(old: Frame, mut new: OwnedFrame, stamp: u32) -> Option<OwnedFrame> {
    new.set_word(Mark::Stamp, old.word(Mark::Stamp).unwrap_or(0));
    if new.frame() == old {
        return None;
    }
    new.set_word(Mark::Stamp, stamp);
    Some(new)
}
