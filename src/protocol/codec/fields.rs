//! The wire types that a table gives its fields, and how each is read and written.

use std::marker::PhantomData;

use super::{BodyReader, BodyWriter, CText, Codec, Counts};
use crate::marshal::quaternion;
use crate::marshal::scaled::{decode_signed, decode_unsigned, encode_signed, encode_unsigned};
use crate::protocol::FieldKind;

/// An integer that says how long a later list is.
pub struct Count<Integer>(PhantomData<Integer>);

macro_rules! integer_codecs {
    ($($integer:ty),*) => {$(
        impl Codec for $integer {
            type Value = Self;
            const KIND: FieldKind = FieldKind::Integer(size_of::<Self>());

            #[inline(always)]
            fn read(reader: &mut BodyReader) -> Self {
                Self::from_be_bytes(reader.wire.array())
            }

            #[inline(always)]
            fn write(value: &Self, writer: &mut BodyWriter) {
                writer.bytes(&value.to_be_bytes());
            }
        }

        impl Codec for Count<$integer> {
            type Value = $integer;
            const KIND: FieldKind = FieldKind::Count(size_of::<$integer>());

            #[inline(always)]
            fn read(reader: &mut BodyReader) -> $integer {
                let count = <$integer>::read(reader);
                Self::count(&count, &mut reader.counts);
                count
            }

            #[inline(always)]
            fn write(count: &$integer, writer: &mut BodyWriter) {
                Self::count(count, &mut writer.counts);
                <$integer>::write(count, writer);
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
    fn read(reader: &mut BodyReader) -> f64 {
        decode_signed(reader.raw_word().cast_signed(), SCALE)
    }

    #[inline(always)]
    fn write(value: &f64, writer: &mut BodyWriter) {
        let encode = |value| encode_signed(value, SCALE).cast_unsigned();
        writer.scaled(*value, encode, |raw| decode_signed(raw.cast_signed(), SCALE));
    }
}

/// A real number from zero to the scale.
pub struct Unsigned<const SCALE: u32>;

impl<const SCALE: u32> Codec for Unsigned<SCALE> {
    type Value = f64;
    const KIND: FieldKind = FieldKind::Unsigned(SCALE);

    #[inline(always)]
    fn read(reader: &mut BodyReader) -> f64 {
        decode_unsigned(reader.raw_word(), SCALE)
    }

    #[inline(always)]
    fn write(value: &f64, writer: &mut BodyWriter) {
        let encode = |value| encode_unsigned(value, SCALE);
        writer.scaled(*value, encode, |raw| decode_unsigned(raw, SCALE));
    }
}

/// A rotation: w, x, y, z.
pub struct Quaternion;

impl Codec for Quaternion {
    type Value = [f32; 4];
    const KIND: FieldKind = FieldKind::Quaternion;

    #[inline(always)]
    fn read(reader: &mut BodyReader) -> [f32; 4] {
        quaternion::decode(joined(reader.raw_word(), reader.raw_word()))
    }

    #[inline(always)]
    fn write(value: &[f32; 4], writer: &mut BodyWriter) {
        let raw = joined(writer.raw_word(), writer.raw_word());
        let is_unchanged = raw != [0; 8] && quaternion::decode(raw) == *value;
        writer.bytes(&if is_unchanged { raw } else { quaternion::encode(*value) });
    }
}

#[inline(always)]
fn joined(high: u32, low: u32) -> [u8; 8] {
    (u64::from(high) << 32 | u64::from(low)).to_be_bytes()
}

/// `N` bytes of text, padded with NULs. When the text fills them all, the decoded array has no NUL.
pub struct Unterminated<const N: usize>;

impl<const N: usize> Codec for Unterminated<N> {
    type Value = [u8; N];
    const KIND: FieldKind = FieldKind::Padded { size: N, is_terminated: false };

    #[inline(always)]
    fn read(reader: &mut BodyReader) -> [u8; N] {
        reader.wire.array()
    }

    #[inline(always)]
    fn write(text: &[u8; N], writer: &mut BodyWriter) {
        writer.bytes(text);
    }
}

/// `N` bytes of text, padded with NULs.
pub struct Padded<const N: usize>;

impl<const N: usize> Codec for Padded<N> {
    type Value = CText<N>;
    const KIND: FieldKind = FieldKind::Padded { size: N, is_terminated: true };

    #[inline(always)]
    fn read(reader: &mut BodyReader) -> CText<N> {
        CText { bytes: reader.wire.array(), nul: 0 }
    }

    #[inline(always)]
    fn write(text: &CText<N>, writer: &mut BodyWriter) {
        writer.bytes(&text.bytes);
    }
}

/// A list of up to `MAX` opaque bytes.
pub struct Bytes<const MAX: usize>;

impl<const MAX: usize> Codec for Bytes<MAX> {
    type Value = [u8; MAX];
    const KIND: FieldKind = FieldKind::Bytes(MAX);

    fn read(reader: &mut BodyReader) -> [u8; MAX] {
        let mut bytes = [0; MAX];
        reader.wire.raw(&mut bytes[..reader.counts.pop()]);
        bytes
    }

    fn write(bytes: &[u8; MAX], writer: &mut BodyWriter) {
        let count = writer.counts.pop();
        writer.bytes(&bytes[..count]);
    }
}

/// A list of up to `MAX` bytes of text.
pub struct Text<const MAX: usize>;

impl<const MAX: usize> Codec for Text<MAX> {
    type Value = CText<MAX>;
    const KIND: FieldKind = FieldKind::Text(MAX);

    fn read(reader: &mut BodyReader) -> CText<MAX> {
        CText { bytes: Bytes::read(reader), nul: 0 }
    }

    fn write(text: &CText<MAX>, writer: &mut BodyWriter) {
        Bytes::write(&text.bytes, writer);
    }
}

/// The bytes that are left after the other fields of a message with a
/// [`Mark::Length`](crate::protocol::Mark::Length). They are not decoded into the struct: see
/// [`Frame::rest`](crate::protocol::Frame::rest).
pub struct Rest<const IS_TEXT: bool = false>;

/// [`Rest`], for bytes that are text.
pub type RestOfText = Rest<true>;

impl<const IS_TEXT: bool> Codec for Rest<IS_TEXT> {
    type Value = ();
    const KIND: FieldKind =
        if IS_TEXT { FieldKind::Text(usize::MAX) } else { FieldKind::Bytes(usize::MAX) };

    fn read(_: &mut BodyReader) {}

    fn write((): &(), _: &mut BodyWriter) {}
}

/// A list of up to `MAX` items.
pub struct List<Item, const MAX: usize>(PhantomData<Item>);

impl<Item: Codec, const MAX: usize> Codec for List<Item, MAX> {
    type Value = [Item::Value; MAX];
    const KIND: FieldKind = FieldKind::List(&Item::KIND, MAX);

    fn read(reader: &mut BodyReader) -> Self::Value {
        let (mut items, count) = ([Item::zero(); MAX], reader.counts.pop());
        items[..count].fill_with(|| Item::read(reader));
        items
    }

    fn write(items: &Self::Value, writer: &mut BodyWriter) {
        let count = writer.counts.pop();
        for item in &items[..count] {
            Item::write(item, writer);
        }
    }
}

impl<Item: Codec, const N: usize> Codec for [Item; N] {
    type Value = [Item::Value; N];
    const KIND: FieldKind = FieldKind::Array(&Item::KIND, N);

    #[inline(always)]
    fn read(reader: &mut BodyReader) -> Self::Value {
        std::array::from_fn(|_| Item::read(reader))
    }

    #[inline(always)]
    fn write(items: &Self::Value, writer: &mut BodyWriter) {
        for item in items {
            Item::write(item, writer);
        }
    }
}
