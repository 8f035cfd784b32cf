//! Opening what the server sends, and turning it into events.

use std::time::{Duration, Instant};

use super::{FIRST_PROBE_PERIOD, Session};
use crate::client::Core;
use crate::engine::client::world::World;
use crate::engine::link::{Chunk, Lane, RecentMinimum, Status, Via, malformed};
use crate::engine::{
    Goodbye, LONGEST_MESSAGE, Message, PROTOCOL, Payload, code, goodbye, layout, roles_in,
};
use crate::protocol::{Frame, Sender, Typed};
use crate::server::SnapshotId;
use crate::{Error, ErrorKind, Result};

/// The server is told this soon of a snapshot that stays incomplete, so that it sends the next.
const INCOMPLETE_SNAPSHOT_DELAY: Duration = Duration::from_millis(20);
/// Messages stop waiting for their snapshots once this many bytes wait. A server's window keeps them
/// below that, except as it closes.
const MAX_HELD_BYTES: usize = LONGEST_MESSAGE;
/// The same for the number of their chunks, which a server could make very short.
const MAX_HELD_CHUNKS: usize = 1 << 16;

fn deliver(message: Frame, core: &mut Core) {
    core.traffic_mut().messages_received += 1;
    core.events.push_message(message);
}

impl Session {
    /// Takes the next frame of the TCP connection.
    pub(in crate::engine::client) fn receive_record(
        &mut self,
        frame: Frame,
        packet: &mut Vec<u8>,
        world: &mut World,
        core: &mut Core,
        now: Instant,
    ) -> Result<()> {
        if frame.layout().code != code::SEALED {
            let cause = format!("{} came unencrypted after the ANSWER", frame.layout());
            return Err(Error::new(ErrorKind::Protocol, cause));
        }
        self.link.open_record(frame.rest(), packet)?;
        self.handle_packet(packet, Via::Tcp, world, core, (now, now))
    }

    /// A datagram that is forged or repeated is ignored. `times` are when it arrived, and now.
    pub(in crate::engine::client) fn receive_datagram(
        &mut self,
        datagram: &[u8],
        packet: &mut Vec<u8>,
        world: &mut World,
        core: &mut Core,
        times: (Instant, Instant),
    ) -> Result<()> {
        if self.welcome.is_none() || !self.link.open_datagram(datagram, packet) {
            return Ok(());
        }
        core.traffic_mut().bytes_received += datagram.len() as u64;
        self.handle_packet(packet, Via::Udp, world, core, times)
    }

    /// Delivers the messages that wait for a snapshot, because the session is over.
    pub(in crate::engine::client) fn deliver_everything(&mut self, core: &mut Core) {
        // The session has its cause for ending already.
        _ = self.release_messages(SnapshotId::MAX, core, self.now);
    }

    /// Shows the snapshots that have been read, and were not shown at once.
    pub(super) fn apply_waiting_snapshots(
        &mut self,
        world: &mut World,
        core: &mut Core,
        now: Instant,
    ) -> Result<()> {
        self.apply_reliable_snapshots(world, core, now)?;
        if world.apply_deferred_snapshot(core)? {
            self.handle_snapshot(world, core, now)?;
        }
        Ok(())
    }

    fn apply_reliable_snapshots(
        &mut self,
        world: &mut World,
        core: &mut Core,
        now: Instant,
    ) -> Result<()> {
        while !core.events.is_backed_up() && world.apply_reliable_snapshot(core)? {
            self.handle_snapshot(world, core, now)?;
        }
        Ok(())
    }

    fn handle_packet(
        &mut self,
        packet: &[u8],
        via: Via,
        world: &mut World,
        core: &mut Core,
        (arrived, now): (Instant, Instant),
    ) -> Result<()> {
        let (mut packet, news) = self.link.receive(packet, via, arrived, now)?;
        self.heard_at = now;
        if news.is_newest {
            self.handle_newest_status(&packet.status, arrived, now);
        }
        while let Some(chunk) = packet.next_chunk()? {
            match (chunk, self.welcome) {
                (Chunk::Ignored(_), _) => {}
                (Chunk::Frame(frame), _) if via == Via::Tcp => self.handle_frame(frame, core)?,
                (Chunk::Reliable { lane, offset, bytes }, Some(_)) if via == Via::Tcp => {
                    let new = self.link.receive_reliable(lane, offset, bytes)?;
                    self.handle_reliable(lane, new, packet.status.snapshot, world, core, now)?;
                }
                (Chunk::Unreliable { sequence, number, bytes }, Some(_)) => {
                    if self.link.unreliable.accept(sequence) {
                        let message = Payload { number, data: bytes }.framed_as(&layout::MESSAGE);
                        deliver(message.frame(), core);
                    }
                }
                (Chunk::Shard(shard), Some(_)) => {
                    self.link.send_status_by(now + INCOMPLETE_SNAPSHOT_DELAY);
                    if world.add_shard(shard, now.saturating_duration_since(arrived), core)? {
                        self.handle_snapshot(world, core, now)?;
                    }
                }
                (Chunk::Challenge { token, has_moved }, Some(_)) => {
                    self.challenge = Some(token);
                    if has_moved {
                        self.resuming.handle_move(now);
                    }
                }
                _ => return Err(malformed("a server's chunk")),
            }
        }
        Ok(())
    }

