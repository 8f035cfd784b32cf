//! The queue of events for the application. Queueing a message does not allocate.

use std::collections::VecDeque;

use crate::Error;
use crate::protocol::{Decoder, Frame, Layout};

/// The most events that wait for the application. An ordinary game takes over 30 s to make as many.
const MAX_EVENTS: usize = 64 * 1024;
/// The most bytes of messages that wait for the application.
const MAX_BYTES: usize = 16 << 20;
/// On average a message brings at most this many events, itself included.
const EVENTS_PER_MESSAGE: usize = 2;

/// Something that happened to a client.
#[derive(Clone, Debug)]
pub enum Event<'a> {
    /// The server has welcomed the client, and the world follows.
    Joined {
        /// The id of the client's crew.
        crew_id: u32,
    },
    /// The server can no longer refuse the login. This event comes only in a protocol whose
    /// servers can refuse a client after welcoming it.
    Accepted,
    /// The server sent a message, which the mirror already reflects.
    Message(Frame<'a>),
    /// An object has appeared, changed or gone. The frame is the object's latest update.
    Object(Change, Frame<'a>),
    /// The message before this event was the last of a tick.
    EndOfTick,
    /// The mirror now has every object.
    WorldComplete,
    /// The client has left the server in order to join again, there or elsewhere. The text gives
    /// the reason. The mirror is empty, and the next connection has other ids.
    Moving(String),
    /// There is no connection, and the client is trying to make one. The mirror is empty.
    Lost(Error),
    /// The client has joined again after [`Event::Lost`]. This event follows [`Event::Joined`].
    Back,
    /// The client cannot join yet, for this reason, and will join when it can.
    Waiting(Error),
    /// A command that the client took earlier was not carried out, or may not have been.
    CommandFailed {
        /// The number that the application gave the command.
        tag: u64,
        /// Which command it was, and what became of it.
        cause: Error,
    },
    /// The connection is over, or never began. This is the last event.
    Ended(Error),
}

/// What a tick did to an object.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// The object is new, or has become visible.
    Appeared,
    /// The object has a different update.
    Changed,
    /// The object has been deleted, or is no longer visible.
    Gone,
}

#[derive(Clone, Copy, Debug)]
enum Entry {
    /// A frame of this layout and length. With a change it is an [`Event::Object`].
    Frame(&'static Layout, u32, Option<Change>),
    EndOfTick,
    /// The event is the next one in `Events::notices`.
    Notice,
}

impl Entry {
    #[inline]
    fn of(frame: Frame, change: Option<Change>) -> Self {
        Self::Frame(frame.layout, frame.bytes.len() as u32, change)
    }
}

/// The events that the application has not taken, in order. When the queue is full, the oldest
/// messages are dropped, since the mirror reflects them.
#[derive(Debug, Default)]
pub struct Events {
    /// If set, no event is ever dropped, and the driver stops reading while the queue is full.
    pub is_lossless: bool,
    entries: VecDeque<Entry>,
    /// The rare events. They are stored apart so that an entry stays small.
    notices: VecDeque<Event<'static>>,
    /// The bytes of the queued frames, end to end, beginning at `start`.
    bytes: Vec<u8>,
    start: usize,
    /// How many notices have lost their entries to make room. They come before every entry.
    leading_notices: usize,
    dropped: u64,
}

impl Events {
    /// Whether there is no event to take.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty() && self.leading_notices == 0
    }

    /// How many events were dropped because the application was not taking them.
    pub fn dropped(&self) -> u64 {
        self.dropped
    }

    /// Whether so many more bytes from the server would drop no event, even if each byte were a
    /// message.
    pub fn has_room_for(&self, bytes: usize) -> bool {
        self.entries.len() + EVENTS_PER_MESSAGE * bytes < MAX_EVENTS
            && self.bytes.len() - self.start + bytes < MAX_BYTES
    }

    /// Whether a lossless queue is so full that nothing more should be read from the server.
    pub fn is_backed_up(&self) -> bool {
        self.is_lossless
            && (self.entries.len() >= MAX_EVENTS || self.bytes.len() - self.start >= MAX_BYTES)
    }

    /// Queues an event that has no frame.
    pub fn push(&mut self, event: Event<'static>) {
        if let Event::EndOfTick = event {
            self.entries.push_back(Entry::EndOfTick);
        } else {
            self.entries.push_back(Entry::Notice);
            self.notices.push_back(event);
        }
        self.enforce_limits();
    }

    /// Queues an [`Event::Message`].
    #[inline]
    pub fn push_message(&mut self, message: Frame) {
        self.entries.push_back(Entry::of(message, None));
        self.push_bytes(message.bytes);
    }

    /// Queues an [`Event::Object`].
    #[inline]
    pub fn push_object(&mut self, change: Change, update: Frame) {
        self.entries.push_back(Entry::of(update, Some(change)));
        self.push_bytes(update.bytes);
    }

    /// Queues a decoder's messages for as long as `take` returns true, and returns their number.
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
        // Compacting only when over half the buffer has been taken keeps the cost per byte constant.
        if self.start > self.bytes.len() / 2 {
            self.bytes.drain(..self.start);
            self.start = 0;
        }
        self.bytes.extend_from_slice(bytes);
        self.enforce_limits();
    }

    /// Takes the oldest event only if it is a message for which `is_wanted` returns true. This
    /// costs less than [`Events::pop`].
    #[inline]
    pub fn pop_message_if(&mut self, is_wanted: impl FnOnce(Frame) -> bool) -> Option<Frame<'_>> {
        let &Entry::Frame(layout, length, None) = self.entries.front()? else { return None };
        let frame = Frame { layout, bytes: self.bytes.get(self.start..)?.get(..length as usize)? };
        (self.leading_notices == 0 && is_wanted(frame)).then(|| {
            self.entries.pop_front();
            self.start += length as usize;
            frame
        })
    }

    /// Takes the oldest event.
    #[inline]
    pub fn pop(&mut self) -> Option<Event<'_>> {
        if self.leading_notices > 0 {
            self.leading_notices -= 1;
            return self.notices.pop_front();
        }
        match self.entries.pop_front()? {
            Entry::Frame(layout, length, change) => {
                let frame = Frame { layout, bytes: &self.bytes[self.start..][..length as usize] };
                self.start += length as usize;
                Some(change.map_or(Event::Message(frame), |change| Event::Object(change, frame)))
            }
            Entry::EndOfTick => Some(Event::EndOfTick),
            Entry::Notice => self.notices.pop_front(),
        }
    }

    #[inline]
    fn enforce_limits(&mut self) {
        while (self.entries.len() + self.leading_notices > MAX_EVENTS
            || self.bytes.len() - self.start > MAX_BYTES)
            && !self.is_lossless
        {
            self.drop_oldest();
        }
    }

    /// A notice is dropped only when nothing but notices is left.
    #[cold]
    fn drop_oldest(&mut self) {
        match self.entries.pop_front() {
            Some(Entry::Notice) => return self.leading_notices += 1,
            Some(Entry::Frame(_, length, _)) => self.start += length as usize,
            Some(Entry::EndOfTick) => {}
            None => drop(self.pop()),
        }
        self.dropped += 1;
    }
}
