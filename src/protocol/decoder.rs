//! Cuts one direction of a connection into messages, however its bytes arrive.

use std::fmt::Display;

use super::{Direction, Frame, Layout, VERSION_TAG, opcode};
use crate::text::Printable;
use crate::{Error, ErrorKind, Result};

/// Whose stream it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sender {
    /// It starts with the version tag and a login.
    Client,
    /// It starts with a message.
    Server,
}

/// A stream decoder. An error is final: the same one is returned from then on.
#[derive(Debug)]
pub struct Decoder {
    sender: Sender,
    buffer: Vec<u8>,
    /// Where the unread part of `buffer` starts.
    start: usize,
    /// Where that is in the whole stream.
    offset: u64,
}

impl Decoder {
    /// A decoder at the start of a stream.
    pub fn new(sender: Sender) -> Self {
        Self { sender, buffer: Vec::new(), start: 0, offset: 0 }
    }

    /// Adds the next bytes of the stream.
    pub fn feed(&mut self, bytes: &[u8]) {
        // Moving the rest only once it is the smaller part keeps the cost per byte constant.
        if self.start >= self.buffered() {
            self.buffer.drain(..self.start);
            self.start = 0;
        }
        self.buffer.extend_from_slice(bytes);
    }

    /// The bytes that have been fed and not yet decoded.
    fn buffered(&self) -> usize {
        self.buffer.len() - self.start
    }

    /// Takes the next message, or `None` if more bytes are needed.
    pub fn next_frame(&mut self) -> Result<Option<Frame<'_>>> {
        Ok(self.next_with_offset()?.map(|(_, frame)| frame))
    }

    /// The same, with where in the stream the message starts.
    pub fn next_with_offset(&mut self) -> Result<Option<(u64, Frame<'_>)>> {
        if self.sender == Sender::Client && self.offset == 0 && !self.skip_version_tag()? {
            return Ok(None);
        }
        let unread = &self.buffer[self.start..];
        // The opcode is judged at once, so that nobody waits for the rest of a hopeless message.
        if let Some(layout) = Self::layout_at(unread) {
            self.check_place(layout)?;
        }
        let frame = Frame::first(unread).map_err(|cause| self.violation(cause))?;
        let (offset, length) = (self.offset, frame.map_or(0, |frame| frame.bytes.len()));
        self.start += length;
        self.offset += length as u64;
        Ok(frame.map(|frame| (offset, frame)))
    }

    /// Checks that the stream may end here, once `next_frame` has returned `None`.
    pub fn finish(&self) -> Result<()> {
        let (unread, offset) = (&self.buffer[self.start..], self.offset);
        let inside = match Self::layout_at(unread) {
            _ if unread.is_empty() => return Ok(()),
            _ if self.sender == Sender::Client && offset == 0 => "the version tag".into(),
            Some(layout) => layout.to_string(),
            None => "an opcode".into(),
        };
        let message = format!("the stream ends inside {inside} at offset {offset}");
        Err(Error::new(ErrorKind::Truncated, message))
    }

    fn layout_at(bytes: &[u8]) -> Option<&'static Layout> {
        Layout::of(u16::from_be_bytes(*bytes.first_chunk()?))
    }

    fn skip_version_tag(&mut self) -> Result<bool> {
        let wrong = self.buffer.iter().zip(VERSION_TAG).position(|(sent, wanted)| sent != wanted);
        if let Some(wrong) = wrong {
            // Only what decided the matter is quoted, so that the text is the same for any split.
            let start = Printable(&self.buffer[..=wrong]);
            return Err(self.violation(format_args!("expected \"SNIS001\" but found \"{start}\"")));
        }
        let complete = self.buffer.len() >= VERSION_TAG.len();
        if complete {
            self.start = VERSION_TAG.len();
            self.offset = self.start as u64;
        }
        Ok(complete)
    }

    fn check_place(&self, layout: &Layout) -> Result<()> {
        let is_login = layout.opcode == opcode::UPDATE_PLAYER;
        let expects_login = self.offset == VERSION_TAG.len() as u64;
        let fault = match (self.sender, layout.direction) {
            (Sender::Server, Direction::ToServer) => "is not sent by a server",
            (Sender::Client, Direction::ToClient) => "is not sent by a client",
            (Sender::Client, _) if expects_login && !is_login => "came before the login",
            (Sender::Client, _) if is_login && !expects_login => "came a second time",
            _ => return Ok(()),
        };
        Err(self.violation(format_args!("{layout} {fault}")))
    }

    fn violation(&self, cause: impl Display) -> Error {
        Error::new(ErrorKind::Protocol, format_args!("{cause} at offset {}", self.offset))
    }
}
