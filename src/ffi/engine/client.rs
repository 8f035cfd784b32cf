//! Playing an engine's own game.

use std::ffi::{c_char, c_void};
use std::time::{Duration, Instant};

use super::{check_protocol, payload, snisnet_own_object};
use crate::Result;
use crate::bridge::Joining;
use crate::client::{Client, Rules};
use crate::engine::{self, Admission, ClientRules, Timing, Title};
use crate::ffi::base::{SNISNET_PROTOCOL_OWN, snisnet_status};
use crate::ffi::boundary::*;
use crate::ffi::client::config::{defaults, snisnet_client_config};
use crate::ffi::client::mirror::find;
use crate::ffi::client::{snisnet_client, with_client};
use crate::protocol::Password;

/// Where a client stands in the game, and in the server's time. Times are in microseconds since the
/// server started.
#[repr(C)]
pub struct snisnet_own_state {
    /// Set this to `sizeof(snisnet_own_state)`.
    pub struct_size: u32,
    /// Its crew.
    pub ship_id: u32,
    /// The number by which the host knows this client.
    pub client: u64,
    /// The roles that the server has for it now.
    pub roles: u32,
    /// Ticks a second.
    pub tick_rate: u32,
    /// The tick that the mirror shows. Numbers follow real time, so some may be left out. The first
    /// after a join may come twice.
    pub tick: u64,
    /// When that tick began.
    pub tick_time_us: u64,
    /// The best guess at the server's time now. Draw the world as it was two ticks before this.
    pub server_time_us: u64,
    /// The latest time there and back, with both ends' waits for service, or 0 until it is known.
    pub round_trip_us: u64,
}

// SAFETY: `repr(C)`, `struct_size` first, and only integers.
unsafe impl Growable for snisnet_own_state {
    const FIELD_OFFSETS: &[usize] = field_offsets! {
        struct_size, ship_id, client, roles, tick_rate, tick, tick_time_us, server_time_us,
        round_trip_us,
    };
}

/// # Safety
/// The pointers in `config` are NULL or C strings.
pub(in crate::ffi) unsafe fn rules(
    config: &snisnet_client_config,
    joining: &Joining,
) -> Result<Box<dyn Rules>> {
    // SAFETY: the caller's promise.
    let admission = unsafe {
        let version = optional_bytes(config.game_version).unwrap_or_default();
        let password = optional_bytes(config.server_password).unwrap_or_default();
        Admission {
            title: Title::new(bytes("game", config.game)?, version)?,
            server_password: Password(password.into()),
            mirror_bytes: Some(config.max_mirror_bytes as usize),
        }
    };
    Ok(Box::new(ClientRules::new(&admission, joining)?))
}

/// # Safety
/// `client` is NULL or live.
#[inline]
unsafe fn with_own<T: Outcome>(
    client: *const snisnet_client,
    body: impl FnOnce(&mut Client) -> Result<T>,
) -> snisnet_status {
    // SAFETY: the caller's promise.
    unsafe { with_client(client, |it| check_protocol(it.protocol()).and_then(|()| body(it))) }
}

/// Use this in place of snisnet_client_config_init(). It also sets `protocol`, `game` and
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
    let own =
        snisnet_client_config { protocol: SNISNET_PROTOCOL_OWN, game, game_version, ..defaults() };
    // SAFETY: the caller's pointer is NULL or writable for `size` bytes.
    unsafe { init_config(config, size, own) }
}

/// Sends the host a message, of up to its `max_message_bytes`. It leaves at the next service, and
/// arrives once, whole and in order, unless the connection is lost.
///
/// Gives SNISNET_ERR_STATE until the client has joined. If a megabyte is waiting already, it may give
/// SNISNET_ERR_LIMIT and send nothing: service, and try again.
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
    unsafe { with_own(client, |client| client.send(payload(number, data, size)?.to_request()?)) }
}

/// Takes other roles. SNISNET_CLIENT_ROLES_CHANGED says when the server has them, and comes again if
/// the host overrules them. Gives SNISNET_ERR_STATE until the client has joined.
///
/// Ownership: nothing is kept. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_own_client_set_roles(
    client: *mut snisnet_client,
    roles: u32,
) -> snisnet_status {
    // SAFETY: the caller's handle is NULL or live.
    unsafe { with_own(client, |client| client.send(engine::roles_frame(roles))) }
}

/// Looks an object up in the mirror, or gives SNISNET_ERR_NOT_FOUND. The mirror shows the latest tick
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
        with_own(client, |client| {
            let out = SizedOutput::new("object", object)?;
            find(client, id).map(|found| out.write(snisnet_own_object::of(found.update())))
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
        with_own(client, |client| {
            let cursor = output("cursor", cursor)?.assume_init_mut();
            let out = SizedOutput::new("object", object)?;
            let Ok(first_id) = u32::try_from(*cursor) else { return Ok(None) };
            Ok(client.mirror().starting_at(first_id).next().map(|(id, found)| {
                *cursor = u64::from(id) + 1;
                out.write(snisnet_own_object::of(found.update()));
            }))
        })
    }
}

/// Reads what interpolation needs, or returns SNISNET_AGAIN until the first tick has arrived.
///
/// Ownership: it is a copy. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_own_client_get_state(
    client: *const snisnet_client,
    state: *mut snisnet_own_state,
) -> snisnet_status {
    let microseconds = |time: Duration| time.as_micros().try_into().unwrap_or(u64::MAX);
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        with_own(client, |client| {
            let (out, visit) = (SizedOutput::new("state", state)?, client.visit());
            Ok(Timing::of(visit, Instant::now()).map(|timing| {
                out.write(snisnet_own_state {
                    struct_size: 0,
                    ship_id: timing.welcome.crew_id,
                    client: timing.welcome.client,
                    roles: timing.roles,
                    tick_rate: timing.welcome.tick_rate,
                    tick: timing.tick.tick,
                    tick_time_us: timing.tick.time_us,
                    server_time_us: microseconds(timing.server_time),
                    round_trip_us: visit.round_trip.map_or(0, microseconds),
                });
            }))
        })
    }
}
