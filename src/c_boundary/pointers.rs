//! Turns pointers and lengths from C into references, after the checks that are possible.
//!
//! Every unsafe function here has the same safety rule: the pointer is NULL, or is valid for its
//! type for as long as the result is used. The functions that take the argument's name return an
//! error for NULL, and the `optional_` functions return `None`.

use std::ffi::{CStr, c_char};
use std::mem::MaybeUninit;
use std::slice;

use crate::marshal::wire::Byte;
use crate::{Error, Result};

#[cold]
pub(crate) fn null(name: &str) -> Error {
    Error::invalid(format_args!("{name} is NULL"))
}

/// An output parameter. Check it before doing the work, so that a NULL loses no result.
#[inline]
pub(crate) unsafe fn output<'a, T>(name: &str, place: *mut T) -> Result<&'a mut MaybeUninit<T>> {
    // SAFETY: the module's rule; the contents need not be initialised.
    unsafe { place.cast::<MaybeUninit<T>>().as_mut() }.ok_or_else(|| null(name))
}

/// An array, which may be NULL if it is empty.
#[inline]
pub(crate) unsafe fn array<'a, T>(name: &str, first: *const T, count: usize) -> Result<&'a [T]> {
    if count > isize::MAX as usize / size_of::<T>() {
        return Err(Error::invalid(format_args!("the length of {name}, {count}, is impossible")));
    }
    // SAFETY: the module's rule.
    unsafe { optional_array(first, count) }.ok_or_else(|| null(name))
}

/// An array, or `None` if it is NULL and not empty.
#[inline(always)]
pub(crate) unsafe fn optional_array<'a, T>(first: *const T, count: usize) -> Option<&'a [T]> {
    if first.is_null() {
        return (count == 0).then_some(&[]);
    }
    // SAFETY: the module's rule.
    Some(unsafe { slice::from_raw_parts(first, count) })
}

/// A buffer to write to, or `None` if it is NULL and not empty. It need not be initialised.
#[cfg(all(feature = "compat", unix))]
#[inline(always)]
pub(crate) unsafe fn optional_buffer<'a>(
    first: *mut u8,
    count: usize,
) -> Option<&'a mut [MaybeUninit<u8>]> {
    if first.is_null() {
        return (count == 0).then_some(&mut []);
    }
    // SAFETY: the module's rule.
    Some(unsafe { slice::from_raw_parts_mut(first.cast(), count) })
}

impl Byte for MaybeUninit<u8> {
    const ZERO: Self = Self::new(0);

    #[inline(always)]
    fn from_bytes(bytes: &[u8]) -> &[Self] {
        // SAFETY: the types have the same layout, and nothing can be written through the result.
        unsafe { slice::from_raw_parts(bytes.as_ptr().cast(), bytes.len()) }
    }
}

/// The bytes of a C string, or an error for NULL.
pub(crate) unsafe fn bytes<'a>(name: &str, text: *const c_char) -> Result<&'a [u8]> {
    // SAFETY: the module's rule.
    unsafe { optional_bytes(text) }.ok_or_else(|| null(name))
}

/// The bytes of a C string, or `None` for NULL.
#[inline(always)]
pub(crate) unsafe fn optional_bytes<'a>(text: *const c_char) -> Option<&'a [u8]> {
    // SAFETY: the module's rule.
    (!text.is_null()).then(|| unsafe { CStr::from_ptr(text) }.to_bytes())
}
