//! One connection to a server: carrying bytes to and from the client, and timing the server out.

use std::time::{Duration, Instant};

use super::Timeouts;
use super::multipath::ExtraSockets;
use super::silence::SilenceTimer;
use crate::client::{Client, Disconnect};
use crate::net::tcp::{Received, Stream};
use crate::net::time_limit::TimeLimit;
use crate::net::{Io, Ready};
use crate::{Error, ErrorKind};

/// This bounds the work of one service call, yet keeps up with a full world at 30 calls a second.
const READS_PER_CALL: usize = 16;
/// The same for a client that drops no event. Its world may be much larger.
const LOSSLESS_READS_PER_CALL: usize = 128;
const READ_SIZE: usize = 16 * 1024;
/// The kernel gives up on a dead link after about this long. It must not do so before the client.
const KERNEL_TIMEOUT: Duration = Duration::from_secs(15 * 60);

/// A connected socket and its timers.
#[derive(Debug)]
pub(super) struct Socket {
    pub(super) stream: Stream,
    /// The other sockets of a [`Multipath`](crate::client::Multipath) client.
    extra: Option<Box<ExtraSockets>>,
    timeouts: Timeouts,
    timer: Timer,
}

#[derive(Debug)]
enum Timer {
    /// The server has yet to welcome the client.
    Handshake(TimeLimit),
    Silence(SilenceTimer),
    Unlimited,
}

impl Socket {
    /// The time limit for joining counts from `dialled_at`.
    pub(super) fn new(
        io: &mut Io,
        stream: Stream,
        client: &mut impl Client,
        timeouts: Timeouts,
        dialled_at: Instant,
    ) -> Self {
        probe_link(&stream, timeouts);
        let extra = client.multipath().map(|_| ExtraSockets::open(io, stream.peer()).into());
        let timer = timeouts.join.map(|limit| Timer::Handshake(TimeLimit::new(limit, dialled_at)));
        Self { stream, extra, timeouts, timer: timer.unwrap_or(Timer::Unlimited) }
    }

    /// Closes any other sockets, and hands over the connection.
    pub(super) fn into_stream(self, io: &mut Io) -> Stream {
        if let Some(extra) = self.extra {
            extra.close(io);
        }
        self.stream
    }

    pub(super) fn on_ready(&mut self, ready: Ready) {
        self.stream.on_ready(ready);
        if let Some(extra) = &mut self.extra {
            extra.on_ready(ready);
        }
    }

    pub(super) fn deadline(&self, client: &impl Client, now: Instant) -> Option<Instant> {
        let can_send = self.stream.is_writable() && !client.core().unsent().is_empty();
        let has_work = !self.has_failed() && (self.stream.is_readable() || can_send);
        if has_work || !client.core().is_connection_open() {
            return Some(now);
        }
        let extra = self.extra.as_ref().and_then(|extra| extra.deadline(now));
        [self.timer_deadline(), client.poll_timeout(now), extra].into_iter().flatten().min()
    }

    /// Whether the connection has failed, and a new one is being made.
    fn has_failed(&self) -> bool {
        self.extra.as_ref().is_some_and(|extra| extra.failure.is_some())
    }

    fn timer_deadline(&self) -> Option<Instant> {
        match &self.timer {
            Timer::Handshake(limit) => Some(limit.deadline()),
            Timer::Silence(silence) => Some(silence.deadline()),
            Timer::Unlimited => None,
        }
    }

    /// Sends and receives what it can on every socket. If the connection ends, the client is told.
    pub(super) fn advance(&mut self, io: &mut Io, client: &mut impl Client, now: Instant) {
        self.exchange(client, now);
        if let Some(extra) = self.extra.as_mut().filter(|_| client.core().is_connection_open())
            && let Some(multipath) = client.multipath()
        {
            match extra.advance_spare(io, multipath, now) {
                Ok(None) => {}
                Ok(Some(stream)) => {
                    io.log.info(format_args!(
                        "the session has a new connection to {}",
                        stream.peer()
                    ));
                    probe_link(&stream, self.timeouts);
                    std::mem::replace(&mut self.stream, stream).close(io);
                    self.restart_silence_timer(client, now);
                    self.exchange(client, now);
                }
                Err(cause) => client.handle_disconnect(cause, now),
            }
        }
    }

