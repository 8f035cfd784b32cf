//! One message as its wire bytes. The client and server cores store and forward messages in this
//! form.

use std::fmt;

use smallvec::SmallVec;

use super::layout::integer;
use super::{Field, FieldKind, FieldValue, Fields, Layout, Mark};
use crate::marshal::wire::copy;
use crate::{Error, Result};

/// The bytes of exactly one message.
#[derive(Clone, Copy, Debug)]
pub struct Frame<'a> {
    pub(crate) layout: &'static Layout,
    pub(crate) bytes: &'a [u8],
}

impl<'a> Frame<'a> {
    /// The message's row in its protocol's table.
    #[inline]
    pub fn layout(self) -> &'static Layout {
        self.layout
    }

    /// The opcode on the wire. It differs from the row's only for the row that stands for all
    /// unknown opcodes.
    #[inline]
    pub fn opcode(self) -> u32 {
        if self.layout.handling.is_unknown {
            integer(&self.bytes[..self.layout.header_len]) as u32
        } else {
            self.layout.opcode
        }
    }

    /// The message's bytes, including the opcode.
    #[inline]
    pub fn bytes(self) -> &'a [u8] {
        self.bytes
    }

    /// The fields of the message's body, with their values.
    pub fn fields(self) -> Fields<'a> {
        Fields::new(self.layout.body, &self.bytes[self.layout.header_len..])
    }

    /// The bytes that follow the message's fixed-size fields.
    #[inline]
    pub fn rest(self) -> &'a [u8] {
        &self.bytes[self.layout.header_len + self.layout.body.fixed_size..]
    }

    /// The bytes of the field with this mark.
    #[inline]
    pub fn marked(self, mark: Mark) -> Option<&'a [u8]> {
        let (offset, kind) = self.layout.body.marks[mark.index()]?;
        self.bytes[self.layout.header_len + offset..].get(..kind.fixed_size())
    }

    /// The value of the 32-bit field with this mark: an id or a tick.
    #[inline]
    pub fn word(self, mark: Mark) -> Option<u32> {
        let (offset, _) = self.layout.body.marks[mark.index()]?;
        self.bytes
            .get(self.layout.header_len + offset..)?
            .first_chunk()
            .copied()
            .map(u32::from_be_bytes)
    }

    /// The id of the object that the message is about.
    #[inline]
    pub fn subject(self) -> Option<u32> {
        self.word(Mark::Subject)
    }

    /// The type of the field with this mark, and the message's bytes from that field on.
    #[inline]
    pub fn bytes_from(self, mark: Mark) -> Option<(&'static FieldKind, &'a [u8])> {
        let (offset, kind) = self.layout.body.marks[mark.index()]?;
        Some((kind, &self.bytes[self.layout.header_len + offset..]))
    }

    /// Fails for an integer that is outside the range of its field.
    pub fn check_ranges(self) -> Result<()> {
        if self.passes_fast_range_check() {
            return Ok(());
        }
        self.fields().try_for_each(|(field, value)| self.check_range(field, value))
    }

    /// A fast check that needs no decoding. It returns false if a value is out of range, and also
    /// for a field that only the slow check handles.
    #[inline]
    fn passes_fast_range_check(self) -> bool {
        let mut offset = self.layout.header_len;
        self.layout.body.fields.iter().all(|field| {
            let start = offset;
            offset += field.kind.fixed_size();
            match (field.kind, field.range) {
                (FieldKind::Integer(_), Some((least, most))) => {
                    (least.into()..=most.into()).contains(&integer(&self.bytes[start..offset]))
                }
                (FieldKind::Record(_) | FieldKind::Array(..) | FieldKind::List(..), _) => false,
                (_, range) => range.is_none(),
            }
        })
    }

    fn check_range(self, field: &Field, value: FieldValue) -> Result<()> {
        match (value, field.range) {
            (FieldValue::Integer(value), Some((least, most)))
                if !(least.into()..=most.into()).contains(&value) =>
            {
                let (name, layout) = (field.name, self.layout);
                let message = format!("{name} of {layout} is {value}, not {least} to {most}");
                Err(Error::invalid(message))
            }
            (FieldValue::Record(mut fields), _) => {
                fields.try_for_each(|(field, value)| self.check_range(field, value))
            }
            (FieldValue::List(mut items), _) => {
                items.try_for_each(|item| self.check_range(field, item))
            }
            _ => Ok(()),
        }
    }

    /// Fails for a signed field that was not a number, or did not fit its scale, when encoded.
    pub fn check_scales(self) -> Result<()> {
        let mut offset = self.layout.header_len;
        for Field { name, kind, .. } in self.layout.body.fields {
            if let FieldKind::Signed(scale) = kind
                && self.bytes[offset..].starts_with(&i32::MIN.to_be_bytes())
            {
                let layout = self.layout;
                let message = format!("{name} of {layout} is not a number within {scale} of 0");
                return Err(Error::invalid(message));
            }
            offset += kind.fixed_size();
        }
        Ok(())
    }
}

