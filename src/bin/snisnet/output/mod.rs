//! Results go to standard output, and everything else to standard error.
//!
//! At first both are written directly, which is the cheapest way, and a signal ends the program
//! wherever it waits. A command that catches signals has network work to do as well, so from then
//! on both go through a [`Spool`].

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
use spool::{Loss, MOST_RESULT_BYTES, Notice, Spool};

static SPOOLS: OnceLock<Spools> = OnceLock::new();
static IS_LOG_STAMPED: AtomicBool = AtomicBool::new(false);

struct Spools {
    output: Arc<Spool>,
    log: Arc<Spool>,
}

/// Prints results as they are, at best many whole lines at a time. Returns false once the reader
/// has gone, as `head` does.
pub fn write(bytes: &[u8]) -> Result<bool> {
    let Some(spools) = SPOOLS.get() else {
        let mut stream = io::stdout().lock();
        let written = stream.write_all(bytes).and_then(|()| stream.flush());
        return written.map_or_else(|cause| unwritable(&cause), |()| Ok(true));
    };
    match spools.output.result(bytes) {
        Ok(()) => Ok(true),
        Err(Loss::Failed(cause)) => unwritable(&cause),
        Err(Loss::Unread { .. }) => Err(Error::new(
            ErrorKind::Limit,
            format_args!("stopped, because {} MiB of output were unread", MOST_RESULT_BYTES >> 20),
        )),
    }
}

/// Prints one result. Returns false once the reader has gone.
pub fn line(text: impl Display) -> Result<bool> {
    write(format!("{text}\n").as_bytes())
}

/// Prints one result as JSON. Returns false once the reader has gone.
pub fn json(value: &serde_json::Value) -> Result<bool> {
    line(harmless_json(value))
}

/// Prints a line that a service would sooner drop than wait or fail for. Returns false if it did.
pub fn report(text: impl Display) -> bool {
    let line = format!("{text}\n");
    match SPOOLS.get() {
        Some(spools) => spools.output.log(line.as_bytes()),
        None => io::stdout().write_all(line.as_bytes()).is_ok(),
    }
}

/// JSON allows some characters that a terminal acts on; those are escaped as well.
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

/// An object whose first key says which event it is, and whose others are those of `details`.
pub fn event(name: &str, mut details: serde_json::Value) -> serde_json::Value {
    if let Some(object) = details.as_object_mut() {
        object.shift_insert(0, "event".into(), name.into());
    }
    details
}

/// JSON carries only Unicode, so other bytes are also given exactly, under a second key.
pub fn set_text(object: &mut serde_json::Value, key: &str, text: &[u8]) {
    object[key] = String::from_utf8_lossy(text).into();
    if str::from_utf8(text).is_err() {
        object[format!("{key}_hex")] = hex::encode(text).into();
    }
}

/// The present moment, as in `2026-03-14T20:15:09.265Z`.
pub fn timestamp() -> impl Display {
    humantime::format_rfc3339_millis(SystemTime::now())
}

/// Starts every further line on standard error with the time.
pub fn stamp_log() {
    IS_LOG_STAMPED.store(true, Ordering::Relaxed);
}

/// Tells the person at the terminal. A server outlives a closed terminal, so failure is ignored.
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

/// Tells the person at the terminal what went wrong.
pub fn complain(cause: impl Display) {
    note(format_args!("snisnet: {cause}"));
}

/// Prints the lines that a loop has logged, and asks it to end its waits for further ones.
pub fn drain_log(log: &mut Log) {
    drain_log_with(log, |line| line);
}

/// As [`drain_log`], with each line put in other words.
pub fn drain_log_with(log: &mut Log, reword: impl Fn(String) -> String) {
    log.watched = true;
    while let Some((level, text)) = log.pop() {
        match level {
            Level::Info => note(reword(text)),
            Level::Warning => note(format_args!("warning: {}", reword(text))),
        }
    }
}

/// From now on no call here waits for a reader. `on_failure` is called, by another thread, when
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
    // On one terminal, or after 2>&1, notes keep their place among the results.
    let log = match (Handle::stdout(), Handle::stderr()) {
        (Ok(stdout), Ok(stderr)) if stdout == stderr => Arc::clone(&output),
        _ => Spool::start(io::stderr(), notify("this log"))?,
    };
    SPOOLS.get_or_init(|| Spools { output, log });
    Ok(())
}

/// Whether results that were queued have turned out to be unwritable.
pub fn has_failed() -> bool {
    SPOOLS.get().is_some_and(|spools| spools.output.has_failed())
}

/// The program has been told to end, so readers get only a moment more.
pub fn hurry() {
    if let Some(Spools { output, log }) = SPOOLS.get() {
        output.hurry();
        log.hurry();
    }
}

/// Waits for standard output's reader, and fails if results did not reach it.
pub fn finish_results() -> Result<()> {
    let Some(Spools { output, .. }) = SPOOLS.get() else { return Ok(()) };
    let flushed = output.flush();
    if output.is_log_incomplete() {
        note("warning: the last lines of output were not read, and dropped");
    }
    match flushed {
        Ok(()) => Ok(()),
        Err(Loss::Failed(cause)) => unwritable(&cause).map(drop),
        Err(Loss::Unread { bytes }) => Err(Error::new(
            ErrorKind::Truncated,
            format_args!("the last {bytes} bytes of output were not read, and are lost"),
        )),
    }
}

/// Waits for standard error's reader.
pub fn finish_log() {
    if let Some(spools) = SPOOLS.get() {
        // There is nowhere left to say that it failed.
        let _ = spools.log.flush();
    }
}

/// A reader that has gone has had all that it wanted, so that is no error.
fn unwritable(cause: &io::Error) -> Result<bool> {
    match cause.kind() {
        io::ErrorKind::BrokenPipe => Ok(false),
        _ => Err(Error::io("cannot write the output", cause)),
    }
}
