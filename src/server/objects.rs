//! The calls that read and change the world, and that send messages about it.

use super::world::replace_update;
use super::{Audience, Event, Object, Outgoing, Server, Session};
use crate::protocol::{Effect, Frame, Kind, Layout, Mark, NO_ID, OwnedFrame, Sender};
use crate::{Error, ErrorKind, Result};

fn no_such_object(id: u32) -> Error {
    Error::new(ErrorKind::NotFound, format_args!("there is no object {id}"))
}

fn kind_of(layout: &Layout) -> Result<&'static Kind> {
    match layout.meaning.effect {
        Effect::Update(kind) => Ok(kind),
        _ => Err(Error::invalid(format_args!("{layout} is not an object's update"))),
    }
}

impl Server {
    /// Makes an object from its first update, whose id is ignored, and returns its new id. With
    /// `crew`, only the crew of that ship sees it, and it goes with that crew.
    pub fn add_object(&mut self, update: &impl Outgoing, crew: Option<u32>) -> Result<u32> {
        self.protocol.check_own(update.row())?;
        let kind = kind_of(update.row())?;
        let frame = update.encode_safely()?;
        crew.map(|ship_id| self.crew(ship_id)).transpose()?;
        let most = self.limits.max_objects;
        if kind.is_on_deck() && crew.is_none() {
            return Err(Error::invalid("an object on a deck must belong to one crew"));
        } else if !kind.is_on_deck() && self.object_count() >= most {
            let message = format!("there are already {most} objects, which is max_objects");
            return Err(Error::new(ErrorKind::Limit, message));
        }
        let id = self.rules.new_object_id(&self.session, frame.frame(), crew)?;
        self.session.insert(id, frame, crew).map(|()| id)
    }

    /// Changes an object, given its update or a patch.
    pub fn set_object(&mut self, change: &impl Outgoing) -> Result<()> {
        self.protocol.check_own(change.row())?;
        self.rules.set_object(&mut self.session, change)
    }

    /// Changes the rest of an object's update, in place. Only for rows that state their length.
    pub fn set_object_rest(&mut self, id: u32, rest: &[u8]) -> Result<()> {
        self.session.world.edit(id).ok_or_else(|| no_such_object(id))?.set_rest(rest);
        Ok(())
    }

    /// Deletes an object for good.
    pub fn delete_object(&mut self, id: u32) -> Result<()> {
        self.check_removable(id)?;
        self.session.remove(id);
        Ok(())
    }

    /// Lets one crew see an object, or else every crew, future ones included.
    pub fn show_object(&mut self, id: u32, crew: Option<u32>) -> Result<()> {
        self.check_removable(id)?;
        crew.map(|ship_id| self.crew(ship_id)).transpose()?;
        self.session.world.show(id, crew);
        Ok(())
    }

    /// The opposite. To a crew that saw it, this looks like a deletion.
    pub fn hide_object(&mut self, id: u32, crew: Option<u32>) -> Result<()> {
        self.check_removable(id)?;
        crew.map(|ship_id| self.crew(ship_id)).transpose()?;
        self.session.world.hide(id, crew);
        Ok(())
    }

    /// Sends a message that is an event or a crew's state, not an object's.
    pub fn send(&mut self, audience: Audience, message: &impl Outgoing) -> Result<()> {
        self.check_audience(audience)?;
        let layout = message.row();
        self.protocol.check_own(layout)?;
        let why = match layout.meaning.effect {
            _ if !layout.direction.allows(Sender::Server) => "only a client sends it",
            _ if layout.meaning.is_reserved => "the server sends it itself",
            Effect::Delete => "delete the object instead",
            Effect::Update(_) | Effect::Patch if !self.rules.sends_patch(layout) => {
                "it describes an object, so set the object instead"
            }
            _ => {
                let message = message.encode_safely()?;
                return self.rules.send(&mut self.session, audience, message.frame());
            }
        };
        Err(Error::invalid(format_args!("cannot send {layout}: {why}")))
    }

