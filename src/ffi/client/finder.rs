//! Listing the games of Space Nerds In Space that a client could join.

use std::ffi::{c_char, c_int, c_void};

use super::config::{defaults, snisnet_client_config};
use crate::bridge::station::search;
use crate::ffi::base::{snisnet_address, snisnet_log_fn, snisnet_status};
use crate::ffi::boundary::{
    self, Growable, Opaque, SizedOutput, c_text, field_offsets, read_config,
};
use crate::net::{EventLoop, Finder};

/// A search for the servers of Space Nerds In Space, by SSLP and in lobbies. It is the search that a
/// client makes for a `server_name`.
pub struct snisnet_finder;

impl Opaque for snisnet_finder {
    const NAME: &str = "finder";
    type Inner = EventLoop<Finder>;
}

/// A server that a finder has found.
#[repr(C)]
pub struct snisnet_found_game {
    /// Set this to `sizeof(snisnet_found_game)`.
    pub struct_size: u32,
    /// 1 if the server plays a recording, and 0 if it hosts a game.
    pub is_replay: u32,
    /// Where the server listens.
    pub address: snisnet_address,
    /// The tag of the server's protocol, such as "SNIS068". A lobby may list a protocol that snisnet
    /// does not speak. These are a peer's bytes, which are not always safe to print.
    pub protocol: [c_char; 16],
    /// The server's name. For the original SNIS068 server it is the name of its solar system. These
    /// are a peer's bytes, which are not always safe to print.
    pub name: [c_char; 40],
}

// SAFETY: `repr(C)`, `struct_size` first, and only numbers.
unsafe impl Growable for snisnet_found_game {
    const FIELD_OFFSETS: &[usize] =
        field_offsets! { struct_size, is_replay, address, protocol, name };
}

/// Starts a search. Of `config` it uses only `lobby_host`, `lobby_port`, `sslp_port` and
/// `loopback_only`. The call blocks while the lobby's host name is looked up.
///
/// Ownership: end the finder with snisnet_finder_free(). `config` is copied. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_finder_new(
    config: *const snisnet_client_config,
    finder: *mut *mut snisnet_finder,
) -> snisnet_status {
    // SAFETY: the caller's pointers, and those in `config`, are NULL or valid.
    unsafe {
        boundary::create_loop(finder, || {
            let places = read_config(config, defaults())?.search()?;
            EventLoop::new(|io, now| Ok(Finder::open(io, places, &search::scope(), now)))
        })
    }
}

/// Ends the search and frees the finder. Accepts NULL.
///
/// Ownership: the handle becomes invalid. Threads: no other call on it may be running.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_finder_free(finder: *mut snisnet_finder) {
    // SAFETY: the caller's handle is NULL or live.
    unsafe { boundary::destroy(finder) }
}

/// Searches until the list of servers changes, the search settles, a wake-up comes, or `timeout_ms`
/// milliseconds have passed. 0 never waits, and a negative value has no limit.
///
/// Ownership: nothing is kept. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_finder_service(
    finder: *mut snisnet_finder,
    timeout_ms: i32,
) -> snisnet_status {
    // SAFETY: the caller's handle is NULL or live.
    unsafe {
        let status = boundary::service(finder, timeout_ms);
        if status < 0 {
            return status;
        }
        boundary::with(finder, |event_loop| Ok(_ = event_loop.driver.take_news()))
    }
}

/// Returns SNISNET_AGAIN until every server that is running has had time to be found, which takes a
/// little over two seconds, and then SNISNET_OK. If the lobby in `lobby_host` did not answer the
/// last time that it was asked, the call fails with the reason. The search goes on in any case.
///
/// Ownership: nothing is kept. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_finder_status(finder: *const snisnet_finder) -> snisnet_status {
    // SAFETY: the caller's handle is NULL or live.
    unsafe {
        boundary::with(finder, |event_loop| match event_loop.driver.given_lobby_failure() {
            Some(failure) => Err(failure.clone()),
            None => Ok(event_loop.driver.is_settled().then_some(())),
        })
    }
}

/// Reads the server at `index` in the list as of the last service. Count `index` up from 0 until the
/// call returns SNISNET_AGAIN.
///
/// Ownership: `game` is a copy. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_finder_get_game(
    finder: *const snisnet_finder,
    index: usize,
    game: *mut snisnet_found_game,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        boundary::with(finder, |event_loop| {
            let (out, servers) = (SizedOutput::new("game", game)?, event_loop.driver.servers());
            Ok(search::game_servers(servers, servers).get(index).map(|found| {
                out.write(snisnet_found_game {
                    struct_size: 0,
                    is_replay: found.is_replay.into(),
                    address: found.server.addresses[0].into(),
                    protocol: c_text(found.protocol.unwrap_or_default()),
                    name: c_text(&found.server.name),
                });
            }))
        })
    }
}

/// Returns a descriptor that polls as readable when the finder needs service, or a negative status.
///
/// Ownership: the handle owns the descriptor, so do not read or close it.
/// Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_finder_fd(finder: *const snisnet_finder) -> c_int {
    // SAFETY: the caller's handle is NULL or live.
    unsafe { boundary::descriptor(finder) }
}

/// Returns the milliseconds that the caller may wait on the descriptor before service is due.
///
/// Ownership: nothing is kept. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_finder_timeout_ms(finder: *const snisnet_finder) -> i32 {
    // SAFETY: the caller's handle is NULL or live.
    unsafe { boundary::timeout_ms(finder) }
}

/// Ends the wait of the current or the next snisnet_finder_service().
///
/// Ownership: nothing is kept. Threads: any, at any time before the handle is freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_finder_wake(finder: *const snisnet_finder) -> snisnet_status {
    // SAFETY: the caller's handle is NULL or live.
    unsafe { boundary::wake(finder) }
}

/// Sets the function that receives log lines. NULL, the default, turns the log off.
///
/// Ownership: `user` stays the caller's. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_finder_set_log(
    finder: *mut snisnet_finder,
    hook: snisnet_log_fn,
    user: *mut c_void,
) -> snisnet_status {
    // SAFETY: the caller's handle is NULL or live.
    unsafe { boundary::set_log(finder, hook, user) }
}
