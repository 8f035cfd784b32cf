//! An exception for each status.

use std::fmt::{Result, Write};

use snisnet::ErrorKind;

use super::{docstring, write_opening};

pub fn write(out: &mut String) -> Result {
    let about =
        "An exception for each way of failing. Its text names the cause, and is safe to print.";
    write_opening(out, about, "src/error.rs", "from ._error import Error")?;
    for &kind in ErrorKind::ALL {
        let (name, builtin) = match kind {
            // Python has the plain names of these two.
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
