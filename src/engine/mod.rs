//! An engine's own game: frames that state their length, and carry the engine's bytes.
//!
//! docs/own-wire.md has the format.

mod client;
mod details;
mod farewell;
mod identity;
mod parts;
mod server;
mod table;

pub use client::{Admission, ClientRules, Timing};
pub use details::{Details, Values};
pub use identity::{LONGEST_CREW_NAME, Title};
pub use parts::{PART_SIZE, Parts, split};
pub use server::{Hosting, ServerRules, roles_of, set_object, set_roles};
pub use table::*;

use crate::protocol::{Frame, Layout, OwnedFrame, Typed};
use crate::{Error, ErrorKind, Result};

/// A message or an object, as the engine knows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Payload<'a> {
    /// A message's number, or an object's kind.
    pub number: u32,
    /// The engine's bytes.
    pub data: &'a [u8],
}

impl<'a> Payload<'a> {
    /// What a MESSAGE, a REQUEST or an OBJECT carries.
    #[inline]
    pub fn of(frame: Frame<'a>) -> Option<Self> {
        Some(Self { number: frame.word(NUMBER)?, data: frame.rest() })
    }

    /// As a server sends it.
    pub fn to_message(self) -> Result<OwnedFrame> {
        self.to_frame(&layout::MESSAGE, "message", LONGEST_MESSAGE)
    }

    /// As a client sends it.
    pub fn to_request(self) -> Result<OwnedFrame> {
        self.to_frame(&layout::REQUEST, "message", LONGEST_MESSAGE)
    }

    #[inline]
    fn to_frame(self, row: &'static Layout, what: &str, most: usize) -> Result<OwnedFrame> {
        check_size(what, self.data.len(), most)?;
        let mut frame = OwnedFrame::zeroed(row);
        frame.set_word(NUMBER, self.number);
        Ok(frame.with_rest(self.data))
    }
}

/// Fails for the bytes of a message or an object that are too many.
#[inline]
pub fn check_size(what: &str, size: usize, most: usize) -> Result<()> {
    if size > most {
        let message = format!("the {what} is {size} bytes long; the limit is {most}");
        return Err(Error::new(ErrorKind::InvalidArgument, message));
    }
    Ok(())
}

/// No frame of this table has a count, so each has a wire form.
fn framed(message: Message) -> OwnedFrame {
    message.to_frame().unwrap_or_else(|_| OwnedFrame::zeroed(message.layout()))
}

/// Asks for, or announces, a client's roles.
pub fn roles_frame(roles: u32) -> OwnedFrame {
    framed(Message::Roles(Roles { roles, ..Roles::default() }))
}

/// The roles in such a frame.
#[inline]
pub fn roles_in(frame: Frame) -> Option<u32> {
    match (frame.layout().code == code::ROLES).then(|| Message::of(frame))?? {
        Message::Roles(Roles { roles, .. }) => Some(roles),
        _ => None,
    }
}
