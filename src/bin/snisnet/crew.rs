//! What `watch`, `send`, `console` and `web` share: the flags that choose a server and a crew, and joining
//! and leaving that crew.

use std::time::Duration;

use clap::Args;
use clap::builder::PossibleValuesParser;
use snisnet::bridge::station::search::USUAL_PORT;
use snisnet::bridge::station::{JoinMode, Joining, Options, Station};
use snisnet::bridge::{self, Game};
use snisnet::client::Client;
use snisnet::engine::{self, EngineClient};
use snisnet::net::{ClientConfig, ClientDriver, Endpoint, EventLoop, Io, Search, Target, Timeouts};
use snisnet::protocol::{ALL_ROLES, Login};
use snisnet::text::Printable;
use snisnet::{Error, ErrorKind, Result, lobby, sslp};

use crate::output;
use crate::password::PasswordFlags;
use crate::stop::Stop;

/// The ship's name if `--ship` is not given.
const DEFAULT_SHIP: &str = "watcher";
/// How long the server is given to close its side when a command leaves.
const LEAVING_TIME: Duration = Duration::from_millis(100);

#[derive(Args)]
pub struct CrewFlags {
    /// HOST[:PORT], a name that `snisnet find` shows, or "any" for the one game on the LAN. With no
    /// port, 57745 is tried first, and then the game that is found on that host
    #[arg(value_name = "SERVER")]
    pub server: String,
    /// SNIS001 or SNIS068 [default: whichever the server speaks]
    #[arg(long, value_parser = parse_protocol)]
    protocol: Option<&'static Game>,
    /// The crew to join. Another name, letter case or password is another ship [default: watcher]
    #[arg(long, value_name = "NAME")]
    ship: Option<String>,
    #[command(flatten)]
    password: PasswordFlags,
    /// The roles to take, which choose the events that the server sends [default: all]
    #[arg(long, value_delimiter = ',', value_parser = PossibleValuesParser::new(bridge::role_names()))]
    roles: Vec<String>,
    /// Make the ship if it does not exist, instead of waiting for its crew
    #[arg(long, conflicts_with_all = ["only_join", "only_create"])]
    pub create: bool,
    /// Join the ship even if nobody is aboard, and fail if there is no such ship (not in SNIS001)
    #[arg(long)]
    pub only_join: bool,
    /// Make the ship, and fail if there is such a ship (not in SNIS001)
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

fn parse_protocol(text: &str) -> Result<&'static Game, String> {
    let found = bridge::ALL.iter().find(|game| game.protocol.tag.eq_ignore_ascii_case(text.trim()));
    let tags = || bridge::protocols().map(|protocol| protocol.tag).collect::<Vec<_>>();
    found.copied().ok_or_else(|| format!("expected {}", tags().join(" or ")))
}

impl CrewFlags {
    /// Starts joining. The outcome is an event of the station.
    pub fn join(&self, options: Options) -> Result<EventLoop<ClientDriver<Station>>> {
        self.connect(self.station(options)?)
    }

    /// The station that the flags describe.
    pub fn station(&self, options: Options) -> Result<Station> {
        let games = self.protocol.as_ref().map_or(bridge::ALL, std::slice::from_ref);
        let login = self.login()?;
        let joining = |game: &Game| Joining {
            login: Login { roles: self.role_bits(game), ..login.clone() },
            mode: self.mode(),
            // A server may redirect a station to where its ship was last seen. No crew plays the
            // default ship, so following that would be pointless.
            stays_here: self.stay_here || self.ship_name() == DEFAULT_SHIP,
            ..Joining::default()
        };
        Station::new(games, joining, options)
    }

    /// How to reach the server that the flags name.
    pub fn client_config(&self) -> Result<ClientConfig> {
        let (target, search) = (Target::parse(&self.server, USUAL_PORT)?, self.search.search()?);
        Ok(ClientConfig { target, search, timeouts: Timeouts::default() })
    }

