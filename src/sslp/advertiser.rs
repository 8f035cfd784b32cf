//! The services that we offer: answers, announcements, hints and goodbyes.

use std::collections::{BTreeMap, BTreeSet};
use std::net::SocketAddrV4;
use std::time::Instant;

use super::askers::Askers;
use super::wire::Wire;
use super::{Field, Id, Key, Message, Packet, PacketLimiter, Peer};
use crate::{Error, ErrorKind, Result};

#[derive(Debug)]
pub(super) struct Advertiser {
    offers: BTreeMap<Field, Offer>,
    answers: PacketLimiter,
}

/// The services of one type, and the finders that know of them.
#[derive(Debug)]
struct Offer {
    services: Vec<Service>,
    /// The service that answers next, so that the rate limit does not always silence the same ones.
    turn: usize,
    askers: Askers,
}

#[derive(Debug)]
struct Service {
    id: Id,
    have: Packet,
    hints: BTreeSet<SocketAddrV4>,
    announcements_left: u32,
    due: Instant,
}

impl Service {
    fn announce(&mut self, now: Instant, wire: &Wire) {
        (self.announcements_left, self.due) = (wire.settings.announcements, now);
    }

    fn speaks_unasked(&self, wire: &Wire) -> bool {
        self.announcements_left > 0 || !self.hints.is_empty() || !wire.network.has_port
    }

    fn speak(&mut self, now: Instant, wire: &mut Wire) {
        // Without the well-known port no broadcast FIND is heard, so finders must be reminded.
        if self.announcements_left > 0 || !wire.network.has_port {
            wire.announce(self.have);
        }
        self.hints.iter().for_each(|&host| wire.send_to_host(host, self.have));
        self.announcements_left = self.announcements_left.saturating_sub(1);
        self.due = match self.announcements_left {
            0 => now + wire.settings.hint_interval,
            _ => now + wire.settings.burst_interval,
        };
    }

    fn say_goodbye(&self, wire: &mut Wire, askers: &Askers) {
        // Both generations of Aleph One match a LOST by its port, so it repeats the HAVE's.
        let lost = Packet { message: Message::Lost, ..self.have };
        wire.announce(lost);
        self.hints.iter().for_each(|&host| wire.send_to_host(host, lost));
        askers.tell(wire, lost);
    }
}

impl Advertiser {
    pub(super) fn new(now: Instant, answers_per_second: u32) -> Self {
        Self { offers: BTreeMap::new(), answers: PacketLimiter::new(answers_per_second, now) }
    }

    pub(super) fn add(&mut self, now: Instant, wire: &Wire, id: Id, have: Packet) -> Result<()> {
        let offer = Offer { services: Vec::new(), turn: 0, askers: Askers::new(now) };
        let services = &mut self.offers.entry(have.kind).or_insert(offer).services;
        if let Some(twin) = services.iter().find(|service| service.have.port == have.port) {
            let (kind, name) = (have.kind, twin.have.name);
            return Err(Error::new(
                ErrorKind::State,
                format_args!("\"{name}\" of type \"{kind}\" is already advertised on that port"),
            ));
        }
        let (hints, announcements_left) = (BTreeSet::new(), wire.settings.announcements);
        services.push(Service { id, have, hints, announcements_left, due: now });
        Ok(())
    }

    pub(super) fn rename(&mut self, now: Instant, wire: &mut Wire, key: Key, name: Field) {
        if let Some((service, askers)) = self.service(key) {
            service.have.name = name;
            service.announce(now, wire);
            askers.forget_old(now);
            askers.tell(wire, service.have);
        }
    }

    pub(super) fn add_hint(&mut self, wire: &mut Wire, key: Key, host: SocketAddrV4) {
        if let Some((service, _)) = self.service(key) {
            service.hints.insert(host);
            wire.send_to_host(host, service.have);
        }
    }

    /// Returns whether `host` was being hinted.
    pub(super) fn remove_hint(&mut self, key: Key, host: SocketAddrV4) -> bool {
        self.service(key).is_some_and(|(service, _)| service.hints.remove(&host))
    }

    pub(super) fn remove(&mut self, wire: &mut Wire, key @ (kind, id): Key) {
        if let Some((service, askers)) = self.service(key) {
            service.say_goodbye(wire, askers);
        }
        if let Some(offer) = self.offers.get_mut(&kind) {
            offer.services.retain(|service| service.id != id);
            if offer.services.is_empty() {
                self.offers.remove(&kind);
            }
        }
    }

    pub(super) fn answer(&mut self, now: Instant, wire: &mut Wire, asker: Peer, kind: &Field) {
        let Some(offer) = self.offers.get_mut(kind) else { return };
        let count = offer.services.len();
        let allowed = (0..count).take_while(|_| self.answers.allows(now, *asker.address.ip()));
        let answers = allowed.count();
        for _ in 0..answers {
            wire.reply(asker, offer.services[offer.turn % count].have);
            offer.turn = (offer.turn + 1) % count;
        }
        if answers > 0 {
            offer.askers.note(now, asker);
        }
    }

    pub(super) fn announce_all(&mut self, now: Instant, wire: &Wire) {
        self.services().for_each(|service| service.announce(now, wire));
    }

    /// Sends what is due, and returns when more will be.
    pub(super) fn handle_timeout(&mut self, now: Instant, wire: &mut Wire) -> Option<Instant> {
        let step = |service: &mut Service| {
            if service.due <= now && service.speaks_unasked(wire) {
                service.speak(now, wire);
            }
            service.speaks_unasked(wire).then_some(service.due)
        };
        self.services().filter_map(step).min()
    }

    fn services(&mut self) -> impl Iterator<Item = &mut Service> {
        self.offers.values_mut().flat_map(|offer| &mut offer.services)
    }

    fn service(&mut self, (kind, id): Key) -> Option<(&mut Service, &mut Askers)> {
        let offer = self.offers.get_mut(&kind)?;
        Some((offer.services.iter_mut().find(|service| service.id == id)?, &mut offer.askers))
    }
}
