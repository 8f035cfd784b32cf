//! The protocol for an engine's own game. Its frames state their length, and carry the application's
//! bytes.
//!
//! docs/own-wire.md has the format.

mod auth;
mod client;
mod goodbye;
mod parts;
mod server;
mod server_info;
mod table;
mod whole_ticks;

pub use auth::{LONGEST_CREW_NAME, Title};
pub use client::{ClientConfig, ClientStatus, EngineClient, JoinMode};
pub use parts::{PART_SIZE, Parts, split};
pub use server::{Server, ServerConfig};
pub use server_info::{Details, Values};
pub use table::*;

use crate::protocol::{Frame, Layout, OwnedFrame, Typed};
use crate::{Error, ErrorKind, Result};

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

    /// Encodes it as a MESSAGE, which a server sends.
    pub fn to_message(self) -> Result<OwnedFrame> {
        self.to_frame(&layout::MESSAGE, "message", LONGEST_MESSAGE)
    }

    /// Encodes it as a REQUEST, which a client sends.
    pub fn to_request(self) -> Result<OwnedFrame> {
        self.to_frame(&layout::REQUEST, "message", LONGEST_MESSAGE)
    }

    #[inline]
    fn to_frame(self, row: &'static Layout, what: &str, limit: usize) -> Result<OwnedFrame> {
        check_size(what, self.data.len(), limit)?;
        let mut frame = OwnedFrame::zeroed(row);
        frame.set_word(NUMBER, self.number);
        Ok(frame.with_rest(self.data))
    }
}

/// Fails if a message or an object has more than `limit` bytes.
#[inline]
pub fn check_size(what: &str, size: usize, limit: usize) -> Result<()> {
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
pub fn roles_frame(roles: u32) -> OwnedFrame {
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
