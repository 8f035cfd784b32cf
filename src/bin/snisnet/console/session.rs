//! A console's answer to each event of its client, and to each line of its input.

use std::sync::mpsc::Receiver;
use std::time::Instant;

use serde_json::{Value, json};
use snisnet::bridge::Game;
use snisnet::bridge::station::happening::{Happening, Witness};
use snisnet::client::{Client, Event};
use snisnet::net::ClientDriver;
use snisnet::{Error, Result};

use super::Console;
use super::controls::Controls;
use super::gauges::Gauges;
use super::input::{Line, MOST_WAITING_LINES};
use crate::output;

/// With this much unsent, the input waits, so that a long script never overfills the client.
const MOST_UNSENT_BYTES: usize = 32 * 1024;

pub struct Session<'a> {
    flags: &'a Console,
    controls: Controls,
    gauges: Gauges,
    witness: Witness,
    last_shown: Option<Instant>,
    has_joined: bool,
    has_warned: bool,
    last_loss: Option<Error>,
    /// A tick has ended since the ship was last shown.
    is_ship_whole: bool,
    has_reader: bool,
}

impl<'a> Session<'a> {
    pub fn new(flags: &'a Console) -> Self {
        Self {
            flags,
            controls: Controls::default(),
            gauges: Gauges::new(&flags.only),
            witness: Witness::default(),
            last_shown: None,
            has_joined: false,
            has_warned: false,
            last_loss: None,
            is_ship_whole: false,
            has_reader: true,
        }
    }

    pub fn is_done(&self) -> bool {
        !self.has_reader || self.flags.once && self.last_shown.is_some()
    }

    /// Why stopping now would be a failure, if it would.
    pub fn shortfall(&self) -> Option<String> {
        match (self.has_joined, &self.last_loss) {
            (false, Some(cause)) => Some(format!("it has not joined: {cause}")),
            (false, None) => Some("it has not joined".into()),
            (true, _) => self.flags.once.then(|| "the server has not shown the ship".into()),
        }
    }

    /// Takes the client's events, and prints what they come to.
    pub fn follow(&mut self, driver: &mut ClientDriver) -> Result<()> {
        let (protocol, server) = (driver.client.protocol(), driver.server_address());
        let (client, mut has_boarded, mut end) = (&mut driver.client, false, None);
        while let Some(event) = client.poll_event() {
            if let Some(happening) = self.witness.see(&event) {
                self.tell(happening)?;
            }
            match event {
                Event::Message(message) => {
                    self.controls.hear(message);
                    self.is_ship_whole |= snisnet::bridge::Policy::of(message.layout()).ends_tick;
                }
                Event::EndOfPass => self.is_ship_whole = true,
                Event::Joined { ship_id } => {
                    (self.has_joined, has_boarded, self.is_ship_whole) = (true, true, false);
                    self.gauges.forget();
                    let server = server.map(|address| address.to_string());
                    let tag = protocol.tag;
                    self.print(
                        "joined",
                        json!({ "ship_id": ship_id, "protocol": tag, "server": server }),
                    )?;
                }
                Event::Accepted => {
                    has_boarded = true;
                    self.controls.handle_accepted();
                    self.print("accepted", json!({}))?;
                }
                Event::Moving(why) => self.part("moving", &why)?,
                Event::Lost(cause) => {
                    self.controls.handle_lost();
                    self.part("lost", &cause.to_string())?;
                    self.last_loss = Some(cause);
                }
                Event::Back => self.print("back", json!({}))?,
                Event::Ended(reason) => end = Some(self.flags.crew.explained(reason)),
                _ => {}
            }
        }
        if has_boarded && end.is_none() {
            let refused = self.controls.restore(client);
            refused.into_iter().try_for_each(|(line, cause)| self.refuse(line, &cause))?;
        }
        self.warn(client);
        self.show_ship(client)?;
        end.filter(|_| !self.is_done()).map_or(Ok(()), Err)
    }

    /// Takes lines that are waiting. Returns whether there may be more.
    pub fn obey(&mut self, client: &mut Client, lines: &Receiver<Line>) -> Result<bool> {
        // A script that is piped in waits for the first attempt to join, and so runs whole.
        if !self.has_joined && self.last_loss.is_none() {
            return Ok(false);
        }
        for _ in 0..MOST_WAITING_LINES {
            let has_room = client.unsent().len() < MOST_UNSENT_BYTES;
            let Some(Line { number, instruction }) =
                has_room.then(|| lines.try_recv().ok()).flatten()
            else {
                return Ok(false);
            };
            if let Err(cause) = instruction.and_then(|it| self.controls.obey(client, number, it)) {
                self.refuse(number, &cause)?;
            }
        }
        Ok(true)
    }

    fn part(&mut self, event: &str, reason: &str) -> Result<()> {
        self.print(event, json!({ "reason": reason }))?;
        let doubts: Vec<_> = self.controls.take_doubts().collect();
        doubts.into_iter().try_for_each(|(line, cause)| self.refuse(line, &cause))
    }

    /// Says once what suggests that the flags are not what was meant.
    fn warn(&mut self, client: &Client) {
        let visit = client.visit();
        if self.has_warned || !visit.is_accepted && visit.had_crew.is_none() {
            return;
        }
        self.has_warned = true;
        if visit.had_crew == Some(false) && !self.flags.crew.only_creates() {
            output::note(format_args!("warning: {}", self.flags.crew.nobody_aboard()));
        }
        self.flags.crew.warn_of_doubt(client);
        for name in Gauges::lacking(&self.flags.only, client.protocol()) {
            output::note(format_args!("warning: {} has no {name}", client.protocol()));
        }
    }

    fn show_ship(&mut self, client: &Client) -> Result<()> {
        let (Console { only, events, every, once, .. }, visit) = (self.flags, client.visit());
        let is_early =
            every.zip(self.last_shown).is_some_and(|(every, last)| last.elapsed() < every);
        // A new ship is a blank one until the server's verdict.
        let is_in_doubt = *once && !visit.is_accepted;
        if is_early || is_in_doubt || only.is_empty() && !events.is_empty() {
            return Ok(());
        }
        let protocol = client.protocol();
        if std::mem::take(&mut self.is_ship_whole)
            && let Some(ship) = Game::of(protocol).and_then(|game| (game.ship)(client))
            && let Some(changes) = self.gauges.changes(&ship, protocol)
        {
            self.last_shown = Some(Instant::now());
            self.print("ship", changes.into())?;
        }
        Ok(())
    }

    fn tell(&mut self, Happening { kind, value, text }: Happening) -> Result<()> {
        let (Console { only, events, .. }, about) = (self.flags, kind.description());
        let is_chosen = events.iter().any(|name| name.eq_ignore_ascii_case(about.name));
        if !is_chosen && (!only.is_empty() || !events.is_empty()) {
            return Ok(());
        }
        let mut details = json!({});
        match about.value {
            Some("on") => details["on"] = (value != 0).into(),
            Some(name) => details[name] = value.into(),
            None => {}
        }
        if about.has_text {
            details["text"] = String::from_utf8_lossy(text).into();
        }
        self.print(about.name, details)
    }

    /// Both the program at the other end and the person who reads the log should know.
    fn refuse(&mut self, line: u64, cause: &Error) -> Result<()> {
        output::complain(format_args!("line {line}: {cause}"));
        self.print("error", json!({ "line": line, "message": cause.to_string() }))
    }

    fn print(&mut self, event: &str, details: Value) -> Result<()> {
        if self.has_reader && (event == "ship" || !self.flags.once) {
            self.has_reader = output::json(&output::event(event, details))?;
        }
        Ok(())
    }
}
