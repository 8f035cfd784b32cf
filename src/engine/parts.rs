//! A long MESSAGE or REQUEST travels in parts, so that other frames can go between them.

use super::{code, layout};
use crate::protocol::{Frame, OwnedFrame};
use crate::{Error, ErrorKind, Result};

/// The most bytes of a message's data that one frame carries.
pub const PART_SIZE: usize = 16 * 1024;

fn may_have_parts(frame: Frame) -> bool {
    matches!(frame.layout.code, code::MESSAGE | code::REQUEST)
}

/// Calls `each` with the frames in which a message travels: its PARTs, and then the message itself
/// with the last piece of its data.
#[inline]
pub fn split(message: Frame, mut each: impl FnMut(&[u8])) {
    if !may_have_parts(message) || message.rest().len() <= PART_SIZE {
        return each(message.bytes);
    }
    let mut pieces = message.rest().chunks(PART_SIZE);
    let last_piece = pieces.next_back().unwrap_or_default();
    let mut part = OwnedFrame::zeroed(&layout::PART);
    for piece in pieces {
        part.set_rest(piece);
        each(part.bytes());
    }
    let bytes = &message.bytes[..message.bytes.len() - message.rest().len()];
    each(OwnedFrame::from(Frame { bytes, ..message }).with_rest(last_piece).bytes());
}

/// The data of the PARTs that have arrived, waiting for the message that they belong to.
#[derive(Debug, Default)]
pub struct Parts(Vec<u8>);

impl Parts {
    /// Whether no part is stored.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether a frame is a PART, or the message that the stored parts belong to.
    #[inline]
    pub fn concerns(&self, frame: Frame) -> bool {
        frame.layout.code == code::PART || may_have_parts(frame) && !self.0.is_empty()
    }

    /// Stores a PART and returns `None`, or returns any other frame whole. It fails as soon as a
    /// message has more than `max_bytes` of data.
    #[inline]
    pub fn join(&mut self, frame: OwnedFrame, max_bytes: usize) -> Result<Option<OwnedFrame>> {
        let is_part = frame.layout().code == code::PART;
        if (is_part || may_have_parts(frame.frame()))
            && self.0.len() + frame.frame().rest().len() > max_bytes
        {
            let message = format!("a message is longer than the limit of {max_bytes} bytes");
            return Err(Error::new(ErrorKind::Limit, message));
        }
        if !self.concerns(frame.frame()) {
            return Ok(Some(frame));
        }
        self.0.extend_from_slice(frame.frame().rest());
        Ok((!is_part).then(|| frame.with_rest(&std::mem::take(&mut self.0))))
    }
}
