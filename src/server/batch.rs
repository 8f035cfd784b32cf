//! Encoded messages on their way out.

use crate::protocol::{Frame, Typed};

/// Whole messages, end to end.
#[derive(Debug, Default)]
pub struct Batch {
    pub(super) bytes: Vec<u8>,
    pub(super) messages: u64,
}

/// A position between two messages of a batch. The default is its start.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Offset {
    bytes: usize,
    messages: u64,
}

impl Batch {
    /// Appends a message.
    #[inline]
    pub fn push(&mut self, message: Frame) {
        self.bytes.extend_from_slice(message.bytes());
        self.messages += 1;
    }

    /// Encodes and appends a message. It must have no list, so that encoding cannot fail.
    pub fn push_typed(&mut self, message: &impl Typed) {
        match message.to_frame() {
            Ok(frame) => self.push(frame.frame()),
            Err(error) => debug_assert!(false, "{error}"),
        }
    }

    /// The position after the last message.
    #[inline]
    pub fn end(&self) -> Offset {
        Offset { bytes: self.bytes.len(), messages: self.messages }
    }

    /// Appends all the messages of another batch.
    #[inline]
    pub fn extend(&mut self, other: &Self) {
        self.extend_between(other, Offset::default(), other.end());
    }

    /// Appends the messages between two positions of another batch.
    #[inline]
    pub fn extend_between(&mut self, other: &Self, from: Offset, to: Offset) {
        self.bytes.extend_from_slice(&other.bytes[from.bytes..to.bytes]);
        self.messages += to.messages - from.messages;
    }

    /// Removes the messages after `end`.
    pub fn truncate(&mut self, end: Offset) {
        self.bytes.truncate(end.bytes);
        self.messages = end.messages;
    }

    /// Removes every message, and keeps the memory.
    pub fn clear(&mut self) {
        self.truncate(Offset::default());
    }
}
