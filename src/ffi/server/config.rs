//! A server's settings, and making one.

use std::ffi::c_char;
use std::net::SocketAddr;
use std::time::Instant;

use super::{AnyServer, snisnet_server};
use crate::bridge::Game;
use crate::bridge::server::{BridgeLimits, Config};
use crate::engine::ServerConfig;
use crate::ffi::base::{snisnet_address, snisnet_status};
use crate::ffi::boundary::*;
use crate::net::lobby::resolve;
use crate::net::{EventLoop, ListenConfig, Listing, ServerDriver};
use crate::server::{Amount, GameServer, Limits};
use crate::{Error, Result, lobby, sslp};

/// A value of `simulation`: the library plays the SNIS001 game itself. You get no ticks and no
/// requests as events, except for comms if `relay_comms` is 0.
pub const SNISNET_SIMULATION_BUILT_IN: u32 = 0;
/// A value of `simulation`: you play the game. The world starts empty, and you get ticks and
/// requests as events.
pub const SNISNET_SIMULATION_OWN: u32 = 1;

/// The settings of a server. Start from snisnet_server_config_init().
///
/// A second's worth of each rate may come at once. No single IP address can use up what all peers
/// share. Loopback is the application's own machine, and is exempt from the first five rules.
///
/// - Logins: an address may make 300 at once, and then 10 a second. Further ones wait.
/// - Clients: when the server is full, an address that has over half of the clients loses its newest
///   one to a newcomer from an address that has fewer.
/// - Crews: at `max_crews`, the address with the most empty crews loses its oldest one, but only to
///   itself or to an address with fewer crews. If no crew is empty, the rule for clients applies.
/// - Ids that a SNIS001 game master can select: an address gets them for 1000 new crews, and then
///   for one crew a minute. Further crews get larger ids.
/// - Shots: an address may fire ten times `shots_per_second`.
/// - Comms: an address may send `comms_per_second` lines, and more only while over half of the
///   server-wide limit is unused.
/// - Echoes and shared scans: a crew's clients together may cause `requests_per_second` of them.
///   Beyond that an echo is ignored, and a scan is answered only to the client that asked.
/// - The log: an address may cause 100 lines at once, and then one a second. Every 10 s, the log
///   says how many were left out.
/// - Connections that are closing: beyond `max_clients` of them, the address with the most loses
///   its oldest.
/// - File descriptors: when they run out, the server ends a connection that is closing. Failing
///   that, it ends the oldest handshake of an address that has several, then the newest client of
///   an address that has over half of the clients, and after 100 ms an address's only handshake.
#[repr(C)]
pub struct snisnet_server_config {
    /// Set by snisnet_server_config_init().
    pub struct_size: u32,
    /// The TCP port, from 0 to 65535. The default is 0, which picks any free port. Finders and
    /// lobbies learn the port either way, but a firewall needs a fixed one. An engine's game also
    /// uses the UDP port of the same number.
    pub port: u32,
    /// The numeric address of this machine to listen on. The default is NULL, which means every
    /// IPv4 address. "::" means every IPv4 and IPv6 address. With "127.0.0.1" nothing leaves the
    /// machine, not even SSLP or lobby traffic.
    pub bind_address: *const c_char,
    /// The name that finders and lobbies show, of up to 32 bytes. The default is NULL, which means
    /// "snisnet".
    pub name: *const c_char,
    /// The name or address of a lobby to register with. The default is NULL: the server then runs a
    /// lobby itself, or uses the one that already holds `lobby_port` on this machine.
    pub lobby_host: *const c_char,
    /// Who plays the game: SNISNET_SIMULATION_BUILT_IN, which is the default, or
    /// SNISNET_SIMULATION_OWN.
    pub simulation: u32,
    /// The random seed of the built-in simulation. The same seed and the same requests give the
    /// same game. The default is 0.
    pub seed: u32,
    /// If not 0, SSLP advertises the server. Its type is the protocol's name, such as "SNIS001", or
    /// `game` in an engine's own game. The default is 1.
    pub advertise: u32,
    /// SSLP's UDP port. The default is 15367.
    pub sslp_port: u32,
    /// If not 0, a lobby lists the server. The game's own client can join in no other way. The
    /// default is 1.
    pub use_lobby: u32,
    /// The lobby's TCP port. The default is 2914.
    pub lobby_port: u32,
    /// If not 0, an SNIS001 client on a local or private network becomes a game master, which the
    /// game calls a demon, by claiming SNISNET_ROLE_DEMON. Any other client needs
    /// snisnet_server_allow_game_master(). The default is 1.
    pub allow_demon: u32,
    /// If not 0, the server passes lines of comms on to the other clients. If 0, only you get them,
    /// as requests, and you decide who hears them. The default is 1.
    pub relay_comms: u32,
    /// The time that a new connection has to log in, in milliseconds. At least 1. The default is
    /// 10000.
    pub handshake_timeout_ms: u32,
    /// The most connections that have not logged in yet. Beyond that, the IP address with the most
    /// of them loses its oldest. At least 1. The default is 256.
    pub max_handshakes: u32,
    /// The most clients that have logged in. A further one is refused, unless another address gives
    /// way to it. At least 1. The default is 1024.
    pub max_clients: u32,
    /// The most clients from one IP address other than loopback. At least 1. The default is 256.
    pub max_clients_per_host: u32,
    /// The most crews. To make room for a new one, the IP address with the most empty crews loses
    /// the one that has been empty longest. At least 1. The default is 500.
    pub max_crews: u32,
    /// How long a crew with no clients is kept, in milliseconds. The default is 600000, which is
    /// ten minutes.
    pub crew_linger_ms: u32,
    /// The most objects, not counting crews' ships and the objects on their decks. In SNIS001 and
    /// SNIS068, this and `max_crews` may add up to at most 5000. The default is 4500.
    pub max_objects: u32,
    /// The server deletes a shot or an explosion that has not changed for this many milliseconds.
    /// At least 1. The default is 10000.
    pub shot_lifetime_ms: u32,
    /// The most requests that are read from one client in a second. Further ones wait in the
    /// network, and none is lost. At least 1. The default is 500.
    pub requests_per_second: u32,
    /// The most shots that one crew may fire in a second. Further ones are ignored. The default is
    /// 50.
    pub shots_per_second: u32,
    /// The most lines of comms that one crew may send in a second. All crews together may send 20
    /// times as many. Further lines are ignored. The default is 20.
    pub comms_per_second: u32,
    /// How many of one client's settings in a second are answered at once. Further ones show at the
    /// next tick. The default is 100.
    pub answers_per_second: u32,
    /// The most events that wait for you to take them. While the queue is full, input waits in the
    /// network. With the built-in simulation, the IP address that caused the most events loses its
    /// oldest instead. At least 1. The default is 4096.
    pub max_events: u32,
    /// The most bytes of messages that may wait for one client while it is not reading. Beyond that,
    /// a SNIS001 or SNIS068 client is disconnected. At least 1. The default is 262144.
    pub max_queued_bytes: u32,
    /// A client that has not caught up, or has not answered, for this many milliseconds is
    /// disconnected. At least 1. The default is 30000.
    pub stall_timeout_ms: u32,
    /// Must be 0.
    pub reserved: u32,
    /// The protocol to serve, as a SNISNET_PROTOCOL_ value. The default is
    /// SNISNET_PROTOCOL_SNIS001.
    pub protocol: u32,
    /// Must be 0.
    pub reserved_2: u32,
    /// For SNISNET_PROTOCOL_OWN only: the game's name, of 1 to 32 bytes. It is required. It is the
    /// server's SSLP type, and a client must give the same name.
    pub game: *const c_char,
    /// For SNISNET_PROTOCOL_OWN only: the game's version, of up to 32 bytes. A client must give the
    /// same version. The default is NULL, which means "".
    pub game_version: *const c_char,
    /// For SNISNET_PROTOCOL_OWN only: the password that a client must give as its
    /// `server_password`. The default is NULL, which means none.
    pub password: *const c_char,
    /// For SNISNET_PROTOCOL_OWN only: ticks a second. From 1 to 120. The default is 20.
    pub tick_rate: u32,
    /// For SNISNET_PROTOCOL_OWN only: the size in bytes of the longest message that a client may
    /// send. Up to 16777216. The default is 1048576.
    pub max_message_bytes: u32,
    /// The location that a lobby shows for the server, of up to 19 bytes. In SNIS068 it is the name
    /// of the solar system, by which another server's SWITCH_SERVER sends a crew here. The default
    /// is NULL, which means none.
    pub location: *const c_char,
    /// If 0, an SNIS001 or SNIS068 server and its lobby admit only peers on this machine, on its
    /// subnets, or at private or link-local addresses. If not 0, they admit any peer. An engine's
    /// own game always admits any peer that has its `password`. The default is 0.
    pub allow_remote_networks: u32,
    /// For SNIS068 only. If not 0, the game's own client gets a new ship when it asks to join one
    /// that does not exist, as it does after your server has restarted. A mistyped password then
    /// makes another ship. A station of snisnet's that waits for its crew, or only joins, is still
    /// refused. The default is 0.
    pub create_on_join: u32,
}

