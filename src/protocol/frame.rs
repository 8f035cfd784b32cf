//! One message in its wire form.

use std::fmt;

use super::field::{Counts, Reader};
use super::schema::OPCODE_SIZE;
use super::{BodyLayout, Direction, Field, FieldKind, FieldValue, Layout, Message, RawScaled};
use crate::text::{Printable, until_nul};

/// Why bytes are not the start of a message.
#[derive(Clone, Copy, Debug)]
pub enum FrameError {
    /// The game has no such opcode.
    Unknown(u32),
    /// The opcode has no agreed length.
    NeverSent(&'static Layout),
}

impl FrameError {
    /// What is wrong with an opcode that cannot be sent.
    #[cold]
    pub fn about(opcode: u32) -> Self {
        Layout::of_wide(opcode).map_or(Self::Unknown(opcode), Self::NeverSent)
    }
}

impl fmt::Display for FrameError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unknown(opcode) => write!(f, "unknown opcode {opcode}"),
            Self::NeverSent(layout) => write!(f, "{layout} is declared but never sent"),
        }
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({})", self.name, self.opcode)
    }
}

impl Layout {
    /// The description of an opcode that may be sent.
    #[inline]
    pub fn sendable(opcode: u32) -> Result<&'static Self, FrameError> {
        let layout = Self::of_wide(opcode).filter(|layout| layout.direction != Direction::Never);
        layout.ok_or_else(|| FrameError::about(opcode))
    }

    /// [`Layout::of`], for an opcode as C holds it.
    #[inline]
    pub fn of_wide(opcode: u32) -> Option<&'static Self> {
        u16::try_from(opcode).ok().and_then(Self::of)
    }
}

impl BodyLayout {
    /// The size of the body that `bytes` start with, or `None` until its counts have arrived.
    #[inline(always)]
    pub(super) fn size_at(&self, bytes: &[u8]) -> Option<usize> {
        if self.has_lists { self.size_with_lists(bytes) } else { Some(self.fixed_size) }
    }

    fn size_with_lists(&self, bytes: &[u8]) -> Option<usize> {
        let (mut size, mut counts) = (0, Counts::default());
        for field in self.fields {
            if field.kind == FieldKind::Count {
                counts.push(*bytes.get(size)?);
            }
            size += field.kind.item_size().map_or(field.kind.fixed_size(), |n| n * counts.pop());
        }
        Some(size)
    }
}

/// The bytes of exactly one message.
#[derive(Clone, Copy, Debug)]
pub struct Frame<'a> {
    pub(super) layout: &'static Layout,
    pub(super) bytes: &'a [u8],
}

impl<'a> Frame<'a> {
    /// The message that `bytes` start with, or `None` if more bytes are needed.
    pub fn first(bytes: &'a [u8]) -> Result<Option<Self>, FrameError> {
        let Some((opcode, rest)) = bytes.split_first_chunk() else { return Ok(None) };
        let layout = Layout::sendable(u16::from_be_bytes(*opcode).into())?;
        let whole = layout.body.size_at(rest).and_then(|size| bytes.get(..OPCODE_SIZE + size));
        Ok(whole.map(|bytes| Self { layout, bytes }))
    }

    /// The description of its opcode.
    pub fn layout(self) -> &'static Layout {
        self.layout
    }

    /// Its bytes, opcode included.
    pub fn bytes(self) -> &'a [u8] {
        self.bytes
    }

    /// Its typed form.
    #[inline]
    pub fn message(self) -> Message {
        let mut message = Message::Noop;
        Message::decode(self.bytes, |decoded, _| message = decoded);
        message
    }

    /// Its fields and their values, in wire order.
    pub fn fields(self) -> Vec<(&'static Field, FieldValue<'a>)> {
        let mut reader = Reader::new(&self.bytes[OPCODE_SIZE..]);
        self.layout.body.fields.iter().map(|field| (field, reader.value(field.kind))).collect()
    }

    /// The id that its body starts with: the object of an update, or the ship of a setting.
    pub fn leading_id(self) -> Option<u32> {
        self.bytes[OPCODE_SIZE..].first_chunk().copied().map(u32::from_be_bytes)
    }

    /// The first signed field that was not a number, or did not fit its scale, when encoded.
    pub fn overflowed_field(self) -> Option<&'static Field> {
        let mut offset = OPCODE_SIZE;
        self.layout.body.fields.iter().find(|field| {
            let here = &self.bytes[offset..];
            offset += field.kind.fixed_size();
            matches!(field.kind, FieldKind::Signed(_)) && here.starts_with(&i32::MIN.to_be_bytes())
        })
    }
}

