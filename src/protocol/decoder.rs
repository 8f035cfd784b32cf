//! Splits the bytes that one side of a connection sends into messages. The bytes may arrive in
//! pieces of any size.

use std::fmt::Display;

use super::layout::integer;
use super::{Effect, Frame, Protocol, Sender};
use crate::text::Printable;
use crate::{Error, ErrorKind, Result};

/// A stream decoder. An error is final: the same one is returned from then on.
#[derive(Debug)]
pub struct Decoder {
    protocol: &'static Protocol,
    sender: Sender,
    buffer: Vec<u8>,
    /// Where the unread part of `buffer` starts.
    start: usize,
    /// The offset of that unread part in the whole stream.
    offset: u64,
}

impl Decoder {
    /// A decoder at the start of a stream.
    pub fn new(protocol: &'static Protocol, sender: Sender) -> Self {
        Self { protocol, sender, buffer: Vec::new(), start: 0, offset: 0 }
    }

    /// A decoder for a server's stream from the message at `offset` on.
    pub fn of_server_at(protocol: &'static Protocol, offset: u64) -> Self {
        Self { offset, ..Self::new(protocol, Sender::Server) }
    }

    /// The protocol of the stream.
    pub fn protocol(&self) -> &'static Protocol {
        self.protocol
    }

    /// Adds the next bytes of the stream.
    pub fn feed(&mut self, bytes: &[u8]) {
        // Unread bytes are moved to the front only when they fill at most half of the buffer, which
        // keeps the cost per byte constant.
        if self.start >= self.buffer.len() - self.start {
            self.buffer.drain(..self.start);
            self.start = 0;
        }
        self.buffer.extend_from_slice(bytes);
    }

    /// Takes the next message, or `None` if more bytes are needed.
    #[inline]
    pub fn next_frame(&mut self) -> Result<Option<Frame<'_>>> {
        Ok(self.next_with_offset()?.map(|(_, frame)| frame))
    }

    /// Like [`Decoder::next_frame`], and also returns the message's offset in the stream.
    #[inline]
    pub fn next_with_offset(&mut self) -> Result<Option<(u64, Frame<'_>)>> {
        if self.sender == Sender::Client && !self.check_start()? {
            return Ok(None);
        }
        let frame = self.protocol.parse_frame(self.sender, &self.buffer[self.start..]);
        let Some(frame) = frame.map_err(|cause| self.violation(cause))? else { return Ok(None) };
        let offset = self.offset;
        self.start += frame.bytes.len();
        self.offset += frame.bytes.len() as u64;
        Ok(Some((offset, frame)))
    }

    /// Consumes a server's messages for as long as `take` returns true, and returns their bytes.
    /// The message that stops it, even a malformed one, is left for [`Decoder::next_frame`].
    #[inline]
    pub fn take_while(&mut self, mut take: impl FnMut(Frame) -> bool) -> &[u8] {
        debug_assert_eq!(
            self.sender,
            Sender::Server,
            "the start of a client's stream needs checks"
        );
        let (protocol, unread) = (self.protocol, &self.buffer[self.start..]);
        let mut rest = unread;
        while let Ok(Some(frame)) = protocol.parse_frame(Sender::Server, rest)
            && take(frame)
        {
            rest = &rest[frame.bytes.len()..];
        }
        let taken = unread.len() - rest.len();
        self.start += taken;
        self.offset += taken as u64;
        &unread[..taken]
    }

    /// Checks that the stream may end here, once `next_frame` has returned `None`.
    pub fn finish(&self) -> Result<()> {
        let (unread, offset) = (&self.buffer[self.start..], self.offset);
        let opcode = unread.get(..self.protocol.opcode_size).map(|opcode| integer(opcode) as u32);
        let first_row = opcode.and_then(|opcode| self.protocol.first_row(self.sender, opcode));
        let inside = match (self.protocol.find(self.sender, unread), first_row) {
            _ if unread.is_empty() => return Ok(()),
            _ if self.sender == Sender::Client && offset == 0 => "the version tag".into(),
            (Some(layout), _) => layout.to_string(),
            (None, Some(row)) => format!("{} ({})", row.opcode_name, row.opcode),
            (None, None) => "an opcode".into(),
        };
        let message = format!("the stream ends inside {inside} at offset {offset}");
        Err(Error::new(ErrorKind::Truncated, message))
    }

    /// Checks how a client's stream starts: with the tag, the preamble and exactly one login.
    /// Returns whether the tag and the preamble have been consumed.
    fn check_start(&mut self) -> Result<bool> {
        let login_at = self.protocol.tag.len() + self.protocol.preamble.fixed_size;
        if self.offset == 0 {
            self.check_tag()?;
            if self.buffer.len() < login_at {
                return Ok(false);
            }
            (self.start, self.offset) = (login_at, login_at as u64);
        }
        let Some(layout) = self.protocol.find(self.sender, &self.buffer[self.start..]) else {
            return Ok(true);
        };
        match (layout.handling.effect == Effect::Login, self.offset == login_at as u64) {
            (false, true) => Err(self.violation(format_args!("{layout} came before the login"))),
            (true, false) => Err(self.violation(format_args!("{layout} came a second time"))),
            _ => Ok(true),
        }
    }

    fn check_tag(&self) -> Result<()> {
        const FAMILY_PREFIX_LEN: usize = 4;
        let tag = self.protocol.tag;
        let Some(wrong) = self.buffer.iter().zip(tag.bytes()).position(|(&a, b)| a != b) else {
            return Ok(());
        };
        // A tag with the same first letters is another version, so the error waits for all of it.
        // Of any other tag it quotes only the bytes up to the first wrong one, so that the text
        // does not depend on how the stream was split.
        let Some(found) =
            self.buffer.get(..if wrong < FAMILY_PREFIX_LEN { wrong + 1 } else { tag.len() })
        else {
            return Ok(());
        };
        Err(self.violation(format_args!("expected \"{tag}\" but found \"{}\"", Printable(found))))
    }

    #[cold]
    fn violation(&self, cause: impl Display) -> Error {
        Error::new(ErrorKind::Protocol, format_args!("{cause} at offset {}", self.offset))
    }
}
