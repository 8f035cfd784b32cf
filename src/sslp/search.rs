//! One search: its rounds of FIND, and its checks on silent services.

use std::collections::BTreeSet;
use std::net::SocketAddrV4;
use std::time::{Duration, Instant};

use super::event::Events;
use super::instances::Instances;
use super::outbox::Outbox;
use super::{Change, Field, Id, Packet, PacketLimiter, Peer, PortRules, Settings, Socket};

/// The application is expected to service the handle at least this often. Any longer gap, as while
/// a game loads a level, does not count as the services' silence.
const MAX_SERVICE_INTERVAL: Duration = Duration::from_secs(1);

#[derive(Debug)]
pub(super) struct Search {
    pub(super) port_rules: PortRules,
    pub(super) instances: Instances,
    /// Hosts that are sent FIND in every round, in addition to the broadcasts.
    pub(super) hosts: BTreeSet<SocketAddrV4>,
    find: Packet,
    rounds: u64,
    burst_left: u32,
    next_round: Instant,
    next_sweep: Instant,
    settles_at: Option<Instant>,
}

impl Search {
    pub(super) fn new(
        now: Instant,
        settings: &Settings,
        id: Id,
        kind: Field,
        port_rules: PortRules,
    ) -> Self {
        Self {
            port_rules,
            instances: Instances::new(id, kind),
            hosts: BTreeSet::new(),
            find: Packet::find(kind),
            rounds: 0,
            burst_left: settings.burst_rounds,
            next_round: now,
            next_sweep: now + settings.check_after,
            settles_at: None,
        }
    }

    pub(super) fn burst(&mut self, now: Instant, settings: &Settings) {
        (self.burst_left, self.next_round) = (settings.burst_rounds, now);
    }

    /// Runs the timers that are due, and returns when the next will be. No received packet can make
    /// that time earlier.
    pub(super) fn handle_timeout(
        &mut self,
        now: Instant,
        outbox: &mut Outbox,
        events: &mut Events,
        checks: &mut PacketLimiter,
    ) -> Instant {
        self.ask_if_due(now, outbox);
        if self.settles_at.take_if(|settles_at| *settles_at <= now).is_some() {
            events.push(self.instances.event(Change::Settled));
        }
        if self.next_sweep <= now {
            self.sweep(now, outbox, events, checks);
        }
        let due = self.next_round.min(self.next_sweep);
        self.settles_at.map_or(due, |settles_at| settles_at.min(due))
    }

    pub(super) fn ask_if_due(&mut self, now: Instant, outbox: &mut Outbox) {
        if now < self.next_round {
            return;
        }
        if self.rounds == 0 {
            self.settles_at = Some(now + outbox.settings.settle);
        }
        outbox.broadcast_find(self.find, self.rounds);
        for &host in &self.hosts {
            outbox.send_to_host(host, self.find);
        }
        self.rounds += 1;
        self.burst_left = self.burst_left.saturating_sub(1);
        self.next_round = match self.burst_left {
            0 => now + outbox.settings.find_interval,
            _ => now + outbox.settings.burst_interval,
        };
    }

    fn sweep(
        &mut self,
        now: Instant,
        outbox: &mut Outbox,
        events: &mut Events,
        checks: &mut PacketLimiter,
    ) {
        let (settings, find) = (outbox.settings, self.find);
        if let Some(absence) = (now - self.next_sweep).checked_sub(MAX_SERVICE_INTERVAL) {
            self.instances.discount_absence(now, absence);
        }
        self.instances.sweep(now, &settings, events, |peer| check(now, outbox, checks, peer, find));
        let first_check = self.instances.earliest_silence().unwrap_or(now) + settings.check_after;
        self.next_sweep = first_check.max(now + settings.check_interval);
    }
}

/// Sends FIND to one peer, and returns whether the rate limit allowed it. It uses a private socket,
/// so that no other process receives the answer.
pub(super) fn check(
    now: Instant,
    outbox: &mut Outbox,
    limit: &mut PacketLimiter,
    peer: Peer,
    find: Packet,
) -> bool {
    let allowed = limit.allows(now, *peer.address.ip());
    if allowed {
        outbox.reply(Peer { socket: Socket::private(peer.socket.address), ..peer }, find);
    }
    allowed
}
