//! `snisnet serve`: hosts the built-in game until the program is stopped.

mod events;
mod limits;

use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::net::{IpAddr, SocketAddr};

use clap::Args;
use snisnet::games::snis001::ServerRules;
use snisnet::games::snis001::universe::Universe;
use snisnet::net::lobby::resolve;
use snisnet::net::{EventLoop, Host, HostConfig, Listing, interfaces};
use snisnet::server::{Limits, Server};
use snisnet::text::Printable;
use snisnet::{Error, ErrorKind, Result, lobby, sslp};

use crate::arguments::{Bind, Endpoint};
use crate::output;
use crate::service::{Journal, JournalFlags, name_flags};
use crate::stop::Stop;
use limits::LimitFlags;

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

impl Serve {
    pub fn run(self) -> Result<()> {
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) as u32);
        let config = self.config()?;
        let limits = Limits { allow_game_master: !self.no_demon, ..self.limits.0.clone() };
        let wanted = limits.max_clients.saturating_add(limits.max_handshakes);
        // If the system allows fewer, the server says so when it runs out.
        let _ = rlimit::increase_nofile_limit(wanted.saturating_add(SPARE_DESCRIPTORS) as u64);

        let in_flags = name_flags::<LimitFlags>();
        let opened = self.open(config, &limits, seed);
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

    fn config(&self) -> Result<HostConfig> {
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
            sslp_port: (!self.no_advertise).then_some(self.sslp_port),
            listing,
            ..HostConfig::default()
        })
    }

    fn open(&self, mut config: HostConfig, limits: &Limits, seed: u32) -> Result<EventLoop<Host>> {
        let open = |config: &HostConfig| {
            EventLoop::new(|io, now| {
                let mut server = Server::new(Box::<ServerRules>::default(), limits.clone(), now)?;
                let universe = Universe::usual(&mut server, seed)?;
                Host::open(io, config, server, Some(universe), now)
            })
        };
        let is_port_chosen = self.bind.port(self.port)?.is_some();
        match open(&config) {
            Err(taken) if taken.kind() == ErrorKind::AddressInUse && is_port_chosen => {
                let advice = "another program has that port: stop it, or choose another --port";
                Err(Error::new(taken.kind(), format_args!("{taken}\n{advice}")))
            }
            Err(taken) if taken.kind() == ErrorKind::AddressInUse => {
                config.address.set_port(0);
                open(&config)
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
            let lobby = host.listing().map(|listing| listing.lobby_address());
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
