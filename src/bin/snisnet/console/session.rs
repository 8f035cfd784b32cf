//! What a console does with each event of its station, and with each line of its input.

use std::sync::mpsc::{Receiver, TryRecvError};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use snisnet::bridge::station::Station;
use snisnet::bridge::station::happening::Happening;
use snisnet::client::Event;
use snisnet::net::ClientDriver;
use snisnet::{Error, Result};

use super::Console;
use super::input::{Line, MOST_WAITING_LINES};
use super::readings::Readings;
use super::views::Views;
use crate::crew_check::CrewCheck;
use crate::instruction::Instruction;
use crate::{output, readouts};

/// With this many bytes unsent, or this many commands unread by the server, the input waits. A long
/// script therefore never runs into the station's limits.
const MAX_UNSENT_BYTES: usize = 32 * 1024;
const MAX_PENDING_COMMANDS: usize = 1000;

/// The state of a running console.
pub struct Session<'a> {
    flags: &'a Console,
    readings: Readings,
    views: Views,
    crew_check: CrewCheck,
    /// When the ship was last printed, and the station's count of ticks when it was last read.
    last_printed: Option<Instant>,
    last_tick: u32,
    /// Whether the station has ever been aboard a ship that takes commands.
    has_been_aboard: bool,
    has_warned: bool,
    /// Why the station is not aboard, if an attempt has failed or it is waiting.
    obstacle: Option<Error>,
    has_reader: bool,
}

impl<'a> Session<'a> {
    pub fn new(flags: &'a Console) -> Self {
        Self {
            flags,
            readings: Readings::new(&flags.only),
            views: Views::new(&flags.contacts, &flags.show),
            crew_check: CrewCheck::default(),
            last_printed: None,
            last_tick: 0,
            has_been_aboard: false,
            has_warned: false,
            obstacle: None,
            has_reader: true,
        }
    }

    pub fn is_done(&self) -> bool {
        !self.has_reader || self.flags.once && self.last_printed.is_some()
    }

    /// How much longer `--once` watches an empty game. Fails once that time is over.
    pub fn time_left(&self) -> Result<Option<Duration>> {
        self.crew_check.time_left(&self.flags.crew)
    }

    /// Why stopping now would be a failure, if it would.
    pub fn shortfall(&self) -> Option<String> {
        match (self.has_been_aboard, &self.obstacle) {
            (false, Some(cause)) => Some(format!("it has not joined: {cause}")),
            (false, None) => Some("it has not joined".into()),
            (true, _) => self.flags.once.then(|| "the server has not shown the ship".into()),
        }
    }

    /// Takes the station's events, and prints them and the ship.
    pub fn take_events(&mut self, driver: &mut ClientDriver<Station>) -> Result<()> {
        let server = driver.server_address().map(|address| address.to_string());
        let (station, mut end) = (&mut driver.client, None);
        let protocol = station.protocol().tag;
        while let Some((event, happening)) = station.poll_event() {
            if let Some(happening) = happening {
                self.print_happening(happening)?;
            }
            if self.flags.once {
                self.crew_check.observe(&event, &self.flags.crew)?;
            }
            match event {
                Event::Joined { crew_id } => {
                    self.readings.forget();
                    self.views.forget();
                    self.last_tick = 0;
                    self.print(
                        "joined",
                        json!({ "ship_id": crew_id, "protocol": protocol, "server": server }),
                    )?;
                }
                Event::Accepted => self.print("accepted", json!({}))?,
                Event::Moving(why) => self.print("moving", json!({ "reason": why }))?,
                Event::Lost(cause) => self.print_obstacle("lost", cause)?,
                Event::Waiting(reason) if !self.flags.once => {
                    self.flags.crew.note_waiting(&reason);
                    self.print_obstacle("waiting", reason)?;
                }
                Event::Back => self.print("back", json!({}))?,
                Event::CommandFailed { tag, cause } => self.print_error(tag, &cause)?,
                Event::Ended(reason) => end = Some(self.flags.crew.explained(reason)),
                _ => {}
            }
        }
        self.has_been_aboard |= station.status().takes_commands;
        self.warn_once(station);
        self.print_ship(station)?;
        end.filter(|_| !self.is_done()).map_or(Ok(()), Err)
    }

