//! The bounds-checked reader and writer that every protocol uses.

use std::mem;

use super::Cause;

/// A byte of a buffer that is written to: `u8`, or `MaybeUninit<u8>` in a buffer from C.
pub trait Byte: Copy {
    /// The byte 0.
    const ZERO: Self;

    /// Views initialised bytes as this type.
    fn from_bytes(bytes: &[u8]) -> &[Self];
}

impl Byte for u8 {
    const ZERO: Self = 0;

    #[inline(always)]
    fn from_bytes(bytes: &[u8]) -> &[Self] {
        bytes
    }
}

/// Fills a buffer from its start.
#[derive(Debug)]
pub struct Writer<'a, B = u8> {
    rest: &'a mut [B],
}

impl<'a, B: Byte> Writer<'a, B> {
    /// A writer at the start of `buffer`.
    #[inline]
    pub fn new(buffer: &'a mut [B]) -> Self {
        Self { rest: buffer }
    }

    /// The number of bytes that can still be written.
    #[inline]
    pub fn remaining(&self) -> usize {
        self.rest.len()
    }

    /// Writes `bytes` as they are.
    #[inline(always)]
    pub fn raw(&mut self, bytes: &[u8]) -> Result<(), Cause> {
        let room = mem::take(&mut self.rest);
        let (field, rest) = room.split_at_mut_checked(bytes.len()).ok_or(Cause::NoRoom)?;
        copy(field, bytes);
        self.rest = rest;
        Ok(())
    }

    /// Writes a 16-bit length, then `bytes`.
    #[inline(always)]
    pub fn string(&mut self, bytes: &[u8]) -> Result<(), Cause> {
        let length = u16::try_from(bytes.len()).map_err(|_| Cause::LongString)?;
        self.raw(&length.to_be_bytes())?;
        self.raw(bytes)
    }
}

/// Takes fields from a message. The first field that is cut short, and all after it, read as zero.
#[derive(Debug)]
pub struct Reader<'a> {
    rest: &'a [u8],
    ran_out: bool,
}

impl<'a> Reader<'a> {
    /// A reader at the start of `message`.
    #[inline]
    pub fn new(message: &'a [u8]) -> Self {
        Self { rest: message, ran_out: false }
    }

    /// The number of bytes that are left, or `None` if a field was cut short.
    #[inline]
    pub fn remaining(&self) -> Option<usize> {
        (!self.ran_out).then_some(self.rest.len())
    }

    /// Reads a field of fixed size.
    #[inline(always)]
    pub fn array<const N: usize>(&mut self) -> [u8; N] {
        self.take(N).and_then(<[u8]>::first_chunk).map_or([0; N], |field| *field)
    }

    /// Fills `target` with the next bytes.
    #[inline(always)]
    pub fn raw<B: Byte>(&mut self, target: &mut [B]) {
        match self.take(target.len()) {
            Some(field) => copy(target, field),
            None => target.fill(B::ZERO),
        }
    }

    /// Reads a 16-bit length and that many bytes, and copies as many as fit into `target` with a
    /// NUL after them. Returns the length of the whole string.
    #[inline(always)]
    pub fn string<B: Byte>(&mut self, target: &mut [B]) -> usize {
        let length = u16::from_be_bytes(self.array());
        let string = self.take(length.into()).unwrap_or_default();
        if let Some(room) = target.len().checked_sub(1) {
            let kept = string.len().min(room);
            target[kept] = B::ZERO;
            copy(&mut target[..kept], &string[..kept]);
        }
        string.len()
    }

    /// The next `length` bytes, or `None` if the message ends before they do.
    #[inline(always)]
    pub fn take(&mut self, length: usize) -> Option<&'a [u8]> {
        let Some((field, rest)) = self.rest.split_at_checked(length) else {
            unlikely();
            *self = Self { rest: &[], ran_out: true };
            return None;
        };
        self.rest = rest;
        Some(field)
    }
}

/// `copy_from_slice`, without the call to `memcpy` for the few bytes that most fields have.
#[inline(always)]
pub(crate) fn copy<B: Byte>(target: &mut [B], source: &[u8]) {
    /// Copies between `N` and `2 * N` bytes as two pieces that may overlap.
    #[inline(always)]
    fn ends<const N: usize>(target: &mut [impl Byte], source: &[u8]) {
        let last = source.len() - N;
        target[..N].copy_from_slice(Byte::from_bytes(&source[..N]));
        target[last..].copy_from_slice(Byte::from_bytes(&source[last..]));
    }
    assert!(target.len() == source.len());
    match source.len() {
        33..=64 => ends::<32>(target, source),
        16..=32 => ends::<16>(target, source),
        8..16 => ends::<8>(target, source),
        _ => target.copy_from_slice(B::from_bytes(source)),
    }
}

/// Tells the compiler that the branch which calls this is rarely taken.
#[cold]
#[inline(always)]
pub(crate) fn unlikely() {}
