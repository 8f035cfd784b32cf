//! Ending, servicing and waiting: what every handle with sockets has.

use std::ffi::{c_int, c_void};

use super::{snisnet_client, with_client};
use crate::ffi::base::{SNISNET_OK, snisnet_log_fn, snisnet_status};
use crate::ffi::boundary;

/// Sends what is queued, disconnects, and ends the handle. The server has up to 100 ms to read it
/// all and close. Accepts NULL.
///
/// Ownership: the handle is gone. Threads: no other call on it may be running.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_client_free(client: *mut snisnet_client) {
    // SAFETY: the caller's handle is NULL or live.
    unsafe { boundary::destroy(client) }
}

/// Sends what is queued, and receives into the mirror, until there is an event, a wake-up
/// comes, or `timeout_ms` has passed. 0 does a bounded amount of work and never waits; a negative
/// value has no limit. Once the SNISNET_CLIENT_ENDED event has been taken there is nothing more to
/// wait for, and it gives SNISNET_ERR_STATE.
///
/// Ownership: nothing is kept. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_client_service(
    client: *mut snisnet_client,
    timeout_ms: i32,
) -> snisnet_status {
    // SAFETY: the caller's handle is NULL or live.
    unsafe {
        match with_client(client, |client| client.check_not_spent()) {
            SNISNET_OK => boundary::service(client, timeout_ms),
            failure => failure,
        }
    }
}

/// A descriptor that polls as readable when the client needs service, or a negative status.
///
/// Ownership: the handle's; do not read or close it. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_client_fd(client: *const snisnet_client) -> c_int {
    // SAFETY: the caller's handle is NULL or live.
    unsafe { boundary::descriptor(client) }
}

/// How long the caller may wait on the descriptor before service is due: 0 while work or events
/// are left, and -1 for no limit.
///
/// Ownership: nothing is kept. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_client_timeout_ms(client: *const snisnet_client) -> i32 {
    // SAFETY: the caller's handle is NULL or live.
    unsafe { boundary::timeout_ms(client) }
}

/// Ends the wait of the present or the next snisnet_client_service().
///
/// Ownership: nothing is kept. Threads: any, at any time before the handle is freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_client_wake(client: *const snisnet_client) -> snisnet_status {
    // SAFETY: the caller's handle is NULL or live.
    unsafe { boundary::wake(client) }
}

/// Sets the function that receives log lines. NULL, the default, turns the log off.
///
/// Ownership: `user` stays the caller's. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_client_set_log(
    client: *mut snisnet_client,
    hook: snisnet_log_fn,
    user: *mut c_void,
) -> snisnet_status {
    // SAFETY: the caller's handle is NULL or live.
    unsafe { boundary::set_log(client, hook, user) }
}
