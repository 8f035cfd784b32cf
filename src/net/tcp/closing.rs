//! Ending connections in order.
//!
//! A socket that is closed with input unread, or that gets more afterwards, resets its connection.
//! That can cost the peer our last bytes, and some peers hang on it. So the last bytes are sent,
//! then the sending side is shut down, and input is thrown away until the peer closes too.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::thread;
use std::time::{Duration, Instant};

use mio::Token;

use super::{Received, Stream};
use crate::fair_share::Shares;
use crate::net::{Io, Ready};

/// With the size of a read, bounds what a peer that keeps sending costs one round.
const READS_PER_ROUND: usize = 16;
const READ_SIZE: usize = 16 << 10;
/// How often [`Closing::finish`] looks. It leaves the poller's news to the loop that owns it.
const FINISH_PERIOD: Duration = Duration::from_millis(1);

/// The connections that their owner has finished with, until their peers have too.
#[derive(Debug)]
pub struct Closing {
    linger: Duration,
    most: usize,
    streams: BTreeMap<Token, Lingering>,
}

impl Closing {
    /// Keeps each connection for `linger` at most, and no more than `most` of them.
    pub fn new(linger: Duration, most: usize) -> Self {
        Self { linger, most, streams: BTreeMap::new() }
    }

    /// Takes over a connection, which is first sent `unsent`.
    pub fn add(&mut self, io: &mut Io, stream: Stream, unsent: Vec<u8>, now: Instant) {
        let mut lingering = Lingering::new(stream, unsent, now + self.linger);
        if lingering.advance() != Progress::Waiting {
            return lingering.stream.close(io);
        }
        self.streams.insert(lingering.stream.token(), lingering);
        if self.streams.len() > self.most {
            self.shed(io);
        }
    }

    /// Frees a descriptor at once: the oldest of the host that has most. False if there is none.
    pub fn shed(&mut self, io: &mut Io) -> bool {
        let shares = Shares::count(self.streams.values().map(Lingering::host));
        let by_age = self.streams.iter().map(|(&token, it)| (it.host(), (it.give_up, token)));
        let token = shares.evictee(by_age).map(|(_, token)| token);
        token.and_then(|token| self.streams.remove(&token)).map(|it| it.abandon(io)).is_some()
    }

    /// Notes what the poller said, and returns whether it was about one of these connections.
    pub fn on_ready(&mut self, ready: Ready) -> bool {
        self.streams.get_mut(&ready.token).map(|it| it.stream.on_ready(ready)).is_some()
    }

    /// When [`Closing::advance`] is next needed.
    pub fn deadline(&self, now: Instant) -> Option<Instant> {
        self.streams.values().map(|it| if it.has_work() { now } else { it.give_up }).min()
    }

    /// Does a bounded amount for each connection, and closes those that are done or out of time.
    pub fn advance(&mut self, io: &mut Io, now: Instant) {
        self.sweep(io, now);
    }

    /// For an owner that is going away: blocks until every peer has closed, or for `limit`.
    /// True if they all closed in order, having been sent everything.
    pub fn finish(&mut self, io: &mut Io, limit: Duration) -> bool {
        let give_up = Instant::now() + limit;
        self.streams.values_mut().for_each(|it| it.give_up = it.give_up.min(give_up));
        let mut in_order = true;
        loop {
            self.streams.values_mut().for_each(|it| it.stream.assume_ready());
            in_order &= self.sweep(io, Instant::now());
            if self.streams.is_empty() {
                return in_order;
            }
            thread::sleep(FINISH_PERIOD);
        }
    }

    /// False if a connection broke or ran out of time.
    fn sweep(&mut self, io: &mut Io, now: Instant) -> bool {
        let mut in_order = true;
        let over = self.streams.iter_mut().filter_map(|(&token, lingering)| {
            let progress = lingering.advance();
            let is_over = progress != Progress::Waiting || now >= lingering.give_up;
            in_order &= !is_over || progress == Progress::Done;
            is_over.then_some(token)
        });
        for token in over.collect::<Vec<_>>() {
            if let Some(lingering) = self.streams.remove(&token) {
                lingering.abandon(io);
            }
        }
        in_order
    }
}

impl Stream {
    /// Sends `unsent` and closes in order, blocking for `limit` at most. True if the peer was sent
    /// everything and closed its side too.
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
    give_up: Instant,
}

impl Lingering {
    fn new(stream: Stream, unsent: Vec<u8>, give_up: Instant) -> Self {
        Self { stream, unsent: Some(unsent), peer_has_closed: false, give_up }
    }

    fn host(&self) -> IpAddr {
        self.stream.peer().ip()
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

    /// False if the connection has failed.
    fn discard_input(&mut self) -> bool {
        for _ in 0..READS_PER_ROUND {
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

    /// Closes now. With nothing unread, the kernel still delivers what it has been given.
    fn abandon(mut self, io: &mut Io) {
        self.stream.assume_readable();
        self.discard_input();
        self.stream.close(io);
    }
}