    /// An original client keeps a shot until it is told otherwise, so forgotten ones are deleted.
    pub(super) fn delete_forgotten_shots(&mut self) {
        if self.clock.is_paused {
            return;
        }
        let lifetime = self.clock.ticks_in(self.limits.shot_lifetime);
        let age = |object: &Object| self.pass() - object.changed.max(self.resumed);
        let shots = self.objects_from(0).filter(|(_, object)| object.kind.is_fleeting());
        let forgotten = shots.filter(|(_, shot)| age(shot) > lifetime);
        for id in forgotten.map(|(id, _)| id).collect::<Vec<_>>() {
            self.session.remove(id);
            self.events.push_back(Event::ObjectExpired(id));
        }
    }

    pub(super) fn check_audience(&self, audience: Audience) -> Result<()> {
        match audience {
            Audience::Everyone | Audience::EveryCrew(_) => Ok(()),
            Audience::Client(id) => self.client(id).map(drop),
            Audience::Crew(ship_id) | Audience::Roles { ship_id, .. } => {
                self.crew(ship_id).map(drop)
            }
        }
    }

    fn check_removable(&self, id: u32) -> Result<()> {
        let why = match self.object(id)? {
            _ if self.crew(id).is_ok() => "is a crew's ship; to destroy it, set alive to 0",
            object if object.kind.is_on_deck() => "is on a deck, and a client cannot forget those",
            _ => return Ok(()),
        };
        Err(Error::invalid(format_args!("object {id} {why}")))
    }
}

impl Session {
    /// An object, as strangers know it.
    pub fn object(&self, id: u32) -> Result<&Object> {
        self.world.get(id).ok_or_else(|| no_such_object(id))
    }

