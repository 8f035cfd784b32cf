//! Deciding when to check on a silent service, and when to report it as lost.

use std::time::{Duration, Instant};

use super::{Peer, Settings};

/// A service expires only after this many check intervals in which a check was sent, or in which it
/// had no credit for one.
const MIN_ATTEMPTS: u32 = 4;
/// A HAVE may have a forged source, to make this node send checks to a third party. So a service's
/// first HAVE gives it credit for one check, and each further HAVE for this many.
const CHECKS_PER_HAVE: u32 = 3;
const MAX_CHECK_CREDIT: u32 = 64;

#[derive(Debug)]
pub(super) struct Liveness {
    /// The sender of the service's latest HAVE.
    pub(super) sender: Peer,
    pub(super) silent_since: Instant,
    attempts: u32,
    checks_left: u32,
}

impl Liveness {
    pub(super) fn new(now: Instant, sender: Peer) -> Self {
        Self { sender, silent_since: now, attempts: 0, checks_left: 1 }
    }

    pub(super) fn record_have(&mut self, now: Instant, sender: Peer) {
        let checks_left = MAX_CHECK_CREDIT.min(self.checks_left + CHECKS_PER_HAVE);
        *self = Self { checks_left, ..Self::new(now, sender) };
    }

    /// Subtracts `absence`, during which this node sent no checks, from the silence.
    pub(super) fn discount_absence(&mut self, now: Instant, absence: Duration) {
        self.silent_since = now.min(self.silent_since + absence);
    }

    pub(super) fn has_expired(&self, now: Instant, settings: &Settings) -> bool {
        self.attempts >= MIN_ATTEMPTS && now >= self.silent_since + settings.expiry
    }

    /// Checks on the service if it has been silent for `check_after`. If `send` refuses because of
    /// the rate limit, the attempt does not count towards expiry.
    pub(super) fn check_if_silent(
        &mut self,
        now: Instant,
        settings: &Settings,
        send: impl FnOnce(Peer) -> bool,
    ) {
        let needs_check = now >= self.silent_since + settings.check_after;
        if needs_check && (self.checks_left == 0 || send(self.sender)) {
            self.checks_left = self.checks_left.saturating_sub(1);
            self.attempts = self.attempts.saturating_add(1);
        }
    }
}
