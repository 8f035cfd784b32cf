//! The peers whose FIND was answered recently. They are sent a unicast when a service is renamed or
//! stops.

use std::collections::BTreeSet;
use std::mem;
use std::net::{Ipv4Addr, SocketAddrV4};
use std::time::{Duration, Instant};

use super::outbox::Outbox;
use super::{Packet, Peer, Socket};

/// How long a peer is remembered, at least. No known implementation keeps a silent service for
/// longer.
const RETENTION: Duration = Duration::from_secs(30);
const MAX_ASKERS: usize = 512;
/// With this limit, one IP address that keeps asking from new ports cannot evict other peers.
const MAX_ASKERS_PER_IP: usize = 32;

/// Peers are kept in two generations, and the older one is dropped as a whole. That bounds the
/// memory without a timer.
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

    pub(super) fn record(&mut self, now: Instant, asker: Peer) {
        self.forget_old(now);
        if self.newer.len() >= MAX_ASKERS {
            self.rotate_generations(now);
        }
        if self.count_on(*asker.address.ip()) < MAX_ASKERS_PER_IP {
            self.newer.insert(asker);
        }
    }

    pub(super) fn forget_old(&mut self, now: Instant) {
        if now >= self.newer_since + 2 * RETENTION {
            *self = Self::new(now);
        } else if now >= self.newer_since + RETENTION {
            self.rotate_generations(now);
        }
    }

    pub(super) fn send(&self, outbox: &mut Outbox, packet: Packet) {
        for &asker in self.newer.union(&self.older) {
            outbox.reply(asker, packet);
        }
    }

    fn rotate_generations(&mut self, now: Instant) {
        (self.older, self.newer_since) = (mem::take(&mut self.newer), now);
    }

    fn count_on(&self, ip: Ipv4Addr) -> usize {
        let socket = Socket::private(Ipv4Addr::UNSPECIFIED);
        let least = Peer { address: SocketAddrV4::new(ip, 0), socket, interface: None };
        self.newer.range(least..).take_while(|asker| *asker.address.ip() == ip).count()
    }
}
