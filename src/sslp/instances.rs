//! The services that one search has found. This module adds, renames and removes them, and
//! recognises a service on this machine that is heard at several addresses.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, VecDeque};
use std::net::{Ipv4Addr, SocketAddrV4};
use std::time::{Duration, Instant};

use super::event::Events;
use super::liveness::Liveness;
use super::outbox::Outbox;
use super::port_rules::Claim;
use super::service_table::ServiceTable;
use super::{Change, Event, Field, Id, Instance, Network, Peer, Settings, Socket};

/// Packets that wait in different sockets are not read in the order in which they arrived. So for
/// this long after a rename or a LOST, a HAVE that contradicts it is accepted only from the same
/// socket.
const REORDER_WINDOW: Duration = Duration::from_millis(100);
const MAX_RECENT_LOSTS_PER_IP: usize = 16;

/// A HAVE or a LOST, with when and where it was received.
#[derive(Clone, Copy, Debug)]
pub(super) struct Report {
    pub(super) at: Instant,
    pub(super) heard_on: Socket,
    pub(super) sender: Peer,
    pub(super) claim: Claim,
}

impl Report {
    fn may_contradict(&self, earlier: &Self) -> bool {
        self.heard_on == earlier.heard_on || self.at >= earlier.at + REORDER_WINDOW
    }

    /// The sender's IP address. All the addresses of this machine count as 127.0.0.1.
    fn ip(&self, network: &Network) -> Ipv4Addr {
        let ip = *self.claim.address.ip();
        if network.is_machine_address(ip) { Ipv4Addr::LOCALHOST } else { ip }
    }
}

#[derive(Debug)]
struct Record {
    liveness: Liveness,
    renamed_by: Option<Report>,
}

/// The services of one search. Handling a packet takes a few lookups, however many services there
/// are. Only timers and network changes iterate over all of them.
#[derive(Debug)]
pub(super) struct Instances {
    search: Id,
    kind: Field,
    table: ServiceTable<Record>,
    /// The latest LOST packets from each IP address, since about the last sweep.
    recent_losts: HashMap<Ipv4Addr, VecDeque<Report>>,
    last_id: u64,
    /// Whether a service was ignored or evicted because the search was full, and none has been
    /// removed since.
    pub(super) overflowed: bool,
}

impl Instances {
    pub(super) fn new(search: Id, kind: Field) -> Self {
        let (table, recent_losts) = (ServiceTable::new(), HashMap::new());
        Self { search, kind, table, recent_losts, last_id: 0, overflowed: false }
    }

    pub(super) fn get(&self, index: usize) -> Option<Event> {
        self.table.all().get(index).map(|&(instance, _)| self.event(Change::Found(instance)))
    }

    pub(super) fn event(&self, change: Change) -> Event {
        Event { search: self.search, kind: self.kind, change }
    }

    pub(super) fn have(&mut self, outbox: &Outbox, events: &mut Events, report: Report) {
        let (Claim { address, name, .. }, network) = (report.claim, &outbox.network);
        let Some((instance, record)) = self.table.get_mut(address) else {
            let is_listed = network.is_machine_address(*address.ip())
                && self.has_local_duplicate(network, report.claim);
            if !is_listed && !self.is_stale(network, &report) && events.has_room_for(*address.ip())
            {
                self.admit(&outbox.settings, events, report);
            }
            return;
        };
        record.liveness.record_have(report.at, report.sender);
        if instance.name != name
            && record.renamed_by.is_none_or(|earlier| report.may_contradict(&earlier))
            && events.has_room_for(*address.ip())
        {
            record.renamed_by = Some(report);
            if let Some(renamed) = self.table.rename(address, name) {
                events.push(self.event(Change::Renamed(renamed)));
            }
        }
    }

    pub(super) fn lost(&mut self, outbox: &Outbox, events: &mut Events, report: Report) {
        let ip = report.ip(&outbox.network);
        if self.remove(events, report.claim.address)
            && self.recent_losts.len() < outbox.settings.max_known as usize
        {
            let latest = self.recent_losts.entry(ip).or_default();
            latest.push_front(report);
            latest.truncate(MAX_RECENT_LOSTS_PER_IP);
        }
    }

    /// Handles a LOST with port 0, which the protocol allows. It withdraws the services at the
    /// sender's IP address that have its name, or all of them if it has no name.
    pub(super) fn lost_by_name(
        &mut self,
        outbox: &Outbox,
        events: &mut Events,
        mut report: Report,
    ) {
        // A service whose HAVE had port 0 is listed under that port, so try that first.
        self.lost(outbox, events, report);
        let ip = *report.claim.address.ip();
        while let Some(address) = self.table.find_by_name(ip, report.claim.name) {
            report.claim.address = address;
            self.lost(outbox, events, report);
        }
    }

