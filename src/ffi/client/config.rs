//! A client's settings, and making one.

use std::ffi::c_char;

use super::snisnet_client;
use crate::bridge::{self, JoinMode, Joining};
use crate::client::{Client, Options};
use crate::engine;
use crate::ffi::base::{
    SNISNET_PROTOCOL_ANY, SNISNET_PROTOCOL_OWN, SNISNET_PROTOCOL_SNIS001, game_of, snisnet_status,
};
use crate::ffi::boundary::*;
use crate::net::{self, ClientConfig, ClientDriver, EventLoop, Search, Target, Timeouts};
use crate::protocol::{ALL_ROLES, Login};
use crate::{Error, Result, sslp};

/// `join`: join the ship, or create it if there is none.
pub const SNISNET_JOIN_OR_CREATE: u32 = 0;
/// `join`: end with SNISNET_ERR_NO_SUCH_SHIP if there is none. Today's server knows that only if
/// it has a multiverse, and otherwise creates the ship.
pub const SNISNET_ONLY_JOIN: u32 = 1;
/// `join`: end with SNISNET_ERR_SHIP_EXISTS if there is one.
pub const SNISNET_ONLY_CREATE: u32 = 2;
/// `faction`: the server chooses.
pub const SNISNET_ANY_FACTION: u32 = 255;

/// The settings of a client. Start from snisnet_client_config_init().
#[repr(C)]
pub struct snisnet_client_config {
    /// Set by snisnet_client_config_init().
    pub struct_size: u32,
    /// The TCP port of `host`. Required with SNIS001. Otherwise 0 takes any server on that host,
    /// as suits today's, which has no usual port.
    pub port: u32,
    /// The server's host name, or its IPv4 or IPv6 address. Give this or `server_name`.
    pub host: *const c_char,
    /// Required. Clients that give the same name and password are one crew; any other pair gets a
    /// ship of its own. Up to 19 ASCII letters and digits; SNIS068 adds spaces and most punctuation.
    pub ship_name: *const c_char,
    /// As `ship_name`, or NULL for none. It travels in clear.
    pub password: *const c_char,
    /// The protocol's role bits, which choose the events that this client is sent:
    /// SNISNET_ROLE_ALL.
    pub roles: u32,
    /// How long connecting and the handshake may take together, and before them finding the
    /// server, or 0 for ever: 5000.
    pub join_timeout_ms: u32,
    /// How long the server may then be silent, or 0 for ever: 10000. On Linux, a link that was out
    /// and has come back starts this again, once.
    pub silence_timeout_ms: u32,
    /// Must be 0.
    pub reserved: u32,
    /// In place of `host`: a name, nickname or location that SSLP or a lobby shows, in any case.
    /// "" takes the first server that is found.
    pub server_name: *const c_char,
    /// A lobby to ask, for `server_name` and after a warp gate, besides those on this machine and
    /// on the server's, and those that announce themselves on the LAN.
    pub lobby_host: *const c_char,
    /// A SNISNET_PROTOCOL_ value: SNISNET_PROTOCOL_SNIS001.
    pub protocol: u32,
    /// SNISNET_JOIN_OR_CREATE, the default and all that SNIS001 has, SNISNET_ONLY_JOIN or
    /// SNISNET_ONLY_CREATE.
    pub join: u32,
    /// The faction of a new ship in SNIS068: SNISNET_ANY_FACTION.
    pub faction: u32,
    /// If not 0, a connection that is lost or cannot be made is tried again, ever more slowly, and
    /// at another port if the server has moved: 0.
    pub reconnect: u32,
    /// If not 0, a setting that has not left yet is replaced by its newer value, so that a slider
    /// may be sent at any rate. An action is never merged, and keeps its place among settings: 0.
    pub merge_settings: u32,
    /// If not 0, servers are looked for only on this machine, and nothing is broadcast: 0.
    pub loopback_only: u32,
    /// The port of lobbies, or 0 for the usual one.
    pub lobby_port: u32,
    /// SSLP's UDP port, or 0 for the usual one.
    pub sslp_port: u32,
    /// If not 0, today's server takes the ship even if it was last seen in another solar system,
    /// instead of sending the client there. Set it for a ship that no crew plays: 0.
    pub stay_here: u32,
    /// How often servers may send the client on with no play between, or 0 for eight.
    pub max_moves: u32,
    /// For SNISNET_PROTOCOL_OWN, and required: the game's name, as its server has it. There,
    /// `ship_name` is up to 64 bytes of UTF-8, and `password` is any text, which travels hashed and
    /// must be that of the crew with that name.
    pub game: *const c_char,
    /// For SNISNET_PROTOCOL_OWN: the game's version, as its server has it.
    pub game_version: *const c_char,
    /// For SNISNET_PROTOCOL_OWN: the server's `password`, or NULL for none.
    pub server_password: *const c_char,
    /// For SNISNET_PROTOCOL_OWN: the most that the server's objects may take, counting 270 bytes more
    /// for each. Past it the client ends with SNISNET_ERR_LIMIT: 268435456.
    pub max_mirror_bytes: u32,
    /// Must be 0.
    pub reserved_2: u32,
}

