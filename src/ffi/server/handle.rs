//! Ending, servicing and waiting: what every handle with sockets has.

use std::ffi::{c_int, c_void};

use super::snisnet_server;
use crate::ffi::base::{snisnet_log_fn, snisnet_status};
use crate::ffi::boundary;

/// Withdraws the advertisement, sends everybody the messages that wait for them, and ends the
/// handle. Clients have up to 200 ms to take those and close. Accepts NULL.
///
/// Ownership: the handle is gone. Threads: no other call on it may be running.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_server_free(server: *mut snisnet_server) {
    // SAFETY: the caller's handle is NULL or live.
    unsafe { boundary::destroy(server) }
}

/// Sends what the last events led to, then serves clients until there is an event, a wake-up
/// comes, or `timeout_ms` has passed. 0 does a bounded amount of work and never waits; a negative
/// value has no limit.
///
/// Ownership: nothing is kept. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_server_service(
    server: *mut snisnet_server,
    timeout_ms: i32,
) -> snisnet_status {
    // SAFETY: the caller's handle is NULL or live.
    unsafe { boundary::service(server, timeout_ms) }
}

/// A descriptor that polls as readable when the server needs service, or a negative status.
///
/// Ownership: the handle's; do not read or close it. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_server_fd(server: *const snisnet_server) -> c_int {
    // SAFETY: the caller's handle is NULL or live.
    unsafe { boundary::descriptor(server) }
}

/// How long the caller may wait on the descriptor before service is due: 0 while work or events
/// are left, and -1 for no limit.
///
/// Ownership: nothing is kept. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_server_timeout_ms(server: *const snisnet_server) -> i32 {
    // SAFETY: the caller's handle is NULL or live.
    unsafe { boundary::timeout_ms(server) }
}

/// Ends the wait of the present or the next snisnet_server_service().
///
/// Ownership: nothing is kept. Threads: any, at any time before the handle is freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_server_wake(server: *const snisnet_server) -> snisnet_status {
    // SAFETY: the caller's handle is NULL or live.
    unsafe { boundary::wake(server) }
}

/// Sets the function that receives log lines. NULL, the default, turns the log off.
///
/// Ownership: `user` stays the caller's. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_server_set_log(
    server: *mut snisnet_server,
    hook: snisnet_log_fn,
    user: *mut c_void,
) -> snisnet_status {
    // SAFETY: the caller's handle is NULL or live.
    unsafe { boundary::set_log(server, hook, user) }
}
