//! Timing out a silent server, without mistaking TCP's backoff for silence.
//!
//! TCP doubles its retransmission timeout after every loss. After an outage of seven seconds, the
//! server's kernel next retransmits at thirteen, and nothing that the client sends can hurry it.
//! That kernel does answer keepalive probes as soon as the link is back. Such an answer restarts
//! the timer, once.

use std::time::{Duration, Instant};

use crate::net::tcp::{LinkStatus, Stream};

/// On a working link, every keepalive probe is answered. A longer gap means an outage.
const OUTAGE: Duration = Stream::PROBE_PERIOD.saturating_add(Duration::from_millis(500));
const CHECK_PERIOD: Duration = Duration::from_millis(250);

/// Measures the time since a server last sent anything.
#[derive(Debug)]
pub(super) struct SilenceTimer {
    pub(super) limit: Duration,
    give_up: Instant,
    next_check: Instant,
    outage: Outage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Outage {
    Unseen,
    Seen,
    /// The time is up, but the client's kernel has backed off, and gets one more retransmission.
    AwaitingRetry,
    /// The link came back, and the timer was restarted.
    Forgiven,
}

impl SilenceTimer {
    /// Starts the timer. Call this whenever bytes arrive.
    pub(super) fn new(limit: Duration, now: Instant) -> Self {
        Self { limit, give_up: now + limit, next_check: now + OUTAGE, outage: Outage::Unseen }
    }

    pub(super) fn deadline(&self) -> Instant {
        self.give_up.min(self.next_check)
    }

    /// Whether to give up on the server. Call this when the deadline has come and a read has
    /// brought nothing.
    pub(super) fn has_expired(&mut self, link: Option<LinkStatus>, now: Instant) -> bool {
        self.next_check = now + CHECK_PERIOD;
        let Some(LinkStatus { unheard, retry }) = link else { return now >= self.give_up };
        match (self.outage, unheard >= OUTAGE) {
            (Outage::Unseen, true) => self.outage = Outage::Seen,
            (Outage::Seen | Outage::AwaitingRetry, false) => {
                (self.outage, self.give_up) = (Outage::Forgiven, now + self.limit);
            }
            _ => {}
        }
        // The kernel sends no probes while it has unacknowledged bytes, and before Linux 6.15 it
        // backs off from retransmitting those too.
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

    /// The second at which a limit of 10 s expires, given what the kernel reports at each second.
    fn end(link: impl Fn(u64) -> (u64, Option<(u64, u64)>)) -> u64 {
        let (start, seconds) = (Instant::now(), Duration::from_secs);
        let mut silence = SilenceTimer::new(seconds(10), start);
        let is_over = |&at: &u64| {
            let (unheard, retry) = link(at);
            let retry = retry.map(|(untried, wait)| (seconds(untried), seconds(wait)));
            silence.has_expired(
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
