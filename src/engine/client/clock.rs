//! The render time: a moment of the server's that is just old enough for the next tick to be here.
//!
//! The clock watches the *lag*: the client's time less that of the newest tick that it has, at each
//! service. It runs as far behind the client's time as the lag nearly ever gets. So it needs neither
//! the round trip nor the difference between the two clocks.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crate::engine::link::RecentMinimum;

/// The greatest lag is noted for each period of this many microseconds,
const PERIOD_US: i64 = 250_000;
/// for this many periods,
const PERIODS: usize = 32;
/// of which one in this many may be an outlier. Two are then, which covers one outage.
const PERIODS_PER_OUTLIER: usize = 12;
/// A lag that is this much longer than usual is an outage, which no delay should try to hide.
const OUTAGE_US: i64 = 500_000;
/// The clock runs at most a tenth slower than real time, and a fiftieth faster.
const SLOWING: i64 = 10;
const SPEEDING: i64 = 50;
/// If it is further than this from where it should be, it jumps there, or stands still until then.
const MAX_ERROR_US: i64 = 500_000;
const MARGIN_US: i64 = 2_000;

#[derive(Debug, Default)]
pub(super) struct RenderClock {
    least_lag: Option<RecentMinimum<i64>>,
    /// The greatest lag in each recent period, newest first, and when the newest period began.
    greatest_lags: VecDeque<i64>,
    period_began: i64,
    /// The client's time at the last service, and how far the render time was behind that.
    last: Option<(i64, i64)>,
    time_us: u64,
}

impl RenderClock {
    /// The render time, in microseconds since the server started. It never goes back.
    pub(super) fn time_us(&self) -> u64 {
        self.time_us
    }

    /// `local_us` is the client's time, and `newest_us` that of its newest tick. On a link that
    /// `is_lossy`, the clock allows for a lost tick before it has seen one.
    pub(super) fn advance(
        &mut self,
        local_us: u64,
        newest_us: u64,
        tick_period: Duration,
        is_lossy: bool,
        now: Instant,
    ) {
        let (local, tick_period) = (local_us as i64, tick_period.as_micros() as i64);
        let lag = local - newest_us as i64;
        match self.greatest_lags.front_mut() {
            Some(greatest) if local < self.period_began + PERIOD_US => {
                *greatest = lag.max(*greatest)
            }
            _ => {
                self.greatest_lags.truncate(PERIODS - 1);
                self.greatest_lags.push_front(lag);
                self.period_began = local;
            }
        }
        let least = RecentMinimum::add(&mut self.least_lag, lag, now);
        let floor = least + tick_period * (1 + i64::from(is_lossy));
        let target = self.usual_greatest_lag(floor) + MARGIN_US.max(tick_period / 8);
        let delay = match self.last {
            Some((then, delay)) if (target - delay).abs() <= MAX_ERROR_US => {
                let elapsed = (local - then).max(0);
                target.clamp(delay - elapsed / SPEEDING, delay + elapsed / SLOWING)
            }
            _ => target,
        };
        self.last = Some((local, delay));
        self.time_us = self.time_us.max((local - delay).max(0) as u64);
    }

    /// The greatest recent lag, leaving out outages and outliers, or `floor` if that is greater.
    fn usual_greatest_lag(&self, floor: i64) -> i64 {
        let mut lags = [floor; PERIODS];
        for (place, &lag) in lags.iter_mut().zip(&self.greatest_lags) {
            *place = if (floor..floor + OUTAGE_US).contains(&lag) { lag } else { floor };
        }
        let outliers = self.greatest_lags.len() / PERIODS_PER_OUTLIER;
        *lags.select_nth_unstable(PERIODS - 1 - outliers).1
    }
}
