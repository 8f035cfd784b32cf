//! Runs the format interpreter on a buffer and a `va_list`.
//!
//! Both functions are `extern "C"` so that they cannot unwind, which lets an export end in a jump.

use std::ffi::{c_char, c_int};

use super::arguments::{CFormat, Matching};
use super::{cursor, packed_buffer};
use crate::c_boundary::guard::or_on_panic;
use crate::compat::varargs::va_list;
use crate::marshal::{Cause, format};

/// Appends, and gives C's result.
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
            format::append(writer, letters, &mut Matching::<false>::new(values))
                .map_err(|fault| letters.locate(fault))
        })
    })
}

/// Extracts, and gives C's result.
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
            format::extract(reader, letters, &mut Matching::<false>::new(targets))
                .map_err(|fault| letters.locate(fault))
        })
    })
}
