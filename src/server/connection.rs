//! What the core stores for one connection, and the calls that read it.

use std::collections::VecDeque;
use std::fmt;
use std::net::SocketAddr;
use std::time::Instant;

use super::reliable::ReliableQueue;
use super::{Core, CrewKey, Name, SnapshotId, Transport};
use crate::protocol::{Decoder, NO_ID, Sender};
use crate::rate_limiter::RateLimiter;
use crate::{Error, ErrorKind, Result};

/// Identifies a connection. Ids start at 1 and are never reused.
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

/// Who a client is. Until it logs in, only `id`, `address` and `is_remote` are known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClientInfo {
    /// Its connection.
    pub id: ClientId,
    /// The address that it connects from.
    pub address: SocketAddr,
    /// Whether that address is outside every local and private network.
    pub is_remote: bool,
    /// Its crew.
    pub crew_id: u32,
    /// That crew's name.
    pub name: Name,
    /// That crew's key.
    pub key: CrewKey,
    /// A bit for each role that it plays.
    pub roles: u32,
}

/// The counters of one connection, or the sum for many.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Traffic {
    /// Bytes that the network has taken.
    pub bytes_sent: u64,
    /// Bytes read from the network.
    pub bytes_received: u64,
    /// Messages that were sent, or are queued.
    pub messages_sent: u64,
    /// Messages that were decoded.
    pub messages_received: u64,
    /// Bytes that are waiting to be sent now.
    pub queued_bytes: u64,
    /// Snapshots that were merged into a later one, because the client was behind.
    pub updates_skipped: u64,
    /// Requests that the game refused, for example for a rate limit.
    pub requests_ignored: u64,
}

impl Traffic {
    pub(super) fn add(&mut self, other: Self) {
        self.bytes_sent += other.bytes_sent;
        self.bytes_received += other.bytes_received;
        self.messages_sent += other.messages_sent;
        self.messages_received += other.messages_received;
        self.queued_bytes += other.queued_bytes;
        self.updates_skipped += other.updates_skipped;
        self.requests_ignored += other.requests_ignored;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    /// The client has not logged in.
    Handshaking,
    /// It has logged in, and the application has yet to take that event.
    Announced,
    /// The application knows of it, and it will be welcomed at the next transmit.
    Admitted,
    /// It has been sent its welcome and the world.
    Playing,
}

/// Whether a connection's input is being read, or else what it waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum InputState {
    Flowing,
    AwaitingWelcome,
    /// The client is over its rate of requests, or its address over its rate of logins.
    AwaitingTick,
    /// The event queue is full.
    AwaitingRoom,
}

#[derive(Debug)]
pub(super) struct Connection {
    pub(super) info: ClientInfo,
    pub(super) stage: Stage,
    pub(super) connected_at: Instant,
    pub(super) traffic: Traffic,

    pub(super) decoder: Decoder,
    pub(super) input: InputState,
    pub(super) requests: RateLimiter,

    /// The reliable messages that have not been written yet.
    pub(super) reliable: ReliableQueue,
    /// The newest snapshot that the client is known to have. Over TCP, that is the last one written.
    pub(super) baseline: SnapshotId,
    /// Bytes that were written, and that the network has not taken yet.
    pub(super) unsent: VecDeque<u8>,
    /// A snapshot or an urgent message is in `unsent`, so snapshots are skipped until that drains.
    pub(super) skips_snapshots: bool,
}

impl Connection {
    pub(super) fn new(id: ClientId, address: SocketAddr, core: &Core, now: Instant) -> Self {
        Self {
            info: ClientInfo {
                id,
                address,
                is_remote: false,
                crew_id: NO_ID,
                name: Name::default(),
                key: CrewKey::default(),
                roles: 0,
            },
            stage: Stage::Handshaking,
            connected_at: now,
            traffic: Traffic::default(),
            decoder: Decoder::new(core.protocol, Sender::Client),
            input: InputState::Flowing,
            requests: RateLimiter::per_second(core.limits.requests_per_second, now),
            reliable: ReliableQueue::default(),
            baseline: 0,
            unsent: VecDeque::new(),
            skips_snapshots: false,
        }
    }

    pub(super) fn has_logged_in(&self) -> bool {
        self.stage != Stage::Handshaking
    }

