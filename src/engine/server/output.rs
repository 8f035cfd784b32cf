//! Sending snapshots and queued bytes to clients, and ending their connections.

use std::time::Instant;

use super::Server;
use super::encoder::{Encoder, Snapshot, world_part};
use super::objects::ChangeLog;
use super::pacer::Flight;
use super::replica::{Download, Replica};
use super::session::{Buffers, Session};
use crate::engine::link::{Chunk, Lane, Via};
use crate::engine::snapshot::Head;
use crate::server::{Closed, Core, SnapshotId, Transport, World};

impl Server {
    /// Sends the tick that the application has just taken to every client that is ready for it.
    pub(super) fn send_snapshots(&mut self, transport: &mut dyn Transport, now: Instant) {
        self.visibility.apply(&mut self.core.world);
        let (world, clock) = (&self.core.world, &self.core.clock);
        let time_us = (clock.tick_began - clock.started).as_micros() as u64;
        let head = Head { id: world.next_snapshot(), baseline: 0, tick: clock.tick, time_us };
        let replicas = self.sessions.iter_unordered().filter_map(|(_, it)| it.replica.as_ref());
        let baselines = replicas.map(|it| it.baseline).filter(|&baseline| baseline > 0);
        self.changes.begin_snapshot(world, baselines.min().unwrap_or(head.id));

        let mut encoder = Encoder::new(world, &self.changes, head);
        let (mut lagging, mut outcomes) = (Vec::new(), Vec::new());
        for (id, session) in self.sessions.iter_mut().filter(|(_, it)| !it.has_closed()) {
            session.begin_download(world, &self.changes);
            let Some(replica) = &session.replica else { continue };
            let view = replica.view();
            let sent = session.is_ready_for_snapshot(now).then(|| {
                let snapshot = encoder.snapshot_for(view);
                session.send_snapshot(head.id, snapshot, transport, &mut self.buffers, now)
            });
            if sent.is_none() {
                // This tick's messages must then follow the next snapshot that is sent.
                session.link.snapshot = head.id;
            }
            outcomes.push((id, sent));
            lagging.extend(session.replica.as_ref().map(Replica::possible_snapshots));
            if session.link.has_chunks() {
                session.schedule(&mut self.scheduled);
            }
        }
        for (id, sent) in outcomes {
            self.core.count_traffic(id, |traffic| match sent {
                Some(bytes) => {
                    traffic.bytes_sent += bytes as u64;
                    traffic.messages_sent += 1;
                }
                None => traffic.updates_skipped += 1,
            });
        }
        self.core.finish_tick(lagging);
    }

    pub(super) fn flush_sessions(&mut self, transport: &mut dyn Transport, now: Instant) {
        for id in self.scheduled.drain(..) {
            let Some(session) = self.sessions.get_mut(&id) else { continue };
            session.is_scheduled = false;
            if session.is_downloading() {
                // An object that the application has hidden since the last tick must not be sent.
                self.visibility.apply(&mut self.core.world);
                session.continue_download(&self.core.world, &self.changes);
            }
            let sent = session.flush(transport, &mut self.buffers, now);
            session.count_traffic(&mut self.core, sent, 0);
        }
    }

    /// Forgets a connection that has ended, and returns what it should still be sent.
    pub(super) fn last_bytes(&mut self, closed: &Closed, now: Instant) -> Vec<u8> {
        let id = closed.client.id;
        self.waiting_logins.remove(&id);
        self.held_back.remove(&id);
        let (opening, goodbye) = (self.openings.remove(&id), self.goodbye(&closed.reason));
        let Some(mut session) = self.sessions.remove(&id) else {
            let answer = opening.and_then(|opening| opening.answer);
            return answer.or(goodbye).map_or(Vec::new(), |frame| frame.bytes().into());
        };
        if closed.was_playing && !session.has_closed() {
            session.queue_everything(&mut self.buffers.packet, now);
        }
        if let Some(goodbye) = goodbye {
            session.queue_frame(goodbye.frame(), &mut self.buffers.packet, now);
        }
        session.unsent
    }
}

