//! A client's settings, and making a client from them.

use std::ffi::c_char;

use super::{GameClient, snisnet_client};
use crate::bridge::station::search::USUAL_PORT;
use crate::bridge::station::{JoinMode, Joining, Options, Station};
use crate::engine::{self, EngineClient, Title};
use crate::ffi::base::{
    SNISNET_PROTOCOL_ANY, SNISNET_PROTOCOL_OWN, SNISNET_PROTOCOL_SNIS001, game_of, snisnet_status,
};
use crate::ffi::boundary::*;
use crate::net::{self, ClientConfig, ClientDriver, Endpoint, EventLoop, Search, Target, Timeouts};
use crate::protocol::{ALL_ROLES, Login, Password};
use crate::{Error, Result, bridge};

/// For `join`: join the ship, or create it if there is none.
pub const SNISNET_JOIN_OR_CREATE: u32 = 0;
/// For `join`: join the ship even if nobody is aboard, and end with SNISNET_ERR_NO_SUCH_SHIP if
/// there is none. The original SNIS068 server knows that only if it has a multiverse, the program
/// that keeps ships between visits. Without one, it creates the ship.
pub const SNISNET_ONLY_JOIN: u32 = 1;
/// For `join`: create the ship, and end with SNISNET_ERR_SHIP_EXISTS if there is one.
pub const SNISNET_ONLY_CREATE: u32 = 2;
/// For `join`: in SNIS068, wait until the ship's crew is aboard, and never create the ship. In the
/// other protocols this is the same as SNISNET_JOIN_OR_CREATE.
pub const SNISNET_WAIT_FOR_CREW: u32 = 3;
/// For `faction`: let the server choose.
pub const SNISNET_ANY_FACTION: u32 = 255;

