//! What a client has from the moment that it shares keys with a server.

mod input;
mod resumption;

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::world::World;
use crate::client::{Core, ServerClock};
use crate::engine::link::{Chunk, Lane, Link, MIN_CLIENT_PACKET, RecentMinimum, SILENCE, Via};
use crate::engine::transfer::{self, Transfers};
use crate::engine::varint::put_varint;
use crate::engine::{Delivery, LONGEST_MESSAGE, PROTOCOL, Payload, Welcome, parts};
use crate::protocol::{Decoder, Frame, Sender};
use crate::server::SnapshotId;
use crate::{Error, ErrorKind, Result};
use resumption::Resuming;

/// How many bytes of a lane may wait for the server, besides one message of the greatest length.
const MAX_QUEUED_BYTES: usize = 1 << 20;
/// While UDP is not in use, a datagram is sent after this long, and then at doubling intervals.
const FIRST_PROBE_PERIOD: Duration = Duration::from_millis(50);
const LONGEST_PROBE_PERIOD: Duration = Duration::from_secs(1);

#[derive(Debug)]
pub(super) struct Session {
    pub(super) link: Link,
    pub(super) welcome: Option<Welcome>,
    pub(super) roles: u32,
    pub(super) transfers: Transfers,

    /// The bytes of the message lane that wait for a snapshot, each with that snapshot.
    held: VecDeque<(SnapshotId, Vec<u8>)>,
    held_bytes: usize,
    messages: Decoder,
    /// How far this end's clock is ahead of the server's, plus the shortest time that a packet takes.
    clock_offset: Option<RecentMinimum<i64>>,

    /// The token of a challenge that is yet to be answered.
    challenge: Option<u64>,
    next_probe: Instant,
    probe_period: Duration,

    heard_at: Instant,
    /// The time of the last service.
    now: Instant,
    resuming: Resuming,
    /// The memory in which packets are sealed.
    sealed: Vec<u8>,
}

impl Session {
    pub(super) fn new(link: Link, roles: u32, now: Instant) -> Self {
        Self {
            link,
            welcome: None,
            roles,
            transfers: Transfers::default(),
            held: VecDeque::new(),
            held_bytes: 0,
            messages: Decoder::new(&PROTOCOL, Sender::Server),
            clock_offset: None,
            challenge: None,
            next_probe: now,
            probe_period: FIRST_PROBE_PERIOD,
            heard_at: now,
            now,
            resuming: Resuming::new(now),
            sealed: Vec::new(),
        }
    }

    pub(super) fn send(&mut self, message: Payload, delivery: Delivery) -> Result<()> {
        delivery.check_size(message, self.longest_message())?;
        match delivery {
            Delivery::Unreliable => self.link.unreliable.push(message),
            Delivery::Reliable => {
                self.check_room(Lane::Messages, message.data.len())?;
                parts::split(message, |frame| self.link.queue_mut(Lane::Messages).push(frame));
            }
            Delivery::Transfer => {
                self.check_room(Lane::Transfers, message.data.len())?;
                self.transfers
                    .send(&transfer::encode(message), self.link.queue_mut(Lane::Transfers));
            }
        }
        Ok(())
    }

    pub(super) fn send_frame(&mut self, frame: Frame) -> Result<()> {
        self.check_room(Lane::Messages, frame.bytes().len())?;
        self.link.queue_mut(Lane::Messages).push(frame.bytes());
        Ok(())
    }

    /// The best estimate of the time since the server started.
    ///
    /// It rests on the recent packet that was fastest, and on the shortest round trip. A delay, at
    /// either end or between them, changes neither.
    pub(super) fn server_time(&self, now: Instant) -> Duration {
        let offset = self.clock_offset.map_or(0, RecentMinimum::get);
        let at_least = self.link.clock_at(now).saturating_add_signed(-offset);
        Duration::from_micros(at_least) + self.link.round_trip.minimum() / 2
    }

