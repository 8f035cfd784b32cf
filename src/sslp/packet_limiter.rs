//! The rate limit on the packets that peers can make this node send.

use std::collections::HashMap;
use std::net::Ipv4Addr;
use std::time::{Duration, Instant};

use crate::rate_limiter::RateLimiter;

/// Limits the packets sent in a second. One IP address can take half, so its flood starves nobody.
#[derive(Debug)]
pub(crate) struct PacketLimiter {
    total: RateLimiter,
    max_per_address: u32,
    /// The packets sent in this second. Only allowed packets add an entry, which bounds the table.
    sent_to: HashMap<Ipv4Addr, u32>,
}

impl PacketLimiter {
    pub(crate) fn new(per_second: u32, now: Instant) -> Self {
        Self {
            total: RateLimiter::per_window(per_second, Duration::from_secs(1), now),
            max_per_address: per_second.div_ceil(2),
            sent_to: HashMap::new(),
        }
    }

    /// Whether one more packet may go to `peer_ip`. If so, it is counted.
    pub(crate) fn allows(&mut self, now: Instant, peer_ip: Ipv4Addr) -> bool {
        if self.total.is_full(now) {
            self.sent_to.clear();
        }
        let sent = self.sent_to.get(&peer_ip).copied().unwrap_or(0);
        let is_allowed = sent < self.max_per_address && self.total.take(now);
        if is_allowed {
            self.sent_to.insert(peer_ip, sent + 1);
        }
        is_allowed
    }
}
