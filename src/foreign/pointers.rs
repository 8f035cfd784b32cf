//! C's pointers and lengths as slices.

use std::ffi::{CStr, c_char, c_void};
use std::slice;

/// `None` if `start` is NULL and `length` is not 0.
///
/// # Safety
/// Unless NULL, `start` is readable for `length` bytes during `'a`.
#[inline(always)]
pub(super) unsafe fn bytes<'a>(start: *const c_void, length: usize) -> Option<&'a [u8]> {
    if start.is_null() {
        return (length == 0).then_some(&[]);
    }
    // SAFETY: the caller's promise.
    Some(unsafe { slice::from_raw_parts(start.cast(), length) })
}

/// `None` if `start` is NULL and `length` is not 0.
///
/// # Safety
/// Unless NULL, `start` is writable for `length` bytes, by nobody else, during `'a`.
#[inline(always)]
pub(super) unsafe fn bytes_mut<'a, T>(start: *mut T, length: usize) -> Option<&'a mut [T]> {
    if start.is_null() {
        return (length == 0).then_some(&mut []);
    }
    // SAFETY: the caller's promise.
    Some(unsafe { slice::from_raw_parts_mut(start, length) })
}

/// A string without its NUL, or `None` for NULL.
///
/// # Safety
/// Unless NULL, `start` is a C string during `'a`.
#[inline(always)]
pub(super) unsafe fn string<'a>(start: *const c_char) -> Option<&'a [u8]> {
    // SAFETY: the caller's promise.
    (!start.is_null()).then(|| unsafe { CStr::from_ptr(start) }.to_bytes())
}
