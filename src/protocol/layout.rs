//! The description of one message: a row of a protocol's table.

use std::fmt;
use std::ops::RangeInclusive;

use super::codec::Counts;
use super::{Effect, Field, FieldKind, Handling, Kind, Mark};
use crate::marshal::wire::Reader;

/// The size of a [`Mark::Length`] field in bytes.
const LENGTH_SIZE: usize = 4;

/// One end of a connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sender {
    /// A client, whose stream starts with the protocol's tag and a login.
    Client,
    /// A server, whose stream starts directly with a message.
    Server,
}

impl Sender {
    /// The other end.
    pub fn peer(self) -> Self {
        if self == Self::Client { Self::Server } else { Self::Client }
    }
}

/// Who may send a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// Only a client.
    ToServer,
    /// Only the server.
    ToClient,
    /// Both a client and the server, with the same layout.
    Both,
    /// Nobody. The game declares the opcode, but its client and server disagree on the message's
    /// length.
    Never,
}

impl Direction {
    /// Whether `sender` may send a message that has this direction.
    pub const fn allows(self, sender: Sender) -> bool {
        matches!(
            (self, sender),
            (Self::Both, _) | (Self::ToServer, Sender::Client) | (Self::ToClient, Sender::Server)
        )
    }
}

/// One message, or one variant of a message that has sub-codes.
#[derive(Debug)]
pub struct Layout {
    /// The version tag of the message's protocol.
    pub protocol: &'static str,
    /// The number that identifies the message in C and Python. It is unique across all protocols.
    pub code: u32,
    /// The index of this row in the table.
    pub row: u16,
    /// The number on the wire.
    pub opcode: u32,
    /// The byte after the opcode that selects this variant. If a row with no sub-code follows rows
    /// of the same opcode that have one, it matches every other sub-code, which is then its first
    /// field.
    pub subcode: Option<u8>,
    /// The size of the opcode and the sub-code in bytes.
    pub header_len: usize,
    /// The message's name in C, Python and JSON. It is unique within the protocol.
    pub name: &'static str,
    /// `name`, followed by a NUL.
    pub c_name: &'static str,
    /// The name of the opcode in the game's source code.
    pub opcode_name: &'static str,
    /// Who may send the message.
    pub direction: Direction,
    /// The message's description, for the headers and the reference.
    pub summary: &'static str,
    /// What the client and the server do with the message.
    pub handling: Handling,
    /// What follows the opcode and the sub-code.
    pub body: &'static BodyLayout,
}

impl Layout {
    /// The kind of object that this message creates and updates, or an error if it is no update.
    #[inline]
    pub fn kind(&self) -> crate::Result<&'static Kind> {
        match self.handling.effect {
            Effect::Update(kind) => Ok(kind),
            _ => Err(crate::Error::invalid(format_args!("{self} is not an object's update"))),
        }
    }

    /// Writes the opcode and the sub-code into `header`, which is `header_len` bytes long.
    #[inline(always)]
    pub(super) fn write_header(&self, header: &mut [u8]) {
        let number = self.subcode.map_or(self.opcode, |last| self.opcode << 8 | u32::from(last));
        header.copy_from_slice(&number.to_be_bytes()[size_of::<u32>() - self.header_len..]);
    }

    /// Sets the [`Mark::Length`] field of `message`, if it has one, to the number of bytes that
    /// follow that field.
    #[inline(always)]
    pub(super) fn write_length(&self, message: &mut [u8]) {
        if self.body.has(Mark::Length) {
            let (length, after) = message[self.header_len..].split_at_mut(LENGTH_SIZE);
            length.copy_from_slice(&(after.len() as u32).to_be_bytes());
        }
    }

    /// The valid values of the message's [`Mark::Length`] field.
    pub(super) fn length_range(&self) -> RangeInclusive<usize> {
        let most = self.body.fields[0].range.map_or(0, |(_, most)| most as usize);
        self.body.fixed_size - LENGTH_SIZE..=most
    }

    /// The length of the message of this layout that `bytes` start with, or `None` until its
    /// counts have arrived.
    #[inline(always)]
    pub fn length_at(&'static self, bytes: &[u8]) -> Result<Option<usize>, FrameError> {
        if !self.body.has_lists {
            Ok(Some(self.header_len + self.body.fixed_size))
        } else if self.body.has(Mark::Length) {
            self.stated_length(bytes)
        } else {
            self.length_with_lists(bytes)
        }
    }

    #[inline]
    fn stated_length(&'static self, bytes: &[u8]) -> Result<Option<usize>, FrameError> {
        let end = self.header_len + LENGTH_SIZE;
        match bytes.get(self.header_len..end).map(|length| integer(length) as usize) {
            Some(length) if !self.length_range().contains(&length) => {
                Err(FrameError::BadLength(self, length))
            }
            length => Ok(length.map(|length| end + length)),
        }
    }

    fn length_with_lists(&'static self, bytes: &[u8]) -> Result<Option<usize>, FrameError> {
        let (mut length, mut counts) = (self.header_len, Counts::default());
        for field in self.body.fields {
            if let FieldKind::Count(size) = field.kind {
                let Some(count) = bytes.get(length..length + size) else { return Ok(None) };
                counts.push(integer(count) as usize);
            }
            length += match field.kind.list() {
                Some((size, most)) => size * self.checked_count(field, counts.pop(), most)?,
                None => field.kind.fixed_size(),
            };
        }
        Ok(Some(length))
    }

    #[inline(always)]
    pub(super) fn checked_count(
        &'static self,
        list: &'static Field,
        count: usize,
        most: usize,
    ) -> Result<usize, FrameError> {
        if count > most { Err(FrameError::Overlong(self, list, count)) } else { Ok(count) }
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.subcode {
            Some(subcode) => write!(f, "{} ({}/{subcode})", self.name, self.opcode),
            None => write!(f, "{} ({})", self.name, self.opcode),
        }
    }
}

