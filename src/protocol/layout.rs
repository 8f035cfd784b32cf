//! The description of one message: a row of a protocol's table.

use std::fmt;
use std::ops::RangeInclusive;

use super::codec::Counts;
use super::{Effect, Field, FieldKind, Kind, Mark, Meaning};
use crate::marshal::wire::Reader;

/// The bytes of a [`Mark::Length`].
const LENGTH_SIZE: usize = 4;

/// One end of a connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sender {
    /// Its stream starts with the protocol's tag and a login.
    Client,
    /// Its stream starts with a message.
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
    /// Either, in the same layout.
    Both,
    /// Neither: the game declares it, but its programs disagree on its length.
    Never,
}

impl Direction {
    /// Whether `sender` may.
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
    /// The tag of its protocol.
    pub protocol: &'static str,
    /// The number by which programs know it, which no other layout of any protocol has.
    pub code: u32,
    /// Its place in the table.
    pub row: u16,
    /// The number on the wire.
    pub opcode: u32,
    /// The byte after the opcode that picks this variant. A row with none, after rows of its
    /// opcode that have one, takes every other sub-code as its first field.
    pub subcode: Option<u8>,
    /// The bytes before the body.
    pub head: usize,
    /// Its name in programs, which no other layout of its protocol has.
    pub name: &'static str,
    /// The same, with a NUL.
    pub c_name: &'static str,
    /// The game's name for its opcode.
    pub opcode_name: &'static str,
    /// Who may send it.
    pub direction: Direction,
    /// What it means, for people.
    pub summary: &'static str,
    /// What it means, for the cores.
    pub meaning: Meaning,
    /// What follows the opcode and the sub-code.
    pub body: &'static BodyLayout,
}

impl Layout {
    /// The kind of object that this message creates and updates, or an error if it is no update.
    #[inline]
    pub fn kind(&self) -> crate::Result<&'static Kind> {
        match self.meaning.effect {
            Effect::Update(kind) => Ok(kind),
            _ => Err(crate::Error::invalid(format_args!("{self} is not an object's update"))),
        }
    }

    /// Writes the opcode and the sub-code into `head`, which is as long as they are.
    #[inline(always)]
    pub(super) fn write_head(&self, head: &mut [u8]) {
        let number = self.subcode.map_or(self.opcode, |last| self.opcode << 8 | u32::from(last));
        head.copy_from_slice(&number.to_be_bytes()[size_of::<u32>() - self.head..]);
    }

    /// Makes the [`Mark::Length`] of a whole `message` true, if it has one.
    #[inline(always)]
    pub(super) fn write_length(&self, message: &mut [u8]) {
        if self.body.has(Mark::Length) {
            let (length, after) = message[self.head..].split_at_mut(LENGTH_SIZE);
            length.copy_from_slice(&(after.len() as u32).to_be_bytes());
        }
    }

    /// The least and the most that its [`Mark::Length`] may say.
    pub(super) fn length_range(&self) -> RangeInclusive<usize> {
        let most = self.body.fields[0].range.map_or(0, |(_, most)| most as usize);
        self.body.fixed_size - LENGTH_SIZE..=most
    }

    /// The length of the message of this layout that `bytes` start with, or `None` until its
    /// counts have arrived.
    #[inline(always)]
    pub fn length_at(&'static self, bytes: &[u8]) -> Result<Option<usize>, FrameError> {
        match self.body.has_lists {
            true if self.body.has(Mark::Length) => self.stated_length(bytes),
            true => self.length_with_lists(bytes),
            false => Ok(Some(self.head + self.body.fixed_size)),
        }
    }

    #[inline]
    fn stated_length(&'static self, bytes: &[u8]) -> Result<Option<usize>, FrameError> {
        let end = self.head + LENGTH_SIZE;
        match bytes.get(self.head..end).map(|length| integer(length) as usize) {
            Some(length) if !self.length_range().contains(&length) => {
                Err(FrameError::FalseLength(self, length))
            }
            length => Ok(length.map(|length| end + length)),
        }
    }

    fn length_with_lists(&'static self, bytes: &[u8]) -> Result<Option<usize>, FrameError> {
        let (mut length, mut counts) = (self.head, Counts::default());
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
    /// Its name in C, as a type and as a member of a message's body.
    pub name: &'static str,
    /// What it holds.
    pub summary: &'static str,
    /// In wire order. Lists come last.
    pub fields: &'static [Field],
    /// The bytes of all fields but lists.
    pub fixed_size: usize,
    /// Whether the length varies.
    pub has_lists: bool,
    /// How many words of [`Typed::Raw`](super::Typed::Raw) it can need.
    pub raw_words: usize,
    /// For each mark, the offset and the kind of the first field that has it.
    pub(super) marks: [Option<(usize, &'static FieldKind)>; Mark::COUNT],
}

impl BodyLayout {
    /// The body of a message that is only an opcode.
    pub const NONE: Self = Self::new("", "", &[]);

    /// Adds the fields up. A table that breaks the rules fails to compile.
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

/// Why bytes are not a message, or a typed message has no bytes.
#[derive(Clone, Copy, Debug)]
pub enum FrameError {
    /// The protocol has no such opcode.
    UnknownOpcode(u32),
    /// The opcode of this layout has no such sub-code.
    UnknownSubcode(&'static Layout, u8),
    /// The opcode has no agreed length.
    NeverSent(&'static Layout),
    /// Only the other end sends it.
    NotFrom(&'static Layout, Sender),
    /// A count is more than its list holds.
    Overlong(&'static Layout, &'static Field, usize),
    /// A stated length is too short for the fields, or over the limit.
    FalseLength(&'static Layout, usize),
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
            Self::FalseLength(layout, length) => {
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
