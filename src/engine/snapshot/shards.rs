//! Cutting a snapshot into datagrams, with parity against loss, and putting it together again.

use std::collections::BTreeMap;

use super::parity::{self, MAX_SHARDS};
use crate::Result;
use crate::engine::link::{DATAGRAM_OVERHEAD, MAX_DATAGRAM, Shard, malformed};
use crate::server::SnapshotId;

/// The most bytes in a shard. The rest of its chunk takes up to 12.
const MAX_SHARD_SIZE: usize = MAX_DATAGRAM - DATAGRAM_OVERHEAD - 12;
/// A longer snapshot travels by TCP.
pub(in crate::engine) const MAX_SHARDED_BYTES: usize = MAX_SHARDS * MAX_SHARD_SIZE;
/// More parity would cost more time than a tick is worth.
const MAX_PARITY_SHARDS: usize = 32;
/// Below this loss, parity is not worth its bytes.
const NEGLIGIBLE_LOSS: f64 = 0.001;
/// Beyond this loss, the link is more likely overloaded than noisy, and more parity would harm it.
const MAX_LOSS: f64 = 0.25;
/// How many snapshots may be incomplete at once. Datagrams can overtake each other.
const MAX_INCOMPLETE: usize = 8;

/// A snapshot in shards of equal size, and the parity shards that any client has needed so far.
#[derive(Debug)]
pub(in crate::engine) struct Shards {
    snapshot: SnapshotId,
    bytes: Vec<u8>,
    size: usize,
    data_count: usize,
}

impl Shards {
    /// `bytes` must not be empty, nor longer than [`MAX_SHARDED_BYTES`].
    pub(in crate::engine) fn new(snapshot: SnapshotId, mut bytes: Vec<u8>) -> Self {
        let data_count = bytes.len().div_ceil(MAX_SHARD_SIZE);
        let size = bytes.len().div_ceil(data_count);
        bytes.resize(data_count * size, 0);
        Self { snapshot, bytes, size, data_count }
    }

    /// The shards to send over a link that loses this share of its datagrams.
    pub(in crate::engine) fn for_loss(&mut self, loss: f64) -> impl Iterator<Item = Shard<'_>> {
        let count = self.data_count + parity_count(self.data_count, loss);
        for index in self.bytes.len() / self.size..count {
            self.bytes.resize((index + 1) * self.size, 0);
            let (earlier, new) = self.bytes.split_at_mut(index * self.size);
            parity::encode(&earlier[..self.data_count * self.size], index - self.data_count, new);
        }
        let (snapshot, data_count) = (self.snapshot, self.data_count as u8);
        let shards = self.bytes.chunks(self.size).zip(0..=u8::MAX).take(count);
        shards.map(move |(bytes, index)| Shard { snapshot, data_count, index, bytes })
    }
}

/// The fewest parity shards with which a snapshot is lost no more often than one datagram is.
fn parity_count(data_count: usize, loss: f64) -> usize {
    if data_count == 1 || loss < NEGLIGIBLE_LOSS {
        return 0;
    }
    let loss = loss.min(MAX_LOSS);
    // The chance that the snapshot is completed by exactly its shard number `data_count + count`
    // follows the negative binomial distribution.
    let mut chance = (1.0 - loss).powi(data_count as i32);
    let mut total = chance;
    for count in 0..MAX_PARITY_SHARDS {
        if total >= 1.0 - loss {
            return count;
        }
        chance *= loss * (data_count + count) as f64 / (count + 1) as f64;
        total += chance;
    }
    MAX_PARITY_SHARDS
}

#[derive(Debug)]
struct Incomplete {
    /// The data shards, with zeros for those that have not arrived.
    data: Vec<u8>,
    has_arrived: Vec<bool>,
    parity: Vec<(usize, Vec<u8>)>,
    needed: usize,
}

/// The snapshots of which some shards have arrived.
#[derive(Debug, Default)]
pub(in crate::engine) struct Reassembly {
    incomplete: BTreeMap<SnapshotId, Incomplete>,
    last_completed: SnapshotId,
}

impl Reassembly {
    /// Returns the shard's snapshot, with its padding, if it is now complete and the newest so far.
    pub(in crate::engine) fn add(&mut self, shard: Shard) -> Result<Option<Vec<u8>>> {
        let (count, index) = (usize::from(shard.data_count), usize::from(shard.index));
        let size = shard.bytes.len();
        if !(1..=MAX_SHARDS).contains(&count) || index >= count + MAX_PARITY_SHARDS || size == 0 {
            return Err(malformed("a shard"));
        }
        if shard.snapshot <= self.last_completed {
            return Ok(None);
        }
        let snapshot = self.incomplete.entry(shard.snapshot).or_insert_with(|| Incomplete {
            data: vec![0; count * size],
            has_arrived: vec![false; count + MAX_PARITY_SHARDS],
            parity: Vec::new(),
            needed: count,
        });
        if snapshot.has_arrived.len() != count + MAX_PARITY_SHARDS
            || snapshot.data.len() != count * size
            || std::mem::replace(&mut snapshot.has_arrived[index], true)
        {
            return Err(malformed("a shard"));
        }
        match index.checked_sub(count) {
            Some(row) => snapshot.parity.push((row, shard.bytes.into())),
            None => snapshot.data[index * size..][..size].copy_from_slice(shard.bytes),
        }
        snapshot.needed -= 1;
        if snapshot.needed > 0 {
            if self.incomplete.len() > MAX_INCOMPLETE {
                self.incomplete.pop_first();
            }
            return Ok(None);
        }
        let missing: Vec<_> = (0..count).filter(|&index| !snapshot.has_arrived[index]).collect();
        let mut data = std::mem::take(&mut snapshot.data);
        parity::restore(&mut data, &missing, std::mem::take(&mut snapshot.parity));
        self.incomplete.retain(|&id, _| id > shard.snapshot);
        self.last_completed = shard.snapshot;
        Ok(Some(data))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn parity_follows_the_loss_and_the_size() {
        // Of 6 datagrams at 5% loss, two or more are lost 3.3% of the time.
        let cases = [(1, 0.2), (5, 0.0), (5, 0.01), (5, 0.05), (5, 0.1), (72, 0.05), (128, 1.0)];
        assert_eq!(cases.map(|(count, loss)| parity_count(count, loss)), [0, 0, 1, 1, 2, 7, 32]);
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(12))]
        #[test]
        fn any_shards_of_the_right_number_restore_a_snapshot(
            length in 1..12 * MAX_SHARD_SIZE,
            order in Just(Vec::from_iter(0..32)).prop_shuffle(),
        ) {
            let snapshot: Vec<u8> = (0..length).map(|at| (at * at % 251) as u8).collect();
            let mut shards = Shards::new(7, snapshot.clone());
            let mut shards: Vec<_> = shards.for_loss(MAX_LOSS).collect();
            shards.sort_by_key(|shard| order[usize::from(shard.index)]);
            let (mut reassembly, last) = (Reassembly::default(), usize::from(shards[0].data_count) - 1);
            for (position, &shard) in shards.iter().enumerate() {
                let whole = reassembly.add(shard).unwrap();
                prop_assert_eq!(whole.map(|it| it.starts_with(&snapshot)), (position == last).then_some(true));
            }
        }
    }
}
