//! Measuring a link: its round trip and its loss.

use std::time::{Duration, Instant};

/// A minimum is remembered for between one and two of these, so that it follows a changed route.
const MINIMUM_PERIOD: Duration = Duration::from_secs(5);
/// The loss is an average over about this many datagrams.
const LOSS_MEMORY: f64 = 500.0;
/// One loss among the first few datagrams is taken as one among this many.
const MIN_LOSS_SAMPLE: f64 = 50.0;

/// The least of the recent samples.
#[derive(Clone, Copy, Debug)]
pub(in crate::engine) struct RecentMinimum<T> {
    current: T,
    previous: T,
    period_end: Instant,
}

impl<T: Copy + Ord> RecentMinimum<T> {
    /// Adds a sample to `minimum`, which is `None` until the first, and returns the least.
    pub(in crate::engine) fn add(minimum: &mut Option<Self>, sample: T, now: Instant) -> T {
        let fresh = Self { current: sample, previous: sample, period_end: now + MINIMUM_PERIOD };
        let minimum = minimum.get_or_insert(fresh);
        if now >= minimum.period_end {
            *minimum = Self { previous: minimum.current, ..fresh };
        }
        minimum.current = minimum.current.min(sample);
        minimum.get()
    }

    pub(in crate::engine) fn get(self) -> T {
        self.current.min(self.previous)
    }
}

/// The time that a packet and its answer take, less the time that the answer waited to be sent.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::engine) struct RoundTrip {
    pub(in crate::engine) latest: Duration,
    /// An average that weighs the latest sample by an eighth, or `None` until the first.
    pub(in crate::engine) smoothed: Option<Duration>,
    /// The same average of the difference between one sample and the next.
    pub(in crate::engine) jitter: Duration,
    minimum: Option<RecentMinimum<Duration>>,
}

impl RoundTrip {
    pub(super) fn add(&mut self, sample: Duration, now: Instant) {
        let change = self.smoothed.map_or(Duration::ZERO, |_| sample.abs_diff(self.latest));
        self.jitter = self.jitter - self.jitter / 8 + change / 8;
        self.latest = sample;
        self.smoothed = Some(self.smoothed.map_or(sample, |old| old - old / 8 + sample / 8));
        RecentMinimum::add(&mut self.minimum, sample, now);
    }

    /// The round trip when nothing is queued, or 0 until the first sample.
    pub(in crate::engine) fn minimum(&self) -> Duration {
        self.minimum.map_or(Duration::ZERO, RecentMinimum::get)
    }
}

/// The share of the recent datagrams in one direction that did not arrive.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::engine) struct Loss {
    /// The receiver's last counts of datagrams seen and missing.
    counts: Option<(u64, u64)>,
    recent_seen: f64,
    recent_missing: f64,
}

impl Loss {
    /// From 0 to 1.
    pub(in crate::engine) fn share(&self) -> f64 {
        (self.recent_missing / self.recent_seen.max(MIN_LOSS_SAMPLE)).clamp(0.0, 1.0)
    }

    /// Takes the receiver's counts. `missing` falls when a datagram arrives late.
    pub(super) fn update(&mut self, seen: u64, missing: u64) {
        let (old_seen, old_missing) = *self.counts.get_or_insert((seen, missing));
        if seen > old_seen {
            let newly_seen = (seen - old_seen) as f64;
            let kept = LOSS_MEMORY / (LOSS_MEMORY + newly_seen);
            self.recent_seen = self.recent_seen * kept + newly_seen;
            self.recent_missing = self.recent_missing * kept + missing as f64 - old_missing as f64;
            self.counts = Some((seen, missing));
        }
    }

    /// Leaves out the datagrams up to the next update, which were lost in an outage.
    pub(in crate::engine) fn skip_outage(&mut self) {
        self.counts = None;
    }
}
