//! What all opaque handles share: creating and freeing, refusing use after a panic, waiting, waking
//! and the log hook.
//!
//! Every unsafe function here has the same safety rule: the handle is NULL or came from [`create`]
//! and has not been freed, and other pointers are NULL or valid.

use std::cell::{Cell, RefCell};
use std::ffi::{CString, c_int, c_void};
use std::ptr;
use std::sync::Arc;
use std::time::Duration;

use mio::Waker;

use super::{Outcome, fail, guard, null, output};
use crate::c_boundary::cancellation::postponed;
use crate::ffi::base::*;
use crate::net::{Driver, EventLoop, Level};
use crate::{Error, ErrorKind, Result};

/// An opaque C type. Pointers to it really point to a `Handle<Self::Inner>`.
pub(crate) trait Opaque {
    /// The name of an argument of this type in error messages.
    const NAME: &str;
    /// Whether any call may make a system call, and not only `_new`, `_service` and `_free`. If so,
    /// every call postpones the thread's cancellation, which takes a little time.
    const ANY_CALL_DOES_IO: bool = false;
    /// What the handle holds. C may pass a handle from one thread to another.
    type Inner: Send;
}

struct Handle<T> {
    inner: RefCell<T>,
    /// Set after a panic, which may have left `inner` half updated.
    poisoned: Cell<bool>,
    log: Cell<(snisnet_log_fn, *mut c_void)>,
    /// The only field that other threads may touch.
    waker: Option<Arc<Waker>>,
}

unsafe fn borrow<'a, H: Opaque>(handle: *const H) -> Result<&'a Handle<H::Inner>> {
    // SAFETY: the module's rule.
    unsafe { handle.cast::<Handle<H::Inner>>().as_ref() }.ok_or_else(|| null(H::NAME))
}

unsafe fn allocate<H: Opaque>(
    out: *mut *mut H,
    make: impl FnOnce() -> Result<(H::Inner, Option<Arc<Waker>>)>,
) -> snisnet_status {
    guard(|| {
        // SAFETY: the module's rule.
        let out = unsafe { output(H::NAME, out) }?;
        let (inner, waker) = make()?;
        let log = Cell::new((None, ptr::null_mut()));
        let handle = Handle { inner: RefCell::new(inner), poisoned: Cell::new(false), log, waker };
        out.write(Box::into_raw(Box::new(handle)).cast());
        Ok(())
    })
}

/// The body of a `_new` function for a handle with no sockets.
pub(crate) unsafe fn create<H: Opaque>(
    out: *mut *mut H,
    make: impl FnOnce() -> Result<H::Inner>,
) -> snisnet_status {
    // SAFETY: the module's rule.
    unsafe { allocate(out, || Ok((make()?, None))) }
}

/// The body of a `_new` function for a handle that has an event loop.
pub(crate) unsafe fn create_loop<D: Driver, H: Opaque<Inner = EventLoop<D>>>(
    out: *mut *mut H,
    make: impl FnOnce() -> Result<EventLoop<D>>,
) -> snisnet_status {
    let with_waker = |event_loop: EventLoop<D>| {
        let waker = event_loop.waker();
        (event_loop, Some(waker))
    };
    // SAFETY: the module's rule.
    postponed(|| unsafe { allocate(out, || make().map(with_waker)) })
}

/// The body of a `_free` function.
pub(crate) unsafe fn destroy<H: Opaque>(handle: *mut H) {
    if !handle.is_null() {
        guard(|| {
            // SAFETY: the module's rule; this is the box that `allocate` leaked.
            postponed(|| drop(unsafe { Box::from_raw(handle.cast::<Handle<H::Inner>>()) }));
            Ok(())
        });
    }
}

/// Runs the body of an exported function on the contents of a handle.
#[inline]
pub(crate) unsafe fn with<H: Opaque, T: Outcome>(
    handle: *const H,
    body: impl FnOnce(&mut H::Inner) -> Result<T>,
) -> snisnet_status {
    // SAFETY: the module's rule.
    let handle = match unsafe { borrow(handle) } {
        Ok(handle) => handle,
        Err(error) => return fail(error),
    };
    if handle.poisoned.get() {
        let advice = "an earlier call on this handle met a bug in snisnet; free it";
        return fail(Error::new(ErrorKind::Panic, advice));
    }
    let status = guard(|| {
        let busy = |_| Error::new(ErrorKind::State, format_args!("{} is in use", H::NAME));
        let inner = &mut *handle.inner.try_borrow_mut().map_err(busy)?;
        if H::ANY_CALL_DOES_IO { postponed(|| body(inner)) } else { body(inner) }
    });
    handle.poisoned.set(status == status_of(ErrorKind::Panic));
    status
}

/// The body of a `_service` function.
pub(crate) unsafe fn service<D: Driver, H: Opaque<Inner = EventLoop<D>>>(
    handle: *mut H,
    timeout_ms: i32,
) -> snisnet_status {
    let timeout = u64::try_from(timeout_ms).ok().map(Duration::from_millis);
    // SAFETY: the module's rule.
    postponed(|| unsafe {
        let status = with(handle, |event_loop| event_loop.service(timeout));
        if status == SNISNET_OK
            && let Ok(handle) = borrow(handle)
        {
            deliver_log(handle);
        }
        status
    })
}

