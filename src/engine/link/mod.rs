//! What both ends of a session do once they have keys: sealing packets, acknowledging them, and
//! measuring the link.
//!
//! A packet travels as a UDP datagram, or as a *record*, which is a SEALED frame on the session's
//! TCP connection. Reliable bytes always travel in records. All else travels in datagrams while the
//! link uses UDP.

mod keys;
mod lane;
mod meter;
mod packet;
mod replay;
mod unreliable;

use std::time::{Duration, Instant};

pub(super) use keys::{ANSWER_SIZE, Keys, Offer, TAG_SIZE, WIRE_VERSION};
pub(super) use lane::{Lane, SendQueue};
pub(super) use meter::{Loss, RecentMinimum, RoundTrip};
pub(super) use packet::{Chunk, MAX_TIME, Packet, Shard, Status, malformed};

use super::layout;
use crate::server::SnapshotId;
use crate::{Error, ErrorKind, Result};
use keys::Nonce;
use replay::ReplayWindow;
use unreliable::Unreliable;

/// The most bytes in a datagram. With its headers, that fits every path that can carry IPv6.
pub(super) const MAX_DATAGRAM: usize = 1200;
/// The most bytes that a datagram needs besides its chunks: a client's id, the datagram's number, the
/// tag, and a status in which no counter has passed 2^42.
pub(super) const DATAGRAM_OVERHEAD: usize = 6 + NUMBER_SIZE + TAG_SIZE + 1 + 8 * 6;
/// Each end sends something at least this often. It is a little more than the period of two ticks a
/// second, so that such a game needs no extra packets.
pub(super) const HEARTBEAT: Duration = Duration::from_millis(550);
/// A peer that has sent nothing for this long has lost two heartbeats, or has stopped.
pub(super) const SILENCE: Duration = Duration::from_millis(1250);

/// The bytes of a datagram's number.
const NUMBER_SIZE: usize = 6;
/// The most bytes of one lane in a record. The lanes take turns at this grain.
const LANE_BYTES_PER_RECORD: usize = 16 << 10;
/// An acknowledgement waits this long for a packet that would be sent anyway.
const ACKNOWLEDGEMENT_DELAY: Duration = Duration::from_millis(50);

/// How a packet has travelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Via {
    Udp,
    Tcp,
}

/// How well a link works, as one end has measured it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LinkQuality {
    /// Whether snapshots and unreliable messages travel by UDP. If not, they travel by TCP.
    pub uses_udp: bool,
    /// The smoothed round trip, if one has been measured.
    pub round_trip: Option<Duration>,
    /// The share of this end's recent datagrams that were lost, from 0 to 1.
    pub send_loss: f64,
    /// The same for the peer's datagrams.
    pub receive_loss: f64,
    /// How often the session has moved to a new TCP connection.
    pub resumptions: u32,
}

/// What a packet's status has told its receiver.
#[derive(Clone, Copy, Debug)]
pub(super) struct News {
    /// No packet that was sent later has arrived.
    pub(super) is_newest: bool,
    /// It gave a new sample of the round trip.
    pub(super) has_round_trip: bool,
    /// It acknowledged reliable bytes.
    pub(super) has_acknowledged: bool,
}

/// One end of a session.
#[derive(Debug)]
pub(super) struct Link {
    /// Whether this end sends datagrams.
    pub(super) uses_udp: bool,
    /// What [`Status::snapshot`] says in this end's packets.
    pub(super) snapshot: SnapshotId,
    pub(super) unreliable: Unreliable,
    pub(super) round_trip: RoundTrip,
    pub(super) send_loss: Loss,
    receive_loss: Loss,

    keys: Keys,
    /// When this end's clock showed 0.
    epoch: Instant,
    /// The peer's newest `sent_at`, and when that first arrived.
    peer_time: Option<(u64, Instant)>,
    /// When a packet must next be sent, by UDP if that is in use.
    status_due: Instant,
    /// When any packet must next be sent, because reliable bytes have been taken.
    acknowledgement_due: Option<Instant>,

    datagrams_sent: u64,
    replay_window: ReplayWindow,
    /// The number of the TCP connection. Its records are numbered from 1, as 0 is its proof.
    connection: u16,
    records_sent: u64,
    records_received: u64,
    resumptions: u32,

