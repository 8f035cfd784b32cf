//! News of a lobby's list, until its owner takes it.

use std::fmt;
use std::net::Ipv4Addr;

use super::Record;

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
