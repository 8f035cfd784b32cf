//! Freeing a client, servicing it, and waiting for it.

use std::ffi::{c_int, c_void};
use std::time::Instant;

use super::{snisnet_client, with_client};
use crate::c_boundary::cancellation::postponed;
use crate::client::Client;
use crate::ffi::base::{SNISNET_OK, snisnet_log_fn, snisnet_status};
use crate::ffi::boundary;

/// Leaves the server without blocking. Call this once a frame, in place of snisnet_client_service(),
/// for as long as it returns SNISNET_AGAIN. It returns SNISNET_OK once the server has everything that
/// was queued and the connection is closed, or the connection is lost, or 47 s have passed. After
/// that, snisnet_client_free() does not wait. Events are discarded from the first call on.
///
/// Ownership: the handle must still be freed. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_client_close(client: *mut snisnet_client) -> snisnet_status {
    // SAFETY: the caller's handle is NULL or live.
    postponed(|| unsafe {
        match boundary::service(client, 0) {
            SNISNET_OK => boundary::with(client, |event_loop| {
                let driver = &mut event_loop.driver.inner;
                let has_left = driver.close(&mut event_loop.io, Instant::now());
                while driver.client.core_mut().poll_event().is_some() {}
                Ok(has_left.then_some(()))
            }),
            failure => failure,
        }
    })
}

/// Sends what is queued, disconnects, and frees the client. The server is given up to 100 ms to read
/// it all and close. To leave without waiting, call snisnet_client_close() first. Accepts NULL.
///
/// Between SNISNET_CLIENT_JOINED and SNISNET_CLIENT_ACCEPTED, leaving can harm the original SNIS068
/// server, so the call may then block until the login is accepted or refused: seconds as a rule, and
/// 45 s at most. To avoid that, go on servicing the client until the event has come.
///
/// Ownership: the handle becomes invalid. Threads: no other call on it may be running.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_client_free(client: *mut snisnet_client) {
    // SAFETY: the caller's handle is NULL or live.
    unsafe { boundary::destroy(client) }
}

/// Sends what is queued, and receives into the mirror, until there is an event, a wake-up comes, or
/// `timeout_ms` milliseconds have passed. 0 does a bounded amount of work and never waits; a negative
/// value has no limit. Once the SNISNET_CLIENT_ENDED event has been taken there is nothing more to
/// wait for, and the call fails with SNISNET_ERR_STATE.
///
/// Ownership: nothing is kept. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_client_service(
    client: *mut snisnet_client,
    timeout_ms: i32,
) -> snisnet_status {
    // SAFETY: the caller's handle is NULL or live.
    unsafe {
        match with_client(client, |client| client.core().check_events_can_come()) {
            SNISNET_OK => boundary::service(client, timeout_ms),
            failure => failure,
        }
    }
}

/// Returns a descriptor that polls as readable when the client needs service, or a negative status.
///
/// Ownership: the handle owns the descriptor, so do not read or close it.
/// Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_client_fd(client: *const snisnet_client) -> c_int {
    // SAFETY: the caller's handle is NULL or live.
    unsafe { boundary::descriptor(client) }
}

/// Returns the milliseconds that the caller may wait on the descriptor before service is due: 0
/// while work or events are left, and -1 for no limit.
///
/// Ownership: nothing is kept. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_client_timeout_ms(client: *const snisnet_client) -> i32 {
    // SAFETY: the caller's handle is NULL or live.
    unsafe { boundary::timeout_ms(client) }
}

/// Ends the wait of the current or the next snisnet_client_service().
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