impl PartialEq for Frame<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.bytes == other.bytes
    }
}

/// One line that is safe to print: the name, then `field=value` for each field. Secret fields are
/// shown only by the alternate form, `{:#}`.
impl fmt::Display for Frame<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.layout.name)?;
        if self.layout.handling.is_unknown {
            write!(f, " opcode={}", self.opcode())?;
        }
        for (Field { name, is_secret, .. }, value) in self.fields() {
            if *is_secret && !f.alternate() {
                write!(f, " {name}=(hidden)")?;
            } else {
                write!(f, " {name}={value}")?;
            }
        }
        Ok(())
    }
}

/// Most updates fit in this many bytes, and it makes an [`OwnedFrame`] exactly one cache line.
const INLINE_BYTES: usize = 48;

/// A [`Frame`] that owns its bytes. A short message needs no allocation.
#[derive(Clone, Debug)]
pub struct OwnedFrame {
    layout: &'static Layout,
    pub(super) bytes: SmallVec<[u8; INLINE_BYTES]>,
}

impl OwnedFrame {
    /// A message whose fields are all 0, and whose lists are empty.
    pub fn zeroed(layout: &'static Layout) -> Self {
        let mut frame = Self::of_length(layout, layout.header_len + layout.body.fixed_size);
        layout.write_header(&mut frame.bytes[..layout.header_len]);
        layout.write_length(&mut frame.bytes);
        frame
    }

    /// Returns the message with a new [`Frame::rest`]. Its layout must have a [`Mark::Length`].
    #[inline]
    pub fn with_rest(mut self, rest: &[u8]) -> Self {
        self.set_rest(rest);
        self
    }

    /// Replaces the message's [`Frame::rest`], and reuses its allocation if possible.
    #[inline]
    pub fn set_rest(&mut self, rest: &[u8]) {
        let start = self.layout.header_len + self.layout.body.fixed_size;
        if self.bytes.len() != start + rest.len() {
            self.resize(start + rest.len());
            self.layout.write_length(&mut self.bytes);
        }
        self.bytes[start..].copy_from_slice(rest);
    }

    /// Its [`Frame::rest`], to be changed in place.
    #[inline]
    pub fn rest_mut(&mut self) -> &mut [u8] {
        &mut self.bytes[self.layout.header_len + self.layout.body.fixed_size..]
    }

    /// Spare capacity is freed too. Otherwise a limit on the length of stored messages would not
    /// limit their memory.
    fn resize(&mut self, length: usize) {
        self.bytes.truncate(length);
        if self.bytes.capacity() > 2 * (length + INLINE_BYTES) {
            self.bytes.shrink_to_fit();
        }
        self.bytes.reserve_exact(length - self.bytes.len());
        self.bytes.resize(length, 0);
    }

    /// A message whose one list is `bytes`, and whose other fields are 0.
    pub fn with_bytes(layout: &'static Layout, bytes: &[u8]) -> Result<Self> {
        let fields = layout.body.fields;
        let count = fields.iter().position(|field| matches!(field.kind, FieldKind::Count(_)));
        let list = fields.last().and_then(|last| last.kind.list());
        let (Some(count), Some((1, most))) = (count, list) else {
            return Err(Error::invalid(format_args!("{layout} has no text")));
        };
        if bytes.len() > most {
            let (name, length) = (fields[fields.len() - 1].name, bytes.len());
            let message = format!("the {name} is {length} bytes long; the limit is {most}");
            return Err(Error::invalid(message));
        }
        let mut frame = Self::zeroed(layout);
        frame.set_integer(count, bytes.len() as u64);
        frame.bytes.extend_from_slice(bytes);
        Ok(frame)
    }

