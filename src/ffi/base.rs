//! Statuses, addresses, logging and the version: what every other header needs.

use std::ffi::{CStr, c_char, c_void};
use std::net::{IpAddr, SocketAddr};

use super::boundary::{c_text, last_error};
use crate::ErrorKind;

/// The result of a call: 0 is success, a negative value is failure, and a positive value means
/// "nothing yet". After a failure, snisnet_last_error() names the cause.
pub type snisnet_status = i32;

/// Success.
pub const SNISNET_OK: snisnet_status = 0;
/// Nothing yet, or nothing more: not a failure.
pub const SNISNET_AGAIN: snisnet_status = 1;
/// An argument is NULL, too long or out of range.
pub const SNISNET_ERR_INVALID_ARGUMENT: snisnet_status = -1;
/// The buffer cannot hold the result. The needed length is reported.
pub const SNISNET_ERR_BUFFER_TOO_SMALL: snisnet_status = -2;
/// Bytes that the protocol does not allow.
pub const SNISNET_ERR_PROTOCOL: snisnet_status = -3;
/// A stream ended inside a message.
pub const SNISNET_ERR_TRUNCATED: snisnet_status = -4;
/// A configured or inherent limit was reached.
pub const SNISNET_ERR_LIMIT: snisnet_status = -5;
/// No such client, crew, object, service or search.
pub const SNISNET_ERR_NOT_FOUND: snisnet_status = -6;
/// The call makes no sense in the handle's present state.
pub const SNISNET_ERR_STATE: snisnet_status = -7;
/// The operating system failed for a reason that has no status of its own.
pub const SNISNET_ERR_SYSTEM: snisnet_status = -8;
/// Another program holds the port.
pub const SNISNET_ERR_ADDRESS_IN_USE: snisnet_status = -9;
/// A host name has no address.
pub const SNISNET_ERR_RESOLVE: snisnet_status = -10;
/// Nothing listens at the address.
pub const SNISNET_ERR_REFUSED: snisnet_status = -11;
/// No route leads to the address.
pub const SNISNET_ERR_UNREACHABLE: snisnet_status = -12;
/// The peer did not answer in time.
pub const SNISNET_ERR_TIMEOUT: snisnet_status = -13;
/// The server closed the connection during the handshake.
pub const SNISNET_ERR_REJECTED: snisnet_status = -14;
/// An established connection ended.
pub const SNISNET_ERR_CLOSED: snisnet_status = -15;
/// This platform lacks the facility.
pub const SNISNET_ERR_UNSUPPORTED: snisnet_status = -16;
/// A bug in snisnet. The handle now accepts only its _free function.
pub const SNISNET_ERR_PANIC: snisnet_status = -17;

pub(super) fn status_of(kind: ErrorKind) -> snisnet_status {
    match kind {
        ErrorKind::InvalidArgument => SNISNET_ERR_INVALID_ARGUMENT,
        ErrorKind::BufferTooSmall => SNISNET_ERR_BUFFER_TOO_SMALL,
        ErrorKind::Protocol => SNISNET_ERR_PROTOCOL,
        ErrorKind::Truncated => SNISNET_ERR_TRUNCATED,
        ErrorKind::Limit => SNISNET_ERR_LIMIT,
        ErrorKind::NotFound => SNISNET_ERR_NOT_FOUND,
        ErrorKind::State => SNISNET_ERR_STATE,
        ErrorKind::System => SNISNET_ERR_SYSTEM,
        ErrorKind::AddressInUse => SNISNET_ERR_ADDRESS_IN_USE,
        ErrorKind::Resolve => SNISNET_ERR_RESOLVE,
        ErrorKind::Refused => SNISNET_ERR_REFUSED,
        ErrorKind::Unreachable => SNISNET_ERR_UNREACHABLE,
        ErrorKind::Timeout => SNISNET_ERR_TIMEOUT,
        ErrorKind::Rejected => SNISNET_ERR_REJECTED,
        ErrorKind::Closed => SNISNET_ERR_CLOSED,
        ErrorKind::Unsupported => SNISNET_ERR_UNSUPPORTED,
    }
}

/// A short description of a status, such as "connection refused". Never NULL.
///
/// Ownership: static text. Threads: any.
#[unsafe(no_mangle)]
pub extern "C" fn snisnet_status_text(status: snisnet_status) -> *const c_char {
    let text: &CStr = match status {
        SNISNET_OK => c"success",
        SNISNET_AGAIN => c"nothing yet",
        SNISNET_ERR_INVALID_ARGUMENT => c"invalid argument",
        SNISNET_ERR_BUFFER_TOO_SMALL => c"buffer too small",
        SNISNET_ERR_PROTOCOL => c"protocol error",
        SNISNET_ERR_TRUNCATED => c"truncated stream",
        SNISNET_ERR_LIMIT => c"limit reached",
        SNISNET_ERR_NOT_FOUND => c"not found",
        SNISNET_ERR_STATE => c"wrong state",
        SNISNET_ERR_SYSTEM => c"system error",
        SNISNET_ERR_ADDRESS_IN_USE => c"address in use",
        SNISNET_ERR_RESOLVE => c"unknown host",
        SNISNET_ERR_REFUSED => c"connection refused",
        SNISNET_ERR_UNREACHABLE => c"unreachable",
        SNISNET_ERR_TIMEOUT => c"timed out",
        SNISNET_ERR_REJECTED => c"handshake rejected",
        SNISNET_ERR_CLOSED => c"connection closed",
        SNISNET_ERR_UNSUPPORTED => c"not supported here",
        SNISNET_ERR_PANIC => c"internal error",
        _ => c"unknown status",
    };
    text.as_ptr()
}

/// Why this thread's latest failing call failed, or "" if none has. Never NULL, and safe to print.
///
/// Ownership: the text lasts until this thread's next failure. Threads: any.
#[unsafe(no_mangle)]
pub extern "C" fn snisnet_last_error() -> *const c_char {
    last_error()
}

/// The version of the library in use. SNISNET_VERSION is that of the headers.
///
/// Ownership: static text. Threads: any.
#[unsafe(no_mangle)]
pub extern "C" fn snisnet_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// An IP address and a port.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct snisnet_address {
    /// 4 or 6, or 0 for no address.
    pub ip_version: u16,
    /// In host byte order.
    pub port: u16,
    /// In network byte order. IPv4 uses the first four bytes.
    pub ip: [u8; 16],
    /// The same address as text, without the port. Any `host` setting accepts it.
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

/// A log line about ordinary life, such as a client joining.
pub const SNISNET_LOG_INFO: u32 = 1;
/// A log line about something that does not work, while the rest carries on.
pub const SNISNET_LOG_WARNING: u32 = 2;

/// Receives one log line, which is safe to print and has no newline. It runs at the end of a
/// _service call, on that thread, and may call anything but _free on the handle.
pub type snisnet_log_fn =
    Option<unsafe extern "C" fn(user: *mut c_void, level: u32, line: *const c_char)>;
