//! Stopping cleanly on SIGINT or SIGTERM.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use snisnet::net::{Driver, EventLoop};
use snisnet::{Error, Result};

/// Whether the user has asked the program to end.
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    /// Catches the signals, and wakes `event_loop` when one comes.
    pub fn on_signal(event_loop: &EventLoop<impl Driver>) -> Result<Self> {
        let requested = Arc::new(AtomicBool::new(false));
        for signal in [libc::SIGINT, libc::SIGTERM] {
            let (flag, waker) = (Arc::clone(&requested), event_loop.waker());
            let handler = move || {
                flag.store(true, Ordering::SeqCst);
                // If this fails, the signal itself still interrupts a wait.
                let _ = waker.wake();
            };
            // SAFETY: an atomic store and a write to a descriptor are async-signal-safe.
            unsafe { signal_hook_registry::register(signal, handler) }
                .map_err(|cause| Error::io("cannot catch signals", &cause))?;
        }
        Ok(Self(requested))
    }

    pub fn is_requested(&self) -> bool {
        self.0.load(Ordering::SeqCst)
    }
}
