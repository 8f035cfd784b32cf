//! What the core keeps for one connection.

use std::collections::VecDeque;
use std::net::SocketAddr;
use std::time::Instant;

use super::lane::Lane;
use super::{Batch, ClientId, CrewKey, Name, Pass, Session};
use crate::engine::Parts;
use crate::protocol::{Decoder, NO_ID, Sender};
use crate::rate_limiter::RateLimiter;

/// A client that has logged in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClientInfo {
    /// Its connection.
    pub id: ClientId,
    /// Where it connects from.
    pub address: SocketAddr,
    /// Its crew's ship.
    pub ship_id: u32,
    /// That ship's name.
    pub name: Name,
    /// That crew's key.
    pub key: CrewKey,
    /// A bit for each role that it plays.
    pub roles: u32,
    /// Whether it is on no local or private network.
    pub is_remote: bool,
}

/// The counters of one connection, or of many together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Traffic {
    /// Taken by the network.
    pub bytes_sent: u64,
    /// Read from the network.
    pub bytes_received: u64,
    /// Sent, or on their way.
    pub messages_sent: u64,
    /// Decoded.
    pub messages_received: u64,
    /// Waiting to be sent now.
    pub queued_bytes: u64,
    /// Ticks that were merged into a later one because the client was behind.
    pub updates_skipped: u64,
    /// Requests that lacked authority or were over a rate limit.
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
    Handshaking,
    /// It has logged in, and the simulation has yet to hear of it.
    Announced,
    /// Its snapshot goes out at the next transmit.
    Admitted,
    Playing,
}

/// Whether a connection's input is being read, or what it waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Input {
    Flowing,
    AwaitingWelcome,
    /// It has used up its requests for now, or its address its logins.
    AwaitingTick,
    /// The event queue is full, and it is waiting its turn for room there.
    AwaitingRoom,
}

#[derive(Debug)]
pub(super) struct Connection {
    /// Only `id` and `address` are known while it is handshaking.
    pub(super) info: ClientInfo,
    pub(super) stage: Stage,
    pub(super) connected: Instant,
    pub(super) traffic: Traffic,

    pub(super) decoder: Decoder,
    pub(super) parts: Parts,
    /// It has had the answer that it came for, and will not log in.
    pub(super) only_asked: bool,
    pub(super) input: Input,
    pub(super) requests: RateLimiter,
    pub(super) answers: RateLimiter,
    /// The host's word on it, which goes before the rules'.
    pub(super) is_game_master: Option<bool>,

    /// The last pass whose changes it has all been given.
    pub(super) seen: Pass,
    /// What the network has not taken yet. While there is any, the client is behind.
    pub(super) unsent: VecDeque<u8>,
    /// Whether anything but its lane has added to that. If so, it gets no pass until it has drained.
    pub(super) misses_passes: bool,
    pub(super) lane: Lane,
    /// Deletions for its next pass, from all those that it has missed.
    pub(super) deletions: Batch,
    /// One-off messages for its next pass.
    pub(super) queued: Batch,
    /// Messages that do not wait for a pass.
    pub(super) prompt: Batch,
    /// It has changed a setting, and is waiting to see the result.
    pub(super) awaits_answer: bool,
    /// The revision of its own ship that it was last sent.
    pub(super) ship_revision: u64,
}

impl Connection {
    pub(super) fn new(id: ClientId, address: SocketAddr, session: &Session, now: Instant) -> Self {
        let limits = &session.limits;
        Self {
            info: ClientInfo {
                id,
                address,
                ship_id: NO_ID,
                name: Name::default(),
                key: CrewKey::default(),
                roles: 0,
                is_remote: false,
            },
            stage: Stage::Handshaking,
            connected: now,
            traffic: Traffic::default(),
            decoder: Decoder::new(session.protocol, Sender::Client),
            parts: Parts::default(),
            only_asked: false,
            input: Input::Flowing,
            requests: RateLimiter::per_second(limits.requests_per_second, now),
            answers: RateLimiter::per_second(limits.answers_per_second, now),
            is_game_master: None,
            seen: 0,
            unsent: VecDeque::new(),
            misses_passes: false,
            lane: Lane::default(),
            deletions: Batch::default(),
            queued: Batch::default(),
            prompt: Batch::default(),
            awaits_answer: false,
            ship_revision: 0,
        }
    }

    pub(super) fn has_logged_in(&self) -> bool {
        self.stage != Stage::Handshaking
    }

    pub(super) fn is_behind(&self) -> bool {
        !self.unsent.is_empty()
    }

    /// The bytes that it should still get as it is closed. One that was refused gets none.
    pub(super) fn into_owed(self) -> (ClientInfo, Vec<u8>) {
        let mut owed = Vec::from(self.unsent);
        match self.stage {
            Stage::Announced | Stage::Admitted => {}
            Stage::Handshaking => owed.extend(self.prompt.bytes),
            Stage::Playing => owed.extend([self.prompt.bytes, self.queued.bytes].concat()),
        }
        if self.stage == Stage::Playing {
            self.lane.empty_into(&mut owed);
        }
        (self.info, owed)
    }

    pub(super) fn traffic(&self) -> Traffic {
        let waiting = [&self.deletions, &self.queued, &self.prompt].map(|batch| batch.bytes.len());
        let queued = self.unsent.len() + self.lane.waiting() + waiting.iter().sum::<usize>();
        Traffic { queued_bytes: queued as u64, ..self.traffic }
    }
}
