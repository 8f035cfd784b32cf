//! News for the caller, and the queue where it waits.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, VecDeque};
use std::mem;
use std::net::{Ipv4Addr, SocketAddrV4};

use super::{Field, Id, Settings};

/// The queue holds this many events however small `max_known` is.
const LEAST_ROOM: usize = 1024;
/// The events that a host may have waiting even when others have filled the queue.
const RESERVED_FOR_EACH_HOST: usize = 4;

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
    /// It said goodbye, fell silent, lost its link, or gave up its place in a full search.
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

impl Event {
    fn host(&self) -> Option<Ipv4Addr> {
        match self.change {
            Change::Found(it) | Change::Renamed(it) | Change::Lost(it) => Some(*it.address.ip()),
            Change::Settled => None,
        }
    }
}

/// The events that the caller has not taken.
#[derive(Debug)]
pub(super) struct Events {
    queue: VecDeque<Event>,
    waiting_by_host: HashMap<Ipv4Addr, usize>,
    room: usize,
}

impl Events {
    pub(super) fn new(settings: &Settings) -> Self {
        let room = LEAST_ROOM.max(settings.max_known as usize);
        Self { queue: VecDeque::new(), waiting_by_host: HashMap::new(), room }
    }

    /// Whether `host` may add a service or a name. If not, that waits for a later HAVE. Other
    /// events need no leave: there is at most one for each service or search.
    pub(super) fn has_room_for(&self, host: Ipv4Addr) -> bool {
        self.queue.len() < self.room
            || match self.waiting_by_host.get(&host) {
                Some(&waiting) => waiting < RESERVED_FOR_EACH_HOST,
                None => self.waiting_by_host.len() < self.room,
            }
    }

    pub(super) fn push(&mut self, event: Event) {
        if let Some(host) = event.host() {
            *self.waiting_by_host.entry(host).or_default() += 1;
        }
        self.queue.push_back(event);
    }

    pub(super) fn pop(&mut self) -> Option<Event> {
        let event = self.queue.pop_front()?;
        if let Some(host) = event.host()
            && let Entry::Occupied(mut waiting) = self.waiting_by_host.entry(host)
        {
            *waiting.get_mut() -= 1;
            if *waiting.get() == 0 {
                waiting.remove();
            }
        }
        Some(event)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.queue.is_empty()
    }

    pub(super) fn drop_those_of(&mut self, search: Id) {
        self.waiting_by_host.clear();
        let kept = mem::take(&mut self.queue).into_iter().filter(|event| event.search != search);
        kept.for_each(|event| self.push(event));
    }
}
