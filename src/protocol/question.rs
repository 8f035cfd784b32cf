//! Asking a server about itself, without joining.

use super::{Frame, Protocol};

/// What a browser asks.
#[derive(Clone, Debug)]
pub struct Question {
    /// The protocol of the answer.
    pub protocol: &'static Protocol,
    /// All that is sent.
    pub bytes: Vec<u8>,
    /// If a frame is the answer: the id of the server that gave it.
    pub identify: fn(Frame) -> Option<u64>,
}
