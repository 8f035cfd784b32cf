//! The gateway's side toward the game: its one station, and what pages are told of that.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use snisnet::bridge::station::command::Command;
use snisnet::bridge::station::happening::{Happening, Kind};
use snisnet::bridge::station::{Instruction, Station};
use snisnet::client::Event;
use snisnet::net::ClientDriver;
use snisnet::{Error, ErrorKind, Result};

use crate::crew::CrewFlags;
use crate::{output, readouts};

const MAX_LOG_LINES: usize = 80;
/// The most happenings that go with one state. A page could not show more.
const MAX_HAPPENINGS: usize = 16;
/// After this long without a tick, pages say that the game has gone quiet.
const SILENCE: Duration = Duration::from_secs(3);

/// The station, and what it has heard.
pub struct Game {
    pub driver: ClientDriver<Station>,
    /// The newest lines from comms and from the ship's computer, each with its number.
    log: VecDeque<(u64, Value)>,
    /// What has happened since the last state was sent.
    happenings: Vec<Value>,
    /// The phase and the reason that pages are told while the station has not joined.
    absence: Option<(&'static str, String)>,
    /// The station's count of ticks, and when that last changed.
    ticks: u32,
    last_tick: Instant,
}

/// What the gateway has to act on, after the station's events have been taken.
#[derive(Default)]
pub struct News {
    pub has_ticked: bool,
    /// The commands that came to nothing, each with the id of the page that gave it.
    pub failures: Vec<(u64, Error)>,
}

impl Game {
    pub fn new(driver: ClientDriver<Station>, now: Instant) -> Self {
        let (log, happenings) = Default::default();
        Self { driver, log, happenings, absence: None, ticks: 0, last_tick: now }
    }

    pub fn station(&self) -> &Station {
        &self.driver.client
    }

    /// Takes the station's events, and tells the host of those that concern the connection. Fails
    /// if the station has ended for good.
    pub fn take_events(&mut self, flags: &CrewFlags, now: Instant) -> Result<News> {
        let mut news = News::default();
        while let Some((event, happening)) = self.driver.client.poll_event() {
            let happening = happening.filter(|it| it.kind != Kind::Sound).map(describe);
            match event {
                Event::CommandFailed { tag, cause } => news.failures.push((tag, cause)),
                Event::Joined { .. } => {
                    (self.absence, self.last_tick) = (None, now);
                    output::note(format_args!("joined a game of {}", self.station().protocol()));
                    flags.warn_of_default_ship(self.station());
                }
                Event::Moving(reason) => {
                    output::note(&reason);
                    self.absence = Some(("moving", reason));
                }
                Event::Lost(cause) => {
                    output::note(format_args!("{cause}; trying again"));
                    self.absence = Some(("lost", cause.to_string()));
                }
                Event::Waiting(reason) => {
                    flags.note_waiting(&reason);
                    self.absence = Some(("waiting", reason.to_string()));
                }
                Event::Ended(cause) => return Err(flags.explained(cause)),
                _ => {}
            }
            if let Some((happening, log_line)) = happening {
                self.remember(happening, log_line);
            }
        }
        let ticks = self.station().status().ticks;
        if std::mem::replace(&mut self.ticks, ticks) != ticks {
            (news.has_ticked, self.last_tick) = (true, now);
        }
        Ok(news)
    }

    /// Gives a page's command. One that could not leave at once is refused, so that none takes
    /// effect after its moment has passed.
    pub fn command(&mut self, page_id: u64, command: Command) -> Result<()> {
        if !self.station().status().takes_commands {
            return Err(Error::new(ErrorKind::State, "the ship is not in the game yet"));
        }
        self.driver.client.command(page_id, Instruction::Command(command))
    }

    /// Whether there is a ship to play, and if not, why.
    pub fn phase(&self, now: Instant) -> Value {
        match &self.absence {
            Some((phase, reason)) => json!({ "phase": phase, "reason": reason }),
            None if !self.station().status().takes_commands => json!({ "phase": "joining" }),
            None if now >= self.last_tick + SILENCE => json!({ "phase": "silent" }),
            None => json!({ "phase": "aboard" }),
        }
    }

    /// The log as an object, so that a patch has only the new lines.
    pub fn log(&self) -> Value {
        self.log.iter().map(|(number, line)| (number.to_string(), line.clone())).collect()
    }

    pub fn take_happenings(&mut self) -> Vec<Value> {
        std::mem::take(&mut self.happenings)
    }

    fn remember(&mut self, happening: Option<Value>, log_line: Option<Value>) {
        if self.happenings.len() < MAX_HAPPENINGS {
            self.happenings.extend(happening);
        }
        if let Some(line) = log_line {
            let number = self.log.back().map_or(0, |(last, _)| last + 1);
            self.log.push_back((number, line));
            self.log.drain(..self.log.len().saturating_sub(MAX_LOG_LINES));
        }
    }
}

/// A happening as every page is told of it, and as a line of the log.
fn describe(happening: Happening) -> (Option<Value>, Option<Value>) {
    let keys = readouts::happening(&happening);
    let line = match happening.kind {
        // A starbase frames its menu with blank lines and rules, for which a phone has no room.
        Kind::Comms if happening.body.iter().all(|&it| it == b'-') => return (None, None),
        Kind::Comms => {
            return (None, Some(json!({ "sender": keys["sender"], "body": keys["body"] })));
        }
        Kind::Speech => Some(json!({ "sender": "Computer", "body": keys["text"] })),
        _ => None,
    };
    (Some(output::event(happening.kind.description().name, keys)), line)
}