/// Calls the hook with nothing borrowed, so that it may use the handle.
fn deliver_log<D: Driver>(handle: &Handle<EventLoop<D>>) {
    let next_line = || handle.inner.try_borrow_mut().ok()?.io.log.pop();
    while let (Some(hook), user) = handle.log.get()
        && let Some((level, line)) = next_line()
    {
        let level = match level {
            Level::Info => SNISNET_LOG_INFO,
            Level::Warning => SNISNET_LOG_WARNING,
        };
        let line = CString::new(line).unwrap_or_default();
        // SAFETY: the application gave us this function and its argument for this purpose.
        unsafe { hook(user, level, line.as_ptr()) };
    }
}

/// The body of a `_set_log` function.
pub(crate) unsafe fn set_log<D: Driver, H: Opaque<Inner = EventLoop<D>>>(
    handle: *mut H,
    hook: snisnet_log_fn,
    user: *mut c_void,
) -> snisnet_status {
    // SAFETY: the module's rule.
    unsafe {
        with(handle, |event_loop| {
            event_loop.io.log.watched = hook.is_some();
            borrow(handle).map(|handle| handle.log.set((hook, user)))
        })
    }
}

/// The body of an `_fd` function: the descriptor, or a negative status.
pub(crate) unsafe fn descriptor<D: Driver, H: Opaque<Inner = EventLoop<D>>>(
    handle: *const H,
) -> c_int {
    #[cfg(unix)]
    let find = |event_loop: &mut EventLoop<D>| Ok(event_loop.descriptor());
    #[cfg(not(unix))]
    let find = |_: &mut EventLoop<D>| {
        Err(Error::new(ErrorKind::Unsupported, "this system has no pollable descriptor"))
    };
    let mut found = 0;
    // SAFETY: the module's rule.
    let status = unsafe { with(handle, |inner| find(inner).map(|descriptor| found = descriptor)) };
    if status == SNISNET_OK { found } else { status }
}

/// The body of a `_timeout_ms` function: -1 for no deadline, and 0 for an unusable handle, so
/// that the caller goes on to `_service` and learns why.
pub(crate) unsafe fn timeout_ms<D: Driver, H: Opaque<Inner = EventLoop<D>>>(
    handle: *const H,
) -> i32 {
    // Rounded up, because a caller that wakes early would call again and again with no work to do.
    let whole = |wait: Duration| wait.as_nanos().div_ceil(1_000_000).try_into().unwrap_or(i32::MAX);
    let mut milliseconds = 0;
    // SAFETY: the module's rule.
    unsafe {
        with(handle, |event_loop| {
            milliseconds = event_loop.timeout().map_or(-1, whole);
            Ok(())
        })
    };
    milliseconds
}

/// The body of a `_wake` function.
pub(crate) unsafe fn wake<H: Opaque>(handle: *const H) -> snisnet_status {
    guard(|| {
        if handle.is_null() {
            return Err(null(H::NAME));
        }
        // SAFETY: the module's rule. Only this field is borrowed, and it never changes.
        let waker = unsafe { &(*handle.cast::<Handle<H::Inner>>()).waker };
        let woken = waker.as_ref().map_or(Ok(()), |waker| postponed(|| waker.wake()));
        woken.map_err(|cause| Error::io("cannot wake", &cause))
    })
}

#[cfg(test)]
mod tests {
    use std::ffi::CStr;

    use super::*;

    struct Counter;

    impl Opaque for Counter {
        const NAME: &str = "counter";
        type Inner = u8;
    }

    /// A real C-ABI function: a panic that escaped it would abort the test process.
    unsafe extern "C" fn divide(counter: *mut Counter, by: u8) -> snisnet_status {
        // SAFETY: the test passes a live handle.
        unsafe {
            with(counter, |count| {
                *count /= by;
                Ok(())
            })
        }
    }

    #[test]
    fn a_panic_becomes_a_status_and_poisons_only_its_handle() {
        let (mut broken, mut healthy) = (ptr::null_mut::<Counter>(), ptr::null_mut::<Counter>());
        // SAFETY: the handles come from `create` and are freed once.
        unsafe {
            assert_eq!(create(&mut broken, || Ok(8)), SNISNET_OK);
            assert_eq!(create(&mut healthy, || Ok(8)), SNISNET_OK);
            assert_eq!(divide(broken, 0), status_of(ErrorKind::Panic));
            let message = CStr::from_ptr(snisnet_last_error());
            assert_eq!(message, c"a bug in snisnet: attempt to divide by zero");
            assert_eq!(divide(broken, 2), status_of(ErrorKind::Panic));
            assert_eq!(divide(healthy, 2), SNISNET_OK);
            destroy(broken);
            destroy(healthy);
        }
    }
}
