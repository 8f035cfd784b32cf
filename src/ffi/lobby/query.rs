//! Listing a lobby's servers.

use std::ffi::{c_int, c_void};
use std::ptr;
use std::time::Instant;

use super::*;
use crate::lobby::{Filter, Text};
use crate::net::EventLoop;
use crate::net::lobby::{Query, QueryConfig, QueryEvent};

/// A query, which fetches a lobby's list of servers.
pub struct snisnet_lobby_query;

impl Opaque for snisnet_lobby_query {
    const NAME: &str = "query";
    const ANY_CALL_DOES_IO: bool = true;
    type Inner = EventLoop<Query>;
}

/// Settings for snisnet_lobby_query_new().
#[repr(C)]
pub struct snisnet_lobby_query_config {
    /// Set by snisnet_lobby_query_config_init().
    pub struct_size: u32,
    /// The SSGL version to ask in. SNISNET_SSGL_V1 gives the servers that a SNIS001 client can
    /// join, and SNISNET_SSGL_V2 those for SNIS068. The default is SNISNET_SSGL_ANY.
    pub version: u32,
    /// The lobby's host name or IPv4 address. The default, NULL, means this machine.
    pub lobby_host: *const c_char,
    /// Only servers of exactly this game type are listed. It has up to 14 bytes. The default, NULL,
    /// means all types.
    pub game_type: *const c_char,
    /// The lobby's TCP port, from 1 to 65535. The default is SNISNET_LOBBY_PORT.
    pub lobby_port: u32,
    /// How long the lobby may take to answer, at least 1 ms. The default is 5000 ms.
    pub timeout_ms: u32,
}

// SAFETY: `repr(C)`, `struct_size` comes first, and the rest is integers and raw pointers.
unsafe impl Growable for snisnet_lobby_query_config {
    const FIELD_OFFSETS: &[usize] = field_offsets! {
        struct_size, version, lobby_host, game_type, lobby_port, timeout_ms,
    };
}

/// Fills `config` with the defaults. `size` is `sizeof *config`.
///
/// Ownership: nothing is kept. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_lobby_query_config_init(
    config: *mut snisnet_lobby_query_config,
    size: usize,
) -> snisnet_status {
    // SAFETY: the caller's pointer is NULL or writable for `size` bytes.
    unsafe { init_config(config, size, defaults()) }
}

fn defaults() -> snisnet_lobby_query_config {
    snisnet_lobby_query_config {
        struct_size: 0,
        version: SNISNET_SSGL_ANY,
        lobby_host: ptr::null(),
        game_type: ptr::null(),
        lobby_port: SNISNET_LOBBY_PORT,
        timeout_ms: to_milliseconds(QueryConfig::DEFAULT_TIMEOUT),
    }
}

/// Starts a query. It blocks only to resolve a host name. If the lobby cannot be reached, the query
/// gives a FAILED event.
///
/// Ownership: `config` and its texts are copied. Free the query with snisnet_lobby_query_free().
/// Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_lobby_query_new(
    config: *const snisnet_lobby_query_config,
    query: *mut *mut snisnet_lobby_query,
) -> snisnet_status {
    // SAFETY: every pointer, those in the config included, is valid or NULL.
    unsafe {
        create_loop(query, || {
            let given = read_config(config, defaults())?;
            let game_type = optional_bytes(given.game_type).unwrap_or(b"*");
            let config = QueryConfig {
                filter: Filter(Text::new("game_type", game_type)?),
                version: match given.version {
                    SNISNET_SSGL_ANY => None,
                    number => Some(version(number)?),
                },
                timeout: from_milliseconds(given.timeout_ms),
                lobby: resolve_lobby(given.lobby_host, given.lobby_port)?,
            };
            EventLoop::new(|io, now| Query::start(io, config, now))
        })
    }
}

/// Fetches the list again. Events from the previous answer that have not been taken are discarded.
///
/// Ownership: nothing is kept. Threads: one at a time per handle. Never blocks.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_lobby_query_restart(
    query: *mut snisnet_lobby_query,
) -> snisnet_status {
    // SAFETY: the handle is live or NULL.
    unsafe {
        with(query, |query| {
            query.driver.restart(&mut query.io, Instant::now());
            Ok(())
        })
    }
}

/// Frees the query, whether or not it has been answered. It accepts NULL.
///
/// Ownership: the handle becomes invalid. Threads: no other call on it may be running.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_lobby_query_free(query: *mut snisnet_lobby_query) {
    // SAFETY: the handle is live or NULL.
    unsafe { destroy(query) }
}

/// Sends, receives and runs timers until there is an event, the handle is woken, or `timeout_ms`
/// milliseconds have passed. With 0 it does a bounded amount of work and never waits. A negative
/// timeout means no limit.
///
/// Ownership: nothing is kept. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_lobby_query_service(
    query: *mut snisnet_lobby_query,
    timeout_ms: i32,
) -> snisnet_status {
    // SAFETY: the handle is live or NULL.
    unsafe { service(query, timeout_ms) }
}

/// Takes the oldest event, or returns SNISNET_AGAIN if there is none. A query gives a LISTED event
/// for each server and then DONE, or else a single FAILED event.
///
/// Ownership: the event is a copy. Threads: one at a time per handle. Never blocks.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_lobby_query_next_event(
    query: *mut snisnet_lobby_query,
    event: *mut snisnet_lobby_event,
) -> snisnet_status {
    let take = |query: &mut EventLoop<Query>| {
        Some(match query.driver.next_event()? {
            QueryEvent::Server(record) => {
                snisnet_lobby_event::with_entry(SNISNET_LOBBY_LISTED, &record)
            }
            QueryEvent::End(Ok(())) => snisnet_lobby_event::new(SNISNET_LOBBY_DONE),
            QueryEvent::End(Err(error)) => snisnet_lobby_event::failed(&error),
        })
    };
    // SAFETY: both pointers are valid or NULL.
    unsafe { next_event(query, event, take) }
}

/// Returns a file descriptor that polls as readable when the handle needs a _service call, or a
/// negative status.
///
/// Ownership: the handle owns the descriptor, so do not read or close it. Threads: one at a time
/// per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_lobby_query_fd(query: *const snisnet_lobby_query) -> c_int {
    // SAFETY: the handle is live or NULL.
    unsafe { descriptor(query) }
}

/// Returns how many milliseconds the application may wait on the handle's descriptor before it must
/// call _service. 0 means now, and -1 means no limit.
///
/// Ownership: nothing is kept. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_lobby_query_timeout_ms(query: *const snisnet_lobby_query) -> i32 {
    // SAFETY: the handle is live or NULL.
    unsafe { timeout_ms(query) }
}

/// Makes the handle's _service call return. If none is running, the next one returns without
/// waiting.
///
/// Ownership: nothing is kept. Threads: any, at any time before the handle is freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_lobby_query_wake(
    query: *const snisnet_lobby_query,
) -> snisnet_status {
    // SAFETY: the handle is live or NULL.
    unsafe { wake(query) }
}

/// Sets the function that receives log lines. NULL, the default, turns the log off. A query logs
/// why it failed.
///
/// Ownership: the application keeps `user`, which is passed to `hook`. Threads: one at a time per
/// handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_lobby_query_set_log(
    query: *mut snisnet_lobby_query,
    hook: snisnet_log_fn,
    user: *mut c_void,
) -> snisnet_status {
    // SAFETY: the handle is live or NULL.
    unsafe { set_log(query, hook, user) }
}
