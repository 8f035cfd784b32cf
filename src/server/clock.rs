//! The server's ticks. Their numbers follow real time, because clients interpolate by them.

use std::time::{Duration, Instant};

/// A server that is serviced this late was stopped, for example in a debugger, and is not just slow.
const STOPPAGE: Duration = Duration::from_secs(1);

/// The number and the time of a server's current tick.
#[derive(Clone, Copy, Debug)]
pub struct Clock {
    /// The time from one tick to the next.
    pub period: Duration,
    /// When the server started.
    pub started: Instant,
    /// The number of the current tick, from 1.
    pub tick: u64,
    /// When the current tick began.
    pub tick_began: Instant,
    /// How many ticks the application missed just before the last one that it took.
    pub missed: u64,
    /// The last tick that the application took.
    taken: u64,
    /// Whether the application has paused the game. Ticks go on, so that clients do not time out.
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

    /// Starts the next tick. After a gap, the missed ticks are skipped and not made up. Returns the
    /// time since the last tick, and whether the server was stopped during that time.
    pub(super) fn advance(&mut self, now: Instant) -> (Duration, bool) {
        let (due, last) = (self.next_tick(), self.tick_began);
        let lateness = now.duration_since(due);
        let skipped = lateness.div_duration_f64(self.period) as u64;
        self.tick += 1 + skipped;
        self.tick_began = if skipped == 0 { due } else { now };
        (self.tick_began - last, lateness >= STOPPAGE)
    }

    /// Notes that the application has taken the current tick.
    pub(super) fn mark_taken(&mut self) {
        self.missed = self.tick - std::mem::replace(&mut self.taken, self.tick) - 1;
    }

    /// The tick's number, cut to the 32 bits of a message's timestamp.
    pub fn stamp(&self) -> u32 {
        self.tick as u32
    }

    /// How many whole ticks it takes for `time` to pass.
    pub fn ticks_in(&self, time: Duration) -> u64 {
        time.as_nanos().div_ceil(self.period.as_nanos()).try_into().unwrap_or(u64::MAX)
    }
}
