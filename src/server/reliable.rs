//! Reliable messages. Those of one priority reach a client once, whole and in order.

use std::mem;

use super::connection::Connection;
use super::{Audience, Batch, ClientId, Core, Transport};
use crate::protocol::Frame;

/// Which of a client's reliable messages a message queues behind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Priority {
    /// It leaves inside the next snapshot, where the game puts it with [`Core::take_reliable`].
    Normal,
    /// It leaves at the next transmit, ahead of any snapshot and of normal messages.
    Urgent,
}

/// One client's reliable messages.
#[derive(Debug, Default)]
pub(super) struct ReliableQueue {
    pub(super) urgent: Vec<u8>,
    pub(super) normal: Vec<u8>,
}

impl ReliableQueue {
    pub(super) fn len(&self) -> usize {
        self.urgent.len() + self.normal.len()
    }
}

impl Core {
    /// Queues a reliable message for each client in `audience`.
    pub fn send(&mut self, audience: Audience, message: Frame, priority: Priority) {
        for id in audience.candidates(&self.crews) {
            let connection = self.connections.get_mut(&id);
            let Some(connection) = connection.filter(|it| audience.includes_roles_of(&it.info))
            else {
                continue;
            };
            connection.traffic.messages_sent += 1;
            if priority == Priority::Normal {
                connection.reliable.normal.extend_from_slice(message.bytes());
            } else {
                connection.reliable.urgent.extend_from_slice(message.bytes());
                if !connection.is_newcomer() {
                    self.urgent.insert(id);
                }
            }
        }
    }

    /// Moves a client's normal messages to the end of a snapshot that it is about to be sent.
    pub fn take_reliable(&mut self, id: ClientId, snapshot: &mut Batch) {
        self.connections.change(id, |it| snapshot.bytes.extend(mem::take(&mut it.reliable.normal)));
    }

    /// Notes that the network can take more of a connection's bytes.
    pub fn handle_writable(&mut self, id: ClientId) {
        if self.connections.get(&id).is_some_and(Connection::is_behind) {
            self.urgent.insert(id);
        }
    }

    /// Makes a transmit due now, because the game will have an urgent message for this client.
    pub fn request_transmit(&mut self, id: ClientId) {
        self.urgent.insert(id);
    }

    /// Writes the bytes that the network had no room for, and then the urgent messages.
    pub fn flush_urgent(&mut self, transport: &mut dyn Transport) {
        while let Some(id) = self.urgent.pop_first() {
            let Some(connection) = self.connections.get_mut(&id) else { continue };
            connection.write_unsent(transport);
            let can_send = !connection.is_behind() && !connection.is_newcomer();
            if can_send && !connection.reliable.urgent.is_empty() {
                let urgent = mem::take(&mut connection.reliable.urgent);
                connection.write(transport, &urgent);
                connection.skips_snapshots = connection.is_behind();
            }
        }
    }
}
