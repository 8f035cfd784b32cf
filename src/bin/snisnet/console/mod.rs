//! `snisnet console`: commands in, and the own ship and what happens to it out, for a whole evening.

mod controls;
mod gauges;
mod input;
mod session;

use std::time::{Duration, Instant};

use clap::Args;
use clap::builder::PossibleValuesParser;
use snisnet::bridge::station::happening;
use snisnet::client::Options;
use snisnet::{Error, ErrorKind, Result};

use crate::arguments::{seconds, timeout};
use crate::crew::{Crew, Purpose};
use crate::instruction;
use crate::stop::Stop;
use input::Input;
use session::Session;

/// Be a station: read commands on stdin, and print the ship and its events as JSON lines
#[derive(Args)]
#[command(after_help = instruction::help())]
pub struct Console {
    /// Print only these values, such as fuel,red_alert,shields.power, and any --events
    #[arg(long, value_name = "VALUES", value_delimiter = ',', value_parser = gauges::name)]
    only: Vec<String>,
    /// Print only these events, and any --only
    #[arg(long, value_name = "EVENTS", value_delimiter = ',')]
    #[arg(value_parser = PossibleValuesParser::new(happening::ALL.iter().map(|it| it.name)))]
    events: Vec<String>,
    /// Print the ship's changes at most this often, as for a slow serial line
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    every: Option<Duration>,
    /// Print the ship once and exit, reading no commands
    #[arg(long, conflicts_with_all = ["events", "every"])]
    once: bool,
    /// Stop after this long [default: when interrupted]
    #[arg(long, value_name = "SECONDS", value_parser = timeout)]
    timeout: Option<Duration>,
    #[command(flatten)]
    crew: Crew,
}

impl Console {
    pub fn run(self) -> Result<()> {
        let options = Options { merge_settings: true, reconnect: !self.once };
        let purpose = if self.once { Purpose::Visit } else { Purpose::Stay };
        let mut station = self.crew.join(options, purpose)?;
        let stop = Stop::on_signal(&station)?.or_when_reader_goes();
        let input = (!self.once).then(|| Input::start(station.waker())).transpose()?;
        let (mut session, started, mut has_more) = (Session::new(&self), Instant::now(), false);

        loop {
            let left = self.timeout.map(|timeout| timeout.saturating_sub(started.elapsed()));
            station.service(if has_more { Some(Duration::ZERO) } else { left })?;
            session.follow(&mut station.driver)?;
            if let Some(Input { lines, .. }) = &input {
                has_more = session.obey(&mut station.driver.client, lines)?;
            }
            if session.is_done() || stop.is_requested() {
                return input.map_or(Ok(()), Input::finish);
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
