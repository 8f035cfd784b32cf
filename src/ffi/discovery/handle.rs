//! Creating and freeing a discovery handle, and running it from the application's event loop.

use std::ffi::{c_int, c_void};

use super::config::{self, snisnet_discovery_config};
use crate::ffi::base::{snisnet_log_fn, snisnet_status};
use crate::ffi::boundary::{self, Opaque};
use crate::net::EventLoop;
use crate::net::discovery::Discovery;

/// A discovery handle. It runs any number of advertised services and searches on one set of
/// sockets.
pub struct snisnet_discovery;

impl Opaque for snisnet_discovery {
    const NAME: &str = "discovery";
    const ANY_CALL_DOES_IO: bool = true;
    type Inner = EventLoop<Discovery>;
}

/// Creates a discovery handle. It succeeds even if there is no network or the port is taken.
/// snisnet_discovery_problems() reports those.
///
/// Ownership: `config` is copied. Free the handle with snisnet_discovery_free(). Threads: any.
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

/// Sends LOST for every advertised service, and frees the handle. It accepts NULL.
///
/// Ownership: the handle becomes invalid. Threads: no other call on it may be running.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_discovery_free(discovery: *mut snisnet_discovery) {
    // SAFETY: the caller passes NULL or a live handle.
    unsafe { boundary::destroy(discovery) }
}

/// Sends, receives and runs timers until there is an event, the handle is woken, or `timeout_ms`
/// milliseconds have passed. With 0 it does a bounded amount of work and never waits. A negative
/// timeout means no limit.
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

/// Returns a file descriptor that polls as readable when the handle needs a _service call, or a
/// negative status.
///
/// Ownership: the handle owns the descriptor, so do not read or close it. Threads: one at a time
/// per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_discovery_fd(discovery: *const snisnet_discovery) -> c_int {
    // SAFETY: the caller passes NULL or a live handle.
    unsafe { boundary::descriptor(discovery) }
}

/// Returns how many milliseconds the application may wait on the handle's descriptor before it must
/// call _service. 0 means now, and -1 means no limit.
///
/// Ownership: nothing is kept. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_discovery_timeout_ms(discovery: *const snisnet_discovery) -> i32 {
    // SAFETY: the caller passes NULL or a live handle.
    unsafe { boundary::timeout_ms(discovery) }
}

/// Makes the handle's _service call return. If none is running, the next one returns without
/// waiting.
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
/// Ownership: the application keeps `user`, which is passed to `hook`. Threads: one at a time per
/// handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_discovery_set_log(
    discovery: *mut snisnet_discovery,
    hook: snisnet_log_fn,
    user: *mut c_void,
) -> snisnet_status {
    // SAFETY: the caller passes NULL or a live handle.
    unsafe { boundary::set_log(discovery, hook, user) }
}
