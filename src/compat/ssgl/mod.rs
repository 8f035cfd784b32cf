//! The lobby client library of Space Nerds In Space, libssglclient.a. Its calls block.
//! The game keeps its own ssgl.h; this header is for new code, and cannot be mixed with that one.

mod broadcast;
mod connection;
mod host;
mod log;
mod register;
mod servers;

use std::ffi::c_int;
use std::io;
use std::time::Duration;

use super::blocking::{c_status, sheltered, sleep};
use super::report::to_stderr;

/// Sleeps for the whole time, signals or not. A negative time is no time.
///
/// Ownership: none. Threads: any.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn ssgl_sleep(seconds: c_int) {
    sleep(Duration::from_secs(seconds.try_into().unwrap_or(0)));
}

/// Like ssgl_sleep().
///
/// Ownership: none. Threads: any.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn ssgl_msleep(milliseconds: c_int) {
    sleep(Duration::from_millis(milliseconds.try_into().unwrap_or(0)));
}

/// Runs the body of an export that does not wait, and returns 0, or -1 and `errno`.
fn status_of(body: impl FnOnce() -> io::Result<()>) -> c_int {
    sheltered(-1, || c_status(body()))
}

fn bad_argument() -> io::Error {
    io::Error::from_raw_os_error(libc::EINVAL)
}

/// Reports what no result can: the game's log goes to /dev/null unless it is told otherwise.
fn tell_operator(what: std::fmt::Arguments<'_>) {
    to_stderr(&format!("ssgl: {what}\n"));
}
