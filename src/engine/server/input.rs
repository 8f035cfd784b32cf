//! Opening what clients send, and passing it on to the core as fast as the core takes it.

use std::mem;
use std::time::{Duration, Instant};

use super::Server;
use super::session::{Connection, Session};
use crate::engine::link::{Chunk, Lane, News, Status, Via, malformed};
use crate::engine::varint::Reader;
use crate::engine::{Delivery, PART_SIZE, Payload, code, layout};
use crate::protocol::OwnedFrame;
use crate::server::{ClientId, ClientInfo, Core, DatagramRoute, Event, GameServer, Request};
use crate::{Error, ErrorKind, Result};

/// Queues a request that has not passed through the core's decoder.
fn push_request(core: &mut Core, client: ClientId, message: OwnedFrame) {
    if let Ok(ClientInfo { crew_id, name, roles, .. }) = core.client(client) {
        let request =
            Request { client, crew_id: *crew_id, name: name.clone(), roles: *roles, message };
        core.push_event(Event::Request(request));
        core.count_traffic(client, |traffic| traffic.messages_received += 1);
    }
}

impl Server {
    /// Takes the next bytes of a session's TCP connection.
    pub(super) fn receive_records(
        &mut self,
        id: ClientId,
        bytes: &[u8],
        now: Instant,
    ) -> Result<()> {
        let Some(session) = self.sessions.get_mut(&id) else { return Ok(()) };
        session.decoder.feed(bytes);
        let outcome = session.open_records(&mut self.core, &mut self.buffers.packet, now);
        // What came before a fault still counts, so that any split of the stream has one result.
        self.release_input(id, now);
        outcome
    }

    /// A datagram that is forged, repeated or malformed is ignored.
    pub(super) fn receive_datagram(
        &mut self,
        datagram: &[u8],
        route: DatagramRoute,
        arrived: Instant,
        now: Instant,
    ) {
        let mut reader = Reader(datagram);
        let Some(id) = reader.varint().map(ClientId) else { return };
        let (packet, session) = (&mut self.buffers.packet, self.sessions.get_mut(&id));
        let Some(session) = session.filter(|it| it.replica.is_some()) else { return };
        let seen_before = session.link.datagrams_seen();
        if !session.link.open_datagram(reader.0, packet) {
            return;
        }
        self.core.count_traffic(id, |traffic| traffic.bytes_received += datagram.len() as u64);
        let status = match session.handle_packet(packet, Via::Udp, &mut self.core, arrived, now) {
            Ok(status) => status,
            Err(error) => return self.core.disconnect(id, error, now),
        };
        // A datagram that was overtaken may come from an address that the client has left.
        let is_newest = session.link.datagrams_seen() > seen_before;
        let (facts, uses_udp) = ((datagram.len(), status.snapshot), session.link.uses_udp);
        let has_challenge = is_newest
            && session.path.handle_datagram(route, facts, uses_udp, &mut self.random, now);
        session.count_traffic(&mut self.core, 0, 0);
        if has_challenge || session.has_output(now) {
            session.schedule(&mut self.scheduled);
        }
    }

    /// Acts on a frame of a client's message lane.
    pub(super) fn handle_request(&mut self, request: Request) -> Result<()> {
        let Some(session) = self.sessions.get_mut(&request.client) else { return Ok(()) };
        let whole = session.parts.join(request.message, self.config.longest_request)?;
        if let Some(message) = whole.filter(|message| !message.layout().handling.is_reserved) {
            self.core.push_event(Event::Request(Request { message, ..request }));
        }
        Ok(())
    }

    /// Whether the core would take some of the input that is held back. The rate of transfers is
    /// left out, since the timers come back to those often enough.
    pub(super) fn can_release_input(&self) -> bool {
        self.held_back.iter().any(|&id| {
            let session = self.sessions.get(&id);
            self.core.wants_bytes(id) && session.is_some_and(|it| !it.held_messages.is_empty())
        })
    }

    pub(super) fn release_held_input(&mut self, now: Instant) {
        for id in mem::take(&mut self.held_back) {
            self.release_input(id, now);
        }
    }

    /// Gives the core as much of a session's input as it takes. If nothing is left then of a
    /// connection that is closed, the client leaves.
    pub(super) fn release_input(&mut self, id: ClientId, now: Instant) {
        let Some(session) = self.sessions.get_mut(&id) else { return };
        session.release_messages(&mut self.core, now);
        let outcome = session.release_transfers(&mut self.core, self.config.longest_request, now);
        session.count_traffic(&mut self.core, 0, 0);
        if session.has_output(now) {
            session.schedule(&mut self.scheduled);
        }
        self.handle_input(now);
        if let Err(error) = outcome {
            return self.core.disconnect(id, error, now);
        }
        let Some(session) = self.sessions.get_mut(&id) else { return };
        let is_drained = session.held_input() == 0 && self.core.wants_bytes(id);
        match &mut session.connection {
            Connection::Closed(cause) if is_drained || session.replica.is_none() => {
                self.core.handle_closed(id, cause.take(), now);
            }
            Connection::Closed(_) => _ = self.held_back.insert(id),
            Connection::Open => self.held_back.extend((session.held_input() > 0).then_some(id)),
        }
    }
}

