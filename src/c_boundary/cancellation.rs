//! Stops `pthread_cancel` from taking effect inside Rust code.
//!
//! The C library cancels a thread inside a system call, by unwinding its stack. That unwinding must
//! not pass a Rust destructor, and it aborts the process if it meets `catch_unwind`.

/// Runs a `body` that makes system calls. A request to cancel the thread waits until `body` has
/// returned.
#[cfg(all(unix, not(target_os = "android")))]
pub(crate) fn postponed<T>(body: impl FnOnce() -> T) -> T {
    use std::ffi::c_int;

    // The libc crate lacks these on most systems.
    const PTHREAD_CANCEL_DISABLE: c_int = !cfg!(target_vendor = "apple") as c_int;
    unsafe extern "C" {
        safe fn pthread_setcancelstate(state: c_int, previous: &mut c_int) -> c_int;
    }

    struct Restore(c_int);

    impl Drop for Restore {
        fn drop(&mut self) {
            pthread_setcancelstate(self.0, &mut 0);
        }
    }

    let mut previous = Restore(0);
    pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &mut previous.0);
    body()
}

/// Runs `body`. This system cannot cancel threads.
#[cfg(not(all(unix, not(target_os = "android"))))]
pub(crate) fn postponed<T>(body: impl FnOnce() -> T) -> T {
    body()
}