    queues: [SendQueue; Lane::COUNT],
    /// How many bytes of each lane have arrived, and how many of those have been taken.
    received: [u64; Lane::COUNT],
    taken: [u64; Lane::COUNT],
}

impl Link {
    /// `max_window` bounds the bytes of one lane that are on their way.
    pub(super) fn new(keys: Keys, max_window: usize, epoch: Instant, now: Instant) -> Self {
        Self {
            uses_udp: false,
            snapshot: 0,
            unreliable: Unreliable::default(),
            round_trip: RoundTrip::default(),
            send_loss: Loss::default(),
            receive_loss: Loss::default(),
            keys,
            epoch,
            peer_time: None,
            status_due: now + HEARTBEAT,
            acknowledgement_due: None,
            datagrams_sent: 0,
            replay_window: ReplayWindow::default(),
            connection: 1,
            records_sent: 0,
            records_received: 0,
            resumptions: 0,
            queues: Lane::ALL.map(|_| SendQueue::new(max_window)),
            received: [0; Lane::COUNT],
            taken: [0; Lane::COUNT],
        }
    }

    pub(super) fn quality(&self) -> LinkQuality {
        LinkQuality {
            uses_udp: self.uses_udp,
            round_trip: self.round_trip.smoothed,
            send_loss: self.send_loss.share(),
            receive_loss: self.receive_loss.share(),
            resumptions: self.resumptions,
        }
    }

    pub(super) fn queue(&self, lane: Lane) -> &SendQueue {
        &self.queues[lane as usize]
    }

    pub(super) fn queue_mut(&mut self, lane: Lane) -> &mut SendQueue {
        &mut self.queues[lane as usize]
    }

    /// The reliable bytes that the peer has yet to acknowledge.
    pub(super) fn backlog(&self) -> usize {
        self.queues.iter().map(SendQueue::backlog).sum()
    }

    /// The number that the next datagram will have.
    pub(super) fn datagrams_sent(&self) -> u64 {
        self.datagrams_sent
    }

    /// One more than the highest number of a datagram that has arrived.
    pub(super) fn datagrams_seen(&self) -> u64 {
        self.replay_window.seen
    }

    /// Makes sure that the peer gets a status by `time`.
    pub(super) fn send_status_by(&mut self, time: Instant) {
        self.status_due = self.status_due.min(time);
    }

    /// Puts the next heartbeat off.
    pub(super) fn postpone_status(&mut self, now: Instant) {
        self.status_due = now + HEARTBEAT;
    }

    /// When a packet must be sent even if there is nothing new to put in it.
    pub(super) fn deadline(&self) -> Instant {
        self.acknowledgement_due.map_or(self.status_due, |due| due.min(self.status_due))
    }

    /// Whether a chunk could be sent now.
    pub(super) fn has_chunks(&self) -> bool {
        !self.unreliable.is_empty() || self.queues.iter().any(|queue| queue.sendable() > 0)
    }

    /// Lets every queued byte out, because the session is ending.
    pub(super) fn remove_windows(&mut self) {
        for queue in &mut self.queues {
            queue.remove_window();
        }
    }

    /// Replaces `packet` with this end's status.
    pub(super) fn begin_packet(&mut self, via: Via, packet: &mut Vec<u8>, now: Instant) {
        self.write_status(via, false, packet, now);
    }

    /// Replaces `packet` with the next one to send by UDP, and returns whether there is one.
    pub(super) fn next_datagram(&mut self, packet: &mut Vec<u8>, now: Instant) -> bool {
        // A record that is about to leave will carry the acknowledgement.
        let has_record = self.queues.iter().any(|queue| queue.sendable() > 0);
        let due = if has_record { self.status_due } else { self.deadline() };
        if !self.uses_udp || now < due && self.unreliable.is_empty() {
            return false;
        }
        self.begin_packet(Via::Udp, packet, now);
        self.unreliable.fill(packet, packet.len() + MAX_DATAGRAM - DATAGRAM_OVERHEAD);
        true
    }