impl Session {
    /// Whether a flush would send anything new.
    fn has_output(&self, now: Instant) -> bool {
        self.replica.is_some()
            && (self.link.has_chunks() || self.link.deadline() <= now || self.is_downloading())
    }

    pub(super) fn open_records(
        &mut self,
        core: &mut Core,
        packet: &mut Vec<u8>,
        now: Instant,
    ) -> Result<()> {
        while let Some(frame) = self.decoder.next_frame()? {
            if frame.layout().code != code::SEALED {
                let cause = format!("{} came unencrypted after the HELLO", frame.layout());
                return Err(Error::new(ErrorKind::Protocol, cause));
            }
            self.link.open_record(frame.rest(), packet)?;
            self.handle_packet(packet, Via::Tcp, core, now, now)?;
        }
        Ok(())
    }

    fn handle_packet(
        &mut self,
        packet: &[u8],
        via: Via,
        core: &mut Core,
        arrived: Instant,
        now: Instant,
    ) -> Result<Status> {
        let (mut packet, news) = self.link.receive(packet, via, arrived, now)?;
        self.handle_status(&packet.status, news, now)?;
        while let Some(chunk) = packet.next_chunk()? {
            match chunk {
                Chunk::Reliable { lane, offset, bytes } if via == Via::Tcp => {
                    let new = self.link.receive_reliable(lane, offset, bytes)?;
                    match lane {
                        Lane::Messages => self.handle_messages(new, core, now),
                        Lane::Transfers => self.held_transfers.extend_from_slice(new),
                        Lane::Snapshots => return Err(malformed("a client's chunk")),
                    }
                }
                Chunk::Unreliable { sequence, number, bytes } => {
                    self.handle_unreliable(sequence, Payload { number, data: bytes }, core, now)?;
                }
                Chunk::Response { token } => {
                    if self.path.handle_response(token, now) {
                        self.link.uses_udp = true;
                        self.link.send_loss.skip_outage();
                        self.link.send_status_by(now);
                    }
                }
                Chunk::Ignored(_) => {}
                _ => return Err(malformed("a client's chunk")),
            }
        }
        Ok(packet.status)
    }

    fn handle_status(&mut self, status: &Status, news: News, now: Instant) -> Result<()> {
        (self.heard_at, self.awaits_answer) = (Some(now), false);
        let Some(replica) = &mut self.replica else { return Ok(()) };
        if news.has_round_trip {
            let loss = if self.link.uses_udp { self.link.send_loss.share() } else { 0.0 };
            replica.pacer.measure(&self.link.round_trip, loss, now);
        }
        let has_new_snapshot = replica.acknowledge(status.snapshot)?;
        replica.pacer.acknowledge(status.snapshot, status.datagrams_seen);
        let has_everything =
            replica.acknowledged == replica.newest_sent && self.link.backlog() == 0;
        if has_new_snapshot || news.has_acknowledged || has_everything {
            self.stalled_for = Duration::ZERO;
        }
        Ok(())
    }

    fn handle_unreliable(
        &mut self,
        sequence: u64,
        message: Payload,
        core: &mut Core,
        now: Instant,
    ) -> Result<()> {
        Delivery::Unreliable
            .check_size(message, 0)
            .map_err(|it| Error::new(ErrorKind::Limit, it))?;
        if self.replica.is_some() && self.link.unreliable.accept(sequence) {
            if core.has_room_for_events() && self.unreliable_rate.take(now) {
                push_request(core, self.id, message.framed_as(&layout::REQUEST));
            } else {
                core.count_ignored_request(self.id);
            }
        }
        Ok(())
    }

    /// Passes bytes of the message lane to the core, or holds them if they must wait.
    fn handle_messages(&mut self, bytes: &[u8], core: &mut Core, now: Instant) {
        if self.held_messages.is_empty() && core.wants_bytes(self.id) {
            core.buffer_input(self.id, bytes);
            self.link.take_reliable(Lane::Messages, bytes.len(), now);
        } else {
            self.held_messages.extend_from_slice(bytes);
        }
    }

    fn release_messages(&mut self, core: &mut Core, now: Instant) {
        if !self.held_messages.is_empty() && core.wants_bytes(self.id) {
            core.buffer_input(self.id, &self.held_messages);
            self.link.take_reliable(Lane::Messages, self.held_messages.len(), now);
            self.held_messages.clear();
            self.held_messages.shrink_to(PART_SIZE);
        }
    }

    /// Each transfer, and each further [`PART_SIZE`] of one, counts as a request.
    fn release_transfers(&mut self, core: &mut Core, max_size: usize, now: Instant) -> Result<()> {
        let mut taken = 0;
        while taken < self.held_transfers.len()
            && self.replica.is_some()
            && core.has_room_for_events()
            && self.transfer_rate.take(now)
        {
            let part = &self.held_transfers[taken..];
            let mut part = &part[..part.len().min(PART_SIZE)];
            taken += part.len();
            if let Some(whole) = self.transfers.receive(&mut part, max_size, &layout::REQUEST)? {
                push_request(core, self.id, whole);
            }
            taken -= part.len();
        }
        if taken > 0 {
            self.held_transfers = self.held_transfers.split_off(taken);
            self.link.take_reliable(Lane::Transfers, taken, now);
        }
        Ok(())
    }
}
