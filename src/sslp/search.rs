//! One search: when it asks, and whom.

use std::collections::BTreeSet;
use std::net::SocketAddrV4;
use std::time::{Duration, Instant};

use super::event::Events;
use super::instances::Instances;
use super::wire::Wire;
use super::{Change, Field, Id, Packet, PacketLimiter, Peer, Query, Settings, Socket};

/// Callers are asked to come at least this often. Any longer absence, as while a game loads a
/// level, is our silence and not the services'.
const USUAL_LATENESS: Duration = Duration::from_secs(1);

#[derive(Debug)]
pub(super) struct Search {
    pub(super) query: Query,
    pub(super) instances: Instances,
    /// Also asked in every round.
    pub(super) hosts: BTreeSet<SocketAddrV4>,
    find: Packet,
    rounds: u64,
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
            rounds: 0,
            burst_left: settings.burst_rounds,
            next_round: now,
            next_sweep: now + settings.check_after,
            settles: None,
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
        checks: &mut PacketLimiter,
    ) -> Instant {
        self.ask_if_due(now, wire);
        if self.settles.take_if(|settles| *settles <= now).is_some() {
            events.push(self.instances.event(Change::Settled));
        }
        if self.next_sweep <= now {
            self.sweep(now, wire, events, checks);
        }
        let due = self.next_round.min(self.next_sweep);
        self.settles.map_or(due, |settles| settles.min(due))
    }

    pub(super) fn ask_if_due(&mut self, now: Instant, wire: &mut Wire) {
        if now < self.next_round {
            return;
        }
        if self.rounds == 0 {
            self.settles = Some(now + wire.settings.settle);
        }
        wire.ask_everybody(self.find, self.rounds);
        self.hosts.iter().for_each(|&host| wire.send_to_host(host, self.find));
        self.rounds += 1;
        self.burst_left = self.burst_left.saturating_sub(1);
        self.next_round = match self.burst_left {
            0 => now + wire.settings.find_interval,
            _ => now + wire.settings.burst_interval,
        };
    }

    fn sweep(
        &mut self,
        now: Instant,
        wire: &mut Wire,
        events: &mut Events,
        checks: &mut PacketLimiter,
    ) {
        let (settings, find) = (wire.settings, self.find);
        if let Some(absence) = (now - self.next_sweep).checked_sub(USUAL_LATENESS) {
            self.instances.excuse(now, absence);
        }
        self.instances.sweep(now, &settings, events, |peer| check(now, wire, checks, peer, find));
        let first_doubt = self.instances.earliest_silence().unwrap_or(now) + settings.check_after;
        self.next_sweep = first_doubt.max(now + settings.check_interval);
    }
}

/// Asks one sender, from a private socket so that no other process takes the answer. Returns
/// whether the limit allowed it.
pub(super) fn check(
    now: Instant,
    wire: &mut Wire,
    limit: &mut PacketLimiter,
    peer: Peer,
    find: Packet,
) -> bool {
    let allowed = limit.allows(now, *peer.address.ip());
    if allowed {
        wire.reply(Peer { socket: Socket::private(peer.socket.address), ..peer }, find);
    }
    allowed
}
