//! The services that this node advertises. They answer FIND, and send HAVE and LOST unasked.

use std::collections::{BTreeMap, BTreeSet};
use std::net::SocketAddrV4;
use std::time::Instant;

use super::askers::Askers;
use super::outbox::Outbox;
use super::{Field, Id, Key, Message, Packet, PacketLimiter, Peer};
use crate::{Error, ErrorKind, Result};

#[derive(Debug)]
pub(super) struct Advertiser {
    by_type: BTreeMap<Field, ServicesOfType>,
    answers: PacketLimiter,
}

/// The services of one type, and the peers that have recently asked for that type.
#[derive(Debug)]
struct ServicesOfType {
    services: Vec<Service>,
    /// The index of the service that answers next. It rotates, so that the rate limit does not
    /// always silence the same services.
    next_to_answer: usize,
    askers: Askers,
}

#[derive(Debug)]
struct Service {
    id: Id,
    have: Packet,
    /// The hosts that are sent HAVE at intervals, without asking for it.
    hints: BTreeSet<SocketAddrV4>,
    announcements_left: u32,
    due: Instant,
}

impl Service {
    fn start_burst(&mut self, now: Instant, outbox: &Outbox) {
        (self.announcements_left, self.due) = (outbox.settings.announcements, now);
    }

    fn has_periodic_sends(&self, outbox: &Outbox) -> bool {
        self.announcements_left > 0 || !self.hints.is_empty() || !outbox.network.has_port
    }

    fn send_have(&mut self, now: Instant, outbox: &mut Outbox) {
        // Without the well-known port no broadcast FIND arrives, so HAVE must be broadcast at
        // intervals.
        if self.announcements_left > 0 || !outbox.network.has_port {
            outbox.announce(self.have);
        }
        for &host in &self.hints {
            outbox.send_to_host(host, self.have);
        }
        self.announcements_left = self.announcements_left.saturating_sub(1);
        self.due = match self.announcements_left {
            0 => now + outbox.settings.hint_interval,
            _ => now + outbox.settings.burst_interval,
        };
    }

    fn send_lost(&self, outbox: &mut Outbox, askers: &Askers) {
        // Every release of Aleph One matches a LOST to a service by its port, so LOST has the same
        // port as HAVE.
        let lost = Packet { message: Message::Lost, ..self.have };
        outbox.announce(lost);
        for &host in &self.hints {
            outbox.send_to_host(host, lost);
        }
        askers.send(outbox, lost);
    }
}

impl Advertiser {
    pub(super) fn new(now: Instant, answers_per_second: u32) -> Self {
        Self { by_type: BTreeMap::new(), answers: PacketLimiter::new(answers_per_second, now) }
    }

    pub(super) fn add(
        &mut self,
        now: Instant,
        outbox: &Outbox,
        id: Id,
        have: Packet,
    ) -> Result<()> {
        let group =
            ServicesOfType { services: Vec::new(), next_to_answer: 0, askers: Askers::new(now) };
        let services = &mut self.by_type.entry(have.kind).or_insert(group).services;
        if let Some(duplicate) = services.iter().find(|service| service.have.port == have.port) {
            let (kind, name) = (have.kind, duplicate.have.name);
            return Err(Error::new(
                ErrorKind::State,
                format_args!("\"{name}\" of type \"{kind}\" is already advertised on that port"),
            ));
        }
        let (hints, announcements_left) = (BTreeSet::new(), outbox.settings.announcements);
        services.push(Service { id, have, hints, announcements_left, due: now });
        Ok(())
    }

    pub(super) fn rename(&mut self, now: Instant, outbox: &mut Outbox, key: Key, name: Field) {
        if let Some((service, askers)) = self.service(key) {
            service.have.name = name;
            service.start_burst(now, outbox);
            askers.forget_old(now);
            askers.send(outbox, service.have);
        }
    }

    pub(super) fn add_hint(&mut self, outbox: &mut Outbox, key: Key, host: SocketAddrV4) {
        if let Some((service, _)) = self.service(key) {
            service.hints.insert(host);
            outbox.send_to_host(host, service.have);
        }
    }

    /// Returns whether `host` was among the service's hints.
    pub(super) fn remove_hint(&mut self, key: Key, host: SocketAddrV4) -> bool {
        self.service(key).is_some_and(|(service, _)| service.hints.remove(&host))
    }

    pub(super) fn remove(&mut self, outbox: &mut Outbox, key @ (kind, id): Key) {
        if let Some((service, askers)) = self.service(key) {
            service.send_lost(outbox, askers);
        }
        if let Some(group) = self.by_type.get_mut(&kind) {
            group.services.retain(|service| service.id != id);
            if group.services.is_empty() {
                self.by_type.remove(&kind);
            }
        }
    }

    pub(super) fn answer(&mut self, now: Instant, outbox: &mut Outbox, asker: Peer, kind: &Field) {
        let Some(group) = self.by_type.get_mut(kind) else { return };
        let count = group.services.len();
        let allowed = (0..count).take_while(|_| self.answers.allows(now, *asker.address.ip()));
        let answers = allowed.count();
        for _ in 0..answers {
            outbox.reply(asker, group.services[group.next_to_answer % count].have);
            group.next_to_answer = (group.next_to_answer + 1) % count;
        }
        if answers > 0 {
            group.askers.record(now, asker);
        }
    }

    pub(super) fn announce_all(&mut self, now: Instant, outbox: &Outbox) {
        for service in self.services() {
            service.start_burst(now, outbox);
        }
    }

    /// Sends the HAVE packets that are due, and returns when the next will be.
    pub(super) fn handle_timeout(&mut self, now: Instant, outbox: &mut Outbox) -> Option<Instant> {
        let step = |service: &mut Service| {
            if service.due <= now && service.has_periodic_sends(outbox) {
                service.send_have(now, outbox);
            }
            service.has_periodic_sends(outbox).then_some(service.due)
        };
        self.services().filter_map(step).min()
    }

    fn services(&mut self) -> impl Iterator<Item = &mut Service> {
        self.by_type.values_mut().flat_map(|group| &mut group.services)
    }

    fn service(&mut self, (kind, id): Key) -> Option<(&mut Service, &mut Askers)> {
        let group = self.by_type.get_mut(&kind)?;
        Some((group.services.iter_mut().find(|service| service.id == id)?, &mut group.askers))
    }
}
