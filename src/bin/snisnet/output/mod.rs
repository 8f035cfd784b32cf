//! The tool's output. Results go to standard output, and everything else to standard error.
//!
//! At first both streams are written directly, which is cheapest, and a signal ends the program
//! even while a write blocks. A command that catches signals must keep servicing the network, so
//! from then on both streams go through a [`Spool`].

mod reader;
mod spool;

use std::fmt::{Display, Write as _};
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::SystemTime;

use same_file::Handle;
use snisnet::net::{Level, Log};
use snisnet::text::is_unprintable;
use snisnet::{Error, ErrorKind, Result};

pub use reader::when_reader_goes;
use spool::{MAX_RESULT_BYTES, Notice, Spool, WriteError};

static SPOOLS: OnceLock<Spools> = OnceLock::new();
static IS_LOG_STAMPED: AtomicBool = AtomicBool::new(false);

struct Spools {
    output: Arc<Spool>,
    log: Arc<Spool>,
}

/// Writes results unchanged. It is most efficient with many whole lines at a time. Returns false if
/// the reader has closed the pipe, as `head` does.
pub fn write(bytes: &[u8]) -> Result<bool> {
    let Some(spools) = SPOOLS.get() else {
        let mut stream = io::stdout().lock();
        let written = stream.write_all(bytes).and_then(|()| stream.flush());
        return written.map_or_else(|cause| unwritable(&cause), |()| Ok(true));
    };
    match spools.output.result(bytes) {
        Ok(()) => Ok(true),
        Err(WriteError::Failed(cause)) => unwritable(&cause),
        Err(WriteError::Unread { .. }) => Err(Error::new(
            ErrorKind::Limit,
            format_args!("stopped, because {} MiB of output were unread", MAX_RESULT_BYTES >> 20),
        )),
    }
}

/// Prints one line of results. Returns false if the reader has gone.
pub fn line(text: impl Display) -> Result<bool> {
    write(format!("{text}\n").as_bytes())
}

/// Prints one result as a line of JSON. Returns false if the reader has gone.
pub fn json(value: &serde_json::Value) -> Result<bool> {
    line(harmless_json(value))
}

/// Prints a line on standard output for a server, which must not block or fail for its sake.
/// Returns false if the line had to be dropped.
pub fn report(text: impl Display) -> bool {
    let line = format!("{text}\n");
    match SPOOLS.get() {
        Some(spools) => spools.output.log(line.as_bytes()),
        None => io::stdout().write_all(line.as_bytes()).is_ok(),
    }
}

/// Serialises `value`, and also escapes the characters that JSON allows but a terminal would act
/// on.
pub fn harmless_json(value: &serde_json::Value) -> String {
    let mut safe = String::new();
    for character in value.to_string().chars() {
        if is_unprintable(character) {
            let _ = write!(safe, "\\u{:04x}", u32::from(character));
        } else {
            safe.push(character);
        }
    }
    safe
}

/// Inserts `"event": name` as the first member of the object `details`.
pub fn event(name: &str, mut details: serde_json::Value) -> serde_json::Value {
    if let Some(object) = details.as_object_mut() {
        object.shift_insert(0, "event".into(), name.into());
    }
    details
}

/// Sets `key` to `text`. JSON can carry only Unicode, so if `text` is not UTF-8, its exact bytes
/// are also given under `KEY_hex`.
pub fn set_text(object: &mut serde_json::Value, key: &str, text: &[u8]) {
    object[key] = String::from_utf8_lossy(text).into();
    if str::from_utf8(text).is_err() {
        object[format!("{key}_hex")] = hex::encode(text).into();
    }
}

/// The current time, formatted like `2026-03-14T20:15:09.265Z`.
pub fn timestamp() -> impl Display {
    humantime::format_rfc3339_millis(SystemTime::now())
}

/// Starts every further line on standard error with the time.
pub fn stamp_log() {
    IS_LOG_STAMPED.store(true, Ordering::Relaxed);
}

/// Prints a line on standard error. A failure is ignored, since a server must survive its terminal
/// being closed.
pub fn note(text: impl Display) {
    let line = if IS_LOG_STAMPED.load(Ordering::Relaxed) {
        format!("{} {text}\n", timestamp())
    } else {
        format!("{text}\n")
    };
    if let Some(spools) = SPOOLS.get() {
        spools.log.log(line.as_bytes());
    } else {
        let _ = io::stderr().write_all(line.as_bytes());
    }
}

/// Prints an error on standard error.
pub fn complain(cause: impl Display) {
    note(format_args!("snisnet: {cause}"));
}

/// Prints the lines that an event loop has logged, and makes the loop stop waiting whenever it has
/// more.
pub fn drain_log(log: &mut Log) {
    log.watched = true;
    while let Some((level, text)) = log.pop() {
        match level {
            Level::Info => note(text),
            Level::Warning => note(format_args!("warning: {text}")),
        }
    }
}

/// Starts the spools, after which printing no longer blocks. A spool's thread calls `on_failure` if
/// results cannot be written.
pub fn start_spooling(on_failure: fn()) -> io::Result<()> {
    let notify = move |what| {
        move |notice| match notice {
            Notice::Failed => on_failure(),
            Notice::Dropped(count) => {
                note(format_args!("warning: {count} lines of {what} were not read, and dropped"));
            }
        }
    };
    let output = Spool::start(io::stdout(), notify("output"))?;
    // If both streams lead to the same place, one spool keeps log lines and results in order.
    let log = match (Handle::stdout(), Handle::stderr()) {
        (Ok(stdout), Ok(stderr)) if stdout == stderr => Arc::clone(&output),
        _ => Spool::start(io::stderr(), notify("this log"))?,
    };
    SPOOLS.get_or_init(|| Spools { output, log });
    Ok(())
}

/// Whether writing queued results has failed.
pub fn has_failed() -> bool {
    SPOOLS.get().is_some_and(|spools| spools.output.has_failed())
}

/// Limits the remaining waits for readers to a short grace period. Call it when the program is
/// asked to stop.
pub fn hurry() {
    if let Some(Spools { output, log }) = SPOOLS.get() {
        output.hurry();
        log.hurry();
    }
}

/// Waits until all results have been written, and fails if some could not be.
pub fn finish_results() -> Result<()> {
    let Some(Spools { output, .. }) = SPOOLS.get() else { return Ok(()) };
    let flushed = output.flush();
    if output.is_log_incomplete() {
        note("warning: the last lines of output were not read, and dropped");
    }
    match flushed {
        Ok(()) => Ok(()),
        Err(WriteError::Failed(cause)) => unwritable(&cause).map(drop),
        Err(WriteError::Unread { bytes }) => Err(Error::new(
            ErrorKind::Truncated,
            format_args!("the last {bytes} bytes of output were not read, and are lost"),
        )),
    }
}

/// Waits until the log has been written.
pub fn finish_log() {
    if let Some(spools) = SPOOLS.get() {
        // A failure to write to standard error cannot be reported anywhere.
        let _ = spools.log.flush();
    }
}

/// Converts a write error. A closed pipe means that the reader wants no more, so it gives
/// `Ok(false)`.
fn unwritable(cause: &io::Error) -> Result<bool> {
    match cause.kind() {
        io::ErrorKind::BrokenPipe => Ok(false),
        _ => Err(Error::io("cannot write the output", cause)),
    }
}
