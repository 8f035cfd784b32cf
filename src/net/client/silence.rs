//! Telling a server that is gone or mute from one that TCP is holding back.
//!
//! TCP doubles its pause after every loss. So when a link has been out for seven seconds, the
//! server's kernel next tries after thirteen, and nothing that we send hurries it. But it answers
//! our probes as soon as the link is back, and that starts the server's time again, once.

use std::time::{Duration, Instant};

use crate::net::tcp::{LinkStatus, Stream};

/// A link that works answers a probe in every period.
const OUTAGE: Duration = Stream::PROBE_PERIOD.saturating_add(Duration::from_millis(500));
const LOOK_PERIOD: Duration = Duration::from_millis(250);

/// The time since a server last sent anything.
#[derive(Debug)]
pub(super) struct Silence {
    pub(super) limit: Duration,
    give_up: Instant,
    next_look: Instant,
    outage: Outage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Outage {
    Unseen,
    Seen,
    /// The time is up, but our own kernel has not tried the link lately.
    AwaitingRetry,
    Forgiven,
}

impl Silence {
    /// Something has just come.
    pub(super) fn new(limit: Duration, now: Instant) -> Self {
        Self { limit, give_up: now + limit, next_look: now + OUTAGE, outage: Outage::Unseen }
    }

    pub(super) fn deadline(&self) -> Instant {
        self.give_up.min(self.next_look)
    }

    /// For when the deadline has come, and a read has brought nothing.
    pub(super) fn is_too_long(&mut self, pulse: Option<LinkStatus>, now: Instant) -> bool {
        self.next_look = now + LOOK_PERIOD;
        let Some(LinkStatus { unheard, retry }) = pulse else { return now >= self.give_up };
        match (self.outage, unheard >= OUTAGE) {
            (Outage::Unseen, true) => self.outage = Outage::Seen,
            (Outage::Seen | Outage::AwaitingRetry, false) => {
                (self.outage, self.give_up) = (Outage::Forgiven, now + self.limit);
            }
            _ => {}
        }
        // Unacknowledged bytes stop the probes, and before Linux 6.15 their pauses double too.
        if let Some((_, wait)) = retry.filter(|&(untried, _)| untried >= OUTAGE)
            && self.outage == Outage::Seen
            && now >= self.give_up
        {
            self.outage = Outage::AwaitingRetry;
            self.give_up = now + wait.min(self.limit) + Stream::PROBE_PERIOD;
        }
        now >= self.give_up
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// When a limit of 10 s ends, given the link's pulse at each second.
    fn end(pulse: impl Fn(u64) -> (u64, Option<(u64, u64)>)) -> u64 {
        let (start, seconds) = (Instant::now(), Duration::from_secs);
        let mut silence = Silence::new(seconds(10), start);
        let is_over = |&at: &u64| {
            let (unheard, retry) = pulse(at);
            let retry = retry.map(|(untried, wait)| (seconds(untried), seconds(wait)));
            silence.is_too_long(
                Some(LinkStatus { unheard: seconds(unheard), retry }),
                start + seconds(at),
            )
        };
        (0..100).find(is_over).unwrap()
    }

    #[test]
    fn a_link_that_keeps_failing_is_forgiven_once() {
        assert_eq!(end(|at| (at % 4, None)), 14);
    }

    #[test]
    fn a_kernel_that_has_backed_off_gets_one_more_try() {
        assert_eq!(end(|at| (at, Some((1, 0)))), 10);
        assert_eq!(end(|at| (at, Some((4, 3)))), 14);
        assert_eq!(end(|at| if at < 13 { (at, Some((4, 3))) } else { (0, None) }), 23);
    }
}