// SAFETY: `repr(C)`, `struct_size` first, and only integers and raw pointers.
unsafe impl Growable for snisnet_server_config {
    const FIELD_OFFSETS: &[usize] = field_offsets! {
        struct_size, port, bind_address, name, lobby_host, simulation, seed, advertise, sslp_port,
        use_lobby, lobby_port, allow_demon, relay_comms, handshake_timeout_ms, max_handshakes,
        max_clients, max_clients_per_host, max_crews, crew_linger_ms, max_objects, shot_lifetime_ms,
        requests_per_second, shots_per_second, comms_per_second, answers_per_second, max_events,
        max_queued_bytes, stall_timeout_ms, reserved, protocol, reserved_2, game, game_version,
        password, tick_rate, max_message_bytes, location, allow_remote_networks, create_on_join,
    };
}

/// Declares the methods that copy a struct of limits from and to the fields of the C struct.
macro_rules! conversions {
    ($get:ident, $set:ident, $limits:ident { $($name:ident: $c_name:ident,)+ }) => {
        pub(in crate::ffi) fn $get(&self) -> $limits {
            $limits { $($name: Amount::from_number(self.$c_name.into()),)+ ..Default::default() }
        }

        fn $set(&mut self, limits: &$limits) {
            $(self.$c_name = Amount::from_number(limits.$name.to_number());)+
        }
    };
}

