//! The functions for the 2013 code base, whose `buffer_size` has 16 bits and then padding.
//!
//! When that code fills in a struct by hand, the padding holds arbitrary bytes. These functions
//! therefore clear the padding, unless the library itself put a larger size there, and then call
//! the function of the same name without `_2013`.

use std::collections::BTreeSet;
use std::ffi::{c_char, c_int, c_ushort, c_void};
use std::ops::Range;

use parking_lot::Mutex;

use super::buffer::*;
use super::fields::*;
use super::{interpret, packed_buffer};
use crate::compat::varargs::va_list;

const MAX_SHORT_SIZE: u32 = u16::MAX as u32;

/// The address at which each buffer ends that the library set up with a size of over 16 bits.
static LARGE_BUFFER_ENDS: Mutex<BTreeSet<usize>> = Mutex::new(BTreeSet::new());

/// The addresses of a buffer's bytes, if its size appears to need more than 16 bits.
///
/// # Safety
/// `pb` is NULL or readable.
unsafe fn span_if_large(pb: *mut packed_buffer) -> Option<Range<usize>> {
    // SAFETY: the caller's promise.
    let pb = unsafe { pb.as_ref() }.filter(|pb| pb.buffer_size > MAX_SHORT_SIZE)?;
    Some(pb.buffer.addr()..pb.buffer.addr().saturating_add(pb.buffer_size as usize))
}

/// Records the size of a buffer that the library has allocated.
///
/// # Safety
/// `pb` is NULL, or the library has just allocated it.
unsafe fn remember_allocation(pb: *mut packed_buffer) -> *mut packed_buffer {
    // SAFETY: the caller's promise.
    if let Some(span) = unsafe { span_if_large(pb) } {
        let mut ends = LARGE_BUFFER_ENDS.lock();
        // Any buffer that ended inside this memory has been freed.
        while let Some(&stale) = ends.range(span.start + 1..span.end).next() {
            ends.remove(&stale);
        }
        ends.insert(span.end);
    }
    pb
}

/// Clears the high 16 bits of the size, unless the library set them.
///
/// # Safety
/// `pb` is NULL or writable.
unsafe fn without_padding(pb: *mut packed_buffer) -> *mut packed_buffer {
    // SAFETY: the caller's promise.
    unsafe {
        if span_if_large(pb).is_some_and(|span| !LARGE_BUFFER_ENDS.lock().contains(&span.end)) {
            (*pb).buffer_size &= MAX_SHORT_SIZE;
        }
    }
    pb
}

/// No header declares these: the `Cflags` of `snisnet-2013` rename the ordinary declarations.
macro_rules! export_for_2013 {
    ($($name:ident = $current:ident($($argument:ident: $type:ty),*) -> $result:ty;)*) => {$(
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $name(pb: *mut packed_buffer, $($argument: $type),*) -> $result {
            // SAFETY: the same contract.
            unsafe { $current(without_padding(pb), $($argument),*) }
        }
    )*};
}

export_for_2013! {
    packed_buffer_append_u8_2013 = packed_buffer_append_u8(value: u8) -> c_int;
    packed_buffer_append_u16_2013 = packed_buffer_append_u16(value: u16) -> c_int;
    packed_buffer_append_u32_2013 = packed_buffer_append_u32(value: u32) -> c_int;
    packed_buffer_append_u64_2013 = packed_buffer_append_u64(value: u64) -> c_int;
    packed_buffer_append_ds32_2013 = packed_buffer_append_ds32(value: f64, scale: i32) -> c_int;
    packed_buffer_append_du32_2013 = packed_buffer_append_du32(value: f64, scale: u32) -> c_int;
    packed_buffer_append_raw_2013 =
        packed_buffer_append_raw(bytes: *const c_char, length: c_ushort) -> c_int;
    packed_buffer_append_string_2013 =
        packed_buffer_append_string(bytes: *const u8, length: c_ushort) -> c_int;
    packed_buffer_extract_u8_2013 = packed_buffer_extract_u8() -> u8;
    packed_buffer_extract_u16_2013 = packed_buffer_extract_u16() -> u16;
    packed_buffer_extract_u32_2013 = packed_buffer_extract_u32() -> u32;
    packed_buffer_extract_u64_2013 = packed_buffer_extract_u64() -> u64;
    packed_buffer_extract_ds32_2013 = packed_buffer_extract_ds32(scale: i32) -> f64;
    packed_buffer_extract_du32_2013 = packed_buffer_extract_du32(scale: u32) -> f64;
    packed_buffer_extract_raw_2013 =
        packed_buffer_extract_raw(target: *mut c_char, length: c_ushort) -> c_int;
    packed_buffer_extract_string_2013 =
        packed_buffer_extract_string(target: *mut c_char, size: c_int) -> c_int;
}

export_variadic!(packed_buffer_append_2013 => snisnet_variadic_append_2013);
export_variadic!(packed_buffer_extract_2013 => snisnet_variadic_extract_2013);

#[unsafe(no_mangle)]
extern "C" fn packed_buffer_allocate_2013(size: c_int) -> *mut packed_buffer {
    // SAFETY: the buffer is new.
    unsafe { remember_allocation(packed_buffer_allocate(size)) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn packed_buffer_copy_2013(pb: *mut packed_buffer) -> *mut packed_buffer {
    // SAFETY: the same contract.
    unsafe { remember_allocation(packed_buffer_copy(without_padding(pb))) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn packed_buffer_init_2013(
    pb: *mut packed_buffer,
    buffer: *mut c_void,
    size: c_int,
) {
    // SAFETY: the same contract.
    unsafe {
        packed_buffer_init(pb, buffer, size);
        if let Some(span) = span_if_large(pb) {
            LARGE_BUFFER_ENDS.lock().insert(span.end);
        }
    }
}

// The functions that variadic.c calls. The library does not export them.

#[unsafe(no_mangle)]
unsafe extern "C" fn snisnet_append_va_2013(
    pb: *mut packed_buffer,
    format: *const c_char,
    values: va_list,
) -> c_int {
    // SAFETY: C passes a buffer, a format and the arguments that match it.
    unsafe { interpret::append(without_padding(pb), format, values) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn snisnet_extract_va_2013(
    pb: *mut packed_buffer,
    format: *const c_char,
    targets: va_list,
) -> c_int {
    // SAFETY: C passes a buffer, a format and the arguments that match it.
    unsafe { interpret::extract(without_padding(pb), format, targets) }
}
