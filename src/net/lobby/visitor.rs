//! One connection to our lobby.

use std::time::{Duration, Instant};

use crate::lobby::{Directory, Link, Request, RequestReader, reply};
use crate::net::tcp::{Received, Stream};
use crate::{Error, ErrorKind, Result};

/// The rest after each reply, so that a client that asks in a loop costs little.
const PAUSE: Duration = Duration::from_millis(100);

#[derive(Debug)]
pub(super) struct Visitor {
    pub stream: Stream,
    pub link: Link,
    /// When it connected, or last began a request or a reply.
    pub last_active: Instant,
    reader: RequestReader,
    reply: Vec<u8>,
    sent: usize,
    /// When it may ask again, once it has asked.
    paused_until: Option<Instant>,
}

/// Whether a connection is still needed.
pub(super) enum Visit {
    Continues,
    Over,
}

impl Visitor {
    pub fn new(stream: Stream, link: Link, now: Instant) -> Self {
        let reader = RequestReader::default();
        Self { stream, link, last_active: now, reader, reply: vec![], sent: 0, paused_until: None }
    }

    /// The memory that an unfinished reply holds.
    pub fn queued(&self) -> usize {
        self.reply.len()
    }

    /// Whether it has ever made a whole request.
    pub fn has_asked(&self) -> bool {
        self.paused_until.is_some()
    }

    pub fn deadline(&self, patience: Duration, now: Instant) -> Option<Instant> {
        let work = match self.reply.is_empty() {
            true => self.stream.is_readable().then(|| self.paused_until.unwrap_or(now)),
            false => self.stream.is_writable().then_some(now),
        };
        work.into_iter().chain(self.give_up(patience)).min()
    }

    /// Reads and carries out one request at most.
    pub fn read(&mut self, directory: &mut Directory, now: Instant) -> Result<Visit> {
        while self.reply.is_empty() && self.paused_until.is_none_or(|until| until <= now) {
            let was_at_rest = self.reader.is_at_rest();
            let count = match self.stream.read(self.reader.space()) {
                Ok(Received::Bytes(count)) => count,
                Ok(Received::Nothing) => break,
                Ok(Received::End) | Err(_) => return Ok(Visit::Over),
            };
            if was_at_rest {
                self.last_active = now;
            }
            match self.reader.filled(count)? {
                None => {}
                Some(Request::Register(record)) => {
                    return directory.register(record, self.link.peer, now).map(|()| Visit::Over);
                }
                Some(Request::List(version, filter)) => {
                    self.reply = reply::encode(directory.list(version, filter, self.link));
                    (self.last_active, self.paused_until) = (now, Some(now + PAUSE));
                }
            }
        }
        Ok(Visit::Continues)
    }

    /// Sends what it can of the reply.
    pub fn write(&mut self) {
        self.sent += self.stream.write(&self.reply[self.sent..]);
        if self.sent == self.reply.len() {
            (self.reply, self.sent) = (Vec::new(), 0);
        }
    }

    /// Fails if a request or a reply has been under way for longer than `patience`.
    pub fn check_pace(&self, patience: Duration, now: Instant) -> Result<()> {
        if self.give_up(patience).is_none_or(|give_up| now < give_up) {
            return Ok(());
        }
        let task = if self.reply.is_empty() { "finish its request" } else { "read its reply" };
        Err(Error::new(ErrorKind::Timeout, format_args!("it did not {task} in {patience:?}")))
    }

    /// A resting client has no time limit: today's game server never connects a second time.
    fn give_up(&self, patience: Duration) -> Option<Instant> {
        let is_resting = self.reader.is_at_rest() && self.reply.is_empty();
        (!is_resting).then(|| self.last_active + patience)
    }
}
