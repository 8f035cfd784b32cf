//! The values of a message's fields, for code that prints any message from its layout alone.

use std::fmt;

use super::codec::Counts;
use super::layout::integer;
use super::{BodyLayout, Field, FieldKind};
use crate::marshal::quaternion;
use crate::marshal::scaled::{decode_signed, decode_unsigned};
use crate::marshal::wire::Reader;
use crate::text::{Printable, until_nul};

/// The value of one field.
#[derive(Clone, Debug)]
pub enum FieldValue<'a> {
    /// An integer or a count.
    Integer(u64),
    /// A real number.
    Scaled {
        /// The integer on the wire.
        raw: i64,
        /// The number that the integer encodes.
        value: f64,
    },
    /// A rotation: w, x, y, z.
    Quaternion {
        /// The integers on the wire.
        raw: [i16; 4],
        /// The quaternion that the integers encode.
        value: [f32; 4],
    },
    /// Every byte of a text, padding included.
    Text(&'a [u8]),
    /// Opaque bytes.
    Bytes(&'a [u8]),
    /// The fields of a record.
    Record(Fields<'a>),
    /// The items of an array or a list.
    List(Items<'a>),
}

impl<'a> FieldValue<'a> {
    /// Decodes a field from `bytes`, which are exactly as long as the field.
    #[inline(always)]
    pub(super) fn of(kind: &'static FieldKind, bytes: &'a [u8]) -> Self {
        match *kind {
            FieldKind::Integer(_) | FieldKind::Count(_) => Self::Integer(integer(bytes)),
            FieldKind::Signed(scale) => {
                let raw = integer(bytes) as i32;
                Self::Scaled { raw: raw.into(), value: decode_signed(raw, scale) }
            }
            FieldKind::Unsigned(scale) => {
                let raw = integer(bytes) as u32;
                Self::Scaled { raw: raw.into(), value: decode_unsigned(raw, scale) }
            }
            FieldKind::Quaternion => {
                let mut elements = Reader::new(bytes);
                let raw = std::array::from_fn(|_| i16::from_be_bytes(elements.array()));
                Self::Quaternion { raw, value: quaternion::decode(Reader::new(bytes).array()) }
            }
            FieldKind::Padded { .. } | FieldKind::Text(_) => Self::Text(bytes),
            FieldKind::Bytes(_) => Self::Bytes(bytes),
            FieldKind::Record(body) => Self::Record(Fields::new(body, bytes)),
            FieldKind::Array(item, _) | FieldKind::List(item, _) => {
                Self::List(Items { item, rest: bytes })
            }
        }
    }
}

/// The fields of a body and their values, in wire order.
#[derive(Clone, Debug)]
pub struct Fields<'a> {
    fields: &'static [Field],
    rest: &'a [u8],
    counts: Counts,
}

impl<'a> Fields<'a> {
    /// Iterates over a body's fields, and stops at the first that `bytes` do not hold completely.
    pub fn new(body: &'static BodyLayout, bytes: &'a [u8]) -> Self {
        Self { fields: body.fields, rest: bytes, counts: Counts::default() }
    }
}

impl<'a> Iterator for Fields<'a> {
    type Item = (&'static Field, FieldValue<'a>);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let field = self.fields.split_off_first()?;
        let list_size = field.kind.list().map(|(size, _)| {
            if self.counts.is_spent() { self.rest.len() } else { size * self.counts.pop() }
        });
        let bytes = self.rest.split_off(..list_size.unwrap_or(field.kind.fixed_size()))?;
        if let FieldKind::Count(_) = field.kind {
            self.counts.push(integer(bytes) as usize);
        }
        Some((field, FieldValue::of(&field.kind, bytes)))
    }
}

/// The values in an array or a list.
#[derive(Clone, Debug)]
pub struct Items<'a> {
    item: &'static FieldKind,
    rest: &'a [u8],
}

impl<'a> Iterator for Items<'a> {
    type Item = FieldValue<'a>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(FieldValue::of(self.item, self.rest.split_off(..self.item.fixed_size())?))
    }
}

/// Formats the value on one line that is safe to print.
impl fmt::Display for FieldValue<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.clone() {
            Self::Integer(value) => write!(f, "{value}"),
            Self::Scaled { value, .. } => write!(f, "{value:.3}"),
            Self::Quaternion { value, .. } => write!(f, "{value:.3?}"),
            Self::Text(text) => write!(f, "\"{}\"", Printable(until_nul(text))),
            Self::Bytes(bytes) => write!(f, "({} bytes)", bytes.len()),
            Self::Record(fields) => {
                f.write_str("{")?;
                for (at, (Field { name, .. }, value)) in fields.enumerate() {
                    write!(f, "{}{name}={value}", if at == 0 { "" } else { " " })?;
                }
                f.write_str("}")
            }
            Self::List(items) => {
                f.write_str("[")?;
                for (at, item) in items.enumerate() {
                    write!(f, "{}{item}", if at == 0 { "" } else { ", " })?;
                }
                f.write_str("]")
            }
        }
    }
}
