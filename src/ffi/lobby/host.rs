//! Running a lobby.

use std::ffi::{c_int, c_void};

use super::*;
use crate::lobby::{Change, Quota};
use crate::net::EventLoop;
use crate::net::lobby::{Lobby, LobbyConfig};

/// A lobby that serves both versions of SSGL on one port.
pub struct snisnet_lobby;

impl Opaque for snisnet_lobby {
    const NAME: &str = "lobby";
    const ANY_CALL_DOES_IO: bool = true;
    type Inner = EventLoop<Lobby>;
}

/// Settings for snisnet_lobby_new().
#[repr(C)]
pub struct snisnet_lobby_config {
    /// Set by snisnet_lobby_config_init().
    pub struct_size: u32,
    /// Default SNISNET_LOBBY_PORT. 0 takes any.
    pub port: u32,
    /// A numeric IPv4 address, or NULL for all. On "127.0.0.1", nothing leaves the machine.
    pub bind_address: *const c_char,
    /// Not 0, the default, to broadcast the announcement by which today's client finds a lobby.
    pub announce: u32,
    /// The most servers listed. Default 5000, which is also the most that the game accepts.
    pub max_servers: u32,
    /// The most servers registered from one address. Default 500.
    pub max_servers_per_host: u32,
    /// Beyond this many connections, the host that has most loses its quietest. Default 256.
    /// Up to 32 that are under a second old are not counted.
    pub max_connections: u32,
    /// How long a registration lasts. Default 20000; servers renew every 10000.
    pub expiry_ms: u32,
    /// How long a peer may take over one request or one reply. Default 10000. A client whose
    /// machine has vanished is dropped after six times as long.
    pub request_timeout_ms: u32,
}

// SAFETY: `repr(C)`, `struct_size` comes first, and the rest is integers and raw pointers.
unsafe impl Growable for snisnet_lobby_config {
    const FIELD_OFFSETS: &[usize] = field_offsets! {
        struct_size, port, bind_address, announce, max_servers, max_servers_per_host,
        max_connections, expiry_ms, request_timeout_ms,
    };
}

/// Fills a config with the defaults. Pass sizeof *config.
///
/// Ownership: config is borrowed. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_lobby_config_init(
    config: *mut snisnet_lobby_config,
    size: usize,
) -> snisnet_status {
    // SAFETY: the caller's pointer is NULL or writable for `size` bytes.
    unsafe { init_config(config, size, defaults()) }
}

fn defaults() -> snisnet_lobby_config {
    let config = LobbyConfig::default();
    snisnet_lobby_config {
        struct_size: 0,
        port: SNISNET_LOBBY_PORT,
        bind_address: std::ptr::null(),
        announce: config.announce.into(),
        max_servers: config.quota.servers as u32,
        max_servers_per_host: config.quota.servers_per_host as u32,
        max_connections: config.max_connections as u32,
        expiry_ms: to_milliseconds(config.quota.expiry),
        request_timeout_ms: to_milliseconds(config.request_timeout),
    }
}

/// Starts a lobby. SNISNET_ERR_ADDRESS_IN_USE most likely means that one is running already.
///
/// Ownership: config is copied. Free *lobby with snisnet_lobby_free(). Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_lobby_new(
    config: *const snisnet_lobby_config,
    lobby: *mut *mut snisnet_lobby,
) -> snisnet_status {
    // SAFETY: every pointer, those in the config included, is valid or NULL.
    unsafe {
        create_loop(lobby, || {
            let given = read_config(config, defaults())?;
            let ip = optional_ip("bind_address", given.bind_address)?;
            let ip = ip.unwrap_or(LobbyConfig::default().address.ip());
            let config = LobbyConfig {
                address: (ip, port("port", given.port)?).into(),
                quota: Quota {
                    servers: given.max_servers as usize,
                    servers_per_host: given.max_servers_per_host as usize,
                    expiry: from_milliseconds(given.expiry_ms),
                },
                max_connections: given.max_connections as usize,
                request_timeout: from_milliseconds(given.request_timeout_ms),
                announce: given.announce != 0,
                ..LobbyConfig::default()
            };
            EventLoop::new(|io, now| Lobby::bind(io, config, now))
        })
    }
}

/// Where the lobby listens, with the port that the system chose if asked to.
///
/// Ownership: address is filled in. Threads: one at a time per lobby.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_lobby_address(
    lobby: *const snisnet_lobby,
    address: *mut snisnet_address,
) -> snisnet_status {
    // SAFETY: both pointers are valid or NULL.
    unsafe {
        with(lobby, |lobby| {
            output("address", address)?.write(lobby.driver.address().into());
            Ok(())
        })
    }
}

/// Stops the lobby and closes its connections. Accepts NULL.
///
/// Ownership: ends the handle. Threads: no other call on it may be under way.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_lobby_free(lobby: *mut snisnet_lobby) {
    // SAFETY: the handle is live or NULL.
    unsafe { destroy(lobby) }
}

/// Does the I/O, until there is an event or timeout_ms passes. 0 never waits; -1 has no limit.
///
/// Ownership: none. Threads: one at a time per lobby.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_lobby_service(
    lobby: *mut snisnet_lobby,
    timeout_ms: i32,
) -> snisnet_status {
    // SAFETY: the handle is live or NULL.
    unsafe { service(lobby, timeout_ms) }
}

/// Takes the oldest LISTED or EXPIRED event, or returns SNISNET_AGAIN. Service does not wait while
/// there is one.
///
/// Ownership: event is filled in. Threads: one at a time per lobby. Never blocks.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_lobby_next_event(
    lobby: *mut snisnet_lobby,
    event: *mut snisnet_lobby_event,
) -> snisnet_status {
    let take = |lobby: &mut EventLoop<Lobby>| {
        Some(match lobby.driver.next_change()? {
            Change::Listed(record) => snisnet_lobby_event::about(SNISNET_LOBBY_LISTED, &record),
            Change::Expired(record) => snisnet_lobby_event::about(SNISNET_LOBBY_EXPIRED, &record),
        })
    };
    // SAFETY: both pointers are valid or NULL.
    unsafe { next_event(lobby, event, take) }
}

/// A descriptor that polls as readable when service is due, or a negative status.
///
/// Ownership: the lobby's; do not close it. Threads: one at a time per lobby.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_lobby_fd(lobby: *const snisnet_lobby) -> c_int {
    // SAFETY: the handle is live or NULL.
    unsafe { descriptor(lobby) }
}

/// How long until service is due if the descriptor stays quiet, or -1 for no deadline.
///
/// Ownership: none. Threads: one at a time per lobby.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_lobby_timeout_ms(lobby: *const snisnet_lobby) -> i32 {
    // SAFETY: the handle is live or NULL.
    unsafe { timeout_ms(lobby) }
}

/// Ends the wait of a service call, or of the next one.
///
/// Ownership: none. Threads: any, until the lobby is freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_lobby_wake(lobby: *const snisnet_lobby) -> snisnet_status {
    // SAFETY: the handle is live or NULL.
    unsafe { wake(lobby) }
}

/// Sets the log hook, or removes it with NULL. It is told of each peer that is turned away.
///
/// Ownership: user is kept for the hook. Threads: one at a time per lobby.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_lobby_set_log(
    lobby: *mut snisnet_lobby,
    hook: snisnet_log_fn,
    user: *mut c_void,
) -> snisnet_status {
    // SAFETY: the handle is live or NULL.
    unsafe { set_log(lobby, hook, user) }
}
