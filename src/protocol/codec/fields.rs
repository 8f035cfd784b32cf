//! The wire types that a table gives its fields, and how each is read and written.

use std::marker::PhantomData;

use super::{CText, Codec, Counts, Reading, Writing};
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

/// Whatever a [`Mark::Length`](super::Mark::Length) leaves after the other fields. It has no typed form: see
/// [`Frame::rest`](super::Frame::rest).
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
