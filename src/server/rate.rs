//! Rate limiting.

use std::time::{Duration, Instant};

const SECOND: Duration = Duration::from_secs(1);

/// So many a second, with a second's worth allowed in a burst.
#[derive(Debug)]
pub(super) struct Allowance {
    /// `None` if nothing is allowed.
    cost: Option<Duration>,
    /// When everything spent so far will have been earned back.
    repaid: Instant,
}

impl Allowance {
    pub(super) fn new(per_second: u32, now: Instant) -> Self {
        Self { cost: SECOND.checked_div(per_second), repaid: now }
    }

    pub(super) fn has_one(&self, now: Instant) -> bool {
        self.cost.is_some_and(|cost| self.repaid.saturating_duration_since(now) + cost <= SECOND)
    }

    /// Spends one, if there is one.
    pub(super) fn take(&mut self, now: Instant) -> bool {
        let allowed = self.has_one(now);
        if allowed {
            self.repaid = self.repaid.max(now) + self.cost.unwrap_or_default();
        }
        allowed
    }
}
