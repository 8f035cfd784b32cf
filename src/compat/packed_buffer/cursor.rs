//! Writing and reading at a buffer's cursor, and what a failure leaves behind.

use std::ffi::{c_char, c_int};
use std::{fmt, slice};

use super::arguments::CFormat;
use super::packed_buffer;
use crate::compat::export::or_on_panic;
use crate::compat::{pointers, report};
use crate::marshal::format::{Cause, Fault};
use crate::marshal::wire::{Reader, Writer, unlikely};

/// Why a call failed, and where in its format if it has one.
#[derive(Clone, Copy)]
pub(super) struct Failure {
    cause: Cause,
    rest_of_format: Option<CFormat>,
}

impl From<Cause> for Failure {
    fn from(cause: Cause) -> Self {
        Self { cause, rest_of_format: None }
    }
}

impl From<Fault<CFormat>> for Failure {
    fn from(fault: Fault<CFormat>) -> Self {
        Self { cause: fault.cause, rest_of_format: Some(fault.rest) }
    }
}

impl packed_buffer {
    /// The bytes before the cursor: none, if the struct makes no sense.
    ///
    /// # Safety
    /// `buffer` is NULL or has `buffer_size` bytes.
    #[inline(always)]
    pub(super) unsafe fn written(&self) -> &[u8] {
        // SAFETY: the caller's promise, and `split` has checked the cursor.
        self.split()
            .map_or(&[], |(length, _)| unsafe { slice::from_raw_parts(self.buffer, length) })
    }

    /// The bytes from the cursor on: none, if the struct makes no sense.
    ///
    /// # Safety
    /// As for `written`.
    #[inline(always)]
    unsafe fn rest(&self) -> *mut [u8] {
        let none = std::ptr::from_mut::<[u8]>(&mut []);
        self.split().map_or(none, |(cursor, rest)| {
            std::ptr::slice_from_raw_parts_mut(self.buffer.wrapping_add(cursor), rest)
        })
    }

    /// How many bytes lie before the cursor, and how many after.
    #[inline(always)]
    fn split(&self) -> Option<(usize, usize)> {
        // A negative cursor becomes too large.
        let (cursor, size) = (self.buffer_cursor as usize, self.buffer_size as usize);
        if self.buffer.is_null() || cursor > size {
            unlikely();
            return None;
        }
        Some((cursor, size - cursor))
    }

    #[inline(always)]
    fn leave(&mut self, remaining: usize) {
        self.buffer_cursor = (self.buffer_size - remaining as u32) as c_int;
    }
}

/// Appends with `fields`, and gives C's result. `format` is only for the error message.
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
    or_on_panic(-libc::EINVAL, || unsafe {
        let Some(pb) = pb.as_mut() else { return fail(Cause::Null.into(), format) };
        let mut writer = Writer::new(&mut *pb.rest());
        match fields(&mut writer) {
            Ok(()) => {
                pb.leave(writer.remaining());
                0
            }
            Err(failure) => drop_message(pb, failure.into(), format),
        }
    })
}

/// Extracts with `fields`, and gives C's result. `format` is only for the error message.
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
    or_on_panic(-libc::EINVAL, || unsafe {
        let Some(pb) = pb.as_mut() else { return fail(Cause::Null.into(), format) };
        let mut reader = Reader::new(&*pb.rest());
        let result = fields(&mut reader);
        pb.leave(reader.remaining().unwrap_or(0));
        match (result, reader.remaining()) {
            (Ok(()), Some(_)) => 0,
            (Ok(()), None) => fail(Cause::Truncated.into(), format),
            (Err(failure), _) => fail(failure.into(), format),
        }
    })
}

/// Callers rarely look at the result of an append, and go on to append more and to send. With no
/// bytes and no room, the buffer refuses the rest of the message and sends none of it.
#[cold]
#[inline(never)]
unsafe fn drop_message(pb: &mut packed_buffer, failure: Failure, format: *const c_char) -> c_int {
    // SAFETY: the promise of `write`'s caller.
    let explanation = unsafe { explain(failure, format) };
    if failure.cause == Cause::NoRoom && pb.buffer_size != 0 {
        let size = pb.buffer_size;
        report::to_stderr(&format!(
            "snisnet: dropped a message of over {size} bytes: {explanation}\n"
        ));
    }
    (pb.buffer_size, pb.buffer_cursor) = (0, 0);
    // SAFETY: as above.
    unsafe { fail(failure, format) }
}

/// Sets the last error, and gives C's result.
///
/// # Safety
/// `format` is NULL or a C string.
#[cold]
#[inline(never)]
pub(super) unsafe fn fail(failure: Failure, format: *const c_char) -> c_int {
    // SAFETY: the caller's promise.
    report::remember(unsafe { explain(failure, format) });
    match failure.cause {
        Cause::NoRoom => -libc::ENOBUFS,
        Cause::Truncated => -libc::EBADMSG,
        _ => -libc::EINVAL,
    }
}

unsafe fn explain(failure: Failure, format: *const c_char) -> impl fmt::Display {
    let cause = failure.cause;
    // SAFETY: the promise of `fail`'s caller.
    let Some(letters) = (unsafe { pointers::string(format) }) else { return cause.to_string() };
    let shown = letters.escape_ascii();
    match failure.rest_of_format.map(|rest| rest.distance_from(format) - 1) {
        Some(offset) => {
            let letter = letters[offset].escape_ascii();
            format!("{cause}: '{letter}' at offset {offset} of format \"{shown}\"")
        }
        None => format!("{cause}: format \"{shown}\""),
    }
}
