//! The client's calls for an engine's game.

use std::ffi::{c_char, c_void};
use std::time::{Duration, Instant};

use super::link::{SNISNET_RELIABLE, delivery_of};
use super::{payload, snisnet_own_object};
use crate::engine::EngineClient;
use crate::ffi::base::{SNISNET_PROTOCOL_OWN, snisnet_status};
use crate::ffi::boundary::*;
use crate::ffi::client::config::{defaults, snisnet_client_config};
use crate::ffi::client::{snisnet_client, with_client};
use crate::{Error, ErrorKind, Result};

/// Where a client stands in the game, and in the server's time.
#[repr(C)]
pub struct snisnet_own_state {
    /// Set this to `sizeof(snisnet_own_state)`.
    pub struct_size: u32,
    /// The id of the client's crew.
    pub ship_id: u32,
    /// The number by which the server's application knows this client.
    pub client: u64,
    /// The roles that the server has given this client.
    pub roles: u32,
    /// The server's ticks per second.
    pub tick_rate: u32,
    /// The number of the tick that the mirror shows. Tick numbers follow real time, so some may be
    /// skipped.
    pub tick: u64,
    /// When that tick began, in microseconds since the server started.
    pub tick_time_us: u64,
    /// The best estimate of the server's time now, in microseconds since it started.
    pub server_time_us: u64,
    /// The average round-trip time in microseconds, or 0 until it is known. Except with UDP on Linux,
    /// it includes the time that packets wait to be read at each end.
    pub round_trip_us: u64,
    /// The moment to draw, in microseconds since the server started. It is as recent as the link
    /// allows, moves on smoothly at each service, and never goes back during a connection.
    pub render_time_us: u64,
}

// SAFETY: `repr(C)`, `struct_size` first, and only integers.
unsafe impl Growable for snisnet_own_state {
    const FIELD_OFFSETS: &[usize] = field_offsets! {
        struct_size, ship_id, client, roles, tick_rate, tick, tick_time_us, server_time_us,
        round_trip_us, render_time_us,
    };
}

/// An object's states at the ticks before and after the render time. Draw it `fraction` of the way
/// from `before` to `after`.
#[repr(C)]
pub struct snisnet_own_interpolation {
    /// Set this to `sizeof(snisnet_own_interpolation)`.
    pub struct_size: u32,
    /// The object's kind.
    pub kind: u32,
    /// Where the render time lies between the two ticks, from 0 to 1.
    pub fraction: f64,
    /// The time of the earlier tick, in microseconds since the server started.
    pub before_time_us: u64,
    /// The time of the later tick. If that tick is overdue, both states are the newest, and both
    /// times are equal.
    pub after_time_us: u64,
    /// The size of `before` in bytes.
    pub before_size: u32,
    /// The size of `after` in bytes. It differs only if the object has changed its size.
    pub after_size: u32,
    /// The object's bytes at the earlier tick, or its first bytes if it has appeared since. They are
    /// not aligned.
    pub before: *const c_void,
    /// The same for the later tick.
    pub after: *const c_void,
}

// SAFETY: `repr(C)`, `struct_size` first, and only numbers and raw pointers.
unsafe impl Growable for snisnet_own_interpolation {
    const FIELD_OFFSETS: &[usize] = field_offsets! {
        struct_size, kind, fraction, before_time_us, after_time_us, before_size, after_size, before,
        after,
    };
}

fn no_such_object(id: u32) -> Error {
    Error::new(ErrorKind::NotFound, format_args!("there is no object {id}"))
}

/// Runs the body of an export that is only for an engine's game.
///
/// # Safety
/// `client` is NULL or live.
#[inline]
pub(super) unsafe fn with_engine<T: Outcome>(
    client: *const snisnet_client,
    body: impl FnOnce(&mut EngineClient) -> Result<T>,
) -> snisnet_status {
    // SAFETY: the caller upholds this function's contract.
    unsafe { with_client(client, |client| body(client.engine()?)) }
}

/// Fills `config` with the defaults, as snisnet_client_config_init() does, and also sets `protocol`, `game` and
/// `game_version`.
///
/// Ownership: the texts must last until snisnet_client_new(). Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_own_client_config_init(
    config: *mut snisnet_client_config,
    size: usize,
    game: *const c_char,
    game_version: *const c_char,
) -> snisnet_status {
    let initial =
        snisnet_client_config { protocol: SNISNET_PROTOCOL_OWN, game, game_version, ..defaults() };
    // SAFETY: the caller's pointer is NULL or writable for `size` bytes.
    unsafe { init_config(config, size, initial) }
}

