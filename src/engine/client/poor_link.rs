//! Simulating a poor link between a client and its server.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use crate::{Error, Result};

const MAX_DELAY: Duration = Duration::from_secs(10);
/// The bytes of TCP that are lost together.
const SEGMENT_SIZE: usize = 1400;
/// TCP repairs a loss after a round trip, and at least after this long.
const MIN_RETRANSMISSION: Duration = Duration::from_millis(10);
/// While this many items are on their way in one direction, datagrams are dropped.
const MAX_ITEMS: usize = 1 << 16;

/// What a simulated link does in each direction. The default does nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PoorLink {
    /// The share of packets that are lost, from 0 to 1. Bytes of TCP then come a round trip late.
    pub loss: f64,
    /// How many packets are lost in a row, on average. With 0 or 1, each is lost by itself.
    pub burst_length: u32,
    /// The share of datagrams that arrive twice, from 0 to 1.
    pub duplication: f64,
    /// How long every packet takes.
    pub delay: Duration,
    /// Each packet takes up to this much longer, so datagrams overtake each other.
    pub jitter: Duration,
    /// Whether every datagram is lost, as behind some firewalls.
    pub blocks_udp: bool,
}

impl PoorLink {
    pub(super) fn check(&self) -> Result<()> {
        for (name, share) in [("loss", self.loss), ("duplication", self.duplication)] {
            if !(0.0..=1.0).contains(&share) {
                let percent = 100.0 * share;
                return Err(Error::invalid(format_args!("the {name} is {percent}%, not 0 to 100")));
            }
        }
        for (name, time) in [("delay", self.delay), ("jitter", self.jitter)] {
            if time > MAX_DELAY {
                let message = format!("the {name} is {time:?}; the limit is {MAX_DELAY:?}");
                return Err(Error::invalid(message));
            }
        }
        Ok(())
    }
}

/// A datagram, or some bytes of the TCP connection.
#[derive(Debug)]
pub(super) struct Item {
    pub(super) due: Instant,
    pub(super) bytes: Vec<u8>,
    pub(super) is_datagram: bool,
}

/// One direction of the link.
#[derive(Debug)]
pub(super) struct Direction {
    /// By the time at which each arrives, and then by the order in which they were sent.
    items: BTreeMap<(Instant, u64), Item>,
    count: u64,
    /// When the last bytes of TCP arrive. Later ones cannot overtake them.
    stream_due: Option<Instant>,
    is_in_burst: bool,
    /// The state of a SplitMix64 generator.
    rng: u64,
}

impl Direction {
    fn new(seed: u64) -> Self {
        Self { items: BTreeMap::new(), count: 0, stream_due: None, is_in_burst: false, rng: seed }
    }

    /// Takes the next item that has arrived by `time`, or with `None` the next of any.
    pub(super) fn pop(&mut self, time: Option<Instant>) -> Option<Item> {
        let first = self.items.first_entry()?;
        time.is_none_or(|time| first.get().due <= time).then(|| first.remove())
    }

    fn push(&mut self, link: &PoorLink, bytes: &[u8], is_datagram: bool, now: Instant) {
        if !is_datagram {
            for segment in bytes.chunks(SEGMENT_SIZE) {
                let mut due = self.arrival(link, now);
                if self.is_lost(link) {
                    due += MIN_RETRANSMISSION.max(2 * link.delay + link.jitter);
                }
                let due =
                    *self.stream_due.insert(self.stream_due.map_or(due, |last| last.max(due)));
                self.insert(Item { due, bytes: segment.into(), is_datagram });
            }
        } else if !link.blocks_udp && !self.is_lost(link) && self.items.len() < MAX_ITEMS {
            for _ in 0..1 + u8::from(self.fraction() < link.duplication) {
                let due = self.arrival(link, now);
                self.insert(Item { due, bytes: bytes.into(), is_datagram });
            }
        }
    }

    fn insert(&mut self, item: Item) {
        self.count += 1;
        self.items.insert((item.due, self.count), item);
    }

    fn arrival(&mut self, link: &PoorLink, now: Instant) -> Instant {
        now + link.delay + link.jitter.mul_f64(self.fraction())
    }

    /// Gilbert's model: bursts begin and end at rates that give the loss and the mean length.
    fn is_lost(&mut self, link: &PoorLink) -> bool {
        let ending = 1.0 / f64::from(link.burst_length);
        let chance = if link.burst_length <= 1 || link.loss >= 1.0 {
            link.loss
        } else if self.is_in_burst {
            1.0 - ending
        } else {
            ending * link.loss / (1.0 - link.loss)
        };
        self.is_in_burst = self.fraction() < chance;
        self.is_in_burst
    }

    /// From 0 to just under 1.
    fn fraction(&mut self) -> f64 {
        self.rng = self.rng.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.rng ^ self.rng >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ mixed >> 31) >> 11) as f64 / (1_u64 << 53) as f64
    }
}

/// Stands between a client and its sockets.
#[derive(Debug)]
pub(super) struct Simulator {
    pub(super) link: PoorLink,
    pub(super) incoming: Direction,
    pub(super) outgoing: Direction,
}

impl Simulator {
    pub(super) fn new(seed: u64) -> Self {
        let (incoming, outgoing) = (Direction::new(seed), Direction::new(!seed));
        Self { link: PoorLink::default(), incoming, outgoing }
    }

    pub(super) fn receive(&mut self, bytes: &[u8], is_datagram: bool, now: Instant) {
        self.incoming.push(&self.link, bytes, is_datagram, now);
    }

    pub(super) fn send(&mut self, bytes: &[u8], is_datagram: bool, now: Instant) {
        self.outgoing.push(&self.link, bytes, is_datagram, now);
    }

    pub(super) fn deadline(&self) -> Option<Instant> {
        let directions = [&self.incoming, &self.outgoing];
        directions.iter().filter_map(|it| it.items.keys().next()).map(|&(due, _)| due).min()
    }

    /// Drops what is on its way, because its connection is over.
    pub(super) fn clear(&mut self) {
        for direction in [&mut self.incoming, &mut self.outgoing] {
            *direction = Direction::new(direction.rng);
        }
    }
}
