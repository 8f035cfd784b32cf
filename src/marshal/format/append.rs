//! Encoding values by a format.

use super::letters::{Field, Visitor, walk};
use super::{ANGLE_SCALE, Fault, Letters};
use crate::marshal::wire::{Byte, Writer};
use crate::marshal::{Cause, quaternion, scaled};

/// Supplies the values to encode, in the order of the C function's arguments.
pub trait Source {
    /// The next argument for the letters `b`, `h` and `w`, for each bit of `B`, and for the scale
    /// after a real number.
    fn u32(&mut self) -> u32;
    /// The next argument for the letter `q`.
    fn u64(&mut self) -> u64;
    /// The next argument for the letters `S`, `U` and `R`.
    fn real(&mut self) -> f64;
    /// The next argument for the letter `Q`.
    fn quaternion(&mut self) -> Result<[f32; 4], Cause>;
    /// The next argument for the letter `r`, which is raw bytes.
    fn raw(&mut self) -> Result<&[u8], Cause>;
    /// The next argument for the letter `s`, which is a string.
    fn string(&mut self) -> Result<&[u8], Cause>;
}

/// Encodes the fields of `format`. After a failure, what was written is not a whole message.
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn append<L: Letters>(
    writer: &mut Writer<'_, impl Byte>,
    format: L,
    source: &mut impl Source,
) -> Result<(), Fault<L>> {
    walk(format, &mut Append { writer, source })
}

struct Append<'a, 'buffer, B, S> {
    writer: &'a mut Writer<'buffer, B>,
    source: &'a mut S,
}

impl<B: Byte, S: Source> Visitor for Append<'_, '_, B, S> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn visit(&mut self, field: Field) -> Result<(), Cause> {
        let Self { writer, source } = self;
        match field {
            Field::U8 => writer.raw(&[source.u32() as u8]),
            Field::U16 => writer.raw(&(source.u32() as u16).to_be_bytes()),
            Field::U32 => writer.raw(&source.u32().to_be_bytes()),
            Field::U64 => writer.raw(&source.u64().to_be_bytes()),
            Field::Raw => writer.raw(source.raw()?),
            Field::String => writer.string(source.string()?),
            Field::Signed => {
                writer.raw(&scaled::encode_signed(source.real(), source.u32() as i32).to_be_bytes())
            }
            Field::Unsigned => {
                writer.raw(&scaled::encode_unsigned(source.real(), source.u32()).to_be_bytes())
            }
            Field::Angle => {
                writer.raw(&scaled::encode_signed(source.real(), ANGLE_SCALE).to_be_bytes())
            }
            Field::Quaternion => writer.raw(&quaternion::encode(source.quaternion()?)),
            Field::Bits(count) => {
                let push_bit = |bits, _| bits << 1 | u8::from(source.u32() as u8 != 0);
                writer.raw(&[(0..count).fold(0, push_bit)])
            }
        }
    }
}
