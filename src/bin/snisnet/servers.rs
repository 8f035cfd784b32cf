//! `snisnet servers`: prints what a lobby lists.

use std::time::Duration;

use serde_json::{Map, Value};
use snisnet::Result;
use snisnet::lobby::{Filter, PORT, Record, Text, Version};
use snisnet::net::EventLoop;
use snisnet::net::lobby::{Finding, Query, QueryConfig, resolve};

use crate::arguments::{Endpoint, timeout};
use crate::output;

const HEADINGS: [&str; 8] =
    ["ADDRESS", "SSGL", "TYPE", "PROTOCOL", "CLIENTS", "INSTANCE", "NICKNAME", "LOCATION"];

/// List the servers in a lobby, of either generation
#[derive(clap::Args)]
pub struct Servers {
    /// HOST or HOST:PORT
    #[arg(default_value = "localhost")]
    lobby: Endpoint,
    /// List this game type alone, such as SNIS or SNIS-MVERSE. Case matters
    #[arg(long = "type", value_name = "TYPE", default_value = "*")]
    game_type: String,
    /// Give up after this long [default: 5]
    #[arg(long, value_name = "SECONDS", value_parser = timeout)]
    timeout: Option<Duration>,
    /// Print a line of JSON for each server
    #[arg(long)]
    json: bool,
}

impl Servers {
    pub fn run(self) -> Result<()> {
        let config = QueryConfig {
            filter: Filter(Text::new("the game type", self.game_type.as_bytes())?),
            lobby: resolve(&self.lobby.host, self.lobby.port.unwrap_or(PORT))?,
            version: None,
            timeout: self.timeout.unwrap_or(QueryConfig::DEFAULT_TIMEOUT),
        };
        let mut query = EventLoop::new(|io, now| Query::start(io, config, now))?;
        let mut records = Vec::new();
        loop {
            match query.driver.next_finding() {
                Some(Finding::Server(record)) => records.push(record),
                Some(Finding::End(end)) => break end?,
                None => query.service(None)?,
            }
        }

        if self.json {
            for record in &records {
                if !output::json(&json(record).into())? {
                    break;
                }
            }
        } else if records.is_empty() {
            output::note(format_args!("the lobby at {} lists no such servers", config.lobby));
        } else {
            output::line(table(&records))?;
        }
        Ok(())
    }
}

/// Every key is always there; those that version 1 lacks are null.
pub fn json(record: &Record) -> Map<String, Value> {
    let is_v2 = record.version == Version::V2;
    let mut object = Map::new();
    let mut set = |key: &str, value: Value| object.insert(key.into(), value);
    set("version", record.version.number().into());
    set("address", record.address.ip().to_string().into());
    set("port", record.address.port().into());
    set("real_address", is_v2.then(|| record.real_ip.to_string()).into());
    set("connections", is_v2.then_some(record.connections).into());
    for (key, text) in [
        ("type", Some(record.game_type.as_bytes())),
        ("protocol", is_v2.then(|| record.protocol.as_bytes())),
        ("instance", Some(record.instance.as_bytes())),
        ("nickname", Some(record.nickname.as_bytes())),
        ("location", Some(record.location.as_bytes())),
    ] {
        set(key, text.map(String::from_utf8_lossy).into());
        if let Some(bytes) = text.filter(|bytes| str::from_utf8(bytes).is_err()) {
            set(&format!("{key}_hex"), output::hex(bytes).into());
        }
    }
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
