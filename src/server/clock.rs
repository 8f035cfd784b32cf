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

    /// Starts the tick that is current at `now`. Earlier ones are counted as missed, and not made up.
    /// Returns the time since the last tick, and whether the server was stopped during that time.
    pub(super) fn advance(&mut self, now: Instant) -> (Duration, bool) {
        let (due, last) = (self.next_tick(), self.tick_began);
        let lateness = now.duration_since(due);
        let (late, period) = (lateness.as_nanos(), self.period.as_nanos());
        self.tick += 1 + (late / period) as u64;
        self.tick_began = now - Duration::from_nanos((late % period) as u64);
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn taken_and_missed_ticks_add_up_to_real_time_at_any_frame_rate() {
        let (period, start) = (Duration::from_secs(1) / 60, Instant::now());
        for frame_ms in [1, 16, 17, 31, 50, 333] {
            let (mut clock, mut counted) = (Clock::new(period, start), 0);
            let frames = (1..=1000).map(|frame| start + Duration::from_millis(frame * frame_ms));
            for now in frames {
                if now >= clock.next_tick() {
                    clock.advance(now);
                    clock.mark_taken();
                    counted += 1 + clock.missed;
                }
            }
            assert_eq!(counted, 60 * frame_ms, "frames of {frame_ms} ms");
        }
    }
}
