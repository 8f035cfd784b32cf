//! Applies recorded messages to a server, each through the call that its effect needs.

use std::collections::BTreeMap;
use std::mem;

use super::Playback;
use super::ids::{Ids, free_id};
use crate::bridge::server::BridgeServer;
use crate::bridge::{PatchTiming, Policy, mark};
use crate::protocol::{Effect, Frame, Kind, Layout, Mark, NO_ID, OwnedFrame};
use crate::server::Audience;
use crate::{ErrorKind, Result};

#[derive(Debug)]
pub(super) struct Applier {
    playback: &'static dyn Playback,
    /// The id under which the viewers' ship is served.
    ship_id: u32,
    ids: Ids,
    /// The object of the last update, which a patch with no subject is about.
    last_updated: Option<u32>,
    /// The messages that would undo what this world has set for the crew and its ship, by row.
    undo_messages: BTreeMap<u16, OwnedFrame>,
}

/// Returns `message` with its subject set to `id`.
fn about(id: u32, mut message: OwnedFrame) -> OwnedFrame {
    message.set_word(Mark::Subject, id);
    message
}

impl Applier {
    pub(super) fn new(playback: &'static dyn Playback, ship_id: u32) -> Self {
        let (ids, last_updated, undo_messages) = Default::default();
        Self { playback, ship_id, ids, last_updated, undo_messages }
    }

    /// Applies one recorded message, and returns whether a value in it had to be corrected. An
    /// error says why the message was left out.
    pub(super) fn apply(&mut self, server: &mut dyn BridgeServer, recorded: Frame) -> Result<bool> {
        let (layout, subject) = (recorded.layout(), recorded.subject());
        let meaning = &layout.handling;
        if meaning.effect == Effect::Welcome {
            self.begin_world(server, subject.unwrap_or(NO_ID));
        }
        if meaning.is_reserved || meaning.is_idle || self.playback.is_private(layout) {
            return Ok(false);
        }
        let known = subject.and_then(|id| self.ids.served(id));
        if matches!(meaning.effect, Effect::Update(_)) {
            self.last_updated = subject;
        }
        let mut safe = self.playback.make_safe(recorded)?;
        let was_harmful = safe.frame() != recorded;
        safe.map_ids(&[Mark::Subject, mark::REFERENCE], |id| self.ids.served(id).unwrap_or(id));

        let message = safe;
        let outcome = match (meaning.effect, subject, known) {
            (Effect::Update(kind), Some(id), _) => self.update(server, id, kind, message),
            (Effect::Patch, _, Some(id)) => self.patch(server, id, &message),
            (Effect::Patch, None, _) if self.is_about_own_ship() => self.send(server, &message),
            (Effect::Delete, _, Some(id)) => {
                server.bridge_mut().delete_object(id).map(|()| self.forget(id))
            }
            (Effect::Patch | Effect::Delete, ..) => Ok(()),
            _ => self.send(server, &message),
        };
        match outcome {
            // The game's own server names objects that it never sent, and its client ignores that.
            Err(unknown) if unknown.kind() == ErrorKind::NotFound => Ok(false),
            outcome => outcome.map(|()| was_harmful),
        }
    }

    /// Notes that the server no longer has an object.
    pub(super) fn forget(&mut self, id: u32) {
        self.ids.remove(id);
    }

    /// Removes the previous world, as far as a client can forget it.
    fn begin_world(&mut self, server: &mut dyn BridgeServer, recorded_ship: u32) {
        // Errors are ignored: what the server refuses to remove, such as the viewers' ship, must stay.
        for undo in mem::take(&mut self.undo_messages).into_values() {
            _ = match undo.layout().handling.effect {
                Effect::Patch => server.set_frame(about(self.ship_id, undo).frame()),
                _ => server.send_frame(Audience::Everyone, undo.frame()),
            };
        }
        let passing = server
            .core()
            .world
            .starting_at(0)
            .filter(|(_, it)| !self.playback.is_permanent(it.kind));
        for id in passing.map(|(id, _)| id).collect::<Vec<_>>() {
            _ = server.bridge_mut().delete_object(id);
        }
        (self.ids, self.last_updated) = Default::default();
        self.ids.insert(recorded_ship, self.ship_id);
    }

    fn update(
        &mut self,
        server: &mut dyn BridgeServer,
        id: u32,
        kind: &Kind,
        update: OwnedFrame,
    ) -> Result<()> {
        if let Some(known) = self.ids.served(id) {
            if server.core().world.object(known)?.kind == kind {
                return server.set_frame(update.frame());
            }
            // If the recording reuses an id for another kind of object, that is a new object.
            server.bridge_mut().delete_object(known)?;
            self.forget(known);
        }
        let served = match self.reuse(server, id, kind, &update) {
            Some(left_over) => left_over,
            None => {
                let update = about(free_id(&server.core().world, id), update);
                server.add_frame(update.frame(), kind.is_on_deck().then_some(self.ship_id))?
            }
        };
        self.ids.insert(id, served);
        Ok(())
    }

    /// Reuses a permanent object of an earlier world for this update, if one fits, and returns its id.
    fn reuse(
        &self,
        server: &mut dyn BridgeServer,
        id: u32,
        kind: &Kind,
        update: &OwnedFrame,
    ) -> Option<u32> {
        if !self.playback.is_permanent(kind) {
            return None;
        }
        let alike = server.core().world.starting_at(0).filter(|(_, object)| object.kind == kind);
        let mut unused: Vec<_> =
            alike.map(|(id, _)| id).filter(|&id| !self.ids.is_in_use(id)).collect();
        unused.sort_by_key(|&unused| unused != id);
        unused.into_iter().find(|&id| server.set_frame(about(id, update.clone()).frame()).is_ok())
    }

    fn patch(&mut self, server: &mut dyn BridgeServer, id: u32, patch: &OwnedFrame) -> Result<()> {
        let timing = Policy::of(patch.layout()).timing;
        if timing == PatchTiming::Repeated {
            // The server keeps repeating a patch, so the patches of the object's earlier use must
            // be undone.
            let held = server.bridge().patches(id).map(Frame::layout);
            let void = held.filter(|it| it.handling.void_after.contains(&patch.layout().code));
            for undo in void.filter_map(|it| self.playback.undo(it)).collect::<Vec<_>>() {
                server.set_frame(about(id, undo).frame())?;
            }
        }
        server.set_frame(patch.frame())?;
        if id == self.ship_id {
            self.note_undo(patch.layout());
        }
        // The recorded crew had asked for this patch of another object. Not every generation can resend it.
        if timing == PatchTiming::WithOwnShip && id != self.ship_id {
            _ = server.send_frame(Audience::Everyone, patch.frame());
        }
        Ok(())
    }

    fn send(&mut self, server: &mut dyn BridgeServer, message: &OwnedFrame) -> Result<()> {
        server
            .send_frame(Audience::Everyone, message.frame())
            .map(|()| self.note_undo(message.layout()))
    }

    fn is_about_own_ship(&self) -> bool {
        self.last_updated.and_then(|id| self.ids.served(id)) == Some(self.ship_id)
    }

    fn note_undo(&mut self, layout: &'static Layout) {
        self.undo_messages.extend(self.playback.undo(layout).map(|undo| (undo.layout().row, undo)));
    }
}
