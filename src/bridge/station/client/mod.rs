//! The station: a client core, driven by the session for the server's generation.

mod connecting;
mod reading;
mod sending;
mod steering;

use std::time::Instant;

use super::happening::{Detector, Happening};
use super::merger::Merger;
use super::pending::PendingCommands;
use super::recent::RecentSettings;
use super::scan::ScanLog;
use super::search::{self, GameServers};
use super::settings::OwnedSettings;
use super::steering::Steering;
use super::{Departure, Joining, Session, Status};
use crate::bridge::Game;
use crate::client::{Candidates, Choice, Client, Core, Disconnect, Event, Mirror, Object, Scope};
use crate::protocol::{Effect, Frame, Protocol};
use crate::{Error, Result};

/// What a station does beyond speaking its protocol.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// A setting that has not been sent yet is replaced by a newer value of the same setting.
    pub merge_settings: bool,
    /// A connection that is lost, or cannot be made, is tried again for as long as it takes.
    pub reconnect: bool,
    /// A setting that is commanded between connections is sent on the next one, and a setting that
    /// a server has lost is restored.
    pub keep_settings: bool,
}

/// One client of one crew.
#[derive(Debug)]
pub struct Station {
    /// The connection, its mirror and the events.
    pub core: Core,
    /// A session for each generation that the server might speak. The first is the one in use. Once
    /// a server has welcomed the station, the others are dropped.
    sessions: Vec<(&'static Game, Box<dyn Session>)>,
    /// The generations that do not allow this login, each with the reason.
    excluded: Vec<(&'static Game, Error)>,
    /// How many more generations to try, if a server of unknown protocol rejects the handshake.
    untried_sessions: usize,
    ship_name: Vec<u8>,
    options: Options,
    merger: Merger,
    pending: PendingCommands,
    settings: OwnedSettings,
    recent: RecentSettings,
    steering: Steering,
    scans: ScanLog,
    detector: Detector,
    /// The ticks of this connection that `pending` and `settings` have been told of.
    counted_ticks: u32,
    /// When the server of this connection last sent anything.
    last_heard: Option<Instant>,
    /// The reason in the last [`Event::Waiting`], which is not repeated.
    waiting_for: Option<Error>,
}

impl Station {
    /// A station that can join a server of any of `games`. A server whose protocol is not known
    /// beforehand is tried with each in that order. `joining` gives the login for each, since
    /// their role bits differ. Fails if none of them allows its login.
    pub fn new(
        games: &[&'static Game],
        joining: impl Fn(&Game) -> Joining,
        options: Options,
    ) -> Result<Self> {
        let (mut sessions, mut excluded, mut ship_name) = (Vec::new(), Vec::new(), Vec::new());
        for &game in games {
            let joining = joining(game);
            match (game.station.new_session)(&joining) {
                Ok(session) => sessions.push((game, session)),
                Err(cause) => excluded.push((game, cause)),
            }
            ship_name = joining.login.name;
        }
        let Some((_, first)) = sessions.first_mut() else {
            let reason = excluded.pop().map(|(_, cause)| cause);
            return Err(reason.unwrap_or_else(|| Error::invalid("there is no protocol to try")));
        };
        Ok(Self {
            core: Core::new(first.connect(), options.reconnect),
            untried_sessions: sessions.len() - 1,
            sessions,
            excluded,
            ship_name,
            options,
            merger: Merger::default(),
            pending: PendingCommands::default(),
            settings: OwnedSettings::default(),
            recent: RecentSettings::default(),
            steering: Steering::default(),
            scans: ScanLog::default(),
            detector: Detector::default(),
            counted_ticks: 0,
            last_heard: None,
            waiting_for: None,
        })
    }

    /// The generation that the station speaks. It is certain only once the station has joined.
    pub fn game(&self) -> &'static Game {
        self.sessions[0].0
    }

    /// The protocol of [`Station::game`].
    pub fn protocol(&self) -> &'static Protocol {
        self.core.protocol()
    }

    /// The id of the own ship, once the server has welcomed the station.
    pub fn ship_id(&self) -> Option<u32> {
        self.core.connection.crew_id
    }

    /// The world as the server last described it.
    pub fn mirror(&self) -> &Mirror {
        &self.core.connection.mirror
    }

    /// The messages about the own ship.
    pub fn own_ship(&self) -> Option<&Object> {
        self.mirror().get(self.ship_id()?)
    }

    /// Where the station stands on its current connection.
    pub fn status(&self) -> Status {
        self.sessions[0].1.status(&self.core.connection)
    }

    /// How many settings were replaced by a newer value before they were sent.
    pub fn settings_merged(&self) -> u64 {
        self.merger.merged
    }

    /// Takes the oldest event, with what it means to the crew. To get every happening, take all
    /// events through this method or [`Station::poll_routine_message`].
    #[inline]
    pub fn poll_event(&mut self) -> Option<(Event<'_>, Option<Happening<'_>>)> {
        let event = self.core.events.pop()?;
        let happening = self.detector.observe(&event, self.sessions[0].0.station);
        Some((event, happening))
    }

    /// Takes the oldest event only if it is a message that cannot be a happening, as most are. This
    /// costs less than [`Station::poll_event`].
    #[inline]
    pub fn poll_routine_message(&mut self) -> Option<Frame<'_>> {
        self.core.events.pop_message_if(|message| self.detector.can_skip(message))
    }