/// Queues a message of up to the server's `max_message_bytes`. It is sent at the next service, and
/// arrives once, whole and in order, unless the connection is lost.
///
/// Fails with SNISNET_ERR_STATE until the client has joined. If a megabyte is waiting already, the
/// call may fail with SNISNET_ERR_LIMIT and send nothing: service the client, and try again.
///
/// Ownership: the bytes are copied. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_own_client_send(
    client: *mut snisnet_client,
    number: u32,
    data: *const c_void,
    size: usize,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe { snisnet_own_client_send_as(client, SNISNET_RELIABLE, number, data, size) }
}

/// Like snisnet_own_client_send(), with a `delivery`: SNISNET_RELIABLE, SNISNET_UNRELIABLE or
/// SNISNET_TRANSFER. The server's application gets each as SNISNET_SERVER_REQUEST. An unreliable
/// message never fails with SNISNET_ERR_LIMIT, and transfers have a megabyte of their own.
///
/// Ownership: the bytes are copied. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_own_client_send_as(
    client: *mut snisnet_client,
    delivery: u32,
    number: u32,
    data: *const c_void,
    size: usize,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        with_engine(client, |client| {
            client.send(payload(number, data, size)?, delivery_of(delivery)?)
        })
    }
}

/// Asks for other roles. SNISNET_CLIENT_ROLES_CHANGED comes when the server has them, and again if
/// its application overrules them. Fails with SNISNET_ERR_STATE until the client has joined.
///
/// Ownership: nothing is kept. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_own_client_set_roles(
    client: *mut snisnet_client,
    roles: u32,
) -> snisnet_status {
    // SAFETY: the caller's handle is NULL or live.
    unsafe { with_engine(client, |client| client.set_roles(roles)) }
}

/// Looks an object up in the mirror, or fails with SNISNET_ERR_NOT_FOUND. The mirror shows the latest tick
/// that has arrived whole, which may be later than the event that you are handling.
///
/// Ownership: `data` lasts until the next service. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_own_client_get_object(
    client: *const snisnet_client,
    id: u32,
    object: *mut snisnet_own_object,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        with_engine(client, |client| {
            let out = SizedOutput::new("object", object)?;
            let found = client.mirror().get(id).ok_or_else(|| no_such_object(id));
            found.map(|found| out.write(snisnet_own_object::of(found)))
        })
    }
}

/// Steps through the mirror in order of id. Start with `*cursor` at 0; SNISNET_AGAIN is the end.
///
/// Ownership: `data` lasts until the next service. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_own_client_next_object(
    client: *const snisnet_client,
    cursor: *mut u64,
    object: *mut snisnet_own_object,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid, and the cursor is initialised.
    unsafe {
        with_engine(client, |client| {
            let cursor = output("cursor", cursor)?.assume_init_mut();
            let out = SizedOutput::new("object", object)?;
            let Ok(first_id) = u32::try_from(*cursor) else { return Ok(None) };
            Ok(client.mirror().starting_at(first_id).next().map(|(id, found)| {
                *cursor = u64::from(id) + 1;
                out.write(snisnet_own_object::of(found));
            }))
        })
    }
}

/// Reads an object's states around the render time, or fails with SNISNET_ERR_NOT_FOUND if the object
/// is not in the mirror. Between two services, every call is for the same moment.
///
/// Ownership: `before` and `after` last until the next service. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_own_client_interpolate(
    client: *const snisnet_client,
    id: u32,
    states: *mut snisnet_own_interpolation,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        with_engine(client, |client| {
            let out = SizedOutput::new("states", states)?;
            let found = client.interpolate(id).ok_or_else(|| no_such_object(id))?;
            out.write(snisnet_own_interpolation {
                struct_size: 0,
                kind: found.kind,
                fraction: found.fraction,
                before_time_us: found.times_us.0,
                after_time_us: found.times_us.1,
                before_size: found.from.len() as u32,
                after_size: found.to.len() as u32,
                before: found.from.as_ptr().cast(),
                after: found.to.as_ptr().cast(),
            });
            Ok(())
        })
    }
}

/// Reads the client's place and its clocks, or returns SNISNET_AGAIN until the first tick has arrived.
///
/// Ownership: the result is a copy. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_own_client_get_state(
    client: *const snisnet_client,
    state: *mut snisnet_own_state,
) -> snisnet_status {
    let microseconds = |time: Duration| time.as_micros().try_into().unwrap_or(u64::MAX);
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        with_engine(client, |client| {
            let out = SizedOutput::new("state", state)?;
            Ok(client.status(Instant::now()).map(|status| {
                out.write(snisnet_own_state {
                    struct_size: 0,
                    ship_id: status.welcome.crew_id,
                    client: status.welcome.client,
                    roles: status.roles,
                    tick_rate: status.welcome.tick_rate,
                    tick: status.tick.tick,
                    tick_time_us: status.tick.time_us,
                    server_time_us: microseconds(status.server_time),
                    round_trip_us: client.core.connection.round_trip.map_or(0, microseconds),
                    render_time_us: microseconds(status.render_time),
                });
            }))
        })
    }
}
