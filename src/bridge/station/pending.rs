//! Commands from when the station takes them until the server is known to have read them.
//!
//! A command *waits* while the server might undo it, and is then *in flight*. The protocols
//! acknowledge nothing, so a command counts as read once the ship shows its effect, or the server
//! has gone on ticking after it was sent. A command that is not read is reported as failed.

use std::collections::VecDeque;
use std::fmt;

use super::command::{Command, Needs};
use super::ship::ShipState;
use super::{Position, Status};
use crate::bridge::{Game, Policy, mark};
use crate::client::{Event, Events, Outbox};
use crate::protocol::{Field, FieldKind, Layout, OwnedFrame};
use crate::{Error, ErrorKind, Result};

/// The first tick after a command may have left the server before the command arrived, and the
/// second may have been under way.
pub(super) const TICKS_UNTIL_READ: u32 = 3;
const MAX_WAITING: usize = 1024;
const MAX_IN_FLIGHT: usize = 64 * 1024;

/// What a station is told to do.
#[derive(Clone, Debug)]
pub enum Instruction {
    /// A command in a player's words.
    Command(Command),
    /// One request of one protocol. The station fills in its own ship's id.
    Request(OwnedFrame),
}

impl Instruction {
    /// The requests that carry it out in one generation, for a ship with this name.
    pub fn requests(&self, game: &Game, ship_name: &[u8]) -> Result<Vec<OwnedFrame>> {
        match self {
            Self::Command(command) => command.requests(game, ship_name),
            Self::Request(request) => {
                game.protocol.check_contains(request.layout()).map(|()| vec![request.clone()])
            }
        }
    }
}

impl fmt::Display for Instruction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Command(command) => command.fmt(f),
            Self::Request(request) => request.frame().fmt(f),
        }
    }
}

/// A command that the station has taken.
#[derive(Debug)]
pub(super) struct Pending {
    pub(super) tag: u64,
    pub(super) instruction: Instruction,
    /// For a setting, the code of its request. A setting stands for a control that stays where it
    /// is put, so a newer one replaces it. Any other command is an action.
    pub(super) setting: Option<u32>,
    /// The command is an action that only a living ship can take, such as firing. It must not be
    /// delayed.
    pub(super) needs_life: bool,
    /// The command changes something that the server stores in the ship.
    changes_ship: bool,
    /// What the station must know before it can work out the command's requests.
    pub(super) needs: Needs,
    /// The command is an action that moves controls or the selection in a way that only the server
    /// can tell, as a preset does.
    has_unknown_effect: bool,
}

impl Pending {
    /// Starts tracking `instruction`, whose encoded form in `game` is `requests`.
    pub(super) fn new(
        tag: u64,
        instruction: Instruction,
        game: &Game,
        requests: &[OwnedFrame],
    ) -> Self {
        let needs = match &instruction {
            Instruction::Command(command) => command.needs(game.station),
            Instruction::Request(_) => Needs::Nothing,
        };
        let layouts = || requests.iter().map(OwnedFrame::layout);
        // An id means nothing to the next server, so a request that has one is never a setting.
        let setting = match requests {
            [only] if only.layout().handling.is_setting => Some(only.layout()),
            _ => None,
        };
        let setting = setting.filter(|it| !it.body.fields.iter().any(is_id));
        // A step or a toggle adds to the commands before it, so it cannot replace them.
        let setting = setting.filter(|_| needs == Needs::Nothing);
        Self {
            tag,
            instruction,
            setting: setting.map(|layout| layout.code),
            needs_life: layouts().any(|layout| Policy::of(layout).needs_life),
            changes_ship: layouts().any(|it| it.handling.is_setting || it.body.has(mark::OWN_SHIP)),
            needs,
            has_unknown_effect: layouts().any(has_unknown_effect),
        }
    }

    /// Whether the command should be sent now, to a server that has welcomed the station.
    pub(super) fn is_due(&self, status: &Status) -> bool {
        if self.needs_life {
            status.takes_commands || status.has_crewmates
        } else {
            status.takes_commands && !(self.changes_ship && status.awaits_reset)
        }
    }

    /// Reports that the command came to nothing. `fate` completes the sentence.
    pub(super) fn report(self, events: &mut Events, kind: ErrorKind, fate: impl fmt::Display) {
        let text = self.instruction.to_string();
        let text = crate::text::Printable(text.as_bytes());
        let cause = Error::new(kind, format_args!("\"{text}\" {fate}"));
        events.push(Event::CommandFailed { tag: self.tag, cause });
    }
}

/// Whether a request changes what later commands depend on, in a way that a station cannot predict.
pub(super) fn has_unknown_effect(layout: &'static Layout) -> bool {
    let policy = Policy::of(layout);
    let moves_controls = policy.is_answered_at_once && layout.body.has(mark::OWN_SHIP);
    !layout.handling.is_setting && (moves_controls || policy.echo.is_some())
}

/// Whether a field of a setting could hold the id of another object than the own ship.
fn is_id(field: &Field) -> bool {
    matches!(field.kind, FieldKind::Integer(4)) && field.mark != Some(mark::OWN_SHIP)
}

