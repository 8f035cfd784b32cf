//! Listing a lobby's servers.

use std::ffi::{c_int, c_void};
use std::ptr;
use std::time::Instant;

use super::*;
use crate::lobby::{Filter, Text};
use crate::net::EventLoop;
use crate::net::lobby::{Finding, Query, QueryConfig};

/// A request for a lobby's list.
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
    /// Default SNISNET_SSGL_ANY. SNISNET_SSGL_V1 gives the servers that a SNIS001 client can join.
    pub version: u32,
    /// A name or an IPv4 address, or NULL for this machine.
    pub lobby_host: *const c_char,
    /// An exact game type of up to 14 bytes, or NULL for all.
    pub game_type: *const c_char,
    /// Default SNISNET_LOBBY_PORT.
    pub lobby_port: u32,
    /// How long the answer may take. Default 5000.
    pub timeout_ms: u32,
}

// SAFETY: `repr(C)`, `struct_size` comes first, and the rest is integers and raw pointers.
unsafe impl Growable for snisnet_lobby_query_config {
    const FIELD_OFFSETS: &[usize] = field_offsets! {
        struct_size, version, lobby_host, game_type, lobby_port, timeout_ms,
    };
}

/// Fills a config with the defaults. Pass sizeof *config.
///
/// Ownership: config is borrowed. Threads: any.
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

/// Starts asking. Blocks only to look up a host name; an absent lobby is a FAILED event.
///
/// Ownership: config and its text are copied. Free *query with snisnet_lobby_query_free().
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
                lobby: find_lobby(given.lobby_host, given.lobby_port)?,
            };
            EventLoop::new(|io, now| Query::start(io, config, now))
        })
    }
}

/// Asks again, dropping any events of the last answer that have not been taken.
///
/// Ownership: none. Threads: one at a time per query. Never blocks.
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

/// Ends the query, answered or not. Accepts NULL.
///
/// Ownership: ends the handle. Threads: no other call on it may be under way.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_lobby_query_free(query: *mut snisnet_lobby_query) {
    // SAFETY: the handle is live or NULL.
    unsafe { destroy(query) }
}

/// Does the I/O, until there is an event or timeout_ms passes. 0 never waits; -1 has no limit.
///
/// Ownership: none. Threads: one at a time per query.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_lobby_query_service(
    query: *mut snisnet_lobby_query,
    timeout_ms: i32,
) -> snisnet_status {
    // SAFETY: the handle is live or NULL.
    unsafe { service(query, timeout_ms) }
}

/// Takes the oldest event, or returns SNISNET_AGAIN. An answer is a LISTED for each server and then
/// DONE, or a single FAILED.
///
/// Ownership: event is filled in. Threads: one at a time per query. Never blocks.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_lobby_query_next_event(
    query: *mut snisnet_lobby_query,
    event: *mut snisnet_lobby_event,
) -> snisnet_status {
    let take = |query: &mut EventLoop<Query>| {
        Some(match query.driver.next_finding()? {
            Finding::Server(record) => snisnet_lobby_event::about(SNISNET_LOBBY_LISTED, &record),
            Finding::End(Ok(())) => snisnet_lobby_event::bare(SNISNET_LOBBY_DONE),
            Finding::End(Err(error)) => snisnet_lobby_event::failed(&error),
        })
    };
    // SAFETY: both pointers are valid or NULL.
    unsafe { next_event(query, event, take) }
}

/// A descriptor that polls as readable when service is due, or a negative status.
///
/// Ownership: the query's; do not close it. Threads: one at a time per query.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_lobby_query_fd(query: *const snisnet_lobby_query) -> c_int {
    // SAFETY: the handle is live or NULL.
    unsafe { descriptor(query) }
}

/// How long until service is due if the descriptor stays quiet, or -1 for no deadline.
///
/// Ownership: none. Threads: one at a time per query.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_lobby_query_timeout_ms(query: *const snisnet_lobby_query) -> i32 {
    // SAFETY: the handle is live or NULL.
    unsafe { timeout_ms(query) }
}

/// Ends the wait of a service call, or of the next one.
///
/// Ownership: none. Threads: any, until the query is freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_lobby_query_wake(
    query: *const snisnet_lobby_query,
) -> snisnet_status {
    // SAFETY: the handle is live or NULL.
    unsafe { wake(query) }
}

/// Sets the log hook, or removes it with NULL. It is told why a query failed.
///
/// Ownership: user is kept for the hook. Threads: one at a time per query.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_lobby_query_set_log(
    query: *mut snisnet_lobby_query,
    hook: snisnet_log_fn,
    user: *mut c_void,
) -> snisnet_status {
    // SAFETY: the handle is live or NULL.
    unsafe { set_log(query, hook, user) }
}
