//! Structs that may gain fields in a later release.
//!
//! Each starts with `struct_size`, which tells which fields the caller was compiled with. No byte
//! past that size is touched, and no field is read or written in part.

use std::marker::PhantomData;
use std::mem::MaybeUninit;
use std::{ptr, slice};

use super::{guard, null, output};
use crate::ffi::base::snisnet_status;
use crate::{Error, Result};

/// The size of the `struct_size` field. The size of every field is a multiple of it.
const WORD: usize = size_of::<u32>();
/// An output has `struct_size` and at least one more field.
const MIN_OUTPUT_SIZE: usize = 2 * WORD;
/// A config with the size of a pointer comes from `sizeof config` in place of `sizeof *config`.
/// Accepting it would ignore nearly every setting.
const MIN_CONFIG_SIZE: usize = 3 * WORD;
/// No struct will ever be this large, so a greater size was never initialised.
const MAX_SIZE: usize = 1 << 16;

/// A struct whose callers may have been compiled with more fields, or fewer.
///
/// # Safety
/// It is `repr(C)`, starts with `struct_size: u32`, has no padding, and any bytes are a valid value.
pub(crate) unsafe trait Growable: Sized {
    /// The offset of each field, in order. Use [`field_offsets`].
    const FIELD_OFFSETS: &[usize];

    /// The value whose fields are all 0 or NULL.
    fn zeroed() -> Self {
        // SAFETY: any bytes are a valid value.
        unsafe { std::mem::zeroed() }
    }
}

/// The offsets of the named fields of `Self`. It does not compile unless every field is named.
macro_rules! field_offsets {
    ($($field:ident),+ $(,)?) => {{
        let _names_every_field = |Self { $($field: _),+ }: Self| ();
        &[$(std::mem::offset_of!(Self, $field)),+]
    }};
}

pub(crate) use field_offsets;

/// How many bytes of our `T` the caller's struct has, given its `struct_size`.
#[inline]
fn shared_size<T: Growable>(name: &str, size: usize, min_size: usize) -> Result<usize> {
    if size == size_of::<T>() {
        return Ok(size);
    }
    whole_fields(name, size, min_size, (T::FIELD_OFFSETS, size_of::<T>(), align_of::<T>()))
}

/// [`shared_size`], for a caller whose struct is not the same as ours.
#[cold]
fn whole_fields(
    name: &str,
    size: usize,
    min_size: usize,
    (offsets, our_size, alignment): (&[usize], usize, usize),
) -> Result<usize> {
    let wrong = |why: &str| {
        let advice = format!("set it to the size of the struct, which is {our_size}");
        Err(Error::invalid(format_args!("{name}->struct_size is {size}{why}; {advice}")))
    };
    if !(min_size..=MAX_SIZE).contains(&size) {
        return wrong("");
    }
    if size > our_size && size.is_multiple_of(WORD) {
        return Ok(our_size);
    }
    // A struct that is declared with only the first fields may end in padding.
    let end = offsets.iter().copied().filter(|&offset| offset <= size).max().unwrap_or(0);
    if size == end || size == end.next_multiple_of(alignment) {
        return Ok(end);
    }
    wrong(", which ends inside a field")
}

/// # Safety
/// `start` is NULL or points to a readable `struct_size`.
#[inline]
unsafe fn declared_size<T: Growable>(name: &str, start: *const T) -> Result<usize> {
    // SAFETY: the caller's promise.
    let size = unsafe { start.cast::<u32>().as_ref() }.ok_or_else(|| null(name))?;
    Ok(*size as usize)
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
    guard(|| {
        if config.is_null() {
            return Err(null("config"));
        }
        let shared = shared_size::<T>("config", size, MIN_CONFIG_SIZE)?;
        SizedOutput { start: config.cast(), size, shared, target: PhantomData }.write(defaults);
        Ok(())
    })
}

