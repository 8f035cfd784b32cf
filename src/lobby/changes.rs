//! News of a lobby's list, until its owner takes it.

use std::collections::{BTreeMap, VecDeque};
use std::fmt;
use std::net::Ipv4Addr;

use super::{MOST_SERVERS, Record};

/// Enough for a full list to come and go.
const MOST_CHANGES: usize = 2 * MOST_SERVERS;

/// News of the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// A server registered for the first time.
    Listed(Record),
    /// A server stopped registering, lost its address, or gave way to another host's.
    Expired(Record),
}

impl Change {
    /// Where the server registered from.
    pub fn host(&self) -> Ipv4Addr {
        let (Self::Listed(record) | Self::Expired(record)) = self;
        record.real_ip
    }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Listed(record) => write!(f, "listed {record}"),
            Self::Expired(record) => write!(f, "expired {record}"),
        }
    }
}

/// A queue in which, once it is full, the host that has most loses its oldest.
#[derive(Debug, Default)]
pub(super) struct Changes {
    queue: VecDeque<Change>,
    by_host: BTreeMap<Ipv4Addr, usize>,
}

impl Changes {
    pub fn push(&mut self, change: Change) {
        self.queue.push_back(change);
        *self.by_host.entry(change.host()).or_default() += 1;
        if self.queue.len() > MOST_CHANGES {
            let busiest = self.by_host.iter().max_by_key(|&(_, count)| count).map(|(&ip, _)| ip);
            let oldest = self.queue.iter().position(|change| Some(change.host()) == busiest);
            self.take(oldest.unwrap_or(0));
        }
    }

    pub fn pop(&mut self) -> Option<Change> {
        self.take(0)
    }

    pub fn is_empty(&self) -> bool {
        self.queue.is_empty()
    }

    fn take(&mut self, at: usize) -> Option<Change> {
        let change = self.queue.remove(at)?;
        match self.by_host.get_mut(&change.host()) {
            Some(count @ 2..) => *count -= 1,
            _ => _ = self.by_host.remove(&change.host()),
        }
        Some(change)
    }
}
