//! Encoded messages on their way out.

/// Whole messages, end to end, and how many they are.
#[derive(Debug, Default)]
pub(super) struct Batch {
    pub(super) bytes: Vec<u8>,
    pub(super) messages: u64,
}

impl Batch {
    pub(super) fn push(&mut self, message: &[u8]) {
        self.bytes.extend_from_slice(message);
        self.messages += 1;
    }

    pub(super) fn extend(&mut self, other: &Self) {
        self.bytes.extend_from_slice(&other.bytes);
        self.messages += other.messages;
    }

    pub(super) fn clear(&mut self) {
        self.bytes.clear();
        self.messages = 0;
    }
}
