//! A protocol's table of messages, and looking a message up in it.

use std::fmt;
use std::time::Duration;

use super::layout::integer;
use super::{
    BodyLayout, Constant, Direction, FieldKind, Frame, FrameError, Layout, Sender, ValueSet,
};
use crate::{Error, Result};

/// One version of one game's protocol.
pub struct Protocol {
    /// The version tag that a client sends first. It is also a server's SSLP type.
    pub tag: &'static str,
    /// The bytes between the tag and the login.
    pub preamble: &'static BodyLayout,
    /// The size of an opcode in bytes.
    pub opcode_size: usize,
    /// The time between a server's ticks, unless the server announces another.
    pub tick: Duration,
    /// The protocol's named constants.
    pub constants: &'static [Constant],
    /// The length of [`Typed::Raw`](super::Typed::Raw).
    pub raw_words: usize,
    /// The layout of every message. These are the table's rows.
    pub layouts: &'static [&'static Layout],
    /// The lookup table for `layouts`, made by [`Index::of`].
    pub index: Index,
}

/// A lookup table from a sender and the last byte of an opcode to the first row that matches them.
pub struct Index([[Option<&'static Layout>; 256]; 2]);

impl Index {
    /// Builds the index. It fails at compile time if two opcodes of one sender have the same last
    /// byte.
    pub const fn of(mut layouts: &'static [&'static Layout]) -> Self {
        let mut index = [[None::<&Layout>; 256]; 2];
        while let [before @ .., layout] = layouts {
            let mut side = 0;
            while side < 2 {
                if layout.direction.allows([Sender::Client, Sender::Server][side]) {
                    let place = &mut index[side][layout.opcode as u8 as usize];
                    if let Some(later) = place.replace(layout) {
                        assert!(later.opcode == layout.opcode && layout.subcode.is_some());
                    }
                }
                side += 1;
            }
            layouts = before;
        }
        Self(index)
    }
}

impl Protocol {
    /// The layout of the message that `bytes` start with. Returns `None` if more bytes are needed
    /// or the opcode is invalid; [`Protocol::parse_frame`] tells those cases apart.
    #[inline(always)]
    pub fn find(&self, sender: Sender, bytes: &[u8]) -> Option<&'static Layout> {
        let opcode = integer(bytes.get(..self.opcode_size)?) as u32;
        let first = self.first_row(sender, opcode)?;
        match first.subcode {
            None => Some(first),
            Some(_) => self.variant(first, sender, *bytes.get(self.opcode_size)?),
        }
    }

    /// Returns the message that `bytes` start with, or `None` if more bytes are needed. A malformed
    /// message is reported as soon as possible, so the caller does not wait for the rest of it.
    #[inline(always)]
    pub fn parse_frame<'a>(
        &self,
        sender: Sender,
        bytes: &'a [u8],
    ) -> Result<Option<Frame<'a>>, FrameError> {
        let Some(layout) = self.find(sender, bytes) else {
            return self.fault(sender, bytes).map_or(Ok(None), Err);
        };
        let whole = layout.length_at(bytes)?.and_then(|length| bytes.get(..length));
        Ok(whole.map(|bytes| Frame { layout, bytes }))
    }

    /// The row with this code, if there is one.
    pub fn layout(&self, code: u32) -> Option<&'static Layout> {
        self.layouts.iter().copied().find(|layout| layout.code == code)
    }

    /// The row with this code. It fails if there is none, or if nobody may send that message.
    pub fn sendable(&self, code: u32) -> Result<&'static Layout> {
        let layout = self.layout(code).filter(|layout| layout.direction != Direction::Never);
        layout.ok_or_else(|| self.not_sendable(code))
    }

    /// The error for a code that is unknown, or that nobody may send.
    #[cold]
    pub fn not_sendable(&self, code: u32) -> Error {
        match self.layout(code) {
            Some(layout) => Error::invalid(FrameError::NeverSent(layout)),
            None => Error::invalid(format_args!("unknown opcode {code}: it is not one of {self}")),
        }
    }

    /// Whether `layout` is a row of this protocol's table.
    #[inline]
    pub fn contains(&self, layout: &Layout) -> bool {
        self.layouts.get(usize::from(layout.row)).is_some_and(|&it| std::ptr::eq(it, layout))
    }

    /// Every distinct body that has fields, in the order of the rows. A nested body comes before
    /// the body that contains it.
    pub fn bodies(&self) -> Vec<&'static BodyLayout> {
        let mut bodies = Vec::<&BodyLayout>::new();
        for layout in self.layouts {
            let records = layout.body.fields.iter().filter_map(|field| match field.kind.item() {
                FieldKind::Record(record) => Some(record),
                _ => None,
            });
            for body in records.chain([layout.body]) {
                if !body.fields.is_empty() && bodies.iter().all(|known| known.name != body.name) {
                    bodies.push(body);
                }
            }
        }
        bodies
    }

    /// Every distinct set of named values that a field uses, sorted by name.
    pub fn sets(&self) -> Vec<&'static ValueSet> {
        let fields = self.bodies().into_iter().flat_map(|body| body.fields);
        let mut sets: Vec<_> = fields.filter_map(|field| field.set).collect();
        sets.sort_by_key(|set| set.name);
        sets.dedup();
        sets
    }

    /// Fails for a message of another protocol.
    #[inline]
    pub fn check_contains(&self, layout: &Layout) -> Result<()> {
        if self.contains(layout) {
            return Ok(());
        }
        let other = layout.protocol;
        Err(Error::invalid(format_args!("{layout} is a message of {other}, and this is {self}")))
    }

    #[inline(always)]
    pub(super) fn first_row(&self, sender: Sender, opcode: u32) -> Option<&'static Layout> {
        let row = self.index.0[sender as usize][opcode as u8 as usize];
        row.filter(|row| row.opcode == opcode).or_else(|| self.unknown_row(opcode))
    }

    #[cold]
    fn unknown_row(&self, opcode: u32) -> Option<&'static Layout> {
        let first_match = |row: &&Layout| row.opcode == opcode || row.handling.is_unknown;
        let row = self.layouts.iter().copied().find(first_match)?;
        (row.handling.is_unknown && (1..=row.opcode).contains(&opcode)).then_some(row)
    }

    fn variant(&self, first: &Layout, sender: Sender, subcode: u8) -> Option<&'static Layout> {
        self.layouts[first.row.into()..].iter().copied().find(|row| {
            row.opcode == first.opcode
                && row.subcode.is_none_or(|it| it == subcode)
                && row.direction.allows(sender)
        })
    }

    /// Why [`Protocol::find`] returned `None`. Returns `None` if the only reason is that more bytes
    /// are needed.
    #[cold]
    fn fault(&self, sender: Sender, bytes: &[u8]) -> Option<FrameError> {
        let opcode = integer(bytes.get(..self.opcode_size)?) as u32;
        if let Some(first) = self.first_row(sender, opcode) {
            return Some(FrameError::UnknownSubcode(first, *bytes.get(self.opcode_size)?));
        }
        Some(match self.layouts.iter().find(|row| row.opcode == opcode) {
            Some(row) if row.direction == Direction::Never => FrameError::NeverSent(row),
            Some(row) => FrameError::NotFrom(row, sender),
            None => FrameError::UnknownOpcode(opcode),
        })
    }
}

impl PartialEq for Protocol {
    fn eq(&self, other: &Self) -> bool {
        self.tag == other.tag
    }
}

impl fmt::Display for Protocol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.tag)
    }
}

impl fmt::Debug for Protocol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.tag)
    }
}
