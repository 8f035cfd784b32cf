//! `snisnet watch`: joins a server and prints what it sends.

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::Args;
use snisnet::client::Event;
use snisnet::net::{EventLoop, Patience, Station};
use snisnet::protocol::{Login, ROLE_ALL};
use snisnet::{Error, Result};

use crate::arguments::{Endpoint, timeout};
use crate::messages::Printer;
use crate::output;
use crate::serve::USUAL_PORT;
use crate::stop::Stop;

/// Join a SNIS001 server and print its messages as they come
#[derive(Args)]
pub struct Watch {
    /// The server, as `snisnet find` or `snisnet servers` shows it. The port defaults to 57745
    #[arg(value_name = "HOST[:PORT]")]
    server: Endpoint,
    /// The crew to join. A new name makes a new ship
    #[arg(long, value_name = "NAME", default_value = "watcher")]
    ship: String,
    /// That crew's password
    #[arg(long, default_value = "", hide_default_value = true)]
    password: String,
    /// Also write every message to this new file, for `snisnet decode`
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Stop after this long [default: when interrupted]
    #[arg(long, value_name = "SECONDS", value_parser = timeout)]
    timeout: Option<Duration>,
    #[command(flatten)]
    printer: Printer,
}

impl Watch {
    pub fn run(mut self) -> Result<()> {
        let login = Login::new(self.ship.as_bytes(), self.password.as_bytes(), ROLE_ALL)?;
        let addresses = self.server.resolve(USUAL_PORT)?;
        let mut station = EventLoop::new(|io, now| {
            Ok(Station::connect(io, addresses, &login, Patience::default(), now))
        })?;
        let stop = Stop::on_signal(&station)?.or_when_reader_goes();
        let (started, mut offset, mut recording) = (Instant::now(), 0, None);
        let unwritable = |cause| {
            let path = self.record.clone().unwrap_or_default();
            Error::io(format_args!("cannot record to {}", path.display()), &cause)
        };

        while !stop.is_requested() {
            let left = self.timeout.map(|timeout| timeout.saturating_sub(started.elapsed()));
            station.service(left)?;
            while let Some(event) = station.driver.client.poll_event() {
                match event {
                    Event::Joined { ship_id } => {
                        // Made only now, so that a failure to join leaves no empty file in the way.
                        let file = self.record.as_ref().map(File::create_new);
                        recording = file.transpose().map_err(unwritable)?;
                        output::note(format_args!("joined as ship {ship_id}"));
                    }
                    Event::Message(message) => {
                        let frame = message.frame();
                        if let Some(file) = &mut recording {
                            file.write_all(frame.bytes()).map_err(unwritable)?;
                        }
                        if !self.printer.print(offset, frame)? {
                            return Ok(());
                        }
                        offset += frame.bytes().len() as u64;
                    }
                    Event::Ended(reason) => return Err(reason),
                }
            }
            if left.is_some_and(|left| left.is_zero()) {
                break;
            }
        }
        Ok(())
    }
}
