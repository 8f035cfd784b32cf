//! Limits on the packets that strangers can make us send.

use std::collections::HashMap;
use std::net::Ipv4Addr;
use std::time::{Duration, Instant};

const SECOND: Duration = Duration::from_secs(1);

/// So many packets a second, of which one host can take half: its flood starves nobody else.
#[derive(Debug)]
pub(crate) struct RateLimit {
    per_second: u32,
    second_ends: Instant,
    spent: u32,
    /// A host is entered only with a packet that is allowed, which bounds the table.
    spent_on_host: HashMap<Ipv4Addr, u32>,
}

impl RateLimit {
    pub(crate) fn new(per_second: u32, now: Instant) -> Self {
        Self { per_second, second_ends: now, spent: 0, spent_on_host: HashMap::new() }
    }

    /// Whether one more packet may go to `host`. If so, it is counted.
    pub(crate) fn allows(&mut self, now: Instant, host: Ipv4Addr) -> bool {
        if now >= self.second_ends {
            (self.second_ends, self.spent) = (now + SECOND, 0);
            self.spent_on_host.clear();
        }
        if self.spent == self.per_second {
            return false;
        }
        let share = self.spent_on_host.entry(host).or_default();
        let allowed = *share < self.per_second.div_ceil(2);
        if allowed {
            self.spent += 1;
            *share += 1;
        }
        allowed
    }
}
