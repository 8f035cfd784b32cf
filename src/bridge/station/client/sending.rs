//! What a station sends: raw requests, which leave at once, and commands, which it tracks until the
//! server has read them.

use std::time::Instant;

use super::Station;
use crate::bridge::mark;
use crate::bridge::station::command::{Needs, Resolved};
use crate::bridge::station::pending::Pending;
use crate::bridge::station::{Instruction, Status};
use crate::protocol::{Effect, OwnedFrame, Sender};
use crate::{Error, ErrorKind, Result};

impl Station {
    /// Queues a request exactly as given, or fails and queues nothing.
    pub fn send(&mut self, mut request: OwnedFrame) -> Result<()> {
        self.prepare(&mut request)?;
        self.enqueue(request)
    }

    /// Queues a request that has at most one value, and fills in the own ship's id if it has one.
    pub fn request(&mut self, code: u32, value: u32) -> Result<()> {
        let mut request = OwnedFrame::with_value(self.protocol().sendable(code)?, value)?;
        self.fill_in_ship_id(&mut request)?;
        self.send(request)
    }

    /// Queues a text for comms, in as many lines as it needs to be heard whole.
    pub fn say(&mut self, text: &[u8]) -> Result<()> {
        let lines = self.game().station.chat.requests(text, &self.ship_name)?;
        self.send_all(lines)
    }

    /// Takes a command, or fails if it cannot be carried out now or later.
    ///
    /// While the server might still undo the command, it waits. If it then comes to nothing, or the
    /// connection ends before the server has read it, an
    /// [`Event::CommandFailed`](crate::client::Event::CommandFailed) with this `tag` says so.
    pub fn command(&mut self, tag: u64, instruction: Instruction) -> Result<()> {
        let mut requests = self.likely_requests(&instruction)?;
        self.core.check_not_ended(ErrorKind::Closed)?;
        if let Instruction::Command(command) = &instruction
            && let Some((stick, deflection)) = command.stick(self.game().station)
        {
            return self.hold_stick(stick, deflection);
        }
        self.pending.check_room()?;
        let command = Pending::new(tag, instruction, self.game(), &requests);
        if self.ship_id().is_none() {
            if command.setting.is_none() || !self.options.keep_settings {
                let message = "the station has not joined, and this command is not kept for later";
                return Err(Error::new(ErrorKind::State, message));
            }
        } else if self.can_send(&command, &self.status()) {
            return self.send_command(command).map_err(|(_, cause)| cause);
        } else {
            requests.iter_mut().try_for_each(|request| self.prepare(request))?;
        }
        self.pending.push_waiting(command);
        Ok(())
    }

    /// How many commands the server is not yet known to have read.
    pub fn pending_commands(&self) -> usize {
        self.pending.len() + self.steering.turns_under_way()
    }

    /// How many commands with this tag are waiting that, like `select next`, can each delay all
    /// later commands by a few ticks.
    pub fn backlog(&self, tag: u64) -> usize {
        self.pending.backlog(tag)
    }

    /// Reports each command that has not been sent as failed. Call this before leaving for good.
    pub fn abandon_waiting_commands(&mut self) {
        for command in self.pending.waiting.drain(..) {
            let fate = "was not sent: the station stopped before the server could take it";
            command.report(&mut self.core.events, ErrorKind::Closed, fate);
        }
        for command in self.steering.abandon_turns() {
            let fate = "was not finished: the station stopped";
            command.report(&mut self.core.events, ErrorKind::Closed, fate);
        }
    }

    /// Acts on what the server has just sent: retires the commands that it has read, restores the
    /// settings that it has lost, and sends the commands that have become due.
    pub(super) fn advance_commands(&mut self, now: Instant) {
        self.retire_read_commands();
        if self.pending.waiting.is_empty() && self.settings.is_empty() {
            return;
        }
        let status = self.status();
        if let Some(ship) = self.ship().filter(|_| status.takes_commands) {
            for (tag, request) in self.settings.take_lost(self.game().station, &ship, &status, now)
            {
                if !self.pending.has_setting(request.layout().code) {
                    let instruction = Instruction::Request(request.clone());
                    // The restored setting goes first, so that a preset which is waiting still
                    // overrides it.
                    self.pending.waiting.push_front(Pending::new(
                        tag,
                        instruction,
                        self.game(),
                        &[request],
                    ));
                }
            }
        }
        for command in std::mem::take(&mut self.pending.waiting) {
            if self.ship_id().is_none() || !self.can_send(&command, &status) {
                self.pending.waiting.push_back(command);
            } else if let Err((command, cause)) = self.send_command(command) {
                command.report(
                    &mut self.core.events,
                    cause.kind(),
                    format_args!("was not sent: {cause}"),
                );
            }
        }
    }

    pub(super) fn retire_read_commands(&mut self) {
        let status = self.status();
        let elapsed_ticks =
            status.ticks.wrapping_sub(std::mem::replace(&mut self.counted_ticks, status.ticks));
        self.pending.count_ticks(elapsed_ticks, &self.core.connection.outbox);
        // Until the login is accepted, the ship that has read a command may yet be discarded.
        if !status.is_accepted || self.pending.len() == 0 && self.settings.is_empty() {
            return;
        }
        let (game, ship) = (self.game(), self.ship());
        for read in self.pending.take_read(game, ship.as_ref()) {
            if let Some((request, before)) = read.control.filter(|_| self.options.keep_settings) {
                self.settings.claim(read.command.tag, request, before);
            }
        }
        if let Some(ship) = &ship {
            let is_moving = |code| self.pending.has_setting(code);
            self.settings.observe(game.station, ship, elapsed_ticks, is_moving);
        }
    }