/// A big-endian number of up to eight bytes.
#[inline]
pub(super) fn integer(bytes: &[u8]) -> u64 {
    match bytes.len() {
        1 => bytes[0].into(),
        4 => u32::from_be_bytes(Reader::new(bytes).array()).into(),
        _ => bytes.iter().fold(0, |sum, &byte| sum << 8 | u64::from(byte)),
    }
}

/// The fields that follow an opcode. Several messages may share them.
#[derive(Debug)]
pub struct BodyLayout {
    /// The body's name in C, both as a type and as a member of a message's `body` union.
    pub name: &'static str,
    /// The body's description, for the headers and the reference.
    pub summary: &'static str,
    /// The fields in wire order. Lists come last.
    pub fields: &'static [Field],
    /// The size in bytes of all fields that are not lists.
    pub fixed_size: usize,
    /// Whether the length varies.
    pub has_lists: bool,
    /// The most words of [`Typed::Raw`](super::Typed::Raw) that the body can need.
    pub raw_words: usize,
    /// For each mark, the offset and the kind of the first field that has it.
    pub(super) marks: [Option<(usize, &'static FieldKind)>; Mark::COUNT],
}

impl BodyLayout {
    /// The body of a message that is only an opcode.
    pub const NONE: Self = Self::new("", "", &[]);

    /// Computes the sizes and offsets of `fields`. It fails at compile time if a list is not last.
    pub const fn new(name: &'static str, summary: &'static str, fields: &'static [Field]) -> Self {
        let (summary, marks) = (summary.trim_ascii(), [None; Mark::COUNT]);
        let mut body =
            Self { name, summary, fields, fixed_size: 0, has_lists: false, raw_words: 0, marks };
        let mut rest = fields;
        while let [field, after @ ..] = rest {
            let is_list = field.kind.list().is_some();
            assert!(is_list || !body.has_lists, "lists come last");
            if let Some(mark) = field.mark
                && body.marks[mark.index()].is_none()
            {
                body.marks[mark.index()] = Some((body.fixed_size, &field.kind));
            }
            body.fixed_size += field.kind.fixed_size();
            body.raw_words += field.kind.raw_words();
            body.has_lists |= is_list;
            rest = after;
        }
        body.has_lists |= body.has(Mark::Length);
        body
    }

    /// Whether a field has this mark.
    pub const fn has(&self, mark: Mark) -> bool {
        self.marks[mark.index()].is_some()
    }
}

/// Why a message cannot be decoded or encoded.
#[derive(Clone, Copy, Debug)]
pub enum FrameError {
    /// The protocol has no such opcode.
    UnknownOpcode(u32),
    /// The opcode of this layout has no such sub-code.
    UnknownSubcode(&'static Layout, u8),
    /// The game declares the opcode, but nobody may send it.
    NeverSent(&'static Layout),
    /// This end of the connection may not send the message.
    NotFrom(&'static Layout, Sender),
    /// A list's length field exceeds the list's maximum length.
    Overlong(&'static Layout, &'static Field, usize),
    /// The message's length field is too small for its fields, or over the limit.
    BadLength(&'static Layout, usize),
}

impl fmt::Display for FrameError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::UnknownOpcode(opcode) => write!(f, "unknown opcode {opcode}"),
            Self::UnknownSubcode(Layout { opcode_name, opcode, .. }, subcode) => {
                write!(f, "unknown sub-code {subcode} of {opcode_name} ({opcode})")
            }
            Self::NeverSent(layout) => write!(f, "{layout} is declared but never sent"),
            Self::NotFrom(layout, Sender::Client) => write!(f, "{layout} is not sent by a client"),
            Self::NotFrom(layout, Sender::Server) => write!(f, "{layout} is not sent by a server"),
            Self::BadLength(layout, length) => {
                let (least, most) = layout.length_range().into_inner();
                write!(f, "{layout} has length {length}, not {least} to {most}")
            }
            Self::Overlong(layout, Field { name, kind, .. }, count) => {
                let (_, most) = kind.list().unwrap_or_default();
                write!(f, "{name} of {layout} has length {count}, over the limit of {most}")
            }
        }
    }
}
