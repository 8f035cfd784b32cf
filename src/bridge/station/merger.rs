//! Merging settings, so that a slider may be sent at any rate without flooding the server.

use std::time::{Duration, Instant};

use crate::client::Outbox;
use crate::protocol::OwnedFrame;

/// After a batch of settings, the next batch waits this long for each setting that was in it.
const PAUSE_PER_SETTING: Duration = Duration::from_micros(2500);
/// The pause is at least this long, to spare the server.
const SHORTEST_PAUSE: Duration = Duration::from_millis(20);
/// The pause is at most this long, so that a player does not notice it.
const LONGEST_PAUSE: Duration = Duration::from_millis(45);

/// Holds the newest value of each setting until the next batch is due.
#[derive(Debug, Default)]
pub(super) struct Merger {
    /// The settings, in the order in which they were first set.
    held: Vec<OwnedFrame>,
    next_batch: Option<Instant>,
    /// How many settings were replaced by a newer value before they were sent.
    pub(super) merged: u64,
}

impl Merger {
    pub(super) fn hold(&mut self, setting: OwnedFrame) {
        match self.held.iter_mut().find(|old| old.layout().code == setting.layout().code) {
            Some(old) => (*old, self.merged) = (setting, self.merged + 1),
            None => self.held.push(setting),
        }
    }

    /// When the next batch is due. None is due while the outbox has bytes, because a setting would
    /// only grow stale behind them.
    pub(super) fn poll_timeout(&self, outbox: &Outbox, now: Instant) -> Option<Instant> {
        (!self.held.is_empty() && outbox.unsent().is_empty())
            .then(|| self.next_batch.unwrap_or(now))
    }

    pub(super) fn handle_timeout(&mut self, outbox: &mut Outbox, now: Instant) {
        if self.poll_timeout(outbox, now).is_some_and(|due| due <= now) {
            let pause = PAUSE_PER_SETTING * self.held.len() as u32;
            self.next_batch = Some(now + pause.clamp(SHORTEST_PAUSE, LONGEST_PAUSE));
            self.flush(outbox);
        }
    }

    /// Moves every held setting to the outbox. There is at most one for each row of the table, so
    /// the outbox's limit need not be checked.
    pub(super) fn flush(&mut self, outbox: &mut Outbox) {
        for setting in self.held.drain(..) {
            outbox.push_with(|out| out.extend_from_slice(setting.bytes()));
        }
    }

    /// Forgets the settings that were meant for a connection that is over.
    pub(super) fn clear(&mut self) {
        self.held.clear();
    }
}
