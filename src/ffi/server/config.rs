//! A server's settings, and making one.

use std::ffi::c_char;
use std::net::SocketAddr;

use super::snisnet_server;
use crate::bridge::snis001::universe::Universe;
use crate::bridge::{snis001, snis068};
use crate::engine::Hosting;
use crate::ffi::base::{
    SNISNET_PROTOCOL_OWN, SNISNET_PROTOCOL_SNIS001, SNISNET_PROTOCOL_SNIS068, snisnet_address,
    snisnet_status,
};
use crate::ffi::boundary::*;
use crate::net::lobby::resolve;
use crate::net::{EventLoop, Host, HostConfig, Listing};
use crate::server::{Amount, Limits, Rules, Server, for_each_limit};
use crate::{Error, Result, lobby, sslp};

/// Simulation: the game of 2013. Ticks are not events, nor are requests, but for comms if
/// `relay_comms` is 0.
pub const SNISNET_SIMULATION_BUILT_IN: u32 = 0;
/// Simulation: yours. The world starts empty, and ticks and requests are events too.
pub const SNISNET_SIMULATION_OWN: u32 = 1;

/// The settings of a server. Start from snisnet_server_config_init().
#[repr(C)]
pub struct snisnet_server_config {
    /// Set by snisnet_server_config_init().
    pub struct_size: u32,
    /// The TCP port, or 0 for any that is free: 0. Finders and lobbies are told it either way, but
    /// a firewall needs a fixed one.
    pub port: u32,
    /// A numeric address of this machine. NULL means every IPv4 address, and "::" every IPv4 and
    /// IPv6 one. With "127.0.0.1" nothing leaves the machine: SSLP and the lobby follow.
    pub bind_address: *const c_char,
    /// What finders and lobbies show, up to 32 bytes. NULL means "snisnet".
    pub name: *const c_char,
    /// The lobby to register with. NULL means one inside this server, or the one that already
    /// holds `lobby_port` on this machine.
    pub lobby_host: *const c_char,
    /// SNISNET_SIMULATION_BUILT_IN, the default, or SNISNET_SIMULATION_OWN.
    pub simulation: u32,
    /// For the built-in simulation: the same seed and requests give the same game.
    pub seed: u32,
    /// If not 0, the server is advertised by SSLP as type "SNIS001": 1.
    pub advertise: u32,
    /// SSLP's UDP port: 15367.
    pub sslp_port: u32,
    /// If not 0, the server is listed in a lobby, which is the original client's only way in: 1.
    pub use_lobby: u32,
    /// The lobby's TCP port: 2914.
    pub lobby_port: u32,
    /// If not 0, the default, a client on a local or private network may give demon commands by
    /// claiming SNISNET_ROLE_DEMON. Any other needs snisnet_server_allow_game_master().
    pub allow_demon: u32,
    /// If 0, comms reach only you, as requests, and you decide who hears them: 1.
    pub relay_comms: u32,
    /// From connecting to a complete login: 10000.
    pub handshake_timeout_ms: u32,
    /// Connections that have not logged in. The address with most gives up its oldest: 256.
    pub max_handshakes: u32,
    /// Clients that have logged in: 1024.
    pub max_clients: u32,
    /// Clients from one address, other than loopback: 256.
    pub max_clients_per_host: u32,
    /// Crews. For a new one, the address with most empty crews gives up its oldest: 500.
    pub max_crews: u32,
    /// How long an empty crew keeps its ship: 600000.
    pub crew_linger_ms: u32,
    /// Objects other than crews' ships and decks. With `max_crews`, at most 5000: 4500.
    pub max_objects: u32,
    /// A shot or an explosion that has not changed for this long is deleted: 10000.
    pub shot_lifetime_ms: u32,
    /// Per client. Further requests wait in the network, and none is lost: 500.
    pub requests_per_second: u32,
    /// Per crew. Further shots are ignored: 50.
    pub shots_per_second: u32,
    /// Per crew, and 20 times as many for the whole server. Further lines are ignored: 20.
    pub comms_per_second: u32,
    /// Per client: settings that are answered at once. Further ones show at the next tick: 100.
    pub answers_per_second: u32,
    /// Events that you have not taken. Beyond this, input waits in the network: 4096.
    pub max_events: u32,
    /// Per client: one-off messages that may wait while it does not read: 262144.
    pub max_queued_bytes: u32,
    /// A client that has not caught up, or not answered, for this long is dropped: 30000.
    pub stall_timeout_ms: u32,
    /// Must be 0.
    pub reserved: u32,
    /// A SNISNET_PROTOCOL_ value: SNISNET_PROTOCOL_SNIS001.
    pub protocol: u32,
    /// Must be 0.
    pub reserved_2: u32,
    /// For SNISNET_PROTOCOL_OWN, and required: the game's name, of up to 32 bytes. It is the server's
    /// SSLP type, and a client must have the same.
    pub game: *const c_char,
    /// For SNISNET_PROTOCOL_OWN: up to 32 bytes, which a client must have too. NULL means "".
    pub game_version: *const c_char,
    /// For SNISNET_PROTOCOL_OWN: what a client must give as its `server_password`, or NULL for none.
    pub password: *const c_char,
    /// For SNISNET_PROTOCOL_OWN: ticks a second, up to 120: 20.
    pub tick_rate: u32,
    /// For SNISNET_PROTOCOL_OWN: the longest message that a client may send, up to 16 MiB: 1048576.
    pub max_message_bytes: u32,
    /// What a lobby shows as the server's place, up to 19 bytes. In SNIS068 it is the solar system's
    /// name, to which another server's SWITCH_SERVER sends a crew. NULL means none.
    pub location: *const c_char,
    /// If 0, the default, a server of SNIS001 or SNIS068 and its lobby admit only peers on this
    /// machine, on its subnets, or at private or link-local addresses. Otherwise they admit any
    /// peer. An engine's own game always admits any peer that has its `password`.
    pub allow_remote_networks: u32,
    /// Must be 0.
    pub reserved_3: u32,
}