    /// The same, but makes no new connection.
    pub(super) fn exchange(&mut self, client: &mut impl Client, now: Instant) {
        if self.timer_deadline().is_some_and(|due| now >= due) {
            // What the poller reported may be out of date, as after the process was suspended.
            self.stream.assume_ready();
        }
        let before = client.core().traffic();
        client.handle_timeout(now);
        self.send(client);
        let outcome = self.receive(client, now).and_then(|()| {
            if let Some((extra, client)) = self.extra.as_ref().zip(client.multipath()) {
                extra.transmit(client, now);
            }
            self.send(client);
            self.check_timer(client.core().traffic() != before, now)
        });
        if let Err(cause) = outcome {
            client.handle_disconnect(cause, now);
        }
    }

    fn check_timer(&mut self, has_progressed: bool, now: Instant) -> Result<(), Disconnect> {
        match &mut self.timer {
            Timer::Handshake(limit) => {
                if limit.is_up(has_progressed, now) {
                    return Err(Disconnect::NoAnswer(self.timeouts.join.unwrap_or_default()));
                }
            }
            Timer::Silence(silence) => {
                if now >= silence.deadline() && silence.has_expired(self.stream.link_status(), now)
                {
                    let message =
                        format!("the server did not send anything in {:?}", silence.limit);
                    return Err(Disconnect::Failed(Error::new(ErrorKind::Timeout, message)));
                }
            }
            Timer::Unlimited => {}
        }
        Ok(())
    }

    /// A failure to send is reported by the next read, after whatever the server sent before it.
    fn send(&mut self, client: &mut impl Client) {
        let core = client.core_mut();
        if core.is_connection_open() && !self.has_failed() {
            core.handle_sent(self.stream.write(core.unsent()));
        }
    }

    fn receive(&mut self, client: &mut impl Client, now: Instant) -> Result<(), Disconnect> {
        let received = client.core().traffic().bytes_received;
        // Datagrams come first, since the connection may bring the end of the session.
        if let Some(extra) = &mut self.extra {
            extra.receive(client, now);
        }
        let outcome = if self.has_failed() { Ok(()) } else { self.read(client, now) };
        // While the client has stopped reading, the server is not to blame for the silence.
        if client.core().traffic().bytes_received > received || client.core().events.is_backed_up()
        {
            self.restart_silence_timer(client, now);
        }
        let (cause, is_orderly) = match outcome {
            Ok(()) => return Ok(()),
            Err(None) => (Disconnect::Closed, true),
            Err(Some(error)) if error.kind() == ErrorKind::Closed => (Disconnect::Closed, false),
            Err(Some(error)) => (Disconnect::Failed(error), false),
        };
        let can_resume = client.multipath().is_some_and(|client| client.can_resume());
        match &mut self.extra {
            // A server closes the old connection as it takes the new one.
            Some(extra) if extra.is_asking() || can_resume && !is_orderly => {
                extra.failure = Some(cause);
                Ok(())
            }
            _ => Err(cause),
        }
    }

    /// Fails with `None` at the end of the stream.
    fn read(&mut self, client: &mut impl Client, now: Instant) -> Result<(), Option<Error>> {
        if !self.stream.is_readable() {
            return Ok(());
        }
        let (mut buffer, is_lossless) = ([0; READ_SIZE], client.core().events.is_lossless);
        for read in 0..if is_lossless { LOSSLESS_READS_PER_CALL } else { READS_PER_CALL } {
            let events = &client.core().events;
            // An application that takes every event after each service call must lose none.
            let is_full = if is_lossless {
                events.is_backed_up()
            } else {
                read > 0 && !events.has_room_for(READ_SIZE)
            };
            if is_full || !client.core().is_connection_open() {
                break;
            }
            let failed = |cause| Some(Error::io("the connection failed", &cause));
            match self.stream.read(&mut buffer).map_err(failed)? {
                Received::Nothing => break,
                Received::Bytes(count) => client.handle_bytes(&buffer[..count], now),
                Received::End => return Err(None),
            }
        }
        Ok(())
    }

    fn restart_silence_timer(&mut self, client: &impl Client, now: Instant) {
        if client.core().connection.crew_id.is_some() {
            let silence = self.timeouts.silence.map(|limit| SilenceTimer::new(limit, now));
            self.timer = silence.map_or(Timer::Unlimited, Timer::Silence);
        }
    }
}

fn probe_link(stream: &Stream, timeouts: Timeouts) {
    if let Some(silence) = timeouts.silence {
        // If this fails, a link that comes back after an outage is more often taken for dead.
        let _ = stream.probe_link(KERNEL_TIMEOUT.max(silence.saturating_mul(3)));
    }
}
