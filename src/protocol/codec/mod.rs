//! The typed form of messages, and how a whole one is read and written.

mod fields;

use std::fmt;

pub use fields::*;

use super::{BodyLayout, FieldKind, Frame, FrameError, Layout, Mark, OwnedFrame, Protocol};
use crate::marshal::wire::{Reader, Writer, unlikely};
use crate::text::{shortened, until_nul};
use crate::{Error, Result};

/// Any message of one protocol, with its fields. In memory it is C's 32-bit code followed by a
/// union of the bodies.
pub trait Typed: Sized {
    /// The wire integers of a message's real numbers, in order.
    ///
    /// Decoding a number and encoding it again can lose one step. An encoder that is given these
    /// reuses each one whose field still holds the value that it stands for.
    type Raw: Copy + Default + AsMut<[u32]>;

    /// The protocol.
    fn protocol() -> &'static Protocol;

    /// Whether a variant has this code.
    fn has_code(code: u32) -> bool;

    /// Its row of the table.
    fn layout(&self) -> &'static Layout;

    /// Writes it at the start of `out` if it fits, and returns its length either way.
    fn encode(&self, raw: &Self::Raw, out: &mut [u8]) -> Result<usize, FrameError>;

    /// Reads the message of this protocol's `layout` that `bytes` start with, and hands it to
    /// `take` with its length. If there is none, [`Protocol::first`] says why.
    ///
    /// Handing over in place spares a copy the size of the largest message.
    fn decode<T>(
        layout: &Layout,
        bytes: &[u8],
        take: impl FnOnce(Self, Self::Raw, usize) -> T,
    ) -> Option<T>;

    /// The typed form of a frame, unless that is of another protocol.
    #[inline(never)]
    fn of(frame: Frame) -> Option<Self> {
        if !Self::protocol().owns(frame.layout) {
            return None;
        }
        Self::decode(frame.layout, frame.bytes, |typed, _, _| typed)
    }

    /// Its wire form, reusing `raw` where it still applies.
    fn relay(&self, raw: &Self::Raw) -> Result<OwnedFrame> {
        /// Inlined, the arithmetic of every variant would be hoisted out of the loop below.
        #[inline(never)]
        fn encode<M: Typed>(message: &M, raw: &M::Raw, out: &mut [u8]) -> Result<usize> {
            message.encode(raw, out).map_err(Error::invalid)
        }
        let layout = self.layout();
        let mut frame = OwnedFrame::of_length(layout, layout.head + layout.body.fixed_size);
        loop {
            match encode(self, raw, &mut frame.bytes)? {
                length if length > frame.bytes.len() => frame.bytes.resize(length, 0),
                _ => return Ok(frame),
            }
        }
    }

    /// Its wire form. It fails only for a count that is more than its list holds.
    fn to_frame(&self) -> Result<OwnedFrame> {
        self.relay(&Self::Raw::default())
    }
}

/// Up to `N` bytes of text, and then always a NUL: `char[N + 1]` in C.
#[repr(C)]
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct CText<const N: usize> {
    /// The text, padded with NULs.
    pub bytes: [u8; N],
    nul: u8,
}

impl<const N: usize> CText<N> {
    /// As much of `text` as fits.
    pub fn new(text: &[u8]) -> Self {
        let (mut bytes, text) = ([0; N], if text.len() > N { shortened(text, N) } else { text });
        bytes[..text.len()].copy_from_slice(text);
        Self { bytes, nul: 0 }
    }

    /// The bytes before the first NUL.
    pub fn text(&self) -> &[u8] {
        until_nul(&self.bytes)
    }
}

impl<const N: usize> fmt::Debug for CText<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{}\"", self.text().escape_ascii())
    }
}

/// The counts met so far in a message, waiting for their lists.
#[derive(Clone, Debug, Default)]
pub struct Counts {
    counts: [usize; 2],
    met: usize,
    used: usize,
}

impl Counts {
    #[inline(always)]
    pub(super) fn push(&mut self, count: usize) {
        self.counts[self.met] = count;
        self.met += 1;
    }

    #[inline(always)]
    pub(super) fn pop(&mut self) -> usize {
        self.used += 1;
        self.counts[self.used - 1]
    }

    /// Whether the next list has no count.
    #[inline(always)]
    pub(super) fn is_spent(&self) -> bool {
        self.used == self.met
    }
}

