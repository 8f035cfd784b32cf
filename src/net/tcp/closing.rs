//! Closing connections gracefully.
//!
//! Closing a socket that has unread input, or that receives more afterwards, resets the connection.
//! The peer can then lose the last bytes that were sent to it, and some peers hang. So the last
//! bytes are sent, the sending side is shut down, and input is discarded until the peer closes too.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::thread;
use std::time::{Duration, Instant};

use mio::Token;

use super::{Received, Stream};
use crate::fair_share::Shares;
use crate::net::{Io, Ready};

/// With [`READ_SIZE`], this bounds the work that a peer can cause in one `advance` by continuing to
/// send.
const MAX_READS_PER_ADVANCE: usize = 16;
const READ_SIZE: usize = 16 << 10;
/// How often [`Closing::finish`] tries the sockets. It does not use the poller, whose events belong
/// to the event loop.
const FINISH_PERIOD: Duration = Duration::from_millis(1);

/// Connections that are being closed, and are waiting for their peers to close too.
#[derive(Debug)]
pub struct Closing {
    linger: Duration,
    /// Whether `linger` starts again whenever the peer takes more bytes.
    is_patient: bool,
    max_streams: usize,
    streams: BTreeMap<Token, Lingering>,
}

impl Closing {
    /// Keeps each connection for at most `linger`, and at most `max_streams` of them.
    pub fn new(linger: Duration, max_streams: usize) -> Self {
        Self { linger, is_patient: false, max_streams, streams: BTreeMap::new() }
    }

    /// Also keeps a connection for as long as its peer goes on taking the last bytes.
    pub fn while_progressing(self) -> Self {
        Self { is_patient: true, ..self }
    }

    /// Whether every connection is closed.
    pub fn is_empty(&self) -> bool {
        self.streams.is_empty()
    }

    /// Takes over a connection, sends it `unsent`, and starts closing it.
    pub fn add(&mut self, io: &mut Io, stream: Stream, unsent: Vec<u8>, now: Instant) {
        let mut lingering = Lingering::new(stream, unsent, now + self.linger);
        if lingering.advance() != Progress::Waiting {
            return lingering.stream.close(io);
        }
        self.streams.insert(lingering.stream.token(), lingering);
        if self.streams.len() > self.max_streams {
            self.shed(io);
        }
    }

    /// Closes the oldest connection of the IP address that has the most, to free a descriptor.
    /// Returns false if there is none.
    pub fn shed(&mut self, io: &mut Io) -> bool {
        let shares = Shares::count(self.streams.values().map(Lingering::peer_ip));
        let by_age = self
            .streams
            .iter()
            .map(|(&token, lingering)| (lingering.peer_ip(), (lingering.deadline, token)));
        let token = shares.evictee(by_age).map(|(_, token)| token);
        token
            .and_then(|token| self.streams.remove(&token))
            .map(|lingering| lingering.abandon(io))
            .is_some()
    }

    /// Records a socket's readiness, and returns whether it is one of these connections.
    pub fn on_ready(&mut self, ready: Ready) -> bool {
        self.streams
            .get_mut(&ready.token)
            .map(|lingering| lingering.stream.on_ready(ready))
            .is_some()
    }

    /// When [`Closing::advance`] must next be called.
    pub fn deadline(&self, now: Instant) -> Option<Instant> {
        self.streams
            .values()
            .map(|lingering| if lingering.has_work() { now } else { lingering.deadline })
            .min()
    }

    /// Does a bounded amount of I/O on each connection, and closes those that are done or out of
    /// time.
    pub fn advance(&mut self, io: &mut Io, now: Instant) {
        self.sweep(io, now);
    }

    /// Blocks until every peer has closed, or for at most `limit`. It is for an owner that is
    /// shutting down. Returns true if every peer was sent everything and closed gracefully.
    pub fn finish(&mut self, io: &mut Io, limit: Duration) -> bool {
        let deadline = Instant::now() + limit;
        self.is_patient = false;
        for lingering in self.streams.values_mut() {
            lingering.deadline = lingering.deadline.min(deadline);
        }
        let mut all_graceful = true;
        loop {
            for lingering in self.streams.values_mut() {
                lingering.stream.assume_ready();
            }
            all_graceful &= self.sweep(io, Instant::now());
            if self.streams.is_empty() {
                return all_graceful;
            }
            thread::sleep(FINISH_PERIOD);
        }
    }

    /// Advances every connection. Returns false if one failed or ran out of time.
    fn sweep(&mut self, io: &mut Io, now: Instant) -> bool {
        let mut all_graceful = true;
        let over = self.streams.iter_mut().filter_map(|(&token, lingering)| {
            let unsent = lingering.unsent_bytes();
            let progress = lingering.advance();
            if self.is_patient && lingering.unsent_bytes() < unsent {
                lingering.deadline = now + self.linger;
            }
            let is_over = progress != Progress::Waiting || now >= lingering.deadline;
            all_graceful &= !is_over || progress == Progress::Done;
            is_over.then_some(token)
        });
        for token in over.collect::<Vec<_>>() {
            if let Some(lingering) = self.streams.remove(&token) {
                lingering.abandon(io);
            }
        }
        all_graceful
    }
}

impl Stream {
    /// Sends `unsent` and closes gracefully, blocking for at most `limit`. Returns true if the peer
    /// was sent everything and closed its side too.
    pub fn finish(self, io: &mut Io, unsent: Vec<u8>, limit: Duration) -> bool {
        let mut closing = Closing::new(limit, 1);
        closing.streams.insert(self.token(), Lingering::new(self, unsent, Instant::now() + limit));
        closing.finish(io, limit)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Progress {
    Waiting,
    Done,
    Broken,
}

#[derive(Debug)]
struct Lingering {
    stream: Stream,
    /// `None` once the sending side is shut down.
    unsent: Option<Vec<u8>>,
    peer_has_closed: bool,
    deadline: Instant,
}

impl Lingering {
    fn new(stream: Stream, unsent: Vec<u8>, deadline: Instant) -> Self {
        Self { stream, unsent: Some(unsent), peer_has_closed: false, deadline }
    }

    fn peer_ip(&self) -> IpAddr {
        self.stream.peer().ip()
    }

    fn unsent_bytes(&self) -> usize {
        self.unsent.as_ref().map_or(0, Vec::len)
    }

    fn has_work(&self) -> bool {
        self.unsent.is_some() && self.stream.is_writable()
            || !self.peer_has_closed && self.stream.is_readable()
    }

    fn advance(&mut self) -> Progress {
        if let Some(unsent) = &mut self.unsent {
            unsent.drain(..self.stream.write(unsent));
            if unsent.is_empty() {
                self.unsent = None;
                self.stream.stop_sending();
            }
        }
        if !self.discard_input() || self.stream.is_broken() {
            Progress::Broken
        } else if self.peer_has_closed && self.unsent.is_none() {
            Progress::Done
        } else {
            Progress::Waiting
        }
    }

    /// Reads and discards input. Returns false if the connection has failed.
    fn discard_input(&mut self) -> bool {
        for _ in 0..MAX_READS_PER_ADVANCE {
            if self.peer_has_closed || !self.stream.is_readable() {
                break;
            }
            match self.stream.read(&mut [0; READ_SIZE]) {
                Ok(received) => self.peer_has_closed = received == Received::End,
                Err(_) => return false,
            }
        }
        true
    }

    /// Closes at once. If no input is unread, the kernel still delivers what has been written.
    fn abandon(mut self, io: &mut Io) {
        self.stream.assume_readable();
        self.discard_input();
        self.stream.close(io);
    }
}
