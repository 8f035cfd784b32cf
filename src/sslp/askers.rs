//! The finders that were answered lately, who are told of a rename or a goodbye.

use std::collections::BTreeSet;
use std::mem;
use std::net::{Ipv4Addr, SocketAddrV4};
use std::time::{Duration, Instant};

use super::wire::Wire;
use super::{Packet, Peer, Socket};

/// Longer than any known finder keeps a service that it no longer hears from.
const MEMORY: Duration = Duration::from_secs(30);
const MOST_ASKERS: usize = 512;
/// One host that asks from ever new ports pushes nobody out.
const MOST_ON_ONE_HOST: usize = 32;

/// Forgetting half at a time bounds the memory with no timer.
#[derive(Debug)]
pub(super) struct Askers {
    newer: BTreeSet<Peer>,
    older: BTreeSet<Peer>,
    newer_since: Instant,
}

impl Askers {
    pub(super) fn new(now: Instant) -> Self {
        Self { newer: BTreeSet::new(), older: BTreeSet::new(), newer_since: now }
    }

    pub(super) fn note(&mut self, now: Instant, asker: Peer) {
        self.forget_old(now);
        if self.newer.len() >= MOST_ASKERS {
            self.forget_older_half(now);
        }
        if self.count_on(*asker.address.ip()) < MOST_ON_ONE_HOST {
            self.newer.insert(asker);
        }
    }

    pub(super) fn forget_old(&mut self, now: Instant) {
        if now >= self.newer_since + 2 * MEMORY {
            *self = Self::new(now);
        } else if now >= self.newer_since + MEMORY {
            self.forget_older_half(now);
        }
    }

    pub(super) fn tell(&self, wire: &mut Wire, packet: Packet) {
        self.newer.union(&self.older).for_each(|&asker| wire.reply(asker, packet));
    }

    fn forget_older_half(&mut self, now: Instant) {
        (self.older, self.newer_since) = (mem::take(&mut self.newer), now);
    }

    fn count_on(&self, host: Ipv4Addr) -> usize {
        let socket = Socket::private(Ipv4Addr::UNSPECIFIED);
        let least = Peer { address: SocketAddrV4::new(host, 0), socket, interface: None };
        self.newer.range(least..).take_while(|asker| *asker.address.ip() == host).count()
    }
}
