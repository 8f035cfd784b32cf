//! What one search knows: who has answered, who is in doubt, and who has gone.

use std::collections::{BTreeSet, HashMap, VecDeque};
use std::net::SocketAddrV4;
use std::time::{Duration, Instant};

use super::network::{Network, Peer, Socket, Wire};
use super::{Field, Id, Settings};

/// Packets that wait in different sockets are not read in the order they came. For this long
/// after a rename or a LOST, only the socket that brought the news may contradict it.
const REORDER_WINDOW: Duration = Duration::from_millis(100);
/// Silence proves nothing if we were not listening, as while a game loads a level. So a service
/// expires only after this many checks, however long that takes.
const FEWEST_CHECKS: u32 = 4;

/// A service that a search has found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Instance {
    /// The same from found to lost, and never given to another instance of this search.
    pub id: u64,
    /// Where to connect.
    pub address: SocketAddrV4,
    /// Its latest name.
    pub name: Field,
}

/// What happened to a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// A service was heard for the first time.
    Found(Instance),
    /// It has a new name.
    Renamed(Instance),
    /// It said goodbye or fell silent, or the link to it went down.
    Lost(Instance),
    /// The first answers are in. The search goes on.
    Settled,
}

/// News for the caller.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    /// The search that it concerns.
    pub search: Id,
    /// The type that the search is for.
    pub kind: Field,
    /// What happened.
    pub change: Change,
}

/// A HAVE or a LOST, with its port made sense of.
#[derive(Clone, Copy, Debug)]
pub(super) struct Report {
    pub(super) at: Instant,
    pub(super) heard_on: Socket,
    pub(super) sender: Peer,
    pub(super) address: SocketAddrV4,
    pub(super) name: Field,
}

impl Report {
    fn may_contradict(&self, news: &Self) -> bool {
        self.heard_on == news.heard_on || self.at >= news.at + REORDER_WINDOW
    }
}

#[derive(Debug)]
struct Entry {
    instance: Instance,
    sender: Peer,
    heard: Instant,
    checks: u32,
    renamed_by: Option<Report>,
}

/// A packet costs a few hash look-ups, whatever the size. Only [`Instances::sweep`] visits all.
#[derive(Debug)]
pub(super) struct Instances {
    search: Id,
    kind: Field,
    entries: Vec<Entry>,
    positions: HashMap<SocketAddrV4, usize>,
    /// The LOSTs since about the last sweep.
    departed: HashMap<SocketAddrV4, Report>,
    last_id: u64,
    /// Whether a service was turned away, and no room has been made since.
    pub(super) overflowed: bool,
}

pub(super) type Events = VecDeque<Event>;

impl Instances {
    pub(super) fn new(search: Id, kind: Field) -> Self {
        let (entries, positions, departed) = Default::default();
        Self { search, kind, entries, positions, departed, last_id: 0, overflowed: false }
    }

    pub(super) fn get(&self, index: usize) -> Option<Event> {
        self.entries.get(index).map(|entry| self.event(Change::Found(entry.instance)))
    }

    pub(super) fn event(&self, change: Change) -> Event {
        Event { search: self.search, kind: self.kind, change }
    }

    pub(super) fn have(&mut self, wire: &Wire, events: &mut Events, report: Report) {
        // While the caller takes no events, news waits for a later HAVE, so the queue is bounded.
        let may_report = events.len() < most_events(&wire.settings);
        let Some(&position) = self.positions.get(&report.address) else {
            if may_report && !self.is_stale(&report) && !self.is_listed_locally(wire, &report) {
                self.insert(&wire.settings, events, report);
            }
            return;
        };
        let entry = &mut self.entries[position];
        (entry.sender, entry.heard, entry.checks) = (report.sender, report.at, 0);
        let is_current = entry.renamed_by.is_none_or(|news| report.may_contradict(&news));
        if entry.instance.name != report.name && is_current && may_report {
            (entry.instance.name, entry.renamed_by) = (report.name, Some(report));
            let change = Change::Renamed(entry.instance);
            events.push_back(self.event(change));
        }
    }

