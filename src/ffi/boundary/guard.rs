//! Turns errors and panics into a status and this thread's last error.

use std::any::Any;
use std::cell::Cell;
use std::ffi::c_char;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::c_text;
use crate::ffi::base::{SNISNET_AGAIN, SNISNET_ERR_PANIC, SNISNET_OK, snisnet_status, status_of};
use crate::{Error, Result};

thread_local! {
    // A fixed array, because a thread-local with a destructor would stop the library unloading.
    static LAST_ERROR: Cell<[c_char; 512]> = const { Cell::new([0; 512]) };
}

/// A successful result, as a status.
pub(crate) trait Outcome {
    fn status(self) -> snisnet_status;
}

impl Outcome for () {
    fn status(self) -> snisnet_status {
        SNISNET_OK
    }
}

/// `None` is "nothing yet".
impl Outcome for Option<()> {
    fn status(self) -> snisnet_status {
        self.map_or(SNISNET_AGAIN, Outcome::status)
    }
}

/// Runs the body of an export.
#[inline]
pub(crate) fn guard<T: Outcome>(body: impl FnOnce() -> Result<T>) -> snisnet_status {
    catch_unwind(AssertUnwindSafe(|| body().map_or_else(fail, Outcome::status)))
        .unwrap_or_else(report_panic)
}

#[cold]
fn fail(error: Error) -> snisnet_status {
    set_last_error(&error.to_string());
    status_of(error.kind())
}

#[cold]
fn report_panic(payload: Box<dyn Any + Send>) -> snisnet_status {
    let owned = payload.downcast_ref::<String>().map(String::as_str);
    let cause = owned.or(payload.downcast_ref::<&str>().copied()).unwrap_or("no message");
    set_last_error(&format!("a bug in snisnet: {cause}"));
    SNISNET_ERR_PANIC
}

pub(super) fn set_last_error(message: &str) {
    LAST_ERROR.set(c_text(message.as_bytes()));
}

pub(crate) fn last_error() -> *const c_char {
    LAST_ERROR.with(|text| text.as_ptr().cast_const().cast())
}
