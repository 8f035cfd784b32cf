//! `snisnet console`: a station that reads commands, and prints its ship and what happens to it.

mod input;
mod readings;
mod session;
mod views;

use std::time::{Duration, Instant};

use clap::Args;
use clap::builder::PossibleValuesParser;
use snisnet::bridge::station::contact::Displays;
use snisnet::bridge::station::{Options, Station, happening};
use snisnet::net::{ClientDriver, EventLoop};
use snisnet::{Error, ErrorKind, Result};

use crate::arguments::{seconds, timeout};
use crate::crew::{self, CrewFlags};
use crate::instruction;
use crate::readouts::View;
use crate::stop::Stop;
use input::Input;
use session::Session;

/// Be a station: read commands on stdin, and print the ship and its events as JSON lines
#[derive(Args)]
#[command(after_help = instruction::help() + "\nThe line \"refresh\" prints every value again.")]
pub struct Console {
    /// Print only these values, such as fuel,red_alert,shields.power, and any --events
    #[arg(long, value_name = "VALUES", value_delimiter = ',', value_parser = readings::parse_name)]
    only: Vec<String>,
    /// Print only these events, and any --only
    #[arg(long, value_name = "EVENTS", value_delimiter = ',')]
    #[arg(value_parser = PossibleValuesParser::new(happening::ALL.iter().map(|it| it.name)))]
    events: Vec<String>,
    /// Also print the contacts: all, or those of navigation, weapons, gunsight, science or long-range
    #[arg(long, value_name = "DISPLAYS", value_delimiter = ',', value_parser = views::parse_display)]
    #[arg(num_args = 0..=1, require_equals = true, default_missing_value = "all")]
    contacts: Vec<Displays>,
    /// Also print these: waypoints, scan, shields, deck, mission, cipher, stars
    #[arg(long, value_name = "VIEWS", value_delimiter = ',', value_parser = views::parse_view)]
    show: Vec<View>,
    /// Print changes at most this often, as for a slow serial line
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    every: Option<Duration>,
    /// Print the ship once and exit, reading no commands
    #[arg(long, conflicts_with_all = ["events", "every"])]
    once: bool,
    /// Stop after this long [default: when interrupted]
    #[arg(long, value_name = "SECONDS", value_parser = timeout)]
    timeout: Option<Duration>,
    #[command(flatten)]
    crew: CrewFlags,
}

impl Console {
    pub fn run(self) -> Result<()> {
        let options = Options { merge_settings: true, reconnect: !self.once, keep_settings: true };
        let mut event_loop = self.crew.join(options)?;
        let stop = Stop::on_signal(&event_loop)?.or_when_reader_goes();
        let input = (!self.once).then(|| Input::start(event_loop.waker())).transpose()?;
        let mut session = Session::new(&self);
        let outcome = self.play(&mut session, &mut event_loop, input.as_ref(), &stop);
        crew::leave(&mut event_loop.driver, &mut event_loop.io, &stop);
        session.report_unsent_commands(&mut event_loop.driver.client)?;
        outcome.and_then(|()| input.map_or(Ok(()), Input::finish))
    }

    fn play(
        &self,
        session: &mut Session,
        event_loop: &mut EventLoop<ClientDriver<Station>>,
        input: Option<&Input>,
        stop: &Stop,
    ) -> Result<()> {
        let (started, mut has_more_input) = (Instant::now(), false);
        loop {
            let left = self.timeout.map(|timeout| timeout.saturating_sub(started.elapsed()));
            let limits = [left, session.time_left()?, has_more_input.then_some(Duration::ZERO)];
            event_loop.service(limits.into_iter().flatten().min())?;
            session.take_events(&mut event_loop.driver)?;
            if let Some(Input { lines, .. }) = input {
                has_more_input = session.take_input(&mut event_loop.driver.client, lines)?;
            }
            if session.is_done() || stop.is_requested() {
                return Ok(());
            }
            if left == Some(Duration::ZERO) {
                return session.shortfall().map_or(Ok(()), |why| {
                    let limit = self.timeout.unwrap_or_default();
                    Err(Error::new(ErrorKind::Timeout, format_args!("after {limit:?}, {why}")))
                });
            }
        }
    }
}
