//! What one search knows: who has answered, who is the same as whom, and who has gone.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, VecDeque};
use std::net::{Ipv4Addr, SocketAddrV4};
use std::time::{Duration, Instant};

use super::event::Events;
use super::liveness::Liveness;
use super::query::Claim;
use super::roster::Roster;
use super::wire::Wire;
use super::{Change, Event, Field, Id, Instance, Network, Peer, Settings, Socket};

/// Packets that wait in different sockets are not read in the order they came. For this long
/// after a rename or a LOST, only the socket that brought the news may contradict it.
const REORDER_WINDOW: Duration = Duration::from_millis(100);
const DEPARTURES_KEPT_FOR_EACH_HOST: usize = 16;

/// A HAVE or a LOST, and how it came.
#[derive(Clone, Copy, Debug)]
pub(super) struct Report {
    pub(super) at: Instant,
    pub(super) heard_on: Socket,
    pub(super) sender: Peer,
    pub(super) claim: Claim,
}

impl Report {
    fn may_contradict(&self, news: &Self) -> bool {
        self.heard_on == news.heard_on || self.at >= news.at + REORDER_WINDOW
    }

    /// All the addresses of this machine count as one host.
    fn host(&self, network: &Network) -> Ipv4Addr {
        let host = *self.claim.address.ip();
        if network.is_own(host) { Ipv4Addr::LOCALHOST } else { host }
    }
}

#[derive(Debug)]
struct Record {
    liveness: Liveness,
    renamed_by: Option<Report>,
}

/// A packet costs a few look-ups, whatever the size. Only timers and new links visit all.
#[derive(Debug)]
pub(super) struct Instances {
    search: Id,
    kind: Field,
    roster: Roster<Record>,
    /// Each host's latest LOSTs since about the last sweep.
    departed: HashMap<Ipv4Addr, VecDeque<Report>>,
    last_id: u64,
    /// Whether a service was turned away or put out, and no room has been made since.
    pub(super) overflowed: bool,
}

impl Instances {
    pub(super) fn new(search: Id, kind: Field) -> Self {
        let (roster, departed) = (Roster::new(), HashMap::new());
        Self { search, kind, roster, departed, last_id: 0, overflowed: false }
    }

    pub(super) fn get(&self, index: usize) -> Option<Event> {
        self.roster.all().get(index).map(|&(instance, _)| self.event(Change::Found(instance)))
    }

    pub(super) fn event(&self, change: Change) -> Event {
        Event { search: self.search, kind: self.kind, change }
    }

    pub(super) fn have(&mut self, wire: &Wire, events: &mut Events, report: Report) {
        let (Claim { address, name, .. }, network) = (report.claim, &wire.network);
        let Some((instance, record)) = self.roster.get_mut(address) else {
            let is_listed = network.is_own(*address.ip()) && self.has_twin(network, report.claim);
            if !is_listed && !self.is_stale(network, &report) && events.has_room_for(*address.ip())
            {
                self.admit(&wire.settings, events, report);
            }
            return;
        };
        record.liveness.hear(report.at, report.sender);
        if instance.name != name
            && record.renamed_by.is_none_or(|news| report.may_contradict(&news))
            && events.has_room_for(*address.ip())
        {
            record.renamed_by = Some(report);
            if let Some(renamed) = self.roster.rename(address, name) {
                events.push(self.event(Change::Renamed(renamed)));
            }
        }
    }

    pub(super) fn lost(&mut self, wire: &Wire, events: &mut Events, report: Report) {
        let host = report.host(&wire.network);
        if self.remove(events, report.claim.address)
            && self.departed.len() < wire.settings.max_known as usize
        {
            let latest = self.departed.entry(host).or_default();
            latest.push_front(report);
            latest.truncate(DEPARTURES_KEPT_FOR_EACH_HOST);
        }
    }

    /// The protocol needs a port only in HAVE. A LOST without one withdraws its host's services of
    /// that name, or all of them if it has no name either.
    pub(super) fn lost_by_name(&mut self, wire: &Wire, events: &mut Events, mut report: Report) {
        // That is also how a service that gave no port in its HAVE says goodbye.
        self.lost(wire, events, report);
        let host = *report.claim.address.ip();
        while let Some(address) = self.roster.one_named(host, report.claim.name) {
            report.claim.address = address;
            self.lost(wire, events, report);
        }
    }

