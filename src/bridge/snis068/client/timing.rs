//! The server's clock, and what the passing of its ticks tells.

use std::time::Instant;

use crate::bridge::snis068::{ClockSample, PROTOCOL, clock_sample};
use crate::client::ServerClock;

/// A distant object is sent on one tick in this many, on the first pass too.
const DISTANT_PERIOD: u32 = 20;

/// What one connection has shown of the server's time.
#[derive(Debug, Default)]
pub(super) struct Timing {
    pub(super) passes: u32,
    /// The best sample of the series that is coming in.
    best: Option<ServerClock>,
    last_tick: u32,
    /// A bit for each turn of the distant objects that a pass has covered.
    turns_seen: u32,
}

impl Timing {
    /// A sample is late by its time on the way, so the one that puts the clock furthest on is the
    /// truest. Gives the clock at the end of a series, and at once if there is `none_yet`.
    pub(super) fn sample(
        &mut self,
        sample: ClockSample,
        none_yet: bool,
        now: Instant,
    ) -> Option<ServerClock> {
        let period = PROTOCOL.tick;
        let ticks = f64::from(sample.timestamp) + sample.elapsed / period.as_secs_f64();
        let rival = self.best.take().filter(|_| sample.sample != clock_sample::FIRST);
        let best = rival.filter(|rival| rival.ticks_at(now) > ticks);
        self.best = best.or(Some(ServerClock { at: now, ticks, period }));
        if sample.sample == clock_sample::LAST {
            self.best.take()
        } else {
            self.best.filter(|_| none_yet)
        }
    }

    /// Notes a pass, by the stamp of the own ship in it. Returns whether every object has had its
    /// turn, which takes longer for a client that is slow and misses passes.
    pub(super) fn end_pass(&mut self, stamp: u32) -> bool {
        self.passes = self.passes.wrapping_add(1);
        self.last_tick = stamp.max(self.last_tick.wrapping_add(1));
        self.turns_seen |= 1 << (self.last_tick % DISTANT_PERIOD);
        self.turns_seen.count_ones() == DISTANT_PERIOD
    }
}
