//! The event loop, which polls sockets and runs a [`Driver`]. Nothing else in the library waits.

use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{io, process};

use mio::event::Source;
use mio::{Events, Interest, Poll, Token, Waker};

use super::Log;
use super::process::cached_pid;
use crate::{Error, Result};

const WAKE: Token = Token(0);
/// The maximum number of sockets that one poll reports. The next poll reports the rest.
const MAX_READY_PER_POLL: usize = 1024;

/// Owns some sockets and the protocol state machine that they feed. Several drivers can share a
/// loop, so each must ignore the tokens of the others.
pub trait Driver {
    /// Records that a socket is ready. Readiness is edge-triggered, so a driver that stops reading
    /// or writing before `WouldBlock` must remember that, and return `now` from
    /// [`Driver::deadline`].
    fn on_ready(&mut self, io: &mut Io, ready: Ready, now: Instant);

    /// Sends what the application has queued, before the loop waits. It reads nothing, so it must
    /// not fire timers. A driver may leave the sending to `advance`, at the cost of one more poll.
    fn flush(&mut self, _io: &mut Io, _now: Instant) {}

    /// Does a bounded amount of the work that is due.
    fn advance(&mut self, io: &mut Io, now: Instant);

    /// When `advance` must next be called. It is `now` or earlier while work is left over,
    /// including anything that the application has queued since the last call.
    fn deadline(&self, now: Instant) -> Option<Instant>;

    /// Whether there are events for the application to take. If so, the loop stops waiting.
    fn has_events(&self) -> bool;

    /// Tells peers that this side is leaving, without waiting. It is called once, when the loop is
    /// dropped, but not in a forked child. So everything that peers or the poller could notice
    /// belongs here, and a driver's `Drop` must only close descriptors.
    fn shut_down(&mut self, _io: &mut Io, _now: Instant) {}
}

/// The readiness of one socket.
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

/// The poller and the log, which a loop passes to its drivers.
#[derive(Debug)]
pub struct Io {
    poll: Poll,
    last_token: Token,
    /// Log lines for the application.
    pub log: Log,
}

impl Io {
    /// Starts polling a socket, and returns a token that no other socket has had.
    pub fn register(&mut self, socket: &mut impl Source, interest: Interest) -> io::Result<Token> {
        self.last_token = Token(self.last_token.0.wrapping_add(1).max(WAKE.0 + 1));
        self.poll.registry().register(socket, self.last_token, interest)?;
        Ok(self.last_token)
    }

    /// Stops polling a socket. Closing it is not enough while a forked child still holds a copy.
    pub fn deregister(&mut self, socket: &mut impl Source) {
        // This fails only for a socket that is not registered.
        let _ = self.poll.registry().deregister(socket);
    }
}

/// A driver and the poller that runs it.
#[derive(Debug)]
pub struct EventLoop<D: Driver> {
    /// The sockets and the protocol state machine.
    pub driver: D,
    /// The poller and the log.
    pub io: Io,
    events: Events,
    waker: Arc<Waker>,
    /// The id of the process that created or last serviced the loop. A forked child shares the
    /// sockets and the poller, but becomes their owner only when it services them.
    owner_pid: u32,
}

impl<D: Driver> EventLoop<D> {
    /// Creates a poller, and calls `open` to create the driver.
    pub fn new(open: impl FnOnce(&mut Io, Instant) -> Result<D>) -> Result<Self> {
        let failed = |cause| Error::io("cannot make a poller", &cause);
        let poll = Poll::new().map_err(failed)?;
        let waker = Arc::new(Waker::new(poll.registry(), WAKE).map_err(failed)?);
        let mut io = Io { poll, last_token: WAKE, log: Log::default() };
        let driver = open(&mut io, Instant::now())?;
        Ok(Self {
            driver,
            io,
            events: Events::with_capacity(MAX_READY_PER_POLL),
            waker,
            owner_pid: process::id(),
        })
    }

    /// Does I/O until there is an event or a log line to take, the loop is woken, a signal arrives,
    /// or `timeout` passes. With a zero timeout it polls once, does bounded work and never waits.
    pub fn service(&mut self, timeout: Option<Duration>) -> Result<()> {
        self.owner_pid = cached_pid();
        let mut now = Instant::now();
        let timeout_at = timeout.and_then(|timeout| now.checked_add(timeout));
        if timeout != Some(Duration::ZERO) {
            self.driver.flush(&mut self.io, now);
            now = Instant::now();
        }
        // Poll before running timers. Otherwise, after this process was paused, a peer whose answer
        // is waiting in the socket would time out.
        loop {
            let until = self.deadline(now).into_iter().chain(timeout_at).min();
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
            if woken || self.has_output() || timeout_at.is_some_and(|timeout_at| now >= timeout_at)
            {
                return Ok(());
            }
        }
    }

    /// How long the application may wait before it must call [`EventLoop::service`], if no socket
    /// becomes ready.
    pub fn timeout(&self) -> Option<Duration> {
        let now = Instant::now();
        self.deadline(now).map(|deadline| deadline.saturating_duration_since(now))
    }

    /// A waker that any thread may use to make [`EventLoop::service`] return.
    pub fn waker(&self) -> Arc<Waker> {
        Arc::clone(&self.waker)
    }

    /// A descriptor that polls as readable whenever one of the driver's sockets is ready.
    #[cfg(unix)]
    pub fn descriptor(&self) -> std::os::fd::RawFd {
        std::os::fd::AsRawFd::as_raw_fd(&self.io.poll)
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        if self.has_output() { Some(now) } else { self.driver.deadline(now) }
    }

    fn has_output(&self) -> bool {
        self.driver.has_events() || self.io.log.has_lines_to_deliver()
    }
}

impl<D: Driver> Drop for EventLoop<D> {
    fn drop(&mut self) {
        if self.owner_pid == process::id() {
            self.driver.shut_down(&mut self.io, Instant::now());
        }
    }
}
