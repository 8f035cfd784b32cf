//! `snisnet serve`: hosts the built-in game until the program is stopped.

mod events;

use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use clap::Args;
use snisnet::net::lobby::resolve;
use snisnet::net::{EventLoop, Host, HostConfig, Listing, interfaces};
use snisnet::server::Limits;
use snisnet::text::Printable;
use snisnet::{Error, ErrorKind, Result, lobby, sslp};

use crate::arguments::{Bind, Endpoint, seconds, size};
use crate::output;
use crate::service::{Journal, JournalFlags, name_flags};
use crate::stop::Stop;

/// The original server's first choice, which firewalls may already allow.
pub const USUAL_PORT: u16 = 57745;
/// Descriptors besides clients': the lobby's visitors, listeners and the standard streams.
const SPARE_DESCRIPTORS: usize = 512;

/// Host a game that the 2013 client, and any snisnet program, can find and join
#[derive(Args)]
pub struct Serve {
    /// The address to listen on. With 127.0.0.1 nothing leaves this machine; :: adds IPv6
    #[arg(long, value_name = "HOST[:PORT]", default_value = "0.0.0.0")]
    bind: Bind,
    /// The TCP port, or 0 for any [default: 57745 if it is free, else any]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// What finders and lobbies show (up to 32 bytes)
    #[arg(long, default_value = "snisnet")]
    name: OsString,
    /// The same seed and requests give the same game [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
    /// Register with this lobby instead of running one
    #[arg(long, value_name = "HOST[:PORT]", conflicts_with = "no_lobby")]
    lobby: Option<Endpoint>,
    /// The lobby's TCP port
    #[arg(long, value_name = "N", default_value_t = lobby::PORT, conflicts_with = "lobby")]
    lobby_port: u16,
    /// Use no lobby. The original client then cannot join
    #[arg(long)]
    no_lobby: bool,
    /// SSLP's UDP port
    #[arg(long, value_name = "N", default_value_t = sslp::PORT)]
    sslp_port: u16,
    /// Do not advertise by SSLP
    #[arg(long)]
    no_advertise: bool,
    /// Ignore the game master's commands
    #[arg(long)]
    no_demon: bool,
    #[command(flatten)]
    journal: JournalFlags,
    #[command(flatten)]
    limits: LimitFlags,
}

fn usual() -> Limits {
    Limits::default()
}

#[derive(Args)]
#[command(next_help_heading = "Limits")]
struct LimitFlags {
    /// Clients that have logged in
    #[arg(long, value_name = "N", default_value_t = usual().max_clients)]
    max_clients: usize,
    /// Clients from one address, other than loopback
    #[arg(long, value_name = "N", default_value_t = usual().max_clients_per_host)]
    max_clients_per_host: usize,
    /// Crews. The one that has been empty longest gives way
    #[arg(long, value_name = "N", default_value_t = usual().max_crews)]
    max_crews: usize,
    /// Objects other than crews' ships and decks; with --max-crews, at most 5000
    #[arg(long, value_name = "N", default_value_t = usual().max_objects)]
    max_objects: usize,
    /// Connections that have not logged in. The oldest gives way
    #[arg(long, value_name = "N", default_value_t = usual().max_handshakes)]
    max_handshakes: usize,
    /// Per client, while it does not read, such as 256K
    #[arg(long, value_name = "SIZE", value_parser = size, default_value_t = usual().max_queued_bytes)]
    max_queued_bytes: usize,
    /// Per client. Further requests wait
    #[arg(long, value_name = "N", default_value_t = usual().requests_per_second)]
    requests_per_second: u32,
    /// Per crew. Further shots are ignored
    #[arg(long, value_name = "N", default_value_t = usual().shots_per_second)]
    shots_per_second: u32,
    /// Per crew. Further lines are ignored
    #[arg(long, value_name = "N", default_value_t = usual().comms_per_second)]
    comms_per_second: u32,
    /// Per client: settings that are answered without waiting for the tick
    #[arg(long, value_name = "N", default_value_t = usual().answers_per_second)]
    answers_per_second: u32,
    /// From connecting to a complete login [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    handshake_timeout: Option<Duration>,
    /// A client that has not caught up for this long is dropped [default: 30]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    stall_timeout: Option<Duration>,
    /// How long an empty crew keeps its ship [default: 10m]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    crew_linger: Option<Duration>,
}