    /// Replaces `packet` with the next one to send by TCP, and returns whether there is one.
    pub(super) fn next_record(&mut self, packet: &mut Vec<u8>, now: Instant) -> bool {
        let lengths = self.queues.each_ref().map(|it| it.sendable().min(LANE_BYTES_PER_RECORD));
        let is_due = !self.uses_udp && (now >= self.deadline() || !self.unreliable.is_empty());
        if !is_due && lengths == [0; Lane::COUNT] {
            return false;
        }
        let mut sending = self.queues.iter().zip(lengths);
        let is_pressed = sending.any(|(it, length)| length > 0 && it.wants_acknowledgement(length));
        self.write_status(Via::Tcp, is_pressed, packet, now);
        if !self.uses_udp {
            self.unreliable.fill(packet, LANE_BYTES_PER_RECORD / 2);
        }
        // Snapshots go first, because messages may have to wait for them.
        for (lane, length) in Lane::ALL.into_iter().zip(lengths).rev().filter(|it| it.1 > 0) {
            let queue = self.queue_mut(lane);
            packet::write_reliable_head(lane, queue.next_offset(), length, packet);
            queue.send(length, packet, now);
        }
        true
    }

    /// Appends a packet as a datagram.
    pub(super) fn seal_datagram(&mut self, packet: &[u8], out: &mut Vec<u8>) {
        let number = self.datagrams_sent;
        self.datagrams_sent += 1;
        out.extend_from_slice(&number.to_be_bytes()[size_of::<u64>() - NUMBER_SIZE..]);
        self.keys.seal(Nonce { connection: 0, number }, packet, out);
    }

    /// The size of the datagram for a packet of this length.
    pub(super) fn datagram_size(packet_length: usize) -> usize {
        NUMBER_SIZE + packet_length + TAG_SIZE
    }

    /// Appends a packet as a SEALED frame.
    pub(super) fn seal_record(&mut self, packet: &[u8], out: &mut Vec<u8>) {
        self.records_sent += 1;
        out.push(layout::SEALED.opcode as u8);
        out.extend_from_slice(&((packet.len() + TAG_SIZE) as u32).to_be_bytes());
        let nonce = Nonce { connection: self.connection, number: self.records_sent };
        self.keys.seal(nonce, packet, out);
    }

    /// Replaces `packet` with what a datagram holds. Returns false if it is forged or repeated.
    pub(super) fn open_datagram(&mut self, datagram: &[u8], packet: &mut Vec<u8>) -> bool {
        let Some((number, sealed)) = datagram.split_at_checked(NUMBER_SIZE) else { return false };
        let number = number.iter().fold(0, |sum, &byte| sum << 8 | u64::from(byte));
        let is_accepted = datagram.len() <= MAX_DATAGRAM
            && self.replay_window.is_new(number)
            && self.keys.open(Nonce { connection: 0, number }, sealed, packet);
        if is_accepted {
            self.replay_window.insert(number);
            self.receive_loss.update(self.replay_window.seen, self.replay_window.missing());
        }
        is_accepted
    }

    /// Replaces `packet` with what the next SEALED frame holds.
    pub(super) fn open_record(&mut self, sealed: &[u8], packet: &mut Vec<u8>) -> Result<()> {
        self.records_received += 1;
        let nonce = Nonce { connection: self.connection, number: self.records_received };
        if !self.keys.open(nonce, sealed, packet) {
            let cause =
                "a record was not sealed with this session's key, or was changed on its way";
            return Err(Error::new(ErrorKind::Protocol, cause));
        }
        Ok(())
    }

    /// What shows the peer that a new TCP connection with this number is this end's.
    pub(super) fn proof(&self, connection: u16) -> [u8; TAG_SIZE] {
        let mut tag = Vec::with_capacity(TAG_SIZE);
        self.keys.seal(Nonce { connection, number: 0 }, &[], &mut tag);
        std::array::from_fn(|index| tag[index])
    }

    /// Moves to a new TCP connection if `proof` is the peer's for it, and returns whether it is.
    pub(super) fn resume(&mut self, connection: u16, proof: &[u8]) -> bool {
        let is_proven = connection > self.connection
            && self.keys.open(Nonce { connection, number: 0 }, proof, &mut Vec::new());
        if is_proven {
            (self.connection, self.records_sent, self.records_received) = (connection, 0, 0);
            self.resumptions += 1;
            for queue in &mut self.queues {
                queue.rewind();
            }
        }
        is_proven
    }

