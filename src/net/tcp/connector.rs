//! Connecting to a host name that has several addresses, some of which may not respond.

use std::collections::VecDeque;
use std::io;
use std::net::SocketAddr;
use std::time::{Duration, Instant};

use super::Stream;
use crate::net::{Io, Ready};
use crate::{Error, ErrorKind, Result};

/// How long one attempt runs before the next address is tried too. It is the minimum that RFC 8305
/// recommends, and is ample on a LAN.
const HEAD_START: Duration = Duration::from_millis(100);

/// Connects to several addresses concurrently, and keeps the first that succeeds ("Happy
/// Eyeballs"). The caller must enforce any time limit.
#[derive(Debug)]
pub struct Connector {
    untried: VecDeque<SocketAddr>,
    attempts: Vec<Stream>,
    next_start: Instant,
    last_failure: Error,
    error_prefix: &'static str,
}

impl Connector {
    /// The first [`Connector::advance`] tries the first of `addresses`. After that, IPv4 and IPv6
    /// alternate.
    pub fn new(addresses: impl IntoIterator<Item = SocketAddr>, now: Instant) -> Self {
        Self {
            untried: alternating(addresses),
            attempts: Vec::new(),
            next_start: now,
            last_failure: Error::new(ErrorKind::Resolve, "the host has no address"),
            error_prefix: "cannot connect to",
        }
    }

    /// Sets the text that comes before the address in an error message.
    pub fn with_error_prefix(self, error_prefix: &'static str) -> Self {
        Self { error_prefix, ..self }
    }

    /// Records a socket's readiness, if it belongs to one of the attempts.
    pub fn on_ready(&mut self, ready: Ready) {
        for stream in &mut self.attempts {
            stream.on_ready(ready);
        }
    }

    /// When [`Connector::advance`] must next be called, if no socket becomes ready.
    pub fn deadline(&self) -> Option<Instant> {
        (self.attempts.is_empty() || !self.untried.is_empty()).then_some(self.next_start)
    }

    /// Returns the first connection that succeeds, or the last error once all have failed. After
    /// either, this holds no socket and must not be used again.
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
                None if self.attempts.is_empty() => return Err(self.last_failure.clone()),
                None => return Ok(None),
            }
        }
    }

    /// Cancels every attempt.
    pub fn cancel(&mut self, io: &mut Io) {
        self.untried.clear();
        for stream in self.attempts.drain(..) {
            stream.close(io);
        }
    }

    fn start(&mut self, io: &mut Io, address: SocketAddr, now: Instant) {
        match Stream::connect(io, address) {
            Ok(stream) => {
                self.attempts.push(stream);
                self.next_start = now + HEAD_START;
            }
            Err(cause) => self.record_failure(address, &cause, now),
        }
    }

    /// Takes an attempt that has connected, and drops those that have failed.
    fn take_winner(&mut self, io: &mut Io, now: Instant) -> Option<Stream> {
        let mut at = 0;
        while let Some(stream) = self.attempts.get_mut(at) {
            match stream.is_connected() {
                Ok(true) => return Some(self.attempts.remove(at)),
                Ok(false) => at += 1,
                Err(cause) => {
                    let failed = self.attempts.remove(at);
                    self.record_failure(failed.peer(), &cause, now);
                    failed.close(io);
                }
            }
        }
        None
    }

    fn record_failure(&mut self, address: SocketAddr, cause: &io::Error, now: Instant) {
        self.last_failure = Error::io(format_args!("{} {address}", self.error_prefix), cause);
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
