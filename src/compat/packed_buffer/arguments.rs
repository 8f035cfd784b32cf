//! Adapts a C format string and its variadic arguments to the format interpreter.

use std::ffi::{c_char, c_int};
use std::mem::MaybeUninit;
use std::ptr::NonNull;

use super::cursor::Failure;
use crate::c_boundary::pointers::{optional_array, optional_buffer, optional_bytes};
use crate::compat::varargs::{Arguments, va_list};
use crate::marshal::Cause;
use crate::marshal::format::{Fault, Letters, Sink, Source, Value};

/// A position in a C string. The string is read letter by letter, which saves a call to `strlen`.
#[derive(Clone, Copy)]
pub(super) struct CFormat(NonNull<u8>);

impl CFormat {
    /// # Safety
    /// `format` is NULL, or a C string that outlives the result.
    #[inline(always)]
    pub(super) unsafe fn new(format: *const c_char) -> Option<Self> {
        NonNull::new(format.cast_mut().cast()).map(Self)
    }

    /// Converts a fault to an offset in the format, which starts at `self`.
    #[inline(always)]
    pub(super) fn locate(self, fault: Fault<Self>) -> Failure {
        Failure::at(fault.rest.0.addr().get() - self.0.addr().get() - 1, fault.cause)
    }
}

impl Letters for CFormat {
    #[inline(always)]
    fn peek(&self) -> u8 {
        // SAFETY: `take` stops at the NUL.
        unsafe { self.0.read() }
    }

    #[inline(always)]
    fn take(&mut self, letter: u8) -> bool {
        let found = letter != 0 && self.peek() == letter;
        if found {
            // SAFETY: at least the NUL follows.
            self.0 = unsafe { self.0.add(1) };
        }
        found
    }
}

/// Variadic arguments that match a format. Every `unsafe` block below relies on their matching.
///
/// With `FIXED_SIZE`, the letters `r` and `s` are an error.
pub(super) struct FormatArguments<const FIXED_SIZE: bool>(Arguments);

impl<const FIXED_SIZE: bool> FormatArguments<FIXED_SIZE> {
    /// # Safety
    /// The result is used with one format, and `list` has the arguments that its letters call for.
    #[inline(always)]
    pub(super) unsafe fn new(list: va_list) -> Self {
        // SAFETY: the caller's promise.
        Self(unsafe { Arguments::new(list) })
    }

    #[inline(always)]
    fn pointer<T>(&mut self) -> *mut T {
        // SAFETY: the arguments match.
        unsafe { self.0.next() }
    }

    /// The original game takes the length of `r` as an `unsigned short`.
    #[inline(always)]
    fn raw_length(&mut self) -> usize {
        usize::from(self.u32() as u16)
    }
}

impl<const FIXED_SIZE: bool> Source for FormatArguments<FIXED_SIZE> {
    #[inline(always)]
    fn u32(&mut self) -> u32 {
        // SAFETY: the arguments match.
        unsafe { self.0.next() }
    }

    #[inline(always)]
    fn u64(&mut self) -> u64 {
        // SAFETY: the arguments match.
        unsafe { self.0.next() }
    }

    #[inline(always)]
    fn real(&mut self) -> f64 {
        // SAFETY: the arguments match.
        unsafe { self.0.next() }
    }

    #[inline(always)]
    fn quaternion(&mut self) -> Result<[f32; 4], Cause> {
        // SAFETY: the arguments match.
        unsafe { load(self.pointer()) }
    }

    #[inline(always)]
    fn raw(&mut self) -> Result<&[u8], Cause> {
        if FIXED_SIZE {
            return Err(Cause::NoFixedSize);
        }
        // SAFETY: the arguments match.
        unsafe { optional_array(self.pointer::<u8>(), self.raw_length()) }.ok_or(Cause::Null)
    }

    #[inline(always)]
    fn string(&mut self) -> Result<&[u8], Cause> {
        if FIXED_SIZE {
            return Err(Cause::NoFixedSize);
        }
        // SAFETY: the arguments match.
        unsafe { optional_bytes(self.pointer::<c_char>()) }.ok_or(Cause::Null)
    }
}

impl Sink for FormatArguments<false> {
    type Byte = MaybeUninit<u8>;

    #[inline(always)]
    fn put(&mut self, value: Value) -> Result<(), Cause> {
        // SAFETY: the arguments match.
        unsafe {
            match value {
                Value::U8(value) => store(self.pointer(), value),
                Value::U16(value) => store(self.pointer(), value),
                Value::U32(value) => store(self.pointer(), value),
                Value::U64(value) => store(self.pointer(), value),
                Value::Real(value) => store(self.pointer(), value),
                Value::Quaternion(value) => store(self.pointer(), value),
            }
        }
    }

    #[inline(always)]
    fn put_scaled(&mut self, decode: impl FnOnce(u32) -> f64) -> Result<(), Cause> {
        // SAFETY: the arguments match.
        unsafe { store(self.pointer(), decode(self.u32())) }
    }

    #[inline(always)]
    fn raw(&mut self) -> Result<&mut [Self::Byte], Cause> {
        // SAFETY: the arguments match.
        unsafe { optional_buffer(self.pointer(), self.raw_length()) }.ok_or(Cause::Null)
    }

    #[inline(always)]
    fn string(&mut self) -> Result<&mut [Self::Byte], Cause> {
        // SAFETY: the arguments match.
        unsafe { string_target(self.pointer(), self.u32() as c_int) }
    }
}

/// # Safety
/// `target` is NULL or has `size` bytes.
#[inline(always)]
pub(super) unsafe fn string_target<'a>(
    target: *mut c_char,
    size: c_int,
) -> Result<&'a mut [MaybeUninit<u8>], Cause> {
    // SAFETY: the caller's promise.
    unsafe { optional_buffer(target.cast(), size.max(0) as usize) }.ok_or(Cause::Null)
}

/// # Safety
/// `source` is NULL or readable. It need not be aligned: the game has packed structs.
#[inline(always)]
pub(super) unsafe fn load<T>(source: *const T) -> Result<T, Cause> {
    // SAFETY: the caller's promise.
    Ok(unsafe { NonNull::new(source.cast_mut()).ok_or(Cause::Null)?.read_unaligned() })
}

/// # Safety
/// `target` is NULL or writable. It need not be aligned.
#[inline(always)]
pub(super) unsafe fn store<T>(target: *mut T, value: T) -> Result<(), Cause> {
    // SAFETY: the caller's promise.
    unsafe { NonNull::new(target).ok_or(Cause::Null)?.write_unaligned(value) };
    Ok(())
}