// SAFETY: `repr(C)`, `struct_size` first, and only integers and raw pointers.
unsafe impl Growable for snisnet_client_config {
    const FIELD_OFFSETS: &[usize] = field_offsets! {
        struct_size, port, host, ship_name, password, roles, join_timeout_ms, silence_timeout_ms,
        reserved, server_name, lobby_host, protocol, join, faction, reconnect, merge_settings,
        loopback_only, lobby_port, sslp_port, stay_here, max_moves, game, game_version,
        server_password, max_mirror_bytes, reserved_2,
    };
}

pub(in crate::ffi) fn defaults() -> snisnet_client_config {
    let timeouts = Timeouts::default();
    snisnet_client_config {
        roles: ALL_ROLES,
        join_timeout_ms: timeouts.join.map_or(0, to_milliseconds),
        silence_timeout_ms: timeouts.silence.map_or(0, to_milliseconds),
        faction: SNISNET_ANY_FACTION,
        max_mirror_bytes: engine::Admission::MIRROR_BYTES as u32,
        ..Growable::zeroed()
    }
}

/// The unsafe methods ask that the pointers in the settings are NULL or C strings.
impl snisnet_client_config {
    /// A client for each protocol that may do: the first, and the rest.
    unsafe fn clients(&self) -> Result<(Client, Vec<Client>)> {
        // SAFETY: the caller's promise.
        let joining = unsafe { self.joining() }?;
        let games = match self.protocol {
            SNISNET_PROTOCOL_OWN => {
                // SAFETY: the caller's promise.
                let rules = unsafe { crate::ffi::engine::client_rules(self, &joining) }?;
                return Ok((Client::new(rules, self.options()), Vec::new()));
            }
            _ if !self.game.is_null() || !self.server_password.is_null() => {
                return Err(Error::invalid("game and server_password need SNISNET_PROTOCOL_OWN"));
            }
            SNISNET_PROTOCOL_ANY => bridge::ALL.iter().rev().copied().collect(),
            one => vec![game_of(one)?],
        };
        bridge::clients(&games, |game| game.client(&joining, self.options()))
    }

    unsafe fn joining(&self) -> Result<Joining> {
        // SAFETY: the caller's promise.
        let (name, password) =
            unsafe { (bytes("ship_name", self.ship_name)?, optional_bytes(self.password)) };
        let mode = match self.join {
            SNISNET_JOIN_OR_CREATE => JoinMode::JoinOrCreate,
            SNISNET_ONLY_JOIN => JoinMode::OnlyJoin,
            SNISNET_ONLY_CREATE => JoinMode::OnlyCreate,
            other => return Err(Error::invalid(format_args!("join is {other}; the limit is 2"))),
        };
        let faction = self.faction;
        let too_high = |_| Error::invalid(format_args!("faction is {faction}; the limit is 255"));
        let faction = Some(faction.try_into().map_err(too_high)?);
        let login = Login::new(name, password.unwrap_or_default(), self.roles);
        let max_moves = Some(self.max_moves).filter(|&most| most != 0);
        Ok(Joining { login, mode, faction, stays_here: self.stay_here != 0, max_moves })
    }

