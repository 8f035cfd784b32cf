//! Structs that grow. Each starts with `struct_size`, and no byte past it is ever touched.

use std::marker::PhantomData;
use std::{ptr, slice};

use super::{guard, null};
use crate::ffi::base::snisnet_status;
use crate::{Error, Result};

const HEADER: usize = size_of::<u32>();
/// A result with `struct_size` and one field.
const SMALLEST_RESULT: usize = 2 * HEADER;
/// Settings of a pointer's size are a slip for `sizeof *config`, which would ignore them all.
const SMALLEST_CONFIG: usize = 3 * HEADER;
/// No struct will ever be this large, so a greater size was never initialised.
const LARGEST: usize = 1 << 16;

/// A struct whose callers may have been compiled with more fields, or fewer.
///
/// # Safety
/// It is `repr(C)`, starts with `struct_size: u32`, and any bytes are a valid value.
pub(crate) unsafe trait Growable: Sized {
    /// The value whose fields are all 0 or NULL.
    fn zeroed() -> Self {
        // SAFETY: the implementer's promise.
        unsafe { std::mem::zeroed() }
    }
}

#[inline]
fn checked_size(name: &str, size: usize, least: usize) -> Result<usize> {
    let is_sound = (least..=LARGEST).contains(&size) && size.is_multiple_of(HEADER);
    if is_sound { Ok(size) } else { Err(wrong_size(name, size, least)) }
}

#[cold]
fn wrong_size(name: &str, size: usize, least: usize) -> Error {
    Error::invalid(format_args!(
        "{name}->struct_size is {size}; set it to the size of the struct, at least {least}"
    ))
}

/// # Safety
/// `place` is NULL or starts with a readable `struct_size`.
unsafe fn declared_size<T: Growable>(name: &str, place: *const T, least: usize) -> Result<usize> {
    // SAFETY: the caller's promise.
    let size = unsafe { place.cast::<u32>().as_ref() }.ok_or_else(|| null(name))?;
    checked_size(name, *size as usize, least)
}

/// The body of a `_config_init` function.
///
/// # Safety
/// `config` is NULL or writable for `size` bytes.
pub(crate) unsafe fn init_config<T: Growable>(
    config: *mut T,
    size: usize,
    defaults: T,
) -> snisnet_status {
    // SAFETY: the caller's promise.
    let out = unsafe { SizedOutput::with_size("config", config, size) };
    guard(|| out.map(|out| out.write(defaults)))
}

/// Reads a caller's settings. Fields that it does not have keep their `defaults`.
///
/// # Safety
/// `config` is NULL or readable for its `struct_size`.
pub(crate) unsafe fn read_config<T: Growable>(config: *const T, mut defaults: T) -> Result<T> {
    // SAFETY: the caller's promise.
    let size = unsafe { declared_size("config", config, SMALLEST_CONFIG) }?;
    // SAFETY: the caller's promise.
    let given = unsafe { slice::from_raw_parts(config.cast::<u8>(), size) };
    let (known, newer) = given.split_at(size.min(size_of::<T>()));
    if let Some(at) = newer.iter().position(|&byte| byte != 0) {
        return Err(Error::invalid(format_args!(
            "config sets a field at offset {} that snisnet {} does not have",
            known.len() + at,
            env!("CARGO_PKG_VERSION"),
        )));
    }
    // SAFETY: `known` is no longer than a `T`, for which any bytes are valid.
    unsafe { ptr::copy_nonoverlapping(known.as_ptr(), (&raw mut defaults).cast(), known.len()) };
    Ok(defaults)
}

/// A caller's struct, checked and waiting to be filled. Take it before doing the work, so that
/// a bad one loses no event.
pub(crate) struct SizedOutput<'a, T> {
    place: *mut u8,
    size: usize,
    target: PhantomData<&'a mut T>,
}

impl<T: Growable> SizedOutput<'_, T> {
    /// # Safety
    /// `place` is NULL or writable for its `struct_size`.
    pub(crate) unsafe fn new(name: &str, place: *mut T) -> Result<Self> {
        // SAFETY: the caller's promise.
        let size = unsafe { declared_size(name, place, SMALLEST_RESULT) }?;
        Ok(Self { place: place.cast(), size, target: PhantomData })
    }

    /// For the `_init` functions, whose caller passes the size beside the struct.
    ///
    /// # Safety
    /// `place` is NULL or writable for `size` bytes.
    unsafe fn with_size(name: &str, place: *mut T, size: usize) -> Result<Self> {
        if place.is_null() {
            return Err(null(name));
        }
        Ok(Self {
            place: place.cast(),
            size: checked_size(name, size, SMALLEST_CONFIG)?,
            target: PhantomData,
        })
    }

    /// Stores the fields that the caller has, zeroes any that we lack, and keeps its size.
    pub(crate) fn write(self, value: T) {
        let known = self.size.min(size_of::<T>());
        // SAFETY: all three writes are inside the size that the constructor was promised.
        unsafe {
            ptr::copy_nonoverlapping((&raw const value).cast(), self.place, known);
            self.place.add(known).write_bytes(0, self.size - known);
            self.place.cast::<u32>().write(self.size as u32);
        }
    }

    /// The same for a hot path: a caller with our own size has the value built in place.
    #[inline(always)]
    pub(crate) fn build(self, value: impl FnOnce() -> T) {
        if self.size != size_of::<T>() {
            return self.write(value());
        }
        // SAFETY: both writes are inside the size that the constructor was promised.
        unsafe {
            self.place.cast::<T>().write(value());
            self.place.cast::<u32>().write(self.size as u32);
        }
    }
}
