//! `snisnet servers`: prints what a lobby lists.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use snisnet::lobby::{Announcement, Filter, PORT, Record, Text, Version};
use snisnet::net::EventLoop;
use snisnet::net::lobby::{
    AnnouncementListener, LobbyAddress, Query, QueryConfig, QueryEvent, resolve,
};
use snisnet::{Error, ErrorKind, Result};

use crate::arguments::{Endpoint, timeout};
use crate::output;

const HEADINGS: [&str; 8] =
    ["ADDRESS", "SSGL", "TYPE", "PROTOCOL", "CLIENTS", "INSTANCE", "NICKNAME", "LOCATION"];

/// How long to listen for announcements, which is long enough to hear every lobby once.
const LISTENING_TIME: Duration = Announcement::PERIOD.saturating_add(Duration::from_millis(500));

/// List the servers in a lobby, of either generation
#[derive(clap::Args)]
pub struct Servers {
    /// HOST or HOST:PORT [default: this machine's lobby, or else those that announce themselves]
    lobby: Option<Endpoint>,
    /// List this game type alone, such as SNIS or SNIS-MVERSE. Case matters
    #[arg(long = "type", value_name = "TYPE", default_value = "*")]
    game_type: String,
    /// Give up after this long [default: 5]
    #[arg(long, value_name = "SECONDS", value_parser = timeout)]
    timeout: Option<Duration>,
    /// Stop at the first server
    #[arg(long)]
    first: bool,
    /// Print a line of JSON for each server
    #[arg(long)]
    json: bool,
}

impl Servers {
    pub fn run(self) -> Result<()> {
        let filter = Filter(Text::new("the game type", self.game_type.as_bytes())?);
        let lobby = match &self.lobby {
            Some(Endpoint { host, port }) => resolve(host, port.unwrap_or(PORT))?,
            None => resolve("localhost", PORT)?,
        };
        match self.ask(lobby, filter) {
            Err(absent) if self.lobby.is_none() && absent.kind() == ErrorKind::Refused => {
                self.ask_announced_lobbies(filter, absent)
            }
            records => self.print(&records?),
        }
    }

    fn ask(&self, lobby: LobbyAddress, filter: Filter) -> Result<Vec<Record>> {
        let timeout = self.timeout.unwrap_or(QueryConfig::DEFAULT_TIMEOUT);
        let config = QueryConfig { lobby, filter, version: None, timeout };
        let mut query = EventLoop::new(|io, now| Query::start(io, config, now))?;
        let mut records = Vec::new();
        loop {
            match query.driver.next_event() {
                Some(QueryEvent::Server(record)) => records.push(record),
                Some(QueryEvent::End(end)) => break end?,
                None => query.service(None)?,
            }
        }
        if records.is_empty() && !self.json {
            output::note(format_args!("the lobby at {lobby} lists no such servers"));
        }
        Ok(records)
    }

    /// Asks the lobbies that announce themselves on the LAN. `absent` is the error from this
    /// machine's lobby.
    fn ask_announced_lobbies(&self, filter: Filter, absent: Error) -> Result<()> {
        let unheard =
            |why: &dyn Display| Error::new(absent.kind(), format_args!("{absent}; {why}"));
        let mut listener = EventLoop::new(|io, _| AnnouncementListener::open(io, PORT))
            .map_err(|error| unheard(&error))?;
        let until = Instant::now() + self.timeout.unwrap_or(LISTENING_TIME).min(LISTENING_TIME);
        let (mut asked_ips, mut records, mut failures) = (BTreeSet::new(), Vec::new(), 0);
        let mut is_last_look = false;
        while !is_last_look {
            let time_left = until.saturating_duration_since(Instant::now());
            is_last_look = time_left.is_zero();
            listener.service(Some(time_left))?;
            while let Some(Announcement { address, hostname }) = listener.driver.next_lobby() {
                // Only one lobby is asked at each IP address, so that no machine can keep us busy
                // by announcing many.
                if !asked_ips.insert(*address.ip()) {
                    continue;
                }
                output::note(format_args!("asking the lobby of \"{hostname}\" at {address}"));
                match self.ask(address.into(), filter) {
                    Ok(listed) if self.first && !listed.is_empty() => return self.print(&listed),
                    Ok(listed) => records.extend(listed),
                    Err(error) => {
                        output::complain(error);
                        failures += 1;
                    }
                }
            }
        }
        self.print(&records)?;
        match (asked_ips.len(), failures) {
            (0, _) => Err(unheard(&"no other lobby announced itself")),
            (_, 0) => Ok(()),
            (asked, _) => Err(Error::new(
                ErrorKind::Truncated,
                format_args!("the list is not whole: {failures} of {asked} lobbies gave none"),
            )),
        }
    }

    fn print(&self, records: &[Record]) -> Result<()> {
        let records = if self.first { &records[..records.len().min(1)] } else { records };
        for record in records.iter().filter(|record| record.address.ip().is_unspecified()) {
            output::note(format_args!(
                "warning: {record} gave no address that can be dialled; try that port on {}",
                if record.real_ip.is_unspecified() || record.real_ip.is_loopback() {
                    "the lobby's host".into()
                } else {
                    record.real_ip.to_string()
                }
            ));
        }
        if self.json {
            for record in records {
                if !output::json(&json(record))? {
                    break;
                }
            }
        } else if !records.is_empty() {
            output::line(table(records))?;
        }
        Ok(())
    }
}

/// A server as JSON. Every key is always present, and is null if version 1 of the lobby protocol
/// lacks it.
pub fn json(record: &Record) -> Value {
    let is_v2 = record.version == Version::V2;
    let mut object = json!({
        "version": record.version.number(),
        "address": record.address.ip().to_string(),
        "port": record.address.port(),
        "real_address": is_v2.then(|| record.real_ip.to_string()),
        "connections": is_v2.then_some(record.connections),
    });
    output::set_text(&mut object, "type", record.game_type.as_bytes());
    if is_v2 {
        output::set_text(&mut object, "protocol", record.protocol.as_bytes());
    } else {
        object["protocol"] = Value::Null;
    }
    output::set_text(&mut object, "instance", record.instance.as_bytes());
    output::set_text(&mut object, "nickname", record.nickname.as_bytes());
    output::set_text(&mut object, "location", record.location.as_bytes());
    object
}

fn table(records: &[Record]) -> String {
    let headings = HEADINGS.map(String::from);
    let rows: Vec<_> = [headings].into_iter().chain(records.iter().map(cells)).collect();
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max();
    let widths: [_; HEADINGS.len()] = std::array::from_fn(|column| width(column).unwrap_or(0));
    let line = |row: &[String; HEADINGS.len()]| {
        let padded = row.iter().zip(widths).map(|(cell, width)| format!("{cell:width$}  "));
        padded.collect::<String>().trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}

fn cells(record: &Record) -> [String; HEADINGS.len()] {
    let is_v2 = record.version == Version::V2;
    [
        record.address.to_string(),
        record.version.number().to_string(),
        record.game_type.to_string(),
        record.protocol.to_string(),
        if is_v2 { record.connections.to_string() } else { String::new() },
        record.instance.to_string(),
        record.nickname.to_string(),
        record.location.to_string(),
    ]
    .map(|cell| if cell.is_empty() { "-".into() } else { cell })
}
