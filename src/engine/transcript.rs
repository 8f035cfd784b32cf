//! A client's events as the frames of a recording.

use super::{Message, Target, code, framed};
use crate::client::{Change, Event};
use crate::protocol::{Frame, OwnedFrame};

/// Turns events into a stream that says in plain frames what the client has learnt: an OBJECT or a
/// GONE for each object that a tick changes, and then that TICK. Messages pass through as they are.
#[derive(Debug, Default)]
pub struct Transcript {
    tick: Option<OwnedFrame>,
    /// The frame that was last returned, unless that was the event's own.
    made: Option<OwnedFrame>,
}

impl Transcript {
    /// The frame to record for the next event, if there is one.
    pub fn frame_for<'a>(&'a mut self, event: &Event<'a>) -> Option<Frame<'a>> {
        self.made = match *event {
            Event::Message(frame) if frame.layout().code == code::TICK => {
                self.tick = Some(frame.into());
                None
            }
            Event::Object(Change::Gone, object) => {
                Some(framed(Message::Gone(Target { id: object.subject()?, length: 0 })))
            }
            Event::Message(frame) | Event::Object(_, frame) => return Some(frame),
            Event::EndOfTick => self.tick.take(),
            _ => None,
        };
        self.made.as_ref().map(OwnedFrame::frame)
    }
}
