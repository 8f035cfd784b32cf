//! Sending the application's messages.

use std::sync::Arc;

use smallvec::SmallVec;

use super::Server;
use crate::engine::link::{Lane, SendQueue};
use crate::engine::{Delivery, LONGEST_MESSAGE, Payload, layout, roles_frame, transfer};
use crate::server::{Audience, ClientId};
use crate::{Error, ErrorKind, Result};

/// A longer message is stored once, however many clients get it.
const LONGEST_COPIED: usize = 1024;

/// Whether more than `limit` bytes wait. The longest message does not count, so that one message of
/// any legal length leaves room for others.
fn is_full(queue: &SendQueue, limit: usize) -> bool {
    queue.backlog().saturating_sub(queue.longest_item()) > limit
}

/// Whether twice as much waits as could be sent to a client alone.
fn is_far_behind(queue: &SendQueue, limit: usize) -> bool {
    (queue.backlog() / 2).saturating_sub(queue.longest_item()) > limit
}

impl Server {
    /// Sends a message to every client in `audience`, or fails and sends it to none.
    ///
    /// A reliable message or a transfer fails if they all have over `max_queued_bytes` of its sort
    /// waiting, because then the sender is too fast. If only some have, those are too slow, and any
    /// that is twice as far behind is disconnected.
    pub fn send(&mut self, audience: Audience, message: Payload, delivery: Delivery) -> Result<()> {
        delivery.check_size(message, LONGEST_MESSAGE)?;
        self.core.check_audience(audience)?;
        let mut clients: SmallVec<[ClientId; 8]> = self.core.clients_in(audience).collect();
        match delivery {
            Delivery::Unreliable => {
                self.for_each(&clients, |session| session.link.unreliable.push(message));
            }
            Delivery::Reliable => {
                self.make_room(&mut clients, Lane::Messages)?;
                let frame = message.framed_as(&layout::MESSAGE);
                let shared =
                    (message.data.len() > LONGEST_COPIED).then(|| Arc::from(frame.bytes()));
                self.for_each(&clients, |session| {
                    let queue = session.link.queue_mut(Lane::Messages);
                    match &shared {
                        Some(bytes) => queue.push_shared(bytes),
                        None => queue.push(frame.bytes()),
                    }
                });
            }
            Delivery::Transfer => {
                self.make_room(&mut clients, Lane::Transfers)?;
                let encoded = transfer::encode(message);
                self.for_each(&clients, |session| {
                    session.transfers.send(&encoded, session.link.queue_mut(Lane::Transfers));
                });
            }
        }
        Ok(())
    }

    /// Changes a client's roles, and tells the client.
    pub fn set_roles(&mut self, id: ClientId, roles: u32) -> Result<()> {
        self.core.client(id)?;
        self.core.set_roles(id, roles);
        // A client can cause these frames itself, and must not grow its queue without limit so.
        let limit = self.core.limits.max_queued_bytes;
        if is_far_behind(self.session_of(id)?.link.queue(Lane::Messages), limit) {
            self.disconnect_slow_client(id);
            return Ok(());
        }
        let frame = roles_frame(roles);
        self.for_each(&[id], |session| session.link.queue_mut(Lane::Messages).push(frame.bytes()));
        Ok(())
    }

    /// Fails if the lane of every client is full. Otherwise disconnects those that are far behind.
    fn make_room(&mut self, clients: &mut SmallVec<[ClientId; 8]>, lane: Lane) -> Result<()> {
        let limit = self.core.limits.max_queued_bytes;
        let test = |server: &Self, id, test: fn(&SendQueue, usize) -> bool| {
            server.sessions.get(&id).is_some_and(|session| test(session.link.queue(lane), limit))
        };
        if !clients.is_empty() && clients.iter().all(|&id| test(self, id, is_full)) {
            let why = format!("over {limit} bytes, which is max_queued_bytes, wait to be sent");
            return Err(Error::new(ErrorKind::Limit, why));
        }
        clients.retain(|&mut id| {
            let is_too_slow = test(self, id, is_far_behind);
            if is_too_slow {
                self.disconnect_slow_client(id);
            }
            !is_too_slow
        });
        Ok(())
    }

    #[cold]
    fn disconnect_slow_client(&mut self, id: ClientId) {
        let limit = self.core.limits.max_queued_bytes;
        let why = format!("it is not keeping up, and over twice {limit} bytes wait");
        self.core.disconnect(id, Error::new(ErrorKind::Limit, why), self.core.clock.tick_began);
    }

    /// Has `queue` give each client one message. A client that has closed its connection gets none.
    #[inline]
    fn for_each(&mut self, clients: &[ClientId], mut queue: impl FnMut(&mut super::Session)) {
        for id in clients {
            if let Some(session) = self.sessions.get_mut(id).filter(|it| !it.has_closed()) {
                queue(session);
                session.schedule(&mut self.scheduled);
                session.count_traffic(&mut self.core, 0, 1);
            }
        }
    }
}
