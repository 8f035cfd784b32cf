//! Encoded messages on their way out.

use crate::protocol::{Frame, Typed};

/// Whole messages, end to end, and how many they are.
#[derive(Debug, Default)]
pub struct Batch {
    pub(super) bytes: Vec<u8>,
    pub(super) messages: u64,
}

/// A place between two messages of a batch.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Cut {
    bytes: usize,
    messages: u64,
}

impl Batch {
    /// Adds a message.
    #[inline]
    pub fn push(&mut self, message: Frame) {
        self.bytes.extend_from_slice(message.bytes());
        self.messages += 1;
    }

    /// Adds a message that has no list, and so always has a wire form.
    pub fn push_typed(&mut self, message: &impl Typed) {
        let frame = message.to_frame();
        debug_assert!(frame.is_ok());
        frame.iter().for_each(|frame| self.push(frame.frame()));
    }

    pub(super) fn end(&self) -> Cut {
        Cut { bytes: self.bytes.len(), messages: self.messages }
    }

    pub(super) fn extend(&mut self, other: &Self) {
        self.extend_part(other, Cut::default(), other.end());
    }

    pub(super) fn extend_part(&mut self, other: &Self, from: Cut, to: Cut) {
        self.bytes.extend_from_slice(&other.bytes[from.bytes..to.bytes]);
        self.messages += to.messages - from.messages;
    }

    pub(super) fn truncate(&mut self, end: Cut) {
        self.bytes.truncate(end.bytes);
        self.messages = end.messages;
    }

    pub(super) fn clear(&mut self) {
        self.bytes.clear();
        self.messages = 0;
    }
}
