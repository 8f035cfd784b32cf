//! One connection to a server: it carries bytes to and from the core, and times its silences.

use std::time::{Duration, Instant};

use super::Timeouts;
use super::silence::Silence;
use crate::client::Client;
use crate::net::Ready;
use crate::net::tcp::{Received, Stream};
use crate::net::time_limit::TimeLimit;
use crate::{Error, ErrorKind};

/// Bounds one round's work, yet keeps up with a full world at 30 rounds a second.
const READS_PER_ROUND: usize = 16;
const READ_SIZE: usize = 16 * 1024;
/// The kernel's own limit on a dead link is about this, and must not come before ours.
const KERNEL_PATIENCE: Duration = Duration::from_secs(15 * 60);

#[derive(Debug)]
pub(super) struct Link {
    pub(super) stream: Stream,
    timeouts: Timeouts,
    wait: Wait,
}

#[derive(Debug)]
enum Wait {
    Join(TimeLimit),
    Update(Silence),
    Unlimited,
}

/// The server has closed or reset the connection.
pub(super) struct Closed;

impl Link {
    pub(super) fn new(stream: Stream, timeouts: Timeouts, joining_since: Instant) -> Self {
        if let Some(silence) = timeouts.silence {
            // Without it, a link that comes back is only taken for a dead one more often.
            let _ = stream.probe_link(KERNEL_PATIENCE.max(silence.saturating_mul(3)));
        }
        let join = timeouts.join.map(|limit| Wait::Join(TimeLimit::new(limit, joining_since)));
        Self { stream, timeouts, wait: join.unwrap_or(Wait::Unlimited) }
    }

    pub(super) fn on_ready(&mut self, ready: Ready) {
        self.stream.on_ready(ready);
    }

    pub(super) fn deadline(&self, client: &Client, now: Instant) -> Option<Instant> {
        let can_send = self.stream.is_writable() && !client.unsent().is_empty();
        if self.stream.is_readable() || can_send && !self.stream.is_broken() {
            return Some(now);
        }
        self.next_look().into_iter().chain(client.poll_timeout(now)).min()
    }

    fn next_look(&self) -> Option<Instant> {
        match &self.wait {
            Wait::Join(limit) => Some(limit.deadline()),
            Wait::Update(silence) => Some(silence.deadline()),
            Wait::Unlimited => None,
        }
    }

    /// Any other end of the connection is told to the client.
    pub(super) fn exchange(&mut self, client: &mut Client, now: Instant) -> Result<(), Closed> {
        if self.next_look().is_some_and(|due| now >= due) {
            // The poller's news may be older than the clock, as after the process was stopped.
            self.stream.assume_ready();
        }
        let moved = |client: &Client| client.traffic().bytes_sent + client.traffic().bytes_received;
        let before = moved(client);
        client.handle_timeout(now);
        self.send(client);
        self.receive(client, now)?;
        self.send(client);
        self.judge(client, moved(client) > before, now);
        Ok(())
    }

    fn judge(&mut self, client: &mut Client, has_moved: bool, now: Instant) {
        match &mut self.wait {
            Wait::Join(limit) => {
                if limit.is_up(has_moved, now) {
                    client.handle_no_answer(self.timeouts.join.unwrap_or_default());
                }
            }
            Wait::Update(silence) if now >= silence.deadline() => {
                if silence.is_too_long(self.stream.link_status(), now) {
                    let message =
                        format!("the server did not send anything in {:?}", silence.limit);
                    client.part(Error::new(ErrorKind::Timeout, message));
                }
            }
            Wait::Update(_) | Wait::Unlimited => {}
        }
    }

    /// A failure shows in the next read, after whatever the server sent before it.
    fn send(&mut self, client: &mut Client) {
        if client.is_listening() {
            client.handle_sent(self.stream.write(client.unsent()));
        }
    }

    fn receive(&mut self, client: &mut Client, now: Instant) -> Result<(), Closed> {
        let mut buffer = [0; READ_SIZE];
        if client.holds_back(READ_SIZE) {
            // The silence is ours.
            self.end_silence(client, now);
            return Ok(());
        }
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
            self.end_silence(client, now);
        }
        Ok(())
    }

    fn end_silence(&mut self, client: &Client, now: Instant) {
        if client.ship_id().is_some() {
            let silence = self.timeouts.silence.map(|limit| Silence::new(limit, now));
            self.wait = silence.map_or(Wait::Unlimited, Wait::Update);
        }
    }
}
