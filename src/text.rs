//! Helpers for text on the wire. It comes in NUL-padded fields of no stated encoding, and cannot be
//! trusted.

use std::ffi::c_char;
use std::fmt::{self, Write};

use crate::{Error, Result};

/// How errors and log lines spell the name of a setting, which depends on how the user sets it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Naming {
    /// As a field of a C struct, such as `max_clients`.
    #[default]
    Fields,
    /// As a flag of the tool, such as `--max-clients`.
    Flags,
}

impl Naming {
    /// Spells the setting whose field is called `field`.
    pub fn of(self, field: &str) -> String {
        match self {
            Self::Fields => field.into(),
            Self::Flags => format!("--{}", field.replace('_', "-")),
        }
    }
}

/// The bytes before the first NUL, or all of them if there is none.
pub fn until_nul(field: &[u8]) -> &[u8] {
    field.iter().position(|&byte| byte == 0).map_or(field, |end| &field[..end])
}

/// Pads `text` with NULs. If it is longer than `max_length` bytes, the error calls it `what`.
pub fn padded<const N: usize>(what: &str, text: &[u8], max_length: usize) -> Result<[u8; N]> {
    let (length, max_length) = (text.len(), max_length.min(N));
    if length > max_length {
        return Err(Error::invalid(format_args!(
            "{what} is {length} bytes long; the limit is {max_length}"
        )));
    }
    let mut field = [0; N];
    field[..length].copy_from_slice(text);
    Ok(field)
}

/// The first `max_length` bytes of `text`, or fewer if that would split a UTF-8 sequence.
pub fn shortened(text: &[u8], max_length: usize) -> &[u8] {
    let starts_character = |&at: &usize| text.get(at).is_none_or(|byte| byte & 0xc0 != 0x80);
    let end = (max_length.saturating_sub(3)..=max_length)
        .rev()
        .find(starts_character)
        .unwrap_or(max_length);
    &text[..end.min(text.len())]
}

/// A NUL-terminated copy of as much of `text` as fits.
pub(crate) fn c_text<const N: usize>(text: &[u8]) -> [c_char; N] {
    let mut field = [0; N];
    for (slot, &byte) in field.iter_mut().zip(shortened(text, N - 1)) {
        *slot = byte as c_char;
    }
    field
}

/// Whether a terminal would act on `character`, or reorder the line around it, instead of
/// showing it.
pub fn is_unprintable(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}')
        || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Displays a peer's bytes safely, by escaping whatever is unprintable or not UTF-8.
#[derive(Clone, Copy, Debug)]
pub struct Printable<'a>(pub &'a [u8]);

impl fmt::Display for Printable<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for chunk in self.0.utf8_chunks() {
            for character in chunk.valid().chars() {
                if is_unprintable(character) || character == '\\' {
                    write!(f, "{}", character.escape_default())?;
                } else {
                    f.write_char(character)?;
                }
            }
            write!(f, "{}", chunk.invalid().escape_ascii())?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn printable_escapes_controls_and_broken_utf8_only() {
        let shown = Printable(b"Caf\xc3\xa9 \x1b[2J\n\xff\\ \xe2\x80\xae\xc2\x9b").to_string();
        assert_eq!(shown, r"Café \u{1b}[2J\n\xff\\ \u{202e}\u{9b}");
    }

    #[test]
    fn shortening_keeps_characters_whole() {
        assert_eq!(shortened("aé".as_bytes(), 2), b"a");
        assert_eq!(shortened("aé".as_bytes(), 9), "aé".as_bytes());
        assert_eq!(shortened(&[0x80; 9], 5).len(), 5);
    }

    #[test]
    fn padding_refuses_long_text_and_names_the_field() {
        assert_eq!(padded("name", b"ab", 3), Ok(*b"ab\0\0"));
        let error = padded::<4>("name", b"abcd", 3).unwrap_err();
        assert_eq!(error.to_string(), "name is 4 bytes long; the limit is 3");
    }
}
