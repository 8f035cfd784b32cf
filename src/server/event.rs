//! What passes between the core and a simulation.

use std::fmt;
use std::net::IpAddr;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{ClientInfo, CrewKey};
use crate::Error;
use crate::protocol::{Frame, OwnedFrame};

/// A ship's name, which every event about its crew shares.
pub type Name = Arc<[u8]>;

/// One connection. Ids start at 1 and are never reused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ClientId(pub u64);

impl From<ClientId> for u64 {
    fn from(id: ClientId) -> Self {
        id.0
    }
}

impl fmt::Display for ClientId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "client {}", self.0)
    }
}

/// Something for the simulation. A crew is known by the id of its ship.
#[derive(Clone, Debug)]
pub enum Event {
    /// Time to move the world. What changes is sent at the next transmit. The clock has its number.
    Tick,
    /// A new crew. It already has the least that its clients need, for the simulation to set.
    CrewFormed {
        /// Its ship.
        ship_id: u32,
        /// Its ship's name.
        name: Name,
        /// Its key.
        key: CrewKey,
        /// Where its latest client came from.
        address: IpAddr,
    },
    /// A crew is gone, and with it its ship and the objects that only it saw.
    CrewGone {
        /// Its ship.
        ship_id: u32,
        /// Its ship's name.
        name: Name,
        /// Its key.
        key: CrewKey,
        /// Where its latest client came from.
        address: IpAddr,
    },
    /// A client has logged in. Kicking it before the next transmit refuses it.
    ClientJoined(ClientInfo),
    /// A client that had joined is gone.
    ClientLeft(ClientInfo, Error),
    /// A client asks for something that it has the authority to ask.
    Request(Request),
    /// The server has deleted the shot with this id, which had not changed for its lifetime.
    ObjectExpired(u32),
}

/// A checked request.
#[derive(Clone, Debug)]
pub struct Request {
    /// Who sent it.
    pub client: ClientId,
    /// The sender's ship.
    pub ship_id: u32,
    /// That ship's name.
    pub name: Name,
    /// The sender's role bits.
    pub roles: u32,
    pub(super) asked: OwnedFrame,
}

impl Request {
    /// What is asked.
    pub fn frame(&self) -> Frame<'_> {
        self.asked.frame()
    }
}

/// Who is sent a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// Every client.
    Everyone,
    /// Those clients of every crew that have any of these role bits.
    EveryCrew(u32),
    /// Every client of the crew with this ship.
    Crew(u32),
    /// Those clients of a crew that have any of some roles.
    Roles {
        /// The crew's ship.
        ship_id: u32,
        /// Role bits.
        roles: u32,
    },
    /// One client.
    Client(ClientId),
}

impl Audience {
    /// The ships of its crews, and the roles that it is limited to; or else its one client.
    pub(super) fn crews(self) -> Result<(RangeInclusive<u32>, Option<u32>), ClientId> {
        match self {
            Self::Everyone => Ok((0..=u32::MAX, None)),
            Self::EveryCrew(roles) => Ok((0..=u32::MAX, Some(roles))),
            Self::Crew(ship_id) => Ok((ship_id..=ship_id, None)),
            Self::Roles { ship_id, roles } => Ok((ship_id..=ship_id, Some(roles))),
            Self::Client(id) => Err(id),
        }
    }
}
