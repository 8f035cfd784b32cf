//! What is inside a seal: the sender's status, and any number of chunks.

use super::Lane;
use crate::engine::varint::{Reader, put_varint, varint_size};
use crate::server::SnapshotId;
use crate::{Error, ErrorKind, Result};

/// What every packet says about its sender.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::engine) struct Status {
    /// The sender is using UDP. The server decides that, and the client follows.
    pub(in crate::engine) uses_udp: bool,
    /// The sender will soon be unable to send more without an acknowledgement.
    pub(super) wants_acknowledgement: bool,
    /// The sender's clock, in microseconds, or 0 if the status says nothing.
    pub(in crate::engine) sent_at: u64,
    /// The newest `sent_at` of the receiver's, plus the time since it arrived, or 0.
    pub(super) echo: u64,
    /// One more than the highest number of a datagram that has arrived.
    pub(in crate::engine) datagrams_seen: u64,
    /// How many datagrams below that number have not arrived.
    pub(super) datagrams_missing: u64,
    /// From a client, the snapshot that it shows. From a server, the snapshot that the client must
    /// show before it delivers the messages in this packet.
    pub(in crate::engine) snapshot: SnapshotId,
    /// How many bytes of each lane the sender has taken.
    pub(super) acknowledged: [u64; Lane::COUNT],
}

impl Status {
    pub(super) fn write(&self, out: &mut Vec<u8>) {
        out.push(u8::from(self.uses_udp) | u8::from(self.wants_acknowledgement) << 1);
        let fields =
            [self.sent_at, self.echo, self.datagrams_seen, self.datagrams_missing, self.snapshot];
        for value in fields.into_iter().chain(self.acknowledged) {
            put_varint(out, value);
        }
    }

    fn read(reader: &mut Reader) -> Option<Self> {
        let flags = reader.byte()?;
        Some(Self {
            uses_udp: flags & 1 != 0,
            wants_acknowledgement: flags & 2 != 0,
            sent_at: reader.varint().filter(|&time| time <= MAX_TIME)?,
            echo: reader.varint()?,
            datagrams_seen: reader.varint()?,
            datagrams_missing: reader.varint()?,
            snapshot: reader.varint()?,
            acknowledged: [reader.varint()?, reader.varint()?, reader.varint()?],
        })
    }
}

/// The latest time in microseconds that a peer may state. Sums of such times cannot overflow.
pub(in crate::engine) const MAX_TIME: u64 = 1 << 60;

/// One of a snapshot's shards, which all have the same size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::engine) struct Shard<'a> {
    pub(in crate::engine) snapshot: SnapshotId,
    /// How many shards hold the snapshot. Those with a higher index are parity.
    pub(in crate::engine) data_count: u8,
    pub(in crate::engine) index: u8,
    pub(in crate::engine) bytes: &'a [u8],
}

