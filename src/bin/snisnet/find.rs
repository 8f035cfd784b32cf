//! `snisnet find`: prints services as they come, change and go.

use std::ffi::OsString;
use std::time::{Duration, Instant};

use clap::Args;
use serde_json::{Value, json};
use snisnet::sslp::{Change, Event, Field, Query, Settings};
use snisnet::text::Printable;
use snisnet::{Error, ErrorKind, Result};

use crate::arguments::{Endpoint, seconds, timeout};
use crate::lan::{self, Lan};
use crate::output;
use crate::stop::Stop;

/// Look for games, or other SSLP services, on the LAN
#[derive(Args)]
pub struct Find {
    /// The type of service, spelled exactly
    #[arg(value_name = "TYPE", default_value = "SNIS001")]
    kind: OsString,
    /// Stop after this long, instead of when interrupted
    #[arg(long, value_name = "SECONDS", value_parser = timeout)]
    timeout: Option<Duration>,
    /// Stop at the first service, and fail if there is none
    #[arg(long)]
    first: bool,
    /// Print a JSON object for each event
    #[arg(long)]
    json: bool,
    /// Also ask this host or subnet broadcast address (may be repeated)
    #[arg(long, value_name = "HOST[:PORT]")]
    host: Vec<Endpoint>,
    /// Recognise this port in either byte order, as 4226 is for Aleph One's types
    #[arg(long, value_name = "PORT", value_parser = lan::port())]
    expect_port: Option<u16>,
    /// The time between broadcasts, after the opening burst
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    interval: Option<Duration>,
    /// The silence after which a service is lost
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    expiry: Option<Duration>,
    #[command(flatten)]
    lan: Lan,
}

impl Find {
    pub fn run(self) -> Result<()> {
        let mut settings = Settings::default();
        settings.find_interval = self.interval.unwrap_or(settings.find_interval);
        settings.expiry = self.expiry.unwrap_or(settings.expiry);
        let mut lan = self.lan.open(settings)?;
        let stop = Stop::on_signal(&lan)?.or_when_reader_goes();
        let kind = self.kind.as_encoded_bytes();
        let query = Query { order: self.lan.port_order(), expected_port: self.expect_port };
        let search = lan.driver.change(&mut lan.io, |node, now| node.find(now, kind, query))?;
        lan::add_hosts(&mut lan, search, &self.host)?;

        let (started, mut found_any) = (Instant::now(), false);
        let time_left = || self.timeout.map(|timeout| timeout.saturating_sub(started.elapsed()));
        loop {
            let is_over = stop.is_requested() || time_left() == Some(Duration::ZERO);
            if is_over {
                lan.driver.catch_up(&mut lan.io);
            }
            // The log says the same in words.
            lan.driver.poll_problems();
            output::drain_log(&mut lan.io.log);
            while let Some(event) = lan.driver.poll_event() {
                found_any |= event.change != Change::Settled;
                if event.change == Change::Settled && self.timeout.is_none() {
                    let so_far = if found_any { "that is all" } else { "nothing" };
                    output::note(format_args!("{so_far} so far; looking until Ctrl-C"));
                }
                if !self.print(event)? || (self.first && found_any) {
                    return Ok(());
                }
            }
            if is_over {
                break;
            }
            lan.service(time_left())?;
        }
        let nothing = format!("no service of type {} was found", Printable(kind));
        if found_any {
            Ok(())
        } else if lan.driver.problems().nothing_sent {
            Err(Error::new(ErrorKind::Unreachable, "there was no interface to search on"))
        } else if self.first {
            Err(Error::new(ErrorKind::NotFound, nothing))
        } else {
            output::note(nothing);
            Ok(())
        }
    }

    /// Returns false once nobody reads the output.
    fn print(&self, Event { kind, change, .. }: Event) -> Result<bool> {
        let (event, instance) = match change {
            Change::Found(instance) => ("found", instance),
            Change::Renamed(instance) => ("renamed", instance),
            Change::Lost(instance) => ("lost", instance),
            Change::Settled => return Ok(true),
        };
        let (address, name) = (instance.address, instance.name);
        if !self.json {
            return output::line(format_args!("{event:<7}  {address:<21}  {name}"));
        }
        let mut line = json!({ "event": event });
        set_text(&mut line, "type", kind);
        set_text(&mut line, "name", name);
        line["address"] = address.ip().to_string().into();
        line["port"] = address.port().into();
        output::json(&line)
    }
}

/// JSON carries only Unicode, so other bytes are also given exactly, under a second key.
fn set_text(line: &mut Value, key: &str, text: Field) {
    line[key] = String::from_utf8_lossy(text.as_bytes()).into();
    if str::from_utf8(text.as_bytes()).is_err() {
        line[format!("{key}_hex")] = output::hex(text.as_bytes()).into();
    }
}
