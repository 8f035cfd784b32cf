//! What passes between the core and a simulation.

use std::fmt;

use super::ClientInfo;
use crate::Error;
use crate::protocol::{Frame, OwnedFrame};

/// One connection. Ids start at 1 and are never reused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ClientId(pub u64);

impl fmt::Display for ClientId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "client {}", self.0)
    }
}

/// Something for the simulation. A crew is known by the id of its ship.
#[derive(Clone, Debug)]
pub enum Event {
    /// Time to move the world. What changes is sent at the next transmit.
    Tick,
    /// A new crew. It already has a plain ship and a robot, for the simulation to set.
    CrewFormed {
        /// Its ship.
        ship_id: u32,
        /// Its robot.
        robot_id: u32,
        /// Its ship's name, padded with NULs.
        name: [u8; 20],
    },
    /// A crew is gone, and with it its ship and the objects that only it saw.
    CrewGone {
        /// Its ship.
        ship_id: u32,
        /// Its ship's name, padded with NULs.
        name: [u8; 20],
    },
    /// A client has logged in. Kicking it before the next transmit refuses it.
    ClientJoined(ClientInfo),
    /// A client that had joined is gone.
    ClientLeft(ClientInfo, Error),
    /// A client asks for something that it has the authority to ask.
    Request(Request),
}

/// A checked request.
#[derive(Clone, Debug)]
pub struct Request {
    /// Who sent it.
    pub client: ClientId,
    /// The sender's ship.
    pub ship_id: u32,
    /// That ship's name, padded with NULs.
    pub name: [u8; 20],
    /// The sender's `ROLE_` bits.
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
    /// Those clients of every crew that have any of these `ROLE_` bits.
    EveryCrew(u32),
    /// Every client of the crew with this ship.
    Crew(u32),
    /// Those clients of a crew that have any of some roles.
    Roles {
        /// The crew's ship.
        ship_id: u32,
        /// `ROLE_` bits.
        roles: u32,
    },
    /// One client.
    Client(ClientId),
}
