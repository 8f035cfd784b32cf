//! Deciding which ticks a client is sent, so that a narrow link gets fewer ticks and not older ones.
//!
//! The pacer limits the bytes of snapshots that are on their way. It lowers that limit when the round
//! trip grows, which shows that a queue is forming. Random loss, as on Wi-Fi, does not lower it.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crate::engine::link::RoundTrip;
use crate::server::SnapshotId;

/// A round trip that is this much above the least, besides twice the jitter, is taken for a queue,
const MAX_QUEUEING: Duration = Duration::from_millis(25);
/// if it stays there for this long. A shorter rise is chance.
const PERSISTENCE: Duration = Duration::from_millis(50);
/// Loss beyond this is taken for a link that drops what it cannot carry, and has no queue.
const MAX_RANDOM_LOSS: f64 = 0.25;
/// The share of the bytes in flight that is allowed after a queue has been seen.
const DECREASE: f64 = 0.7;
/// Otherwise the limit grows by one snapshot for this many that are acknowledged.
const SNAPSHOTS_PER_INCREASE: usize = 12;
/// A client is not keeping up if it has not acknowledged [`MAX_OVERDUE`] snapshots, of which the first
/// is this much later than a round trip.
const OVERDUE: Duration = Duration::from_millis(150);
const MAX_OVERDUE: usize = 3;
/// No more snapshots than this are on their way, whatever round trip a client makes its link show.
const MAX_FLIGHTS: usize = 1024;

/// A snapshot that is on its way.
#[derive(Clone, Copy, Debug)]
pub(super) struct Flight {
    pub(super) snapshot: SnapshotId,
    /// One more than the number of its last datagram, or `None` if it travels by TCP.
    pub(super) datagrams_end: Option<u64>,
    pub(super) bytes: usize,
    pub(super) sent_at: Instant,
}

#[derive(Debug)]
pub(super) struct Pacer {
    flights: VecDeque<Flight>,
    bytes_in_flight: usize,
    limit: usize,
    /// Since when every sample has shown a queue.
    congested_since: Option<Instant>,
    /// The limit is not lowered again before the effect of the last decrease can be seen.
    next_decrease: Instant,
}

impl Pacer {
    pub(super) fn new(now: Instant) -> Self {
        Self {
            flights: VecDeque::new(),
            bytes_in_flight: 0,
            limit: usize::MAX,
            congested_since: None,
            next_decrease: now,
        }
    }

    /// Whether another snapshot, of about the size of the last, may be sent now.
    pub(super) fn allows_snapshot(&self, round_trip: &RoundTrip, now: Instant) -> bool {
        let (Some(oldest), Some(newest)) = (self.flights.front(), self.flights.back()) else {
            return true;
        };
        if self.flights.len() >= MAX_FLIGHTS {
            return false;
        }
        // If the last datagrams or their acknowledgement were lost, only another snapshot shows it.
        let timeout = OVERDUE / 2 + 2 * round_trip.smoothed.unwrap_or_default();
        if newest.datagrams_end.is_some() && now - newest.sent_at > timeout {
            return true;
        }
        let is_overdue = now - oldest.sent_at > round_trip.minimum() + OVERDUE;
        !(is_overdue && self.flights.len() >= MAX_OVERDUE)
            && self.bytes_in_flight + newest.bytes <= self.limit
    }

    pub(super) fn add(&mut self, flight: Flight) {
        self.bytes_in_flight += flight.bytes;
        self.flights.push_back(flight);
    }

    /// Takes a new sample of the round trip. Call it before [`Pacer::acknowledge`].
    pub(super) fn measure(&mut self, round_trip: &RoundTrip, loss: f64, now: Instant) {
        let longest = round_trip.minimum() + MAX_QUEUEING + 2 * round_trip.jitter.min(MAX_QUEUEING);
        if round_trip.latest <= longest && loss <= MAX_RANDOM_LOSS {
            self.congested_since = None;
        } else if now - *self.congested_since.get_or_insert(now) >= PERSISTENCE
            && now >= self.next_decrease
        {
            self.limit = (self.limit.min(self.bytes_in_flight) as f64 * DECREASE) as usize;
            self.next_decrease = now + round_trip.latest.max(PERSISTENCE);
        }
    }

    /// Forgets the snapshots that the client has, and those whose datagrams it has seen the end of.
    pub(super) fn acknowledge(&mut self, snapshot: SnapshotId, datagrams_seen: u64) {
        while let Some(flight) = self.flights.front().copied()
            && (flight.snapshot <= snapshot
                || flight.datagrams_end.is_some_and(|end| end <= datagrams_seen))
        {
            self.flights.pop_front();
            self.bytes_in_flight -= flight.bytes;
            if self.congested_since.is_none() {
                let increase = flight.bytes.div_ceil(SNAPSHOTS_PER_INCREASE);
                // One snapshot is always allowed, so a limit below that would only delay growth.
                self.limit = self.limit.max(flight.bytes).saturating_add(increase);
            }
        }
    }

    /// Takes the snapshots that were sent by UDP for lost.
    pub(super) fn forget_datagrams(&mut self) {
        self.flights.retain(|flight| flight.datagrams_end.is_none());
        self.bytes_in_flight = self.flights.iter().map(|flight| flight.bytes).sum();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_client_that_acknowledges_nothing_has_few_flights() {
        let (mut now, round_trip) = (Instant::now(), RoundTrip::default());
        let mut pacer = Pacer::new(now);
        for snapshot in 1..5000 {
            now += Duration::from_secs(1);
            if pacer.allows_snapshot(&round_trip, now) {
                let datagrams_end = Some(snapshot);
                pacer.add(Flight { snapshot, datagrams_end, bytes: 1000, sent_at: now });
            }
        }
        assert_eq!(pacer.flights.len(), 1024);
    }
}
