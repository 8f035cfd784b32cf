//! The sending side of a reliable lane.
//!
//! TCP does the retransmitting, but a lane keeps its bytes until the peer acknowledges them. So a
//! new TCP connection can go on where a dead one stopped, and the sender can keep the queue in the
//! network short. A long queue there would delay the other lanes, and the datagrams too.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::packet::malformed;
use crate::Result;

/// Bytes of this length or more are shared between clients. Shorter ones are copied.
const SHARED_LENGTH: usize = 2048;
/// Copied bytes are gathered into pieces of about this length.
const PIECE_LENGTH: usize = 16 << 10;
const MIN_WINDOW: usize = 24 << 10;
const FIRST_WINDOW: usize = 64 << 10;
/// The window is sized so that bytes wait about this long in the network's queues.
const TARGET_QUEUEING: Duration = Duration::from_millis(75);
const MAX_WINDOW_GROWTH: f64 = 4.0;

/// One of the three reliable byte streams in each direction. None waits for another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::engine) enum Lane {
    /// Frames: the login, messages and roles.
    Messages,
    /// Transfers, one after another.
    Transfers,
    /// The snapshots that do not travel by UDP.
    Snapshots,
}

impl Lane {
    pub(super) const COUNT: usize = 3;
    pub(in crate::engine) const ALL: [Self; Self::COUNT] =
        [Self::Messages, Self::Transfers, Self::Snapshots];
}

#[derive(Debug)]
enum Piece {
    Copied(Vec<u8>),
    Shared(Arc<[u8]>),
}

impl Piece {
    fn bytes(&self) -> &[u8] {
        match self {
            Self::Copied(bytes) => bytes,
            Self::Shared(bytes) => bytes,
        }
    }
}

/// A full window whose acknowledgement is being timed.
#[derive(Clone, Copy, Debug)]
struct Probe {
    end: u64,
    sent_at: Instant,
}

/// The bytes of one lane that the peer has not acknowledged. Offsets count from the lane's start.
#[derive(Debug)]
pub(in crate::engine) struct SendQueue {
    pieces: VecDeque<Piece>,
    /// The offset of the first piece.
    start: u64,
    acknowledged: u64,
    sent: u64,
    end: u64,
    /// The most bytes that may be sent and unacknowledged.
    window: usize,
    max_window: usize,
    probe: Option<Probe>,
    /// The longest item that was pushed since the lane was last empty.
    longest_item: usize,
}

impl SendQueue {
    pub(super) fn new(max_window: usize) -> Self {
        Self {
            pieces: VecDeque::new(),
            start: 0,
            acknowledged: 0,
            sent: 0,
            end: 0,
            window: FIRST_WINDOW,
            max_window,
            probe: None,
            longest_item: 0,
        }
    }

    /// The bytes that the peer has yet to acknowledge, whether or not they have been sent.
    pub(in crate::engine) fn backlog(&self) -> usize {
        (self.end - self.acknowledged) as usize
    }

    /// The length of the longest item that the backlog may hold.
    pub(in crate::engine) fn longest_item(&self) -> usize {
        self.longest_item
    }

    /// How many more bytes could be pushed and sent at once.
    pub(in crate::engine) fn room(&self) -> usize {
        self.window.saturating_sub(self.backlog())
    }

    pub(in crate::engine) fn acknowledged(&self) -> u64 {
        self.acknowledged
    }

    pub(in crate::engine) fn end(&self) -> u64 {
        self.end
    }

    pub(in crate::engine) fn push(&mut self, bytes: &[u8]) {
        match self.pieces.back_mut() {
            Some(Piece::Copied(last)) if last.len() < PIECE_LENGTH => last.extend_from_slice(bytes),
            _ => self.pieces.push_back(Piece::Copied(bytes.into())),
        }
        self.count(bytes.len());
    }

