//! What the server has for one client from the moment that they have keys.

use std::time::{Duration, Instant};

use super::path::Path;
use super::replica::Replica;
use crate::engine::link::{Chunk, Keys, Link, Via};
use crate::engine::parts::Parts;
use crate::engine::transfer::Transfers;
use crate::protocol::{Decoder, Frame};
use crate::rate_limiter::RateLimiter;
use crate::server::{ClientId, Core, DatagramRoute, Transport};
use crate::{Error, ErrorKind};

/// The most bytes of one lane that are on their way to a client.
const MAX_WINDOW: usize = 1 << 20;
/// A client's connection is not read while this much of its input waits for the core. A client that
/// keeps to its windows stays below it, so its acknowledgements are always read.
const MAX_HELD_INPUT: usize = 2 * crate::engine::client::MAX_WINDOW + 1;

/// The memory in which packets are opened and made. All sessions share it.
#[derive(Debug, Default)]
pub(super) struct Buffers {
    pub(super) packet: Vec<u8>,
    pub(super) sealed: Vec<u8>,
}

/// The state of a session's TCP connection.
#[derive(Debug)]
pub(super) enum Connection {
    Open,
    /// The peer has closed it, or it has failed for this cause.
    Closed(Option<Error>),
}

#[derive(Debug)]
pub(super) struct Session {
    pub(super) id: ClientId,
    pub(super) link: Link,
    pub(super) path: Path,
    /// What the client has of the world. It is `None` until the client is welcomed.
    pub(super) replica: Option<Replica>,
    pub(super) transfers: Transfers,
    /// From the client's LOGIN.
    pub(super) instance: Option<[u8; 16]>,

    pub(super) connection: Connection,
    /// Cuts the TCP connection's bytes into records.
    pub(super) decoder: Decoder,
    /// The bytes of the client's two lanes that have arrived, and that the core has not taken.
    pub(super) held_messages: Vec<u8>,
    pub(super) held_transfers: Vec<u8>,
    pub(super) parts: Parts,
    /// The core limits the rate of reliable messages, and these that of the others.
    pub(super) unreliable_rate: RateLimiter,
    pub(super) transfer_rate: RateLimiter,
    /// When the client's latest packet arrived, if one has.
    pub(super) heard_at: Option<Instant>,
    /// For how long the client has been silent, or has taken nothing of what waits for it.
    pub(super) stalled_for: Duration,
    /// Whether the client has been silent since UDP failed.
    pub(super) awaits_answer: bool,

    /// The bytes for the TCP connection that the network has not taken yet.
    pub(super) unsent: Vec<u8>,
    /// Whether the session is in the server's `scheduled` list.
    pub(super) is_scheduled: bool,
}

impl Session {
    pub(super) fn new(
        id: ClientId,
        keys: Keys,
        decoder: Decoder,
        core: &Core,
        now: Instant,
    ) -> Self {
        let rate = RateLimiter::per_second(core.limits.requests_per_second, now);
        Self {
            id,
            link: Link::new(keys, MAX_WINDOW, core.clock.started, now),
            path: Path::new(now),
            replica: None,
            transfers: Transfers::default(),
            instance: None,
            connection: Connection::Open,
            decoder,
            held_messages: Vec::new(),
            held_transfers: Vec::new(),
            parts: Parts::default(),
            unreliable_rate: rate.clone(),
            transfer_rate: rate,
            heard_at: None,
            stalled_for: Duration::ZERO,
            awaits_answer: false,
            unsent: Vec::new(),
            is_scheduled: false,
        }
    }

    /// Has the next transmit send whatever this session can.
    #[inline]
    pub(super) fn schedule(&mut self, scheduled: &mut Vec<ClientId>) {
        if !std::mem::replace(&mut self.is_scheduled, true) {
            scheduled.push(self.id);
        }
    }

    pub(super) fn held_input(&self) -> usize {
        self.held_messages.len() + self.held_transfers.len()
    }

    pub(super) fn wants_bytes(&self) -> bool {
        !self.has_closed() && self.held_input() < MAX_HELD_INPUT
    }

    pub(super) fn has_closed(&self) -> bool {
        matches!(self.connection, Connection::Closed(_))
    }

    pub(super) fn close(&mut self, cause: Option<Error>) {
        // A client that finds the keys to differ says nothing more, so this is all that shows it.
        let wrong_password = self.heard_at.is_none().then(|| {
            let why = "it left after the key exchange, as a client with a wrong password does";
            Error::new(ErrorKind::WrongPassword, why)
        });
        if !self.has_closed() {
            let cause = cause.or(self.decoder.finish().err()).or(wrong_password);
            self.connection = Connection::Closed(cause);
        }
    }

    /// Falls back to TCP if the client has stopped answering by UDP.
    pub(super) fn check_path(&mut self, tick_period: Duration, now: Instant) {
        let round_trip = self.link.round_trip.smoothed.unwrap_or_default();
        if self.link.uses_udp && self.path.check_failure(tick_period, round_trip, now) {
            (self.link.uses_udp, self.awaits_answer) = (false, true);
            self.link.send_status_by(now);
            if let Some(replica) = &mut self.replica {
                replica.pacer.forget_datagrams();
            }
        }
    }

    /// Adds a WELCOME or a GOODBYE to `unsent`.
    pub(super) fn queue_frame(&mut self, frame: Frame, packet: &mut Vec<u8>, now: Instant) {
        self.link.begin_packet(Via::Tcp, packet, now);
        Chunk::Frame(frame.bytes()).write(packet);
        self.link.seal_record(packet, &mut self.unsent);
    }

    /// Sends what the windows and the network allow, and returns how many bytes that was.
    pub(super) fn flush(
        &mut self,
        transport: &mut dyn Transport,
        buffers: &mut Buffers,
        now: Instant,
    ) -> usize {
        let mut sent = 0;
        if !self.unsent.is_empty() {
            sent += transport.write(self.id, &self.unsent);
            self.unsent = self.unsent.split_off(sent);
        }
        if self.replica.is_none() {
            return sent;
        }
        if let Some((route, challenge)) = self.path.take_challenge() {
            sent += self.send_datagram(route, &challenge, transport, &mut buffers.sealed);
        }
        let Buffers { packet, sealed } = buffers;
        while let Some(route) = self.path.route()
            && self.link.next_datagram(packet, now)
        {
            sent += self.send_datagram(route, packet, transport, sealed);
        }
        while self.unsent.is_empty() && self.link.next_record(packet, now) {
            sealed.clear();
            self.link.seal_record(packet, sealed);
            let written = transport.write(self.id, sealed);
            self.unsent.extend_from_slice(&sealed[written..]);
            sent += written;
        }
        self.link.unreliable.discard();
        sent
    }

    fn send_datagram(
        &mut self,
        route: DatagramRoute,
        packet: &[u8],
        transport: &mut dyn Transport,
        sealed: &mut Vec<u8>,
    ) -> usize {
        sealed.clear();
        self.link.seal_datagram(packet, sealed);
        transport.send_datagrams(route, sealed, sealed.len());
        sealed.len()
    }
}
