//! Format strings, in which each letter is one field of a message. See `docs/marshalling.md`.
//!
//! The letters and the values both come through traits, so that this one safe interpreter reads
//! a C string and a `va_list` in place, and also serves tests that have slices.
//!
//! Its speed comes from inlining, which is forced only in optimised builds: elsewhere it would
//! only slow the compiler.

mod append;
mod extract;
mod letters;

pub use append::{Source, append};
pub use extract::{Sink, Value, extract};
pub use letters::{Fault, Letters, size};

/// The most bytes that a letter stands for, other than `r` and `s`.
pub const WIDEST_FIELD: usize = 8;

/// The scale of letter `R`, which holds radians.
const ANGLE_SCALE: i32 = 68;
