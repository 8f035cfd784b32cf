//! The 64-bit counters in a program's `network_stats`, which several threads add to.
//!
//! An `AtomicU64` must be aligned to 8 bytes, but on 32-bit x86 C aligns the struct only to 4. A
//! counter that is not aligned is therefore changed under a lock.

use std::sync::atomic::{AtomicU64, Ordering};

use parking_lot::Mutex;

static UNALIGNED: Mutex<()> = Mutex::new(());

/// Adds to a counter.
///
/// # Safety
/// `counter` is readable and writable, and other threads change it only through this module.
pub(super) unsafe fn add(counter: *mut u64, amount: u64) {
    // SAFETY: the caller's promise. An unaligned counter is used only under the lock.
    unsafe {
        if let Some(counter) = as_atomic(counter) {
            counter.fetch_add(amount, Ordering::Relaxed);
        } else {
            let _guard = UNALIGNED.lock();
            counter.write_unaligned(counter.read_unaligned().wrapping_add(amount));
        }
    }
}

/// Sets a counter to 0.
///
/// # Safety
/// `counter` is writable, and other threads change it only through this module.
pub(super) unsafe fn reset(counter: *mut u64) {
    // SAFETY: the caller's promise. An unaligned counter is used only under the lock.
    unsafe {
        if let Some(counter) = as_atomic(counter) {
            counter.store(0, Ordering::Relaxed);
        } else {
            let _guard = UNALIGNED.lock();
            counter.write_unaligned(0);
        }
    }
}

/// # Safety
/// `counter` is valid for as long as the result is used.
unsafe fn as_atomic<'a>(counter: *mut u64) -> Option<&'a AtomicU64> {
    // SAFETY: the caller's promise, and the counter is aligned.
    counter.cast::<AtomicU64>().is_aligned().then(|| unsafe { AtomicU64::from_ptr(counter) })
}