    /// Whether it has logged in and waits for its welcome, which nothing may overtake.
    pub(super) fn is_newcomer(&self) -> bool {
        matches!(self.stage, Stage::Announced | Stage::Admitted)
    }

    pub(super) fn is_behind(&self) -> bool {
        !self.unsent.is_empty()
    }

    /// Writes after everything written before, and keeps what the network does not take.
    pub(super) fn write(&mut self, transport: &mut dyn Transport, bytes: &[u8]) {
        let written = if self.is_behind() { 0 } else { transport.write(self.info.id, bytes) };
        self.traffic.bytes_sent += written as u64;
        self.unsent.extend(&bytes[written..]);
    }

    /// Offers the unsent bytes to the network again.
    pub(super) fn write_unsent(&mut self, transport: &mut dyn Transport) {
        if self.is_behind() {
            let written = transport.write(self.info.id, self.unsent.make_contiguous());
            self.traffic.bytes_sent += written as u64;
            self.unsent.drain(..written);
            if self.unsent.is_empty() {
                self.unsent.shrink_to_fit();
                self.skips_snapshots = false;
            }
        }
    }

    fn traffic(&self) -> Traffic {
        let queued = self.unsent.len() + self.reliable.len();
        Traffic { queued_bytes: self.traffic.queued_bytes + queued as u64, ..self.traffic }
    }
}

impl Core {
    /// A client that has logged in.
    pub fn client(&self, id: ClientId) -> Result<&ClientInfo> {
        self.logged_in(id).map(|connection| &connection.info)
    }

    /// The clients that have logged in, in order of id.
    pub fn clients(&self) -> impl Iterator<Item = &ClientInfo> {
        self.clients_from(ClientId(0))
    }

    /// The clients that have logged in, in order of id from `first` on.
    pub fn clients_from(&self, first: ClientId) -> impl Iterator<Item = &ClientInfo> {
        let connections = self.connections.starting_at(first).map(|(_, connection)| connection);
        connections.filter(|it| it.has_logged_in()).map(|it| &it.info)
    }

    /// How many clients have logged in and not left.
    pub fn client_count(&self) -> usize {
        self.connections.len() - self.handshaking.len()
    }

    /// How many of those have been welcomed, and so can no longer be refused.
    pub fn playing_count(&self) -> usize {
        self.playing_count
    }

    /// Whether a client has been welcomed.
    pub fn is_playing(&self, id: ClientId) -> bool {
        self.connections.get(&id).is_some_and(|it| it.stage == Stage::Playing)
    }

    /// Whether a client has been welcomed, and the network has taken all that was written to it.
    pub fn is_keeping_up(&self, id: ClientId) -> bool {
        self.connections.get(&id).is_some_and(|it| it.stage == Stage::Playing && !it.is_behind())
    }

    /// Changes a client's roles, which decide what it is sent.
    pub fn set_roles(&mut self, id: ClientId, roles: u32) {
        self.connections.change(id, |connection| connection.info.roles = roles);
    }

    /// The address of a connection, whether or not it has logged in.
    pub fn address_of(&self, id: ClientId) -> Option<SocketAddr> {
        self.connections.get(&id).map(|connection| connection.info.address)
    }

    /// Notes that a client now connects from another address.
    pub fn set_address(&mut self, id: ClientId, address: SocketAddr) {
        self.connections.change(id, |connection| connection.info.address = address);
    }

    /// Counts the traffic that a game sends, receives or queues by itself.
    #[inline]
    pub fn count_traffic(&mut self, id: ClientId, count: impl FnOnce(&mut Traffic)) {
        self.connections.change(id, |connection| count(&mut connection.traffic));
    }

    /// The counters of a client that has logged in.
    pub fn client_traffic(&self, id: ClientId) -> Result<Traffic> {
        self.logged_in(id).map(Connection::traffic)
    }

    /// The sum of the counters of every connection since the server started.
    pub fn traffic(&self) -> Traffic {
        let mut total = self.past_traffic;
        for (_, connection) in self.connections.iter() {
            total.add(connection.traffic());
        }
        total
    }

    fn logged_in(&self, id: ClientId) -> Result<&Connection> {
        let connection = self.connections.get(&id).filter(|it| it.has_logged_in());
        connection.ok_or_else(|| Error::new(ErrorKind::NotFound, format_args!("there is no {id}")))
    }
}
