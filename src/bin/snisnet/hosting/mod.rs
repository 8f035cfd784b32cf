//! What the commands that run a server share: where it is found, its limits and its journal.

mod events;
mod limits;

use std::ffi::OsString;
use std::net::{IpAddr, SocketAddr};
use std::time::Instant;

use clap::Args;
use serde_json::Value;
use snisnet::bridge::snis001;
use snisnet::net::lobby::resolve;
use snisnet::net::{EventLoop, Host, HostConfig, Listing, interfaces};
use snisnet::server::{Limits, Server, Simulation};
use snisnet::text::Printable;
use snisnet::{Error, ErrorKind, Result, lobby, sslp};

use crate::arguments::{Bind, Endpoint};
use crate::journal::{Journal, JournalFlags, name_flags};
use crate::output;
use crate::stop::Stop;
use limits::LimitFlags;

/// The original server's first choice, which firewalls may already allow.
pub const USUAL_PORT: u16 = 57745;
/// Descriptors besides clients': the lobby's visitors, listeners and the standard streams.
const SPARE_DESCRIPTORS: usize = 512;
const PORT_ADVICE: &str = "\nanother program has that port: stop it, or choose another --port";

#[derive(Args)]
pub struct Hosting {
    /// The address to listen on. With 127.0.0.1 nothing leaves this machine; :: adds IPv6
    #[arg(long, value_name = "HOST[:PORT]", default_value = "0.0.0.0")]
    bind: Bind,
    /// The TCP port, or 0 for any [default: 57745 if it is free, else any]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// What finders and lobbies show (up to 32 bytes)
    #[arg(long, default_value = "snisnet")]
    name: OsString,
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
    #[command(flatten)]
    journal: JournalFlags,
    #[command(flatten)]
    admission: AdmissionFlags,
}

/// The flags that the library's messages name.
#[derive(Args)]
struct AdmissionFlags {
    /// Admit clients from any address, and not only from local and private networks
    #[arg(long)]
    allow_remote_networks: bool,
    #[command(flatten)]
    limits: LimitFlags,
}

/// What a command says of its game when the server is listening.
pub struct Subject {
    /// For people. It follows the address.
    pub words: String,
    /// For programs: a further key of the event, and its value.
    pub detail: (&'static str, Value),
}

impl Hosting {
    /// Serves the game that `build` makes, until a signal or until `goes_on` says no. That is asked
    /// after each round, and may add to the journal.
    pub fn run(
        &self,
        subject: Subject,
        build: impl FnOnce(Limits, Instant) -> Result<(Server, Box<dyn Simulation>)>,
        mut goes_on: impl FnMut(&mut Journal) -> bool,
    ) -> Result<()> {
        let (config, limits) = (self.config()?, self.admission.limits.0.clone());
        let wanted = limits.max_clients.saturating_add(limits.max_handshakes);
        // If the system allows fewer, the server says so when it runs out.
        let _ = rlimit::increase_nofile_limit(wanted.saturating_add(SPARE_DESCRIPTORS) as u64);

        let in_flags = name_flags::<AdmissionFlags>();
        let opened = EventLoop::new(|io, now| {
            let (server, simulation) = build(limits, now)?;
            Host::open(io, &config, server, Some(simulation), now)
        });
        let mut host = opened.map_err(|why| {
            let is_taken = why.kind() == ErrorKind::AddressInUse && !config.or_any_port;
            let advice = if is_taken { PORT_ADVICE } else { "" };
            Error::new(why.kind(), in_flags(why.to_string()) + advice)
        })?;
        let stop = Stop::on_signal(&host)?;
        let mut journal = Journal::start(&self.journal);
        if journal.is_json() {
            let name = self.name.as_encoded_bytes();
            journal.event(events::listening(&host.driver, name, subject.detail));
        } else {
            output::report(self.explanation(&host.driver, &subject.words));
        }
        let protocol = host.driver.server.protocol;
        loop {
            while let Some(event) = host.driver.poll_event() {
                // The log says the same in words.
                if let Some(event) = events::describe(&event, protocol, &in_flags) {
                    journal.event(event);
                }
            }
            output::drain_log_with(&mut host.io.log, &in_flags);
            if !goes_on(&mut journal) || stop.is_requested() {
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
        let port = self.bind.port(self.port)?;
        Ok(HostConfig {
            address: SocketAddr::new(self.bind.ip, port.unwrap_or(USUAL_PORT)),
            or_any_port: port.is_none(),
            allow_remote_networks: self.admission.allow_remote_networks,
            name: self.name.as_encoded_bytes().into(),
            sslp_port: (!self.no_advertise).then_some(self.sslp_port),
            listing,
            ..HostConfig::default()
        })
    }

    /// Where the server listens and how to join it.
    fn explanation(&self, host: &Host, subject: &str) -> String {
        let (address, name) = (host.address(), Printable(self.name.as_encoded_bytes()));
        let mut lines = vec![format!("\"{name}\" is listening on {address} with {subject}")];
        let reachable = reachable_addresses(address.ip());
        for ip in &reachable {
            let lobby = host.listing().map(|listing| listing.lobby_address());
            if let Some(lobby) = lobby.filter(|lobby| lobby.port() == lobby::PORT) {
                let ip = if self.lobby.is_some() { lobby.ip() } else { *ip };
                lines.push(match *host.server.protocol == snis001::PROTOCOL {
                    true => format!("  join with the 2013 client: snis_client {ip} SHIP PASSWORD"),
                    false => format!("  join with today's client:  snis_client --lobbyhost {ip}"),
                });
            }
        }
        lines.dedup();
        let first = SocketAddr::new(reachable[0], address.port());
        lines.push(format!("  watch the traffic:         snisnet watch {first}"));
        if let Some(service_type) = host.advertised_type().map(Printable) {
            lines.push(format!("  find it on the LAN:        snisnet find {service_type}"));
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
