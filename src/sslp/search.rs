//! One search: when it asks, and whom.

use std::collections::BTreeSet;
use std::net::SocketAddrV4;
use std::time::Instant;

use super::instances::{Events, Instances};
use super::network::{Peer, Socket, Wire};
use super::{Change, Field, Id, Packet, PortOrder, RateLimit, Settings};

/// How a search reads the ports that services report.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Query {
    /// The order that services are taken to write.
    pub order: PortOrder,
    /// A port that is recognised in either order.
    pub expected_port: Option<u16>,
}

impl Query {
    pub(super) fn port(self, field: u16) -> u16 {
        let expected =
            self.expected_port.filter(|&port| port == field || port == field.swap_bytes());
        expected.unwrap_or(self.order.convert(field))
    }
}

#[derive(Debug)]
pub(super) struct Search {
    pub(super) query: Query,
    pub(super) instances: Instances,
    /// Asked by unicast in every round.
    pub(super) hosts: BTreeSet<SocketAddrV4>,
    find: Packet,
    burst_left: u32,
    next_round: Instant,
    next_sweep: Instant,
    settles: Option<Instant>,
}

impl Search {
    pub(super) fn new(
        now: Instant,
        settings: &Settings,
        id: Id,
        kind: Field,
        query: Query,
    ) -> Self {
        Self {
            query,
            instances: Instances::new(id, kind),
            hosts: BTreeSet::new(),
            find: Packet::find(kind),
            burst_left: settings.burst_rounds,
            next_round: now,
            next_sweep: now + settings.check_after,
            settles: Some(now + settings.settle),
        }
    }

    pub(super) fn burst(&mut self, now: Instant, settings: &Settings) {
        (self.burst_left, self.next_round) = (settings.burst_rounds, now);
    }

    /// Does what is due, and returns when more will be. No packet can bring that time forward.
    pub(super) fn handle_timeout(
        &mut self,
        now: Instant,
        wire: &mut Wire,
        events: &mut Events,
        checks: &mut RateLimit,
    ) -> Instant {
        if self.next_round <= now {
            self.ask_everybody(now, wire);
        }
        if self.settles.take_if(|settles| *settles <= now).is_some() {
            events.push_back(self.instances.event(Change::Settled));
        }
        if self.next_sweep <= now {
            for sender in self.instances.sweep(now, &wire.settings, events) {
                check(now, wire, checks, sender, self.find);
            }
            let first_doubt = self.instances.earliest_heard().unwrap_or(now);
            let Settings { check_after, check_interval, .. } = wire.settings;
            self.next_sweep = (first_doubt + check_after).max(now + check_interval);
        }
        let due = self.next_round.min(self.next_sweep);
        self.settles.map_or(due, |settles| settles.min(due))
    }

    fn ask_everybody(&mut self, now: Instant, wire: &mut Wire) {
        wire.broadcast(self.find);
        wire.broadcast_from_shared_port(self.find);
        self.hosts.iter().for_each(|&host| wire.send_to_host(host, self.find));
        self.burst_left = self.burst_left.saturating_sub(1);
        self.next_round = match self.burst_left {
            0 => now + wire.settings.find_interval,
            _ => now + wire.settings.burst_interval,
        };
    }
}

/// Asks one sender, from a private socket so that no other process takes the answer.
pub(super) fn check(
    now: Instant,
    wire: &mut Wire,
    limit: &mut RateLimit,
    peer: Peer,
    find: Packet,
) {
    if limit.allows(now, *peer.address.ip()) {
        wire.reply(Peer { socket: Socket::private(peer.socket.address), ..peer }, find);
    }
}
