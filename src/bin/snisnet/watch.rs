//! `snisnet watch`: joins a server and prints what it sends.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::Args;
use snisnet::client::{Event, Options};
use snisnet::{Error, ErrorKind, Result};

use crate::arguments::timeout;
use crate::crew::{Crew, Purpose};
use crate::engine_flags::EngineFlags;
use crate::messages::Printer;
use crate::output;
use crate::recording::Recording;
use crate::stop::Stop;

/// Join a server and print its messages as they come
#[derive(Args)]
pub struct Watch {
    /// Also write every message to this new file, for `snisnet decode`. With -, write them to
    /// standard output instead of printing them
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Stop after this long [default: when interrupted]
    #[arg(long, value_name = "SECONDS", value_parser = timeout)]
    timeout: Option<Duration>,
    #[command(flatten)]
    printer: Printer,
    #[command(flatten)]
    crew: Crew,
    #[command(flatten)]
    own: EngineFlags,
}

impl Watch {
    pub fn run(mut self) -> Result<()> {
        let mut recording = self.record.take().map(Recording::new).transpose()?;
        let prints = !recording.as_ref().is_some_and(Recording::takes_standard_output);
        let mut station = match self.own.admission()? {
            Some(admission) => self.crew.join_own(&admission)?,
            None => self.crew.join(Options::default(), Purpose::Stay)?,
        };
        let stop = Stop::on_signal(&station)?.or_when_reader_goes();
        let (started, mut offset, mut has_joined) = (Instant::now(), 0, false);

        loop {
            let left = self.timeout.map(|timeout| timeout.saturating_sub(started.elapsed()));
            station.service(left)?;
            let (mut has_reader, mut end) = (true, None);
            while let Some(event) = station.driver.client.poll_event() {
                match event {
                    Event::Message(frame) => {
                        recording.iter_mut().for_each(|recording| recording.add(frame));
                        has_reader =
                            has_reader && (!prints || self.printer.print(offset, frame)?);
                        offset += frame.bytes().len() as u64;
                    }
                    Event::Joined { ship_id } => {
                        has_joined = true;
                        output::note(format_args!("joined as ship {ship_id}"));
                    }
                    Event::Moving(why) => output::note(why),
                    Event::Ended(reason) => end = Some(reason),
                    _ => {}
                }
            }
            // Not before the join, so that a failure leaves no empty file in the way.
            if let Some(recording) = recording.as_mut().filter(|_| has_joined) {
                has_reader &= recording.flush()?;
            }
            match (end, left) {
                (Some(reason), _) if offset == 0 => return Err(self.own.explained(reason)),
                (Some(reason), _) => return Err(reason),
                _ if stop.is_requested() && !has_joined && recording.is_some() => {
                    let message = "stopped before the join, so nothing is recorded";
                    return Err(Error::new(ErrorKind::Closed, message));
                }
                _ if !has_reader || stop.is_requested() => return Ok(()),
                (_, Some(Duration::ZERO)) if has_joined => return Ok(()),
                (_, Some(Duration::ZERO)) => {
                    let message = format!("did not join in {:?}", self.timeout.unwrap_or_default());
                    return Err(Error::new(ErrorKind::Timeout, message));
                }
                _ => {}
            }
        }
    }
}
