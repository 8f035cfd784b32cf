//! The process id, cached to save a system call each time a handle is serviced.

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub(super) use std::process::id as cached_pid;

/// A fork handler clears the cache. Only glibc is certain to remove that handler when this library
/// is unloaded, so other systems have no cache.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[allow(unsafe_code)]
pub(super) fn cached_pid() -> u32 {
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
        // A fork could leave a `Once` locked. Without one the handler may be added twice, which is
        // harmless.
        if HAS_HANDLER.load(Acquire) || add_handler() {
            HAS_HANDLER.store(true, Release);
            ID.store(id, Relaxed);
        }
    }
    id
}
