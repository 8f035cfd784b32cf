//! Each address's share of what all peers use, so that one in a loop cannot take it.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt::Display;
use std::net::IpAddr;
use std::time::{Duration, Instant};

use super::{Allowance, Limits};
use crate::log::Log;

/// The whole server relays this many times as much comms as one crew may send, so that many
/// crews together cannot fill the queues of those who only listen.
const TALKING_CREWS: u32 = 20;
/// An address may log a line a second, and this long's worth at once.
const LOG_CREDIT: Duration = Duration::from_secs(100);
/// How often an address's unlogged lines are counted in the log.
const REPORT_PERIOD: Duration = Duration::from_secs(10);
/// Any further addresses that are busy at once count as one.
const MOST_ADDRESSES: usize = 4096;

#[derive(Debug)]
pub(super) struct Addresses {
    shares: BTreeMap<IpAddr, Share>,
    comms: Allowance,
    comms_per_crew: u32,
    next_report: Instant,
}

#[derive(Debug)]
struct Share {
    comms: Allowance,
    lines: Allowance,
    unlogged: u64,
}

impl Addresses {
    pub(super) fn new(limits: &Limits, now: Instant) -> Self {
        let comms_per_crew = limits.comms_per_second;
        let comms = Allowance::new(comms_per_crew.saturating_mul(TALKING_CREWS), now);
        Self { shares: BTreeMap::new(), comms, comms_per_crew, next_report: now + REPORT_PERIOD }
    }

    /// Whether a line of comms may be relayed. Past one crew's worth, an address has only what
    /// the others leave.
    pub(super) fn take_comms(&mut self, address: IpAddr, now: Instant) -> bool {
        let is_fair = self.share(address, now).comms.take(now);
        (is_fair || self.comms.has_plenty(now)) && self.comms.take(now)
    }

    /// Logs something that an address has done, or counts it if that address has done too much.
    pub(super) fn log(&mut self, log: &mut Log, address: IpAddr, line: impl Display, now: Instant) {
        let share = self.share(address, now);
        if share.lines.take(now) { log.info(line) } else { share.unlogged += 1 }
    }

    pub(super) fn tidy(&mut self, log: &mut Log, now: Instant) {
        if now >= self.next_report {
            self.report(log);
            self.shares.retain(|_, it| !(it.lines.is_unused(now) && it.comms.is_unused(now)));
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
        self.shares.entry(address).or_insert_with(|| Share {
            comms: Allowance::new(self.comms_per_crew, now),
            lines: Allowance::with_credit(1, LOG_CREDIT, now),
            unlogged: 0,
        })
    }
}

/// What gives way in a full pool: the least of those held by the address that holds most,
/// counting one more for the `newcomer`.
pub(super) fn first_to_go<T: Ord>(
    pool: impl Iterator<Item = (IpAddr, T)> + Clone,
    newcomer: Option<IpAddr>,
) -> Option<T> {
    let mut held = BTreeMap::<IpAddr, usize>::new();
    for address in pool.clone().map(|(address, _)| address).chain(newcomer) {
        *held.entry(address).or_default() += 1;
    }
    pool.map(|(address, item)| (Reverse(held[&address]), item)).min().map(|(_, item)| item)
}
