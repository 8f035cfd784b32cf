//! One connection to a server: it carries bytes to and from the core, and times its silences.

use std::time::{Duration, Instant};

use super::Timeouts;
use crate::client::Client;
use crate::net::Ready;
use crate::net::tcp::{Received, Stream};
use crate::{Error, ErrorKind};

/// Bounds one round's work, yet keeps up with a full world at 30 rounds a second.
const READS_PER_ROUND: usize = 16;
const READ_SIZE: usize = 16 * 1024;

#[derive(Debug)]
pub(super) struct Link {
    pub(super) stream: Stream,
    timeouts: Timeouts,
    /// When joining began, and once joined the last time that anything came.
    waiting_since: Instant,
}

/// The server has closed or reset the connection.
pub(super) struct Closed;

impl Link {
    pub(super) fn new(stream: Stream, timeouts: Timeouts, waiting_since: Instant) -> Self {
        Self { stream, timeouts, waiting_since }
    }

    pub(super) fn on_ready(&mut self, ready: Ready) {
        self.stream.on_ready(ready);
    }

    pub(super) fn deadline(&self, client: &Client, now: Instant) -> Option<Instant> {
        let can_send = self.stream.is_writable() && !client.unsent().is_empty();
        if self.stream.is_readable() || can_send && !self.stream.is_broken() {
            return Some(now);
        }
        let limit = self.limit(client).and_then(|limit| self.waiting_since.checked_add(limit));
        limit.into_iter().chain(client.poll_timeout(now)).min()
    }

    /// Any other end of the connection is told to the client.
    pub(super) fn exchange(&mut self, client: &mut Client, now: Instant) -> Result<(), Closed> {
        if self.exceeded(client, now).is_some() {
            // The poller's news may be older than the clock, as after the process was stopped.
            self.stream.assume_ready();
        }
        client.handle_timeout(now);
        self.send(client);
        self.receive(client, now)?;
        self.send(client);
        match self.exceeded(client, now) {
            Some(limit) if client.ship_id().is_none() => client.handle_no_answer(limit),
            Some(limit) => {
                let message = format!("the server did not send anything in {limit:?}");
                client.part(Error::new(ErrorKind::Timeout, message));
            }
            None => {}
        }
        Ok(())
    }

    /// A failure shows in the next read, after whatever the server sent before it.
    fn send(&mut self, client: &mut Client) {
        if client.is_listening() {
            client.handle_sent(self.stream.write(client.unsent()));
        }
    }

    fn receive(&mut self, client: &mut Client, now: Instant) -> Result<(), Closed> {
        let mut buffer = [0; READ_SIZE];
        for read in 0..READS_PER_ROUND {
            // A caller who takes every event after each round loses none.
            if !client.is_listening() || read > 0 && !client.has_room_for(READ_SIZE) {
                break;
            }
            let failed = |cause| Error::io("the connection failed", &cause);
            match self.stream.read(&mut buffer).map_err(failed) {
                Ok(Received::Nothing) => break,
                Ok(Received::Bytes(count)) => client.handle_bytes(&buffer[..count], now),
                Err(error) if error.kind() != ErrorKind::Closed => client.part(error),
                Ok(Received::End) | Err(_) => return Err(Closed),
            }
            if client.ship_id().is_some() {
                self.waiting_since = now;
            }
        }
        Ok(())
    }

    fn limit(&self, client: &Client) -> Option<Duration> {
        if client.ship_id().is_some() { self.timeouts.silence } else { self.timeouts.join }
    }

    fn exceeded(&self, client: &Client, now: Instant) -> Option<Duration> {
        self.limit(client).filter(|&limit| now.duration_since(self.waiting_since) >= limit)
    }
}
