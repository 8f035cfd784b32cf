//! Converts the names, addresses, ports and durations that C passes.
//!
//! Every unsafe function here has the same safety rule: the text is NULL or a C string.

use std::ffi::c_char;
use std::net::IpAddr;
use std::time::Duration;

use crate::c_boundary::pointers::optional_bytes;
use crate::text::Printable;
use crate::{Error, Result};

/// A C string that must be UTF-8, such as a host name, or `None` for NULL.
pub(crate) unsafe fn optional_str<'a>(name: &str, text: *const c_char) -> Result<Option<&'a str>> {
    let broken = |text| Error::invalid(format_args!("{name} \"{}\" is not UTF-8", Printable(text)));
    // SAFETY: the module's rule.
    let text = unsafe { optional_bytes(text) };
    text.map(|text| str::from_utf8(text).map_err(|_| broken(text))).transpose()
}

/// A numeric address to listen on, or `None` for NULL.
pub(crate) unsafe fn optional_ip(name: &str, text: *const c_char) -> Result<Option<IpAddr>> {
    let unusable = |text: &str| {
        let text = Printable(text.as_bytes());
        Error::invalid(format_args!("{name} \"{text}\" is not an address like 127.0.0.1 or ::1"))
    };
    // SAFETY: the module's rule.
    let text = unsafe { optional_str(name, text) }?;
    text.map(|text| text.parse().map_err(|_| unusable(text))).transpose()
}

/// Checks a port number that C passes in 32 bits.
pub(crate) fn port(name: &str, number: u32) -> Result<u16> {
    u16::try_from(number)
        .map_err(|_| Error::invalid(format_args!("{name} is {number}; the limit is 65535")))
}

/// Converts a duration to milliseconds, saturating at `u32::MAX`.
pub(crate) fn to_milliseconds(duration: Duration) -> u32 {
    duration.as_millis().try_into().unwrap_or(u32::MAX)
}

/// Converts milliseconds from C to a duration.
pub(crate) fn from_milliseconds(milliseconds: u32) -> Duration {
    Duration::from_millis(milliseconds.into())
}
