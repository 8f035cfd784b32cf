//! Writing and reading at a buffer's cursor, and the state in which a failure leaves the buffer.

use std::ffi::{c_char, c_int};
use std::mem::MaybeUninit;
use std::slice;

use super::packed_buffer;
use crate::c_boundary::guard::{or_on_panic, set_last_error};
use crate::c_boundary::pointers::optional_bytes;
use crate::compat::report;
use crate::marshal::Cause;
use crate::marshal::wire::{self, Reader};

/// Writes to the unused part of a buffer, which may be uninitialised.
/// cbindgen:ignore
pub(super) type Writer<'a> = wire::Writer<'a, MaybeUninit<u8>>;

// Why a call failed, and at which offset of its format.
/// cbindgen:ignore
#[derive(Clone, Copy)]
#[repr(C)]
pub(super) struct Failure {
    cause: Cause,
    /// `u32::MAX` if the failure is not due to a particular letter.
    offset: u32,
}

impl Failure {
    #[inline(always)]
    pub(super) fn at(offset: usize, cause: Cause) -> Self {
        Self { cause, offset: offset as u32 }
    }
}

impl From<Cause> for Failure {
    #[inline(always)]
    fn from(cause: Cause) -> Self {
        Self { cause, offset: u32::MAX }
    }
}

impl packed_buffer {
    /// The bytes before the cursor, or none if the pointer is NULL or the cursor is out of range.
    ///
    /// # Safety
    /// `buffer` is NULL or has `buffer_size` bytes.
    #[inline(always)]
    pub(super) unsafe fn written(&self) -> &[u8] {
        // SAFETY: the caller's promise, and the cursor is inside.
        self.cursor().map_or(&[], |cursor| unsafe { slice::from_raw_parts(self.buffer, cursor) })
    }

    /// The address and the number of the bytes from the cursor on.
    #[inline(always)]
    fn rest(&self) -> Result<(*mut u8, usize), Cause> {
        let cursor = self.cursor()?;
        Ok((self.buffer.wrapping_add(cursor), self.buffer_size as usize - cursor))
    }

    #[inline(always)]
    fn cursor(&self) -> Result<usize, Cause> {
        // A negative cursor becomes too large.
        let cursor = self.buffer_cursor as usize;
        if cursor > self.buffer_size as usize {
            return Err(Cause::StrayCursor);
        }
        if self.buffer.is_null() { Err(Cause::Null) } else { Ok(cursor) }
    }

    #[inline(always)]
    fn leave(&mut self, remaining: usize) {
        self.buffer_cursor = (self.buffer_size - remaining as u32) as c_int;
    }
}

/// Appends with `fields`, and returns 0 or a negative error number. `format` is only for the error
/// message.
///
/// # Safety
/// `pb` is NULL or a valid buffer, and `format` is NULL or a C string.
#[inline(always)]
pub(super) unsafe fn write<E: Into<Failure>>(
    pb: *mut packed_buffer,
    format: *const c_char,
    fields: impl FnOnce(&mut Writer<'_>) -> Result<(), E>,
) -> c_int {
    // SAFETY: the caller's promises.
    unsafe {
        let Some(pb) = pb.as_mut() else { return fail(Cause::Null.into(), format) };
        let mut writer = match pb.rest() {
            Ok((start, length)) => Writer::new(slice::from_raw_parts_mut(start.cast(), length)),
            Err(cause) => return drop_message(pb, cause.into(), format),
        };
        if let Err(failure) = fields(&mut writer) {
            return drop_message(pb, failure.into(), format);
        }
        pb.leave(writer.remaining());
        0
    }
}

/// Extracts with `fields`, and returns 0 or a negative error number. `format` is only for the error
/// message.
///
/// # Safety
/// As for [`write`].
#[inline(always)]
pub(super) unsafe fn read<E: Into<Failure>>(
    pb: *mut packed_buffer,
    format: *const c_char,
    fields: impl FnOnce(&mut Reader<'_>) -> Result<(), E>,
) -> c_int {
    // SAFETY: the caller's promises.
    unsafe {
        let Some(pb) = pb.as_mut() else { return fail(Cause::Null.into(), format) };
        let mut reader = match pb.rest() {
            Ok((start, length)) => Reader::new(slice::from_raw_parts(start, length)),
            Err(cause) => return fail(cause.into(), format),
        };
        let (failure, remaining) = match (fields(&mut reader), reader.remaining()) {
            (Ok(()), Some(remaining)) => {
                pb.leave(remaining);
                return 0;
            }
            (Ok(()), None) => (Cause::Truncated.into(), 0),
            (Err(failure), remaining) => (failure.into(), remaining.unwrap_or(0)),
        };
        pb.leave(remaining);
        fail(failure, format)
    }
}

// The two failure functions are `extern "C"`, and so cannot unwind. A caller can therefore
// tail-call them, and needs no stack frame when it succeeds.

/// Empties the buffer after a failed append. Callers rarely check the result, and go on to append
/// more and to send. With a size and a cursor of 0, the buffer refuses the rest of the message and
/// none of it is sent.
///
/// # Safety
/// `format` is NULL or a C string.
#[cold]
#[inline(never)]
pub(super) unsafe extern "C" fn drop_message(
    pb: &mut packed_buffer,
    failure: Failure,
    format: *const c_char,
) -> c_int {
    let size = pb.buffer_size;
    (pb.buffer_size, pb.buffer_cursor) = (0, 0);
    // SAFETY: the caller's promise.
    or_on_panic(-libc::EINVAL, || unsafe {
        if failure.cause == Cause::NoRoom && size != 0 {
            let why = explain(failure, format);
            report::to_stderr(&format!("snisnet: dropped a message of over {size} bytes: {why}\n"));
        }
        fail(failure, format)
    })
}

/// Sets the last error, and returns 0 or a negative error number.
///
/// # Safety
/// `format` is NULL or a C string.
#[cold]
#[inline(never)]
pub(super) unsafe extern "C" fn fail(failure: Failure, format: *const c_char) -> c_int {
    // SAFETY: the caller's promise.
    or_on_panic((), || set_last_error(unsafe { explain(failure, format) }));
    match failure.cause {
        Cause::NoRoom => -libc::ENOBUFS,
        Cause::Truncated => -libc::EBADMSG,
        _ => -libc::EINVAL,
    }
}

unsafe fn explain(Failure { cause, offset }: Failure, format: *const c_char) -> String {
    // SAFETY: `format` is NULL or a C string.
    let Some(letters) = (unsafe { optional_bytes(format) }) else { return cause.to_string() };
    let shown = letters.escape_ascii();
    match letters.get(offset as usize).map(|letter| letter.escape_ascii()) {
        Some(letter) => format!("{cause}: '{letter}' at offset {offset} of format \"{shown}\""),
        None => format!("{cause}: format \"{shown}\""),
    }
}
