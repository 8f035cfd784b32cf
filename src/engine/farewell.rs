//! Why a connection ends, as a GOODBYE says it.

use super::{Goodbye, Message, framed};
use crate::protocol::OwnedFrame;
use crate::text::{Printable, is_unprintable, shortened};
use crate::{Error, ErrorKind};

/// The most bytes of words that a GOODBYE is given.
pub(super) const LONGEST_WORDS: usize = 1024;

/// By their numbers on the wire. Any other cause is the first.
const CAUSES: [ErrorKind; 12] = [
    ErrorKind::Closed,
    ErrorKind::Full,
    ErrorKind::WrongPassword,
    ErrorKind::WrongGame,
    ErrorKind::WrongVersion,
    ErrorKind::Kicked,
    ErrorKind::NoSuchShip,
    ErrorKind::ShipExists,
    ErrorKind::Timeout,
    ErrorKind::Limit,
    ErrorKind::Protocol,
    ErrorKind::WrongCrewPassword,
];

pub(super) fn goodbye(kind: ErrorKind, words: &str) -> OwnedFrame {
    let cause = CAUSES.iter().position(|&cause| cause == kind).unwrap_or(0) as u8;
    let words = shortened(words.as_bytes(), LONGEST_WORDS);
    framed(Message::Goodbye(Goodbye { cause, ..Goodbye::default() })).with_rest(words)
}

/// The words are the host's own, unless they could not be printed safely.
pub(super) fn reason(cause: u8, words: &[u8]) -> Error {
    let kind = CAUSES.get(usize::from(cause)).copied().unwrap_or(CAUSES[0]);
    match str::from_utf8(words) {
        Ok("") => Error::new(kind, kind.summary().to_string_lossy()),
        Ok(words) if !words.contains(is_unprintable) => Error::new(kind, words),
        _ => Error::new(kind, Printable(words)),
    }
}
