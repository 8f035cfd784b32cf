//! Messages as Rust structs, and how a whole message is encoded and decoded.

mod fields;

use std::fmt;

pub use fields::*;

use super::{BodyLayout, FieldKind, Frame, FrameError, Layout, Mark, OwnedFrame, Protocol};
use crate::marshal::wire::{Reader, Writer, unlikely};
use crate::text::{shortened, until_nul};
use crate::{Error, Result};

/// Any message of one protocol, with its fields. In memory it is a 32-bit code followed by a union
/// of the bodies, as C sees it.
///
/// Each use of [`Typed::encode`] or [`Typed::decode_to`] compiles the code for every message of the
/// protocol again. They are for the C API; other callers share one copy through the other methods.
pub trait Typed: Sized {
    /// The wire integers of a message's real numbers, in order.
    ///
    /// Decoding a number and encoding it again can lose one step. An encoder that is given these
    /// integers reuses each one whose field still holds the value that it was decoded to.
    type Raw: Copy + Default + AsMut<[u32]>;

    /// The protocol that these messages belong to.
    fn protocol() -> &'static Protocol;

    /// Whether one of the protocol's messages has this code.
    fn has_code(code: u32) -> bool;

    /// The message's row in the protocol's table.
    fn layout(&self) -> &'static Layout;

    /// Encodes the message, and returns its length. `buffer` is told that length, and gives exactly
    /// so many bytes to write to, or `None` if there is no room.
    fn encode<'a>(
        &self,
        raw: &Self::Raw,
        buffer: impl FnOnce(usize) -> Option<&'a mut [u8]>,
    ) -> Result<usize, FrameError>;

    /// Decodes the message of this `layout` that `bytes` start with, and gives it to `receiver`.
    /// Returns `None` if the message is incomplete or malformed.
    fn decode_to<R: Receiver<Self>>(
        layout: &Layout,
        bytes: &[u8],
        receiver: R,
    ) -> Option<R::Output>;

    /// Decodes as [`Typed::decode_to`] does, returns the message, and stores its wire integers in
    /// `raw`.
    fn decode_exact(layout: &Layout, bytes: &[u8], raw: &mut Self::Raw) -> Option<Self>;

    /// Encodes the message as a frame, reusing the wire integers in `raw` that still apply.
    fn encode_exact(&self, raw: &Self::Raw) -> Result<OwnedFrame>;

    /// Decodes a message for a closure, which also gets its wire integers and its length.
    #[inline]
    fn decode<T>(
        layout: &'static Layout,
        bytes: &[u8],
        take: impl FnOnce(Self, Self::Raw, usize) -> T,
    ) -> Option<T> {
        let (length, mut raw) = (layout.length_at(bytes).ok()??, Self::Raw::default());
        Self::decode_exact(layout, bytes, &mut raw).map(|message| take(message, raw, length))
    }

    /// Decodes a frame. Returns `None` if the frame belongs to another protocol.
    #[inline]
    fn of(frame: Frame) -> Option<Self> {
        if !Self::protocol().contains(frame.layout) {
            return None;
        }
        Self::decode_exact(frame.layout, frame.bytes, &mut Self::Raw::default())
    }

    /// Encodes the message as a frame. It fails only if a count is more than its list can hold.
    fn to_frame(&self) -> Result<OwnedFrame> {
        self.encode_exact(&Self::Raw::default())
    }
}

/// Takes a decoded message while the type of its body is still known. This spares a copy as large
/// as the protocol's largest message.
pub trait Receiver<M: Typed> {
    /// What the receiver makes of the message.
    type Output;

    /// Takes the body of a message with this `code`. `variant` turns the body into an `M`.
    fn receive<B: Body>(
        self,
        code: u32,
        body: B,
        variant: impl FnOnce(B) -> M,
        raw: M::Raw,
        length: usize,
    ) -> Self::Output;
}

/// The receiver of [`Typed::decode_exact`], which holds the place for the wire integers.
pub struct ByValue<'a, M: Typed>(pub &'a mut M::Raw);

impl<M: Typed> Receiver<M> for ByValue<'_, M> {
    type Output = M;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn receive<B: Body>(
        self,
        _code: u32,
        body: B,
        variant: impl FnOnce(B) -> M,
        raw: M::Raw,
        _length: usize,
    ) -> M {
        *self.0 = raw;
        variant(body)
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
    /// Copies as much of `text` as fits.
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

/// The list lengths that have been read or written so far in a message. A length comes earlier in
/// the message than its list, and lengths and lists are in the same order.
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

    /// Whether every length has been used, so that the next list has no length field.
    #[inline(always)]
    pub(super) fn is_spent(&self) -> bool {
        self.used == self.met
    }
}

