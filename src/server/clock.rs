//! The server's ticks. Their numbers follow real time, as clients' interpolation needs.

use std::time::{Duration, Instant};

/// A server that has not been run for this long was stopped, and is not merely slow.
const STOPPAGE: Duration = Duration::from_secs(1);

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
    /// How many ticks the simulation never had, just before the last that it took.
    pub missed: u64,
    /// The last tick that the simulation took.
    taken: u64,
    /// Whether the host holds the world still. Ticks go on, so that clients hear of the server.
    pub is_paused: bool,
}

impl Clock {
    pub(super) fn new(period: Duration, now: Instant) -> Self {
        Self {
            period,
            started: now,
            tick: 1,
            tick_began: now,
            missed: 0,
            taken: 1,
            is_paused: false,
        }
    }

    pub(super) fn next_tick(&self) -> Instant {
        self.tick_began + self.period
    }

    /// After a gap the game goes on at its usual speed; it does not race to catch up. Returns
    /// the time since the last tick, and whether the server was stopped in it.
    pub(super) fn advance(&mut self, now: Instant) -> (Duration, bool) {
        let (due, last) = (self.next_tick(), self.tick_began);
        let lateness = now.duration_since(due);
        let skipped = lateness.div_duration_f64(self.period) as u64;
        self.tick += 1 + skipped;
        self.tick_began = if skipped == 0 { due } else { now };
        (self.tick_began - last, lateness >= STOPPAGE)
    }

    /// The simulation takes the present tick.
    pub(super) fn hand_over(&mut self) {
        self.missed = self.tick - std::mem::replace(&mut self.taken, self.tick) - 1;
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
