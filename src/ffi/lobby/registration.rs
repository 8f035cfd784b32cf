//! Keeping a game server listed.

use std::ffi::{c_int, c_void};
use std::net::{IpAddr, Ipv4Addr};
use std::ptr;
use std::time::Instant;

use super::*;
use crate::lobby::Text;
use crate::net::EventLoop;
use crate::net::lobby::{Registration, ipv4};

/// Keeps one game server listed in a lobby, through that lobby's late start or restart.
pub struct snisnet_lobby_registration;

impl Opaque for snisnet_lobby_registration {
    const NAME: &str = "registration";
    const ANY_CALL_DOES_IO: bool = true;
    type Inner = EventLoop<Registration>;
}

/// Settings for snisnet_lobby_registration_new(). Only game_port has no default.
#[repr(C)]
pub struct snisnet_lobby_registration_config {
    /// Set by snisnet_lobby_registration_config_init().
    pub struct_size: u32,
    /// Default SNISNET_SSGL_V1. A server is seen only by clients of its version.
    pub version: u32,
    /// A name or an IPv4 address, or NULL for this machine.
    pub lobby_host: *const c_char,
    /// The numeric address that the game listens on, or NULL if it listens on all.
    pub game_address: *const c_char,
    /// Default SNISNET_LOBBY_PORT.
    pub lobby_port: u32,
    /// The port that the game listens on.
    pub game_port: u32,
    /// Up to 14 bytes, or NULL for "SNIS".
    pub game_type: *const c_char,
    /// The name of the game: up to 19 bytes, or NULL.
    pub instance: *const c_char,
    /// The name of the server: up to 14 bytes, or NULL.
    pub nickname: *const c_char,
    /// Up to 19 bytes, or NULL.
    pub location: *const c_char,
    /// The game's protocol: up to 8 bytes, or NULL. Version 1 does not carry it.
    pub protocol: *const c_char,
}

// SAFETY: `repr(C)`, `struct_size` comes first, and the rest is integers and raw pointers.
unsafe impl Growable for snisnet_lobby_registration_config {
    const FIELD_OFFSETS: &[usize] = field_offsets! {
        struct_size, version, lobby_host, game_address, lobby_port, game_port, game_type, instance,
        nickname, location, protocol,
    };
}

/// Fills a config with the defaults. Pass sizeof *config.
///
/// Ownership: config is borrowed. Threads: any.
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
    // SAFETY: the caller's promise.
    let text = |text| unsafe { optional_bytes(text) };
    // SAFETY: the caller's promise.
    let ip = unsafe { optional_ip("game_address", config.game_address) }?;
    let ip = ip.unwrap_or(IpAddr::V4(Ipv4Addr::UNSPECIFIED));
    let address = ipv4((ip, dialled_port("game_port", config.game_port)?).into())?;
    Ok(Record {
        game_type: Text::new("game_type", text(config.game_type).unwrap_or(b"SNIS"))?,
        instance: Text::new("instance", text(config.instance).unwrap_or_default())?,
        nickname: Text::new("nickname", text(config.nickname).unwrap_or_default())?,
        location: Text::new("location", text(config.location).unwrap_or_default())?,
        protocol: Text::new("protocol", text(config.protocol).unwrap_or_default())?,
        ..Record::new(version(config.version)?, address)
    })
}

/// Starts registering. Blocks only to look up a host name; the lobby need not be running yet.
///
/// Ownership: config and its text are copied. Free *registration with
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
            let lobby = find_lobby(config.lobby_host, config.lobby_port)?;
            EventLoop::new(|_, now| Registration::new(lobby, record, now))
        })
    }
}

/// Sets the count of clients, which a lobby of version 2 shows within about a second.
///
/// Ownership: none. Threads: one at a time per registration.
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

/// Stops registering. SSGL has no goodbye, so the lobby lists the server until it expires.
/// Accepts NULL.
///
/// Ownership: ends the handle. Threads: no other call on it may be under way.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_lobby_registration_free(
    registration: *mut snisnet_lobby_registration,
) {
    // SAFETY: the handle is live or NULL.
    unsafe { destroy(registration) }
}

/// Does the I/O, until there is an event or timeout_ms passes. 0 never waits; -1 has no limit.
///
/// Ownership: none. Threads: one at a time per registration.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_lobby_registration_service(
    registration: *mut snisnet_lobby_registration,
    timeout_ms: i32,
) -> snisnet_status {
    // SAFETY: the handle is live or NULL.
    unsafe { service(registration, timeout_ms) }
}

/// Takes the news, or returns SNISNET_AGAIN: LISTED once the server has been seen in the lobby's
/// list, or FAILED. Each comes once, and again only after a change.
///
/// Ownership: event is filled in. Threads: one at a time per registration. Never blocks.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_lobby_registration_next_event(
    registration: *mut snisnet_lobby_registration,
    event: *mut snisnet_lobby_event,
) -> snisnet_status {
    let take = |registration: &mut EventLoop<Registration>| {
        Some(match registration.driver.take_news()? {
            Ok(record) => snisnet_lobby_event::about(SNISNET_LOBBY_LISTED, &record),
            Err(error) => snisnet_lobby_event::failed(&error),
        })
    };
    // SAFETY: both pointers are valid or NULL.
    unsafe { next_event(registration, event, take) }
}

/// A descriptor that polls as readable when service is due, or a negative status.
///
/// Ownership: the registration's; do not close it. Threads: one at a time per registration.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_lobby_registration_fd(
    registration: *const snisnet_lobby_registration,
) -> c_int {
    // SAFETY: the handle is live or NULL.
    unsafe { descriptor(registration) }
}

/// How long until service is due if the descriptor stays quiet, or -1 for no deadline.
///
/// Ownership: none. Threads: one at a time per registration.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_lobby_registration_timeout_ms(
    registration: *const snisnet_lobby_registration,
) -> i32 {
    // SAFETY: the handle is live or NULL.
    unsafe { timeout_ms(registration) }
}

/// Ends the wait of a service call, or of the next one.
///
/// Ownership: none. Threads: any, until the registration is freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_lobby_registration_wake(
    registration: *const snisnet_lobby_registration,
) -> snisnet_status {
    // SAFETY: the handle is live or NULL.
    unsafe { wake(registration) }
}

/// Sets the log hook, or removes it with NULL. It is told what the events tell.
///
/// Ownership: user is kept for the hook. Threads: one at a time per registration.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_lobby_registration_set_log(
    registration: *mut snisnet_lobby_registration,
    hook: snisnet_log_fn,
    user: *mut c_void,
) -> snisnet_status {
    // SAFETY: the handle is live or NULL.
    unsafe { set_log(registration, hook, user) }
}
