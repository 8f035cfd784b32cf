//! The queue of events for the application.

use std::net::IpAddr;

use super::connection::Stage;
use super::{ClientId, ClientInfo, Core, CrewKey, Name, TickState};
use crate::Error;
use crate::protocol::{Frame, OwnedFrame};

/// Bounds the queue's memory in a protocol whose requests can be long.
const MAX_REQUEST_BYTES: usize = 16 << 20;

/// Something that the application should know.
#[derive(Clone, Debug)]
pub enum Event {
    /// It is time to move the world. The changes are sent at the next transmit.
    Tick,
    /// There is a new crew.
    CrewFormed {
        /// The crew's id.
        crew_id: u32,
        /// The crew's name.
        name: Name,
        /// The crew's key.
        key: CrewKey,
        /// The address of the client that formed it.
        peer_ip: IpAddr,
    },
    /// A crew is gone, and so are the objects that it owned.
    CrewGone {
        /// The crew's id.
        crew_id: u32,
        /// The crew's name.
        name: Name,
        /// The crew's key.
        key: CrewKey,
        /// The address of its latest client.
        peer_ip: IpAddr,
    },
    /// A client has logged in. Kicking it before the next transmit refuses it.
    ClientJoined(ClientInfo),
    /// A client that had joined is gone, for this reason.
    ClientLeft(ClientInfo, Error),
    /// A client has sent a request, and the game has accepted it.
    Request(Request),
    /// The game has deleted the object with this id, because it had outlived its time.
    ObjectExpired(u32),
}

/// A message from a client that has logged in.
#[derive(Clone, Debug)]
pub struct Request {
    /// The sender.
    pub client: ClientId,
    /// The sender's crew.
    pub crew_id: u32,
    /// The name of the client's crew.
    pub name: Name,
    /// The sender's role bits.
    pub roles: u32,
    /// What it sent.
    pub message: OwnedFrame,
}

impl Request {
    /// What the client sent.
    pub fn frame(&self) -> Frame<'_> {
        self.message.frame()
    }
}

impl Core {
    /// Queues an event for the application.
    #[inline]
    pub fn push_event(&mut self, event: Event) {
        if self.events.is_empty() {
            self.request_bytes = 0;
        }
        if let Event::Request(request) = &event {
            self.request_bytes += request.message.bytes().len();
        }
        self.events.push_back(event);
    }

    /// Whether any event is queued.
    pub fn has_events(&self) -> bool {
        !self.events.is_empty()
    }

    /// Takes the oldest event. An application takes it through [`super::GameServer::poll_event`].
    #[inline]
    pub fn poll_event(&mut self) -> Option<Event> {
        let event = self.events.pop_front()?;
        match &event {
            Event::Tick => {
                self.tick = TickState::Simulated;
                self.clock.mark_taken();
            }
            Event::ClientJoined(client) => {
                if let Some(connection) = self.connections.get_mut(&client.id) {
                    connection.stage = Stage::Admitted;
                    self.newcomers.insert(client.id);
                }
            }
            _ => {}
        }
        Some(event)
    }

    /// Whether more requests may be queued.
    pub fn has_room_for_events(&self) -> bool {
        self.events.len() < self.limits.max_events
            && (self.request_bytes < MAX_REQUEST_BYTES || self.events.is_empty())
    }
}
