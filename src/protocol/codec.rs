//! The typed form of messages: the types that a table gives its fields, and how each is read and
//! written.

use std::fmt;
use std::marker::PhantomData;

use super::{BodyLayout, FieldKind, Frame, FrameError, Layout, Mark, OwnedFrame, Protocol};
use crate::marshal::quaternion;
use crate::marshal::scaled::{decode_signed, decode_unsigned, encode_signed, encode_unsigned};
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

    /// Reads the message of this protocol's `layout` that `bytes` start with, hands it to `store`
    /// and returns its length. If there is none, [`Protocol::first`] says why.
    ///
    /// Handing over in place spares a copy the size of the largest message.
    fn decode(layout: &Layout, bytes: &[u8], store: impl FnOnce(Self, Self::Raw)) -> Option<usize>;

    /// The typed form of a frame, unless that is of another protocol.
    #[inline(never)]
    fn of(frame: Frame) -> Option<Self> {
        let mut message = None;
        if Self::protocol().owns(frame.layout) {
            Self::decode(frame.layout, frame.bytes, |typed, _| message = Some(typed));
        }
        message
    }

    /// Its wire form, reusing `raw` where it still applies.
    #[inline(never)]
    fn relay(&self, raw: &Self::Raw) -> Result<OwnedFrame> {
        let layout = self.layout();
        let mut frame = OwnedFrame::of_length(layout, layout.head + layout.body.fixed_size);
        loop {
            match self.encode(raw, &mut frame.bytes).map_err(Error::invalid)? {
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
pub fn decode<B: Body, M: Typed>(
    layout: &'static Layout,
    bytes: &[u8],
    variant: impl FnOnce(B) -> M,
    store: impl FnOnce(M, M::Raw),
) -> Option<usize> {
    let (length, mut raw) = (layout.length_at(bytes).ok()??, M::Raw::default());
    let body = B::read(&mut Reading::new(bytes.get(layout.head..length)?, raw.as_mut()));
    store(variant(body), raw);
    Some(length)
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

/// An integer that says how long a later list is.
pub struct Count<Integer>(PhantomData<Integer>);

macro_rules! integer_codecs {
    ($($integer:ty),*) => {$(
        impl Codec for $integer {
            type Value = Self;
            const KIND: FieldKind = FieldKind::Integer(size_of::<Self>());

            #[inline(always)]
            fn read(reading: &mut Reading) -> Self {
                Self::from_be_bytes(reading.wire.array())
            }

            #[inline(always)]
            fn write(value: &Self, writing: &mut Writing) {
                writing.bytes(&value.to_be_bytes());
            }
        }

        impl Codec for Count<$integer> {
            type Value = $integer;
            const KIND: FieldKind = FieldKind::Count(size_of::<$integer>());

            #[inline(always)]
            fn read(reading: &mut Reading) -> $integer {
                let count = <$integer>::read(reading);
                Self::count(&count, &mut reading.counts);
                count
            }

            #[inline(always)]
            fn write(count: &$integer, writing: &mut Writing) {
                Self::count(count, &mut writing.counts);
                <$integer>::write(count, writing);
            }

            #[inline(always)]
            fn count(count: &$integer, counts: &mut Counts) {
                counts.push(*count as usize);
            }
        }
    )*};
}

integer_codecs!(u8, u16, u32, u64);

/// A real number from minus the scale to the scale.
pub struct Signed<const SCALE: i32>;

impl<const SCALE: i32> Codec for Signed<SCALE> {
    type Value = f64;
    const KIND: FieldKind = FieldKind::Signed(SCALE);

    #[inline(always)]
    fn read(reading: &mut Reading) -> f64 {
        decode_signed(reading.raw_word().cast_signed(), SCALE)
    }

    #[inline(always)]
    fn write(value: &f64, writing: &mut Writing) {
        let encode = |value| encode_signed(value, SCALE).cast_unsigned();
        writing.scaled(*value, encode, |raw| decode_signed(raw.cast_signed(), SCALE));
    }
}

/// A real number from zero to the scale.
pub struct Unsigned<const SCALE: u32>;

impl<const SCALE: u32> Codec for Unsigned<SCALE> {
    type Value = f64;
    const KIND: FieldKind = FieldKind::Unsigned(SCALE);

    #[inline(always)]
    fn read(reading: &mut Reading) -> f64 {
        decode_unsigned(reading.raw_word(), SCALE)
    }

    #[inline(always)]
    fn write(value: &f64, writing: &mut Writing) {
        let encode = |value| encode_unsigned(value, SCALE);
        writing.scaled(*value, encode, |raw| decode_unsigned(raw, SCALE));
    }
}

/// A rotation: w, x, y, z.
pub struct Quaternion;

impl Codec for Quaternion {
    type Value = [f32; 4];
    const KIND: FieldKind = FieldKind::Quaternion;

    #[inline(always)]
    fn read(reading: &mut Reading) -> [f32; 4] {
        quaternion::decode(joined(reading.raw_word(), reading.raw_word()))
    }

    #[inline(always)]
    fn write(value: &[f32; 4], writing: &mut Writing) {
        let raw = joined(writing.raw_word(), writing.raw_word());
        let is_unchanged = raw != [0; 8] && quaternion::decode(raw) == *value;
        writing.bytes(&if is_unchanged { raw } else { quaternion::encode(*value) });
    }
}

#[inline(always)]
fn joined(high: u32, low: u32) -> [u8; 8] {
    (u64::from(high) << 32 | u64::from(low)).to_be_bytes()
}

/// `N` bytes of text, padded with NULs. Its typed form may lack one.
pub struct Unterminated<const N: usize>;

impl<const N: usize> Codec for Unterminated<N> {
    type Value = [u8; N];
    const KIND: FieldKind = FieldKind::Padded { size: N, is_terminated: false };

    #[inline(always)]
    fn read(reading: &mut Reading) -> [u8; N] {
        reading.wire.array()
    }

    #[inline(always)]
    fn write(text: &[u8; N], writing: &mut Writing) {
        writing.bytes(text);
    }
}

/// `N` bytes of text, padded with NULs.
pub struct Padded<const N: usize>;

impl<const N: usize> Codec for Padded<N> {
    type Value = CText<N>;
    const KIND: FieldKind = FieldKind::Padded { size: N, is_terminated: true };

    #[inline(always)]
    fn read(reading: &mut Reading) -> CText<N> {
        CText { bytes: reading.wire.array(), nul: 0 }
    }

    #[inline(always)]
    fn write(text: &CText<N>, writing: &mut Writing) {
        writing.bytes(&text.bytes);
    }
}

/// A list of up to `MOST` opaque bytes.
pub struct Bytes<const MOST: usize>;

impl<const MOST: usize> Codec for Bytes<MOST> {
    type Value = [u8; MOST];
    const KIND: FieldKind = FieldKind::Bytes(MOST);

    fn read(reading: &mut Reading) -> [u8; MOST] {
        let mut bytes = [0; MOST];
        reading.wire.raw(&mut bytes[..reading.counts.pop()]);
        bytes
    }

    fn write(bytes: &[u8; MOST], writing: &mut Writing) {
        let count = writing.counts.pop();
        writing.bytes(&bytes[..count]);
    }
}

/// A list of up to `MOST` bytes of text.
pub struct Text<const MOST: usize>;

impl<const MOST: usize> Codec for Text<MOST> {
    type Value = CText<MOST>;
    const KIND: FieldKind = FieldKind::Text(MOST);

    fn read(reading: &mut Reading) -> CText<MOST> {
        CText { bytes: Bytes::read(reading), nul: 0 }
    }

    fn write(text: &CText<MOST>, writing: &mut Writing) {
        Bytes::write(&text.bytes, writing);
    }
}

/// Whatever a [`Mark::Length`] leaves after the other fields. It has no typed form: see
/// [`Frame::rest`] and [`OwnedFrame::with_rest`].
pub struct Rest<const IS_TEXT: bool = false>;

/// The same, as text.
pub type RestOfText = Rest<true>;

impl<const IS_TEXT: bool> Codec for Rest<IS_TEXT> {
    type Value = ();
    const KIND: FieldKind =
        if IS_TEXT { FieldKind::Text(usize::MAX) } else { FieldKind::Bytes(usize::MAX) };

    fn read(_: &mut Reading) {}

    fn write((): &(), _: &mut Writing) {}
}

/// A list of up to `MOST` items.
pub struct List<Item, const MOST: usize>(PhantomData<Item>);

impl<Item: Codec, const MOST: usize> Codec for List<Item, MOST> {
    type Value = [Item::Value; MOST];
    const KIND: FieldKind = FieldKind::List(&Item::KIND, MOST);

    fn read(reading: &mut Reading) -> Self::Value {
        let (mut items, count) = ([Item::zero(); MOST], reading.counts.pop());
        items[..count].fill_with(|| Item::read(reading));
        items
    }

    fn write(items: &Self::Value, writing: &mut Writing) {
        let count = writing.counts.pop();
        items[..count].iter().for_each(|item| Item::write(item, writing));
    }
}

impl<Item: Codec, const N: usize> Codec for [Item; N] {
    type Value = [Item::Value; N];
    const KIND: FieldKind = FieldKind::Array(&Item::KIND, N);

    #[inline(always)]
    fn read(reading: &mut Reading) -> Self::Value {
        std::array::from_fn(|_| Item::read(reading))
    }

    #[inline(always)]
    fn write(items: &Self::Value, writing: &mut Writing) {
        items.iter().for_each(|item| Item::write(item, writing));
    }
}