    pub(super) fn lost(&mut self, wire: &Wire, events: &mut Events, report: Report) {
        let Some(&position) = self.positions.get(&report.address) else { return };
        self.remove(events, position);
        if self.departed.len() < wire.settings.max_known as usize {
            for address in aliases(&wire.network, report.address).chain([report.address]) {
                self.departed.insert(address, report);
            }
        }
    }

    /// Drops whatever was heard on a link that has gone.
    pub(super) fn lose_unreachable(&mut self, network: &Network, events: &mut Events) {
        self.remove_if(events, |entry| !network.has_link(entry.sender.socket.address));
    }

    /// Drops the services that have expired, and returns the senders to check on.
    pub(super) fn sweep(
        &mut self,
        now: Instant,
        settings: &Settings,
        events: &mut Events,
    ) -> BTreeSet<Peer> {
        self.departed.retain(|_, news| now < news.at + REORDER_WINDOW);
        let expired = |entry: &Entry| now >= entry.heard + settings.expiry;
        self.remove_if(events, |entry| entry.checks >= FEWEST_CHECKS && expired(entry));
        let mut doubtful = BTreeSet::new();
        for entry in &mut self.entries {
            if now >= entry.heard + settings.check_after {
                entry.checks = entry.checks.saturating_add(1);
                doubtful.insert(entry.sender);
            }
        }
        doubtful
    }

    /// When the longest silence began.
    pub(super) fn earliest_heard(&self) -> Option<Instant> {
        self.entries.iter().map(|entry| entry.heard).min()
    }

    fn is_stale(&self, report: &Report) -> bool {
        self.departed.get(&report.address).is_some_and(|news| !report.may_contradict(news))
    }

    /// A service on this machine is heard on every interface. Two of them can share a port only
    /// by listening on different addresses, and then differ in both source port and name.
    fn is_listed_locally(&self, wire: &Wire, report: &Report) -> bool {
        let listed =
            aliases(&wire.network, report.address).filter_map(|at| self.positions.get(&at));
        listed.map(|&position| &self.entries[position]).any(|entry| {
            entry.sender.address.port() == report.sender.address.port()
                || entry.instance.name == report.name
        })
    }

    fn insert(&mut self, settings: &Settings, events: &mut Events, report: Report) {
        if self.entries.len() >= settings.max_known as usize {
            self.overflowed = true;
            return;
        }
        self.last_id += 1;
        let Report { at: heard, sender, address, name, .. } = report;
        let instance = Instance { id: self.last_id, address, name };
        self.positions.insert(address, self.entries.len());
        self.entries.push(Entry { instance, sender, heard, checks: 0, renamed_by: None });
        events.push_back(self.event(Change::Found(instance)));
    }

    fn remove_if(&mut self, events: &mut Events, is_gone: impl Fn(&Entry) -> bool) {
        for position in (0..self.entries.len()).rev() {
            if is_gone(&self.entries[position]) {
                self.remove(events, position);
            }
        }
    }

    fn remove(&mut self, events: &mut Events, position: usize) {
        let Entry { instance, .. } = self.entries.swap_remove(position);
        self.positions.remove(&instance.address);
        if let Some(moved) = self.entries.get(position) {
            self.positions.insert(moved.instance.address, position);
        }
        self.overflowed = false;
        events.push_back(self.event(Change::Lost(instance)));
    }
}

fn most_events(settings: &Settings) -> usize {
    settings.max_known.max(1024) as usize
}

/// If `address` is on this machine, the same port at each of the machine's addresses.
fn aliases(network: &Network, address: SocketAddrV4) -> impl Iterator<Item = SocketAddrV4> {
    let own = if network.is_own(*address.ip()) { &network.own[..] } else { &[] };
    own.iter().map(move |subnet| SocketAddrV4::new(subnet.address, address.port()))
}
