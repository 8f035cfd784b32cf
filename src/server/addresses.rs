//! Each address's share of what all peers use, so that one in a loop cannot take it.
//!
//! Loopback is the host's own. It is not paced, and its clients never give way.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::net::IpAddr;
use std::time::{Duration, Instant};

use super::Limits;
use crate::fair_share::Shares;
use crate::log::Log;
use crate::rate_limiter::RateLimiter;

/// The whole server relays this many times as much comms as one crew may send, so that many
/// crews together cannot fill the queues of those who only listen.
const TALKING_CREWS: u32 = 20;
/// An address may fire as much as this many crews, which leaves most of space to others.
const FIRING_CREWS: u32 = 10;
/// An address's lines of log: the time in which it earns one, and how many may come at once.
const LINES: (Duration, u32) = (Duration::from_secs(1), 100);
/// Its logins. At this pace their snapshots cost what one more client would, if everything moved.
const LOGINS: (Duration, u32) = (Duration::from_millis(100), 300);
/// Its new crews that may have a scarce id.
const CREWS: (Duration, u32) = (Duration::from_secs(60), 1000);
/// How often an address's unlogged lines are counted in the log.
const REPORT_PERIOD: Duration = Duration::from_secs(10);
/// Any further addresses that are busy at once count as one.
const MOST_ADDRESSES: usize = 4096;

#[derive(Debug)]
pub(super) struct Addresses {
    shares: BTreeMap<IpAddr, Share>,
    comms: RateLimiter,
    comms_per_crew: u32,
    shots_per_address: u32,
    next_report: Instant,
}

#[derive(Debug)]
struct Share {
    comms: RateLimiter,
    shots: RateLimiter,
    lines: RateLimiter,
    logins: RateLimiter,
    crews: RateLimiter,
    unlogged: u64,
}

impl Addresses {
    pub(super) fn new(limits: &Limits, now: Instant) -> Self {
        let comms_per_crew = limits.comms_per_second;
        let comms = RateLimiter::per_second(comms_per_crew.saturating_mul(TALKING_CREWS), now);
        Self {
            shares: BTreeMap::new(),
            comms,
            comms_per_crew,
            shots_per_address: limits.shots_per_second.saturating_mul(FIRING_CREWS),
            next_report: now + REPORT_PERIOD,
        }
    }

    /// Whether a line of comms may be relayed. Past one crew's worth, an address has only what
    /// the others leave.
    pub(super) fn take_comms(&mut self, address: IpAddr, now: Instant) -> bool {
        let is_fair = self.share(address, now).comms.take(now);
        (is_fair
            || self.comms.available(now) > self.comms_per_crew.saturating_mul(TALKING_CREWS) / 2)
            && self.comms.take(now)
    }

    pub(super) fn take_shot(&mut self, address: IpAddr, now: Instant) -> bool {
        address.is_loopback() || self.share(address, now).shots.take(now)
    }

    pub(super) fn may_log_in(&mut self, address: IpAddr, now: Instant) -> bool {
        address.is_loopback() || self.share(address, now).logins.available(now) > 0
    }

    pub(super) fn count_login(&mut self, address: IpAddr, now: Instant) {
        self.share(address, now).logins.take(now);
    }

    /// Whether a new crew may have an id that is scarce.
    pub(super) fn take_crew(&mut self, address: IpAddr, now: Instant) -> bool {
        address.is_loopback() || self.share(address, now).crews.take(now)
    }

    /// Logs something that an address has done, or counts it if that address has done too much.
    pub(super) fn log(&mut self, log: &mut Log, address: IpAddr, line: impl Display, now: Instant) {
        let share = self.share(address, now);
        if share.lines.take(now) { log.info(line) } else { share.unlogged += 1 }
    }

    pub(super) fn tidy(&mut self, log: &mut Log, now: Instant) {
        if now >= self.next_report {
            self.report(log);
            self.shares.retain(|_, it| {
                [&mut it.comms, &mut it.shots, &mut it.lines, &mut it.logins, &mut it.crews]
                    .into_iter()
                    .any(|it| !it.is_full(now))
            });
            self.next_report = now + REPORT_PERIOD;
        }
    }

    pub(super) fn report(&mut self, log: &mut Log) {
        for (address, share) in self.shares.iter_mut().filter(|(_, share)| share.unlogged > 0) {
            let count = std::mem::take(&mut share.unlogged);
            log.warn(format_args!("{address} comes and goes too often: {count} lines left out"));
        }
    }

    fn share(&mut self, address: IpAddr, now: Instant) -> &mut Share {
        let has_room = self.shares.len() < MOST_ADDRESSES || self.shares.contains_key(&address);
        let address = if has_room { address } else { IpAddr::from([0; 4]) };
        let paced = |(period, burst)| RateLimiter::one_every(period, burst, now);
        self.shares.entry(address).or_insert_with(|| Share {
            comms: RateLimiter::per_second(self.comms_per_crew, now),
            shots: RateLimiter::per_second(self.shots_per_address, now),
            lines: paced(LINES),
            logins: paced(LOGINS),
            crews: paced(CREWS),
            unlogged: 0,
        })
    }
}

/// Another machine that holds over half of the `places`, and could give one to the `newcomer`
/// without having fewer than it.
pub(super) fn hog(
    shares: &Shares<IpAddr>,
    places: usize,
    newcomer: Option<IpAddr>,
) -> Option<IpAddr> {
    let fair = (places / 2).max(newcomer.map_or(0, |address| shares.held_by(address)) + 1);
    let (address, held) = shares.largest()?;
    (held > fair && !address.is_loopback()).then_some(address)
}
