//! What every function that C calls needs, whether it is in `ffi` or in `compat`.

pub(crate) mod cancellation;
pub(crate) mod guard;
pub(crate) mod pointers;
