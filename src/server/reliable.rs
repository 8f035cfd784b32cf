//! Reliable messages. Those of one priority reach a client once, whole and in order.
//!
//! Normal messages are written in pieces. While the network is full, one piece and one snapshot may
//! wait for it, so that neither can starve the other.

use std::collections::VecDeque;
use std::mem;
use std::sync::Arc;

use super::connection::{Connection, Stage};
use super::{Audience, Batch, ClientId, Core, Transport};
use crate::protocol::Frame;

/// Short messages are gathered into pieces of up to this many bytes.
const PIECE_SIZE: usize = 16 * 1024;
/// Bounds the work that one client's messages cost in one transmit.
const PIECES_PER_TRANSMIT: usize = 16;

/// Which of a client's reliable messages a message queues behind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Priority {
    /// It follows the earlier normal messages, and leaves as [`Flush`] says.
    Normal,
    /// It leaves at the next transmit, ahead of any snapshot and of normal messages.
    Urgent,
}

/// When a server's normal messages leave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flush {
    /// In [`Core::flush_reliable`], as fast as the network takes them.
    AtOnce,
    /// Inside the next snapshot, where the game puts them with [`Core::take_reliable`].
    WithSnapshot,
}

/// One client's reliable messages.
#[derive(Debug, Default)]
pub(super) struct ReliableQueue {
    pub(super) urgent: Vec<u8>,
    /// Normal messages, as pieces that each hold whole frames. Clients may share a piece.
    pieces: VecDeque<Arc<[u8]>>,
    bytes_in_pieces: usize,
    /// The short normal messages that follow the pieces.
    tail: Vec<u8>,
    /// Whether the client is in the core's `sending` list.
    is_scheduled: bool,
    /// Whether a piece was written, and the network has not taken all of it.
    pub(super) is_blocked: bool,
}

impl ReliableQueue {
    pub(super) fn normal_bytes(&self) -> usize {
        self.bytes_in_pieces + self.tail.len()
    }

    /// Moves all the normal messages to the end of `out`.
    pub(super) fn take_normal(&mut self, out: &mut Vec<u8>) {
        for piece in self.pieces.drain(..) {
            out.extend_from_slice(&piece);
        }
        self.bytes_in_pieces = 0;
        out.extend(mem::take(&mut self.tail));
    }

    fn push_short(&mut self, message: &[u8]) {
        if self.tail.len() + message.len() > PIECE_SIZE {
            self.seal_tail();
        }
        self.tail.extend_from_slice(message);
    }

    fn push_piece(&mut self, piece: Arc<[u8]>) {
        self.bytes_in_pieces += piece.len();
        self.pieces.push_back(piece);
    }

    fn seal_tail(&mut self) {
        if !self.tail.is_empty() {
            self.push_piece(self.tail[..].into());
            self.tail.clear();
        }
    }
}

impl Connection {
    /// Adds the client to `sending` if it has normal messages that could leave now.
    pub(super) fn schedule(&mut self, flush: Flush, sending: &mut Vec<ClientId>) {
        let queue = &mut self.reliable;
        let can_send = flush == Flush::AtOnce && self.stage == Stage::Playing && !queue.is_blocked;
        if can_send && queue.normal_bytes() > 0 && !mem::replace(&mut queue.is_scheduled, true) {
            sending.push(self.info.id);
        }
    }

    /// Writes some normal messages, and returns whether more could leave at once.
    fn write_normal(&mut self, transport: &mut dyn Transport) -> bool {
        for _ in 0..PIECES_PER_TRANSMIT {
            if let Some(piece) = self.reliable.pieces.pop_front() {
                self.reliable.bytes_in_pieces -= piece.len();
                self.write(transport, &piece);
            } else {
                let mut tail = mem::take(&mut self.reliable.tail);
                self.write(transport, &tail);
                tail.clear();
                self.reliable.tail = tail;
            }
            self.reliable.is_blocked = self.is_behind();
            if self.reliable.is_blocked || self.reliable.normal_bytes() == 0 {
                self.reliable.is_scheduled = false;
                return false;
            }
        }
        true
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
                connection.reliable.push_short(message.bytes());
                connection.schedule(self.flush, &mut self.sending);
            } else {
                connection.reliable.urgent.extend_from_slice(message.bytes());
                if !connection.is_newcomer() {
                    self.urgent.insert(id);
                }
            }
        }
    }

    /// Queues a long normal message for one client. Each piece holds whole frames, and is stored only
    /// once however many clients get it.
    pub fn send_pieces(&mut self, id: ClientId, pieces: &[Arc<[u8]>]) {
        let Some(connection) = self.connections.get_mut(&id) else { return };
        connection.traffic.messages_sent += 1;
        connection.reliable.seal_tail();
        for piece in pieces {
            connection.reliable.push_piece(piece.clone());
        }
        connection.schedule(self.flush, &mut self.sending);
    }

    /// The bytes of normal messages that are queued for a client.
    pub fn reliable_bytes(&self, id: ClientId) -> usize {
        self.connections.get(&id).map_or(0, |connection| connection.reliable.normal_bytes())
    }

    /// Moves a client's normal messages to the end of a snapshot that it is about to be sent.
    pub fn take_reliable(&mut self, id: ClientId, snapshot: &mut Batch) {
        self.connections.change(id, |it| it.reliable.take_normal(&mut snapshot.bytes));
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
            connection.schedule(self.flush, &mut self.sending);
        }
    }

    /// Writes a bounded amount of each client's normal messages.
    pub fn flush_reliable(&mut self, transport: &mut dyn Transport) {
        let connections = &mut self.connections;
        self.sending
            .retain(|id| connections.get_mut(id).is_some_and(|it| it.write_normal(transport)));
    }
}
