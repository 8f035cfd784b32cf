//! The events of searches, and the queue in which they wait for the caller.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, VecDeque};
use std::mem;
use std::net::{Ipv4Addr, SocketAddrV4};

use super::{Field, Id, Settings};

/// The queue holds this many events however small `max_known` is.
const MIN_CAPACITY: usize = 1024;
/// How many events one IP address may have waiting, even when other addresses have filled the
/// queue.
const RESERVED_PER_IP: usize = 4;

/// A service that a search has found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Instance {
    /// Stays the same from `Found` to `Lost`. A search never reuses an id.
    pub id: u64,
    /// The address at which to connect to the service.
    pub address: SocketAddrV4,
    /// The service's latest name.
    pub name: Field,
}

/// What has changed in a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// A new service was found.
    Found(Instance),
    /// A service has a new name.
    Renamed(Instance),
    /// A service sent LOST, stopped answering, was on an interface that went down, or was evicted
    /// from a full search.
    Lost(Instance),
    /// The first answers are in. The search continues.
    Settled,
}

/// A change in one search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    /// The id of the search.
    pub search: Id,
    /// The service type that the search looks for.
    pub kind: Field,
    /// What happened.
    pub change: Change,
}

impl Event {
    fn ip(&self) -> Option<Ipv4Addr> {
        match self.change {
            Change::Found(instance) | Change::Renamed(instance) | Change::Lost(instance) => {
                Some(*instance.address.ip())
            }
            Change::Settled => None,
        }
    }
}

/// The events that the caller has not taken.
#[derive(Debug)]
pub(super) struct Events {
    queue: VecDeque<Event>,
    waiting_by_ip: HashMap<Ipv4Addr, usize>,
    capacity: usize,
}

impl Events {
    pub(super) fn new(settings: &Settings) -> Self {
        let capacity = MIN_CAPACITY.max(settings.max_known as usize);
        Self { queue: VecDeque::new(), waiting_by_ip: HashMap::new(), capacity }
    }

    /// Whether a `Found` or `Renamed` event for `ip` may be queued. If not, the change waits for a
    /// later HAVE. Other events are always queued, since each service or search has at most one.
    pub(super) fn has_room_for(&self, ip: Ipv4Addr) -> bool {
        self.queue.len() < self.capacity
            || match self.waiting_by_ip.get(&ip) {
                Some(&waiting) => waiting < RESERVED_PER_IP,
                None => self.waiting_by_ip.len() < self.capacity,
            }
    }

    pub(super) fn push(&mut self, event: Event) {
        if let Some(ip) = event.ip() {
            *self.waiting_by_ip.entry(ip).or_default() += 1;
        }
        self.queue.push_back(event);
    }

    pub(super) fn pop(&mut self) -> Option<Event> {
        let event = self.queue.pop_front()?;
        if let Some(ip) = event.ip()
            && let Entry::Occupied(mut waiting) = self.waiting_by_ip.entry(ip)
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

    pub(super) fn discard_for_search(&mut self, search: Id) {
        self.waiting_by_ip.clear();
        for event in mem::take(&mut self.queue) {
            if event.search != search {
                self.push(event);
            }
        }
    }
}