/// One line that is safe to print: the name, then `field=value` for each field.
impl fmt::Display for Frame<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.layout.name)?;
        self.fields().into_iter().try_for_each(|(Field { name, .. }, value)| match value {
            FieldValue::Integer(value) => write!(f, " {name}={value}"),
            FieldValue::Scaled { value, .. } => write!(f, " {name}={value:.3}"),
            FieldValue::Text(text) => write!(f, " {name}=\"{}\"", Printable(until_nul(text))),
            FieldValue::Ids(ids) => write!(f, " {name}={ids:?}"),
        })
    }
}

/// Any message, kept in its wire form.
#[derive(Clone, Debug)]
pub struct OwnedFrame {
    layout: &'static Layout,
    bytes: Box<[u8]>,
}

impl OwnedFrame {
    /// A view of it.
    pub fn frame(&self) -> Frame<'_> {
        Frame { layout: self.layout, bytes: &self.bytes }
    }
}

impl Message {
    /// Its wire form, reusing `raw` where it still applies.
    pub fn to_frame(&self, raw: &RawScaled) -> OwnedFrame {
        let mut bytes = vec![0; self.encode(raw, &mut [])];
        self.encode(raw, &mut bytes);
        OwnedFrame { layout: self.layout(), bytes: bytes.into() }
    }

    /// Its wire form.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.to_frame(&RawScaled::default()).bytes.into()
    }
}

impl From<Frame<'_>> for OwnedFrame {
    fn from(frame: Frame) -> Self {
        Self { layout: frame.layout, bytes: frame.bytes.into() }
    }
}

/// UPDATE_SHIP, the longest message of fixed length.
const LONGEST_FIXED: usize = 71;

/// A message of fixed length, kept in its wire form without an allocation.
#[derive(Clone, Copy, Debug)]
pub struct ShortFrame {
    layout: &'static Layout,
    bytes: [u8; LONGEST_FIXED],
    length: u8,
}

impl ShortFrame {
    /// Encodes a message that has no lists.
    pub fn encode(message: &Message) -> Self {
        let mut bytes = [0; LONGEST_FIXED];
        let length = message.encode(&RawScaled::default(), &mut bytes);
        assert!(length <= LONGEST_FIXED, "{} has lists", message.layout());
        Self { layout: message.layout(), bytes, length: length as u8 }
    }

    /// Copies a message that has no lists.
    pub fn copy(frame: Frame) -> Self {
        let mut bytes = [0; LONGEST_FIXED];
        bytes[..frame.bytes.len()].copy_from_slice(frame.bytes);
        Self { layout: frame.layout, bytes, length: frame.bytes.len() as u8 }
    }

    /// A view of it.
    pub fn frame(&self) -> Frame<'_> {
        Frame { layout: self.layout, bytes: self.bytes() }
    }

    /// The same message about another object.
    pub fn with_leading_id(mut self, id: u32) -> Self {
        self.bytes[OPCODE_SIZE..][..size_of::<u32>()].copy_from_slice(&id.to_be_bytes());
        self
    }

    /// Its bytes, opcode included.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes[..self.length.into()]
    }
}

impl PartialEq for ShortFrame {
    fn eq(&self, other: &Self) -> bool {
        self.bytes() == other.bytes()
    }
}
