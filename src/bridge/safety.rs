//! Helpers that correct or refuse values which would harm the game's own client, in any generation.

use std::f64::consts::TAU;
use std::fmt::Display;

use crate::text::is_unprintable;
use crate::{Error, Result};

pub(super) fn at_most<T: PartialOrd + Display>(what: &str, value: T, most: T) -> Result<()> {
    if value > most {
        return Err(Error::invalid(format_args!("{what} is {value}; the limit is {most}")));
    }
    Ok(())
}

/// Wraps an angle into the range from 0 up to a full turn. It fails if the angle is not finite.
pub(super) fn wrapped(what: &str, radians: f64) -> Result<f64> {
    match radians {
        0.0..TAU => Ok(radians),
        // `rem_euclid` rounds a tiny negative angle up to a full turn.
        _ if radians.is_finite() => Ok(radians.rem_euclid(TAU) % TAU),
        _ => Err(Error::invalid(format_args!("{what} is {radians}"))),
    }
}

/// Converts text to UTF-8, with a space for each control character and a question mark for each
/// invalid sequence.
pub(super) fn printable(text: &[u8]) -> Vec<u8> {
    let text = String::from_utf8_lossy(text).replace(is_unprintable, " ");
    text.replace(char::REPLACEMENT_CHARACTER, "?").into_bytes()
}
