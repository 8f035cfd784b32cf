//! How a queue is stored: as a linked list of blocks, each holding whole messages end to end.
//!
//! A message is copied in and freed at once, by the thread that made it. That keeps `malloc` on
//! its per-thread fast path, and leaves the consumer a few large blocks to join.

use std::ffi::c_int;
use std::mem::{self, MaybeUninit};
use std::{iter, ptr, slice};

use super::heap::{self, Block, packed_buffer_queue_entry};
use super::packed_buffer_queue;
use crate::marshal::wire;

/// Large enough for what the server usually sends a client in one tick, so that combining a queue
/// seldom has to copy.
const CHUNK_SIZE: usize = 8192;

/// Every method relies on two things: the queue is zeroed or was built by these methods, and the
/// caller holds its lock, so that `&mut self` really is exclusive.
impl packed_buffer_queue {
    pub(super) const EMPTY: Self = Self { head: ptr::null_mut(), tail: ptr::null_mut() };

    /// Adds a message. Returns `None` if memory is short.
    #[inline(always)]
    pub(super) fn push_back(&mut self, message: &[u8]) -> Option<()> {
        // SAFETY: the tail is a block of this queue.
        match unsafe { self.tail.as_mut() } {
            Some(tail) if tail.room() >= message.len() => {
                tail.push(message);
                Some(())
            }
            _ => self.push_back_in_new_chunk(message),
        }
    }

    #[inline(never)]
    fn push_back_in_new_chunk(&mut self, message: &[u8]) -> Option<()> {
        chunk_of([message], message.len().max(CHUNK_SIZE)).map(|chunk| self.link_back(chunk))
    }

    /// Adds a message. Returns `None` if memory is short.
    pub(super) fn push_front(&mut self, message: &[u8]) -> Option<()> {
        let chunk = chunk_of([message], message.len())?.as_ptr();
        // SAFETY: the block is new.
        unsafe { (*chunk).next = mem::replace(&mut self.head, chunk) };
        if self.tail.is_null() {
            self.tail = chunk;
        }
        Some(())
    }

    /// The queued bytes, in order.
    pub(super) fn pieces(&self) -> impl Iterator<Item = &[u8]> {
        // SAFETY: these are the blocks of this queue.
        unsafe {
            iter::successors(self.head.as_ref(), |chunk| chunk.next.as_ref())
                .map(|chunk| chunk.message.written())
        }
    }

    pub(super) fn length(&self) -> usize {
        self.pieces().map(<[u8]>::len).sum()
    }

    /// Removes at most `limit` bytes from the front. They are whole messages, unless the first
    /// alone is over the limit.
    pub(super) fn split_front(&mut self, limit: usize) -> Self {
        let (mut front, mut room) = (Self::EMPTY, limit);
        while let Some(chunk) = self.unlink_first_chunk_within(&mut room) {
            front.link_back(chunk);
        }
        if front.head.is_null()
            && let Some(part) = self.cut_first_chunk(limit)
        {
            front.link_back(part);
        }
        front
    }

    /// Joins all the bytes into one block of exactly their size. Returns `None` if there are no
    /// bytes, or if memory is short.
    pub(super) fn join(mut self) -> Option<Block> {
        let joined = if self.head == self.tail {
            self.unlink_first_chunk()
        } else {
            chunk_of(self.pieces(), self.length())
        };
        while let Some(chunk) = self.unlink_first_chunk() {
            // SAFETY: the queue has given up the block.
            unsafe { heap::free(chunk.cast()) };
        }
        joined.inspect(|block| {
            // SAFETY: the block is ours alone.
            let message = unsafe { &mut (*block.as_ptr()).message };
            // Callers send `buffer_size` bytes.
            message.buffer_size = message.buffer_cursor as u32;
        })
    }

    fn link_back(&mut self, chunk: Block) {
        let chunk = chunk.as_ptr();
        // SAFETY: the old tail is a block of this queue.
        match unsafe { mem::replace(&mut self.tail, chunk).as_mut() } {
            Some(tail) => tail.next = chunk,
            None => self.head = chunk,
        }
    }

    fn unlink_first_chunk_within(&mut self, room: &mut usize) -> Option<Block> {
        *room = room.checked_sub(self.pieces().next()?.len())?;
        self.unlink_first_chunk()
    }

    fn unlink_first_chunk(&mut self) -> Option<Block> {
        let first = Block::new(self.head)?;
        // SAFETY: it is a block of this queue.
        self.head = unsafe { mem::replace(&mut (*first.as_ptr()).next, ptr::null_mut()) };
        if self.head.is_null() {
            *self = Self::EMPTY;
        }
        Some(first)
    }

    /// Removes `length` bytes from a first chunk that has more.
    fn cut_first_chunk(&mut self, length: usize) -> Option<Block> {
        let (front, rest) = self.pieces().next()?.split_at(length);
        let (front, rest) = (chunk_of([front], length)?, rest.len());
        // SAFETY: the head is a block of this queue, with `length + rest` bytes.
        unsafe {
            let first = &mut (*self.head).message;
            first.buffer.copy_from(first.buffer.add(length), rest);
            first.buffer_cursor = rest as c_int;
        }
        Some(front)
    }
}

fn chunk_of<'a>(pieces: impl IntoIterator<Item = &'a [u8]>, size: usize) -> Option<Block> {
    let mut block = heap::allocate(size)?;
    // SAFETY: the block is new.
    let chunk = unsafe { block.as_mut() };
    for piece in pieces {
        chunk.push(piece);
    }
    Some(block)
}

impl packed_buffer_queue_entry {
    #[inline(always)]
    fn room(&self) -> usize {
        self.message.buffer_size as usize - self.message.buffer_cursor as usize
    }

    #[inline(always)]
    fn push(&mut self, bytes: &[u8]) {
        assert!(bytes.len() <= self.room());
        let end = self.message.buffer.wrapping_add(self.message.buffer_cursor as usize);
        self.message.buffer_cursor += bytes.len() as c_int;
        // SAFETY: the block has the room.
        let room = unsafe { slice::from_raw_parts_mut(end.cast::<MaybeUninit<u8>>(), bytes.len()) };
        wire::copy(room, bytes);
    }
}