/// A command that has been sent.
#[derive(Debug)]
pub(super) struct InFlight {
    pub(super) command: Pending,
    /// For a setting that the ship shows: its request, and where its control was before.
    pub(super) control: Option<(OwnedFrame, Position)>,
    /// Where the command ends in the connection's stream.
    end_offset: u64,
    /// The ticks that have ended since the network took the command.
    ticks: u32,
}

/// The commands that are waiting or in flight, each in the order given.
#[derive(Debug, Default)]
pub(super) struct PendingCommands {
    pub(super) waiting: VecDeque<Pending>,
    in_flight: VecDeque<InFlight>,
}

impl PendingCommands {
    pub(super) fn len(&self) -> usize {
        self.waiting.len() + self.in_flight.len()
    }

    pub(super) fn check_room(&self) -> Result<()> {
        if self.waiting.len() >= MAX_WAITING || self.in_flight.len() >= MAX_IN_FLIGHT {
            let message = format!("{} commands are waiting for the server", self.len());
            return Err(Error::new(ErrorKind::Limit, message));
        }
        Ok(())
    }

    /// Whether a setting with this code is waiting or in flight.
    pub(super) fn has_setting(&self, code: u32) -> bool {
        let mut all = self.waiting.iter().chain(self.in_flight.iter().map(|sent| &sent.command));
        all.any(|command| command.setting == Some(code))
    }

    /// Whether the ship may be about to show the effect of a command such as a preset.
    pub(super) fn awaits_unknown_effect(&self) -> bool {
        self.in_flight.iter().any(|sent| sent.command.has_unknown_effect)
    }

    /// Whether a command that the server would take is waiting for the station to know more. The
    /// commands after it wait too, so that they keep their order.
    pub(super) fn is_held_up(&self, status: &Status) -> bool {
        self.waiting.iter().any(|it| it.needs != Needs::Nothing && it.is_due(status))
    }

    /// How many waiting commands with this tag will each make the commands after them wait again.
    pub(super) fn backlog(&self, tag: u64) -> usize {
        self.waiting.iter().filter(|it| it.tag == tag && it.has_unknown_effect).count()
    }

    pub(super) fn push_waiting(&mut self, command: Pending) {
        if command.setting.is_some() {
            self.waiting.retain(|older| older.setting != command.setting);
        }
        self.waiting.push_back(command);
    }

    /// Notes a command whose requests have just been queued.
    pub(super) fn push_in_flight(
        &mut self,
        command: Pending,
        mut control: Option<(OwnedFrame, Position)>,
        outbox: &Outbox,
    ) {
        let is_older =
            |sent: &InFlight| command.setting.is_some() && sent.command.setting == command.setting;
        let older =
            self.in_flight.iter().rposition(is_older).and_then(|at| self.in_flight.remove(at));
        if let (Some((_, before)), Some((_, earlier))) =
            (&mut control, older.and_then(|it| it.control))
        {
            *before = earlier;
        }
        self.in_flight.push_back(InFlight {
            command,
            control,
            end_offset: outbox.end_offset(),
            ticks: 0,
        });
    }

    /// Counts ticks that have just ended, for the commands that left before them.
    pub(super) fn count_ticks(&mut self, elapsed_ticks: u32, outbox: &Outbox) {
        if elapsed_ticks > 0 {
            for sent in self.in_flight.iter_mut().filter(|it| outbox.has_sent_up_to(it.end_offset))
            {
                sent.ticks = sent.ticks.saturating_add(elapsed_ticks);
            }
        }
    }

    /// Takes out the commands that the server has read.
    pub(super) fn take_read(&mut self, game: &Game, ship: Option<&ShipState>) -> Vec<InFlight> {
        let has_moved = |(request, before): &(OwnedFrame, Position)| {
            let shown =
                ship.and_then(|ship| (game.station.read_control)(request.layout().code, ship));
            shown.is_some_and(|shown| shown != *before && shown.value() == shown.after(request))
        };
        let is_read = |it: &InFlight| {
            it.ticks >= TICKS_UNTIL_READ || it.control.as_ref().is_some_and(has_moved)
        };
        let (read, unread) =
            std::mem::take(&mut self.in_flight).into_iter().partition::<Vec<_>, _>(is_read);
        self.in_flight = unread.into();
        read
    }

    /// Reports every command that the end of the connection has cut off. With `keeps_settings`, the
    /// settings wait for the next connection instead.
    pub(super) fn handle_disconnect(
        &mut self,
        keeps_settings: bool,
        reason: &str,
        events: &mut Events,
    ) {
        let sent = std::mem::take(&mut self.in_flight).into_iter().map(|sent| (sent.command, true));
        let unsent = std::mem::take(&mut self.waiting).into_iter().map(|command| (command, false));
        for (command, was_sent) in sent.chain(unsent) {
            if keeps_settings && command.setting.is_some() {
                self.push_waiting(command);
            } else {
                let fate = if was_sent { "may not have been carried out" } else { "was not sent" };
                command.report(events, ErrorKind::Closed, format_args!("{fate}: {reason}"));
            }
        }
    }
}
