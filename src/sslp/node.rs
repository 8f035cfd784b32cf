//! The SSLP state machine, which runs any number of services and searches on one set of sockets.

use std::collections::{BTreeMap, VecDeque};
use std::net::SocketAddrV4;
use std::ops::RangeInclusive;
use std::time::Instant;

use super::advertiser::Advertiser;
use super::event::Events;
use super::instances::Report;
use super::outbox::Outbox;
use super::search::{Search, check};
use super::{
    Event, Field, Id, Key, Message, Network, Packet, PacketLimiter, Peer, PortOrder, PortRules,
    Settings, Transmit,
};
use crate::{Error, ErrorKind, Result};

/// The SSLP state machine. It does no I/O.
///
/// Give it the [network](Node::set_network), and then [packets](Node::handle_packet) and the
/// [time](Node::handle_timeout). After any call, send the packets from [`Node::poll_transmit`],
/// take the [events](Node::poll_event), and set a timer for [`Node::poll_timeout`].
#[derive(Debug)]
pub struct Node {
    outbox: Outbox,
    advertiser: Advertiser,
    searches: BTreeMap<Key, Search>,
    kinds: BTreeMap<Id, Field>,
    last_id: Id,
    checks: PacketLimiter,
    events: Events,
    due: Option<Instant>,
}

impl Node {
    /// Creates a node that has no network yet.
    pub fn new(settings: Settings, now: Instant) -> Result<Self> {
        let settings = settings.checked()?;
        Ok(Self {
            outbox: Outbox { settings, network: Network::default(), queue: VecDeque::new() },
            advertiser: Advertiser::new(now, settings.max_answers_per_second),
            searches: BTreeMap::new(),
            kinds: BTreeMap::new(),
            last_id: 0,
            checks: PacketLimiter::new(settings.max_answers_per_second, now),
            events: Events::new(&settings),
            due: None,
        })
    }

    /// The network that was last given to [`Node::set_network`].
    pub(crate) fn network(&self) -> &Network {
        &self.outbox.network
    }

    /// Reports the services on links that have gone as lost, and sends a burst of FIND and HAVE if
    /// a link is new.
    pub fn set_network(&mut self, now: Instant, mut network: Network) {
        let old = &self.outbox.network;
        // A search on this machine lists the address that it hears first. Loopback never goes away,
        // so it comes first. The other links keep their order, so that a new link does not change a
        // service's address.
        let old_position =
            |link: &_| old.links.iter().position(|known| known == link).unwrap_or(usize::MAX);
        network.links.sort_by_key(|link| (!link.address.is_loopback(), old_position(link)));
        if network == *old {
            return;
        }
        let has_new_link = network.links.iter().any(|link| !old.links.contains(link));
        self.outbox.network = network;
        for search in self.searches.values_mut() {
            search.instances.follow_network(&self.outbox.network, &mut self.events);
            if has_new_link {
                search.burst(now, &self.outbox.settings);
            }
        }
        if has_new_link {
            self.advertiser.announce_all(now, &self.outbox);
        }
        self.due = Some(now);
    }