/// The settings of a client. Start from snisnet_client_config_init(), and give exactly one of
/// `host`, `server_name` and `server`.
///
/// In SNIS001 and SNIS068 a client has two fixed limits. Its mirror holds 52000 objects, beyond which
/// it ends with SNISNET_ERR_LIMIT. Up to 65536 events or 16 MiB wait to be taken, and then the oldest
/// messages are dropped. None is dropped if you take every event after each service.
#[repr(C)]
pub struct snisnet_client_config {
    /// snisnet_client_config_init() sets this.
    pub struct_size: u32,
    /// The TCP port of `host`, from 1 to 65535. It is required in SNIS001. In the other protocols the
    /// default, 0, takes the game that is found on that host.
    pub port: u32,
    /// The server's host name, or its IPv4 or IPv6 address.
    pub host: *const c_char,
    /// The name of the ship, which is required. Clients that give the same name and password are one
    /// crew. It has up to 19 ASCII letters and digits; SNIS068 also allows spaces and most
    /// punctuation.
    pub ship_name: *const c_char,
    /// The ship's password, with the same rules as `ship_name`. SNIS sends it unencrypted. The default
    /// is NULL, for no password.
    pub password: *const c_char,
    /// The protocol's role bits, which choose the events that the server sends this client. The
    /// default is SNISNET_ROLE_ALL.
    pub roles: u32,
    /// The milliseconds that finding the server may take, and then again connecting and the
    /// handshake together. 0 is no limit. Waiting for a crew has no limit. The default is 5000.
    pub join_timeout_ms: u32,
    /// The milliseconds for which a server that has been joined may send nothing. 0 is no limit. On
    /// Linux, the time starts again, once, when a link comes back after an outage. The default is
    /// 10000.
    pub silence_timeout_ms: u32,
    /// Must be 0.
    pub reserved: u32,
    /// A name, nickname or location that SSLP or a lobby shows for the server, in any letter case.
    /// "" takes the one game that is found; in an engine's game it takes the first server that has
    /// the client's `game_version`.
    pub server_name: *const c_char,
    /// A lobby to ask, as HOST or HOST:PORT. The lobbies on this machine and on the server's, and
    /// those that announce themselves on the LAN, are always asked. The default is NULL.
    pub lobby_host: *const c_char,
    /// A SNISNET_PROTOCOL_ value. The default is SNISNET_PROTOCOL_SNIS001.
    pub protocol: u32,
    /// Whether the client may or must create the ship: SNISNET_WAIT_FOR_CREW, which is the default,
    /// SNISNET_JOIN_OR_CREATE, SNISNET_ONLY_JOIN or SNISNET_ONLY_CREATE. SNIS001 lacks the last two.
    pub join: u32,
    /// The faction of a new ship in SNIS068, from 0 to 255. The default is SNISNET_ANY_FACTION.
    pub faction: u32,
    /// If not 0, a connection that is lost or cannot be made is tried again until it succeeds, also
    /// if the server comes back on another port. The default is 0.
    pub reconnect: u32,
    /// If not 0, a setting that has not been sent yet is replaced by a newer value of the same
    /// setting, so that a slider may be sent at any rate. An action is never merged, and keeps its
    /// place among the settings. The default is 0.
    pub merge_settings: u32,
    /// If not 0, servers are looked for only on this machine, and nothing is broadcast. The default
    /// is 0.
    pub loopback_only: u32,
    /// The TCP port of lobbies, and the UDP port of their announcements. The default, 0, means 2914.
    pub lobby_port: u32,
    /// SSLP's UDP port. The default, 0, means 15367.
    pub sslp_port: u32,
    /// If not 0, a SNIS068 client plays on the server that it was given, even if the ship was last
    /// seen in another solar system. Set it for a ship that no crew plays. The default is 0.
    pub stay_here: u32,
    /// The most times in a row that servers may redirect the client with no play in between. The
    /// default, 0, means 8.
    pub max_moves: u32,
    /// For SNISNET_PROTOCOL_OWN, which requires it: the game's name, the same as its server's. In
    /// that protocol `ship_name` is up to 64 bytes of UTF-8, and `password` is any text. The password
    /// must be that of the crew with that name. Only a hash of it is sent, and that is encrypted.
    pub game: *const c_char,
    /// For SNISNET_PROTOCOL_OWN: the game's version, the same as its server's. The default is NULL,
    /// which means "".
    pub game_version: *const c_char,
    /// For SNISNET_PROTOCOL_OWN: the server's `password`. A client that gives one joins no server
    /// that lacks it. The default is NULL, for no password.
    pub server_password: *const c_char,
    /// For SNISNET_PROTOCOL_OWN: the most bytes that the server's objects may take, counting 270
    /// more for each object. Past it the client ends with SNISNET_ERR_LIMIT. The default is
    /// 268435456, which is 256 MiB.
    pub max_mirror_bytes: u32,
    /// Must be 0.
    pub reserved_2: u32,
    /// The server as a person types it: "any", HOST:PORT, a host name or a server's name. One word is
    /// looked up as a host name first, and port 57745 is tried there before any search.
    pub server: *const c_char,
    /// If not 0, snisnet_client_command() keeps a setting that is given between connections for the
    /// next one. It also restores a setting that a server has lost, unless a crewmate, a preset or the
    /// ship's death has moved that control since. The default is 0.
    pub keep_settings: u32,
    /// Must be 0.
    pub reserved_3: u32,
}

// SAFETY: `repr(C)`, `struct_size` first, and only integers and raw pointers.
unsafe impl Growable for snisnet_client_config {
    const FIELD_OFFSETS: &[usize] = field_offsets! {
        struct_size, port, host, ship_name, password, roles, join_timeout_ms, silence_timeout_ms,
        reserved, server_name, lobby_host, protocol, join, faction, reconnect, merge_settings,
        loopback_only, lobby_port, sslp_port, stay_here, max_moves, game, game_version,
        server_password, max_mirror_bytes, reserved_2, server, keep_settings, reserved_3,
    };
}

