//! Format strings, in which each letter is one field of a message. See `docs/drop-in.md`.
//!
//! The interpreter gets the letters and the values through traits. It can therefore be safe code
//! that reads a C string and a `va_list` in place, and tests can give it slices.
//!
//! Its speed comes from inlining, which is forced only in optimised builds: in other builds it
//! would only slow the compiler.

mod append;
mod extract;
mod letters;

pub use append::{Source, append};
pub use extract::{Sink, Value, extract};
pub use letters::{Fault, Letters, size};

/// The size in bytes of the widest field, apart from `r` and `s`.
pub const WIDEST_FIELD: usize = 8;

/// The scale of letter `R`, which holds radians.
const ANGLE_SCALE: i32 = 68;
