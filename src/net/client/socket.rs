//! One connection to a server: carrying bytes to and from the client, and timing the server out.

use std::time::{Duration, Instant};

use super::Timeouts;
use super::silence::SilenceTimer;
use crate::client::{Client, Disconnect};
use crate::net::Ready;
use crate::net::tcp::{Received, Stream};
use crate::net::time_limit::TimeLimit;
use crate::{Error, ErrorKind};

/// This bounds the work of one service call, yet keeps up with a full world at 30 calls a second.
const READS_PER_CALL: usize = 16;
const READ_SIZE: usize = 16 * 1024;
/// The kernel gives up on a dead link after about this long. It must not do so before the client.
const KERNEL_TIMEOUT: Duration = Duration::from_secs(15 * 60);

/// A connected socket and its timers.
#[derive(Debug)]
pub(super) struct Socket {
    pub(super) stream: Stream,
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
    pub(super) fn new(stream: Stream, timeouts: Timeouts, dialled_at: Instant) -> Self {
        if let Some(silence) = timeouts.silence {
            // If this fails, a link that comes back after an outage is more often taken for dead.
            let _ = stream.probe_link(KERNEL_TIMEOUT.max(silence.saturating_mul(3)));
        }
        let timer = timeouts.join.map(|limit| Timer::Handshake(TimeLimit::new(limit, dialled_at)));
        Self { stream, timeouts, timer: timer.unwrap_or(Timer::Unlimited) }
    }

    pub(super) fn on_ready(&mut self, ready: Ready) {
        self.stream.on_ready(ready);
    }

    pub(super) fn deadline(&self, client: &impl Client, now: Instant) -> Option<Instant> {
        let can_send = self.stream.is_writable() && !client.core().unsent().is_empty();
        if self.stream.is_readable() || can_send || !client.core().is_connection_open() {
            return Some(now);
        }
        self.timer_deadline().into_iter().chain(client.poll_timeout(now)).min()
    }

    fn timer_deadline(&self) -> Option<Instant> {
        match &self.timer {
            Timer::Handshake(limit) => Some(limit.deadline()),
            Timer::Silence(silence) => Some(silence.deadline()),
            Timer::Unlimited => None,
        }
    }

    /// Sends and receives what it can. If the connection ends, the client is told.
    pub(super) fn exchange(&mut self, client: &mut impl Client, now: Instant) {
        if self.timer_deadline().is_some_and(|due| now >= due) {
            // What the poller reported may be out of date, as after the process was suspended.
            self.stream.assume_ready();
        }
        let before = client.core().traffic();
        client.handle_timeout(now);
        self.send(client);
        let outcome = self.receive(client, now).and_then(|()| {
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
        if core.is_connection_open() {
            core.handle_sent(self.stream.write(core.unsent()));
        }
    }

    fn receive(&mut self, client: &mut impl Client, now: Instant) -> Result<(), Disconnect> {
        let mut buffer = [0; READ_SIZE];
        let events = &client.core().events;
        if events.is_lossless && !events.has_room_for(READ_SIZE) {
            // The client has stopped reading, so the server is not to blame for the silence.
            self.restart_silence_timer(client, now);
            return Ok(());
        }
        for read in 0..READS_PER_CALL {
            // An application that takes every event after each service call must lose none.
            let is_full = read > 0 && !client.core().events.has_room_for(READ_SIZE);
            if is_full || !client.core().is_connection_open() {
                break;
            }
            let failed = |cause| Error::io("the connection failed", &cause);
            match self.stream.read(&mut buffer).map_err(failed) {
                Ok(Received::Nothing) => break,
                Ok(Received::Bytes(count)) => client.handle_bytes(&buffer[..count], now),
                Err(error) if error.kind() != ErrorKind::Closed => {
                    return Err(Disconnect::Failed(error));
                }
                Ok(Received::End) | Err(_) => return Err(Disconnect::Closed),
            }
            self.restart_silence_timer(client, now);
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
