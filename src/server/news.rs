//! The events that a simulation inside the server has passed on, and the host has not taken.

use std::net::IpAddr;

use super::{Event, Session};
use crate::fair_share::FairQueue;

/// Such a game does not wait for its host. Past `max_events`, the address that has caused most
/// loses its oldest.
#[derive(Debug)]
pub struct News(FairQueue<IpAddr, Event>);

impl News {
    /// An empty queue for `capacity` events.
    pub fn new(capacity: usize) -> Self {
        Self(FairQueue::new(capacity))
    }

    /// Adds an event that `session` has just given.
    pub fn push(&mut self, session: &Session, event: Event) {
        let cause = match &event {
            Event::CrewFormed { address, .. } | Event::CrewGone { address, .. } => Some(*address),
            Event::ClientJoined(client) | Event::ClientLeft(client, _) => Some(client.address.ip()),
            Event::Request(request) => session.crew(request.ship_id).ok().map(|crew| crew.address),
            _ => None,
        };
        self.0.push(cause.unwrap_or(IpAddr::from([0; 4])), event);
    }

    /// Takes the oldest.
    pub fn pop(&mut self) -> Option<Event> {
        self.0.pop()
    }

    /// Whether there is none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