pub(in crate::ffi) fn defaults() -> snisnet_client_config {
    let timeouts = Timeouts::default();
    snisnet_client_config {
        roles: ALL_ROLES,
        join_timeout_ms: timeouts.join.map_or(0, to_milliseconds),
        silence_timeout_ms: timeouts.silence.map_or(0, to_milliseconds),
        join: SNISNET_WAIT_FOR_CREW,
        faction: SNISNET_ANY_FACTION,
        max_mirror_bytes: engine::ClientConfig::MIRROR_BYTES as u32,
        ..Growable::zeroed()
    }
}

/// Every unsafe method here requires that the pointers in the settings are NULL or C strings.
impl snisnet_client_config {
    unsafe fn client(&self) -> Result<GameClient> {
        // SAFETY: the caller upholds this block's contract.
        let (name, password) =
            unsafe { (bytes("ship_name", self.ship_name)?, optional_bytes(self.password)) };
        let login = Login::new(name, password.unwrap_or_default(), self.roles);
        let games = match self.protocol {
            SNISNET_PROTOCOL_OWN => {
                // SAFETY: the caller upholds this block's contract.
                let config = unsafe { self.engine_config(login) }?;
                return Ok(GameClient::Engine(
                    EngineClient::new(&config, net::random_seed()?)?.into(),
                ));
            }
            _ if !self.game.is_null() || !self.server_password.is_null() => {
                return Err(Error::invalid("game and server_password need SNISNET_PROTOCOL_OWN"));
            }
            SNISNET_PROTOCOL_ANY => bridge::ALL.iter().rev().copied().collect(),
            one => vec![game_of(one)?],
        };
        let options = Options {
            merge_settings: self.merge_settings != 0,
            reconnect: self.reconnect != 0,
            keep_settings: self.keep_settings != 0,
        };
        let joining = self.joining(login)?;
        Ok(GameClient::Station(Station::new(&games, |_| joining.clone(), options)?.into()))
    }

    fn join_mode(&self) -> Result<JoinMode> {
        match self.join {
            SNISNET_JOIN_OR_CREATE => Ok(JoinMode::JoinOrCreate),
            SNISNET_ONLY_JOIN => Ok(JoinMode::OnlyJoin),
            SNISNET_ONLY_CREATE => Ok(JoinMode::OnlyCreate),
            SNISNET_WAIT_FOR_CREW => Ok(JoinMode::WaitForCrew),
            other => Err(Error::invalid(format_args!("join is {other}; the limit is 3"))),
        }
    }

    fn joining(&self, login: Login) -> Result<Joining> {
        let faction = self.faction;
        let too_high = |_| Error::invalid(format_args!("faction is {faction}; the limit is 255"));
        Ok(Joining {
            login,
            mode: self.join_mode()?,
            faction: Some(faction.try_into().map_err(too_high)?),
            stays_here: self.stay_here != 0,
            max_redirects: Some(self.max_moves).filter(|&limit| limit != 0),
        })
    }

    unsafe fn engine_config(&self, login: Login) -> Result<engine::ClientConfig> {
        // SAFETY: the caller upholds this block's contract.
        let (game, version, password) = unsafe {
            (
                bytes("game", self.game)?,
                optional_bytes(self.game_version),
                optional_bytes(self.server_password),
            )
        };
        Ok(engine::ClientConfig {
            title: Title::new(game, version.unwrap_or_default())?,
            login,
            mode: match self.join_mode()? {
                JoinMode::WaitForCrew | JoinMode::JoinOrCreate => engine::JoinMode::JoinOrCreate,
                JoinMode::OnlyJoin => engine::JoinMode::OnlyJoin,
                JoinMode::OnlyCreate => engine::JoinMode::OnlyCreate,
            },
            server_password: Password(password.unwrap_or_default().into()),
            mirror_bytes: self.max_mirror_bytes as usize,
            reconnect: self.reconnect != 0,
        })
    }

