//! Rate limiting.

use std::time::{Duration, Instant};

const SECOND: Duration = Duration::from_secs(1);

/// So many a second, of which some may come at once.
#[derive(Debug)]
pub struct Allowance {
    /// `None` if nothing is allowed.
    cost: Option<Duration>,
    /// How far spending may run ahead of earning.
    credit: Duration,
    /// When everything spent so far will have been earned back.
    repaid: Instant,
}

impl Allowance {
    /// One whose burst is a second's worth.
    pub fn new(per_second: u32, now: Instant) -> Self {
        Self { cost: SECOND.checked_div(per_second), credit: SECOND, repaid: now }
    }

    pub(super) fn one_in(period: Duration, burst: u32, now: Instant) -> Self {
        Self { cost: Some(period), credit: period * burst, repaid: now }
    }

    pub(super) fn has_one(&self, now: Instant) -> bool {
        self.has_one_within(self.credit, now)
    }

    /// Whether half a burst would be left for others after one more.
    pub(super) fn has_plenty(&self, now: Instant) -> bool {
        self.has_one_within(self.credit / 2, now)
    }

    pub(super) fn is_unused(&self, now: Instant) -> bool {
        self.repaid <= now
    }

    /// Spends one, if there is one.
    pub fn take(&mut self, now: Instant) -> bool {
        let allowed = self.has_one(now);
        if allowed {
            self.repaid = self.repaid.max(now) + self.cost.unwrap_or_default();
        }
        allowed
    }

    fn has_one_within(&self, credit: Duration, now: Instant) -> bool {
        self.cost.is_some_and(|cost| self.repaid.saturating_duration_since(now) + cost <= credit)
    }
}
