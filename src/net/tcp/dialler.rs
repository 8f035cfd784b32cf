//! Connecting to a host that has several addresses, some of which may be silent.

use std::collections::VecDeque;
use std::io;
use std::net::SocketAddr;
use std::time::{Duration, Instant};

use super::Stream;
use crate::net::{Io, Ready};
use crate::{Error, ErrorKind, Result};

/// How long an address is tried alone: the least that RFC 8305 recommends, and ample on a LAN.
const HEAD_START: Duration = Duration::from_millis(100);

/// Races a host's addresses ("Happy Eyeballs"). It has no time limit: that is its owner's.
#[derive(Debug)]
pub struct Dialler {
    untried: VecDeque<SocketAddr>,
    racing: Vec<Stream>,
    next_start: Instant,
    last_failure: Error,
    failed: &'static str,
}

impl Dialler {
    /// Starts at the first [`Dialler::advance`], with the first of `addresses`. After that the
    /// two families take turns.
    pub fn new(addresses: impl IntoIterator<Item = SocketAddr>, now: Instant) -> Self {
        Self {
            untried: alternating(addresses),
            racing: Vec::new(),
            next_start: now,
            last_failure: Error::new(ErrorKind::Resolve, "the host has no address"),
            failed: "cannot connect to",
        }
    }

    /// Sets the words that stand before the address in a failure.
    pub fn failing_with(self, failed: &'static str) -> Self {
        Self { failed, ..self }
    }

    /// Notes what the poller said, if it is about one of the attempts.
    pub fn on_ready(&mut self, ready: Ready) {
        self.racing.iter_mut().for_each(|stream| stream.on_ready(ready));
    }

    /// When [`Dialler::advance`] is next needed, if no socket stirs.
    pub fn deadline(&self) -> Option<Instant> {
        (self.racing.is_empty() || !self.untried.is_empty()).then_some(self.next_start)
    }

    /// Gives the first connection that is made, or the last failure once all have failed. Either
    /// way the dialler is spent, and holds no socket.
    pub fn advance(&mut self, io: &mut Io, now: Instant) -> Result<Option<Stream>> {
        loop {
            if let Some(winner) = self.take_winner(io, now) {
                self.cancel(io);
                return Ok(Some(winner));
            }
            if now < self.next_start {
                return Ok(None);
            }
            match self.untried.pop_front() {
                Some(address) => self.start(io, address, now),
                None if self.racing.is_empty() => return Err(self.last_failure.clone()),
                None => return Ok(None),
            }
        }
    }

    /// Gives up every attempt.
    pub fn cancel(&mut self, io: &mut Io) {
        self.untried.clear();
        self.racing.drain(..).for_each(|stream| stream.close(io));
    }

    fn start(&mut self, io: &mut Io, address: SocketAddr, now: Instant) {
        match Stream::connect(io, address) {
            Ok(stream) => {
                self.racing.push(stream);
                self.next_start = now + HEAD_START;
            }
            Err(cause) => self.note_failure(address, &cause, now),
        }
    }

    /// Drops the attempts that have failed on the way.
    fn take_winner(&mut self, io: &mut Io, now: Instant) -> Option<Stream> {
        let mut at = 0;
        while let Some(stream) = self.racing.get_mut(at) {
            match stream.is_connected() {
                Ok(true) => return Some(self.racing.remove(at)),
                Ok(false) => at += 1,
                Err(cause) => {
                    let failed = self.racing.remove(at);
                    self.note_failure(failed.peer(), &cause, now);
                    failed.close(io);
                }
            }
        }
        None
    }

    fn note_failure(&mut self, address: SocketAddr, cause: &io::Error, now: Instant) {
        self.last_failure = Error::io(format_args!("{} {address}", self.failed), cause);
        self.next_start = now;
    }
}

fn alternating(addresses: impl IntoIterator<Item = SocketAddr>) -> VecDeque<SocketAddr> {
    let mut seen_of_family = [0_usize; 2];
    let mut ranked = Vec::new();
    for address in addresses {
        let seen = &mut seen_of_family[usize::from(address.is_ipv6())];
        ranked.push((*seen, address));
        *seen += 1;
    }
    ranked.sort_by_key(|&(rank, _)| rank);
    ranked.into_iter().map(|(_, address)| address).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_second_family_does_not_wait_for_all_of_the_first() {
        let given = ["[::1]:1", "[::1]:2", "[::1]:3", "127.0.0.1:4", "127.0.0.1:5"];
        let order = alternating(given.map(|address| address.parse().unwrap()));
        assert_eq!(order.iter().map(SocketAddr::port).collect::<Vec<_>>(), [1, 4, 2, 5, 3]);
    }
}
