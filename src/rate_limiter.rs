//! The token bucket behind every rate limit in the library.

use std::collections::BTreeMap;
use std::net::{IpAddr, Ipv4Addr};
use std::time::{Duration, Instant};

const SECOND: Duration = Duration::from_secs(1);

/// A token bucket. It starts full, and each event that it allows takes one token.
#[derive(Clone, Debug)]
pub struct RateLimiter {
    capacity: u32,
    tokens: u32,
    /// How many tokens are added at the end of each `period`.
    refill: u32,
    period: Duration,
    next_refill: Instant,
}

impl RateLimiter {
    /// Allows `rate` events a second, evenly refilled, and a burst of one second's worth.
    pub fn per_second(rate: u32, now: Instant) -> Self {
        Self::one_every(SECOND / rate.max(1), rate, now)
    }

    /// Allows one event in each `period`, and a burst of `burst` events.
    pub fn one_every(period: Duration, burst: u32, now: Instant) -> Self {
        let period = period.max(Duration::from_nanos(1));
        Self { capacity: burst, tokens: burst, refill: 1, period, next_refill: now }
    }

    /// Allows `count` events in a `window` that starts with the first of them.
    pub fn per_window(count: u32, window: Duration, now: Instant) -> Self {
        Self { refill: count, ..Self::one_every(window, count, now) }
    }

    /// Takes a token, and returns false if there was none.
    #[inline]
    pub fn take(&mut self, now: Instant) -> bool {
        if self.is_full(now) {
            self.next_refill = now + self.period;
        }
        let is_allowed = self.tokens > 0;
        self.tokens -= u32::from(is_allowed);
        is_allowed
    }

    /// How many events it would allow now.
    #[inline]
    pub fn available(&mut self, now: Instant) -> u32 {
        if self.tokens < self.capacity && now >= self.next_refill {
            self.add_tokens(now);
        }
        self.tokens
    }

    /// Whether it is in the same state as a new limiter, so that it can be dropped.
    #[inline]
    pub fn is_full(&mut self, now: Instant) -> bool {
        self.available(now) == self.capacity
    }

    fn add_tokens(&mut self, now: Instant) {
        let periods = 1 + (now - self.next_refill).as_nanos() / self.period.as_nanos();
        let periods = periods.min(self.capacity.into()) as u32;
        let earned = periods.saturating_mul(self.refill);
        self.tokens = self.tokens.saturating_add(earned).min(self.capacity);
        self.next_refill += self.period * periods;
    }
}

/// A [`RateLimiter`] for each IP address, in bounded memory.
#[derive(Debug)]
pub(crate) struct PerAddress {
    /// The limiter that each address starts with.
    template: RateLimiter,
    limiters: BTreeMap<IpAddr, RateLimiter>,
    next_cleanup: Instant,
}

impl PerAddress {
    /// When this many addresses are active at once, all further ones share one limiter.
    const MAX_ADDRESSES: usize = 4096;
    /// How often the limiters of idle addresses are dropped.
    const CLEANUP_PERIOD: Duration = Duration::from_secs(10);

    pub(crate) fn new(template: RateLimiter, now: Instant) -> Self {
        Self { template, limiters: BTreeMap::new(), next_cleanup: now + Self::CLEANUP_PERIOD }
    }

    /// The limiter of `peer_ip`.
    pub(crate) fn of(&mut self, peer_ip: IpAddr, now: Instant) -> &mut RateLimiter {
        if now >= self.next_cleanup {
            self.limiters.retain(|_, limiter| !limiter.is_full(now));
            self.next_cleanup = now + Self::CLEANUP_PERIOD;
        }
        self.limiters.entry(self.key_for(peer_ip)).or_insert_with(|| self.template.clone())
    }

    /// `peer_ip`, or 0.0.0.0 if it has to share the limiter of the further addresses.
    pub(crate) fn key_for(&self, peer_ip: IpAddr) -> IpAddr {
        let has_room = self.limiters.len() < Self::MAX_ADDRESSES;
        if has_room || self.limiters.contains_key(&peer_ip) {
            peer_ip
        } else {
            Ipv4Addr::UNSPECIFIED.into()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many events `limiter` allows at each of these times, in milliseconds after `start`.
    fn allowed<const N: usize>(
        mut limiter: RateLimiter,
        start: Instant,
        times: [u64; N],
    ) -> [usize; N] {
        times.map(|time| {
            let now = start + Duration::from_millis(time);
            (0..100).filter(|_| limiter.take(now)).count()
        })
    }

    #[test]
    fn tokens_come_back_evenly_and_never_exceed_the_burst() {
        let now = Instant::now();
        let limiter = RateLimiter::per_second(10, now);
        assert_eq!(allowed(limiter, now, [50, 149, 150, 390, 450, 60_000]), [10, 0, 1, 2, 1, 10]);
    }

    #[test]
    fn a_window_starts_with_its_first_event() {
        let now = Instant::now();
        let limiter = RateLimiter::per_window(10, SECOND, now);
        assert_eq!(allowed(limiter, now, [500, 1499, 1700, 2699, 2700]), [10, 0, 10, 0, 10]);
    }

    #[test]
    fn the_least_and_the_greatest_rate_work() {
        let now = Instant::now();
        assert_eq!(allowed(RateLimiter::per_second(0, now), now, [0, 60_000]), [0, 0]);
        assert_eq!(allowed(RateLimiter::per_second(u32::MAX, now), now, [0, 60_000]), [100, 100]);
    }
}
