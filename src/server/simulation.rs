//! A simulation that runs inside a server's event loop, in place of the application's.

use std::fmt::Debug;
use std::net::{IpAddr, Ipv4Addr};

use super::{Core, Event};
use crate::fair_share::FairQueue;

/// Plays a game on a server of type `S`, with the calls that the application has.
///
/// A request must show only at the next tick, unless the game answers it at once. A driver may
/// therefore leave short requests unread until that tick.
pub trait Simulation<S: ?Sized>: Debug + Send {
    /// Acts on one of the server's events, and returns whether the application should get it too.
    fn handle(&mut self, server: &mut S, event: &Event) -> bool;
}

/// The events that a simulation has passed on, and that the application has not taken.
///
/// A simulation does not wait for the application. So beyond `max_events`, the IP address that has
/// caused the most events loses its oldest.
#[derive(Debug)]
pub struct EventBacklog(FairQueue<IpAddr, Event>);

impl EventBacklog {
    /// An empty backlog for the events of `core`.
    pub fn new(core: &Core) -> Self {
        Self(FairQueue::new(core.limits.max_events))
    }

    /// Adds an event that `core` has just yielded.
    pub fn push(&mut self, core: &Core, event: Event) {
        let cause = match &event {
            Event::CrewFormed { peer_ip, .. } | Event::CrewGone { peer_ip, .. } => Some(*peer_ip),
            Event::ClientJoined(client) | Event::ClientLeft(client, _) => Some(client.address.ip()),
            Event::Request(request) => core.crew(request.crew_id).ok().map(|crew| crew.peer_ip),
            Event::Tick | Event::ObjectExpired(_) => None,
        };
        self.0.push(cause.unwrap_or(Ipv4Addr::UNSPECIFIED.into()), event);
    }

    /// Takes the oldest event.
    pub fn pop(&mut self) -> Option<Event> {
        self.0.pop()
    }

    /// Whether there is no event to take.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
