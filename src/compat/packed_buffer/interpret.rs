//! Runs the format interpreter on a buffer and a `va_list`.
//!
//! For a format of one or two letters, setting up the interpreter costs more than running it, and
//! more than the original takes altogether. Those formats get a copy of it in which the letters are
//! constants, and of which the compiler leaves only the code for their fields.

use std::ffi::{c_char, c_int};

use super::arguments::{CFormat, Matching};
use super::cursor::{self, Failure};
use super::packed_buffer;
use crate::compat::varargs::va_list;
use crate::foreign::guard::or_on_panic;
use crate::marshal::Cause;
use crate::marshal::format::{Fault, append, extract};

pub(super) type Direction = bool;
pub(super) const APPEND: Direction = true;
pub(super) const EXTRACT: Direction = false;

/// Jumps to the copy for the listed format whose key is `$key`, or else to the general one.
macro_rules! choose {
    ($key:expr, $arguments:tt; $($short:literal)*) => {
        match $key {
            $(key if key == const { key_of($short) } => {
                run_short_apart::<D, { key_of($short) }> $arguments
            })*
            _ => run_any::<D> $arguments,
        }
    };
}

/// Appends or extracts, and gives C's result.
///
/// # Safety
/// `pb` is NULL or a valid buffer, `format` is NULL or a C string, and `list` matches it.
#[inline(always)]
pub(super) unsafe fn interpret<const D: Direction>(
    pb: *mut packed_buffer,
    format: *const c_char,
    list: va_list,
) -> c_int {
    // SAFETY: the caller's promises. A letter is read only if the one before it is not the NUL.
    unsafe {
        let letter = |index| format.cast::<u8>().add(index).read();
        if format.is_null() || letter(0) == 0 {
            run_any::<D>(pb, format, list)
        } else if letter(1) == 0 {
            // One integer is so little work that even a jump to its copy would show.
            match letter(0) {
                b'b' => run_short::<D, { key_of(b"b") }>(pb, format, list),
                b'w' => run_short::<D, { key_of(b"w") }>(pb, format, list),
                b'h' => run_short::<D, { key_of(b"h") }>(pb, format, list),
                other => run_other_letter::<D>(pb, format, list, other),
            }
        } else if letter(2) == 0 {
            choose!(u16::from_le_bytes([letter(0), letter(1)]), (pb, format, list);
                b"bb" b"bh" b"bw" b"br" b"hb" b"hh" b"hw" b"wb" b"wh" b"ww" b"wr"
                b"qq" b"RR" b"Rb" b"SS")
        } else {
            run_any::<D>(pb, format, list)
        }
    }
}

/// One or two letters as a number, the first in the low byte.
const fn key_of(letters: &[u8]) -> u16 {
    u16::from_le_bytes([letters[0], if letters.len() > 1 { letters[1] } else { 0 }])
}

// These three are `extern "C"` so that they cannot unwind, which lets `interpret` end in a jump.

#[inline(never)]
unsafe extern "C" fn run_other_letter<const D: Direction>(
    pb: *mut packed_buffer,
    format: *const c_char,
    list: va_list,
    letter: u8,
) -> c_int {
    // SAFETY: the promises of `interpret`'s caller, and `letter` is all of `format`.
    unsafe { choose!(u16::from(letter), (pb, format, list); b"r" b"s") }
}

#[inline(never)]
unsafe extern "C" fn run_short_apart<const D: Direction, const KEY: u16>(
    pb: *mut packed_buffer,
    format: *const c_char,
    list: va_list,
) -> c_int {
    // SAFETY: the same contract.
    unsafe { run_short::<D, KEY>(pb, format, list) }
}

#[inline(never)]
unsafe extern "C" fn run_any<const D: Direction>(
    pb: *mut packed_buffer,
    format: *const c_char,
    list: va_list,
) -> c_int {
    // SAFETY: the promises of `interpret`'s caller.
    or_on_panic(-libc::EINVAL, move || unsafe {
        let Some(letters) = CFormat::new(format) else {
            return match (D, pb.as_mut()) {
                (APPEND, Some(pb)) => cursor::drop_message(pb, Cause::Null.into(), format),
                _ => cursor::fail(Cause::Null.into(), format),
            };
        };
        let locate = |fault| letters.locate(fault);
        let arguments = &mut Matching::<false>::new(list);
        match D {
            APPEND => cursor::write(pb, format, |writer| {
                append(writer, letters, arguments).map_err(locate)
            }),
            EXTRACT => cursor::read(pb, format, |reader| {
                extract(reader, letters, arguments).map_err(locate)
            }),
        }
    })
}

/// Each letter is run as a format of its own, because one letter is what the compiler can be
/// relied on to see through.
#[inline(always)]
unsafe fn run_short<const D: Direction, const KEY: u16>(
    pb: *mut packed_buffer,
    format: *const c_char,
    list: va_list,
) -> c_int {
    // SAFETY: the promises of `interpret`'s caller, and `KEY` is `format`.
    or_on_panic(-libc::EINVAL, move || unsafe {
        let (first, second) = const { &KEY.to_le_bytes() }.split_at(1);
        let at = |offset| move |fault: Fault<_>| Failure::at(offset, fault.cause);
        let arguments = &mut Matching::<false>::new(list);
        match D {
            APPEND => cursor::write(pb, format, |writer| {
                append(writer, first, arguments).map_err(at(0))?;
                append(writer, second, arguments).map_err(at(1))
            }),
            EXTRACT => cursor::read(pb, format, |reader| {
                extract(reader, first, arguments).map_err(at(0))?;
                extract(reader, second, arguments).map_err(at(1))
            }),
        }
    })
}
