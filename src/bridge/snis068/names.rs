//! The characters that a ship's name and a password may have.

use super::MAX_NAME_LENGTH;
use crate::text::padded;
use crate::{Error, Result};

const PUNCTUATION: &str = "-@#%^&*()=+_/?>.<,~[]{}";

/// Fails for a text that would make the original server close the connection. The error never
/// quotes the text.
pub(super) fn check_name(what: &str, text: &[u8]) -> Result<()> {
    let is_allowed = |byte: &u8| {
        byte.is_ascii_alphanumeric()
            || b" \t".contains(byte)
            || PUNCTUATION.as_bytes().contains(byte)
    };
    if !text.iter().all(is_allowed) {
        let message =
            format!("{what} may hold only ASCII letters, digits, spaces and {PUNCTUATION}");
        return Err(Error::invalid(message));
    }
    padded::<MAX_NAME_LENGTH>(what, text, MAX_NAME_LENGTH).map(drop)
}
