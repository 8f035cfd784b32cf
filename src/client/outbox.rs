//! The bytes that a connection has yet to send.

use crate::protocol::Frame;
use crate::{Error, ErrorKind, Result};

/// A server that leaves this many bytes unread is stuck.
const DEFAULT_CAPACITY: usize = 64 * 1024;

/// The messages that are queued for the server, in order.
#[derive(Debug)]
pub struct Outbox {
    /// The most bytes that may wait.
    pub capacity: usize,
    unsent: Vec<u8>,
    /// The bytes that the network has taken on this connection.
    sent: u64,
    /// The messages that have been queued on this connection, the handshake included.
    pub(super) messages: u64,
}

impl Outbox {
    pub(super) fn new(handshake: Vec<u8>) -> Self {
        Self { capacity: DEFAULT_CAPACITY, unsent: handshake, sent: 0, messages: 1 }
    }

    /// Fails unless `length` more bytes fit.
    pub fn check_room(&self, length: usize) -> Result<()> {
        let (waiting, limit) = (self.unsent.len(), self.capacity);
        if waiting + length > limit {
            let message = format!("{waiting} bytes wait to be sent; the limit is {limit}");
            return Err(Error::new(ErrorKind::Limit, message));
        }
        Ok(())
    }

    /// Queues a whole message, or fails and queues nothing.
    pub fn push(&mut self, message: Frame) -> Result<()> {
        self.check_room(message.bytes().len())?;
        self.push_with(|out| out.extend_from_slice(message.bytes()));
        Ok(())
    }

    /// Queues the one message that `write` appends, even if the outbox is full. The caller checks
    /// for room.
    pub fn push_with(&mut self, write: impl FnOnce(&mut Vec<u8>)) {
        write(&mut self.unsent);
        self.messages += 1;
    }

    /// Queues bytes for a client that counts and limits its messages itself.
    pub fn push_bytes(&mut self, bytes: &[u8]) {
        self.unsent.extend_from_slice(bytes);
    }

    /// The bytes to send next.
    pub fn unsent(&self) -> &[u8] {
        &self.unsent
    }

    /// The stream offset at which the queued bytes end.
    pub fn end_offset(&self) -> u64 {
        self.sent + self.unsent.len() as u64
    }

    /// Whether the network has taken every byte before this stream offset.
    pub fn has_sent_up_to(&self, offset: u64) -> bool {
        self.sent >= offset
    }

    /// Takes every byte that has not been sent, for a connection that is being closed.
    pub fn take_unsent(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.unsent)
    }

    pub(super) fn handle_sent(&mut self, count: usize) {
        self.unsent.drain(..count);
        self.sent += count as u64;
    }
}
