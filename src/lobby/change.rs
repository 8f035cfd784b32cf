//! A change to a lobby's list, as the lobby reports it to its owner.

use std::fmt;
use std::net::Ipv4Addr;

use super::Record;

/// A change to a lobby's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// A server registered for the first time.
    Listed(Record),
    /// A server stopped registering, its IP address was removed from this machine, or it was
    /// evicted from a full list.
    Expired(Record),
}

impl Change {
    /// The IP address that the server registered from.
    pub fn source_ip(&self) -> Ipv4Addr {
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