    /// Does what follows the reading in each service.
    pub(super) fn advance(
        &mut self,
        world: &mut World,
        core: &mut Core,
        now: Instant,
    ) -> Result<()> {
        self.now = now;
        self.apply_waiting_snapshots(world, core, now)?;
        if core.events.is_backed_up() {
            // The driver has stopped reading, so the server is not to blame for the silence.
            self.heard_at = now;
        }
        if let Some(refusal) = self.resuming.refusal.take_if(|_| now - self.heard_at > SILENCE) {
            return Err(refusal);
        }
        core.connection.round_trip = self.link.round_trip.smoothed;
        if let Some(welcome) = self.welcome {
            let period = Duration::from_secs(1) / welcome.tick_rate.clamp(1, 1000);
            let ticks = self.server_time(now).div_duration_f64(period);
            core.connection.clock = Some(ServerClock { at: now, ticks, period });
            world.advance_render_time(&self.link, period, now);
        }
        Ok(())
    }

    /// Calls `emit` with everything that is to be sent now, and with whether it is a datagram.
    /// `is_backed_up` says that the network has not taken all the earlier records.
    pub(super) fn transmit(
        &mut self,
        packet: &mut Vec<u8>,
        is_backed_up: bool,
        emit: &mut dyn FnMut(&[u8], bool),
        now: Instant,
    ) {
        if self.welcome.is_none() {
            // A packet before the WELCOME would only use up the handshake's share of the server.
            self.link.postpone_status(now);
        }
        while self.link.next_datagram(packet, now) {
            emit(self.seal_datagram(packet), true);
        }
        let is_probing = self.is_probing() && now >= self.next_probe;
        if is_probing {
            self.next_probe = now + self.probe_period;
            self.probe_period = LONGEST_PROBE_PERIOD.min(2 * self.probe_period);
        }
        if is_probing || self.challenge.is_some() {
            self.link.begin_packet(Via::Udp, packet, now);
            if let Some(token) = self.challenge.take() {
                Chunk::Response { token }.write(packet);
            }
            emit(self.seal_datagram(packet), true);
        }
        if is_backed_up {
            self.link.unreliable.discard();
        }
        while self.link.next_record(packet, now) {
            self.sealed.clear();
            self.link.seal_record(packet, &mut self.sealed);
            emit(&self.sealed, false);
        }
    }

    /// The records for everything that is queued, for a client that is leaving.
    pub(super) fn seal_everything(&mut self, packet: &mut Vec<u8>) -> Vec<u8> {
        let mut records = Vec::new();
        self.link.remove_windows();
        while self.link.next_record(packet, self.now) {
            self.link.seal_record(packet, &mut records);
        }
        records
    }

    /// When the client next needs a service, even if nothing arrives.
    pub(super) fn deadline(&self, world: &World, core: &Core, now: Instant) -> Option<Instant> {
        if self.link.has_chunks() || world.has_reliable_snapshot() && !core.events.is_backed_up() {
            return Some(now);
        }
        self.welcome?;
        let doubt = Some(self.heard_at + SILENCE).filter(|&doubt| doubt > self.now);
        let probe = self.is_probing().then_some(self.next_probe);
        [Some(self.link.deadline()), doubt, probe].into_iter().flatten().min()
    }

    fn is_probing(&self) -> bool {
        self.welcome.is_some() && !self.link.uses_udp
    }

    fn longest_message(&self) -> usize {
        self.welcome.map_or(0, |welcome| LONGEST_MESSAGE.min(welcome.longest_message as usize))
    }

    fn check_room(&self, lane: Lane, length: usize) -> Result<()> {
        let (waiting, limit) =
            (self.link.queue(lane).backlog(), MAX_QUEUED_BYTES + self.longest_message());
        if waiting + length > limit {
            let message = format!("{waiting} bytes wait to be sent; the limit is {limit}");
            return Err(Error::new(ErrorKind::Limit, message));
        }
        Ok(())
    }

    fn seal_datagram(&mut self, packet: &mut Vec<u8>) -> &[u8] {
        if let Some(missing @ 1..) = MIN_CLIENT_PACKET.checked_sub(packet.len()) {
            Chunk::Ignored(&[0; MIN_CLIENT_PACKET][..missing.saturating_sub(2)]).write(packet);
        }
        self.sealed.clear();
        put_varint(&mut self.sealed, self.welcome.map_or(0, |welcome| welcome.client));
        self.link.seal_datagram(packet, &mut self.sealed);
        &self.sealed
    }
}
