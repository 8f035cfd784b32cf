//! Results go to standard output, and everything else to standard error.

use std::fmt::{Display, Write as _};
use std::io::{self, Write};

use snisnet::net::{Level, Log};
use snisnet::text::is_unprintable;
use snisnet::{Error, Result};

/// Prints one result. Returns false once the reader has gone, as `head` does.
pub fn line(text: impl Display) -> Result<bool> {
    match writeln!(io::stdout().lock(), "{text}") {
        Ok(()) => Ok(true),
        Err(cause) if cause.kind() == io::ErrorKind::BrokenPipe => Ok(false),
        Err(cause) => Err(Error::io("cannot write the output", &cause)),
    }
}

/// Prints one result as JSON. JSON allows some characters that a terminal acts on; those are
/// escaped as well.
pub fn json(value: &serde_json::Value) -> Result<bool> {
    let mut safe = String::new();
    for character in value.to_string().chars() {
        if is_unprintable(character) {
            let _ = write!(safe, "\\u{:04x}", u32::from(character));
        } else {
            safe.push(character);
        }
    }
    line(safe)
}

/// Bytes as JSON carries them when they may not be text.
pub fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Tells the person at the terminal. A server outlives a closed terminal, so failure is ignored.
pub fn note(text: impl Display) {
    let _ = io::stderr().write_all(format!("{text}\n").as_bytes());
}

/// Tells the person at the terminal what went wrong.
pub fn complain(cause: impl Display) {
    note(format_args!("snisnet: {cause}"));
}

/// Prints the lines that a loop has logged, and asks it to end its waits for further ones.
pub fn drain_log(log: &mut Log) {
    log.watched = true;
    while let Some((level, text)) = log.pop() {
        match level {
            // Peers decide how much is logged, so a full pipe must not stop a server.
            _ if !standard_error_has_room() => {}
            Level::Info => note(text),
            Level::Warning => note(format_args!("warning: {text}")),
        }
    }
}

#[cfg(unix)]
fn standard_error_has_room() -> bool {
    let mut stream = libc::pollfd { fd: libc::STDERR_FILENO, events: libc::POLLOUT, revents: 0 };
    // SAFETY: the call is given one valid `pollfd`.
    unsafe { libc::poll(&raw mut stream, 1, 0) != 0 }
}

#[cfg(not(unix))]
fn standard_error_has_room() -> bool {
    true
}
