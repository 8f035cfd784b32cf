//! Stopping cleanly on SIGINT, SIGTERM or SIGHUP.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use snisnet::net::{Driver, EventLoop};
use snisnet::{Error, ErrorKind, Result};

/// Whether the user has asked the program to end.
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    /// Catches the signals, and wakes `event_loop` when one comes.
    pub fn on_signal(event_loop: &EventLoop<impl Driver>) -> Result<Self> {
        let requested = Arc::new(AtomicBool::new(false));
        let (flag, waker) = (Arc::clone(&requested), event_loop.waker());
        ctrlc::set_handler(move || {
            flag.store(true, Ordering::SeqCst);
            // A loop that cannot be woken still sees the flag at its next timer.
            let _ = waker.wake();
        })
        .map_err(|cause| {
            Error::new(ErrorKind::System, format_args!("cannot catch signals: {cause}"))
        })?;
        Ok(Self(requested))
    }

    pub fn is_requested(&self) -> bool {
        self.0.load(Ordering::SeqCst)
    }
}
