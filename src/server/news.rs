//! The events that a simulation inside the server has passed on, and the host has not taken.

use std::collections::VecDeque;
use std::net::IpAddr;

use super::addresses::first_to_go;
use super::{Event, Session};

/// Such a game does not wait for its host. Past `max_events`, the address that has caused most
/// loses its oldest.
#[derive(Debug, Default)]
pub struct News(VecDeque<(IpAddr, Event)>);

impl News {
    /// Adds an event that `session` has just given.
    pub fn push(&mut self, session: &Session, event: Event) {
        let cause = match &event {
            Event::CrewFormed { address, .. } | Event::CrewGone { address, .. } => Some(*address),
            Event::ClientJoined(client) | Event::ClientLeft(client, _) => Some(client.address.ip()),
            Event::Request(request) => session.crew(request.ship_id).ok().map(|crew| crew.address),
            _ => None,
        };
        self.0.push_back((cause.unwrap_or(IpAddr::from([0; 4])), event));
        if self.0.len() > session.limits.max_events {
            let places = self.0.iter().enumerate().map(|(at, &(cause, _))| (cause, at));
            first_to_go(places, None).and_then(|at| self.0.remove(at));
        }
    }

    /// Takes the oldest.
    pub fn pop(&mut self) -> Option<Event> {
        self.0.pop_front().map(|(_, event)| event)
    }

    /// Whether there is none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
