//! The lobby client library of Space Nerds In Space, libssglclient.a. Its calls block.
//! The game keeps its own ssgl.h; this header is for new code, and cannot be mixed with that one.

mod addresses;
mod broadcast;
mod connection;
mod log;
mod register;
mod servers;

use std::ffi::c_int;
use std::io;
use std::time::Duration;

use super::blocking::{c_status, guarded, sleep};
use super::report::to_stderr;

/// Sleeps for this many seconds, even if signals arrive. With a negative number it returns at once.
///
/// Ownership: none. Threads: any.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn ssgl_sleep(seconds: c_int) {
    sleep(Duration::from_secs(seconds.try_into().unwrap_or(0)));
}

/// Sleeps for this many milliseconds, even if signals arrive. With a negative number it returns at
/// once.
///
/// Ownership: none. Threads: any.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn ssgl_msleep(milliseconds: c_int) {
    sleep(Duration::from_millis(milliseconds.try_into().unwrap_or(0)));
}

/// Runs the body of an exported function that does not block. Returns 0, or -1 with `errno` set.
fn status_of(body: impl FnOnce() -> io::Result<()>) -> c_int {
    guarded(-1, || c_status(body()))
}

fn bad_argument() -> io::Error {
    io::Error::from_raw_os_error(libc::EINVAL)
}

/// Prints a problem that no return value can report. It goes to stderr, because the game's log is
/// /dev/null by default.
fn print_warning(what: std::fmt::Arguments<'_>) {
    to_stderr(&format!("ssgl: {what}\n"));
}
