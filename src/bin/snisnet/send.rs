//! `snisnet send`: joins a crew, gives one command, and leaves.

use std::time::{Duration, Instant};

use clap::Args;
use snisnet::bridge::station::{Options, Station};
use snisnet::client::Event;
use snisnet::net::{ClientDriver, EventLoop};
use snisnet::{Error, ErrorKind, Result};

use crate::arguments::timeout;
use crate::crew::{self, CrewFlags};
use crate::crew_check::CrewCheck;
use crate::instruction::{self, Instruction};
use crate::output;
use crate::stop::Stop;

/// Give a ship one command, and exit with 0 once the server has read it
#[derive(Args)]
#[command(after_help = instruction::help(), allow_negative_numbers = true)]
pub struct Send {
    /// Send it even if nobody is aboard, making the ship if there is none
    #[arg(long)]
    alone: bool,
    /// Give up after this long
    #[arg(long, value_name = "SECONDS", value_parser = timeout, default_value = "45")]
    timeout: Duration,
    #[command(flatten)]
    crew: CrewFlags,
    /// Such as: throttle 80% | say "All stop" | red-alert on
    #[arg(required = true, help_heading = None::<&str>)]
    command: Vec<String>,
}

impl Send {
    pub fn run(mut self) -> Result<()> {
        let instruction = self.instruction()?;
        instruction.check()?;
        if matches!(&instruction, Instruction::Words(command) if command.released().is_some()) {
            let why =
                "a stick is let go when its station leaves, so give this to `snisnet console`";
            return Err(Error::invalid(why));
        }
        self.crew.create |= self.alone;
        let mut event_loop = self.crew.join(Options::default())?;
        let stop = Stop::on_signal(&event_loop)?;
        let outcome = self.deliver(&instruction, &mut event_loop, &stop);
        // A command that this run has given up on must not be sent while it leaves.
        event_loop.driver.client.abandon_waiting_commands();
        crew::leave(&mut event_loop.driver, &mut event_loop.io, &stop);
        outcome
    }

    fn instruction(&self) -> Result<Instruction> {
        let (server, command) = (&self.crew.server, self.command.join(" "));
        command.parse().map_err(|cause| {
            if format!("{server} {command}").parse::<Instruction>().is_err() {
                return cause;
            }
            Error::invalid(format_args!(
                "the server is missing, so {server:?} was taken for it; write \"any\" before the command"
            ))
        })
    }

    /// Joins, gives the command, and waits until the server has read it.
    fn deliver(
        &self,
        instruction: &Instruction,
        event_loop: &mut EventLoop<ClientDriver<Station>>,
        stop: &Stop,
    ) -> Result<()> {
        let (started, mut crew_check, mut is_given) = (Instant::now(), CrewCheck::default(), false);
        while let Some(left) = self.timeout.checked_sub(started.elapsed())
            && !stop.is_requested()
        {
            event_loop
                .service(Some(crew_check.time_left(&self.crew)?.map_or(left, |it| it.min(left))))?;
            let station = &mut event_loop.driver.client;
            while let Some(event) = station.core.poll_event() {
                crew_check.observe(&event, &self.crew)?;
                match event {
                    Event::CommandFailed { cause, .. } => return Err(cause),
                    // With no failure reported, the server had read the command before it went.
                    Event::Moving(_) | Event::Ended(_) if is_given => return Ok(()),
                    Event::Moving(why) => output::note(why),
                    Event::Ended(reason) => return Err(self.crew.explained(reason)),
                    _ => {}
                }
            }
            if is_given && station.pending_commands() == 0 {
                return Ok(());
            }
            if !is_given && station.status().is_accepted && station.ship().is_some() {
                self.check_crew(station)?;
                instruction.give_to(station, 0)?;
                is_given = true;
            }
        }
        let when = if stop.is_requested() {
            "before the signal".into()
        } else {
            format!("in {:?}", self.timeout)
        };
        let message = if is_given {
            format!(
                "the server did not show {when} that it had read the command, so it may not have"
            )
        } else {
            format!("was not aboard {when}, so nothing was sent")
        };
        Err(Error::new(ErrorKind::Timeout, message))
    }

    fn check_crew(&self, station: &Station) -> Result<()> {
        let status = station.status();
        if status.had_crew == Some(false) && !status.has_crewmates && !self.crew.may_create() {
            let advice = "so nothing was sent; --alone sends it all the same";
            let message = format!("{}, {advice}", self.crew.nobody_aboard());
            return Err(Error::new(ErrorKind::NoSuchShip, message));
        }
        self.crew.warn_of_default_ship(station);
        Ok(())
    }
}
