//! Stops panics from unwinding into C, and holds each thread's last error message.

use std::any::Any;
use std::cell::Cell;
use std::ffi::c_char;
use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::text::c_text;

thread_local! {
    // A fixed array, because a thread-local with a destructor would stop the library unloading.
    static LAST_ERROR: Cell<[c_char; 512]> = const { Cell::new([0; 512]) };
}

/// Runs the body of an exported function. If it panics, this sets the last error and returns
/// `failure`.
#[inline(always)]
pub(crate) fn or_on_panic<T>(failure: T, body: impl FnOnce() -> T) -> T {
    catch_unwind(AssertUnwindSafe(body)).map_err(report_panic).unwrap_or(failure)
}

#[cold]
fn report_panic(payload: Box<dyn Any + Send>) {
    let owned = payload.downcast_ref::<String>().map(String::as_str);
    let cause = owned.or(payload.downcast_ref::<&str>().copied()).unwrap_or("no message");
    set_last_error(format_args!("a bug in snisnet: {cause}"));
}

/// Makes `message` this thread's `snisnet_last_error()`.
#[cold]
pub(crate) fn set_last_error(message: impl fmt::Display) {
    LAST_ERROR.set(c_text(message.to_string().as_bytes()));
}

pub(crate) fn last_error() -> *const c_char {
    LAST_ERROR.with(|text| text.as_ptr().cast_const().cast())
}
