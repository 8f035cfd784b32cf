//! What a client has to tell its caller, in order. A message costs no allocation.

use std::collections::VecDeque;

use crate::Error;
use crate::protocol::{Decoder, Frame, Layout};

/// Events that the caller has not taken: over half a minute of an ordinary game.
const MOST_EVENTS: usize = 64 * 1024;
const MOST_BYTES: usize = 16 << 20;
/// A message may bring this many events, itself included.
const EVENTS_PER_MESSAGE: usize = 2;

/// Something that happened to a client.
#[derive(Clone, Debug)]
pub enum Event<'a> {
    /// The server has taken the login, and the world follows.
    Joined {
        /// The own ship.
        ship_id: u32,
    },
    /// The time in which the server may still refuse the login is over.
    Accepted,
    /// The server sent a message, which the mirror already reflects.
    Message(Frame<'a>),
    /// In place of the messages about objects, for rules that show whole passes: what became of an
    /// object, with its update. For one that has gone, that is its last.
    Object(Change, Frame<'a>),
    /// That was the last message of a tick.
    EndOfPass,
    /// Every object has now been heard of.
    WorldComplete,
    /// The client has left the server in order to join again, there or elsewhere, for the reason
    /// in these words. The world and its ids are forgotten.
    Moving(String),
    /// There is no connection, and the client is trying to make one. The world is forgotten.
    Lost(Error),
    /// It has succeeded. This follows the [`Event::Joined`].
    Back,
    /// The connection is over, or never began. This is the last event.
    Ended(Error),
}

/// What a pass did to an object.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// It is new, or has come into sight.
    Appeared,
    /// Its update is another.
    Changed,
    /// It is deleted, or out of sight.
    Gone,
}

#[derive(Clone, Copy, Debug)]
enum Entry {
    Message(&'static Layout, u32, Option<Change>),
    EndOfPass,
    /// The next of `notices`.
    Notice,
}

impl Entry {
    #[inline]
    fn of(message: Frame, change: Option<Change>) -> Self {
        Self::Message(message.layout, message.bytes.len() as u32, change)
    }
}

#[derive(Debug, Default)]
pub(super) struct Events {
    entries: VecDeque<Entry>,
    /// The rare events, which are kept apart so that an entry stays small.
    notices: VecDeque<Event<'static>>,
    /// The messages, end to end, from `start` on.
    bytes: Vec<u8>,
    start: usize,
    /// How many of `notices` are older than every entry, which has given way around them.
    overdue: usize,
    pub(super) dropped: u64,
    /// Nothing gives way. The driver stops reading instead.
    pub(super) is_lossless: bool,
}

impl Events {
    pub(super) fn is_empty(&self) -> bool {
        self.entries.is_empty() && self.overdue == 0
    }

    pub(super) fn has_room_for(&self, bytes: usize) -> bool {
        self.entries.len() + EVENTS_PER_MESSAGE * bytes < MOST_EVENTS
            && self.bytes.len() - self.start + bytes < MOST_BYTES
    }

    /// For any event but a message.
    pub(super) fn push(&mut self, notice: Event<'static>) {
        match notice {
            Event::EndOfPass => self.entries.push_back(Entry::EndOfPass),
            _ => {
                self.entries.push_back(Entry::Notice);
                self.notices.push_back(notice);
            }
        }
        self.keep_within_limits();
    }

    #[inline]
    pub(super) fn push_message(&mut self, message: Frame) {
        self.push_frame(message, None);
    }

    #[inline]
    pub(super) fn push_frame(&mut self, message: Frame, change: Option<Change>) {
        self.entries.push_back(Entry::of(message, change));
        self.push_bytes(message.bytes);
    }

    /// Queues a decoder's messages for as long as `take` says yes, and returns how many.
    #[inline]
    pub(super) fn push_run(
        &mut self,
        decoder: &mut Decoder,
        mut take: impl FnMut(Frame) -> bool,
    ) -> usize {
        let before = self.entries.len();
        let run = decoder.take_while(|message| {
            take(message).then(|| self.entries.push_back(Entry::of(message, None))).is_some()
        });
        let count = self.entries.len() - before;
        if count > 0 {
            self.push_bytes(run);
        }
        count
    }

    fn push_bytes(&mut self, bytes: &[u8]) {
        // Moving the rest only once it is the smaller part keeps the cost per byte constant.
        if self.start > self.bytes.len() / 2 {
            self.bytes.drain(..self.start);
            self.start = 0;
        }
        self.bytes.extend_from_slice(bytes);
        self.keep_within_limits();
    }

    /// Takes the oldest event if it is a message that is `wanted`.
    #[inline]
    pub(super) fn pop_message_if(
        &mut self,
        wanted: impl FnOnce(Frame) -> bool,
    ) -> Option<Frame<'_>> {
        let &Entry::Message(layout, length, None) = self.entries.front()? else { return None };
        let frame = Frame { layout, bytes: self.bytes.get(self.start..)?.get(..length as usize)? };
        (self.overdue == 0 && wanted(frame)).then(|| {
            self.entries.pop_front();
            self.start += length as usize;
            frame
        })
    }

    #[inline]
    pub(super) fn pop(&mut self) -> Option<Event<'_>> {
        if self.overdue > 0 {
            self.overdue -= 1;
            return self.notices.pop_front();
        }
        match self.entries.pop_front()? {
            Entry::Message(layout, length, change) => {
                let frame = Frame { layout, bytes: &self.bytes[self.start..][..length as usize] };
                self.start += length as usize;
                Some(change.map_or(Event::Message(frame), |change| Event::Object(change, frame)))
            }
            Entry::EndOfPass => Some(Event::EndOfPass),
            Entry::Notice => self.notices.pop_front(),
        }
    }

    #[inline]
    fn keep_within_limits(&mut self) {
        while (self.entries.len() + self.overdue > MOST_EVENTS
            || self.bytes.len() - self.start > MOST_BYTES)
            && !self.is_lossless
        {
            self.drop_oldest();
        }
    }

    /// Messages give way first, since the mirror has them.
    #[cold]
    fn drop_oldest(&mut self) {
        match self.entries.pop_front() {
            Some(Entry::Notice) => return self.overdue += 1,
            Some(Entry::Message(_, length, _)) => self.start += length as usize,
            Some(Entry::EndOfPass) => {}
            None => drop(self.pop()),
        }
        self.dropped += 1;
    }
}