    /// Acts on an opened packet's status, and returns the packet for its chunks. `arrived` is when it
    /// reached this machine, as far as that is known.
    pub(super) fn receive<'a>(
        &mut self,
        packet: &'a [u8],
        via: Via,
        arrived: Instant,
        now: Instant,
    ) -> Result<(Packet<'a>, News)> {
        let packet = Packet::read(packet)?;
        let status = &packet.status;
        let newest_time = self.peer_time.map_or(1, |(time, _)| time);
        let is_newest = status.sent_at >= newest_time;
        // Of the datagrams that leave together, only the first has not waited behind the others.
        let is_first = is_newest && self.peer_time.is_none_or(|(time, _)| time < status.sent_at);
        if is_first {
            self.peer_time = Some((status.sent_at, arrived));
        }
        if is_newest && status.datagrams_seen <= self.datagrams_sent {
            self.send_loss.update(status.datagrams_seen, status.datagrams_missing);
        }
        // A record may have waited for a retransmission, which says nothing about the datagrams.
        let has_round_trip = is_first && status.echo != 0 && (via == Via::Udp || !self.uses_udp);
        if has_round_trip {
            let sample = self.clock_at(arrived).saturating_sub(status.echo).max(1);
            self.round_trip.add(Duration::from_micros(sample), now);
        }
        let mut has_acknowledged = false;
        for (queue, offset) in self.queues.iter_mut().zip(status.acknowledged) {
            has_acknowledged |= queue.acknowledge(offset, self.round_trip.minimum(), now)?;
        }
        if status.wants_acknowledgement {
            self.acknowledgement_due = Some(now);
        }
        Ok((packet, News { is_newest, has_round_trip, has_acknowledged }))
    }

    /// The bytes of a [`Chunk::Reliable`] that have not arrived before.
    pub(super) fn receive_reliable<'a>(
        &mut self,
        lane: Lane,
        offset: u64,
        bytes: &'a [u8],
    ) -> Result<&'a [u8]> {
        let received = &mut self.received[lane as usize];
        let repeated = received.checked_sub(offset).ok_or_else(|| malformed("a lane's offset"))?;
        let new = &bytes[repeated.min(bytes.len() as u64) as usize..];
        *received += new.len() as u64;
        Ok(new)
    }

    /// Acknowledges `count` more bytes of a lane, which lets the peer send as many more.
    pub(super) fn take_reliable(&mut self, lane: Lane, count: usize, now: Instant) {
        self.taken[lane as usize] += count as u64;
        self.acknowledgement_due.get_or_insert(now + ACKNOWLEDGEMENT_DELAY);
    }

    /// This end's clock in microseconds, which is never 0.
    pub(super) fn clock_at(&self, time: Instant) -> u64 {
        (time.saturating_duration_since(self.epoch).as_micros() as u64).max(1)
    }

    fn write_status(&mut self, via: Via, is_pressed: bool, packet: &mut Vec<u8>, now: Instant) {
        if self.uses_udp || via == Via::Tcp {
            self.acknowledgement_due = None;
        }
        if self.uses_udp == (via == Via::Udp) {
            self.status_due = now + HEARTBEAT;
        }
        let held = |arrived| now.saturating_duration_since(arrived).as_micros() as u64;
        let status = Status {
            uses_udp: self.uses_udp,
            wants_acknowledgement: is_pressed,
            sent_at: self.clock_at(now),
            echo: self.peer_time.map_or(0, |(time, arrived)| time + held(arrived)),
            datagrams_seen: self.replay_window.seen,
            datagrams_missing: self.replay_window.missing(),
            snapshot: self.snapshot,
            acknowledged: self.taken,
        };
        packet.clear();
        status.write(packet);
    }
}

/// The packet for an address that is not proven. It holds only the challenge, so it is short, and
/// tells whoever gets it nothing.
pub(super) fn challenge_packet(token: u64, has_moved: bool) -> Vec<u8> {
    let mut packet = Vec::new();
    Status::default().write(&mut packet);
    Chunk::Challenge { token, has_moved }.write(&mut packet);
    packet
}

/// A client pads its datagrams' packets to this length, which no challenge exceeds.
pub(super) const MIN_CLIENT_PACKET: usize = 9 + 2 + super::varint::MAX_VARINT + 1;
