//! Running a lobby.

use std::ffi::{c_int, c_void};

use super::*;
use crate::lobby::{Change, Quota};
use crate::net::EventLoop;
use crate::net::lobby::{Lobby, LobbyConfig};

/// A lobby. It serves both versions of SSGL on one port.
pub struct snisnet_lobby;

impl Opaque for snisnet_lobby {
    const NAME: &str = "lobby";
    const ANY_CALL_DOES_IO: bool = true;
    type Inner = EventLoop<Lobby>;
}

/// Settings for snisnet_lobby_new(). A lobby also has these fixed limits:
///
/// - A connection gets 8 replies at once, and then 10 a second. Further requests wait.
/// - One service sends up to 1 MiB of replies, and 256 KiB to one IP address. The rest wait.
/// - Beyond 16 MiB of unread replies, the address that has the most loses a connection.
/// - Beyond 10000 events that have not been taken, the address that has the most loses its oldest.
/// - When file descriptors run out, the address that has the most connections loses half of them,
///   but keeps 8.
/// - For each of up to 256 addresses, the log has up to 8 warnings and 32 changes a minute. Further
///   changes are still events. A warning is repeated only after its cause has been gone for a minute.
#[repr(C)]
pub struct snisnet_lobby_config {
    /// Set by snisnet_lobby_config_init().
    pub struct_size: u32,
    /// The TCP port to listen on, up to 65535. With 0 the system chooses a free one. The default is
    /// SNISNET_LOBBY_PORT.
    pub port: u32,
    /// The numeric IPv4 address to listen on. With "127.0.0.1", nothing leaves this machine. The
    /// default, NULL, means all addresses.
    pub bind_address: *const c_char,
    /// If not 0, the lobby broadcasts the announcements by which a SNIS068 client finds it. The
    /// default is 1.
    pub announce: u32,
    /// The maximum number of servers listed, from 1 to 5000. The game accepts no longer list. A
    /// further server is refused, unless another IP address has at least two more servers than its
    /// own. That address then loses its newest. The default is 5000.
    pub max_servers: u32,
    /// The maximum number of servers that one IP address may register, from 1 to 5000. Further ones
    /// are refused, but those that are listed can still be renewed. The default is 500.
    pub max_servers_per_host: u32,
    /// The maximum number of connections, from 1 to 10000. Beyond it, the IP address that has the
    /// most loses one that has never asked, or else the one that has been idle longest. Up to 32
    /// connections that are under a second old are not counted. The default is 256.
    pub max_connections: u32,
    /// How long a server stays listed after it registers, from 1 ms to one day. Servers register
    /// again every 10000 ms. The default is 20000 ms.
    pub expiry_ms: u32,
    /// How long a peer may take to send one request or to read one reply, from 1 ms to one day. A
    /// client whose machine has stopped responding is dropped after six times as long. Between
    /// requests, a client may stay idle for ever. The default is 10000 ms.
    pub request_timeout_ms: u32,
}

// SAFETY: `repr(C)`, `struct_size` comes first, and the rest is integers and raw pointers.
unsafe impl Growable for snisnet_lobby_config {
    const FIELD_OFFSETS: &[usize] = field_offsets! {
        struct_size, port, bind_address, announce, max_servers, max_servers_per_host,
        max_connections, expiry_ms, request_timeout_ms,
    };
}

/// Fills `config` with the defaults. `size` is `sizeof *config`.
///
/// Ownership: nothing is kept. Threads: any.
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
        max_servers_per_host: config.quota.servers_per_ip as u32,
        max_connections: config.max_connections as u32,
        expiry_ms: to_milliseconds(config.quota.expiry),
        request_timeout_ms: to_milliseconds(config.request_timeout),
    }
}

/// Starts a lobby. SNISNET_ERR_ADDRESS_IN_USE most likely means that another lobby is running on
/// this machine.
///
/// Ownership: `config` is copied. Free the lobby with snisnet_lobby_free(). Threads: any.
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
                    servers_per_ip: given.max_servers_per_host as usize,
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

/// Stores the address that the lobby listens on. If `port` was 0, this gives the port that the
/// system chose.
///
/// Ownership: the address is a copy. Threads: one at a time per handle.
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

/// Stops the lobby, closes its connections and frees the handle. It accepts NULL.
///
/// Ownership: the handle becomes invalid. Threads: no other call on it may be running.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_lobby_free(lobby: *mut snisnet_lobby) {
    // SAFETY: the handle is live or NULL.
    unsafe { destroy(lobby) }
}

/// Sends, receives and runs timers until there is an event, the handle is woken, or `timeout_ms`
/// milliseconds have passed. With 0 it does a bounded amount of work and never waits. A negative
/// timeout means no limit.
///
/// Ownership: nothing is kept. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_lobby_service(
    lobby: *mut snisnet_lobby,
    timeout_ms: i32,
) -> snisnet_status {
    // SAFETY: the handle is live or NULL.
    unsafe { service(lobby, timeout_ms) }
}

/// Takes the oldest LISTED or EXPIRED event, or returns SNISNET_AGAIN if there is none.
/// snisnet_lobby_service() does not wait while events are left.
///
/// Ownership: the event is a copy. Threads: one at a time per handle. Never blocks.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_lobby_next_event(
    lobby: *mut snisnet_lobby,
    event: *mut snisnet_lobby_event,
) -> snisnet_status {
    let take = |lobby: &mut EventLoop<Lobby>| {
        Some(match lobby.driver.next_change()? {
            Change::Listed(record) => {
                snisnet_lobby_event::with_entry(SNISNET_LOBBY_LISTED, &record)
            }
            Change::Expired(record) => {
                snisnet_lobby_event::with_entry(SNISNET_LOBBY_EXPIRED, &record)
            }
        })
    };
    // SAFETY: both pointers are valid or NULL.
    unsafe { next_event(lobby, event, take) }
}

/// Returns a file descriptor that polls as readable when the handle needs a _service call, or a
/// negative status.
///
/// Ownership: the handle owns the descriptor, so do not read or close it. Threads: one at a time
/// per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_lobby_fd(lobby: *const snisnet_lobby) -> c_int {
    // SAFETY: the handle is live or NULL.
    unsafe { descriptor(lobby) }
}

/// Returns how many milliseconds the application may wait on the handle's descriptor before it must
/// call _service. 0 means now, and -1 means no limit.
///
/// Ownership: nothing is kept. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_lobby_timeout_ms(lobby: *const snisnet_lobby) -> i32 {
    // SAFETY: the handle is live or NULL.
    unsafe { timeout_ms(lobby) }
}

/// Makes the handle's _service call return. If none is running, the next one returns without
/// waiting.
///
/// Ownership: nothing is kept. Threads: any, at any time before the handle is freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_lobby_wake(lobby: *const snisnet_lobby) -> snisnet_status {
    // SAFETY: the handle is live or NULL.
    unsafe { wake(lobby) }
}

/// Sets the function that receives log lines. NULL, the default, turns the log off. The lobby logs
/// the peers that it refuses.
///
/// Ownership: the application keeps `user`, which is passed to `hook`. Threads: one at a time per
/// handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_lobby_set_log(
    lobby: *mut snisnet_lobby,
    hook: snisnet_log_fn,
    user: *mut c_void,
) -> snisnet_status {
    // SAFETY: the handle is live or NULL.
    unsafe { set_log(lobby, hook, user) }
}
