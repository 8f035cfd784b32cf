//! Asking a server about itself, without joining.

use super::{Frame, Protocol};

/// The request with which a server browser asks a server for its details.
#[derive(Clone, Debug)]
pub struct InfoRequest {
    /// The protocol of the answer.
    pub protocol: &'static Protocol,
    /// The bytes to send after connecting.
    pub bytes: Vec<u8>,
    /// Returns the answering server's id if the frame is the answer, and otherwise `None`.
    pub identify: fn(Frame) -> Option<u64>,
}