    /// The requests for `instruction` in the current generation. Before the generation is certain,
    /// they are those of the first one that has the command.
    fn likely_requests(&self, instruction: &Instruction) -> Result<Vec<OwnedFrame>> {
        let mut all =
            self.sessions.iter().map(|(game, _)| instruction.requests(game, &self.ship_name));
        let current = all.next().expect("a station has a session");
        current.or_else(|refusal| all.find_map(Result::ok).ok_or(refusal))
    }

    /// Whether the server would take a command now, and the station knows what it needs to.
    fn can_send(&self, command: &Pending, status: &Status) -> bool {
        let knows_controls = || self.ship().is_some() && !self.pending.awaits_unknown_effect();
        let knows_enough = match command.needs {
            Needs::Nothing => true,
            Needs::Controls => knows_controls(),
            Needs::Contacts => knows_controls() && status.is_world_complete,
        };
        command.is_due(status) && knows_enough && !self.pending.is_held_up(status)
    }

    /// Carries out a command that can be sent. On failure, it hands the command back.
    fn send_command(&mut self, command: Pending) -> Result<(), (Pending, Error)> {
        let Instruction::Command(words) = &command.instruction else {
            return self.send_plain_command(command);
        };
        if command.needs == Needs::Nothing {
            return self.send_plain_command(command);
        }
        let game = self.game();
        let resolved = self.check_life(&command).and_then(|()| words.resolve(game, self));
        match resolved {
            Ok(Resolved::Done) => Ok(()),
            Ok(Resolved::Turn(dial, goal)) => {
                self.turn_dial(dial, goal, command);
                Ok(())
            }
            Ok(Resolved::Plain(plain, requests)) => {
                let instruction = Instruction::Command(plain);
                let plain = Pending::new(command.tag, instruction, game, &requests);
                self.send_plain_command(plain).map_err(|(_, cause)| (command, cause))
            }
            Err(cause) => Err((command, cause)),
        }
    }

    /// Sends the requests of a command that is taken as it stands.
    fn send_plain_command(&mut self, command: Pending) -> Result<(), (Pending, Error)> {
        match self.send_requests_of(&command) {
            Ok(setting) => {
                let control = setting.and_then(|request| {
                    // Until the ship has been described, it is taken to be a new one.
                    let generation = self.game().station;
                    let ship = self.ship().unwrap_or_else(generation.new_ship);
                    (generation.read_control)(request.layout().code, &ship)
                        .map(|before| (request, before))
                });
                self.pending.push_in_flight(command, control, &self.core.connection.outbox);
                Ok(())
            }
            Err(cause) => Err((command, cause)),
        }
    }

    fn check_life(&self, command: &Pending) -> Result<()> {
        if command.needs_life && self.own_ship().is_some_and(|ship| !ship.update().is_alive()) {
            let message = "the ship is destroyed, and cannot do that until it returns";
            return Err(Error::new(ErrorKind::State, message));
        }
        Ok(())
    }

    /// Returns the command's request if the command is a setting.
    fn send_requests_of(&mut self, command: &Pending) -> Result<Option<OwnedFrame>> {
        self.check_life(command)?;
        let mut requests = command.instruction.requests(self.game(), &self.ship_name)?;
        requests.iter_mut().try_for_each(|request| self.fill_in_ship_id(request))?;
        let setting = requests.first().filter(|_| command.setting.is_some()).cloned();
        self.send_all(requests).map(|()| setting)
    }

    /// Queues all of `requests` or none. Several that belong together are never merged.
    pub(super) fn send_all(&mut self, mut requests: Vec<OwnedFrame>) -> Result<()> {
        requests.iter_mut().try_for_each(|request| self.prepare(request))?;
        if requests.len() == 1 {
            return self.enqueue(requests.remove(0));
        }
        let outbox = &mut self.core.connection.outbox;
        outbox.check_room(requests.iter().map(|request| request.bytes().len()).sum())?;
        self.merger.flush(outbox);
        for request in &requests {
            outbox.push_with(|out| out.extend_from_slice(request.bytes()));
        }
        requests.iter().for_each(|request| self.note_queued(request));
        Ok(())
    }

    fn fill_in_ship_id(&self, request: &mut OwnedFrame) -> Result<()> {
        if request.layout().body.has(mark::OWN_SHIP) {
            request.set_word(mark::OWN_SHIP, self.core.connection.joined_crew()?);
        }
        Ok(())
    }

    fn prepare(&self, request: &mut OwnedFrame) -> Result<()> {
        let layout = request.layout();
        self.protocol().check_contains(layout)?;
        if !layout.direction.allows(Sender::Client) || layout.handling.effect == Effect::Login {
            return Err(Error::invalid(format_args!("{layout} is not a request")));
        }
        self.core.check_not_ended(ErrorKind::Closed)?;
        // A request that was meant for one connection must not reach another, perhaps hours later.
        if !self.core.is_first_attempt() {
            self.core.connection.joined_crew()?;
        }
        self.sessions[0].1.prepare(request, &self.core.connection)
    }

    fn enqueue(&mut self, request: OwnedFrame) -> Result<()> {
        if self.options.merge_settings && request.layout().handling.is_setting {
            self.note_queued(&request);
            self.merger.hold(request);
            return Ok(());
        }
        // An action keeps its place after the settings that were made before it.
        let outbox = &mut self.core.connection.outbox;
        outbox.check_room(request.bytes().len())?;
        self.merger.flush(outbox);
        outbox.push_with(|out| out.extend_from_slice(request.bytes()));
        self.note_queued(&request);
        Ok(())
    }

    fn note_queued(&mut self, request: &OwnedFrame) {
        self.recent.note(request, self.status().ticks);
        self.sessions[0].1.handle_request(request.frame());
    }
}
