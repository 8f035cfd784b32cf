//! One message in its wire form, which is the form that the cores hold.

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
    /// Its row of the table.
    #[inline]
    pub fn layout(self) -> &'static Layout {
        self.layout
    }

    /// Its number on the wire, which is its row's unless that stands for unknown ones.
    #[inline]
    pub fn opcode(self) -> u32 {
        match self.layout.meaning.is_unknown {
            true => integer(&self.bytes[..self.layout.head]) as u32,
            false => self.layout.opcode,
        }
    }

    /// Its bytes, opcode included.
    #[inline]
    pub fn bytes(self) -> &'a [u8] {
        self.bytes
    }

    /// The fields of its body and their values.
    pub fn fields(self) -> Fields<'a> {
        Fields::new(self.layout.body, &self.bytes[self.layout.head..])
    }

    /// What follows its fixed fields.
    #[inline]
    pub fn rest(self) -> &'a [u8] {
        &self.bytes[self.layout.head + self.layout.body.fixed_size..]
    }

    /// The bytes of the field with this mark.
    #[inline]
    pub fn marked(self, mark: Mark) -> Option<&'a [u8]> {
        let (offset, kind) = self.layout.body.marks[mark.index()]?;
        self.bytes[self.layout.head + offset..].get(..kind.fixed_size())
    }

    /// The value of the 32-bit field with this mark: an id or a tick.
    #[inline]
    pub fn word(self, mark: Mark) -> Option<u32> {
        let (offset, _) = self.layout.body.marks[mark.index()]?;
        self.bytes.get(self.layout.head + offset..)?.first_chunk().copied().map(u32::from_be_bytes)
    }

    /// The object that it is about.
    #[inline]
    pub fn subject(self) -> Option<u32> {
        self.word(Mark::Subject)
    }

    /// The type of the field with this mark, and the message's bytes from that field on.
    #[inline]
    pub fn bytes_from(self, mark: Mark) -> Option<(&'static FieldKind, &'a [u8])> {
        let (offset, kind) = self.layout.body.marks[mark.index()]?;
        Some((kind, &self.bytes[self.layout.head + offset..]))
    }

    /// Fails for an integer that is outside the range of its field.
    pub fn check_ranges(self) -> Result<()> {
        if self.is_plainly_in_range() {
            return Ok(());
        }
        self.fields().try_for_each(|(field, value)| self.check_range(field, value))
    }

    /// Most messages have only numbers, of which few have a range, and need not be decoded.
    #[inline]
    fn is_plainly_in_range(self) -> bool {
        let mut offset = self.layout.head;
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
        let mut offset = self.layout.head;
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
        if self.layout.meaning.is_unknown {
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

/// Most objects' updates fit, and with it an [`OwnedFrame`] is one cache line.
const INLINE_BYTES: usize = 48;

/// A message that is kept. A short one needs no allocation.
#[derive(Clone, Debug)]
pub struct OwnedFrame {
    layout: &'static Layout,
    pub(super) bytes: SmallVec<[u8; INLINE_BYTES]>,
}

impl OwnedFrame {
    /// A message whose fields are all 0, and whose lists are empty.
    pub fn zeroed(layout: &'static Layout) -> Self {
        let mut frame = Self::of_length(layout, layout.head + layout.body.fixed_size);
        layout.write_head(&mut frame.bytes[..layout.head]);
        layout.write_length(&mut frame.bytes);
        frame
    }

    /// The same, with another [`Frame::rest`]. Only for a row with a [`Mark::Length`].
    #[inline]
    pub fn with_rest(mut self, rest: &[u8]) -> Self {
        self.set_rest(rest);
        self
    }

    /// Replaces its [`Frame::rest`], in the room that it has.
    #[inline]
    pub fn set_rest(&mut self, rest: &[u8]) {
        let start = self.layout.head + self.layout.body.fixed_size;
        if self.bytes.len() != start + rest.len() {
            self.resize(start + rest.len());
            self.layout.write_length(&mut self.bytes);
        }
        self.bytes[start..].copy_from_slice(rest);
    }

    /// Memory follows the length down too, or a limit on lengths would bound nothing.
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

    /// Replaces its one text, and sets the text's length. It adds a NUL where the game sends one.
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

    /// A view of it.
    #[inline]
    pub fn frame(&self) -> Frame<'_> {
        Frame { layout: self.layout, bytes: &self.bytes }
    }

    /// Its row of the table.
    #[inline]
    pub fn layout(&self) -> &'static Layout {
        self.layout
    }

    /// Its bytes, opcode included.
    #[inline]
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Becomes a copy of `frame`, in the room that it has.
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
            self.bytes[self.layout.head + offset..][..4].copy_from_slice(&value.to_be_bytes());
        }
    }

    /// Replaces the id in every 32-bit field that has one of these marks.
    pub fn map_ids(&mut self, marks: &[Mark], mut new_id: impl FnMut(u32) -> u32) {
        let mut offset = self.layout.head;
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
        self.layout.head + before.iter().map(|field| field.kind.fixed_size()).sum::<usize>()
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
