//! `snisnet lobby`: runs a lobby until the program is stopped.

use std::time::{Duration, Instant};

use snisnet::lobby::{Change, PORT, Quota};
use snisnet::net::EventLoop;
use snisnet::net::lobby::{self, LobbyConfig};
use snisnet::text::Naming;
use snisnet::{Error, ErrorKind, Result};

use crate::arguments::Bind;
use crate::journal::{Journal, JournalFlags};
use crate::stop::Stop;
use crate::{arguments, output, servers};

/// Descriptors beyond `--max-connections`: for the poller, the standard streams, and new
/// connections that briefly exceed the limit.
const SPARE_DESCRIPTORS: u64 = 128;

/// Run a lobby that lists SNIS001 and SNIS068 game servers
#[derive(clap::Args)]
pub struct Lobby {
    /// Listen only on this IPv4 address. With 127.0.0.1, nothing leaves this machine
    #[arg(long, value_name = "HOST[:PORT]", default_value = "0.0.0.0")]
    bind: Bind,
    /// The TCP port, which is also the UDP port of announcements. 0 means any free port [default:
    /// 2914]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Do not broadcast the announcements by which a SNIS068 client finds a lobby
    #[arg(long)]
    no_announce: bool,
    /// Drop a server that has not registered for this long. Servers register every 10 s [default:
    /// 20]
    #[arg(long, value_name = "SECONDS", value_parser = arguments::seconds)]
    expiry: Option<Duration>,
    /// The maximum number of servers listed
    #[arg(long, value_name = "N", default_value_t = Quota::default().servers)]
    max_servers: usize,
    /// The maximum number of servers that one IP address may register
    #[arg(long, value_name = "N", default_value_t = Quota::default().servers_per_ip)]
    max_servers_per_host: usize,
    /// The maximum number of open connections
    #[arg(long, value_name = "N", default_value_t = LobbyConfig::default().max_connections)]
    max_connections: usize,
    #[command(flatten)]
    journal: JournalFlags,
}

impl Lobby {
    pub fn run(self) -> Result<()> {
        let config = LobbyConfig {
            address: (self.bind.ip, self.bind.port(self.port)?.unwrap_or(PORT)).into(),
            quota: Quota {
                servers: self.max_servers,
                servers_per_ip: self.max_servers_per_host,
                expiry: self.expiry.unwrap_or(Quota::default().expiry),
            },
            max_connections: self.max_connections,
            announce: !self.no_announce,
            ..LobbyConfig::default()
        };
        let mut lobby = EventLoop::new(|io, now| {
            io.log.naming = Naming::Flags;
            lobby::Lobby::bind(io, config, now)
        })
        .map_err(explain)?;
        // If this fails, the lobby keeps running, and logs a warning when it runs out of
        // descriptors.
        let _ = rlimit::increase_nofile_limit(self.max_connections as u64 + SPARE_DESCRIPTORS);
        let stop = Stop::on_signal(&lobby)?;
        let mut journal = Journal::start(&self.journal);
        output::note(format_args!("lobby listening on {}", lobby.driver.address()));

        loop {
            while let Some(change) = lobby.driver.next_change() {
                if journal.is_json() {
                    journal.event(json(change));
                } else if lobby.driver.should_log(&mut lobby.io, &change, Instant::now()) {
                    lobby.io.log.info(change);
                }
            }
            output::drain_log(&mut lobby.io.log);
            if stop.is_requested() {
                return Ok(());
            }
            lobby.service(None)?;
        }
    }
}

fn json(change: Change) -> serde_json::Value {
    let (event, record) = match change {
        Change::Listed(record) => ("listed", record),
        Change::Expired(record) => ("expired", record),
    };
    output::event(event, servers::json(&record))
}

fn explain(error: Error) -> Error {
    if error.kind() != ErrorKind::AddressInUse {
        return error;
    }
    let advice = "another lobby, or `snisnet serve`, probably holds it: use that one, or --port";
    Error::new(error.kind(), format_args!("{error}; {advice}"))
}