/// The state of decoding a body whose length and list lengths have already been checked.
pub struct BodyReader<'a> {
    wire: Reader<'a>,
    counts: Counts,
    raw: std::slice::IterMut<'a, u32>,
}

impl<'a> BodyReader<'a> {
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

/// The state of encoding a body into a buffer that has exactly the right length.
pub struct BodyWriter<'a> {
    wire: Writer<'a>,
    counts: Counts,
    raw: std::slice::Iter<'a, u32>,
}

impl BodyWriter<'_> {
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
            // Most messages are built by the application, and so have no wire integers to reuse.
            unlikely();
            decode(raw) == value
        });
        u32::write(&kept.unwrap_or_else(|| encode(value)), self);
    }
}

/// The type of a field in a protocol's table, and how such a field is encoded and decoded.
pub trait Codec {
    /// The field's type in Rust and in C.
    type Value: Copy;
    /// The field's form on the wire.
    const KIND: FieldKind;

    /// Decodes the field.
    fn read(reader: &mut BodyReader) -> Self::Value;

    /// Encodes the field.
    fn write(value: &Self::Value, writer: &mut BodyWriter);

    /// Adds the list lengths that the field holds to `counts`.
    #[inline(always)]
    fn count(_value: &Self::Value, _counts: &mut Counts) {}

    /// The value whose bytes are all 0.
    #[inline(always)]
    fn zero() -> Self::Value {
        Self::read(&mut BodyReader::new(&[], &mut []))
    }
}

/// The fields that follow an opcode. A body can also be a field of another body.
pub trait Body: Codec<Value = Self> {
    /// The names and types of the body's fields.
    const LAYOUT: &'static BodyLayout;
}

/// [`Typed::decode_to`] for one variant. It is inlined only in optimised builds, because otherwise
/// every variant would add a whole message to the same stack frame.
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn decode<B: Body, M: Typed, R: Receiver<M>>(
    layout: &'static Layout,
    bytes: &[u8],
    variant: impl FnOnce(B) -> M,
    receiver: R,
) -> Option<R::Output> {
    let (length, mut raw) = (layout.length_at(bytes).ok()??, M::Raw::default());
    let body = B::read(&mut BodyReader::new(bytes.get(layout.header_len..length)?, raw.as_mut()));
    Some(receiver.receive(layout.code, body, variant, raw, length))
}

/// [`Typed::encode`], for one variant.
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn encode<'a, B: Body>(
    layout: &'static Layout,
    body: &B,
    raw: &[u32],
    buffer: impl FnOnce(usize) -> Option<&'a mut [u8]>,
) -> Result<usize, FrameError> {
    let mut length = layout.header_len + B::LAYOUT.fixed_size;
    if B::LAYOUT.has_lists {
        let mut counts = Counts::default();
        B::count(body, &mut counts);
        for field in B::LAYOUT.fields {
            if let Some((size, most)) = field.kind.list() {
                length += size * layout.checked_count(field, counts.pop(), most)?;
            }
        }
    }
    if let Some(place) = buffer(length) {
        let (head, rest) = place.split_at_mut(layout.header_len);
        layout.write_header(head);
        let (wire, counts) = (Writer::new(rest), Counts::default());
        B::write(body, &mut BodyWriter { wire, counts, raw: raw.iter() });
        if B::LAYOUT.has(Mark::Length) {
            layout.write_length(place);
        }
    }
    Ok(length)
}

/// The body of [`Typed::encode_exact`].
#[inline(always)]
pub fn encode_frame<M: Typed>(message: &M, raw: &M::Raw) -> Result<OwnedFrame> {
    /// If this were inlined, the arithmetic of every variant would be hoisted out of the loop below.
    #[inline(never)]
    fn encode<M: Typed>(message: &M, raw: &M::Raw, out: &mut [u8]) -> Result<usize> {
        message.encode(raw, |length| out.get_mut(..length)).map_err(Error::invalid)
    }
    let layout = message.layout();
    let mut frame = OwnedFrame::of_length(layout, layout.header_len + layout.body.fixed_size);
    loop {
        match encode(message, raw, &mut frame.bytes)? {
            length if length > frame.bytes.len() => frame.bytes.resize(length, 0),
            _ => return Ok(frame),
        }
    }
}

/// The body of a message that is only an opcode.
impl Body for () {
    const LAYOUT: &'static BodyLayout = &BodyLayout::NONE;
}

impl Codec for () {
    type Value = ();
    const KIND: FieldKind = FieldKind::Record(Self::LAYOUT);

    fn read(_: &mut BodyReader) {}

    fn write((): &(), _: &mut BodyWriter) {}
}