impl Serve {
    pub fn run(self) -> Result<()> {
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) as u32);
        let config = self.config(seed)?;
        let wanted = config.limits.max_clients.saturating_add(config.limits.max_handshakes);
        // If the system allows fewer, the server says so when it runs out.
        let _ = rlimit::increase_nofile_limit(wanted.saturating_add(SPARE_DESCRIPTORS) as u64);

        let in_flags = name_flags::<LimitFlags>();
        let opened = self.open(config);
        let mut host = opened.map_err(|why| Error::new(why.kind(), in_flags(why.to_string())))?;
        let stop = Stop::on_signal(&host)?;
        let mut journal = Journal::start(&self.journal);
        if journal.is_json() {
            journal.event(events::listening(&host.driver, self.name.as_encoded_bytes(), seed));
        } else {
            output::report(self.explanation(&host.driver, seed));
        }
        loop {
            while let Some(event) = host.driver.poll_event() {
                // The log says the same in words.
                if let Some(event) = events::describe(&event, &in_flags) {
                    journal.event(event);
                }
            }
            output::drain_log_with(&mut host.io.log, &in_flags);
            if stop.is_requested() {
                break;
            }
            host.service(None)?;
        }
        drop(host);
        journal.event(events::stopped());
        Ok(())
    }

    fn config(&self, seed: u32) -> Result<HostConfig> {
        let flags = &self.limits;
        let limits = Limits {
            max_clients: flags.max_clients,
            max_clients_per_host: flags.max_clients_per_host,
            max_crews: flags.max_crews,
            max_objects: flags.max_objects,
            max_handshakes: flags.max_handshakes,
            max_queued_bytes: flags.max_queued_bytes,
            requests_per_second: flags.requests_per_second,
            shots_per_second: flags.shots_per_second,
            comms_per_second: flags.comms_per_second,
            answers_per_second: flags.answers_per_second,
            handshake_timeout: flags.handshake_timeout.unwrap_or(usual().handshake_timeout),
            stall_timeout: flags.stall_timeout.unwrap_or(usual().stall_timeout),
            crew_linger: flags.crew_linger.unwrap_or(usual().crew_linger),
            allow_demon: !self.no_demon,
            ..usual()
        };
        let listing = match &self.lobby {
            Some(lobby) => {
                Listing::Remote(resolve(&lobby.host, lobby.port.unwrap_or(lobby::PORT))?)
            }
            None if self.no_lobby => Listing::Unlisted,
            None => Listing::Embedded(self.lobby_port),
        };
        Ok(HostConfig {
            address: SocketAddr::new(
                self.bind.ip,
                self.bind.port(self.port)?.unwrap_or(USUAL_PORT),
            ),
            name: self.name.as_encoded_bytes().into(),
            seed: Some(seed),
            sslp_port: (!self.no_advertise).then_some(self.sslp_port),
            listing,
            limits,
        })
    }

    fn open(&self, mut config: HostConfig) -> Result<EventLoop<Host>> {
        let open = |config| EventLoop::new(|io, now| Host::open(io, config, now));
        let is_port_chosen = self.bind.port(self.port)?.is_some();
        match open(config.clone()) {
            Err(taken) if taken.kind() == ErrorKind::AddressInUse && is_port_chosen => {
                let advice = "another program has that port: stop it, or choose another --port";
                Err(Error::new(taken.kind(), format_args!("{taken}\n{advice}")))
            }
            Err(taken) if taken.kind() == ErrorKind::AddressInUse => {
                config.address.set_port(0);
                open(config)
            }
            outcome => outcome,
        }
    }

    /// Where the server listens and how to join it.
    fn explanation(&self, host: &Host, seed: u32) -> String {
        let (address, name) = (host.address(), Printable(self.name.as_encoded_bytes()));
        let mut lines = vec![format!("\"{name}\" is listening on {address} with seed {seed}")];
        let reachable = reachable_addresses(address.ip());
        for ip in &reachable {
            let lobby = host.presence().map(|presence| presence.lobby_address());
            if let Some(lobby) = lobby.filter(|lobby| lobby.port() == lobby::PORT) {
                let lobby_ip = if self.lobby.is_some() { lobby.ip() } else { *ip };
                lines.push(format!(
                    "  join with the 2013 client: snis_client {lobby_ip} SHIP PASSWORD"
                ));
            }
        }
        lines.dedup();
        let first = SocketAddr::new(reachable[0], address.port());
        lines.push(format!("  watch the traffic:         snisnet watch {first}"));
        if host.is_advertised() {
            lines.push("  find it on the LAN:        snisnet find".into());
        }
        lines.push("Ctrl-C stops it.".into());
        lines.join("\n")
    }
}

/// What players would type for a server bound to `bound`: at least one address.
fn reachable_addresses(bound: IpAddr) -> Vec<IpAddr> {
    if !bound.is_unspecified() {
        return vec![bound];
    }
    let all = interfaces::list().unwrap_or_default().into_iter().map(|found| found.address);
    let on_lans: Vec<IpAddr> = all.filter(|ip| !ip.is_loopback()).map(IpAddr::V4).collect();
    if on_lans.is_empty() { vec![[127, 0, 0, 1].into()] } else { on_lans }
}