    /// Removes the services that were heard on an interface that has gone, and those that turn out
    /// to be a second address of a service on this machine.
    pub(super) fn follow_network(&mut self, network: &Network, events: &mut Events) {
        self.remove_if(events, |liveness| !network.reaches(liveness.sender));
        let local = self
            .table
            .all()
            .iter()
            .filter(|(instance, _)| network.is_machine_address(*instance.address.ip()));
        let newest_first: BTreeMap<_, _> =
            local.map(|listed| (Reverse(listed.0.id), claim_of(listed))).collect();
        for claim in newest_first.into_values() {
            if self.has_local_duplicate(network, claim) {
                self.remove(events, claim.address);
            }
        }
    }

    /// Whether `claim` is not listed, but would duplicate a listed service if its IP address
    /// belonged to this machine.
    pub(super) fn is_unlisted_duplicate(&self, network: &Network, claim: Claim) -> bool {
        self.table.get(claim.address).is_none() && self.has_local_duplicate(network, claim)
    }

    /// Subtracts `absence`, during which this node sent no checks, from every service's silence.
    pub(super) fn discount_absence(&mut self, now: Instant, absence: Duration) {
        for record in self.table.values_mut() {
            record.liveness.discount_absence(now, absence);
        }
    }

    /// Removes the services that have expired, and calls `check` once for each sender whose service
    /// has been silent for too long.
    pub(super) fn sweep(
        &mut self,
        now: Instant,
        settings: &Settings,
        events: &mut Events,
        mut check: impl FnMut(Peer) -> bool,
    ) {
        self.recent_losts
            .retain(|_, latest| latest.iter().any(|earlier| now < earlier.at + REORDER_WINDOW));
        self.remove_if(events, |liveness| liveness.has_expired(now, settings));
        let mut sent = BTreeMap::new();
        for record in self.table.values_mut() {
            let once = |sender| *sent.entry(sender).or_insert_with(|| check(sender));
            record.liveness.check_if_silent(now, settings, once);
        }
    }

    /// When the service that has been silent for longest was last heard.
    pub(super) fn earliest_silence(&self) -> Option<Instant> {
        self.table.all().iter().map(|(_, record)| record.liveness.silent_since).min()
    }

    /// Whether a HAVE was probably sent before a LOST that has been read already.
    fn is_stale(&self, network: &Network, report: &Report) -> bool {
        let port = report.claim.address.port();
        let mut losts = self.recent_losts.get(&report.ip(network)).into_iter().flatten();
        let latest = losts.find(|earlier| earlier.claim.address.port() == port);
        latest.is_some_and(|earlier| !report.may_contradict(earlier))
    }

    /// Whether `claim` duplicates a service that is listed at another address of this machine. A
    /// local service is heard on every interface. Two different local services can share a port
    /// only by listening on different addresses, and then both their source ports and their names
    /// differ.
    fn has_local_duplicate(&self, network: &Network, claim: Claim) -> bool {
        let local = network
            .machine_addresses
            .iter()
            .map(|subnet| SocketAddrV4::new(subnet.address, claim.address.port()));
        let listed = local.filter(|&at| at != claim.address).filter_map(|at| self.table.get(at));
        listed
            .map(claim_of)
            .any(|other| other.source_port == claim.source_port || other.name == claim.name)
    }

    /// Adds a service. If the search is full, the IP address that has the most services loses one,
    /// so that no machine can crowd out the others.
    fn admit(&mut self, settings: &Settings, events: &mut Events, report: Report) {
        let Claim { address, name, .. } = report.claim;
        if self.table.all().len() >= settings.max_known as usize {
            let evicted = self.table.eviction_candidate(*address.ip());
            let has_room = evicted.is_some_and(|evicted| self.remove(events, evicted));
            self.overflowed = true;
            if !has_room {
                return;
            }
        }
        self.last_id += 1;
        let instance = Instance { id: self.last_id, address, name };
        let liveness = Liveness::new(report.at, report.sender);
        self.table.insert(instance, Record { liveness, renamed_by: None });
        events.push(self.event(Change::Found(instance)));
    }

    fn remove_if(&mut self, events: &mut Events, is_gone: impl Fn(&Liveness) -> bool) {
        let gone = self.table.all().iter().filter(|(_, record)| is_gone(&record.liveness));
        for address in gone.map(|(instance, _)| instance.address).collect::<Vec<_>>() {
            self.remove(events, address);
        }
    }

    /// Returns whether a service was listed at `address`.
    fn remove(&mut self, events: &mut Events, address: SocketAddrV4) -> bool {
        let Some(instance) = self.table.remove(address) else { return false };
        self.overflowed = false;
        events.push(self.event(Change::Lost(instance)));
        true
    }
}

fn claim_of((instance, record): &(Instance, Record)) -> Claim {
    let source_port = record.liveness.sender.address.port();
    Claim { address: instance.address, name: instance.name, source_port }
}
