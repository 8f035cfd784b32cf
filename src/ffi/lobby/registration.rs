//! Keeping a game server listed.

use std::ffi::{c_int, c_void};
use std::net::{IpAddr, Ipv4Addr};
use std::ptr;
use std::time::Instant;

use super::*;
use crate::lobby::Text;
use crate::net::EventLoop;
use crate::net::lobby::{Registration, ipv4};

/// A registration, which keeps one game server listed in a lobby, even if the lobby starts later or
/// restarts.
pub struct snisnet_lobby_registration;

impl Opaque for snisnet_lobby_registration {
    const NAME: &str = "registration";
    const ANY_CALL_DOES_IO: bool = true;
    type Inner = EventLoop<Registration>;
}

/// Settings for snisnet_lobby_registration_new(). Only `game_port` is required.
#[repr(C)]
pub struct snisnet_lobby_registration_config {
    /// Set by snisnet_lobby_registration_config_init().
    pub struct_size: u32,
    /// The SSGL version to register in: SNISNET_SSGL_V1 or SNISNET_SSGL_V2. Only clients of the
    /// same version see the server. The default is SNISNET_SSGL_V1.
    pub version: u32,
    /// The lobby's host name or IPv4 address. The default, NULL, means this machine.
    pub lobby_host: *const c_char,
    /// The numeric IPv4 address that the game server listens on. The default, NULL, means that it
    /// listens on all addresses.
    pub game_address: *const c_char,
    /// The lobby's TCP port, from 1 to 65535. The default is SNISNET_LOBBY_PORT.
    pub lobby_port: u32,
    /// The port that the game server listens on, from 1 to 65535. It is required.
    pub game_port: u32,
    /// The type of game, up to 14 bytes. The default, NULL, means "SNIS".
    pub game_type: *const c_char,
    /// The name of this instance of the game, up to 19 bytes. The default, NULL, means empty.
    pub instance: *const c_char,
    /// The name of the server, up to 14 bytes. The default, NULL, means empty.
    pub nickname: *const c_char,
    /// The server's location, up to 19 bytes. The default, NULL, means empty.
    pub location: *const c_char,
    /// The game's protocol, such as "SNIS068", up to 8 bytes. Version 1 does not send it. The
    /// default, NULL, means empty.
    pub protocol: *const c_char,
}

// SAFETY: `repr(C)`, `struct_size` comes first, and the rest is integers and raw pointers.
unsafe impl Growable for snisnet_lobby_registration_config {
    const FIELD_OFFSETS: &[usize] = field_offsets! {
        struct_size, version, lobby_host, game_address, lobby_port, game_port, game_type, instance,
        nickname, location, protocol,
    };
}

/// Fills `config` with the defaults. `size` is `sizeof *config`.
///
/// Ownership: nothing is kept. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_lobby_registration_config_init(
    config: *mut snisnet_lobby_registration_config,
    size: usize,
) -> snisnet_status {
    // SAFETY: the caller's pointer is NULL or writable for `size` bytes.
    unsafe { init_config(config, size, defaults()) }
}

fn defaults() -> snisnet_lobby_registration_config {
    snisnet_lobby_registration_config {
        struct_size: 0,
        version: SNISNET_SSGL_V1,
        lobby_host: ptr::null(),
        game_address: ptr::null(),
        lobby_port: SNISNET_LOBBY_PORT,
        game_port: 0,
        game_type: ptr::null(),
        instance: ptr::null(),
        nickname: ptr::null(),
        location: ptr::null(),
        protocol: ptr::null(),
    }
}

/// # Safety
/// Every pointer in `config` is a C string or NULL.
unsafe fn record(config: &snisnet_lobby_registration_config) -> Result<Record> {
    // SAFETY: the caller upholds this function's contract.
    let text = |text| unsafe { optional_bytes(text) };
    // SAFETY: the caller upholds this function's contract.
    let ip = unsafe { optional_ip("game_address", config.game_address) }?;
    let ip = ip.unwrap_or(IpAddr::V4(Ipv4Addr::UNSPECIFIED));
    let address = ipv4((ip, nonzero_port("game_port", config.game_port)?).into())?;
    Ok(Record {
        game_type: Text::new("game_type", text(config.game_type).unwrap_or(b"SNIS"))?,
        instance: Text::new("instance", text(config.instance).unwrap_or_default())?,
        nickname: Text::new("nickname", text(config.nickname).unwrap_or_default())?,
        location: Text::new("location", text(config.location).unwrap_or_default())?,
        protocol: Text::new("protocol", text(config.protocol).unwrap_or_default())?,
        ..Record::new(version(config.version)?, address)
    })
}

