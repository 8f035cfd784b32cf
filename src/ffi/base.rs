//! Statuses, addresses, logging and the version, which every other header needs.

use std::ffi::{CStr, c_char, c_void};
use std::net::{IpAddr, SocketAddr};

use crate::bridge::{self, Game};
use crate::c_boundary::guard::last_error;
use crate::protocol::Protocol;
use crate::text::c_text;
use crate::{Error, ErrorKind, Result};

/// The result of a call: 0 is success, a negative value is failure, and a positive value means
/// "nothing yet". After a failure, snisnet_last_error() names the cause.
pub type snisnet_status = i32;

/// Success.
pub const SNISNET_OK: snisnet_status = 0;
/// There is no result yet, or there are no more results. This is not a failure.
pub const SNISNET_AGAIN: snisnet_status = 1;

pub(super) fn status_of(kind: ErrorKind) -> snisnet_status {
    kind as snisnet_status
}

/// Returns a short description of a status, such as "connection refused". It is never NULL.
///
/// Ownership: the text is static. Threads: any.
#[unsafe(no_mangle)]
pub extern "C" fn snisnet_status_text(status: snisnet_status) -> *const c_char {
    let text: &CStr = match status {
        SNISNET_OK => c"success",
        SNISNET_AGAIN => c"nothing yet",
        _ => {
            let known = ErrorKind::ALL.iter().find(|kind| status_of(**kind) == status);
            known.map_or(c"unknown status", |kind| kind.summary())
        }
    };
    text.as_ptr()
}

/// Returns the cause of this thread's latest failed call, or "" if no call has failed. The text is
/// never NULL, and is safe to print.
///
/// Ownership: the text lasts until this thread's next failure. Threads: any.
#[unsafe(no_mangle)]
pub extern "C" fn snisnet_last_error() -> *const c_char {
    last_error()
}

/// Returns the version of the library that is loaded, such as "1.2.0". SNISNET_VERSION is the
/// version of the headers.
///
/// Ownership: the text is static. Threads: any.
#[unsafe(no_mangle)]
pub extern "C" fn snisnet_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// Protocol: SNIS001, which Space Nerds In Space spoke in 2013. It is the default.
pub const SNISNET_PROTOCOL_SNIS001: u32 = 0;
/// Protocol: SNIS068, which the current Space Nerds In Space speaks. Its messages are in
/// <snisnet/snis068.h>.
pub const SNISNET_PROTOCOL_SNIS068: u32 = 1;
/// Protocol: the engine protocol, which carries messages and objects that the application defines.
/// Its functions are in <snisnet/own.h>.
pub const SNISNET_PROTOCOL_OWN: u32 = 2;
/// Protocol, for clients only: SNIS001 or SNIS068, whichever the server speaks.
pub const SNISNET_PROTOCOL_ANY: u32 = 0xFFFFFFFF;

pub(super) fn game_of(protocol: u32) -> Result<&'static Game> {
    let found = bridge::ALL.iter().copied().find(|game| game.number == protocol);
    let unknown =
        || format!("protocol is {protocol}, not a SNISNET_PROTOCOL_ value that fits here");
    found.ok_or_else(|| Error::invalid(unknown()))
}

pub(super) fn number_of(protocol: &Protocol) -> u32 {
    Game::of(protocol).map_or(SNISNET_PROTOCOL_OWN, |game| game.number)
}

/// Fails if a call for one protocol is made on a handle that speaks another, and names the call to
/// use `instead`.
pub(super) fn check_speaks(call: &Protocol, handle: &Protocol, instead: &str) -> Result<()> {
    if call == handle {
        return Ok(());
    }
    let message = format!("this call is for {call}, and the handle speaks {handle}; see {instead}");
    Err(Error::invalid(message))
}

/// An IP address and a port.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct snisnet_address {
    /// The IP version: 4 or 6, or 0 if there is no address.
    pub ip_version: u16,
    /// The port, in host byte order.
    pub port: u16,
    /// The IP address, in network byte order. IPv4 uses the first four bytes.
    pub ip: [u8; 16],
    /// The IP address as NUL-terminated text, without the port. Any `host` setting accepts it.
    pub host: [c_char; 60],
}

impl snisnet_address {
    pub(super) const NONE: Self = Self { ip_version: 0, port: 0, ip: [0; 16], host: [0; 60] };
}

impl From<SocketAddr> for snisnet_address {
    fn from(address: SocketAddr) -> Self {
        let mut ip = [0; 16];
        match address.ip() {
            IpAddr::V4(v4) => ip[..4].copy_from_slice(&v4.octets()),
            IpAddr::V6(v6) => ip = v6.octets(),
        }
        let host = match address {
            SocketAddr::V6(v6) if v6.scope_id() != 0 => format!("{}%{}", v6.ip(), v6.scope_id()),
            _ => address.ip().to_string(),
        };
        let ip_version = if address.is_ipv4() { 4 } else { 6 };
        Self { ip_version, port: address.port(), ip, host: c_text(host.as_bytes()) }
    }
}

/// Log level: a routine event, such as a client joining.
pub const SNISNET_LOG_INFO: u32 = 1;
/// Log level: something has failed, but the handle keeps working.
pub const SNISNET_LOG_WARNING: u32 = 2;

/// A function that receives one log line, with its SNISNET_LOG_ level. The line is safe to print
/// and has no newline. The function runs at the end of a _service call, on the calling thread. It
/// may call any function on the handle except _free.
pub type snisnet_log_fn =
    Option<unsafe extern "C" fn(user: *mut c_void, level: u32, line: *const c_char)>;
