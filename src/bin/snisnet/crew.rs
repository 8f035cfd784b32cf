//! What the commands that join a game share: which server, and as which crew.

use std::str::FromStr;

use clap::Args;
use clap::builder::PossibleValuesParser;
use snisnet::bridge::{self, Game, JoinMode, Joining};
use snisnet::client::{Client, Options};
use snisnet::engine::{self, Admission};
use snisnet::net::{ClientConfig, ClientDriver, EventLoop, Search, Target, Timeouts};
use snisnet::protocol::{ALL_ROLES, Login};
use snisnet::text::Printable;
use snisnet::{Error, ErrorKind, Result, lobby, sslp};

use crate::arguments::Endpoint;
use crate::hosting::USUAL_PORT;
use crate::password::PasswordFlags;
use crate::{output, roles};

const NOBODYS_SHIP: &str = "watcher";

/// Why a command joins.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// To be a station, of a new ship if need be.
    Stay,
    /// For a moment, so it makes no ship where the protocol lets it say so.
    Visit,
}

#[derive(Args)]
pub struct Crew {
    /// HOST[:PORT], a name that `snisnet find` or `snisnet servers` shows, or "any". With no port,
    /// 57745 is tried, and then whatever that host lists
    #[arg(value_name = "SERVER")]
    server: ServerName,
    /// SNIS001 or SNIS068 [default: whichever the server speaks]
    #[arg(long, value_parser = game)]
    protocol: Option<&'static Game>,
    /// The crew to join. Another name, letter case or password is another ship [default: watcher]
    #[arg(long, value_name = "NAME")]
    ship: Option<String>,
    #[command(flatten)]
    password: PasswordFlags,
    /// The roles to take, which choose the events that the server sends [default: all]
    #[arg(long, value_delimiter = ',', value_parser = PossibleValuesParser::new(roles::names()))]
    roles: Vec<String>,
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
    let found = bridge::ALL.iter().find(|game| game.protocol.tag.eq_ignore_ascii_case(text.trim()));
    let tags = || bridge::protocols().map(|protocol| protocol.tag).collect::<Vec<_>>();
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
    pub fn join(&self, options: Options, purpose: Purpose) -> Result<EventLoop<ClientDriver>> {
        let password = self.password.read()?;
        let games = self.protocol.as_ref().map_or(bridge::ALL, std::slice::from_ref);
        let (client, alternatives) =
            bridge::clients(games, |game| self.client(game, &password, options, purpose))?;
        let config = ClientConfig {
            target: self.server.target()?,
            search: self.search.search()?,
            known: bridge::protocols().collect(),
            timeouts: Timeouts::default(),
        };
        EventLoop::new(|io, now| Ok(ClientDriver::connect(io, client, alternatives, config, now)))
    }

    /// The same, for an engine's own game.
    pub fn join_own(&self, admission: &Admission) -> Result<EventLoop<ClientDriver>> {
        let name = self.ship.as_deref().unwrap_or(NOBODYS_SHIP);
        let login = Login::new(name.as_bytes(), &self.password.read()?, ALL_ROLES);
        let joining =
            Joining { login, mode: self.given_mode().unwrap_or_default(), ..Joining::default() };
        let client = Client::new(
            Box::new(engine::ClientRules::new(admission, &joining)?),
            Options::default(),
        );
        let service = Some(sslp::Field::new("the game's name", admission.title.game.text())?);
        let config = ClientConfig {
            target: self.server.target()?,
            search: Search { service, ..self.search.search()? },
            known: vec![&engine::PROTOCOL],
            timeouts: Timeouts::default(),
        };
        EventLoop::new(|io, now| Ok(ClientDriver::connect(io, client, Vec::new(), config, now)))
    }

    fn given_mode(&self) -> Option<JoinMode> {
        let only_create = self.only_create.then_some(JoinMode::OnlyCreate);
        self.only_join.then_some(JoinMode::OnlyJoin).or(only_create)
    }

    pub fn only_creates(&self) -> bool {
        self.only_create
    }

    /// What to tell somebody who meant to join a crew, and has found none.
    pub fn nobody_aboard(&self) -> String {
        match &self.ship {
            Some(name) => format!(
                "nobody is aboard \"{}\" (the name, its letter case and the password must all match)",
                Printable(name.as_bytes())
            ),
            None => format!("no --ship was given, and nobody is aboard \"{NOBODYS_SHIP}\""),
        }
    }

    /// A server of 2013 does not say whether a crew was there, so a forgotten name is only likely.
    pub fn warn_of_doubt(&self, client: &Client) {
        if self.ship.is_none() && client.visit().had_crew.is_none() {
            output::note(format_args!("warning: with no --ship, the ship is \"{NOBODYS_SHIP}\""));
        }
    }

    /// A client's last error, with the flag that would have helped.
    pub fn explained(&self, cause: Error) -> Error {
        match (cause.kind(), &self.ship) {
            (kind @ ErrorKind::NoSuchShip, None) => Error::new(kind, self.nobody_aboard()),
            _ => cause,
        }
    }

    fn client(
        &self,
        game: &Game,
        password: &[u8],
        options: Options,
        purpose: Purpose,
    ) -> Result<Client> {
        let name = self.ship.as_deref().unwrap_or(NOBODYS_SHIP);
        let roles =
            if self.roles.is_empty() { ALL_ROLES } else { roles::bits(game.protocol, &self.roles) };
        // The ship of no crew has no home worth going to, and is often left before it has one.
        let stays_here = self.stay_here || name == NOBODYS_SHIP;
        let with = |mode| {
            let login = Login::new(name.as_bytes(), password, roles);
            game.client(&Joining { login, mode, stays_here, ..Joining::default() }, options)
        };
        match (self.given_mode(), purpose) {
            (Some(mode), _) => with(mode),
            (None, Purpose::Visit) => {
                with(JoinMode::OnlyJoin).or_else(|_| with(JoinMode::JoinOrCreate))
            }
            (None, Purpose::Stay) => with(JoinMode::JoinOrCreate),
        }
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
