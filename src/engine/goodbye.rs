//! The GOODBYE frame, which says why a connection ends.

use super::{Goodbye, Message, framed};
use crate::protocol::OwnedFrame;
use crate::text::{Printable, is_unprintable, shortened};
use crate::{Error, ErrorKind};

/// The most bytes in a GOODBYE's text.
pub(super) const MAX_WORDS_BYTES: usize = 1024;

/// The causes, in the order of their numbers on the wire. Any other cause is sent as the first.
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

pub(super) fn goodbye(kind: ErrorKind, words: impl std::fmt::Display) -> OwnedFrame {
    let words = words.to_string();
    let cause = CAUSES.iter().position(|&cause| cause == kind).unwrap_or(0) as u8;
    let words = shortened(words.as_bytes(), MAX_WORDS_BYTES);
    framed(Message::Goodbye(Goodbye { cause, ..Goodbye::default() })).with_rest(words)
}

/// The error for a GOODBYE. Its message is the server's text.
pub(super) fn reason(cause: u8, words: &[u8]) -> Error {
    let kind = CAUSES.get(usize::from(cause)).copied().unwrap_or(CAUSES[0]);
    if words.is_empty() {
        return Error::new(kind, kind.summary().to_string_lossy());
    }
    Error::new(kind, printable(words))
}

/// A server's text, escaped if it is not safe to print.
pub(super) fn printable(words: &[u8]) -> String {
    match str::from_utf8(words) {
        Ok(words) if !words.contains(is_unprintable) => words.into(),
        _ => Printable(words).to_string(),
    }
}
