//! Following the server's clock and its ticks.

use std::time::Instant;

use crate::bridge::snis068::{ClockSample, PROTOCOL, clock_sample};
use crate::client::ServerClock;

/// A distant object is sent on only one tick in this many, even to a client that has just joined.
const DISTANT_PERIOD: u32 = 20;

/// Works out the server's clock from the series of samples with which the server answers.
#[derive(Debug, Default)]
pub(super) struct ClockSync {
    /// The best sample of the series that is arriving.
    best: Option<ServerClock>,
}

impl ClockSync {
    /// Updates `clock` at the end of a series, or at once if there is no clock yet.
    ///
    /// Every sample is late by its time in transit, so the best is the one that puts the server's
    /// clock furthest ahead.
    pub(super) fn add(
        &mut self,
        sample: ClockSample,
        clock: &mut Option<ServerClock>,
        now: Instant,
    ) {
        let period = PROTOCOL.tick;
        let ticks = f64::from(sample.timestamp) + sample.elapsed / period.as_secs_f64();
        let earlier = self.best.take().filter(|_| sample.sample != clock_sample::FIRST);
        let better = earlier.filter(|earlier| earlier.ticks_at(now) > ticks);
        self.best = better.or(Some(ServerClock { at: now, ticks, period }));
        if sample.sample == clock_sample::LAST {
            *clock = self.best.take();
        } else if clock.is_none() {
            *clock = self.best;
        }
    }
}

/// Counts the ticks that one connection has received.
#[derive(Debug, Default)]
pub(super) struct TickCounter {
    pub(super) received: u32,
    /// The server's number for the latest tick.
    pub(super) latest: u32,
    /// A bit for each remainder of a tick's number by `DISTANT_PERIOD` that has been received.
    remainders_seen: u32,
}

impl TickCounter {
    /// Notes the end of a tick, in which the own ship had this timestamp.
    pub(super) fn end_tick(&mut self, timestamp: u32) {
        self.received = self.received.wrapping_add(1);
        self.latest = timestamp.max(self.latest.wrapping_add(1));
        self.remainders_seen |= 1 << (self.latest % DISTANT_PERIOD);
    }

    /// Whether every distant object has been sent. That takes longer for a client that is so slow
    /// that the server skips ticks.
    pub(super) fn is_world_complete(&self) -> bool {
        self.remainders_seen.count_ones() == DISTANT_PERIOD
    }
}
