//! Any number of services and searches behind one set of sockets.

use std::collections::{BTreeMap, VecDeque};
use std::net::SocketAddrV4;
use std::ops::RangeInclusive;
use std::time::Instant;

use super::advertiser::Advertiser;
use super::event::Events;
use super::instances::Report;
use super::search::{Search, check};
use super::wire::Wire;
use super::{
    Event, Field, Id, Key, Message, Network, Packet, PacketLimiter, Peer, PortOrder, Query,
    Settings, Transmit,
};
use crate::{Error, ErrorKind, Result};

/// The protocol, with no I/O.
///
/// Tell it the [network](Node::set_network), then feed it [packets](Node::handle_packet) and
/// [time](Node::handle_timeout). After any call, send what [`Node::poll_transmit`] gives, take the
/// [events](Node::poll_event), and come back at [`Node::poll_timeout`].
#[derive(Debug)]
pub struct Node {
    wire: Wire,
    advertiser: Advertiser,
    searches: BTreeMap<Key, Search>,
    kinds: BTreeMap<Id, Field>,
    last_id: Id,
    checks: PacketLimiter,
    events: Events,
    due: Option<Instant>,
}

impl Node {
    /// A node with no network yet.
    pub fn new(settings: Settings, now: Instant) -> Result<Self> {
        let settings = settings.checked()?;
        Ok(Self {
            wire: Wire { settings, network: Network::default(), queue: VecDeque::new() },
            advertiser: Advertiser::new(now, settings.max_answers_per_second),
            searches: BTreeMap::new(),
            kinds: BTreeMap::new(),
            last_id: 0,
            checks: PacketLimiter::new(settings.max_answers_per_second, now),
            events: Events::new(&settings),
            due: None,
        })
    }

    /// The sockets that it believes it has.
    pub(crate) fn network(&self) -> &Network {
        &self.wire.network
    }

    /// Loses what was behind links that have gone, and greets those that are new.
    pub fn set_network(&mut self, now: Instant, mut network: Network) {
        let old = &self.wire.network;
        // A local finder lists the address that it hears first, and loopback never goes away.
        // Links keep their seniority, so that a new one does not change a service's address.
        let seniority = |link: &_| old.links.iter().position(|it| it == link).unwrap_or(usize::MAX);
        network.links.sort_by_key(|link| (!link.address.is_loopback(), seniority(link)));
        if network == *old {
            return;
        }
        let has_new_link = network.links.iter().any(|link| !old.links.contains(link));
        self.wire.network = network;
        for search in self.searches.values_mut() {
            search.instances.follow_network(&self.wire.network, &mut self.events);
            if has_new_link {
                search.burst(now, &self.wire.settings);
            }
        }
        if has_new_link {
            self.advertiser.announce_all(now, &self.wire);
        }
        self.due = Some(now);
    }

    /// Starts offering a service.
    pub fn advertise(
        &mut self,
        now: Instant,
        kind: &[u8],
        name: &[u8],
        port: u16,
        order: PortOrder,
    ) -> Result<Id> {
        let key @ (kind, id) = self.next_key(kind)?;
        let name = Field::new("the name", name)?;
        if port == 0 {
            return Err(Error::invalid("the service's port is 0; it must be from 1 to 65535"));
        }
        let have = Packet { message: Message::Have, port: order.convert(port), kind, name };
        self.advertiser.add(now, &self.wire, id, have)?;
        Ok(self.started(now, key))
    }

    /// Gives a service a new name, and tells everybody.
    pub fn rename(&mut self, now: Instant, service: Id, name: &[u8]) -> Result<()> {
        let key = self.key(service)?;
        if self.searches.contains_key(&key) {
            return Err(Error::invalid(format_args!("{service} is a search, not a service")));
        }
        self.advertiser.rename(now, &mut self.wire, key, Field::new("the name", name)?);
        self.due = Some(now);
        Ok(())
    }

    /// Starts looking for services of a type.
    pub fn find(&mut self, now: Instant, kind: &[u8], query: Query) -> Result<Id> {
        let key @ (kind, id) = self.next_key(kind)?;
        self.searches.insert(key, Search::new(now, &self.wire.settings, id, kind, query));
        Ok(self.started(now, key))
    }

    /// Has a search ask `host`, or a service hint it, from now on. It may be a subnet's broadcast.
    pub fn add_host(&mut self, now: Instant, id: Id, host: SocketAddrV4) -> Result<()> {
        let key @ (kind, _) = self.key(id)?;
        if !self.wire.network.may_be_named(host) {
            let reason = format!("{host} is not the address of one host, or of a LAN's subnet");
            return Err(Error::invalid(reason));
        }
        if let Some(search) = self.searches.get_mut(&key) {
            search.hosts.insert(host);
            self.wire.send_to_host(host, Packet::find(kind));
        } else {
            self.advertiser.add_hint(&mut self.wire, key, host);
        }
        self.due = Some(now);
        Ok(())
    }

    /// Undoes [`Node::add_host`].
    pub fn remove_host(&mut self, id: Id, host: SocketAddrV4) -> Result<()> {
        let key = self.key(id)?;
        let removed = match self.searches.get_mut(&key) {
            Some(search) => search.hosts.remove(&host),
            None => self.advertiser.remove_hint(key, host),
        };
        let unknown = || Error::new(ErrorKind::NotFound, format_args!("{host} was not added"));
        removed.then_some(()).ok_or_else(unknown)
    }