    /// Drops what was heard on a link that has gone, and what turns out to be a second address of
    /// a service on this machine.
    pub(super) fn follow_network(&mut self, network: &Network, events: &mut Events) {
        self.remove_if(events, |liveness| !network.reaches(liveness.sender));
        let local = self.roster.all().iter().filter(|(it, _)| network.is_own(*it.address.ip()));
        let newest_first: BTreeMap<_, _> =
            local.map(|listed| (Reverse(listed.0.id), claim_of(listed))).collect();
        for claim in newest_first.into_values() {
            if self.has_twin(network, claim) {
                self.remove(events, claim.address);
            }
        }
    }

    /// Whether `claim` is new, and would be a service that is listed if it came from this machine.
    pub(super) fn is_unlisted_twin(&self, network: &Network, claim: Claim) -> bool {
        self.roster.get(claim.address).is_none() && self.has_twin(network, claim)
    }

    /// Takes a time in which we asked nothing out of every silence.
    pub(super) fn excuse(&mut self, now: Instant, absence: Duration) {
        self.roster.values_mut().for_each(|record| record.liveness.excuse(now, absence));
    }

    /// Drops the services that have expired, and calls `check` once for each sender in doubt.
    pub(super) fn sweep(
        &mut self,
        now: Instant,
        settings: &Settings,
        events: &mut Events,
        mut check: impl FnMut(Peer) -> bool,
    ) {
        self.departed.retain(|_, latest| latest.iter().any(|news| now < news.at + REORDER_WINDOW));
        self.remove_if(events, |liveness| liveness.has_expired(now, settings));
        let mut sent = BTreeMap::new();
        for record in self.roster.values_mut() {
            let once = |sender| *sent.entry(sender).or_insert_with(|| check(sender));
            record.liveness.take_turn(now, settings, once);
        }
    }

    /// When the longest silence began.
    pub(super) fn earliest_silence(&self) -> Option<Instant> {
        self.roster.all().iter().map(|(_, record)| record.liveness.silent_since).min()
    }

    fn is_stale(&self, network: &Network, report: &Report) -> bool {
        let port = report.claim.address.port();
        let mut departures = self.departed.get(&report.host(network)).into_iter().flatten();
        let latest = departures.find(|news| news.claim.address.port() == port);
        latest.is_some_and(|news| !report.may_contradict(news))
    }

    /// A service on this machine is heard on every interface. Two of them can share a port only
    /// by listening on different addresses, and then differ in both source port and name.
    fn has_twin(&self, network: &Network, claim: Claim) -> bool {
        let own = network.own.iter().map(|it| SocketAddrV4::new(it.address, claim.address.port()));
        let listed = own.filter(|&at| at != claim.address).filter_map(|at| self.roster.get(at));
        listed.map(claim_of).any(|it| it.source_port == claim.source_port || it.name == claim.name)
    }

    /// In a full search the host that has most gives way, so that no host can hide another.
    fn admit(&mut self, settings: &Settings, events: &mut Events, report: Report) {
        let Claim { address, name, .. } = report.claim;
        if self.roster.all().len() >= settings.max_known as usize {
            let spare = self.roster.one_to_spare_for(*address.ip());
            let has_room = spare.is_some_and(|spare| self.remove(events, spare));
            self.overflowed = true;
            if !has_room {
                return;
            }
        }
        self.last_id += 1;
        let instance = Instance { id: self.last_id, address, name };
        let liveness = Liveness::new(report.at, report.sender);
        self.roster.insert(instance, Record { liveness, renamed_by: None });
        events.push(self.event(Change::Found(instance)));
    }

    fn remove_if(&mut self, events: &mut Events, is_gone: impl Fn(&Liveness) -> bool) {
        let gone = self.roster.all().iter().filter(|(_, record)| is_gone(&record.liveness));
        for address in gone.map(|(instance, _)| instance.address).collect::<Vec<_>>() {
            self.remove(events, address);
        }
    }

    /// Returns whether a service was listed there.
    fn remove(&mut self, events: &mut Events, address: SocketAddrV4) -> bool {
        let Some(instance) = self.roster.remove(address) else { return false };
        self.overflowed = false;
        events.push(self.event(Change::Lost(instance)));
        true
    }
}

fn claim_of((instance, record): &(Instance, Record)) -> Claim {
    let source_port = record.liveness.sender.address.port();
    Claim { address: instance.address, name: instance.name, source_port }
}
