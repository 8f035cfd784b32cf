//! Pointers and text from C, checked as far as they can be, and text on its way back.
//!
//! Every unsafe function here asks the same of its caller: the pointer is NULL or is valid for
//! what its type says, for as long as the result is used.

use std::ffi::{CStr, c_char};
use std::mem::MaybeUninit;
use std::net::IpAddr;
use std::slice;
use std::time::Duration;

use crate::text::{Printable, shortened};
use crate::{Error, Result};

#[cold]
pub(crate) fn null(name: &str) -> Error {
    Error::invalid(format_args!("{name} is NULL"))
}

/// A place for a result. Take it before doing the work, so that NULL loses nothing.
#[inline]
pub(crate) unsafe fn output<'a, T>(name: &str, place: *mut T) -> Result<&'a mut MaybeUninit<T>> {
    // SAFETY: the module's rule; the contents need not be initialised.
    unsafe { place.cast::<MaybeUninit<T>>().as_mut() }.ok_or_else(|| null(name))
}

/// An array, which may be NULL if it is empty.
#[inline]
pub(crate) unsafe fn array<'a, T>(name: &str, first: *const T, count: usize) -> Result<&'a [T]> {
    match count {
        0 => Ok(&[]),
        _ if first.is_null() => Err(null(name)),
        _ if count > isize::MAX as usize / size_of::<T>() => {
            Err(Error::invalid(format_args!("the length of {name}, {count}, is impossible")))
        }
        // SAFETY: the module's rule.
        _ => Ok(unsafe { slice::from_raw_parts(first, count) }),
    }
}

/// The bytes of a C string, or `None` for NULL.
pub(crate) unsafe fn optional_bytes<'a>(text: *const c_char) -> Option<&'a [u8]> {
    // SAFETY: the module's rule.
    (!text.is_null()).then(|| unsafe { CStr::from_ptr(text) }.to_bytes())
}

/// The bytes of a C string that must be there.
pub(crate) unsafe fn bytes<'a>(name: &str, text: *const c_char) -> Result<&'a [u8]> {
    // SAFETY: the module's rule.
    unsafe { optional_bytes(text) }.ok_or_else(|| null(name))
}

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

/// A port that C keeps in a wider field.
pub(crate) fn port(name: &str, number: u32) -> Result<u16> {
    u16::try_from(number)
        .map_err(|_| Error::invalid(format_args!("{name} is {number}; the limit is 65535")))
}

/// A duration as C gives it back.
pub(crate) fn to_milliseconds(duration: Duration) -> u32 {
    duration.as_millis().try_into().unwrap_or(u32::MAX)
}

/// A duration as C gives it.
pub(crate) fn from_milliseconds(milliseconds: u32) -> Duration {
    Duration::from_millis(milliseconds.into())
}

/// A NUL-terminated copy of as much of `text` as fits.
pub(crate) fn c_text<const N: usize>(text: &[u8]) -> [c_char; N] {
    let mut field = [0; N];
    for (place, &byte) in field.iter_mut().zip(shortened(text, N - 1)) {
        *place = byte as c_char;
    }
    field
}
