//! Decoding values by a format.

use super::letters::{Field, Visitor, walk};
use super::{ANGLE_SCALE, Fault, Letters};
use crate::marshal::wire::{Byte, Reader};
use crate::marshal::{Cause, quaternion, scaled};

/// A decoded field of fixed size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    /// From `b`, or one bit of `B`.
    U8(u8),
    /// From `h`.
    U16(u16),
    /// From `w`.
    U32(u32),
    /// From `q`.
    U64(u64),
    /// From `R`.
    Real(f64),
    /// From `Q`.
    Quaternion([f32; 4]),
}

/// Receives the decoded values, in the order of the C function's arguments.
pub trait Sink {
    /// The element type of the buffers for `r` and `s`.
    type Byte: Byte;

    /// Stores the next value.
    fn put(&mut self, value: Value) -> Result<(), Cause>;
    /// For `S` and `U`: takes the field's scale from the arguments, and stores `decode(scale)`.
    fn put_scaled(&mut self, decode: impl FnOnce(u32) -> f64) -> Result<(), Cause>;
    /// For `r`: a target as long as the field.
    fn raw(&mut self) -> Result<&mut [Self::Byte], Cause>;
    /// For `s`: a target for the string and its NUL.
    fn string(&mut self) -> Result<&mut [Self::Byte], Cause>;
}

/// Decodes the fields of `format`. A message that ends too soon does not stop it: the fields that
/// are missing become zero, and [`Reader::remaining`] then returns `None`.
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn extract<L: Letters>(
    reader: &mut Reader<'_>,
    format: L,
    sink: &mut impl Sink,
) -> Result<(), Fault<L>> {
    walk(format, &mut Extract { reader, sink })
}

struct Extract<'a, 'message, S> {
    reader: &'a mut Reader<'message>,
    sink: &'a mut S,
}

impl<S: Sink> Visitor for Extract<'_, '_, S> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn visit(&mut self, field: Field) -> Result<(), Cause> {
        let Self { reader, sink } = self;
        match field {
            Field::U8 => sink.put(Value::U8(u8::from_be_bytes(reader.array()))),
            Field::U16 => sink.put(Value::U16(u16::from_be_bytes(reader.array()))),
            Field::U32 => sink.put(Value::U32(u32::from_be_bytes(reader.array()))),
            Field::U64 => sink.put(Value::U64(u64::from_be_bytes(reader.array()))),
            Field::Raw => {
                reader.raw(sink.raw()?);
                Ok(())
            }
            Field::String => {
                reader.string(sink.string()?);
                Ok(())
            }
            Field::Signed => {
                let raw = i32::from_be_bytes(reader.array());
                sink.put_scaled(|scale| scaled::decode_signed(raw, scale as i32))
            }
            Field::Unsigned => {
                let raw = u32::from_be_bytes(reader.array());
                sink.put_scaled(|scale| scaled::decode_unsigned(raw, scale))
            }
            Field::Angle => {
                let raw = i32::from_be_bytes(reader.array());
                sink.put(Value::Real(scaled::decode_signed(raw, ANGLE_SCALE)))
            }
            Field::Quaternion => sink.put(Value::Quaternion(quaternion::decode(reader.array()))),
            Field::Bits(count) => {
                let [bits] = reader.array();
                for bit in (0..count).rev() {
                    sink.put(Value::U8(bits >> bit & 1))?;
                }
                Ok(())
            }
        }
    }
}
