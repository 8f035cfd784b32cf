//! Runs the format interpreter on a buffer and a `va_list`.
//!
//! Both functions are `extern "C"` so that they cannot unwind, which lets an exported function
//! tail-call them.

use std::ffi::{c_char, c_int};

use super::arguments::{CFormat, FormatArguments};
use super::{cursor, packed_buffer};
use crate::c_boundary::guard::or_on_panic;
use crate::compat::varargs::va_list;
use crate::marshal::{Cause, format};

/// Appends, and returns 0 or a negative error number.
///
/// # Safety
/// `pb` is NULL or a valid buffer, `format` is NULL or a C string, and `values` matches it.
#[inline(never)]
pub(super) unsafe extern "C" fn append(
    pb: *mut packed_buffer,
    format: *const c_char,
    values: va_list,
) -> c_int {
    // SAFETY: the caller's promises.
    or_on_panic(-libc::EINVAL, move || unsafe {
        cursor::write(pb, format, |writer| {
            let letters = CFormat::new(format).ok_or(Cause::Null)?;
            format::append(writer, letters, &mut FormatArguments::<false>::new(values))
                .map_err(|fault| letters.locate(fault))
        })
    })
}

/// Extracts, and returns 0 or a negative error number.
///
/// # Safety
/// As for [`append`].
#[inline(never)]
pub(super) unsafe extern "C" fn extract(
    pb: *mut packed_buffer,
    format: *const c_char,
    targets: va_list,
) -> c_int {
    // SAFETY: the caller's promises.
    or_on_panic(-libc::EINVAL, move || unsafe {
        cursor::read(pb, format, |reader| {
            let letters = CFormat::new(format).ok_or(Cause::Null)?;
            format::extract(reader, letters, &mut FormatArguments::<false>::new(targets))
                .map_err(|fault| letters.locate(fault))
        })
    })
}
