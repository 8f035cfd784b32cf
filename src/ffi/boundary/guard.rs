//! Turns a `Result` into the status that C gets, and sets this thread's last error.

use crate::c_boundary::guard::{or_on_panic, set_last_error};
use crate::ffi::base::{SNISNET_AGAIN, SNISNET_OK, snisnet_status, status_of};
use crate::{Error, ErrorKind, Result};

/// A successful result that can be returned to C as a status.
pub(crate) trait Outcome {
    fn status(self) -> snisnet_status;
}

impl Outcome for () {
    fn status(self) -> snisnet_status {
        SNISNET_OK
    }
}

/// `None` means that there is nothing yet, and becomes `SNISNET_AGAIN`.
impl Outcome for Option<()> {
    fn status(self) -> snisnet_status {
        self.map_or(SNISNET_AGAIN, Outcome::status)
    }
}

/// Runs the body of an exported function, and turns its result or its panic into a status.
#[inline]
pub(crate) fn guard<T: Outcome>(body: impl FnOnce() -> Result<T>) -> snisnet_status {
    or_on_panic(status_of(ErrorKind::Panic), || body().map_or_else(fail, Outcome::status))
}

#[cold]
pub(super) fn fail(error: Error) -> snisnet_status {
    set_last_error(&error);
    status_of(error.kind())
}
