//! Gives recorded messages to a server, each by the call that its row's meaning asks for.

use std::collections::BTreeMap;
use std::mem;

use super::Playback;
use super::ids::{Ids, free_id};
use crate::bridge::{PatchTiming, Policy, mark};
use crate::protocol::{Effect, Frame, Kind, Layout, Mark, NO_ID, OwnedFrame};
use crate::server::{Audience, Outgoing, Server};
use crate::{ErrorKind, Result};

#[derive(Debug)]
pub(super) struct Stage {
    playback: &'static dyn Playback,
    /// The viewers' ship, as it is served.
    ship_id: u32,
    ids: Ids,
    /// The object of the last update, which a patch with no subject is about.
    last_updated: Option<u32>,
    /// By row: what would take back all that this world has left on the crew and its ship.
    undoing: BTreeMap<u16, OwnedFrame>,
}

/// A message that has been through [`Playback::make_safe`].
struct Safe(OwnedFrame);

impl Outgoing for Safe {
    fn row(&self) -> &'static Layout {
        self.0.layout()
    }

    fn encode_safely(&self) -> Result<OwnedFrame> {
        Ok(self.0.clone())
    }
}

impl Safe {
    fn about(mut self, id: u32) -> Self {
        self.0.set_word(Mark::Subject, id);
        self
    }
}

impl Stage {
    pub(super) fn new(playback: &'static dyn Playback, ship_id: u32) -> Self {
        let (ids, last_updated, undoing) = Default::default();
        Self { playback, ship_id, ids, last_updated, undoing }
    }

    /// Returns whether the message had to be made safe. An error says why it was left out.
    pub(super) fn play(&mut self, server: &mut Server, recorded: Frame) -> Result<bool> {
        let (layout, subject) = (recorded.layout(), recorded.subject());
        let meaning = &layout.meaning;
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

        let message = Safe(safe);
        let outcome = match (meaning.effect, subject, known) {
            (Effect::Update(kind), Some(id), _) => self.update(server, id, kind, message),
            (Effect::Patch, _, Some(id)) => self.patch(server, id, &message),
            (Effect::Patch, None, _) if self.is_about_own_ship() => self.send(server, &message),
            (Effect::Delete, _, Some(id)) => server.delete_object(id).map(|()| self.lose(id)),
            (Effect::Patch | Effect::Delete, ..) => Ok(()),
            _ => self.send(server, &message),
        };
        match outcome {
            // A server speaks of objects that it has not sent, and a client takes no notice.
            Err(unknown) if unknown.kind() == ErrorKind::NotFound => Ok(false),
            outcome => outcome.map(|()| was_harmful),
        }
    }

    /// Notes that the server no longer has an object.
    pub(super) fn lose(&mut self, id: u32) {
        self.ids.remove(id);
    }

    /// Clears away the last world, as far as a client allows.
    fn begin_world(&mut self, server: &mut Server, recorded_ship: u32) {
        // What is refused here, such as deleting the own ship, is what has to stay.
        for undo in mem::take(&mut self.undoing).into_values().map(Safe) {
            _ = match undo.row().meaning.effect {
                Effect::Patch => server.set_object(&undo.about(self.ship_id)),
                _ => server.send(Audience::Everyone, &undo),
            };
        }
        let passing = server.objects_from(0).filter(|(_, it)| !self.playback.is_permanent(it.kind));
        for id in passing.map(|(id, _)| id).collect::<Vec<_>>() {
            _ = server.delete_object(id);
        }
        (self.ids, self.last_updated) = Default::default();
        self.ids.insert(recorded_ship, self.ship_id);
    }

    fn update(&mut self, server: &mut Server, id: u32, kind: &Kind, update: Safe) -> Result<()> {
        if let Some(known) = self.ids.served(id) {
            if server.object(known)?.kind == kind {
                return server.set_object(&update);
            }
            // An id that comes back as another kind is another object.
            server.delete_object(known)?;
            self.lose(known);
        }
        let served = match self.take_over(server, id, kind, &update) {
            Some(left_over) => left_over,
            None => {
                let update = update.about(free_id(server, id));
                server.add_object(&update, kind.is_on_deck().then_some(self.ship_id))?
            }
        };
        self.ids.insert(id, served);
        Ok(())
    }

    /// Gives an update to a permanent object that this world has not used, if it suits one.
    fn take_over(&self, server: &mut Server, id: u32, kind: &Kind, update: &Safe) -> Option<u32> {
        if !self.playback.is_permanent(kind) {
            return None;
        }
        let alike = server.objects_from(0).filter(|(_, object)| object.kind == kind);
        let mut unused: Vec<_> =
            alike.map(|(id, _)| id).filter(|&id| !self.ids.is_in_use(id)).collect();
        unused.sort_by_key(|&unused| unused != id);
        unused.into_iter().find(|&id| server.set_object(&Safe(update.0.clone()).about(id)).is_ok())
    }

    fn patch(&mut self, server: &mut Server, id: u32, patch: &Safe) -> Result<()> {
        let timing = Policy::of(patch.row()).timing;
        if timing == PatchTiming::Repeated {
            // A server goes on repeating a patch until it is taken back.
            let held = server.object(id)?.patches().map(Frame::layout);
            let void = held.filter(|it| it.meaning.void_after.contains(&patch.row().code));
            for undo in void.filter_map(|it| self.playback.undo(it)).collect::<Vec<_>>() {
                server.set_object(&Safe(undo).about(id))?;
            }
        }
        server.set_object(patch)?;
        if id == self.ship_id {
            self.note_undo(patch.row());
        }
        // Where the rules allow, another's data is given out as it was to the recorded crew.
        if timing == PatchTiming::WithOwnShip && id != self.ship_id {
            _ = server.send(Audience::Everyone, patch);
        }
        Ok(())
    }

    fn send(&mut self, server: &mut Server, message: &Safe) -> Result<()> {
        server.send(Audience::Everyone, message).map(|()| self.note_undo(message.row()))
    }

    fn is_about_own_ship(&self) -> bool {
        self.last_updated.and_then(|id| self.ids.served(id)) == Some(self.ship_id)
    }

    fn note_undo(&mut self, layout: &'static Layout) {
        self.undoing.extend(self.playback.undo(layout).map(|undo| (undo.layout().row, undo)));
    }
}