    /// Starts joining an engine's game.
    pub fn join_engine(
        &self,
        config: engine::ClientConfig,
    ) -> Result<EventLoop<ClientDriver<EngineClient>>> {
        let mode = match self.mode() {
            JoinMode::WaitForCrew | JoinMode::JoinOrCreate => engine::JoinMode::JoinOrCreate,
            JoinMode::OnlyJoin => engine::JoinMode::OnlyJoin,
            JoinMode::OnlyCreate => engine::JoinMode::OnlyCreate,
        };
        let config = engine::ClientConfig { login: self.login()?, mode, ..config };
        self.connect(EngineClient::new(&config, snisnet::net::random_seed()?)?)
    }

    /// Whether the flags allow the command to make its ship.
    pub fn may_create(&self) -> bool {
        self.create || self.only_create
    }

    /// What to tell a user who meant to join a crew, and has found nobody.
    pub fn nobody_aboard(&self) -> String {
        match &self.ship {
            Some(name) => format!(
                "nobody is aboard \"{}\" (the name, its letter case and the password must all match)",
                Printable(name.as_bytes())
            ),
            None => format!("no --ship was given, and nobody is aboard \"{DEFAULT_SHIP}\""),
        }
    }

    /// Tells the user why the station is waiting, and which flag would end the wait.
    pub fn note_waiting(&self, reason: &Error) {
        let is_for_crew = matches!(reason.kind(), ErrorKind::NotFound | ErrorKind::NoSuchShip);
        let advice = match self.ship {
            _ if !is_for_crew => "",
            Some(_) => "; --create makes the ship instead",
            None => "; name your crew's ship with --ship, or make this one with --create",
        };
        output::note(format_args!("{reason}{advice}"));
    }

    /// Warns that `--ship` may have been forgotten, if the server has not shown whether anybody
    /// was aboard. A SNIS001 server never does.
    pub fn warn_of_default_ship(&self, station: &Station) {
        if self.ship.is_none() && station.status().had_crew.is_none() {
            output::note(format_args!("warning: with no --ship, the ship is \"{DEFAULT_SHIP}\""));
        }
    }

    /// Rewords a station's last error if a flag would have prevented it.
    pub fn explained(&self, cause: Error) -> Error {
        match (cause.kind(), &self.ship) {
            (kind @ ErrorKind::NoSuchShip, None) => Error::new(kind, self.nobody_aboard()),
            _ => cause,
        }
    }

    fn ship_name(&self) -> &str {
        self.ship.as_deref().unwrap_or(DEFAULT_SHIP)
    }

    fn login(&self) -> Result<Login> {
        Ok(Login::new(self.ship_name().as_bytes(), &self.password.read()?, ALL_ROLES))
    }

    fn role_bits(&self, game: &Game) -> u32 {
        if self.roles.is_empty() { ALL_ROLES } else { game.role_bits(&self.roles) }
    }

    fn mode(&self) -> JoinMode {
        if self.only_join {
            JoinMode::OnlyJoin
        } else if self.only_create {
            JoinMode::OnlyCreate
        } else if self.create {
            JoinMode::JoinOrCreate
        } else {
            JoinMode::WaitForCrew
        }
    }

    fn connect<C: Client>(&self, client: C) -> Result<EventLoop<ClientDriver<C>>> {
        let config = self.client_config()?;
        EventLoop::new(|io, now| Ok(ClientDriver::connect(io, client, config, now)))
    }
}

impl SearchFlags {
    fn search(&self) -> Result<Search> {
        let Self { lobby_port, sslp_port, loopback: loopback_only, .. } = *self;
        let resolve = |Endpoint { host, port }: &Endpoint| {
            snisnet::net::lobby::resolve(host, port.unwrap_or(lobby_port))
        };
        let lobby = self.lobby.as_ref().map(resolve).transpose()?;
        Ok(Search { lobby, lobby_port, sslp_port, loopback_only })
    }
}

/// Leaves the server once that is safe, or at a second signal.
pub fn leave(driver: &mut ClientDriver<impl Client>, io: &mut Io, stop: &Stop) {
    if driver.must_stay() {
        output::note(
            "staying until the server has settled the ship, since leaving now can harm the game; \
             a second Ctrl-C leaves at once",
        );
        driver.stay_until_safe(|| stop.is_repeated());
    }
    driver.leave(io, LEAVING_TIME);
}
