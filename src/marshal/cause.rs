//! Why a field could not be read or written.

use std::fmt;

/// Why encoding or decoding failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
pub enum Cause {
    /// The format has a character that is not a format letter.
    UnknownLetter,
    /// The format has a `B` without its number of bits.
    NoBitCount,
    /// The format has `r` or `s`, but its size must be known without the arguments.
    NoFixedSize,
    /// The field does not fit in the buffer.
    NoRoom,
    /// The message ends inside the field.
    Truncated,
    /// A string's length does not fit in 16 bits.
    LongString,
    /// An argument is a null pointer.
    Null,
    /// The buffer's cursor is outside its bytes.
    StrayCursor,
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::UnknownLetter => "unknown format letter",
            Self::NoBitCount => "B needs a digit after it",
            Self::NoFixedSize => "r and s have no fixed size",
            Self::NoRoom => "no room in the buffer",
            Self::Truncated => "the message ends too soon",
            Self::LongString => "a string is longer than 65535 bytes",
            Self::Null => "a pointer is NULL",
            Self::StrayCursor => "the cursor is outside the buffer",
        })
    }
}
