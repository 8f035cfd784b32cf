//! A long REQUEST travels in parts, each of which counts against the client's rate of requests.

use super::{Payload, code, layout};
use crate::protocol::OwnedFrame;
use crate::{Error, ErrorKind, Result};

/// The most bytes of a request's data that one frame carries.
pub(super) const PART_SIZE: usize = 16 * 1024;

/// Calls `each` with the frames in which a request travels: its PARTs, and then the REQUEST itself
/// with the last piece of its data.
#[inline]
pub(super) fn split(request: Payload, mut each: impl FnMut(&[u8])) {
    let mut pieces = request.data.chunks(PART_SIZE);
    let last_piece = pieces.next_back().unwrap_or_default();
    for piece in pieces {
        each(OwnedFrame::zeroed(&layout::PART).with_rest(piece).bytes());
    }
    each(Payload { data: last_piece, ..request }.framed_as(&layout::REQUEST).bytes());
}

/// The data of the PARTs that have arrived, waiting for the request that they belong to.
#[derive(Debug, Default)]
pub(super) struct Parts(Vec<u8>);

impl Parts {
    /// Stores a PART and returns `None`, or returns any other frame whole. It fails as soon as a
    /// request has more than `max_bytes` of data.
    #[inline]
    pub(super) fn join(
        &mut self,
        frame: OwnedFrame,
        max_bytes: usize,
    ) -> Result<Option<OwnedFrame>> {
        let (code, data) = (frame.layout().code, frame.frame().rest());
        if !matches!(code, code::PART | code::REQUEST) {
            return Ok(Some(frame));
        }
        if self.0.len() + data.len() > max_bytes {
            let message = format!("a message is longer than the limit of {max_bytes} bytes");
            return Err(Error::new(ErrorKind::Limit, message));
        }
        if code == code::REQUEST && self.0.is_empty() {
            return Ok(Some(frame));
        }
        self.0.extend_from_slice(data);
        Ok((code == code::REQUEST).then(|| frame.with_rest(&std::mem::take(&mut self.0))))
    }
}
