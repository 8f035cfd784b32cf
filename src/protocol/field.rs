//! The types that a field can have, and how each is read and written.

use crate::marshal::scaled::{decode_signed, decode_unsigned, encode_signed, encode_unsigned};
use crate::marshal::wire::unlikely;

/// A field's type on the wire.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FieldKind {
    /// An unsigned integer of this many bytes.
    Integer(usize),
    /// A real number from minus the scale to the scale.
    Signed(i32),
    /// A real number from zero to the scale.
    Unsigned(u32),
    /// 20 bytes, padded with NULs.
    Name,
    /// One byte that says how long a later `Text` or `Ids` is. Counts and lists pair up in order.
    Count,
    /// Up to 255 bytes.
    Text,
    /// Up to 255 object ids.
    Ids,
}

impl FieldKind {
    /// The bytes that it takes in every message.
    pub const fn fixed_size(self) -> usize {
        match self {
            Self::Integer(size) => size,
            Self::Signed(_) | Self::Unsigned(_) => 4,
            Self::Name => 20,
            Self::Count => 1,
            Self::Text | Self::Ids => 0,
        }
    }

    /// The bytes in each item, if it is a list.
    pub const fn item_size(self) -> Option<usize> {
        match self {
            Self::Text => Some(1),
            Self::Ids => Some(4),
            _ => None,
        }
    }
}

/// A field's value, for code that shows any message without knowing it.
#[derive(Clone, Debug, PartialEq)]
pub enum FieldValue<'a> {
    /// An integer or a count.
    Integer(u64),
    /// A real number.
    Scaled {
        /// The integer on the wire.
        raw: i64,
        /// What it stands for.
        value: f64,
    },
    /// Every byte of a name or text, padding included.
    Text(&'a [u8]),
    /// Object ids.
    Ids(Vec<u32>),
}

/// The wire integers of a message's scaled fields, in order.
///
/// Decoding a number and encoding it again can lose one step. An encoder that is given these
/// reuses each one whose field still holds the value that it stands for.
pub type RawScaled = [u32; 8];

/// The counts met so far in a message, waiting for their lists.
#[derive(Default)]
pub(super) struct Counts {
    counts: [u8; 2],
    met: usize,
    used: usize,
}

impl Counts {
    #[inline(always)]
    pub(super) fn push(&mut self, count: u8) {
        self.counts[self.met] = count;
        self.met += 1;
    }

    #[inline(always)]
    pub(super) fn pop(&mut self) -> usize {
        self.used += 1;
        self.counts[self.used - 1].into()
    }
}

/// Reads the fields of a body whose length has been checked.
pub(super) struct Reader<'a> {
    rest: &'a [u8],
    counts: Counts,
    pub(super) raw: RawScaled,
    scaled_fields: usize,
}

impl<'a> Reader<'a> {
    #[inline(always)]
    pub(super) fn new(body: &'a [u8]) -> Self {
        Self { rest: body, counts: Counts::default(), raw: RawScaled::default(), scaled_fields: 0 }
    }

    #[inline(always)]
    fn bytes(&mut self, count: usize) -> &'a [u8] {
        let (taken, rest) = self.rest.split_at(count);
        self.rest = rest;
        taken
    }

    #[inline(always)]
    fn array<const N: usize>(&mut self) -> [u8; N] {
        let mut array = [0; N];
        array.copy_from_slice(self.bytes(N));
        array
    }

    #[inline(always)]
    fn scaled(&mut self) -> u32 {
        let raw = u32::read(self);
        self.raw[self.scaled_fields] = raw;
        self.scaled_fields += 1;
        raw
    }

    /// Reads a field by its description.
    pub(super) fn value(&mut self, kind: FieldKind) -> FieldValue<'a> {
        match kind {
            FieldKind::Integer(size) => {
                let bytes = self.bytes(size).iter();
                FieldValue::Integer(bytes.fold(0, |sum, &byte| sum << 8 | u64::from(byte)))
            }
            FieldKind::Count => FieldValue::Integer(Count::read(self).into()),
            FieldKind::Signed(scale) => {
                let raw = self.scaled().cast_signed();
                FieldValue::Scaled { raw: raw.into(), value: decode_signed(raw, scale) }
            }
            FieldKind::Unsigned(scale) => {
                let raw = self.scaled();
                FieldValue::Scaled { raw: raw.into(), value: decode_unsigned(raw, scale) }
            }
            FieldKind::Name => FieldValue::Text(self.bytes(kind.fixed_size())),
            FieldKind::Text => {
                let count = self.counts.pop();
                FieldValue::Text(self.bytes(count))
            }
            FieldKind::Ids => {
                FieldValue::Ids((0..self.counts.pop()).map(|_| u32::read(self)).collect())
            }
        }
    }
}

/// Writes the fields of a body into a place whose length has been checked.
pub(super) struct Writer<'a> {
    rest: &'a mut [u8],
    counts: Counts,
    raw: std::slice::Iter<'a, u32>,
}

impl<'a> Writer<'a> {
    #[inline(always)]
    pub(super) fn new(body: &'a mut [u8], raw: &'a RawScaled) -> Self {
        Self { rest: body, counts: Counts::default(), raw: raw.iter() }
    }

