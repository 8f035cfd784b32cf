//! This process's id, without a system call each time.

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub(super) use std::process::id as remembered_id;

/// Only glibc is sure to drop a fork handler when its library is unloaded.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[allow(unsafe_code)]
pub(super) fn remembered_id() -> u32 {
    use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
    use std::sync::atomic::{AtomicBool, AtomicU32};

    const UNKNOWN: u32 = 0;
    static ID: AtomicU32 = AtomicU32::new(UNKNOWN);
    static HAS_HANDLER: AtomicBool = AtomicBool::new(false);

    extern "C" fn forget() {
        ID.store(UNKNOWN, Relaxed);
    }

    let mut id = ID.load(Relaxed);
    if id == UNKNOWN {
        id = std::process::id();
        // SAFETY: the handler only stores to an atomic, which a forked child may do.
        let add_handler = || unsafe { libc::pthread_atfork(None, None, Some(forget)) } == 0;
        // A `Once` could be left locked by a fork, and a second handler does no harm.
        if HAS_HANDLER.load(Acquire) || add_handler() {
            HAS_HANDLER.store(true, Release);
            ID.store(id, Relaxed);
        }
    }
    id
}