impl snisnet_server_config {
    conversions! { limits, set_limits, Limits {
        handshake_timeout: handshake_timeout_ms,
        max_handshakes: max_handshakes,
        max_clients: max_clients,
        max_clients_per_host: max_clients_per_host,
        max_crews: max_crews,
        crew_linger: crew_linger_ms,
        max_objects: max_objects,
        requests_per_second: requests_per_second,
        max_events: max_events,
        max_queued_bytes: max_queued_bytes,
        stall_timeout: stall_timeout_ms,
    }}

    conversions! { bridge_limits, set_bridge_limits, BridgeLimits {
        shot_lifetime: shot_lifetime_ms,
        shots_per_second: shots_per_second,
        comms_per_second: comms_per_second,
        answers_per_second: answers_per_second,
    }}

    pub(super) fn bridge_config(&self) -> Config {
        Config {
            limits: self.limits(),
            bridge_limits: self.bridge_limits(),
            allow_game_master: self.allow_demon != 0,
            relay_comms: self.relay_comms != 0,
            create_on_join: self.create_on_join != 0,
            recorded_ship: None,
        }
    }
}

pub(in crate::ffi) fn defaults() -> snisnet_server_config {
    let mut config = snisnet_server_config {
        simulation: SNISNET_SIMULATION_BUILT_IN,
        advertise: 1,
        allow_demon: 1,
        relay_comms: 1,
        sslp_port: sslp::PORT.into(),
        use_lobby: 1,
        lobby_port: lobby::PORT.into(),
        tick_rate: ServerConfig::TICK_RATE,
        max_message_bytes: ServerConfig::LONGEST_REQUEST as u32,
        ..Growable::zeroed()
    };
    config.set_limits(&Limits::default());
    config.set_bridge_limits(&BridgeLimits::default());
    config
}

