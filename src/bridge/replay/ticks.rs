//! Cuts a server's stream into ticks. The stream holds no times, so ticks are inferred from messages.

use std::fmt::Debug;
use std::io::{self, Read, Seek, SeekFrom};
use std::mem;
use std::time::Duration;

use crate::bridge::TickEndDetector;
use crate::protocol::{Decoder, Effect, Frame, Mark, OwnedFrame, Protocol, Sender};
use crate::{Error, Result};

const READ_SIZE: usize = 8192;
/// The most messages in one tick, which bounds the memory for a stream that never ends a tick. A
/// full world with all its patches has fewer.
const MAX_MESSAGES: usize = 32_768;
/// A longer pause in the recording is shortened to this many ticks.
const MAX_GAP_TICKS: u32 = 50;

/// The bytes of a recording. A read may fail with `WouldBlock`, and is then tried again. Seeking is
/// needed only to loop.
pub trait Source: Read + Seek + Debug + Send {}

impl<T: Read + Seek + Debug + Send> Source for T {}

#[derive(Debug)]
pub(super) struct Tick {
    /// How many ticks are missing from the recording just before this one.
    pub(super) delay: u32,
    pub(super) frames: Vec<OwnedFrame>,
}

pub(super) enum Next {
    Tick(Tick),
    /// The source has no more for the moment.
    NotYet,
    /// The stream has ended, with the fault that cut it short, if any.
    End(Option<Error>),
}

/// A point between two ticks, with all that is needed to resume reading there.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct StreamPosition {
    /// The offset of the next message.
    offset: u64,
    /// How many ticks have gone by.
    ticks: u64,
    ship_id: Option<u32>,
    /// The server's number for the last tick.
    stamp: Option<u32>,
    /// Whether this world's server marks the ends of its ticks.
    has_marks: bool,
    tick_ends: TickEndDetector,
}

#[derive(Debug)]
pub(super) struct Ticks {
    source: Box<dyn Source>,
    decoder: Decoder,
    at: StreamPosition,
    /// The messages of the tick that is being read.
    frames: Vec<OwnedFrame>,
    /// The index in `frames` of the last update of the crew's ship.
    ship: Option<usize>,
    /// The first message of the next tick.
    ahead: Option<OwnedFrame>,
    end: Option<Result<()>>,
}

impl Ticks {
    pub(super) fn new(protocol: &'static Protocol, source: Box<dyn Source>) -> Self {
        let decoder = Decoder::new(protocol, Sender::Server);
        let (at, frames, ship, ahead, end) = Default::default();
        Self { source, decoder, at, frames, ship, ahead, end }
    }

    pub(super) fn stream_position(&self) -> StreamPosition {
        self.at
    }

    pub(super) fn ship_id(&self) -> Option<u32> {
        self.at.ship_id
    }

    /// The time from the first tick to the last one that was read.
    pub(super) fn position(&self) -> Duration {
        let ticks = self.at.ticks.saturating_sub(1).try_into().unwrap_or(u32::MAX);
        self.decoder.protocol().tick.saturating_mul(ticks)
    }

    pub(super) fn go_to(&mut self, at: StreamPosition) -> Result<()> {
        let sought = self.source.seek(SeekFrom::Start(at.offset));
        sought.map_err(|cause| Error::io("cannot go back in the recording", &cause))?;
        self.decoder = Decoder::of_server_at(self.decoder.protocol(), at.offset);
        (self.at, self.ship, self.ahead, self.end) = (at, None, None, None);
        self.frames.clear();
        Ok(())
    }

    pub(super) fn next(&mut self) -> Next {
        loop {
            match (self.next_frame(), &self.end) {
                (Some(frame), _) if self.starts_tick(frame.frame()) => {
                    self.ahead = Some(frame);
                    return self.cut();
                }
                (Some(frame), _) => {
                    if self.add(frame) || self.frames.len() == MAX_MESSAGES {
                        return self.cut();
                    }
                }
                (None, None) => return Next::NotYet,
                (None, Some(end)) if self.frames.is_empty() => return Next::End(end.clone().err()),
                (None, Some(_)) => return self.cut(),
            }
        }
    }

    fn next_frame(&mut self) -> Option<OwnedFrame> {
        while self.ahead.is_none() && self.end.is_none() {
            match self.decoder.next_frame() {
                Ok(Some(frame)) => return Some(frame.into()),
                Ok(None) => self.read()?,
                Err(fault) => self.end = Some(Err(fault)),
            }
        }
        self.ahead.take()
    }

    /// Reads more bytes from the source. Returns `None` if it has none yet.
    fn read(&mut self) -> Option<()> {
        let mut piece = [0; READ_SIZE];
        match self.source.read(&mut piece) {
            Ok(0) => self.end = Some(self.decoder.finish()),
            Ok(count) => self.decoder.feed(&piece[..count]),
            Err(cause) if cause.kind() == io::ErrorKind::Interrupted => {}
            Err(cause) if cause.kind() == io::ErrorKind::WouldBlock => return None,
            Err(cause) => self.end = Some(Err(Error::io("cannot read it", &cause))),
        }
        Some(())
    }

    fn is_own_ship(&self, frame: Frame) -> bool {
        matches!(frame.layout().handling.effect, Effect::Update(_))
            && frame.subject() == self.at.ship_id
    }

    /// A second update of the own ship starts a tick only if the server does not mark its ticks,
    /// because a server may also send that update between ticks.
    fn starts_tick(&self, frame: Frame) -> bool {
        let is_new_world = frame.layout().handling.effect == Effect::Welcome;
        self.ship.is_some() && (is_new_world || !self.at.has_marks && self.is_own_ship(frame))
    }

    /// Adds a message to the current tick, and returns whether the message ends the tick.
    fn add(&mut self, message: OwnedFrame) -> bool {
        let (frame, index) = (message.frame(), self.frames.len());
        if frame.layout().handling.effect == Effect::Welcome {
            let StreamPosition { offset, ticks, .. } = self.at;
            self.at = StreamPosition {
                offset,
                ticks,
                ship_id: frame.subject(),
                ..StreamPosition::default()
            };
        }
        let is_mark = self.at.tick_ends.observe(frame);
        self.ship = self.is_own_ship(frame).then_some(index).or(self.ship);
        self.at.has_marks |= is_mark;
        self.at.offset += frame.bytes().len() as u64;
        self.frames.push(message);
        is_mark
    }

    /// Ends the current tick. The ship's timestamps show whether the recorded client missed any ticks.
    fn cut(&mut self) -> Next {
        let stamp = self.ship.take().and_then(|at| self.frames[at].frame().word(Mark::Stamp));
        let due = self.at.stamp.map(|last| last.saturating_add(1));
        let gap = stamp.zip(due).map_or(0, |(stamp, due)| stamp.saturating_sub(due));
        let delay = gap.min(MAX_GAP_TICKS);
        // A timestamp of 0 means that the update has none.
        self.at.stamp = stamp.filter(|&stamp| stamp != 0).max(due);
        self.at.ticks += 1 + u64::from(delay);
        Next::Tick(Tick { delay, frames: mem::take(&mut self.frames) })
    }
}
