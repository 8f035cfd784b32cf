//! Generates `errors.py`, which has an exception class for each status.

use std::fmt::{Result, Write};

use snisnet::ErrorKind;

use super::{docstring, write_opening};

pub fn write(out: &mut String) -> Result {
    let about = "An exception class for each kind of failure. Its message names the cause, and is safe to print.";
    write_opening(out, about, "src/error.rs", "from ._error import Error")?;
    for &kind in ErrorKind::ALL {
        let (name, builtin) = match kind {
            // TimeoutError and SystemError are Python builtins, so these two need other names.
            ErrorKind::Timeout => ("TimedOut".into(), ", TimeoutError"),
            ErrorKind::System => ("OperatingSystem".into(), ", OSError"),
            ErrorKind::InvalidArgument => (format!("{kind:?}"), ", ValueError"),
            ErrorKind::Refused
            | ErrorKind::Unreachable
            | ErrorKind::Rejected
            | ErrorKind::Truncated
            | ErrorKind::Closed => (format!("{kind:?}"), ", ConnectionError"),
            _ => (format!("{kind:?}"), ""),
        };
        let (about, status) = (docstring("    ", kind.meaning()), kind as i32);
        writeln!(out, "\n\nclass {name}Error(Error{builtin}):\n{about}\n    status = {status}")?;
    }
    Ok(())
}