/// A body that is being read, whose length and counts have been checked.
pub struct Reading<'a> {
    wire: Reader<'a>,
    counts: Counts,
    raw: std::slice::IterMut<'a, u32>,
}

impl<'a> Reading<'a> {
    /// Reads `body`, and notes the wire integers of its real numbers in `raw`.
    #[inline(always)]
    pub fn new(body: &'a [u8], raw: &'a mut [u32]) -> Self {
        Self { wire: Reader::new(body), counts: Counts::default(), raw: raw.iter_mut() }
    }

    #[inline(always)]
    fn raw_word(&mut self) -> u32 {
        let word = u32::read(self);
        if let Some(place) = self.raw.next() {
            *place = word;
        }
        word
    }
}

/// A body that is being written, into a place that has been measured for it.
pub struct Writing<'a> {
    wire: Writer<'a>,
    counts: Counts,
    raw: std::slice::Iter<'a, u32>,
}

impl Writing<'_> {
    #[inline(always)]
    fn bytes(&mut self, bytes: &[u8]) {
        let written = self.wire.raw(bytes);
        debug_assert!(written.is_ok());
    }

    #[inline(always)]
    fn raw_word(&mut self) -> u32 {
        self.raw.next().copied().unwrap_or(0)
    }

    #[inline(always)]
    fn scaled(&mut self, value: f64, encode: impl Fn(f64) -> u32, decode: impl Fn(u32) -> f64) {
        let kept = Some(self.raw_word()).filter(|&raw| raw != 0).filter(|&raw| {
            // Most messages are built, not relayed.
            unlikely();
            decode(raw) == value
        });
        u32::write(&kept.unwrap_or_else(|| encode(value)), self);
    }
}

/// A wire type, as a table names it.
pub trait Codec {
    /// How a program holds it.
    type Value: Copy;
    /// How it travels.
    const KIND: FieldKind;

    /// Takes it from a body.
    fn read(reading: &mut Reading) -> Self::Value;

    /// Adds it to a body.
    fn write(value: &Self::Value, writing: &mut Writing);

    /// Notes the counts in it.
    #[inline(always)]
    fn count(_value: &Self::Value, _counts: &mut Counts) {}

    /// The value whose bytes are all 0.
    #[inline(always)]
    fn zero() -> Self::Value {
        Self::read(&mut Reading::new(&[], &mut []))
    }
}

/// The fields that follow an opcode. It can be a field of another body too.
pub trait Body: Codec<Value = Self> {
    /// Its description.
    const LAYOUT: &'static BodyLayout;
}

/// [`Typed::decode`], for one variant. Inlined without optimisation, each would add a whole
/// message to one stack frame.
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn decode<B: Body, M: Typed, T>(
    layout: &'static Layout,
    bytes: &[u8],
    variant: impl FnOnce(B) -> M,
    take: impl FnOnce(M, M::Raw, usize) -> T,
) -> Option<T> {
    let (length, mut raw) = (layout.length_at(bytes).ok()??, M::Raw::default());
    let body = B::read(&mut Reading::new(bytes.get(layout.head..length)?, raw.as_mut()));
    Some(take(variant(body), raw, length))
}

/// [`Typed::encode`], for one variant.
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn encode<B: Body>(
    layout: &'static Layout,
    body: &B,
    raw: &[u32],
    out: &mut [u8],
) -> Result<usize, FrameError> {
    let mut length = layout.head + B::LAYOUT.fixed_size;
    if B::LAYOUT.has_lists {
        let mut counts = Counts::default();
        B::count(body, &mut counts);
        for field in B::LAYOUT.fields {
            if let Some((size, most)) = field.kind.list() {
                length += size * layout.checked_count(field, counts.pop(), most)?;
            }
        }
    }
    if let Some(place) = out.get_mut(..length) {
        let (head, rest) = place.split_at_mut(layout.head);
        layout.write_head(head);
        let (wire, counts) = (Writer::new(rest), Counts::default());
        B::write(body, &mut Writing { wire, counts, raw: raw.iter() });
        if B::LAYOUT.has(Mark::Length) {
            layout.write_length(place);
        }
    }
    Ok(length)
}

/// The body of a message that is only an opcode.
impl Body for () {
    const LAYOUT: &'static BodyLayout = &BodyLayout::NONE;
}

impl Codec for () {
    type Value = ();
    const KIND: FieldKind = FieldKind::Record(Self::LAYOUT);

    fn read(_: &mut Reading) {}

    fn write((): &(), _: &mut Writing) {}
}
