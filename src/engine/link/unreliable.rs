//! Unreliable messages. Each is sent once, and none is delivered after a later one.

use std::collections::VecDeque;

use super::Chunk;
use crate::engine::Payload;

/// The most bytes that wait for the next service. Beyond that the oldest messages are dropped.
const MAX_QUEUED_BYTES: usize = 256 << 10;

/// Both directions of a link's unreliable messages.
#[derive(Debug, Default)]
pub(in crate::engine) struct Unreliable {
    /// Each message as a chunk.
    queue: VecDeque<Vec<u8>>,
    queued_bytes: usize,
    last_sent: u64,
    last_delivered: u64,
}

impl Unreliable {
    pub(in crate::engine) fn push(&mut self, message: Payload) {
        self.last_sent += 1;
        let (sequence, mut chunk) = (self.last_sent, Vec::with_capacity(message.data.len() + 16));
        Chunk::Unreliable { sequence, number: message.number, bytes: message.data }
            .write(&mut chunk);
        self.queued_bytes += chunk.len();
        self.queue.push_back(chunk);
        while self.queued_bytes > MAX_QUEUED_BYTES {
            self.pop();
        }
    }

    /// Drops the queued messages, because they would only grow stale behind other bytes.
    pub(in crate::engine) fn discard(&mut self) {
        self.queue.clear();
        self.queued_bytes = 0;
    }

    /// Whether a message that has arrived is to be delivered.
    pub(in crate::engine) fn accept(&mut self, sequence: u64) -> bool {
        let is_newest = sequence > self.last_delivered;
        self.last_delivered = self.last_delivered.max(sequence);
        is_newest
    }

    pub(super) fn is_empty(&self) -> bool {
        self.queue.is_empty()
    }

    /// Moves messages into a packet for as long as it stays within `max_length`.
    pub(super) fn fill(&mut self, packet: &mut Vec<u8>, max_length: usize) {
        while self.queue.front().is_some_and(|chunk| packet.len() + chunk.len() <= max_length) {
            packet.extend(self.pop());
        }
    }

    fn pop(&mut self) -> Vec<u8> {
        let chunk = self.queue.pop_front().unwrap_or_default();
        self.queued_bytes -= chunk.len();
        chunk
    }
}
