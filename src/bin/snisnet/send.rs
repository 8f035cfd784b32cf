//! `snisnet send`: joins a crew, does one thing, and leaves.

use std::time::{Duration, Instant};

use clap::Args;
use snisnet::bridge::Policy;
use snisnet::client::{Client, Event, Options};
use snisnet::net::{ClientDriver, EventLoop};
use snisnet::protocol::OwnedFrame;
use snisnet::{Error, ErrorKind, Result};

use crate::arguments::timeout;
use crate::crew::{Crew, Purpose};
use crate::instruction::{self, Instruction};
use crate::output;

/// How long the server has, at least, to read the request and close its side.
const LEAST_TIME_TO_LEAVE: Duration = Duration::from_millis(500);

/// Give a ship one command, and exit with 0 once the server has read it
#[derive(Args)]
#[command(after_help = instruction::help(), allow_negative_numbers = true)]
pub struct Send {
    /// Send it even if nobody is aboard, making the ship if there is none
    #[arg(long)]
    alone: bool,
    /// Give up after this long
    #[arg(long, value_name = "SECONDS", value_parser = timeout, default_value = "30")]
    timeout: Duration,
    #[command(flatten)]
    crew: Crew,
    /// Such as: throttle 80% | say "All stop" | red-alert on
    #[arg(required = true, help_heading = None::<&str>)]
    command: Vec<String>,
}

impl Send {
    pub fn run(self) -> Result<()> {
        let instruction: Instruction = self.command.join(" ").parse()?;
        instruction.likely_request()?;
        let purpose = if self.alone { Purpose::Stay } else { Purpose::Visit };
        let (mut station, started) = (self.crew.join(Options::default(), purpose)?, Instant::now());
        let request = self.board(&mut station, &instruction, started)?;
        let client = &mut station.driver.client;
        if client.visit().had_crew == Some(false) && !self.alone && !self.crew.only_creates() {
            let advice = "so nothing was sent; --alone sends it all the same";
            let message = format!("{}, {advice}", self.crew.nobody_aboard());
            return Err(Error::new(ErrorKind::NoSuchShip, message));
        }
        if Policy::of(request.layout()).needs_life && is_alive(client) == Some(false) {
            let message = "the ship is destroyed, and cannot do that until it returns";
            return Err(Error::new(ErrorKind::State, message));
        }
        self.crew.warn_of_doubt(client);
        client.send_for_own_ship(request)?;
        let left = self.timeout.saturating_sub(started.elapsed()).max(LEAST_TIME_TO_LEAVE);
        let doubt = "the server did not close in order, so it may not have read the command";
        let is_read = station.driver.leave(&mut station.io, left);
        is_read.then_some(()).ok_or_else(|| Error::new(ErrorKind::Closed, doubt))
    }

    /// Waits until the server can no longer take its welcome back, and gives the request for it.
    fn board(
        &self,
        station: &mut EventLoop<ClientDriver>,
        instruction: &Instruction,
        started: Instant,
    ) -> Result<OwnedFrame> {
        let mut has_explained = false;
        while let Some(left) = self.timeout.checked_sub(started.elapsed()) {
            station.service(Some(left))?;
            let client = &mut station.driver.client;
            while let Some(event) = client.poll_event() {
                match event {
                    Event::Moving(why) => output::note(why),
                    Event::Ended(reason) => return Err(self.crew.explained(reason)),
                    _ => {}
                }
            }
            if client.ship_id().is_none() {
                continue;
            }
            let (request, visit) = (instruction.request(client.protocol())?, client.visit());
            let knows_enough =
                !Policy::of(request.layout()).needs_life || is_alive(client).is_some();
            if visit.is_accepted && knows_enough {
                return Ok(request);
            }
            if visit.had_crew == Some(false) && !std::mem::replace(&mut has_explained, true) {
                output::note("nobody is aboard here: waiting for the server's verdict on the ship");
            }
        }
        let message = format!("was not aboard in {:?}, so nothing was sent", self.timeout);
        Err(Error::new(ErrorKind::Timeout, message))
    }
}

fn is_alive(client: &Client) -> Option<bool> {
    client.own_ship().map(|ship| ship.update().is_alive())
}