    /// Starts advertising a service.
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
        self.advertiser.add(now, &self.outbox, id, have)?;
        Ok(self.register(now, key))
    }

    /// Gives a service a new name, and announces it.
    pub fn rename(&mut self, now: Instant, service: Id, name: &[u8]) -> Result<()> {
        let key = self.key(service)?;
        if self.searches.contains_key(&key) {
            return Err(Error::invalid(format_args!("{service} is a search, not a service")));
        }
        self.advertiser.rename(now, &mut self.outbox, key, Field::new("the name", name)?);
        self.due = Some(now);
        Ok(())
    }

    /// Starts looking for services of a type.
    pub fn find(&mut self, now: Instant, kind: &[u8], port_rules: PortRules) -> Result<Id> {
        let key @ (kind, id) = self.next_key(kind)?;
        self.searches.insert(key, Search::new(now, &self.outbox.settings, id, kind, port_rules));
        Ok(self.register(now, key))
    }

    /// Makes a search send FIND to `host`, or a service send HAVE to it, from now on. `host` may be
    /// a subnet's broadcast address.
    pub fn add_host(&mut self, now: Instant, id: Id, host: SocketAddrV4) -> Result<()> {
        let key @ (kind, _) = self.key(id)?;
        if !self.outbox.network.may_be_added(host) {
            let reason = format!("{host} is not the address of one host, or of a LAN's subnet");
            return Err(Error::invalid(reason));
        }
        if let Some(search) = self.searches.get_mut(&key) {
            search.hosts.insert(host);
            self.outbox.send_to_host(host, Packet::find(kind));
        } else {
            self.advertiser.add_hint(&mut self.outbox, key, host);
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

    /// Stops a search and discards its waiting events, or stops a service and sends LOST.
    pub fn stop(&mut self, id: Id) -> Result<()> {
        let key = self.key(id)?;
        self.kinds.remove(&id);
        match self.searches.remove(&key) {
            Some(_) => self.events.discard_for_search(id),
            None => self.advertiser.remove(&mut self.outbox, key),
        }
        Ok(())
    }

    /// Stops every service and search.
    pub fn stop_all(&mut self) {
        while let Some((&id, _)) = self.kinds.first_key_value()
            && self.stop(id).is_ok()
        {}
    }

    /// The service at `index` in a search's current list, as a `Found` event. It is `None` beyond
    /// the end of the list.
    pub fn known(&self, search: Id, index: usize) -> Result<Option<Event>> {
        let wrong = || Error::invalid(format_args!("{search} is a service, not a search"));
        Ok(self.searches.get(&self.key(search)?).ok_or_else(wrong)?.instances.get(index))
    }

    /// Whether any search is full and has had to ignore or evict a service.
    pub fn is_full(&self) -> bool {
        self.searches.values().any(|search| search.instances.overflowed)
    }

    /// Whether a packet seems to come from a known service on this machine, at an address that the
    /// machine has gained since [`Node::set_network`].
    pub(crate) fn suggests_new_address(&self, from: Peer, packet: &Packet) -> bool {
        let network = &self.outbox.network;
        let mut searches = self.searches.range(keys_of_type(packet.kind)).map(|(_, search)| search);
        packet.message == Message::Have
            && !network.is_local(*from.address.ip())
            && searches.any(|search| {
                let claim = search.port_rules.claim(from.address, packet);
                search.instances.is_unlisted_duplicate(network, claim)
            })
    }

    /// Handles a received packet.
    pub fn handle_packet(&mut self, now: Instant, from: Peer, packet: &Packet) {
        let Self { outbox, events, .. } = self;
        let Some(sender) = outbox.network.reply_route(from) else { return };
        if packet.message == Message::Find {
            return self.advertiser.answer(now, outbox, sender, &packet.kind);
        }
        for (_, search) in self.searches.range_mut(keys_of_type(packet.kind)) {
            let claim = search.port_rules.claim(from.address, packet);
            let report = Report { at: now, heard_on: from.socket, sender, claim };
            match (packet.message, packet.port) {
                (Message::Lost, 0) => search.instances.lost_by_name(outbox, events, report),
                (Message::Lost, _) => search.instances.lost(outbox, events, report),
                _ => search.instances.have(outbox, events, report),
            }
        }
    }

    /// Handles a HAVE that another process has relayed without its name. If a search wants that
    /// type, the sender is asked directly.
    pub fn handle_relayed_have(&mut self, now: Instant, sender: Peer, kind: Field) {
        if let Some(peer) = self.outbox.network.reply_route(sender)
            && self.searches.range(keys_of_type(kind)).next().is_some()
        {
            check(now, &mut self.outbox, &mut self.checks, peer, Packet::find(kind));
        }
    }

    /// Runs the timers that are due. Give the node all waiting packets first, or it may expire
    /// services that have answered.
    pub fn handle_timeout(&mut self, now: Instant) {
        if self.due.is_none_or(|due| now < due) {
            return;
        }
        let Self { outbox, events, checks, .. } = self;
        let services = self.advertiser.handle_timeout(now, outbox);
        let step = |search: &mut Search| search.handle_timeout(now, outbox, events, checks);
        self.due = self.searches.values_mut().map(step).chain(services).min();
    }

    /// Sends the packets that are due, but expires and settles nothing. Use it instead of
    /// [`Node::handle_timeout`] while received packets are still waiting.
    pub fn send_what_is_due(&mut self, now: Instant) {
        self.advertiser.handle_timeout(now, &mut self.outbox);
        for search in self.searches.values_mut() {
            search.ask_if_due(now, &mut self.outbox);
        }
    }

    /// When [`Node::handle_timeout`] must next be called.
    pub fn poll_timeout(&self) -> Option<Instant> {
        self.due
    }

    /// Takes the next packet to send.
    pub fn poll_transmit(&mut self) -> Option<Transmit> {
        self.outbox.queue.pop_front()
    }

    /// Takes the oldest event.
    pub fn poll_event(&mut self) -> Option<Event> {
        self.events.pop()
    }

    /// Whether [`Node::poll_event`] would return an event.
    pub fn has_events(&self) -> bool {
        !self.events.is_empty()
    }

    fn next_key(&self, kind: &[u8]) -> Result<Key> {
        if kind.is_empty() {
            return Err(Error::invalid("the type is empty; SSLP has no wildcard"));
        }
        let exhausted = || Error::new(ErrorKind::Limit, "every id of this handle has been used");
        Ok((Field::new("the type", kind)?, self.last_id.checked_add(1).ok_or_else(exhausted)?))
    }

    fn register(&mut self, now: Instant, (kind, id): Key) -> Id {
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

fn keys_of_type(kind: Field) -> RangeInclusive<Key> {
    (kind, Id::MIN)..=(kind, Id::MAX)
}
