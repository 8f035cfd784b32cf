//! A server's settings, and making one.

use std::ffi::c_char;
use std::net::SocketAddr;
use std::ptr;

use super::snisnet_server;
use crate::ffi::base::{snisnet_address, snisnet_status};
use crate::ffi::boundary::*;
use crate::net::lobby::resolve;
use crate::net::{EventLoop, Host, HostConfig, Listing};
use crate::server::Limits;
use crate::{Error, Result, lobby, sslp};

/// Simulation: the game of 2013. Only crews' and clients' comings and goings are events.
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
    /// If 0, demon commands are ignored even from a client with SNISNET_ROLE_DEMON: 1.
    pub allow_demon: u32,
    /// If 0, comms reach only your simulation, which decides who hears them: 1.
    pub relay_comms: u32,
    /// From connecting to a complete login: 10000.
    pub handshake_timeout_ms: u32,
    /// Connections that have not logged in. The oldest gives way to a new one: 256.
    pub max_handshakes: u32,
    /// Clients that have logged in: 1024.
    pub max_clients: u32,
    /// Clients from one address, other than loopback: 256.
    pub max_clients_per_host: u32,
    /// Crews. The one that has been empty longest gives way to a new one: 500.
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
    /// A client that has not caught up for this long is dropped: 30000.
    pub stall_timeout_ms: u32,
    /// Must be 0.
    pub reserved: u32,
}

// SAFETY: `repr(C)`, `struct_size` first, and only integers and raw pointers.
unsafe impl Growable for snisnet_server_config {}

fn defaults() -> snisnet_server_config {
    let limits = Limits::default();
    snisnet_server_config {
        struct_size: 0,
        port: 0,
        bind_address: ptr::null(),
        name: ptr::null(),
        lobby_host: ptr::null(),
        simulation: SNISNET_SIMULATION_BUILT_IN,
        seed: 0,
        advertise: 1,
        sslp_port: sslp::PORT.into(),
        use_lobby: 1,
        lobby_port: lobby::PORT.into(),
        allow_demon: limits.allow_demon.into(),
        relay_comms: limits.relay_comms.into(),
        handshake_timeout_ms: to_milliseconds(limits.handshake_timeout),
        max_handshakes: limits.max_handshakes as u32,
        max_clients: limits.max_clients as u32,
        max_clients_per_host: limits.max_clients_per_host as u32,
        max_crews: limits.max_crews as u32,
        crew_linger_ms: to_milliseconds(limits.crew_linger),
        max_objects: limits.max_objects as u32,
        shot_lifetime_ms: to_milliseconds(limits.shot_lifetime),
        requests_per_second: limits.requests_per_second,
        shots_per_second: limits.shots_per_second,
        comms_per_second: limits.comms_per_second,
        answers_per_second: limits.answers_per_second,
        max_events: limits.max_events as u32,
        max_queued_bytes: limits.max_queued_bytes as u32,
        stall_timeout_ms: to_milliseconds(limits.stall_timeout),
        reserved: 0,
    }
}

fn limits(config: &snisnet_server_config) -> Limits {
    Limits {
        handshake_timeout: from_milliseconds(config.handshake_timeout_ms),
        max_handshakes: config.max_handshakes as usize,
        max_clients: config.max_clients as usize,
        max_clients_per_host: config.max_clients_per_host as usize,
        max_crews: config.max_crews as usize,
        crew_linger: from_milliseconds(config.crew_linger_ms),
        max_objects: config.max_objects as usize,
        shot_lifetime: from_milliseconds(config.shot_lifetime_ms),
        requests_per_second: config.requests_per_second,
        shots_per_second: config.shots_per_second,
        comms_per_second: config.comms_per_second,
        answers_per_second: config.answers_per_second,
        max_events: config.max_events as usize,
        max_queued_bytes: config.max_queued_bytes as usize,
        stall_timeout: from_milliseconds(config.stall_timeout_ms),
        allow_demon: config.allow_demon != 0,
        relay_comms: config.relay_comms != 0,
    }
}

/// # Safety
/// The pointers in `config` are NULL or C strings.
unsafe fn host_config(config: &snisnet_server_config) -> Result<HostConfig> {
    // SAFETY: the caller's promise.
    let (ip, name, lobby_host) = unsafe {
        let ip = optional_ip("bind_address", config.bind_address)?;
        (ip, optional_bytes(config.name), optional_str("lobby_host", config.lobby_host)?)
    };
    if config.reserved != 0 {
        return Err(Error::invalid("reserved is not 0"));
    }
    let seed = match config.simulation {
        SNISNET_SIMULATION_BUILT_IN => Some(config.seed),
        SNISNET_SIMULATION_OWN => None,
        other => {
            let unknown = format!("simulation is {other}, not a SNISNET_SIMULATION_ value");
            return Err(Error::invalid(unknown));
        }
    };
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
        name: name.map_or(usual.name, Vec::from),
        seed,
        sslp_port: (config.advertise != 0).then_some(sslp_port),
        listing,
        limits: limits(config),
    })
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
            let config = host_config(&read_config(config, defaults())?)?;
            EventLoop::new(|io, now| Host::open(io, config, now).map(Lending::new))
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
