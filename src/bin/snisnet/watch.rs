//! `snisnet watch`: joins a server and prints what it sends.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::Args;
use snisnet::bridge::station::Options;
use snisnet::client::{Client, Event};
use snisnet::engine::Transcript;
use snisnet::net::{ClientDriver, EventLoop};
use snisnet::{Error, ErrorKind, Result};

use crate::arguments::timeout;
use crate::crew::{self, CrewFlags};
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
    crew: CrewFlags,
    #[command(flatten)]
    engine: EngineFlags,
}

impl Watch {
    pub fn run(mut self) -> Result<()> {
        let recording = self.record.take().map(Recording::new).transpose()?;
        match self.engine.client_config()? {
            Some(config) => self.watch(self.crew.join_engine(config)?, recording),
            None => self.watch(self.crew.join(Options::default())?, recording),
        }
    }

    fn watch(
        &mut self,
        mut event_loop: EventLoop<ClientDriver<impl Client>>,
        recording: Option<Recording>,
    ) -> Result<()> {
        let stop = Stop::on_signal(&event_loop)?.or_when_reader_goes();
        let outcome = self.print_messages(&mut event_loop, recording, &stop);
        crew::leave(&mut event_loop.driver, &mut event_loop.io, &stop);
        outcome
    }

    fn print_messages(
        &mut self,
        event_loop: &mut EventLoop<ClientDriver<impl Client>>,
        mut recording: Option<Recording>,
        stop: &Stop,
    ) -> Result<()> {
        let prints = !recording.as_ref().is_some_and(Recording::takes_standard_output);
        let (started, mut offset, mut has_joined) = (Instant::now(), 0, false);
        let (mut waiting_for, mut transcript) = (None, Transcript::default());
        loop {
            let left = self.timeout.map(|timeout| timeout.saturating_sub(started.elapsed()));
            event_loop.service(left)?;
            let (mut has_reader, mut end) = (true, None);
            while let Some(event) = event_loop.driver.client.core_mut().poll_event() {
                if let Some(frame) = transcript.frame_for(&event) {
                    if let Some(recording) = &mut recording {
                        recording.add(frame);
                    }
                    has_reader = has_reader && (!prints || self.printer.print(offset, frame)?);
                    offset += frame.bytes().len() as u64;
                }
                match event {
                    Event::Joined { crew_id } => {
                        (has_joined, waiting_for) = (true, None);
                        output::note(format_args!("joined as ship {crew_id}"));
                    }
                    Event::Moving(why) => output::note(why),
                    Event::Waiting(reason) => self.crew.note_waiting(waiting_for.insert(reason)),
                    Event::Ended(reason) => end = Some(reason),
                    _ => {}
                }
            }
            // The file is made only after the join, so that a failure leaves no empty one in the way.
            if let Some(recording) = recording.as_mut().filter(|_| has_joined) {
                has_reader &= recording.flush()?;
            }
            let limit = self.timeout.unwrap_or_default();
            match (end, left, &waiting_for) {
                (Some(reason), ..) if offset == 0 => return Err(self.engine.explained(reason)),
                (Some(reason), ..) => return Err(reason),
                _ if stop.is_requested() && !has_joined && recording.is_some() => {
                    let message = "stopped before the join, so nothing is recorded";
                    return Err(Error::new(ErrorKind::Closed, message));
                }
                _ if !has_reader || stop.is_requested() => return Ok(()),
                (_, Some(Duration::ZERO), Some(reason)) => {
                    return Err(Error::new(
                        ErrorKind::Timeout,
                        format_args!("after {limit:?}, still {reason}"),
                    ));
                }
                (_, Some(Duration::ZERO), None) if has_joined => return Ok(()),
                (_, Some(Duration::ZERO), None) => {
                    return Err(Error::new(
                        ErrorKind::Timeout,
                        format_args!("did not join in {limit:?}"),
                    ));
                }
                _ => {}
            }
        }
    }
}