/// One item in a packet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::engine) enum Chunk<'a> {
    /// Bytes of a reliable lane, and where in the lane they start.
    Reliable { lane: Lane, offset: u64, bytes: &'a [u8] },
    /// An unreliable message. A later one has a higher sequence number.
    Unreliable { sequence: u64, number: u32, bytes: &'a [u8] },
    /// A part of a snapshot that travels by UDP.
    Shard(Shard<'a>),
    /// Asks the client to prove that it receives datagrams at the address to which this was sent.
    Challenge { token: u64, has_moved: bool },
    /// That proof.
    Response { token: u64 },
    /// A WELCOME or a GOODBYE.
    Frame(&'a [u8]),
    /// Padding, or a chunk that a later version has added.
    Ignored(&'a [u8]),
}

mod tag {
    pub(super) const PADDING: u8 = 0;
    pub(super) const RELIABLE: u8 = 1;
    pub(super) const UNRELIABLE: u8 = 2;
    pub(super) const SHARD: u8 = 3;
    pub(super) const CHALLENGE: u8 = 4;
    pub(super) const RESPONSE: u8 = 5;
    pub(super) const FRAME: u8 = 6;
}

/// Writes a chunk up to its last `length` bytes.
fn write_head(tag: u8, numbers: &[u64], length: usize, out: &mut Vec<u8>) {
    out.push(tag);
    put_varint(out, (numbers.iter().copied().map(varint_size).sum::<usize>() + length) as u64);
    for &number in numbers {
        put_varint(out, number);
    }
}

/// Writes a [`Chunk::Reliable`] whose `length` bytes the caller appends.
pub(super) fn write_reliable_head(lane: Lane, offset: u64, length: usize, out: &mut Vec<u8>) {
    write_head(tag::RELIABLE, &[lane as u64, offset], length, out);
}

impl<'a> Chunk<'a> {
    pub(in crate::engine) fn write(self, out: &mut Vec<u8>) {
        let (tag, numbers, bytes): (u8, &[u64], &[u8]) = match self {
            Self::Reliable { lane, offset, bytes } => {
                (tag::RELIABLE, &[lane as u64, offset], bytes)
            }
            Self::Unreliable { sequence, number, bytes } => {
                (tag::UNRELIABLE, &[sequence, number.into()], bytes)
            }
            Self::Shard(Shard { snapshot, data_count, index, bytes }) => {
                // The index is one byte, so that all the datagrams of a snapshot have one size.
                write_head(tag::SHARD, &[snapshot, data_count.into()], 1 + bytes.len(), out);
                out.push(index);
                return out.extend_from_slice(bytes);
            }
            Self::Challenge { token, has_moved } => {
                (tag::CHALLENGE, &[token, has_moved.into()], &[])
            }
            Self::Response { token } => (tag::RESPONSE, &[token], &[]),
            Self::Frame(bytes) => (tag::FRAME, &[], bytes),
            Self::Ignored(bytes) => (tag::PADDING, &[], bytes),
        };
        write_head(tag, numbers, bytes.len(), out);
        out.extend_from_slice(bytes);
    }

    fn read(reader: &mut Reader<'a>) -> Option<Self> {
        let (tag, mut body) = (reader.byte()?, Reader(reader.counted()?));
        Some(match tag {
            tag::RELIABLE => {
                let lane = *Lane::ALL.get(body.number::<usize>()?)?;
                Self::Reliable { lane, offset: body.varint()?, bytes: body.0 }
            }
            tag::UNRELIABLE => {
                Self::Unreliable { sequence: body.varint()?, number: body.number()?, bytes: body.0 }
            }
            tag::SHARD => Self::Shard(Shard {
                snapshot: body.varint()?,
                data_count: body.number()?,
                index: body.byte()?,
                bytes: body.0,
            }),
            tag::CHALLENGE => {
                Self::Challenge { token: body.varint()?, has_moved: body.varint()? != 0 }
            }
            tag::RESPONSE => Self::Response { token: body.varint()? },
            tag::FRAME => Self::Frame(body.0),
            _ => Self::Ignored(body.0),
        })
    }
}

/// A packet whose status has been read.
#[derive(Debug)]
pub(in crate::engine) struct Packet<'a> {
    pub(in crate::engine) status: Status,
    chunks: Reader<'a>,
}

impl<'a> Packet<'a> {
    pub(super) fn read(bytes: &'a [u8]) -> Result<Self> {
        let mut chunks = Reader(bytes);
        let status = Status::read(&mut chunks).ok_or_else(|| malformed("a packet's status"))?;
        Ok(Self { status, chunks })
    }

    pub(in crate::engine) fn next_chunk(&mut self) -> Result<Option<Chunk<'a>>> {
        if self.chunks.0.is_empty() {
            return Ok(None);
        }
        Chunk::read(&mut self.chunks).map(Some).ok_or_else(|| malformed("a chunk"))
    }
}

/// The error for something that the peer did seal, but that breaks the format.
#[cold]
pub(in crate::engine) fn malformed(what: &str) -> Error {
    Error::new(ErrorKind::Protocol, format_args!("{what} is malformed"))
}
