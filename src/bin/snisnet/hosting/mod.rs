//! The flags and the main loop that `serve` and `replay` share.

mod events;
mod limits;

use std::ffi::OsString;
use std::net::{IpAddr, SocketAddr};
use std::time::Instant;

use clap::Args;
use serde_json::Value;
use snisnet::bridge::Game;
use snisnet::bridge::server::Config;
use snisnet::bridge::station::search::USUAL_PORT;
use snisnet::net::lobby::resolve;
use snisnet::net::{EventLoop, ListenConfig, Listing, ServerDriver, interfaces};
use snisnet::server::{GameServer, Simulation};
use snisnet::text::{Naming, Printable};
use snisnet::{Error, ErrorKind, Result, lobby, sslp};

use crate::arguments::{Bind, Endpoint};
use crate::journal::{Journal, JournalFlags};
use crate::output;
use crate::stop::Stop;
use limits::LimitFlags;

/// The descriptors needed besides the clients': for the lobby, listeners and the standard streams.
const SPARE_DESCRIPTORS: usize = 512;
const PORT_ADVICE: &str = "\nanother program has that port: stop it, or choose another --port";

#[derive(Args)]
pub struct ServerFlags {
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
    /// Admit clients from any address, and not only from local and private networks
    #[arg(long)]
    allow_remote_networks: bool,
    #[command(flatten)]
    limits: LimitFlags,
}

/// What a command serves, and how that is described once the server is listening.
pub struct Hosted {
    /// The generation that is served.
    pub game: &'static Game,
    /// The description for people, which follows the address.
    pub words: String,
    /// The description for programs: a further key of the `listening` event, and its value.
    pub detail: (&'static str, Value),
}

impl ServerFlags {
    /// Serves the game that `build` makes, until a signal comes or `keep_running` returns false. That
    /// function is called after each round, and may add to the journal.
    pub fn run<S: GameServer + ?Sized>(
        &self,
        hosted: Hosted,
        build: impl FnOnce(Config, Instant) -> Result<(Box<S>, Box<dyn Simulation<S>>)>,
        mut keep_running: impl FnMut(&mut Journal) -> bool,
    ) -> Result<()> {
        let (config, server_config) = (self.config(hosted.game)?, self.limits.0.clone());
        let limits = &server_config.limits;
        let wanted = limits.max_clients.saturating_add(limits.max_handshakes);
        // If the system allows fewer descriptors, the server warns when it runs out of them.
        let _ = rlimit::increase_nofile_limit(wanted.saturating_add(SPARE_DESCRIPTORS) as u64);

        let opened = EventLoop::new(|io, now| {
            io.log.naming = Naming::Flags;
            let (server, simulation) = build(server_config, now)?;
            ServerDriver::open(io, &config, server, Some(simulation), now)
        });
        let mut event_loop = opened.map_err(|why| {
            let is_taken = why.kind() == ErrorKind::AddressInUse && !config.or_any_port;
            let advice = if is_taken { PORT_ADVICE } else { "" };
            Error::new(why.kind(), format_args!("{why}{advice}"))
        })?;
        let stop = Stop::on_signal(&event_loop)?;
        let mut journal = Journal::start(&self.journal);
        if journal.is_json() {
            let name = self.name.as_encoded_bytes();
            journal.event(events::listening(&event_loop.driver, name, hosted.detail));
        } else {
            output::report(self.explanation(&event_loop.driver, &hosted));
        }
        loop {
            while let Some(event) = event_loop.driver.poll_event() {
                // Without `--json`, the log reports these events.
                if let Some(event) = events::describe(&event, hosted.game) {
                    journal.event(event);
                }
            }
            output::drain_log(&mut event_loop.io.log);
            if !keep_running(&mut journal) || stop.is_requested() {
                break;
            }
            event_loop.service(None)?;
        }
        drop(event_loop);
        journal.event(events::stopped());
        Ok(())
    }

    fn config(&self, game: &Game) -> Result<ListenConfig> {
        let listing = match &self.lobby {
            Some(lobby) => {
                Listing::Remote(resolve(&lobby.host, lobby.port.unwrap_or(lobby::PORT))?)
            }
            None if self.no_lobby => Listing::Unlisted,
            None => Listing::Embedded(self.lobby_port),
        };
        let port = self.bind.port(self.port)?;
        Ok(ListenConfig {
            address: SocketAddr::new(self.bind.ip, port.unwrap_or(USUAL_PORT)),
            or_any_port: port.is_none(),
            allow_remote_networks: self.allow_remote_networks,
            name: self.name.as_encoded_bytes().into(),
            sslp_port: (!self.no_advertise).then_some(self.sslp_port),
            listing,
            listed_as: Some(game.listed),
            ..ListenConfig::default()
        })
    }

    /// Where the server listens and how to join it.
    fn explanation(
        &self,
        driver: &ServerDriver<impl GameServer + ?Sized>,
        hosted: &Hosted,
    ) -> String {
        let words = &hosted.words;
        let (address, name) = (driver.address(), Printable(self.name.as_encoded_bytes()));
        let mut lines = vec![format!("\"{name}\" is listening on {address} with {words}")];
        let reachable = reachable_addresses(address.ip());
        for ip in &reachable {
            let lobby = driver.listing().map(|listing| listing.lobby_address());
            if let Some(lobby) = lobby.filter(|lobby| lobby.port() == lobby::PORT) {
                let ip = if self.lobby.is_some() { lobby.ip() } else { *ip };
                lines.push(format!("  {}", (hosted.game.how_to_join)(ip)));
            }
        }
        lines.dedup();
        let first = SocketAddr::new(reachable[0], address.port());
        lines.push(format!("  watch the traffic:          snisnet watch {first}"));
        if let Some(service_type) = driver.advertised_type().map(Printable) {
            lines.push(format!("  find it on the LAN:         snisnet find {service_type}"));
        }
        lines.push("Ctrl-C stops it.".into());
        lines.join("\n")
    }
}

/// The addresses that players can use to reach a server that is bound to `bound`. There is always
/// at least one.
pub fn reachable_addresses(bound: IpAddr) -> Vec<IpAddr> {
    if !bound.is_unspecified() {
        return vec![bound];
    }
    let all = interfaces::list().unwrap_or_default().into_iter().map(|found| found.address);
    let on_lans: Vec<IpAddr> = all.filter(|ip| !ip.is_loopback()).map(IpAddr::V4).collect();
    if on_lans.is_empty() { vec![[127, 0, 0, 1].into()] } else { on_lans }
}