    unsafe fn target(&self) -> Result<Target> {
        // SAFETY: the caller's promise.
        let given = unsafe { (optional_str("host", self.host)?, optional_bytes(self.server_name)) };
        match (given, port("port", self.port)?) {
            ((Some(_), Some(_)), _) => Err(Error::invalid("give host or server_name, not both")),
            ((None, None | Some([])), _) => Ok(Target::Any),
            ((None, Some(name)), _) => Ok(Target::Named(name.into())),
            (_, 0) if self.protocol == SNISNET_PROTOCOL_SNIS001 => {
                Err(Error::invalid("port is 0; set it to the server's port"))
            }
            ((Some(host), None), 0) => net::resolve(host, 0).map(Target::Host),
            ((Some(host), None), port) => net::resolve(host, port).map(Target::Addresses),
        }
    }

    unsafe fn search(&self) -> Result<Search> {
        let or_usual = |name, given, usual| if given == 0 { Ok(usual) } else { port(name, given) };
        let usual = Search::default();
        let lobby_port = or_usual("lobby_port", self.lobby_port, usual.lobby_port)?;
        // SAFETY: the caller's promise.
        let (lobby_host, game) =
            unsafe { (optional_str("lobby_host", self.lobby_host)?, optional_bytes(self.game)) };
        Ok(Search {
            lobby: lobby_host.map(|host| net::lobby::resolve(host, lobby_port)).transpose()?,
            lobby_port,
            sslp_port: or_usual("sslp_port", self.sslp_port, usual.sslp_port)?,
            service: game.map(|game| sslp::Field::new("game", game)).transpose()?,
            loopback_only: self.loopback_only != 0,
        })
    }

    fn options(&self) -> Options {
        Options { merge_settings: self.merge_settings != 0, reconnect: self.reconnect != 0 }
    }

    fn timeouts(&self) -> Timeouts {
        let limit = |milliseconds| (milliseconds != 0).then(|| from_milliseconds(milliseconds));
        Timeouts { join: limit(self.join_timeout_ms), silence: limit(self.silence_timeout_ms) }
    }
}

/// Fills `config` with the defaults. `size` is `sizeof *config`.
///
/// Ownership: the caller's. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_client_config_init(
    config: *mut snisnet_client_config,
    size: usize,
) -> snisnet_status {
    // SAFETY: the caller's pointer is NULL or writable for `size` bytes.
    unsafe { init_config(config, size, defaults()) }
}

/// Starts joining. The outcome is an event: SNISNET_CLIENT_JOINED or SNISNET_CLIENT_ENDED.
/// Blocks while a host name is looked up, but not for a numeric address or a `server_name`.
///
/// Ownership: end it with snisnet_client_free(); `config` is copied. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_client_new(
    config: *const snisnet_client_config,
    client: *mut *mut snisnet_client,
) -> snisnet_status {
    // SAFETY: the caller's pointers, and those in `config`, are NULL or valid.
    unsafe {
        create_loop(client, || {
            let config = read_config(config, defaults())?;
            if config.reserved | config.reserved_2 != 0 {
                return Err(Error::invalid("reserved is not 0"));
            }
            if config.host.is_null() && config.server_name.is_null() {
                return Err(Error::invalid("host is NULL, and so is server_name"));
            }
            // Before the target, which may take seconds to look up.
            let (client, alternatives) = config.clients()?;
            let config = ClientConfig {
                target: config.target()?,
                search: config.search()?,
                known: match config.protocol {
                    SNISNET_PROTOCOL_OWN => vec![&engine::PROTOCOL],
                    _ => bridge::ALL.iter().map(|game| game.protocol).collect(),
                },
                timeouts: config.timeouts(),
            };
            EventLoop::new(|io, now| {
                Ok(WithEventStorage::new(ClientDriver::connect(
                    io,
                    client,
                    alternatives,
                    config,
                    now,
                )))
            })
        })
    }
}