    #[inline(always)]
    fn bytes(&mut self, bytes: &[u8]) {
        let (place, rest) = std::mem::take(&mut self.rest).split_at_mut(bytes.len());
        place.copy_from_slice(bytes);
        self.rest = rest;
    }

    #[inline(always)]
    fn scaled(&mut self, value: f64, encode: impl Fn(f64) -> u32, decode: impl Fn(u32) -> f64) {
        let kept = self.raw.next().copied().filter(|&raw| raw != 0).filter(|&raw| {
            // Most messages are built, not relayed.
            unlikely();
            decode(raw) == value
        });
        u32::write(&kept.unwrap_or_else(|| encode(value)), self);
    }
}

/// A wire type, named in the message table.
pub(super) trait Codec {
    /// How a program holds it.
    type Value;
    const KIND: FieldKind;

    fn read(reader: &mut Reader) -> Self::Value;
    fn write(value: &Self::Value, writer: &mut Writer);

    /// The bytes that `value` takes.
    #[inline(always)]
    fn measure(_value: &Self::Value, counts: &mut Counts) -> usize {
        Self::KIND.item_size().map_or(Self::KIND.fixed_size(), |size| size * counts.pop())
    }
}

macro_rules! integer_codec {
    ($($integer:ty),*) => {$(
        impl Codec for $integer {
            type Value = Self;
            const KIND: FieldKind = FieldKind::Integer(size_of::<Self>());

            #[inline(always)]
            fn read(reader: &mut Reader) -> Self {
                Self::from_be_bytes(reader.array())
            }

            #[inline(always)]
            fn write(value: &Self, writer: &mut Writer) {
                writer.bytes(&value.to_be_bytes());
            }
        }
    )*};
}
integer_codec!(u8, u16, u32, u64);

pub(super) struct Signed<const SCALE: i32>;

impl<const SCALE: i32> Codec for Signed<SCALE> {
    type Value = f64;
    const KIND: FieldKind = FieldKind::Signed(SCALE);

    #[inline(always)]
    fn read(reader: &mut Reader) -> f64 {
        decode_signed(reader.scaled().cast_signed(), SCALE)
    }

    #[inline(always)]
    fn write(value: &f64, writer: &mut Writer) {
        let encode = |value| encode_signed(value, SCALE).cast_unsigned();
        writer.scaled(*value, encode, |raw| decode_signed(raw.cast_signed(), SCALE));
    }
}

pub(super) struct Unsigned<const SCALE: u32>;

impl<const SCALE: u32> Codec for Unsigned<SCALE> {
    type Value = f64;
    const KIND: FieldKind = FieldKind::Unsigned(SCALE);

    #[inline(always)]
    fn read(reader: &mut Reader) -> f64 {
        decode_unsigned(reader.scaled(), SCALE)
    }

    #[inline(always)]
    fn write(value: &f64, writer: &mut Writer) {
        let encode = |value| encode_unsigned(value, SCALE);
        writer.scaled(*value, encode, |raw| decode_unsigned(raw, SCALE));
    }
}

pub(super) struct Name;

impl Codec for Name {
    type Value = [u8; 20];
    const KIND: FieldKind = FieldKind::Name;

    #[inline(always)]
    fn read(reader: &mut Reader) -> Self::Value {
        reader.array()
    }

    #[inline(always)]
    fn write(value: &Self::Value, writer: &mut Writer) {
        writer.bytes(value);
    }
}

pub(super) struct Count;

impl Codec for Count {
    type Value = u8;
    const KIND: FieldKind = FieldKind::Count;

    #[inline(always)]
    fn read(reader: &mut Reader) -> u8 {
        let count = u8::read(reader);
        reader.counts.push(count);
        count
    }

    #[inline(always)]
    fn write(count: &u8, writer: &mut Writer) {
        writer.counts.push(*count);
        u8::write(count, writer);
    }

    #[inline(always)]
    fn measure(count: &u8, counts: &mut Counts) -> usize {
        counts.push(*count);
        1
    }
}

pub(super) struct Text;

impl Codec for Text {
    /// One byte more than the wire allows, so that decoded text is always a C string.
    type Value = [u8; 256];
    const KIND: FieldKind = FieldKind::Text;

    fn read(reader: &mut Reader) -> Self::Value {
        let (mut text, count) = ([0; 256], reader.counts.pop());
        text[..count].copy_from_slice(reader.bytes(count));
        text
    }

    fn write(text: &Self::Value, writer: &mut Writer) {
        let count = writer.counts.pop();
        writer.bytes(&text[..count]);
    }
}

pub(super) struct Ids;

impl Codec for Ids {
    type Value = [u32; 255];
    const KIND: FieldKind = FieldKind::Ids;

    fn read(reader: &mut Reader) -> Self::Value {
        let (mut ids, count) = ([0; 255], reader.counts.pop());
        ids[..count].fill_with(|| u32::read(reader));
        ids
    }

    fn write(ids: &Self::Value, writer: &mut Writer) {
        let count = writer.counts.pop();
        ids[..count].iter().for_each(|id| u32::write(id, writer));
    }
}