    unsafe fn target(&self) -> Result<Target> {
        // SAFETY: the caller upholds this block's contract.
        let given = unsafe {
            (
                optional_str("host", self.host)?,
                optional_bytes(self.server_name),
                optional_str("server", self.server)?,
            )
        };
        match (given, port("port", self.port)?) {
            ((None, None, None), _) => {
                Err(Error::invalid("host is NULL, and so are server_name and server"))
            }
            ((None, None, Some(typed)), _) => Target::parse(typed, USUAL_PORT),
            ((None, Some([]), None), _) => Ok(Target::Any),
            ((None, Some(name), None), _) => Ok(Target::Named(name.into())),
            ((Some(_), None, None), 0) if self.protocol == SNISNET_PROTOCOL_SNIS001 => {
                Err(Error::invalid("port is 0; set it to the server's port"))
            }
            ((Some(host), None, None), 0) => net::resolve(host, 0).map(Target::Machine),
            ((Some(host), None, None), port) => net::resolve(host, port).map(Target::Addresses),
            _ => Err(Error::invalid("give only one of host, server_name and server")),
        }
    }

    pub(super) unsafe fn search(&self) -> Result<Search> {
        let or_usual = |name, given, usual| if given == 0 { Ok(usual) } else { port(name, given) };
        let mut search = Search { loopback_only: self.loopback_only != 0, ..Search::default() };
        search.lobby_port = or_usual("lobby_port", self.lobby_port, search.lobby_port)?;
        search.sslp_port = or_usual("sslp_port", self.sslp_port, search.sslp_port)?;
        // SAFETY: the caller upholds this block's contract.
        if let Some(lobby) = unsafe { optional_str("lobby_host", self.lobby_host) }? {
            let lobby = Endpoint::parse("the lobby", lobby)?;
            search.lobby_port = lobby.port.unwrap_or(search.lobby_port);
            search.lobby = Some(net::lobby::resolve(&lobby.host, search.lobby_port)?);
        }
        Ok(search)
    }

    fn timeouts(&self) -> Timeouts {
        let limit = |milliseconds| (milliseconds != 0).then(|| from_milliseconds(milliseconds));
        Timeouts { join: limit(self.join_timeout_ms), silence: limit(self.silence_timeout_ms) }
    }
}

/// Fills `config` with the defaults. `size` is `sizeof *config`.
///
/// Ownership: nothing is kept. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_client_config_init(
    config: *mut snisnet_client_config,
    size: usize,
) -> snisnet_status {
    // SAFETY: the caller's pointer is NULL or writable for `size` bytes.
    unsafe { init_config(config, size, defaults()) }
}

/// Makes a client and starts joining. The outcome is an event: SNISNET_CLIENT_JOINED,
/// SNISNET_CLIENT_WAITING or SNISNET_CLIENT_ENDED. The call blocks while a host name is looked up,
/// but not for a numeric address or a `server_name`.
///
/// Ownership: end the client with snisnet_client_free(). `config` is copied. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_client_new(
    config: *const snisnet_client_config,
    client: *mut *mut snisnet_client,
) -> snisnet_status {
    // SAFETY: the caller's pointers, and those in `config`, are NULL or valid.
    unsafe {
        create_loop(client, || {
            let config = read_config(config, defaults())?;
            if config.reserved | config.reserved_2 | config.reserved_3 != 0 {
                return Err(Error::invalid("reserved is not 0"));
            }
            // The login is checked first, since looking the target up can take seconds.
            let client = config.client()?;
            let (target, search) = (config.target()?, config.search()?);
            let config = ClientConfig { target, search, timeouts: config.timeouts() };
            EventLoop::new(|io, now| {
                Ok(WithEventStorage::new(ClientDriver::connect(io, client, config, now)))
            })
        })
    }
}