// SAFETY: `repr(C)`, `struct_size` first, and only integers and raw pointers.
unsafe impl Growable for snisnet_server_config {
    const FIELD_OFFSETS: &[usize] = field_offsets! {
        struct_size, port, bind_address, name, lobby_host, simulation, seed, advertise, sslp_port,
        use_lobby, lobby_port, allow_demon, relay_comms, handshake_timeout_ms, max_handshakes,
        max_clients, max_clients_per_host, max_crews, crew_linger_ms, max_objects, shot_lifetime_ms,
        requests_per_second, shots_per_second, comms_per_second, answers_per_second, max_events,
        max_queued_bytes, stall_timeout_ms, reserved, protocol, reserved_2, game, game_version,
        password, tick_rate, max_message_bytes, location, allow_remote_networks, reserved_3,
    };
}

macro_rules! conversions {
    ($(#[doc = $about:literal] $name:ident as $c_name:ident: $type:ty = $($row:expr),+;)+) => {
        fn limits(config: &snisnet_server_config) -> Limits {
            Limits {
                $($name: Amount::from_number(config.$c_name.into()),)+
                allow_game_master: config.allow_demon != 0,
                relay_comms: config.relay_comms != 0,
            }
        }

        fn set_limits(config: &mut snisnet_server_config, limits: &Limits) {
            $(config.$c_name = Amount::from_number(limits.$name.to_number());)+
            config.allow_demon = limits.allow_game_master.into();
            config.relay_comms = limits.relay_comms.into();
        }
    };
}
for_each_limit!(conversions);

pub(in crate::ffi) fn defaults() -> snisnet_server_config {
    let mut config = snisnet_server_config {
        simulation: SNISNET_SIMULATION_BUILT_IN,
        advertise: 1,
        sslp_port: sslp::PORT.into(),
        use_lobby: 1,
        lobby_port: lobby::PORT.into(),
        tick_rate: Hosting::TICK_RATE,
        max_message_bytes: Hosting::LONGEST_REQUEST as u32,
        ..Growable::zeroed()
    };
    set_limits(&mut config, &Limits::default());
    config
}

fn built_in_seed(config: &snisnet_server_config) -> Result<Option<u32>> {
    match config.simulation {
        _ if config.protocol == SNISNET_PROTOCOL_OWN => Ok(None),
        SNISNET_SIMULATION_BUILT_IN => Ok(Some(config.seed)),
        SNISNET_SIMULATION_OWN => Ok(None),
        other => {
            let unknown = format!("simulation is {other}, not a SNISNET_SIMULATION_ value");
            Err(Error::invalid(unknown))
        }
    }
}

/// # Safety
/// The pointers in `config` are NULL or C strings.
unsafe fn host_config(config: &snisnet_server_config) -> Result<HostConfig> {
    // SAFETY: the caller's promise.
    let (ip, lobby_host, [name, location]) = unsafe {
        let ip = optional_ip("bind_address", config.bind_address)?;
        let texts = [config.name, config.location].map(|text| optional_bytes(text));
        (ip, optional_str("lobby_host", config.lobby_host)?, texts)
    };
    if config.reserved | config.reserved_2 | config.reserved_3 != 0 {
        return Err(Error::invalid("reserved is not 0"));
    }
    let lobby_port = port("lobby_port", config.lobby_port)?;
    let listing = match lobby_host {
        _ if config.use_lobby == 0 => Listing::Unlisted,
        Some(host) => Listing::Remote(resolve(host, lobby_port)?),
        None => Listing::Embedded(lobby_port),
    };
    let usual = HostConfig::default();
    let sslp_port = port("sslp_port", config.sslp_port)?;
    Ok(HostConfig {
        address: SocketAddr::new(ip.unwrap_or(usual.address.ip()), port("port", config.port)?),
        or_any_port: false,
        allow_remote_networks: config.allow_remote_networks != 0
            || config.protocol == SNISNET_PROTOCOL_OWN,
        name: name.map_or(usual.name, Vec::from),
        location: lobby::Text::new("location", location.unwrap_or_default())?,
        sslp_port: (config.advertise != 0).then_some(sslp_port),
        listing,
    })
}

/// # Safety
/// The pointers in `config` are NULL or C strings.
unsafe fn rules(config: &snisnet_server_config) -> Result<Box<dyn Rules>> {
    match config.protocol {
        // SAFETY: the caller's promise.
        SNISNET_PROTOCOL_OWN => unsafe { crate::ffi::engine::server_rules(config) },
        _ if !config.game.is_null() || !config.password.is_null() => {
            Err(Error::invalid("game and password need SNISNET_PROTOCOL_OWN"))
        }
        SNISNET_PROTOCOL_SNIS001 => Ok(Box::<snis001::ServerRules>::default()),
        SNISNET_PROTOCOL_SNIS068 if config.simulation == SNISNET_SIMULATION_BUILT_IN => {
            Err(Error::invalid(
                "SNIS068 has no built-in game: set simulation to SNISNET_SIMULATION_OWN",
            ))
        }
        SNISNET_PROTOCOL_SNIS068 => Ok(Box::<snis068::ServerRules>::default()),
        other => Err(Error::invalid(format_args!("protocol {other} cannot be hosted"))),
    }
}

/// Fills `config` with the defaults. `size` is `sizeof *config`.
///
/// Ownership: the caller's. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_server_config_init(
    config: *mut snisnet_server_config,
    size: usize,
) -> snisnet_status {
    // SAFETY: the caller's pointer is NULL or writable for `size` bytes.
    unsafe { init_config(config, size, defaults()) }
}

/// Starts listening. Blocks only while the name of `lobby_host` is looked up.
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
            let (place, seed) = (host_config(&config)?, built_in_seed(&config)?);
            EventLoop::new(|io, now| {
                let mut server = Server::new(rules(&config)?, limits(&config), now)?;
                let simulation = seed.map(|seed| Universe::usual(&mut server, seed)).transpose()?;
                Host::open(io, &place, server, simulation, now).map(WithEventStorage::new)
            })
        })
    }
}

/// Gives the address that the server listens on, with the port that it got.
///
/// Ownership: it is a copy. Threads: one at a time per handle.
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

/// Changes the name that finders and browsers show. Gives SNISNET_ERR_STATE for a server that a lobby
/// lists, which an engine's own game never is.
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
