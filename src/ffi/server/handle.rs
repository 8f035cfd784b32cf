//! Freeing, servicing and waiting for a server.

use std::ffi::{c_int, c_void};
use std::time::Instant;

use super::snisnet_server;
use crate::c_boundary::cancellation::postponed;
use crate::ffi::base::{SNISNET_OK, snisnet_log_fn, snisnet_status};
use crate::ffi::boundary;

/// Ends the game without blocking: withdraws the advertisement, and disconnects every client after
/// the messages that are queued for it. Call this once a frame, in place of snisnet_server_service(),
/// for as long as it returns SNISNET_AGAIN. It returns SNISNET_OK once every client has closed, or has
/// read nothing for 2 s. After that, snisnet_server_free() does not wait.
///
/// Ownership: the handle must still be freed. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_server_close(server: *mut snisnet_server) -> snisnet_status {
    // SAFETY: the caller's handle is NULL or live.
    postponed(|| unsafe {
        match boundary::service(server, 0) {
            SNISNET_OK => boundary::with(server, |event_loop| {
                Ok(event_loop.driver.inner.close(&mut event_loop.io, Instant::now()).then_some(()))
            }),
            failure => failure,
        }
    })
}

/// Withdraws the advertisement, sends every client the messages that are queued for it, and frees
/// the handle. It waits up to 200 ms for clients to read those and close. To end the game without
/// waiting, call snisnet_server_close() first. Accepts NULL.
///
/// Ownership: the handle becomes invalid. Threads: no other call on it may be running.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_server_free(server: *mut snisnet_server) {
    // SAFETY: the caller's handle is NULL or live.
    unsafe { boundary::destroy(server) }
}

/// Sends what you have changed or queued, and then serves clients until there is an event,
/// snisnet_server_wake() is called, or `timeout_ms` milliseconds have passed. With 0 it does a
/// bounded amount of work and never waits. With a negative value there is no time limit.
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

/// Returns a descriptor that polls as readable when the server needs service, or a negative status.
///
/// Ownership: the handle owns the descriptor, so do not read or close it.
/// Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_server_fd(server: *const snisnet_server) -> c_int {
    // SAFETY: the caller's handle is NULL or live.
    unsafe { boundary::descriptor(server) }
}

/// Returns how many milliseconds you may wait on the descriptor before service is due. It is 0
/// while work or events are left, and -1 if there is no limit.
///
/// Ownership: nothing is kept. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_server_timeout_ms(server: *const snisnet_server) -> i32 {
    // SAFETY: the caller's handle is NULL or live.
    unsafe { boundary::timeout_ms(server) }
}

/// Makes the current or the next snisnet_server_service() return without waiting.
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