    /// Obeys the lines that are waiting. Returns whether there may be more.
    pub fn take_input(&mut self, station: &mut Station, lines: &Receiver<Line>) -> Result<bool> {
        // A script that is piped in waits for the first attempt to join, and so runs whole.
        if !self.has_been_aboard && self.obstacle.is_none() {
            return Ok(false);
        }
        for _ in 0..MOST_WAITING_LINES {
            if station.core.unsent().len() >= MAX_UNSENT_BYTES
                || station.pending_commands() >= MAX_PENDING_COMMANDS
            {
                return Ok(false);
            }
            let Line { number, instruction } = match lines.try_recv() {
                Ok(line) => line,
                Err(TryRecvError::Empty) => return Ok(false),
                // Whatever held a stick has gone, and can no longer let it go.
                Err(TryRecvError::Disconnected) => {
                    station.release_sticks();
                    return Ok(false);
                }
            };
            let outcome = instruction.and_then(|instruction| match instruction {
                Instruction::Refresh => {
                    self.refresh();
                    Ok(())
                }
                command => command.give_to(station, number),
            });
            if let Err(cause) = outcome {
                self.print_error(number, &cause)?;
            }
        }
        Ok(true)
    }

    /// Prints an error for each command that the station never got to send.
    pub fn report_unsent_commands(&mut self, station: &mut Station) -> Result<()> {
        station.abandon_waiting_commands();
        while let Some(event) = station.core.poll_event() {
            if let Event::CommandFailed { tag, cause } = event {
                self.print_error(tag, &cause)?;
            }
        }
        Ok(())
    }

    /// Makes the next tick print every value, whatever `--every` says.
    fn refresh(&mut self) {
        self.readings.forget();
        self.views.forget();
        self.last_printed = None;
    }

    /// Warns once if the flags are probably not what the user meant.
    fn warn_once(&mut self, station: &Station) {
        let status = station.status();
        if self.has_warned || !status.is_accepted {
            return;
        }
        self.has_warned = true;
        if status.had_crew == Some(false) && !status.has_crewmates && self.flags.crew.only_join {
            output::note(format_args!("warning: {}", self.flags.crew.nobody_aboard()));
        }
        self.flags.crew.warn_of_default_ship(station);
        for name in Readings::lacking(&self.flags.only, station.game().station) {
            output::note(format_args!("warning: {} has no {name}", station.protocol()));
        }
    }

    fn print_ship(&mut self, station: &Station) -> Result<()> {
        let (Console { only, events, every, once, .. }, status) = (self.flags, station.status());
        let is_early =
            every.zip(self.last_printed).is_some_and(|(every, last)| last.elapsed() < every);
        // Until the login is accepted, the server may yet replace the ship by its saved copy.
        let is_provisional = *once && !status.is_accepted;
        // A single look must not miss the distant objects, which take two seconds to arrive.
        let is_partial = *once && !self.views.is_empty() && !status.is_world_complete;
        if is_early || is_provisional || is_partial || status.ticks == self.last_tick {
            return Ok(());
        }
        self.last_tick = status.ticks;
        let Some(ship) = readouts::ship(station) else { return Ok(()) };
        let wants_only_events = only.is_empty() && !events.is_empty();
        let ship = self.readings.changes(ship).filter(|_| !wants_only_events);
        let ship = ship.map(|changes| ("ship", changes.into()));
        for (event, details) in ship.into_iter().chain(self.views.changes(station)) {
            self.last_printed = Some(Instant::now());
            self.print_readout(event, details)?;
        }
        Ok(())
    }

    fn print_happening(&mut self, happening: Happening) -> Result<()> {
        let (Console { only, events, .. }, name) = (self.flags, happening.kind.description().name);
        let is_chosen = events.iter().any(|chosen| chosen.eq_ignore_ascii_case(name));
        if !is_chosen && (!only.is_empty() || !events.is_empty()) {
            return Ok(());
        }
        self.print(name, readouts::happening(&happening))
    }

    fn print_obstacle(&mut self, event: &str, cause: Error) -> Result<()> {
        let reason = self.obstacle.insert(cause).to_string();
        self.print(event, json!({ "reason": reason }))
    }

    /// Tells both the program that reads the output and the person who reads the log.
    fn print_error(&mut self, line: u64, cause: &Error) -> Result<()> {
        output::complain(format_args!("line {line}: {cause}"));
        self.print("error", json!({ "line": line, "message": cause.to_string() }))
    }

    fn print(&mut self, event: &str, details: Value) -> Result<()> {
        if self.flags.once { Ok(()) } else { self.print_readout(event, details) }
    }

    /// Prints a line that `--once` prints too.
    fn print_readout(&mut self, event: &str, details: Value) -> Result<()> {
        if self.has_reader {
            self.has_reader = output::json(&output::event(event, details))?;
        }
        Ok(())
    }
}
