//! A client's settings, and making one.

use std::ffi::c_char;
use std::ptr;

use super::snisnet_client;
use crate::Error;
use crate::ffi::base::snisnet_status;
use crate::ffi::boundary::*;
use crate::games::{self, Joining, snis001};
use crate::net::{ClientConfig, ClientDriver, EventLoop, Search, Target, Timeouts, resolve};
use crate::protocol::{ALL_ROLES, Login};

/// The settings of a client. Start from snisnet_client_config_init().
#[repr(C)]
pub struct snisnet_client_config {
    /// Set by snisnet_client_config_init().
    pub struct_size: u32,
    /// The server's TCP port. Required.
    pub port: u32,
    /// The server's name, or its IPv4 or IPv6 address. Required.
    pub host: *const c_char,
    /// Up to 19 ASCII letters and digits. Required. Clients that give the same name and password
    /// are one crew; any other pair gets a ship of its own.
    pub ship_name: *const c_char,
    /// Up to 19 ASCII letters and digits, or NULL for none. It travels in clear.
    pub password: *const c_char,
    /// SNISNET_ROLE_ bits, which choose the events that this client is sent: SNISNET_ROLE_ALL.
    pub roles: u32,
    /// How long connecting and the handshake may take together, or 0 for ever: 5000.
    pub join_timeout_ms: u32,
    /// How long the server may then be silent, or 0 for ever: 10000.
    pub silence_timeout_ms: u32,
    /// Must be 0.
    pub reserved: u32,
}

// SAFETY: `repr(C)`, `struct_size` first, and only integers and raw pointers.
unsafe impl Growable for snisnet_client_config {}

fn defaults() -> snisnet_client_config {
    let timeouts = Timeouts::default();
    snisnet_client_config {
        struct_size: 0,
        port: 0,
        host: ptr::null(),
        ship_name: ptr::null(),
        password: ptr::null(),
        roles: ALL_ROLES,
        join_timeout_ms: timeouts.join.map_or(0, to_milliseconds),
        silence_timeout_ms: timeouts.silence.map_or(0, to_milliseconds),
        reserved: 0,
    }
}

/// Fills `config` with the defaults. `size` is `sizeof *config`.
///
/// Ownership: the caller's. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_client_config_init(
    config: *mut snisnet_client_config,
    size: usize,
) -> snisnet_status {
    // SAFETY: the caller's pointer is NULL or writable for `size` bytes.
    unsafe { init_config(config, size, defaults()) }
}

/// Starts connecting. The outcome is an event: SNISNET_CLIENT_JOINED or SNISNET_CLIENT_ENDED.
/// Blocks while a host name is looked up, but not for a numeric address.
///
/// Ownership: end it with snisnet_client_free(); `config` is copied. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_client_new(
    config: *const snisnet_client_config,
    client: *mut *mut snisnet_client,
) -> snisnet_status {
    // SAFETY: the caller's pointers, and those in `config`, are NULL or valid.
    unsafe {
        create_loop(client, || {
            let config = read_config(config, defaults())?;
            let host = optional_str("host", config.host)?.ok_or_else(|| null("host"))?;
            let password = optional_bytes(config.password).unwrap_or_default();
            let login = Login::new(bytes("ship_name", config.ship_name)?, password, config.roles);
            let client = snis001::GAME
                .client(&Joining { login, ..Joining::default() }, Default::default())?;
            let addresses = match (port("port", config.port)?, config.reserved) {
                (0, _) => return Err(Error::invalid("port is 0; set it to the server's port")),
                (port, 0) => resolve(host, port)?,
                _ => return Err(Error::invalid("reserved is not 0")),
            };
            let limit = |milliseconds| (milliseconds != 0).then(|| from_milliseconds(milliseconds));
            let (join, silence) = (limit(config.join_timeout_ms), limit(config.silence_timeout_ms));
            let (target, known) = (Target::Addresses(addresses), games::protocols().collect());
            let timeouts = Timeouts { join, silence };
            let config = ClientConfig { target, search: Search::default(), known, timeouts };
            EventLoop::new(|io, now| {
                Ok(WithEventStorage::new(ClientDriver::connect(
                    io,
                    client,
                    Vec::new(),
                    config,
                    now,
                )))
            })
        })
    }
}
