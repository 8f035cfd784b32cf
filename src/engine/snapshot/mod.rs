//! Snapshots: how a client's world differs at one tick from an earlier snapshot, its *baseline*.
//!
//! A snapshot holds the current value of every byte that has changed at any time since the baseline.
//! So it applies to the baseline and to every later snapshot alike, and neither end has to keep old
//! states of the world.

mod parity;
mod records;
mod shards;

pub(super) use records::{Record, RecordReader, RecordWriter};
pub(super) use shards::{MAX_SHARDED_BYTES, Reassembly, Shards};

use super::link::MAX_TIME;
use super::varint::{Reader, put_varint};
use crate::server::SnapshotId;

/// What comes before a snapshot's records.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Head {
    /// The snapshot's id, or 0 for a part of a newcomer's world, which is not shown yet.
    pub(super) id: SnapshotId,
    pub(super) baseline: SnapshotId,
    pub(super) tick: u64,
    pub(super) time_us: u64,
}

impl Head {
    /// The length of the whole snapshot, and then the head. `records_length` bytes must follow.
    pub(super) fn encode(self, records_length: usize) -> Vec<u8> {
        let (mut fields, mut out) = (Vec::new(), Vec::new());
        for value in [self.id, self.id - self.baseline, self.tick, self.time_us] {
            put_varint(&mut fields, value);
        }
        put_varint(&mut out, (fields.len() + records_length) as u64);
        out.append(&mut fields);
        out
    }

    /// Reads what follows a snapshot's length.
    pub(super) fn read(snapshot: &[u8]) -> Option<(Self, RecordReader<'_>)> {
        let mut reader = Reader(snapshot);
        let id = reader.varint()?;
        let baseline = id.checked_sub(reader.varint()?)?;
        let (tick, time_us) = (reader.varint()?, reader.varint().filter(|&it| it <= MAX_TIME)?);
        Some((Self { id, baseline, tick, time_us }, RecordReader::new(reader)))
    }
}