/// Reads a caller's config. Fields that the caller does not have keep their `defaults`.
///
/// # Safety
/// `config` is NULL or readable for its `struct_size`.
pub(crate) unsafe fn read_config<T: Growable>(config: *const T, mut defaults: T) -> Result<T> {
    // SAFETY: the caller's promise.
    let size = unsafe { declared_size("config", config) }?;
    let shared = shared_size::<T>("config", size, MIN_CONFIG_SIZE)?;
    let newer_size = size.saturating_sub(size_of::<T>());
    // SAFETY: these bytes are inside `size`.
    let newer = unsafe { slice::from_raw_parts(config.cast::<u8>().add(shared), newer_size) };
    if let Some(at) = newer.iter().position(|&byte| byte != 0) {
        return Err(Error::invalid(format_args!(
            "config sets a field at offset {} that snisnet {} does not have",
            shared + at,
            env!("CARGO_PKG_VERSION"),
        )));
    }
    // SAFETY: both structs have `shared` bytes, and any bytes are a valid `T`.
    unsafe { ptr::copy_nonoverlapping(config.cast::<u8>(), (&raw mut defaults).cast(), shared) };
    Ok(defaults)
}

/// A caller's struct, checked and waiting to be filled. Make it before doing the work, so that a
/// bad argument loses no event.
pub(crate) struct SizedOutput<'a, T> {
    start: *mut u8,
    /// The caller's `struct_size`.
    size: usize,
    /// The bytes of the fields that both the caller and `T` have.
    shared: usize,
    target: PhantomData<&'a mut T>,
}

impl<T: Growable> SizedOutput<'_, T> {
    /// # Safety
    /// `start` is NULL or writable for its `struct_size`.
    #[inline]
    pub(crate) unsafe fn new(name: &str, start: *mut T) -> Result<Self> {
        // SAFETY: the caller's promise.
        let size = unsafe { declared_size(name, start) }?;
        let shared = shared_size::<T>(name, size, MIN_OUTPUT_SIZE)?;
        Ok(Self { start: start.cast(), size, shared, target: PhantomData })
    }

    /// Stores the fields that the caller has, zeroes any that we lack, and keeps `struct_size`.
    pub(crate) fn write(self, value: T) {
        // SAFETY: all three writes are inside the caller's `size` bytes.
        unsafe {
            ptr::copy_nonoverlapping((&raw const value).cast(), self.start, self.shared);
            self.start.add(self.shared).write_bytes(0, self.size - self.shared);
            self.start.cast::<u32>().write(self.size as u32);
        }
    }

    /// [`SizedOutput::write`] for a hot path: if the sizes agree, the value is built in place.
    #[inline(always)]
    pub(crate) fn build(self, value: impl FnOnce() -> T) {
        if self.size != size_of::<T>() {
            return self.write(value());
        }
        // SAFETY: both writes are inside the caller's `size` bytes.
        unsafe {
            self.start.cast::<T>().write(value());
            self.start.cast::<u32>().write(self.size as u32);
        }
    }
}

/// A caller's array of structs, checked and waiting to be filled. The `struct_size` of the first
/// gives the size of each.
pub(crate) struct SizedArray<'a, T> {
    /// The first struct, unless the array has no room.
    first: Option<SizedOutput<'a, T>>,
    capacity: usize,
    count: &'a mut MaybeUninit<usize>,
}

impl<T: Growable> SizedArray<'_, T> {
    /// # Safety
    /// `start` is NULL or writable for `capacity` times its `struct_size`, and `count` is NULL or
    /// writable.
    pub(crate) unsafe fn new(
        name: &str,
        start: *mut T,
        capacity: usize,
        count: *mut usize,
    ) -> Result<Self> {
        // SAFETY: the caller's promise.
        unsafe {
            let first = (capacity > 0).then(|| SizedOutput::new(name, start)).transpose()?;
            Ok(Self { first, capacity, count: output("count", count)? })
        }
    }

    /// Stores as many of `items` as fit, and how many there are.
    pub(crate) fn write(self, items: Vec<T>) {
        self.count.write(items.len());
        let Some(first) = self.first else { return };
        for (index, item) in items.into_iter().take(self.capacity).enumerate() {
            // SAFETY: the array has `capacity` structs of this size.
            let start = unsafe { first.start.add(index * first.size) };
            SizedOutput { start, ..first }.write(item);
        }
    }
}
