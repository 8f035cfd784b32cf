//! Stopping cleanly: on Ctrl-C, SIGTERM or SIGHUP, or when nobody reads the results.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, Once, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use mio::Waker;
use snisnet::net::{Driver, EventLoop};
use snisnet::{Error, Result};

use crate::output;

/// A signal that comes sooner than this after the first is a duplicate, such as `timeout` sends.
const DUPLICATE_WINDOW: Duration = Duration::from_millis(100);

static FIRST_SIGNAL: OnceLock<Instant> = OnceLock::new();
static IS_REPEATED: AtomicBool = AtomicBool::new(false);
static IS_REQUESTED: AtomicBool = AtomicBool::new(false);
/// Wakes the event loop that was given to [`Stop::on_signal`] last.
static WAKER: Mutex<Option<Arc<Waker>>> = Mutex::new(None);

/// Whether the program should end.
pub struct Stop(());

impl Stop {
    /// Catches the signals, and wakes `event_loop` when one comes. From here on, printing does not
    /// wait for a reader. A command that moves on to another loop calls this again.
    pub fn on_signal(event_loop: &EventLoop<impl Driver>) -> Result<Self> {
        let earlier =
            WAKER.lock().unwrap_or_else(PoisonError::into_inner).replace(event_loop.waker());
        if earlier.is_none() {
            output::start_spooling(wake)
                .and_then(|()| catch_signals())
                .map_err(|cause| Error::io("cannot catch signals", &cause))?;
        }
        Ok(Self(()))
    }

    /// Also stops when standard output loses its reader. This suits a command that is run for its
    /// results.
    pub fn or_when_reader_goes(self) -> Self {
        static WATCHING: Once = Once::new();
        WATCHING.call_once(|| output::when_reader_goes(request));
        self
    }

    pub fn is_requested(&self) -> bool {
        IS_REQUESTED.load(Ordering::SeqCst) || output::has_failed()
    }

    /// Whether a second signal has come, with which the user insists on stopping at once.
    pub fn is_repeated(&self) -> bool {
        IS_REPEATED.load(Ordering::SeqCst)
    }
}

fn handle_signal() {
    if FIRST_SIGNAL.get_or_init(Instant::now).elapsed() > DUPLICATE_WINDOW {
        IS_REPEATED.store(true, Ordering::SeqCst);
    }
    request();
}

fn request() {
    IS_REQUESTED.store(true, Ordering::SeqCst);
    output::hurry();
    wake();
}

fn wake() {
    if let Some(waker) = &*WAKER.lock().unwrap_or_else(PoisonError::into_inner) {
        // Waking fails only if the loop has been dropped.
        let _ = waker.wake();
    }
}

#[cfg(unix)]
fn catch_signals() -> io::Result<()> {
    // SAFETY: ignoring a signal runs no code of ours.
    let ignore_hangups = || unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) };
    // `nohup` starts a program with SIGHUP ignored, and `ctrlc` would catch it all the same.
    let were_ignored = ignore_hangups() == libc::SIG_IGN;
    ctrlc::set_handler(handle_signal).map_err(io::Error::other)?;
    if were_ignored {
        ignore_hangups();
    }
    Ok(())
}

#[cfg(not(unix))]
fn catch_signals() -> io::Result<()> {
    ctrlc::set_handler(handle_signal).map_err(io::Error::other)
}
