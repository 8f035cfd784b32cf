//! What the commands that join a game share: which server, and as which crew.

use std::str::FromStr;

use clap::Args;
use snisnet::client::Options;
use snisnet::games::{self, Game, JoinMode, Joining};
use snisnet::net::{ClientConfig, ClientDriver, EventLoop, Search, Target, Timeouts};
use snisnet::protocol::{ALL_ROLES, Login};
use snisnet::{ErrorKind, Result, lobby, sslp};

use crate::arguments::Endpoint;
use crate::serve::USUAL_PORT;

const NOBODYS_SHIP: &str = "watcher";

#[derive(Args)]
pub struct Crew {
    /// HOST[:PORT], a name that `snisnet find` or `snisnet servers` shows, or "any". With no port,
    /// 57745 is tried, and then whatever that host lists
    #[arg(value_name = "SERVER")]
    server: ServerName,
    /// SNIS001 or SNIS068 [default: whichever the server speaks]
    #[arg(long, value_parser = game)]
    protocol: Option<&'static Game>,
    /// The crew to join. A new name makes a new ship
    #[arg(long, value_name = "NAME", default_value = NOBODYS_SHIP)]
    ship: String,
    /// That crew's password
    #[arg(long, default_value = "", hide_default_value = true)]
    password: String,
    /// Fail if there is no such ship (not in SNIS001)
    #[arg(long)]
    only_join: bool,
    /// Fail if there is such a ship (not in SNIS001)
    #[arg(long, conflicts_with = "only_join")]
    only_create: bool,
    /// Do not go to the solar system in which the ship was last seen
    #[arg(long)]
    stay_here: bool,
    #[command(flatten)]
    search: SearchFlags,
}

#[derive(Args)]
#[command(next_help_heading = "Finding a server")]
struct SearchFlags {
    /// Ask this lobby too, besides those on this machine and those that announce themselves
    #[arg(long, value_name = "HOST[:PORT]")]
    lobby: Option<Endpoint>,
    /// The port of those other lobbies
    #[arg(long, value_name = "PORT", default_value_t = lobby::PORT)]
    lobby_port: u16,
    /// SSLP's UDP port
    #[arg(long, value_name = "PORT", default_value_t = sslp::PORT)]
    sslp_port: u16,
    /// Look only on this machine, and broadcast nothing
    #[arg(long)]
    loopback: bool,
}

fn game(text: &str) -> Result<&'static Game, String> {
    let found = games::ALL.iter().find(|game| game.protocol.tag.eq_ignore_ascii_case(text.trim()));
    let tags = || games::protocols().map(|protocol| protocol.tag).collect::<Vec<_>>();
    found.copied().ok_or_else(|| format!("expected {}", tags().join(" or ")))
}

/// A server as it is typed.
#[derive(Clone, Debug)]
enum ServerName {
    Any,
    /// With no port, it is a server's name unless a host has it.
    Endpoint(Endpoint),
    Name(String),
}

impl FromStr for ServerName {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.trim() {
            any if any.eq_ignore_ascii_case("any") || any == "*" => Ok(Self::Any),
            name if name.contains(char::is_whitespace) => Ok(Self::Name(name.into())),
            other => other.parse().map(Self::Endpoint),
        }
    }
}

impl ServerName {
    fn target(&self) -> Result<Target> {
        match self {
            Self::Any => Ok(Target::Any),
            Self::Name(name) => Ok(Target::Named(name.clone().into())),
            Self::Endpoint(endpoint) => match (endpoint.resolve(USUAL_PORT), endpoint.port) {
                (addresses, Some(_)) => addresses.map(Target::Addresses),
                (Err(unknown), None) if unknown.kind() == ErrorKind::Resolve => {
                    Ok(Target::Named(endpoint.host.clone().into()))
                }
                (addresses, None) => addresses.map(Target::Host),
            },
        }
    }
}

impl Crew {
    /// Starts joining. The outcome is an event of the client's.
    pub fn join(&self, options: Options) -> Result<EventLoop<ClientDriver>> {
        let mode = match (self.only_join, self.only_create) {
            (true, _) => JoinMode::OnlyJoin,
            (_, true) => JoinMode::OnlyCreate,
            _ => JoinMode::JoinOrCreate,
        };
        let login = Login::new(self.ship.as_bytes(), self.password.as_bytes(), ALL_ROLES);
        // The ship of no crew has no home worth going to, and is often left before it has one.
        let stays_here = self.stay_here || self.ship == NOBODYS_SHIP;
        let games = self.protocol.as_ref().map_or(games::ALL, std::slice::from_ref);
        let (client, alternatives) = games::clients(
            games,
            &Joining { login, mode, stays_here, ..Joining::default() },
            options,
        )?;
        let config = ClientConfig {
            target: self.server.target()?,
            search: self.search.search()?,
            known: games::protocols().collect(),
            timeouts: Timeouts::default(),
        };
        EventLoop::new(|io, now| Ok(ClientDriver::connect(io, client, alternatives, config, now)))
    }
}

impl SearchFlags {
    fn search(&self) -> Result<Search> {
        let Self { lobby_port, sslp_port, loopback: loopback_only, .. } = *self;
        let resolve = |Endpoint { host, port }: &Endpoint| {
            snisnet::net::lobby::resolve(host, port.unwrap_or(lobby_port))
        };
        let lobby = self.lobby.as_ref().map(resolve).transpose()?;
        Ok(Search { lobby, lobby_port, sslp_port, loopback_only, service: None })
    }
}
