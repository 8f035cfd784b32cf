//! `snisnet lobby`: lists game servers for whoever asks, until the program is stopped.

use std::net::IpAddr;
use std::time::Duration;

use snisnet::lobby::{Change, PORT, Quota};
use snisnet::net::EventLoop;
use snisnet::net::lobby::{self, LobbyConfig};
use snisnet::{Error, ErrorKind, Result};

use crate::stop::Stop;
use crate::{arguments, output, servers};

/// For the poller, the standard streams, and callers who are about to displace somebody.
const SPARE_DESCRIPTORS: u64 = 128;

/// Run a lobby for today's game and for that of 2013
#[derive(clap::Args)]
pub struct Lobby {
    /// Listen on this IPv4 address alone. On 127.0.0.1, nothing leaves the machine
    #[arg(long, value_name = "ADDR", default_value = "0.0.0.0", value_parser = arguments::local_ip)]
    bind: IpAddr,
    /// The TCP port, and the UDP port of announcements. 0 takes any
    #[arg(long, value_name = "N", default_value_t = PORT)]
    port: u16,
    /// Do not broadcast the announcement by which today's client finds a lobby
    #[arg(long)]
    no_announce: bool,
    /// Drop a server that has not registered for this long. Servers do so every 10 s [default: 20]
    #[arg(long, value_name = "SECONDS", value_parser = arguments::seconds)]
    expiry: Option<Duration>,
    /// The most servers listed
    #[arg(long, value_name = "N", default_value_t = Quota::default().servers)]
    max_servers: usize,
    /// The most servers registered from one address
    #[arg(long, value_name = "N", default_value_t = Quota::default().servers_per_host)]
    max_servers_per_host: usize,
    /// The most connections held open
    #[arg(long, value_name = "N", default_value_t = LobbyConfig::default().max_connections)]
    max_connections: usize,
    /// Print each server that comes or goes as a line of JSON
    #[arg(long)]
    json: bool,
}

impl Lobby {
    pub fn run(self) -> Result<()> {
        let config = LobbyConfig {
            address: (self.bind, self.port).into(),
            quota: Quota {
                servers: self.max_servers,
                servers_per_host: self.max_servers_per_host,
                expiry: self.expiry.unwrap_or(Quota::default().expiry),
            },
            max_connections: self.max_connections,
            announce: !self.no_announce,
            ..LobbyConfig::default()
        };
        let mut lobby =
            EventLoop::new(|io, now| lobby::Lobby::bind(io, config, now)).map_err(explain)?;
        // If the system refuses, the lobby says so when it runs out, and carries on.
        let _ = rlimit::increase_nofile_limit(self.max_connections as u64 + SPARE_DESCRIPTORS);
        let stop = Stop::on_signal(&lobby)?;
        output::note(format_args!("lobby listening on {}", lobby.driver.address()));

        while !stop.is_requested() {
            while let Some(change) = lobby.driver.next_change() {
                if self.json {
                    // Players still need the lobby when the reader has gone, or the disk is full.
                    let _ = output::json(&json(change));
                } else {
                    lobby.io.log.info(change);
                }
            }
            output::drain_log(&mut lobby.io.log);
            lobby.service(None)?;
        }
        Ok(())
    }
}

fn json(change: Change) -> serde_json::Value {
    let (event, record) = match change {
        Change::Listed(record) => ("listed", record),
        Change::Expired(record) => ("expired", record),
    };
    [("event".into(), event.into())].into_iter().chain(servers::json(&record)).collect()
}

fn explain(error: Error) -> Error {
    if error.kind() != ErrorKind::AddressInUse {
        return error;
    }
    let advice = "another lobby, or `snisnet serve`, probably holds it: use that one, or --port";
    Error::new(error.kind(), format_args!("{error}; {advice}"))
}
