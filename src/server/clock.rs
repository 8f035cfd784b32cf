//! The server's ticks. Their numbers follow real time, as clients' interpolation needs.

use std::time::{Duration, Instant};

/// Where a server is in time.
#[derive(Clone, Copy, Debug)]
pub struct Clock {
    /// From one tick to the next.
    pub period: Duration,
    /// When the server started.
    pub started: Instant,
    /// The number of the present tick, from 1.
    pub tick: u64,
    /// When that began.
    pub tick_began: Instant,
    /// How many ticks went by just before it while nobody ran the server.
    pub missed: u64,
}

impl Clock {
    pub(super) fn new(period: Duration, now: Instant) -> Self {
        Self { period, started: now, tick: 1, tick_began: now, missed: 0 }
    }

    pub(super) fn next_tick(&self) -> Instant {
        self.tick_began + self.period
    }

    /// After a pause the game goes on at its usual speed; it does not race to catch up.
    pub(super) fn advance(&mut self, now: Instant) {
        let due = self.next_tick();
        self.missed = now.duration_since(due).div_duration_f64(self.period) as u64;
        self.tick += 1 + self.missed;
        self.tick_began = if self.missed == 0 { due } else { now };
    }

    /// The tick as a message's stamp holds it.
    pub fn stamp(&self) -> u32 {
        self.tick as u32
    }

    /// How many whole ticks it takes for `time` to pass.
    pub fn ticks_in(&self, time: Duration) -> u64 {
        time.as_nanos().div_ceil(self.period.as_nanos()).try_into().unwrap_or(u64::MAX)
    }
}