    /// Ends a search, whose waiting events go with it, or withdraws a service with LOST.
    pub fn stop(&mut self, id: Id) -> Result<()> {
        let key = self.key(id)?;
        self.kinds.remove(&id);
        match self.searches.remove(&key) {
            Some(_) => self.events.drop_those_of(id),
            None => self.advertiser.remove(&mut self.wire, key),
        }
        Ok(())
    }

    /// Stops everything.
    pub fn stop_all(&mut self) {
        while let Some((&id, _)) = self.kinds.first_key_value()
            && self.stop(id).is_ok()
        {}
    }

    /// One of the services that a search knows now, as a found event. `None` is past the last.
    pub fn known(&self, search: Id, index: usize) -> Result<Option<Event>> {
        let wrong = || Error::invalid(format_args!("{search} is a service, not a search"));
        Ok(self.searches.get(&self.key(search)?).ok_or_else(wrong)?.instances.get(index))
    }

    /// Whether some search is turning services away for want of room.
    pub fn is_full(&self) -> bool {
        self.searches.values().any(|search| search.instances.overflowed)
    }

    /// Whether a packet looks like a known service of this machine at an address that the machine
    /// has gained since [`Node::set_network`].
    pub(crate) fn suggests_new_address(&self, from: Peer, packet: &Packet) -> bool {
        let network = &self.wire.network;
        let mut searches = self.searches.range(every_id(packet.kind)).map(|(_, search)| search);
        packet.message == Message::Have
            && !network.is_local(*from.address.ip())
            && searches.any(|search| {
                let claim = search.query.claim(from.address, packet);
                search.instances.is_unlisted_twin(network, claim)
            })
    }

    /// Acts on a packet.
    pub fn handle_packet(&mut self, now: Instant, from: Peer, packet: &Packet) {
        let Self { wire, events, .. } = self;
        let Some(sender) = wire.network.way_back(from) else { return };
        if packet.message == Message::Find {
            return self.advertiser.answer(now, wire, sender, &packet.kind);
        }
        for (_, search) in self.searches.range_mut(every_id(packet.kind)) {
            let claim = search.query.claim(from.address, packet);
            let report = Report { at: now, heard_on: from.socket, sender, claim };
            match (packet.message, packet.port) {
                (Message::Lost, 0) => search.instances.lost_by_name(wire, events, report),
                (Message::Lost, _) => search.instances.lost(wire, events, report),
                _ => search.instances.have(wire, events, report),
            }
        }
    }

    /// Asks a host that is said to have a service of this type, if a search wants one.
    pub fn handle_rumour(&mut self, now: Instant, of: Peer, kind: Field) {
        if let Some(peer) = self.wire.network.way_back(of)
            && self.searches.range(every_id(kind)).next().is_some()
        {
            check(now, &mut self.wire, &mut self.checks, peer, Packet::find(kind));
        }
    }

    /// Does whatever is due. Feed it waiting packets first, lest it give up on their senders.
    pub fn handle_timeout(&mut self, now: Instant) {
        if self.due.is_none_or(|due| now < due) {
            return;
        }
        let Self { wire, events, checks, .. } = self;
        let services = self.advertiser.handle_timeout(now, wire);
        let step = |search: &mut Search| search.handle_timeout(now, wire, events, checks);
        self.due = self.searches.values_mut().map(step).chain(services).min();
    }

    /// The part of [`Node::handle_timeout`] that judges nobody, for while packets are still waiting.
    pub fn send_what_is_due(&mut self, now: Instant) {
        self.advertiser.handle_timeout(now, &mut self.wire);
        self.searches.values_mut().for_each(|search| search.ask_if_due(now, &mut self.wire));
    }

    /// When [`Node::handle_timeout`] is next needed.
    pub fn poll_timeout(&self) -> Option<Instant> {
        self.due
    }

    /// Takes the next packet to send.
    pub fn poll_transmit(&mut self) -> Option<Transmit> {
        self.wire.queue.pop_front()
    }

    /// Takes the oldest event.
    pub fn poll_event(&mut self) -> Option<Event> {
        self.events.pop()
    }

    /// Whether [`Node::poll_event`] has something.
    pub fn has_events(&self) -> bool {
        !self.events.is_empty()
    }

    fn next_key(&self, kind: &[u8]) -> Result<Key> {
        if kind.is_empty() {
            return Err(Error::invalid("the type is empty; SSLP has no wildcard"));
        }
        let spent = || Error::new(ErrorKind::Limit, "every id of this handle has been used");
        Ok((Field::new("the type", kind)?, self.last_id.checked_add(1).ok_or_else(spent)?))
    }

    fn started(&mut self, now: Instant, (kind, id): Key) -> Id {
        self.kinds.insert(id, kind);
        (self.last_id, self.due) = (id, Some(now));
        id
    }

    fn key(&self, id: Id) -> Result<Key> {
        let unknown =
            || Error::new(ErrorKind::NotFound, format_args!("no service or search has id {id}"));
        Ok((*self.kinds.get(&id).ok_or_else(unknown)?, id))
    }
}

fn every_id(kind: Field) -> RangeInclusive<Key> {
    (kind, Id::MIN)..=(kind, Id::MAX)
}