/// `game` is the generation that is served, or `None` for an engine's own game.
///
/// # Safety
/// The pointers in `config` are NULL or C strings.
unsafe fn listen_config(
    config: &snisnet_server_config,
    game: Option<&Game>,
) -> Result<ListenConfig> {
    // SAFETY: the caller upholds this function's contract.
    let (ip, lobby_host, [name, location]) = unsafe {
        let ip = optional_ip("bind_address", config.bind_address)?;
        let texts = [config.name, config.location].map(|text| optional_bytes(text));
        (ip, optional_str("lobby_host", config.lobby_host)?, texts)
    };
    if config.reserved | config.reserved_2 != 0 {
        return Err(Error::invalid("reserved is not 0"));
    }
    let lobby_port = port("lobby_port", config.lobby_port)?;
    let listing = match lobby_host {
        _ if config.use_lobby == 0 => Listing::Unlisted,
        Some(host) => Listing::Remote(resolve(host, lobby_port)?),
        None => Listing::Embedded(lobby_port),
    };
    let default = ListenConfig::default();
    let sslp_port = port("sslp_port", config.sslp_port)?;
    Ok(ListenConfig {
        address: SocketAddr::new(ip.unwrap_or(default.address.ip()), port("port", config.port)?),
        or_any_port: false,
        allow_remote_networks: config.allow_remote_networks != 0 || game.is_none(),
        name: name.map_or(default.name, Vec::from),
        location: lobby::Text::new("location", location.unwrap_or_default())?,
        sslp_port: (config.advertise != 0).then_some(sslp_port),
        listing,
        listed_as: game.map(|game| game.listed),
    })
}

/// Fills `config` with the defaults. `size` is `sizeof *config`.
///
/// Ownership: nothing is kept. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_server_config_init(
    config: *mut snisnet_server_config,
    size: usize,
) -> snisnet_status {
    // SAFETY: the caller's pointer is NULL or writable for `size` bytes.
    unsafe { init_config(config, size, defaults()) }
}

/// Makes a server, starts listening, and stores its handle in `*server`. It blocks only while the
/// name in `lobby_host` is looked up.
///
/// Ownership: end it with snisnet_server_free(); `config` is copied. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_server_new(
    config: *const snisnet_server_config,
    server: *mut *mut snisnet_server,
) -> snisnet_status {
    // SAFETY: the caller's pointers, and those in `config`, are NULL or valid.
    unsafe {
        create_loop(server, || {
            let config = read_config(config, defaults())?;
            let mut server = Box::new(AnyServer::new(&config, Instant::now())?);
            let listen = listen_config(&config, Game::of(server.core().protocol))?;
            let simulation = server.simulation(&config)?;
            EventLoop::new(|io, now| {
                ServerDriver::open(io, &listen, server, simulation, now).map(WithEventStorage::new)
            })
        })
    }
}

/// Stores the address that the server listens on in `*address`, with the port that it got.
///
/// Ownership: the result is a copy. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_server_address(
    server: *const snisnet_server,
    address: *mut snisnet_address,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        with(server, |event_loop| {
            output("address", address)?.write(event_loop.driver.inner.address().into());
            Ok(())
        })
    }
}

/// Changes the name that finders and browsers show, of up to 32 bytes. Returns SNISNET_ERR_STATE if
/// a lobby lists the server. A lobby never lists an engine's own game.
///
/// Ownership: the text is copied. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_server_rename(
    server: *mut snisnet_server,
    name: *const c_char,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    crate::c_boundary::cancellation::postponed(|| unsafe {
        with(server, |it| it.driver.inner.rename(&mut it.io, bytes("name", name)?))
    })
}
