//! One connection to our lobby.

use std::time::{Duration, Instant};

use crate::lobby::{Directory, Filter, Link, Request, RequestReader, Version, reply};
use crate::net::tcp::{Received, Stream};
use crate::net::time_limit::TimeLimit;
use crate::{Error, ErrorKind, Result};

/// The time between replies to a client that asks in a loop, so that it costs little.
const PACE: Duration = Duration::from_millis(100);
/// So many requests in a row are answered at once. Today's game server opens with two, and often
/// freezes for good if the second answer comes about 100 ms after the first.
const BURST: u32 = 8;

#[derive(Debug)]
pub(super) struct Visitor {
    pub stream: Stream,
    pub link: Link,
    pub arrived: Instant,
    /// When it connected, or last began a request or a reply.
    pub last_active: Instant,
    /// Whether it has ever made a whole request.
    pub has_asked: bool,
    reader: RequestReader,
    /// A request that has been read, and not yet answered.
    asking: Option<(Version, Filter)>,
    reply: Vec<u8>,
    sent: usize,
    /// When the replies so far would have been over, at [`PACE`].
    repaid: Instant,
    timeout: Duration,
    /// For the request or the reply that is under way.
    limit: TimeLimit,
}

/// Whether a connection is still needed.
pub(super) enum Visit {
    Continues,
    Over,
}

impl Visitor {
    /// It has `timeout` for each request, and for each reply.
    pub fn new(stream: Stream, link: Link, timeout: Duration, now: Instant) -> Self {
        Self {
            stream,
            link,
            arrived: now,
            last_active: now,
            has_asked: false,
            reader: RequestReader::default(),
            asking: None,
            reply: Vec::new(),
            sent: 0,
            repaid: now,
            timeout,
            limit: TimeLimit::new(timeout, now),
        }
    }

    /// The memory that an unfinished reply holds.
    pub fn queued(&self) -> usize {
        self.reply.len()
    }

    pub fn deadline(&self, now: Instant) -> Option<Instant> {
        if self.asking.is_some() {
            return Some(now + self.wait_for_turn(now));
        }
        let is_ready = match self.reply.is_empty() {
            true => self.stream.is_readable(),
            false => self.stream.is_writable(),
        };
        if is_ready { Some(now) } else { self.is_on_the_clock().then(|| self.limit.deadline()) }
    }

    /// Sends what it can of the reply, and then reads one request at most. A registration is
    /// carried out; a request for the list waits for [`Visitor::answer`].
    pub fn attend(&mut self, directory: &mut Directory, now: Instant) -> Result<Visit> {
        if self.is_on_the_clock() && now >= self.limit.deadline() {
            self.stream.assume_ready();
        }
        let mut has_progressed = self.write() > 0;
        while self.reply.is_empty() && self.asking.is_none() {
            let was_at_rest = self.reader.is_at_rest();
            let count = match self.stream.read(self.reader.space()) {
                Ok(Received::Bytes(count)) => count,
                Ok(Received::Nothing) => break,
                Ok(Received::End) | Err(_) => return Ok(Visit::Over),
            };
            has_progressed = true;
            if was_at_rest {
                self.begin_task(now);
            }
            match self.reader.filled(count)? {
                None => {}
                Some(Request::Register(record)) => {
                    return directory.register(record, self.link.peer, now).map(|()| Visit::Over);
                }
                Some(Request::List(version, filter)) => {
                    (self.asking, self.has_asked) = (Some((version, filter)), true);
                }
            }
        }
        if self.is_on_the_clock() && self.limit.is_up(has_progressed, now) {
            let task = if self.reply.is_empty() { "finish its request" } else { "read its reply" };
            let why = format!("it did not {task} in {:?}", self.timeout);
            return Err(Error::new(ErrorKind::Timeout, why));
        }
        // Only a client is written to, and its further requests cannot be answered.
        Ok(if self.stream.is_broken() { Visit::Over } else { Visit::Continues })
    }

    /// Starts the reply to a request whose turn has come, and returns its length.
    pub fn answer(&mut self, directory: &Directory, now: Instant) -> Option<usize> {
        let is_due = self.wait_for_turn(now).is_zero();
        let (version, filter) = self.asking.take_if(|_| is_due)?;
        self.reply = reply::encode(directory.list(version, filter, self.link));
        self.repaid = self.repaid.max(now) + PACE;
        self.begin_task(now);
        let length = self.reply.len();
        self.write();
        Some(length)
    }

    fn wait_for_turn(&self, now: Instant) -> Duration {
        self.repaid.saturating_duration_since(now).saturating_sub((BURST - 1) * PACE)
    }

    fn begin_task(&mut self, now: Instant) {
        (self.last_active, self.limit) = (now, TimeLimit::new(self.timeout, now));
    }

    /// A resting client has no time limit: today's game server never connects a second time.
    fn is_on_the_clock(&self) -> bool {
        !self.reader.is_at_rest() || !self.reply.is_empty()
    }

    fn write(&mut self) -> usize {
        let count = self.stream.write(&self.reply[self.sent..]);
        self.sent += count;
        if self.sent == self.reply.len() {
            (self.reply, self.sent) = (Vec::new(), 0);
        }
        count
    }
}