    #[inline]
    pub(super) fn of_length(layout: &'static Layout, length: usize) -> Self {
        Self { layout, bytes: SmallVec::from_elem(0, length) }
    }

    /// Sets the text, and its length field, in a message that has exactly one text. It adds a NUL
    /// if the game sends one.
    pub fn set_text(&mut self, text: &[u8]) -> Result<()> {
        let (layout, fields) = (self.layout, self.layout.body.fields);
        let mut texts = fields.iter().enumerate().filter_map(|(index, field)| match field.kind {
            FieldKind::Text(room) | FieldKind::Padded { size: room, .. } => Some((index, room)),
            _ => None,
        });
        let (Some((index, room)), None) = (texts.next(), texts.next()) else {
            return Err(Error::invalid(format_args!("{layout} does not have exactly one text")));
        };
        let (Field { name, kind, .. }, nul) =
            (&fields[index], usize::from(fields[index].ends_in_nul));
        if text.len() > room - nul {
            let (length, most) = (text.len(), room - nul);
            let message = format!("{name} of {layout} is {length} bytes long; the limit is {most}");
            return Err(Error::invalid(message));
        }
        let start = self.offset_of(index);
        match fields.iter().position(|field| matches!(field.kind, FieldKind::Count(_))) {
            Some(count) if kind.list().is_some() => {
                self.set_integer(count, (text.len() + nul) as u64);
                self.bytes.truncate(start);
                self.bytes.resize(start + text.len() + nul, 0);
            }
            _ => self.bytes[start..][..room].fill(0),
        }
        self.bytes[start..][..text.len()].copy_from_slice(text);
        Ok(())
    }

    /// Borrows the message as a [`Frame`].
    #[inline]
    pub fn frame(&self) -> Frame<'_> {
        Frame { layout: self.layout, bytes: &self.bytes }
    }

    /// The message's row in its protocol's table.
    #[inline]
    pub fn layout(&self) -> &'static Layout {
        self.layout
    }

    /// The message's bytes, including the opcode.
    #[inline]
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Overwrites the message with a copy of `frame`, and reuses its allocation if possible.
    #[inline]
    pub fn assign(&mut self, frame: Frame) {
        self.layout = frame.layout;
        if self.bytes.len() != frame.bytes.len() {
            self.resize(frame.bytes.len());
        }
        copy(&mut self.bytes, frame.bytes);
    }

    /// Sets the 32-bit field with this mark, if there is one.
    #[inline]
    pub fn set_word(&mut self, mark: Mark, value: u32) {
        if let Some((offset, _)) = self.layout.body.marks[mark.index()] {
            self.bytes[self.layout.header_len + offset..][..4]
                .copy_from_slice(&value.to_be_bytes());
        }
    }

    /// Replaces the id in every 32-bit field that has one of these marks.
    pub fn map_ids(&mut self, marks: &[Mark], mut new_id: impl FnMut(u32) -> u32) {
        let mut offset = self.layout.header_len;
        for field in self.layout.body.fields {
            if field.mark.is_some_and(|mark| marks.contains(&mark))
                && let Some(id) = self.bytes[offset..].first_chunk_mut()
            {
                *id = new_id(u32::from_be_bytes(*id)).to_be_bytes();
            }
            offset += field.kind.fixed_size();
        }
    }

    /// Sets the integer that is the body's field number `index` to the low bytes of `value`.
    pub(crate) fn set_integer(&mut self, index: usize, value: u64) {
        let (offset, size) =
            (self.offset_of(index), self.layout.body.fields[index].kind.fixed_size());
        let low_bytes = &value.to_be_bytes()[size_of::<u64>() - size..];
        self.bytes[offset..][..size].copy_from_slice(low_bytes);
    }

    /// Where the body's field number `index` starts, if no list precedes it.
    fn offset_of(&self, index: usize) -> usize {
        let before = &self.layout.body.fields[..index];
        self.layout.header_len + before.iter().map(|field| field.kind.fixed_size()).sum::<usize>()
    }
}

impl From<Frame<'_>> for OwnedFrame {
    #[inline]
    fn from(frame: Frame) -> Self {
        Self { layout: frame.layout, bytes: SmallVec::from_slice(frame.bytes) }
    }
}

impl PartialEq for OwnedFrame {
    fn eq(&self, other: &Self) -> bool {
        self.bytes() == other.bytes()
    }
}
