//! Logging what peers do, at a limited rate for each IP address.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::net::IpAddr;
use std::time::{Duration, Instant};

use crate::log::Log;
use crate::rate_limiter::{PerAddress, RateLimiter};

/// Each address gets one line in this time, after a burst of [`LINE_BURST`].
const LINE_PERIOD: Duration = Duration::from_secs(1);
const LINE_BURST: u32 = 100;
/// How often the log says how many lines were left out.
const REPORT_PERIOD: Duration = Duration::from_secs(10);

#[derive(Debug)]
pub(super) struct PeerLog {
    lines: PerAddress,
    left_out: BTreeMap<IpAddr, u64>,
    next_report: Instant,
}

impl PeerLog {
    pub(super) fn new(now: Instant) -> Self {
        Self {
            lines: PerAddress::new(RateLimiter::one_every(LINE_PERIOD, LINE_BURST, now), now),
            left_out: BTreeMap::new(),
            next_report: now + REPORT_PERIOD,
        }
    }

    /// Logs a line about `peer_ip`, or only counts it if that address is over its limit.
    pub(super) fn info(
        &mut self,
        log: &mut Log,
        peer_ip: IpAddr,
        line: impl Display,
        now: Instant,
    ) {
        if self.lines.of(peer_ip, now).take(now) {
            log.info(line);
        } else {
            *self.left_out.entry(self.lines.key_for(peer_ip)).or_default() += 1;
        }
    }

    pub(super) fn report_if_due(&mut self, log: &mut Log, now: Instant) {
        if now >= self.next_report {
            self.report(log);
            self.next_report = now + REPORT_PERIOD;
        }
    }

    /// Logs how many lines were left out for each address since the last report.
    pub(super) fn report(&mut self, log: &mut Log) {
        for (peer_ip, count) in std::mem::take(&mut self.left_out) {
            log.warn(format_args!("{peer_ip} comes and goes too often: {count} lines left out"));
        }
    }
}
