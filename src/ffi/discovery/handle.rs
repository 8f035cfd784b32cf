//! The handle, and its place in the caller's loop.

use std::ffi::{c_int, c_void};

use super::config::{self, snisnet_discovery_config};
use crate::ffi::base::{snisnet_log_fn, snisnet_status};
use crate::ffi::boundary::{self, Opaque};
use crate::net::EventLoop;
use crate::net::discovery::Discovery;

/// Any number of advertised services and searches, on one set of sockets.
pub struct snisnet_discovery;

impl Opaque for snisnet_discovery {
    const NAME: &str = "discovery";
    const ANY_CALL_DOES_IO: bool = true;
    type Inner = EventLoop<Discovery>;
}

/// Makes a handle. A missing network or a port that is taken is no failure: see
/// snisnet_discovery_problems().
///
/// Ownership: end it with snisnet_discovery_free(); `config` is copied. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_discovery_new(
    config: *const snisnet_discovery_config,
    discovery: *mut *mut snisnet_discovery,
) -> snisnet_status {
    // SAFETY: the caller passes NULL or valid pointers.
    unsafe {
        boundary::create_loop(discovery, || {
            let config = config::read(config)?;
            EventLoop::new(|io, now| Discovery::new(io, config, now))
        })
    }
}

/// Sends LOST for every service, and ends the handle. Accepts NULL.
///
/// Ownership: the handle is gone. Threads: no other call on it may be running.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_discovery_free(discovery: *mut snisnet_discovery) {
    // SAFETY: the caller passes NULL or a live handle.
    unsafe { boundary::destroy(discovery) }
}

/// Sends, receives and runs timers until there is an event, a wake-up comes, or `timeout_ms` has
/// passed. 0 does a bounded amount of work and never waits; a negative value has no limit.
///
/// Ownership: nothing is kept. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_discovery_service(
    discovery: *mut snisnet_discovery,
    timeout_ms: i32,
) -> snisnet_status {
    // SAFETY: the caller passes NULL or a live handle.
    unsafe { boundary::service(discovery, timeout_ms) }
}

/// A descriptor that polls as readable when the handle needs service, or a negative status.
///
/// Ownership: the handle's; do not read or close it. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_discovery_fd(discovery: *const snisnet_discovery) -> c_int {
    // SAFETY: the caller passes NULL or a live handle.
    unsafe { boundary::descriptor(discovery) }
}

/// How long the caller may wait on the descriptor before service is due: 0 while work is left.
///
/// Ownership: nothing is kept. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_discovery_timeout_ms(discovery: *const snisnet_discovery) -> i32 {
    // SAFETY: the caller passes NULL or a live handle.
    unsafe { boundary::timeout_ms(discovery) }
}

/// Ends the wait of the present or the next snisnet_discovery_service().
///
/// Ownership: nothing is kept. Threads: any, at any time before the handle is freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_discovery_wake(
    discovery: *const snisnet_discovery,
) -> snisnet_status {
    // SAFETY: the caller passes NULL or a live handle.
    unsafe { boundary::wake(discovery) }
}

/// Sets the function that receives log lines. NULL, the default, turns the log off.
///
/// Ownership: `user` stays the caller's. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_discovery_set_log(
    discovery: *mut snisnet_discovery,
    hook: snisnet_log_fn,
    user: *mut c_void,
) -> snisnet_status {
    // SAFETY: the caller passes NULL or a live handle.
    unsafe { boundary::set_log(discovery, hook, user) }
}
