//! The protocol for an engine's own game: encrypted messages over TCP, and the world's state over UDP.
//!
//! - `link` is what both ends share: keys, packets, reliable lanes and measurements.
//! - `snapshot` is the format of the world's state, and its parity against loss.
//! - `server` and `client` each own a core, and a link for each peer.
//!
//! docs/own-wire.md has the format.

mod auth;
mod client;
mod goodbye;
mod link;
mod parts;
mod random;
mod server;
mod server_info;
mod snapshot;
mod table;
mod transcript;
mod transfer;
mod varint;

pub use auth::{LONGEST_CREW_NAME, Title};
pub use client::{
    ClientConfig, ClientStatus, EngineClient, Interpolation, JoinMode, Mirror, PoorLink,
};
pub use link::LinkQuality;
pub use server::{Server, ServerConfig};
pub use server_info::{Details, Values};
pub use table::*;
pub use transcript::Transcript;
pub use transfer::{Progress, TransferStatus};

use crate::protocol::{Frame, Layout, OwnedFrame, Typed};
use crate::{Error, ErrorKind, Result};
use parts::PART_SIZE;

/// How the application's message travels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    /// It arrives once, whole, and in order with the other reliable messages.
    Reliable,
    /// It may be lost, and never arrives after a later unreliable message.
    Unreliable,
    /// It arrives once, whole, and in order with the other transfers. It holds up nothing else.
    Transfer,
}

impl Delivery {
    /// Fails for a message that is too long. `limit` is that of reliable messages and transfers.
    #[inline]
    fn check_size(self, message: Payload, limit: usize) -> Result<()> {
        let (what, limit) = match self {
            Self::Reliable => ("message", limit),
            Self::Unreliable => ("unreliable message", LONGEST_UNRELIABLE),
            Self::Transfer => ("transfer", limit),
        };
        check_size(what, message.data.len(), limit)
    }
}

/// A message or an object, as the application sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Payload<'a> {
    /// A message's number, or an object's kind.
    pub number: u32,
    /// The application's bytes.
    pub data: &'a [u8],
}

impl<'a> Payload<'a> {
    /// What a MESSAGE, a REQUEST or an OBJECT carries.
    #[inline]
    pub fn of(frame: Frame<'a>) -> Option<Self> {
        Some(Self { number: frame.word(NUMBER)?, data: frame.rest() })
    }

    /// Encodes it as a MESSAGE, a REQUEST or an OBJECT.
    #[inline]
    fn framed_as(self, row: &'static Layout) -> OwnedFrame {
        let mut frame = OwnedFrame::zeroed(row);
        frame.set_word(NUMBER, self.number);
        frame.with_rest(self.data)
    }
}

/// Fails if a message or an object has more than `limit` bytes.
#[inline]
fn check_size(what: &str, size: usize, limit: usize) -> Result<()> {
    if size > limit {
        let message = format!("the {what} is {size} bytes long; the limit is {limit}");
        return Err(Error::new(ErrorKind::InvalidArgument, message));
    }
    Ok(())
}

/// Encodes a message. That cannot fail, because no frame of this table has a count.
fn framed(message: Message) -> OwnedFrame {
    message.to_frame().unwrap_or_else(|_| OwnedFrame::zeroed(message.layout()))
}

/// A ROLES frame, with which a client asks for roles and a server announces them.
fn roles_frame(roles: u32) -> OwnedFrame {
    framed(Message::Roles(Roles { roles, ..Roles::default() }))
}

/// The roles in a frame, if it is a ROLES frame.
#[inline]
pub fn roles_in(frame: Frame) -> Option<u32> {
    match (frame.layout().code == code::ROLES).then(|| Message::of(frame))?? {
        Message::Roles(Roles { roles, .. }) => Some(roles),
        _ => None,
    }
}