/// Starts a registration. It blocks only to resolve a host name. The lobby need not be running yet.
///
/// Ownership: `config` and its texts are copied. Free the registration with
/// snisnet_lobby_registration_free(). Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_lobby_registration_new(
    config: *const snisnet_lobby_registration_config,
    registration: *mut *mut snisnet_lobby_registration,
) -> snisnet_status {
    // SAFETY: every pointer, those in the config included, is valid or NULL.
    unsafe {
        create_loop(registration, || {
            let config = read_config(config, defaults())?;
            let record = record(&config)?;
            let lobby = resolve_lobby(config.lobby_host, config.lobby_port)?;
            EventLoop::new(|_, now| Registration::new(lobby, record, now))
        })
    }
}

/// Sets the number of clients that the server has. In version 2, the lobby shows it within about a
/// second.
///
/// Ownership: nothing is kept. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_lobby_registration_set_connections(
    registration: *mut snisnet_lobby_registration,
    count: u32,
) -> snisnet_status {
    // SAFETY: the handle is live or NULL.
    unsafe {
        with(registration, |registration| {
            registration.driver.set_connections(count, Instant::now());
            Ok(())
        })
    }
}

/// Stops registering and frees the handle. It accepts NULL. SSGL has no way to deregister, so the
/// lobby lists the server until its entry expires.
///
/// Ownership: the handle becomes invalid. Threads: no other call on it may be running.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_lobby_registration_free(
    registration: *mut snisnet_lobby_registration,
) {
    // SAFETY: the handle is live or NULL.
    unsafe { destroy(registration) }
}

/// Sends, receives and runs timers until there is an event, the handle is woken, or `timeout_ms`
/// milliseconds have passed. With 0 it does a bounded amount of work and never waits. A negative
/// timeout means no limit.
///
/// Ownership: nothing is kept. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_lobby_registration_service(
    registration: *mut snisnet_lobby_registration,
    timeout_ms: i32,
) -> snisnet_status {
    // SAFETY: the handle is live or NULL.
    unsafe { service(registration, timeout_ms) }
}

/// Takes the latest change of status, or returns SNISNET_AGAIN if there is none. The event is
/// LISTED once the server has been seen in the lobby's list, or else FAILED. A status is reported
/// once, and again only after it has changed.
///
/// Ownership: the event is a copy. Threads: one at a time per handle. Never blocks.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_lobby_registration_next_event(
    registration: *mut snisnet_lobby_registration,
    event: *mut snisnet_lobby_event,
) -> snisnet_status {
    let take = |registration: &mut EventLoop<Registration>| {
        Some(match registration.driver.take_status_change()? {
            Ok(record) => snisnet_lobby_event::with_entry(SNISNET_LOBBY_LISTED, &record),
            Err(error) => snisnet_lobby_event::failed(&error),
        })
    };
    // SAFETY: both pointers are valid or NULL.
    unsafe { next_event(registration, event, take) }
}

/// Returns a file descriptor that polls as readable when the handle needs a _service call, or a
/// negative status.
///
/// Ownership: the handle owns the descriptor, so do not read or close it. Threads: one at a time
/// per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_lobby_registration_fd(
    registration: *const snisnet_lobby_registration,
) -> c_int {
    // SAFETY: the handle is live or NULL.
    unsafe { descriptor(registration) }
}

/// Returns how many milliseconds the application may wait on the handle's descriptor before it must
/// call _service. 0 means now, and -1 means no limit.
///
/// Ownership: nothing is kept. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_lobby_registration_timeout_ms(
    registration: *const snisnet_lobby_registration,
) -> i32 {
    // SAFETY: the handle is live or NULL.
    unsafe { timeout_ms(registration) }
}

/// Makes the handle's _service call return. If none is running, the next one returns without
/// waiting.
///
/// Ownership: nothing is kept. Threads: any, at any time before the handle is freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_lobby_registration_wake(
    registration: *const snisnet_lobby_registration,
) -> snisnet_status {
    // SAFETY: the handle is live or NULL.
    unsafe { wake(registration) }
}

/// Sets the function that receives log lines. NULL, the default, turns the log off. A registration
/// logs each change of status.
///
/// Ownership: the application keeps `user`, which is passed to `hook`. Threads: one at a time per
/// handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_lobby_registration_set_log(
    registration: *mut snisnet_lobby_registration,
    hook: snisnet_log_fn,
    user: *mut c_void,
) -> snisnet_status {
    // SAFETY: the handle is live or NULL.
    unsafe { set_log(registration, hook, user) }
}
