//! The diagnostics that the game's functions print.

use std::fmt;
use std::io::{self, Write};

use crate::c_boundary::cancellation::postponed;

/// Writes `text` to stderr in one piece. A failure to write is ignored.
#[cold]
pub(super) fn to_stderr(text: &str) {
    let _ = postponed(|| io::stderr().write_all(text.as_bytes()));
}

/// Writes `text` through C's stdout, so that it keeps its place among the program's own lines.
#[cold]
pub(super) fn to_stdout(text: &str) {
    let length = text.len().try_into().unwrap_or(libc::c_int::MAX);
    // SAFETY: the precision keeps `printf` inside `text`.
    postponed(|| unsafe { libc::printf(c"%.*s".as_ptr(), length, text.as_ptr()) });
}

/// Shows bytes in hexadecimal, sixteen to an indented line.
pub(super) struct HexLines<'a>(pub &'a [u8]);

impl fmt::Display for HexLines<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chunks(16).try_for_each(|line| {
            f.write_str(" ")?;
            line.iter().try_for_each(|byte| write!(f, " {byte:02x}"))?;
            f.write_str("\n")
        })
    }
}
