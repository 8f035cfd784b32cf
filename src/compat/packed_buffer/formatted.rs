//! The functions that take a format.

use std::ffi::{c_char, c_int, c_void};
use std::ptr::{self, NonNull};

use super::arguments::{CFormat, FormatArguments};
use super::buffer::over_bytes;
use super::cursor::{self, Failure};
use super::{heap, interpret, packed_buffer};
use crate::c_boundary::guard::or_on_panic;
use crate::c_boundary::pointers::optional_bytes;
use crate::compat::varargs::va_list;
use crate::marshal::Cause;
use crate::marshal::format;

#[expect(dead_code, reason = "declared for the header; defined by the jumps below")]
unsafe extern "C" {
    /// Allocates a buffer of exactly the format's size, and appends the values to it. Returns NULL
    /// if the format is invalid or has `r` or `s`, or if memory is short.
    ///
    /// Ownership: free or queue the result. Threads: any.
    pub fn packed_buffer_new(format: *const c_char, ...) -> *mut packed_buffer;

    /// Appends a field for each letter of `format`. Returns 0, `-ENOBUFS` if they do not fit, or
    /// `-EINVAL` for a bad format or argument. A failure drops the whole message: `buffer_size` and
    /// `buffer_cursor` become 0, so that nothing more is appended and nothing is sent.
    ///
    /// Ownership: keeps no pointer. Threads: one at a time per buffer.
    pub fn packed_buffer_append(pb: *mut packed_buffer, format: *const c_char, ...) -> c_int;

    /// Extracts a field for each letter of `format`. Returns 0, `-EINVAL` for a bad format or
    /// argument, or `-EBADMSG` if the buffer ends too soon; the missing fields are then zero and
    /// the cursor is at the end.
    ///
    /// Ownership: keeps no pointer. Threads: one at a time per buffer.
    pub fn packed_buffer_extract(pb: *mut packed_buffer, format: *const c_char, ...) -> c_int;

    /// Extracts fields as `packed_buffer_extract` does, from the `size` bytes at `buffer`.
    ///
    /// Ownership: keeps no pointer. Threads: any.
    pub fn packed_buffer_unpack_raw(
        buffer: *mut c_void,
        size: c_int,
        format: *const c_char,
        ...
    ) -> c_int;

    /// Extracts fields as `packed_buffer_extract` does, from `buffer`, which must hold
    /// `calculate_buffer_size(format)` bytes.
    ///
    /// Ownership: keeps no pointer. Threads: any.
    pub fn packed_buffer_unpack(buffer: *mut c_void, format: *const c_char, ...) -> c_int;
}

export_variadic!(packed_buffer_new => snisnet_variadic_new);
export_variadic!(packed_buffer_append => snisnet_variadic_append);
export_variadic!(packed_buffer_extract => snisnet_variadic_extract);
export_variadic!(packed_buffer_unpack_raw => snisnet_variadic_unpack_raw);
export_variadic!(packed_buffer_unpack => snisnet_variadic_unpack);

/// Appends fields as `packed_buffer_append` does, with the values in a `va_list`.
///
/// Ownership: keeps no pointer; the caller calls `va_end`. Threads: one at a time per buffer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn packed_buffer_append_va(
    pb: *mut packed_buffer,
    format: *const c_char,
    values: va_list,
) -> c_int {
    // SAFETY: the same contract.
    unsafe { interpret::append(pb, format, values) }
}

/// Extracts fields as `packed_buffer_extract` does, with the targets in a `va_list`.
///
/// Ownership: keeps no pointer; the caller calls `va_end`. Threads: one at a time per buffer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn packed_buffer_extract_va(
    pb: *mut packed_buffer,
    format: *const c_char,
    targets: va_list,
) -> c_int {
    // SAFETY: the same contract.
    unsafe { interpret::extract(pb, format, targets) }
}

/// Returns the number of bytes that `format` encodes to, or -1 if it is invalid or has `r` or `s`.
///
/// Ownership: keeps no pointer. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn calculate_buffer_size(format: *const c_char) -> c_int {
    // SAFETY: `format` is NULL or a C string.
    unsafe { size(format) }.unwrap_or(-1)
}

#[inline(always)]
unsafe fn size(format: *const c_char) -> Option<c_int> {
    let measure = || -> Result<c_int, Failure> {
        // SAFETY: `format` is NULL or a C string.
        let letters = unsafe { CFormat::new(format) }.ok_or(Cause::Null)?;
        let size = format::size(letters).map_err(|fault| letters.locate(fault))?;
        Ok(size.try_into().map_err(|_| Cause::NoRoom)?)
    };
    // SAFETY: as above.
    or_on_panic(None, || measure().map_err(|failure| unsafe { cursor::fail(failure, format) }).ok())
}

// The functions that variadic.c calls. The library does not export them.

/// cbindgen:ignore
#[unsafe(no_mangle)]
unsafe extern "C" fn snisnet_append_va(
    pb: *mut packed_buffer,
    format: *const c_char,
    values: va_list,
) -> c_int {
    // SAFETY: C passes a buffer, a format and the arguments that match it.
    unsafe { interpret::append(pb, format, values) }
}

/// cbindgen:ignore
#[unsafe(no_mangle)]
unsafe extern "C" fn snisnet_extract_va(
    pb: *mut packed_buffer,
    format: *const c_char,
    targets: va_list,
) -> c_int {
    // SAFETY: C passes a buffer, a format and the arguments that match it.
    unsafe { interpret::extract(pb, format, targets) }
}

/// cbindgen:ignore
#[unsafe(no_mangle)]
unsafe extern "C" fn snisnet_new_va(format: *const c_char, values: va_list) -> *mut packed_buffer {
    // SAFETY: C passes a format and the arguments that match it, and the buffer is new.
    or_on_panic(ptr::null_mut(), move || unsafe {
        let (Some(letters), Some(text)) = (CFormat::new(format), optional_bytes(format)) else {
            cursor::fail(Cause::Null.into(), format);
            return ptr::null_mut();
        };
        // A few spare bytes cost less than walking the format twice.
        let pb = heap::into_c(heap::allocate(text.len().saturating_mul(format::WIDEST_FIELD)));
        if pb.is_null() {
            return pb;
        }
        let values = &mut FormatArguments::<true>::new(values);
        let fields = |writer: &mut cursor::Writer<'_>| {
            format::append(writer, letters, values).map_err(|fault| letters.locate(fault))
        };
        if cursor::write(pb, format, fields) != 0 {
            heap::free(NonNull::new_unchecked(pb));
            return ptr::null_mut();
        }
        (*pb).buffer_size = (*pb).buffer_cursor as u32;
        pb
    })
}

/// cbindgen:ignore
#[unsafe(no_mangle)]
unsafe extern "C" fn snisnet_unpack_raw_va(
    buffer: *mut c_void,
    size: c_int,
    format: *const c_char,
    targets: va_list,
) -> c_int {
    // SAFETY: C passes `size` bytes, a format and the arguments that match it.
    unsafe { snisnet_extract_va(&mut over_bytes(buffer, size), format, targets) }
}

/// cbindgen:ignore
#[unsafe(no_mangle)]
unsafe extern "C" fn snisnet_unpack_va(
    buffer: *mut c_void,
    format: *const c_char,
    targets: va_list,
) -> c_int {
    // SAFETY: C passes a format, and the bytes and arguments that match it.
    unsafe {
        size(format)
            .map_or(-libc::EINVAL, |size| snisnet_unpack_raw_va(buffer, size, format, targets))
    }
}
