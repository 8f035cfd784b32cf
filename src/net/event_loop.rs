//! The one place that waits: a poller that runs a [`Driver`].

use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{io, process};

use mio::event::Source;
use mio::{Events, Interest, Poll, Token, Waker};

use super::Log;
use super::process::remembered_id;
use crate::{Error, Result};

const WAKE: Token = Token(0);
/// Sockets reported by one wait. The rest are reported by the next.
const READY_PER_ROUND: usize = 1024;

/// Owns some sockets and the core that they feed. Several can share a loop, so each ignores
/// tokens that are not its own.
pub trait Driver {
    /// Notes that a socket is ready. Readiness is edge-triggered: a driver that stops short of
    /// `WouldBlock` must remember that there is more, and say so through [`Driver::deadline`].
    fn on_ready(&mut self, io: &mut Io, ready: Ready, now: Instant);

    /// Sends what the caller has queued, ahead of a wait. It reads nothing, so no timer may fire. A
    /// driver that leaves this to `advance` pays for one more round.
    fn flush(&mut self, _io: &mut Io, _now: Instant) {}

    /// Does a bounded amount of whatever is due.
    fn advance(&mut self, io: &mut Io, now: Instant);

    /// When `advance` is next needed: `now` or earlier while work is left over, including
    /// whatever the caller has queued since the last call.
    fn deadline(&self, now: Instant) -> Option<Instant>;

    /// Whether the caller has events to take, which ends a wait.
    fn has_events(&self) -> bool;

    /// Says goodbye to peers, without waiting. Called once, as the loop is dropped, but not in a
    /// forked child. So all that peers or the poller could notice belongs here, and a driver's
    /// `Drop` only closes descriptors.
    fn shut_down(&mut self, _io: &mut Io, _now: Instant) {}
}

/// What the poller said about one socket.
#[derive(Clone, Copy, Debug)]
pub struct Ready {
    /// The socket, as returned by [`Io::register`].
    pub token: Token,
    /// A read would return data, the end of the stream or an error.
    pub readable: bool,
    /// A write would make progress or return an error.
    pub writable: bool,
    /// The peer has closed or the socket has failed.
    pub closed: bool,
}

/// What a loop lends to its drivers.
#[derive(Debug)]
pub struct Io {
    poll: Poll,
    last_token: Token,
    /// Lines for the host.
    pub log: Log,
}

impl Io {
    /// Watches a socket until it is dropped, under a token that no other socket has had.
    pub fn register(&mut self, socket: &mut impl Source, interest: Interest) -> io::Result<Token> {
        self.last_token = Token(self.last_token.0.wrapping_add(1).max(WAKE.0 + 1));
        self.poll.registry().register(socket, self.last_token, interest)?;
        Ok(self.last_token)
    }

    /// Stops watching a socket. Closing is not enough while a forked child still holds a copy.
    pub fn deregister(&mut self, socket: &mut impl Source) {
        // Fails only for a socket that is not being watched.
        let _ = self.poll.registry().deregister(socket);
    }
}

/// A driver with a poller of its own.
#[derive(Debug)]
pub struct EventLoop<D: Driver> {
    /// The sockets and the core.
    pub driver: D,
    /// The poller and the log.
    pub io: Io,
    events: Events,
    waker: Arc<Waker>,
    /// The process that made or last serviced the loop. A forked child shares its sockets and
    /// poller, and takes them over only by servicing them.
    owner: u32,
}

impl<D: Driver> EventLoop<D> {
    /// Makes a poller and lets `open` put a driver on it.
    pub fn new(open: impl FnOnce(&mut Io, Instant) -> Result<D>) -> Result<Self> {
        let failed = |cause| Error::io("cannot make a poller", &cause);
        let poll = Poll::new().map_err(failed)?;
        let waker = Arc::new(Waker::new(poll.registry(), WAKE).map_err(failed)?);
        let mut io = Io { poll, last_token: WAKE, log: Log::default() };
        let driver = open(&mut io, Instant::now())?;
        Ok(Self {
            driver,
            io,
            events: Events::with_capacity(READY_PER_ROUND),
            waker,
            owner: process::id(),
        })
    }

    /// Does I/O until there is an event or a log line to take, a wake-up or a signal comes, or
    /// `timeout` passes. A zero timeout does one bounded round and never waits.
    pub fn service(&mut self, timeout: Option<Duration>) -> Result<()> {
        self.owner = remembered_id();
        let mut now = Instant::now();
        let give_up = timeout.and_then(|timeout| now.checked_add(timeout));
        if timeout != Some(Duration::ZERO) {
            self.driver.flush(&mut self.io, now);
            now = Instant::now();
        }
        // Polling comes first, so that after a pause no timer fires on a peer that has answered.
        loop {
            let until = self.deadline(now).into_iter().chain(give_up).min();
            let wait = until.map(|until| until.saturating_duration_since(now));
            let mut woken = match self.io.poll.poll(&mut self.events, wait) {
                Ok(()) => false,
                Err(cause) if cause.kind() == io::ErrorKind::Interrupted => true,
                Err(cause) => return Err(Error::io("cannot wait for the network", &cause)),
            };
            now = Instant::now();
            for event in &self.events {
                let closed = event.is_read_closed() || event.is_error();
                let readable = event.is_readable() || closed;
                let writable = event.is_writable() || closed;
                match event.token() {
                    WAKE => woken = true,
                    token => {
                        let ready = Ready { token, readable, writable, closed };
                        self.driver.on_ready(&mut self.io, ready, now);
                    }
                }
            }
            self.driver.advance(&mut self.io, now);
            if woken || self.has_news() || give_up.is_some_and(|give_up| now >= give_up) {
                return Ok(());
            }
        }
    }

    /// How long the caller may wait before [`EventLoop::service`] is due, if no socket stirs.
    pub fn timeout(&self) -> Option<Duration> {
        let now = Instant::now();
        self.deadline(now).map(|deadline| deadline.saturating_duration_since(now))
    }

    /// Ends a wait from any thread.
    pub fn waker(&self) -> Arc<Waker> {
        Arc::clone(&self.waker)
    }

    /// A descriptor that polls as readable whenever one of the driver's sockets is ready.
    #[cfg(unix)]
    pub fn descriptor(&self) -> std::os::fd::RawFd {
        std::os::fd::AsRawFd::as_raw_fd(&self.io.poll)
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        if self.has_news() { Some(now) } else { self.driver.deadline(now) }
    }

    fn has_news(&self) -> bool {
        self.driver.has_events() || self.io.log.has_news()
    }
}

impl<D: Driver> Drop for EventLoop<D> {
    fn drop(&mut self) {
        if self.owner == process::id() {
            self.driver.shut_down(&mut self.io, Instant::now());
        }
    }
}
