//! Long messages travel in parts, so that others can go between them.

use super::{Effect, Frame, OwnedFrame};
use crate::{Error, ErrorKind, Result};

/// The most bytes of a long message's rest that one frame is given.
pub const PART_SIZE: usize = 16 * 1024;

/// Gives the frames in which a message travels: its parts, and then itself with the last piece.
#[inline]
pub fn split(message: Frame, mut each: impl FnMut(&[u8])) {
    let Some(row) = message.layout.meaning.parts.filter(|_| message.rest().len() > PART_SIZE)
    else {
        return each(message.bytes);
    };
    let mut pieces = message.rest().chunks(PART_SIZE);
    let (last_piece, mut part) = (pieces.next_back().unwrap_or_default(), OwnedFrame::zeroed(row));
    for piece in pieces {
        part.set_rest(piece);
        each(part.bytes());
    }
    let bytes = &message.bytes[..message.bytes.len() - message.rest().len()];
    each(OwnedFrame::from(Frame { bytes, ..message }).with_rest(last_piece).bytes());
}

/// The pieces that have come of the next long message.
#[derive(Debug, Default)]
pub struct Parts(Vec<u8>);

impl Parts {
    /// Whether [`Parts::join`] would do more with a frame than give it back.
    #[inline]
    pub fn concerns(&self, frame: Frame) -> bool {
        let meaning = &frame.layout.meaning;
        meaning.effect == Effect::Part || meaning.parts.is_some() && !self.0.is_empty()
    }

    /// Keeps a part, or gives a message whole. It fails as soon as the rest is over `most` bytes.
    #[inline]
    pub fn join(&mut self, frame: OwnedFrame, most: usize) -> Result<Option<OwnedFrame>> {
        let meaning = &frame.layout().meaning;
        let is_part = meaning.effect == Effect::Part;
        if (is_part || meaning.parts.is_some()) && self.0.len() + frame.frame().rest().len() > most
        {
            let message = format!("a message is longer than the limit of {most} bytes");
            return Err(Error::new(ErrorKind::Limit, message));
        }
        if !self.concerns(frame.frame()) {
            return Ok(Some(frame));
        }
        self.0.extend_from_slice(frame.frame().rest());
        Ok((!is_part).then(|| frame.with_rest(&std::mem::take(&mut self.0))))
    }
}
