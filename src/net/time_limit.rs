//! A time limit that does not blame a peer for our own lateness.

use std::time::{Duration, Instant};

/// The looks in one limit. A pause of ours costs a peer no more than the time between two.
const LOOKS: u32 = 8;

/// How long a peer may take over a task of several steps, some of which wait for us.
///
/// For an owner that is on time it is an ordinary limit. One that comes late, as after being
/// stopped, and finds that the peer has done its part, does not count the delay.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TimeLimit {
    left: Duration,
    period: Duration,
    last_look: Instant,
}

impl TimeLimit {
    pub fn new(limit: Duration, now: Instant) -> Self {
        Self { left: limit, period: limit / LOOKS, last_look: now }
    }

    /// When to look next. That look must ask the socket itself, not rely on the poller.
    pub fn deadline(&self) -> Instant {
        self.last_look + self.left.min(self.period)
    }

    /// Notes a look at a task in which nothing can happen while we are away, and returns the time
    /// that is left.
    pub fn left_at(&mut self, now: Instant) -> Duration {
        self.is_up(true, now);
        self.left
    }

    /// Notes a look at the peer, and returns whether its time is up.
    pub fn is_up(&mut self, found_progress: bool, now: Instant) -> bool {
        let gap = now.saturating_duration_since(std::mem::replace(&mut self.last_look, now));
        let owed = if found_progress { gap.min(self.period) } else { gap };
        self.left = self.left.saturating_sub(owed);
        self.left.is_zero() && !found_progress
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LIMIT: Duration = Duration::from_secs(8);

    #[test]
    fn a_peer_that_dribbles_gains_nothing() {
        let start = Instant::now();
        let mut limit = TimeLimit::new(LIMIT, start);
        while limit.deadline() < start + LIMIT {
            assert!(!limit.is_up(true, limit.deadline()));
        }
        assert!(limit.is_up(false, start + LIMIT));
    }

    #[test]
    fn our_pause_counts_only_if_the_peer_did_nothing_in_it() {
        let start = Instant::now();
        assert!(TimeLimit::new(LIMIT, start).is_up(false, start + 10 * LIMIT));
        let mut limit = TimeLimit::new(LIMIT, start);
        assert!(!limit.is_up(true, start + 10 * LIMIT));
        assert!(!limit.is_up(false, start + 10 * LIMIT + LIMIT / 2));
        assert!(limit.is_up(false, start + 11 * LIMIT));
    }
}