    fn handle_newest_status(&mut self, status: &Status, arrived: Instant, now: Instant) {
        let offset = self.link.clock_at(arrived) as i64 - status.sent_at as i64;
        RecentMinimum::add(&mut self.clock_offset, offset, now);
        if self.link.uses_udp != status.uses_udp {
            self.link.uses_udp = status.uses_udp;
            self.link.send_status_by(now);
            self.link.send_loss.skip_outage();
            (self.next_probe, self.probe_period) = (now, FIRST_PROBE_PERIOD);
        }
    }

    fn handle_frame(&mut self, bytes: &[u8], core: &mut Core) -> Result<()> {
        let frame = PROTOCOL.parse_frame(Sender::Server, bytes).ok().flatten();
        let frame = frame.ok_or_else(|| malformed("a frame"))?;
        match Message::of(frame) {
            Some(Message::Welcome(welcome)) if self.welcome.is_none() => {
                (self.welcome, self.roles) = (Some(welcome), welcome.roles);
                core.handle_welcome(welcome.crew_id);
                deliver(frame, core);
                Ok(())
            }
            Some(Message::Goodbye(Goodbye { cause, .. })) => {
                self.deliver_everything(core);
                deliver(frame, core);
                Err(goodbye::reason(cause, frame.rest()))
            }
            _ => Err(malformed("a frame")),
        }
    }

    /// `after` is the snapshot that messages must follow.
    fn handle_reliable(
        &mut self,
        lane: Lane,
        mut bytes: &[u8],
        after: SnapshotId,
        world: &mut World,
        core: &mut Core,
        now: Instant,
    ) -> Result<()> {
        match lane {
            Lane::Messages if self.held.is_empty() && after <= world.shown() => {
                self.decode_messages(bytes, core, now)
            }
            Lane::Messages => {
                self.held.push_back((after, bytes.into()));
                self.held_bytes += bytes.len();
                if self.held_bytes > MAX_HELD_BYTES || self.held.len() > MAX_HELD_CHUNKS {
                    self.release_messages(SnapshotId::MAX, core, now)?;
                }
                Ok(())
            }
            Lane::Transfers => {
                self.link.take_reliable(lane, bytes.len(), now);
                while !bytes.is_empty() {
                    let row = &layout::MESSAGE;
                    if let Some(whole) = self.transfers.receive(&mut bytes, LONGEST_MESSAGE, row)? {
                        deliver(whole.frame(), core);
                    }
                }
                Ok(())
            }
            Lane::Snapshots => {
                self.link.take_reliable(lane, bytes.len(), now);
                world.add_reliable_bytes(bytes)?;
                self.apply_reliable_snapshots(world, core, now)
            }
        }
    }

    /// Acknowledges the snapshot that the mirror now shows, and delivers what has waited for it.
    fn handle_snapshot(&mut self, world: &World, core: &mut Core, now: Instant) -> Result<()> {
        self.link.snapshot = world.shown();
        self.link.send_status_by(now);
        self.release_messages(world.shown(), core, now)
    }

    fn release_messages(&mut self, shown: SnapshotId, core: &mut Core, now: Instant) -> Result<()> {
        while self.held.front().is_some_and(|&(after, _)| after <= shown)
            && let Some((_, bytes)) = self.held.pop_front()
        {
            self.held_bytes -= bytes.len();
            self.decode_messages(&bytes, core, now)?;
        }
        Ok(())
    }

    #[inline]
    fn decode_messages(&mut self, bytes: &[u8], core: &mut Core, now: Instant) -> Result<()> {
        self.link.take_reliable(Lane::Messages, bytes.len(), now);
        self.messages.feed(bytes);
        while let Some(frame) = self.messages.next_frame()? {
            match frame.layout().code {
                code::MESSAGE | code::ROLES => deliver(frame, core),
                code::UNKNOWN => {}
                _ => return Err(malformed("the lane of messages")),
            }
            self.roles = roles_in(frame).unwrap_or(self.roles);
        }
        Ok(())
    }
}