    /// What an object was last set to: its update if `code` is 0 or that of its update, and
    /// otherwise its patch of that code, if it has one. A crew's ship is as that crew sees it.
    pub fn latest(&self, id: u32, code: u32) -> Result<Option<Frame<'_>>> {
        let object = self.object(id)?;
        let update = self.crews.get(&id).and_then(|crew| crew.ship()).unwrap_or(object.update());
        let row = update.layout();
        match self.protocol.layout(code) {
            _ if code == 0 || code == row.code => Ok(Some(update)),
            Some(patch) if matches!(patch.meaning.effect, Effect::Patch) => Ok(object.patch(patch)),
            _ => Err(Error::invalid(format_args!("object {id} is set by {row}, not by {code}"))),
        }
    }

    /// The objects from `first_id` on, in order of id.
    pub fn objects_from(&self, first_id: u32) -> impl Iterator<Item = (u32, &Object)> {
        self.world.starting_at(first_id)
    }

    /// How many objects there are, less crews' ships and decks.
    pub fn object_count(&self) -> usize {
        self.objects_in_space
    }

    /// How many objects are on a crew's deck.
    pub fn deck_count(&self, ship_id: u32) -> usize {
        let owned = self.crew(ship_id).into_iter().flat_map(|crew| crew.owned());
        owned.filter(|&id| self.object(id).is_ok_and(|object| object.kind.is_on_deck())).count()
    }

    /// An object, if a crew sees it.
    pub fn visible_object(&self, ship_id: u32, id: u32) -> Option<&Object> {
        self.world.get(id).filter(|object| object.sight.since(ship_id).is_some())
    }

    /// The latest update of every object that a crew sees, in the form that it sees, by id.
    pub fn view(&self, ship_id: u32) -> Result<impl Iterator<Item = (u32, Frame<'_>)>> {
        let ship = self.crew(ship_id)?.ship();
        let seen = self.objects_from(0).filter(move |(_, it)| it.sight.since(ship_id).is_some());
        Ok(seen.map(move |(id, it)| (id, ship.filter(|_| id == ship_id).unwrap_or(it.update()))))
    }

    /// Gives a new crew its ship.
    pub fn insert_ship(&mut self, ship_id: u32, update: &impl Outgoing) -> Result<()> {
        let (kind, stamp) = (kind_of(update.row())?, self.clock.stamp());
        let (mut inside, mut outside) = (update.encode_safely()?, update.encode_for_strangers()?);
        for frame in [&mut inside, &mut outside] {
            frame.set_word(Mark::Subject, ship_id);
            frame.set_word(Mark::Stamp, stamp);
        }
        if let Some(crew) = self.crews.get_mut(&ship_id) {
            crew.ship = Some(inside);
            self.world.insert(ship_id, kind, outside, None);
        }
        Ok(())
    }

    /// Makes an object with a new id, whatever the limits.
    pub fn insert(&mut self, id: u32, mut update: OwnedFrame, crew: Option<u32>) -> Result<()> {
        let kind = kind_of(update.layout())?;
        update.set_word(Mark::Subject, id);
        update.set_word(Mark::Stamp, self.clock.stamp());
        if let Some(crew) = crew.and_then(|ship_id| self.crews.get_mut(&ship_id)) {
            crew.owned.insert(id);
        }
        self.objects_in_space += usize::from(!kind.is_on_deck());
        self.world.insert(id, kind, update, crew);
        Ok(())
    }

    /// [`Server::set_object`], for the rules themselves.
    pub fn set(&mut self, change: &impl Outgoing) -> Result<()> {
        self.set_if(change, |_, _| Ok(()))
    }

    /// Gives an object a patch, which need not name it.
    pub fn set_patch(&mut self, id: u32, patch: OwnedFrame) -> Result<()> {
        let is_new = self.world.edit(id).ok_or_else(|| no_such_object(id))?.set_patch(patch);
        self.crews.entry(id).and_modify(|crew| crew.revision += u64::from(is_new));
        Ok(())
    }

    /// Stops sending an object's patch of a layout.
    pub fn remove_patch(&mut self, id: u32, layout: &Layout) {
        self.world.edit(id).into_iter().for_each(|mut editing| editing.remove_patch(layout));
    }

    /// The same, unless `check` refuses it.
    pub fn set_if(
        &mut self,
        change: &(impl Outgoing + ?Sized),
        check: impl FnOnce(&Object, Frame) -> Result<()>,
    ) -> Result<()> {
        let layout = change.row();
        let kind = match layout.meaning.effect {
            Effect::Update(kind) => Some(kind),
            Effect::Patch if layout.body.has(Mark::Subject) => None,
            _ => return Err(Error::invalid(format_args!("{layout} does not describe an object"))),
        };
        let (frame, stamp) = (change.encode_safely()?, self.clock.stamp());
        let id = frame.frame().subject().unwrap_or(NO_ID);
        let mut editing = self.world.edit(id).ok_or_else(|| no_such_object(id))?;
        if kind.is_some_and(|kind| kind.bit != editing.object.kind.bit) {
            return Err(Object::another_kind(id));
        }
        check(editing.object, frame.frame())?;
        match (kind, self.crews.get_mut(&id)) {
            (None, _) => return self.set_patch(id, frame),
            (Some(_), Some(crew)) => {
                editing.set_update(change.encode_for_strangers()?, stamp);
                let is_new = crew.ship.as_mut().is_some_and(|it| replace_update(it, frame, stamp));
                crew.revision += u64::from(is_new);
            }
            (Some(_), None) => editing.set_update(frame, stamp),
        }
        Ok(())
    }

    /// Not for a crew's ship.
    pub(super) fn remove(&mut self, id: u32) {
        let Some(object) = self.world.remove(id) else { return };
        self.objects_in_space -= usize::from(!object.kind.is_on_deck());
        if let Some(crew) = object.owner.and_then(|ship_id| self.crews.get_mut(&ship_id)) {
            crew.owned.remove(&id);
        }
    }
}

impl Object {
    /// The error for an update that would make an object into something else.
    pub fn another_kind(id: u32) -> Error {
        Error::invalid(format_args!("object {id} is of another kind, and a kind never changes"))
    }
}
