//! A timeout that does not count the time during which this process failed to run.

use std::time::{Duration, Instant};

/// How many times the peer is checked within one limit. If this process is paused, the peer loses
/// at most the interval between two checks.
const CHECKS_PER_LIMIT: u32 = 8;

/// How long a peer may take over a task of several steps, some of which have to wait for this side.
///
/// If it is checked on time, it is an ordinary timeout. If a check comes late, as after this
/// process was stopped, and finds that the peer has made progress, the delay is not counted.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TimeLimit {
    left: Duration,
    period: Duration,
    last_check: Instant,
}

impl TimeLimit {
    pub fn new(limit: Duration, now: Instant) -> Self {
        Self { left: limit, period: limit / CHECKS_PER_LIMIT, last_check: now }
    }

    /// When to check next. That check must try the socket itself, and not rely on the poller.
    pub fn deadline(&self) -> Instant {
        self.last_check + self.left.min(self.period)
    }

    /// Records a check on a task that cannot progress between checks, and returns the time that is
    /// left.
    pub fn left_at(&mut self, now: Instant) -> Duration {
        self.is_up(true, now);
        self.left
    }

    /// Records a check on the peer, and returns whether its time is up.
    pub fn is_up(&mut self, found_progress: bool, now: Instant) -> bool {
        let gap = now.saturating_duration_since(std::mem::replace(&mut self.last_check, now));
        let charged = if found_progress { gap.min(self.period) } else { gap };
        self.left = self.left.saturating_sub(charged);
        self.left.is_zero() && !found_progress
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LIMIT: Duration = Duration::from_secs(8);

    #[test]
    fn slow_but_steady_progress_does_not_extend_the_limit() {
        let start = Instant::now();
        let mut limit = TimeLimit::new(LIMIT, start);
        while limit.deadline() < start + LIMIT {
            assert!(!limit.is_up(true, limit.deadline()));
        }
        assert!(limit.is_up(false, start + LIMIT));
    }

    #[test]
    fn a_late_check_is_charged_in_full_only_if_the_peer_made_no_progress() {
        let start = Instant::now();
        assert!(TimeLimit::new(LIMIT, start).is_up(false, start + 10 * LIMIT));
        let mut limit = TimeLimit::new(LIMIT, start);
        assert!(!limit.is_up(true, start + 10 * LIMIT));
        assert!(!limit.is_up(false, start + 10 * LIMIT + LIMIT / 2));
        assert!(limit.is_up(false, start + 11 * LIMIT));
    }
}
