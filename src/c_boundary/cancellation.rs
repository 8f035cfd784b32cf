//! Keeps `pthread_cancel` away from Rust.
//!
//! A thread is cancelled inside a system call, by unwinding its stack. That may not cross a
//! destructor, and aborts the process at a panic guard.

/// Runs a `body` that makes system calls. A request to cancel the thread waits until it is over.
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

/// Runs `body`: this system cancels no threads.
#[cfg(not(all(unix, not(target_os = "android"))))]
pub(crate) fn postponed<T>(body: impl FnOnce() -> T) -> T {
    body()
}