    fn take_messages(&mut self, now: Instant) -> Result<(), Departure> {
        let (game, session) = &mut self.sessions[0];
        loop {
            self.core.record_routine_messages();
            let Some(mut incoming) = self.core.next_message()? else { return Ok(()) };
            incoming.record()?;
            let message = incoming.message;
            let is_about_object = matches!(
                message.layout().handling.effect,
                Effect::Update(_) | Effect::Patch | Effect::Delete
            );
            if !is_about_object || message.subject() == incoming.connection.crew_id {
                session.handle_message(incoming, now)?;
            } else {
                let (connection, sensors) = (&*incoming.connection, &game.station.sensors);
                let tick = || session.status(connection).ticks;
                self.scans.handle_message(message, sensors, &connection.mirror, tick);
            }
        }
    }
}

impl Client for Station {
    fn core(&self) -> &Core {
        &self.core
    }

    fn core_mut(&mut self) -> &mut Core {
        &mut self.core
    }

    fn search_scope(&self) -> Scope {
        search::scope()
    }

    fn choose_server(&mut self, candidates: &Candidates, now: Instant) -> Result<Choice> {
        let Some(servers) = GameServers::select(candidates, |it| self.check_protocol(it))? else {
            return Ok(Choice::Search);
        };
        self.adopt_protocol(&servers.wanted[0]);
        self.sessions[0].1.choose_server(&servers, now).or_else(|reason| {
            self.report_waiting(reason);
            Ok(Choice::Wait)
        })
    }

    fn handle_bytes(&mut self, bytes: &[u8], now: Instant) {
        if !self.core.is_connection_open() || bytes.is_empty() {
            return;
        }
        self.core.feed(bytes);
        self.last_heard = Some(now);
        let (was_joined, ticks) = (self.ship_id().is_some(), self.status().ticks);
        let outcome = self.take_messages(now);
        if !was_joined && self.ship_id().is_some() {
            self.sessions.truncate(1);
            self.excluded.clear();
            self.untried_sessions = 0;
        }
        match outcome {
            Ok(()) => {
                if self.status().ticks != ticks {
                    self.steer_for_new_tick();
                    self.ask_for_scans();
                }
                self.advance_commands(now);
            }
            Err(departure) => self.depart(departure),
        }
    }

    fn handle_disconnect(&mut self, cause: Disconnect, _now: Instant) {
        if self.core.is_connection_open() {
            self.disconnect(cause);
        }
    }

    fn poll_timeout(&self, now: Instant) -> Option<Instant> {
        self.merger.poll_timeout(&self.core.connection.outbox, now)
    }

    fn handle_timeout(&mut self, now: Instant) {
        self.merger.handle_timeout(&mut self.core.connection.outbox, now);
    }

    fn prepare_to_leave(&mut self) -> bool {
        self.release_sticks();
        self.merger.flush(&mut self.core.connection.outbox);
        let status = self.status();
        // Each of these ends within seconds. A robot that is not braked would drive on for ever.
        if self.pending.is_held_up(&status) || self.steering.has_work_left() {
            return false;
        }
        // Commands that only wait for the server's verdict are a few seconds from being sent.
        let has_commands = self.ship_id().is_some() && !self.pending.waiting.is_empty();
        !status.must_stay && (status.takes_commands || !has_commands)
    }
}
