//! Transfers: long messages that have a lane of their own, and whose progress can be read.
//!
//! On the lane, each is its number and its size, as two big-endian `u32`, and then its bytes.

use std::collections::VecDeque;
use std::sync::Arc;

use super::Payload;
use super::link::SendQueue;
use crate::protocol::{Layout, OwnedFrame};
use crate::{Error, ErrorKind, Result};

const HEAD_SIZE: usize = 8;

/// How far one transfer has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// The application's number for it.
    pub number: u32,
    /// The bytes that have arrived.
    pub done: usize,
    /// The bytes that it has in all.
    pub size: usize,
}

/// The transfers between one client and its server.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TransferStatus {
    /// The one that is arriving.
    pub receiving: Option<Progress>,
    /// The oldest one that the peer does not have yet.
    pub sending: Option<Progress>,
    /// How many the peer does not have yet.
    pub unfinished: usize,
}

/// A transfer as it is on the lane.
pub(super) fn encode(transfer: Payload) -> Arc<[u8]> {
    let size = transfer.data.len() as u32;
    [&transfer.number.to_be_bytes(), &size.to_be_bytes(), transfer.data].concat().into()
}

/// One end's record of its transfers.
#[derive(Debug, Default)]
pub(super) struct Transfers {
    /// The number and the size of each that is being sent, and where on the lane it ends.
    sending: VecDeque<(u32, usize, u64)>,
    /// The head and the bytes of the one that is arriving.
    arriving: Vec<u8>,
}

fn read_head(bytes: &[u8]) -> Option<(u32, usize)> {
    let (number, rest) = bytes.split_first_chunk()?;
    Some((u32::from_be_bytes(*number), u32::from_be_bytes(*rest.first_chunk()?) as usize))
}

impl Transfers {
    /// Queues what [`encode`] returned.
    pub(super) fn send(&mut self, encoded: &Arc<[u8]>, queue: &mut SendQueue) {
        while self.sending.front().is_some_and(|&(.., end)| end <= queue.acknowledged()) {
            self.sending.pop_front();
        }
        queue.push_shared(encoded);
        self.sending.extend(read_head(encoded).map(|(number, size)| (number, size, queue.end())));
    }

    pub(super) fn status(&self, queue: &SendQueue) -> TransferStatus {
        let finished = self.sending.partition_point(|&(.., end)| end <= queue.acknowledged());
        let sending = self.sending.get(finished).map(|&(number, size, end)| {
            let left = (end - queue.acknowledged()) as usize;
            Progress { number, done: size.saturating_sub(left), size }
        });
        let receiving = read_head(&self.arriving).map(|(number, size)| Progress {
            number,
            done: self.arriving.len() - HEAD_SIZE,
            size,
        });
        TransferStatus { receiving, sending, unfinished: self.sending.len() - finished }
    }

    /// Takes bytes from the front of `input`, up to the end of one transfer. If that is complete, it
    /// is returned as a frame of the layout `row`.
    pub(super) fn receive(
        &mut self,
        input: &mut &[u8],
        max_size: usize,
        row: &'static Layout,
    ) -> Result<Option<OwnedFrame>> {
        self.fill_to(HEAD_SIZE, input);
        let Some((number, size)) = read_head(&self.arriving) else { return Ok(None) };
        if size > max_size {
            let cause = format!("a transfer is longer than the limit of {max_size} bytes");
            return Err(Error::new(ErrorKind::Limit, cause));
        }
        self.fill_to(HEAD_SIZE + size, input);
        if self.arriving.len() < HEAD_SIZE + size {
            return Ok(None);
        }
        let whole = std::mem::take(&mut self.arriving);
        Ok(Some(Payload { number, data: &whole[HEAD_SIZE..] }.framed_as(row)))
    }

    fn fill_to(&mut self, length: usize, input: &mut &[u8]) {
        let wanted = length.saturating_sub(self.arriving.len());
        let (taken, rest) = input.split_at(wanted.min(input.len()));
        self.arriving.extend_from_slice(taken);
        *input = rest;
    }
}
