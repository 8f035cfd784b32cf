//! The description of one field of a message.

use super::{BodyLayout, ValueSet};

/// A field's type on the wire.
#[derive(Clone, Copy, Debug)]
pub enum FieldKind {
    /// An unsigned integer of this many bytes.
    Integer(usize),
    /// The length of a later list, as an integer of this many bytes. The first count belongs to the
    /// first list, and the second to the second.
    Count(usize),
    /// A real number from minus the scale to the scale.
    Signed(i32),
    /// A real number from zero to the scale.
    Unsigned(u32),
    /// Four 16-bit fractions: w, x, y, z.
    Quaternion,
    /// Text of this many bytes, padded with NULs.
    Padded {
        /// The field's size on the wire, in bytes.
        size: usize,
        /// Whether the typed form has one byte more, for a NUL.
        is_terminated: bool,
    },
    /// The fields of another body, which has no lists.
    Record(&'static BodyLayout),
    /// A fixed number of items of one kind.
    Array(&'static FieldKind, usize),
    /// A list of at most this many bytes of text.
    Text(usize),
    /// A list of at most this many opaque bytes.
    Bytes(usize),
    /// A list of items of one kind, with its maximum length.
    List(&'static FieldKind, usize),
}

impl FieldKind {
    /// The field's size on the wire in bytes, or 0 for a list, whose size varies.
    #[inline]
    pub const fn fixed_size(self) -> usize {
        match self {
            Self::Integer(size) | Self::Count(size) | Self::Padded { size, .. } => size,
            Self::Signed(_) | Self::Unsigned(_) => 4,
            Self::Quaternion => 8,
            Self::Record(body) => body.fixed_size,
            Self::Array(item, count) => item.fixed_size() * count,
            Self::Text(_) | Self::Bytes(_) | Self::List(..) => 0,
        }
    }

    /// For a list, returns the size of an item in bytes and the maximum number of items.
    #[inline]
    pub const fn list(self) -> Option<(usize, usize)> {
        match self {
            Self::Text(max) | Self::Bytes(max) => Some((1, max)),
            Self::List(item, max) => Some((item.fixed_size(), max)),
            _ => None,
        }
    }

    /// For an array or a list of items, returns the kind of an item. Any other kind is returned
    /// unchanged.
    pub const fn item(self) -> Self {
        match self {
            Self::Array(item, _) | Self::List(item, _) => *item,
            _ => self,
        }
    }

    /// The most 32-bit words of [`Typed::Raw`](super::Typed::Raw) that the field can need.
    pub const fn raw_words(self) -> usize {
        match self {
            Self::Signed(_) | Self::Unsigned(_) => 1,
            Self::Quaternion => 2,
            Self::Record(body) => body.raw_words,
            Self::Array(item, count) | Self::List(item, count) => item.raw_words() * count,
            _ => 0,
        }
    }
}

/// The role of a field, by which code can find it in any message without knowing its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// The id of the object that the message creates, changes or deletes. In a welcome, the id of the
    /// client's crew.
    Subject,
    /// The tick at which an update was true.
    Stamp,
    /// Tells apart several states with one layout, such as the rows of a list.
    Key,
    /// A length prefix, which must be the first field. Bytes beyond the known fields go to a final
    /// list that has no count, or are ignored if there is none.
    Length,
    /// A role that one protocol defines for itself, numbered from 0 to 6.
    Custom(u8),
}

impl Mark {
    pub(super) const COUNT: usize = Self::Custom(6).index() + 1;

    #[inline(always)]
    pub(super) const fn index(self) -> usize {
        match self {
            Self::Subject => 0,
            Self::Stamp => 1,
            Self::Key => 2,
            Self::Length => 3,
            Self::Custom(number) => 4 + number as usize,
        }
    }
}

/// One field of a body.
#[derive(Debug)]
pub struct Field {
    /// The name in C, JSON and the reference.
    pub name: &'static str,
    /// The field's type on the wire.
    pub kind: FieldKind,
    /// The field's description, for the headers and the reference.
    pub summary: &'static str,
    /// The field's role, if code needs to find it without decoding the message.
    pub mark: Option<Mark>,
    /// The minimum and the maximum that may be sent in an integer or a count. A receiver accepts
    /// any value.
    pub range: Option<(u32, u32)>,
    /// The names of an integer's values.
    pub set: Option<&'static ValueSet>,
    /// Whether a sender must end this text with a NUL, which counts toward its limit. A receiver
    /// does not rely on the NUL.
    pub ends_in_nul: bool,
    /// The field is a password or is made from one, so it is printed only on request.
    pub is_secret: bool,
}

impl Field {
    /// A field with no mark, range or set.
    pub const fn new(name: &'static str, kind: FieldKind, summary: &'static str) -> Self {
        let name = if let [b'r', b'#', ..] = name.as_bytes() { name.split_at(2).1 } else { name };
        let summary = summary.trim_ascii();
        let (mark, range, set) = (None, None, None);
        Self { name, kind, summary, mark, range, set, ends_in_nul: false, is_secret: false }
    }

    /// Gives the field a mark.
    pub const fn is(self, mark: Mark) -> Self {
        Self { mark: Some(mark), ..self }
    }

    /// Gives the field's values the names in `set`.
    pub const fn of(self, set: &'static ValueSet) -> Self {
        Self { set: Some(set), ..self }
    }

    /// Declares that the field is a text that is sent with a final NUL.
    pub const fn ends_in_nul(self) -> Self {
        Self { ends_in_nul: true, ..self }
    }

    /// Marks the field as a secret.
    pub const fn secret(self) -> Self {
        Self { is_secret: true, ..self }
    }

    /// Limits the values that may be sent in the field.
    pub const fn within(self, min: u32, max: u32) -> Self {
        Self { range: Some((min, max)), ..self }
    }
}
