//! One incoming connection to the lobby.

use std::time::{Duration, Instant};

use crate::lobby::{
    ConnectionAddresses, Directory, Filter, Request, RequestReader, Version, reply,
};
use crate::net::tcp::{Received, Stream};
use crate::net::time_limit::TimeLimit;
use crate::{Error, ErrorKind, Result};

/// The interval between replies to a client that asks in a loop, which bounds its cost.
const REPLY_INTERVAL: Duration = Duration::from_millis(100);
/// This many requests in a row are answered at once. The original game's server starts with two in
/// version 2, and often hangs permanently if the second answer comes about 100 ms after the first.
const BURST: u32 = 8;

#[derive(Debug)]
pub(super) struct Connection {
    pub stream: Stream,
    pub addresses: ConnectionAddresses,
    pub accepted_at: Instant,
    /// When the peer connected, or last began a request or a reply.
    pub last_active: Instant,
    /// Whether the peer has ever sent a complete request for the list.
    pub has_asked: bool,
    reader: RequestReader,
    /// A request that has been read, and not yet answered.
    pending_request: Option<(Version, Filter)>,
    reply: Vec<u8>,
    sent: usize,
    /// When the replies so far would have been over, at [`REPLY_INTERVAL`].
    repaid: Instant,
    timeout: Duration,
    /// The time limit of the request or reply that is in progress.
    limit: TimeLimit,
}

/// Whether a connection is still needed.
pub(super) enum Status {
    Open,
    Finished,
}

impl Connection {
    /// The peer has `timeout` to send each request, and to read each reply.
    pub fn new(
        stream: Stream,
        addresses: ConnectionAddresses,
        timeout: Duration,
        now: Instant,
    ) -> Self {
        Self {
            stream,
            addresses,
            accepted_at: now,
            last_active: now,
            has_asked: false,
            reader: RequestReader::default(),
            pending_request: None,
            reply: Vec::new(),
            sent: 0,
            repaid: now,
            timeout,
            limit: TimeLimit::new(timeout, now),
        }
    }

    /// The number of bytes that an unfinished reply holds.
    pub fn queued(&self) -> usize {
        self.reply.len()
    }

    pub fn deadline(&self, now: Instant) -> Option<Instant> {
        if self.pending_request.is_some() {
            return Some(now + self.wait_for_turn(now));
        }
        let is_ready = if self.reply.is_empty() {
            self.stream.is_readable()
        } else {
            self.stream.is_writable()
        };
        if is_ready { Some(now) } else { self.has_time_limit().then(|| self.limit.deadline()) }
    }

    /// Sends what it can of the reply, and then reads at most one request. A registration is
    /// carried out at once. A request for the list waits for [`Connection::answer`].
    pub fn service(&mut self, directory: &mut Directory, now: Instant) -> Result<Status> {
        if self.has_time_limit() && now >= self.limit.deadline() {
            self.stream.assume_ready();
        }
        let mut has_progressed = self.write() > 0;
        while self.reply.is_empty() && self.pending_request.is_none() {
            let was_idle = self.reader.is_idle();
            let count = match self.stream.read(self.reader.space()) {
                Ok(Received::Bytes(count)) => count,
                Ok(Received::Nothing) => break,
                Ok(Received::End) | Err(_) => return Ok(Status::Finished),
            };
            has_progressed = true;
            if was_idle {
                self.restart_time_limit(now);
            }
            match self.reader.filled(count)? {
                None => {}
                Some(Request::Register(record)) => {
                    return directory
                        .register(record, self.addresses.peer, now)
                        .map(|()| Status::Finished);
                }
                Some(Request::List(version, filter)) => {
                    (self.pending_request, self.has_asked) = (Some((version, filter)), true);
                }
            }
        }
        if self.has_time_limit() && self.limit.is_up(has_progressed, now) {
            let task = if self.reply.is_empty() { "finish its request" } else { "read its reply" };
            let why = format!("it did not {task} in {:?}", self.timeout);
            return Err(Error::new(ErrorKind::Timeout, why));
        }
        // Only clients are written to, so after a failed write nothing more can be done for this
        // peer.
        Ok(if self.stream.is_broken() { Status::Finished } else { Status::Open })
    }

    /// Starts the reply to a waiting request, if the rate limit allows it, and returns the reply's
    /// length.
    pub fn answer(&mut self, directory: &Directory, now: Instant) -> Option<usize> {
        let is_due = self.wait_for_turn(now).is_zero();
        let (version, filter) = self.pending_request.take_if(|_| is_due)?;
        self.reply = reply::encode(directory.list(version, filter, self.addresses));
        self.repaid = self.repaid.max(now) + REPLY_INTERVAL;
        self.restart_time_limit(now);
        let length = self.reply.len();
        self.write();
        Some(length)
    }

    fn wait_for_turn(&self, now: Instant) -> Duration {
        self.repaid.saturating_duration_since(now).saturating_sub((BURST - 1) * REPLY_INTERVAL)
    }

    fn restart_time_limit(&mut self, now: Instant) {
        (self.last_active, self.limit) = (now, TimeLimit::new(self.timeout, now));
    }

    /// Whether a request or a reply is in progress. An idle client has no time limit, because the
    /// original game's server never reconnects.
    fn has_time_limit(&self) -> bool {
        !self.reader.is_idle() || !self.reply.is_empty()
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
