//! Cuts a server's stream into ticks. It has no times, so they are told from its messages.

use std::fmt::Debug;
use std::io::{self, Read, Seek, SeekFrom};
use std::mem;
use std::time::Duration;

use crate::bridge::TickEndDetector;
use crate::protocol::{Decoder, Effect, Frame, Mark, OwnedFrame, Protocol, Sender};
use crate::{Error, Result};

const PIECE: usize = 8192;
/// A tick is cut off here, so that a stream with no ticks in it takes no more room than another.
/// A full table of objects with all their patches is less.
const MOST_MESSAGES: usize = 32_768;
/// A server that stood still for longer is not waited for.
const LONGEST_GAP: u32 = 50;

/// The bytes of a recording. A read may fail with `WouldBlock`, and is then tried again. Seeking is
/// needed only to loop.
pub trait Source: Read + Seek + Debug + Send {}

impl<T: Read + Seek + Debug + Send> Source for T {}

#[derive(Debug)]
pub(super) struct Tick {
    /// The ticks before it of which the recording has nothing.
    pub(super) delay: u32,
    pub(super) frames: Vec<OwnedFrame>,
}

pub(super) enum Next {
    Tick(Tick),
    /// The source has no more for the moment.
    NotYet,
    /// With the fault that ended it early, if any.
    End(Option<Error>),
}

/// All that is known of a stream between two ticks.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Place {
    /// Of the next message.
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
    place: Place,
    /// Of the tick that is being read.
    frames: Vec<OwnedFrame>,
    /// The own ship's last update among them.
    ship: Option<usize>,
    /// The first message of the next tick.
    ahead: Option<OwnedFrame>,
    end: Option<Result<()>>,
}

impl Ticks {
    pub(super) fn new(protocol: &'static Protocol, source: Box<dyn Source>) -> Self {
        let decoder = Decoder::new(protocol, Sender::Server);
        let (place, frames, ship, ahead, end) = Default::default();
        Self { source, decoder, place, frames, ship, ahead, end }
    }

    pub(super) fn place(&self) -> Place {
        self.place
    }

    pub(super) fn ship_id(&self) -> Option<u32> {
        self.place.ship_id
    }

    /// The time of the last tick, from the first.
    pub(super) fn position(&self) -> Duration {
        let ticks = self.place.ticks.saturating_sub(1).try_into().unwrap_or(u32::MAX);
        self.decoder.protocol().tick.saturating_mul(ticks)
    }

    pub(super) fn go_to(&mut self, place: Place) -> Result<()> {
        let sought = self.source.seek(SeekFrom::Start(place.offset));
        sought.map_err(|cause| Error::io("cannot go back in the recording", &cause))?;
        self.decoder = Decoder::of_server_at(self.decoder.protocol(), place.offset);
        (self.place, self.ship, self.ahead, self.end) = (place, None, None, None);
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
                    if self.add(frame) || self.frames.len() == MOST_MESSAGES {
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

    /// `None` if the source has nothing yet.
    fn read(&mut self) -> Option<()> {
        let mut piece = [0; PIECE];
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
        matches!(frame.layout().meaning.effect, Effect::Update(_))
            && frame.subject() == self.place.ship_id
    }

    /// A server may answer a setting with the own ship between ticks, so that is the last resort.
    fn starts_tick(&self, frame: Frame) -> bool {
        let is_new_world = frame.layout().meaning.effect == Effect::Welcome;
        self.ship.is_some() && (is_new_world || !self.place.has_marks && self.is_own_ship(frame))
    }

    /// Returns whether it ends the tick.
    fn add(&mut self, message: OwnedFrame) -> bool {
        let (frame, index) = (message.frame(), self.frames.len());
        if frame.layout().meaning.effect == Effect::Welcome {
            let Place { offset, ticks, .. } = self.place;
            self.place = Place { offset, ticks, ship_id: frame.subject(), ..Place::default() };
        }
        let is_mark = self.place.tick_ends.observe(frame);
        self.ship = self.is_own_ship(frame).then_some(index).or(self.ship);
        self.place.has_marks |= is_mark;
        self.place.offset += frame.bytes().len() as u64;
        self.frames.push(message);
        is_mark
    }

    /// A client that was slow was not sent every tick, which its ship's stamps show.
    fn cut(&mut self) -> Next {
        let stamp = self.ship.take().and_then(|at| self.frames[at].frame().word(Mark::Stamp));
        let due = self.place.stamp.map(|last| last.saturating_add(1));
        let gap = stamp.zip(due).map_or(0, |(stamp, due)| stamp.saturating_sub(due));
        let delay = gap.min(LONGEST_GAP);
        // A stamp of 0 is no tick's number.
        self.place.stamp = stamp.filter(|&stamp| stamp != 0).max(due);
        self.place.ticks += 1 + u64::from(delay);
        Next::Tick(Tick { delay, frames: mem::take(&mut self.frames) })
    }
}
