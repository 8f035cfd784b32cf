//! Judging a service's silence: when to check on it, how often we may, and when it has gone.

use std::time::{Duration, Instant};

use super::{Peer, Settings};

/// A service expires only after this many turns to be checked, however long they take.
const FEWEST_TURNS: u32 = 4;
/// A HAVE may be forged to aim our checks at somebody else. So a service's first earns it one
/// check, and each further one this many.
const CHECKS_EARNED: u32 = 3;
const MOST_CHECKS_SAVED: u32 = 64;

#[derive(Debug)]
pub(super) struct Liveness {
    /// Where its latest HAVE came from.
    pub(super) sender: Peer,
    pub(super) silent_since: Instant,
    turns: u32,
    checks_left: u32,
}

impl Liveness {
    pub(super) fn new(now: Instant, sender: Peer) -> Self {
        Self { sender, silent_since: now, turns: 0, checks_left: 1 }
    }

    pub(super) fn hear(&mut self, now: Instant, sender: Peer) {
        let checks_left = MOST_CHECKS_SAVED.min(self.checks_left + CHECKS_EARNED);
        *self = Self { checks_left, ..Self::new(now, sender) };
    }

    /// Takes a time in which we asked nothing out of the silence.
    pub(super) fn excuse(&mut self, now: Instant, absence: Duration) {
        self.silent_since = now.min(self.silent_since + absence);
    }

    pub(super) fn has_expired(&self, now: Instant, settings: &Settings) -> bool {
        self.turns >= FEWEST_TURNS && now >= self.silent_since + settings.expiry
    }

    /// Checks on a service that is in doubt. A check that `send` turns down is not held against it.
    pub(super) fn take_turn(
        &mut self,
        now: Instant,
        settings: &Settings,
        send: impl FnOnce(Peer) -> bool,
    ) {
        let is_in_doubt = now >= self.silent_since + settings.check_after;
        if is_in_doubt && (self.checks_left == 0 || send(self.sender)) {
            self.checks_left = self.checks_left.saturating_sub(1);
            self.turns = self.turns.saturating_add(1);
        }
    }
}