    /// Like [`SendQueue::push`], for bytes that other clients get too.
    pub(in crate::engine) fn push_shared(&mut self, bytes: &Arc<[u8]>) {
        if bytes.len() < SHARED_LENGTH {
            return self.push(bytes);
        }
        self.pieces.push_back(Piece::Shared(Arc::clone(bytes)));
        self.count(bytes.len());
    }

    fn count(&mut self, length: usize) {
        self.end += length as u64;
        self.longest_item = self.longest_item.max(length);
    }

    /// How many bytes the window lets out now.
    pub(super) fn sendable(&self) -> usize {
        (self.backlog().min(self.window)).saturating_sub(self.in_flight())
    }

    /// The offset of the next byte to send.
    pub(super) fn next_offset(&self) -> u64 {
        self.sent
    }

    /// Whether the window is so full that the peer should acknowledge without delay.
    pub(super) fn wants_acknowledgement(&self, sending: usize) -> bool {
        self.in_flight() + sending >= MIN_WINDOW / 2
    }

    /// Appends the next `length` bytes, which must be sendable.
    pub(super) fn send(&mut self, length: usize, out: &mut Vec<u8>, now: Instant) {
        let (mut skip, mut left) = ((self.sent - self.start) as usize, length);
        for piece in self.pieces.iter().map(Piece::bytes) {
            let unsent = piece.get(skip..).unwrap_or_default();
            let taken = &unsent[..left.min(unsent.len())];
            out.extend_from_slice(taken);
            (skip, left) = (skip.saturating_sub(piece.len()), left - taken.len());
            if left == 0 {
                break;
            }
        }
        self.sent += length as u64;
        if self.in_flight() >= self.window {
            self.probe.get_or_insert(Probe { end: self.sent, sent_at: now });
        }
    }

    /// Frees the bytes before `offset`, and returns whether there were any. `round_trip` is the
    /// link's when nothing is queued.
    pub(super) fn acknowledge(
        &mut self,
        offset: u64,
        round_trip: Duration,
        now: Instant,
    ) -> Result<bool> {
        if offset > self.end {
            return Err(malformed("an acknowledgement"));
        }
        if offset <= self.acknowledged {
            return Ok(false);
        }
        let count = (offset - self.acknowledged) as usize;
        (self.acknowledged, self.sent) = (offset, self.sent.max(offset));
        while let Some(length) = self.pieces.front().map(|piece| piece.bytes().len() as u64)
            && self.start + length <= offset
        {
            self.start += length;
            self.pieces.pop_front();
        }
        if let Some(probe) = self.probe.take_if(|probe| probe.end <= offset) {
            self.resize_window(now.saturating_duration_since(probe.sent_at), count, round_trip);
        }
        if self.backlog() == 0 {
            self.longest_item = 0;
        }
        Ok(true)
    }

    /// Sends everything that is unacknowledged again, because it may be lost with a connection.
    pub(super) fn rewind(&mut self) {
        (self.sent, self.probe) = (self.acknowledged, None);
        self.window = self.window.min(FIRST_WINDOW);
    }

    /// Lets everything out, for a session that ends and will read no more acknowledgements.
    pub(super) fn remove_window(&mut self) {
        (self.window, self.max_window) = (usize::MAX, usize::MAX);
    }

    fn in_flight(&self) -> usize {
        (self.sent - self.acknowledged) as usize
    }

    /// A full window has taken `elapsed` to arrive, which shows how much arrives in the target time.
    /// `count` is how much of it the last acknowledgement covered.
    fn resize_window(&mut self, elapsed: Duration, count: usize, round_trip: Duration) {
        let mut scale = (round_trip + TARGET_QUEUEING).div_duration_f64(elapsed);
        // A window that is acknowledged all at once has waited for a slow frame loop at one end,
        // and not in the network.
        if count >= self.window {
            scale = scale.max(1.5);
        }
        let ideal = self.window as f64 * scale.min(MAX_WINDOW_GROWTH);
        self.window = (ideal as usize).clamp(MIN_WINDOW, self.max_window);
    }
}