impl Session {
    /// Adds to the core's counters, and updates its count of queued bytes.
    #[inline]
    pub(super) fn count_traffic(&self, core: &mut Core, bytes_sent: usize, messages_sent: u64) {
        let queued = [Lane::Messages, Lane::Transfers].map(|lane| self.link.queue(lane).backlog());
        core.count_traffic(self.id, |traffic| {
            traffic.bytes_sent += bytes_sent as u64;
            traffic.messages_sent += messages_sent;
            traffic.queued_bytes = (queued[0] + queued[1]) as u64;
        });
    }

    pub(super) fn is_downloading(&self) -> bool {
        self.replica.as_ref().is_some_and(|it| matches!(it.download, Download::From(_)))
    }

    fn begin_download(&mut self, world: &World, log: &ChangeLog) {
        if let Some(replica) = self.replica.as_mut().filter(|it| it.download == Download::Waiting) {
            (replica.download, replica.baseline) = (Download::From(0), world.next_snapshot());
            self.continue_download(world, log);
        }
    }

    fn continue_download(&mut self, world: &World, log: &ChangeLog) {
        let queue = self.link.queue_mut(Lane::Snapshots);
        if let Some(replica) = &mut self.replica
            && let Download::From(first_id) = replica.download
            && queue.room() > 0
        {
            let (part, next_id) = world_part(world, log, replica.view(), first_id, queue.room());
            queue.push_shared(&part.into());
            replica.download = next_id.map_or(Download::Done, Download::From);
        }
    }

    fn is_ready_for_snapshot(&self, now: Instant) -> bool {
        let Some(replica) = &self.replica else { return false };
        // After UDP has failed, the client must first answer by TCP. If it has stopped, a snapshot
        // would only take memory and grow old.
        let is_answering = self.link.uses_udp || !self.awaits_answer;
        let has_room = replica.newest_sent == 0 || self.link.queue(Lane::Snapshots).room() > 0;
        replica.download == Download::Done
            && is_answering
            && has_room
            && replica.pacer.allows_snapshot(&self.link.round_trip, now)
    }

    /// Returns how many bytes have left by UDP.
    fn send_snapshot(
        &mut self,
        id: SnapshotId,
        snapshot: &mut Snapshot,
        transport: &mut dyn Transport,
        Buffers { packet, sealed }: &mut Buffers,
        now: Instant,
    ) -> usize {
        let (Some(replica), link) = (&mut self.replica, &mut self.link) else { return 0 };
        if snapshot.encoded.has_changes || replica.newest_sent == 0 {
            link.snapshot = id;
        }
        // The first snapshot must follow the parts of the world.
        let route = self.path.route().filter(|_| link.uses_udp && replica.newest_sent > 0);
        let mut flight = Flight {
            snapshot: id,
            datagrams_end: None,
            bytes: snapshot.encoded.len(),
            sent_at: now,
        };
        sealed.clear();
        if let Some(route) = route
            && let Some(shards) = snapshot.shards()
        {
            link.begin_packet(Via::Udp, packet, now);
            let (status_size, first_number) = (packet.len(), link.datagrams_sent());
            for shard in shards.for_loss(link.send_loss.share()) {
                packet.truncate(status_size);
                Chunk::Shard(shard).write(packet);
                link.seal_datagram(packet, sealed);
            }
            let count = (link.datagrams_sent() - first_number) as usize;
            transport.send_datagrams(route, sealed, sealed.len() / count);
            (flight.datagrams_end, flight.bytes) = (Some(link.datagrams_sent()), sealed.len());
            replica.unconfirmed = Some(snapshot.encoded.clone());
            // The client cannot show this snapshot before one that is still on its way by TCP.
            if replica.acknowledged >= replica.newest_reliable {
                self.path.await_snapshot(id, now);
            }
        } else {
            snapshot.encoded.push_to(link.queue_mut(Lane::Snapshots));
            (replica.baseline, replica.newest_reliable, replica.unconfirmed) = (id, id, None);
            self.path.await_nothing();
        }
        replica.newest_sent = id;
        replica.pacer.add(flight);
        sealed.len()
    }

    /// Seals all that is queued into `unsent`, with the last snapshot if that may have been lost.
    fn queue_everything(&mut self, packet: &mut Vec<u8>, now: Instant) {
        if let Some(snapshot) = self.replica.as_mut().and_then(|it| it.unconfirmed.take()) {
            snapshot.push_to(self.link.queue_mut(Lane::Snapshots));
        }
        self.link.remove_windows();
        while self.link.next_record(packet, now) {
            self.link.seal_record(packet, &mut self.unsent);
        }
    }
}
