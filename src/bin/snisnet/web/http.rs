//! The HTTP connections: accepting them, reading one request from each, and sending the answer.

use std::collections::VecDeque;
use std::net::SocketAddr;
use std::time::{Duration, Instant};

use snisnet::fair_share::Shares;
use snisnet::net::tcp::{Closing, Listener, Received, Stream};
use snisnet::net::{Io, Ready};
use snisnet::{ErrorKind, Result};

use super::site::{Answer, MAX_REQUEST_BYTES, Site};

/// How many connections may be sending a request, and how many more may be taking an answer. A
/// browser opens six at a time.
pub const MAX_CONNECTIONS: usize = 256;
/// How long a connection has to send its request, and then again to take the answer.
const TIME_LIMIT: Duration = Duration::from_secs(10);
/// This bounds how long a flood of connections can keep the pages waiting.
const MAX_ACCEPTS_PER_ADVANCE: usize = 8;

struct Request {
    stream: Stream,
    bytes: Vec<u8>,
    deadline: Instant,
}

/// The listener, and every connection that is not a page's WebSocket.
pub struct HttpServer {
    pub site: Site,
    listener: Listener,
    /// The unfinished requests, oldest first.
    requests: VecDeque<Request>,
    closing: Closing,
}

impl HttpServer {
    pub fn new(listener: Listener, site: Site) -> Self {
        let closing = Closing::new(TIME_LIMIT, MAX_CONNECTIONS);
        Self { site, listener, requests: VecDeque::new(), closing }
    }

    /// Listens at `address`, or with `or_any_port` on any port if that one is taken.
    pub fn listen(io: &mut Io, address: SocketAddr, or_any_port: bool) -> Result<Listener> {
        match Listener::bind(io, address) {
            Err(cause) if or_any_port && cause.kind() == ErrorKind::AddressInUse => {
                Listener::bind(io, SocketAddr::new(address.ip(), 0))
            }
            outcome => outcome,
        }
    }

    pub fn address(&self) -> SocketAddr {
        self.listener.address()
    }

    pub fn on_ready(&mut self, ready: Ready, now: Instant) {
        self.listener.on_ready(ready, now);
        self.closing.on_ready(ready);
        for request in &mut self.requests {
            request.stream.on_ready(ready);
        }
    }

    pub fn deadline(&self, now: Instant) -> Option<Instant> {
        let due = |it: &Request| if it.stream.is_readable() { now } else { it.deadline };
        let others = [self.listener.deadline(), self.closing.deadline(now)];
        self.requests.iter().map(due).chain(others.into_iter().flatten()).min()
    }

    /// Does the I/O that is due, and returns the connections that have become WebSockets.
    pub fn advance(&mut self, io: &mut Io, now: Instant) -> Vec<Stream> {
        self.accept(io, now);
        let mut upgraded = Vec::new();
        for mut request in std::mem::take(&mut self.requests) {
            match request.read(&self.site) {
                Ok(Some(Answer::Close(response))) => {
                    self.closing.add(io, request.stream, response, now);
                }
                // The send buffer is empty, so only a broken connection takes less than the whole.
                Ok(Some(Answer::Upgrade(response)))
                    if request.stream.write(&response) == response.len() =>
                {
                    upgraded.push(request.stream);
                }
                Ok(None) if now < request.deadline => self.requests.push_back(request),
                _ => request.stream.close(io),
            }
        }
        self.closing.advance(io, now);
        upgraded
    }

    /// Closes a connection gracefully, so that what was last written to it arrives.
    pub fn close(&mut self, io: &mut Io, stream: Stream, now: Instant) {
        self.closing.add(io, stream, Vec::new(), now);
    }

    fn accept(&mut self, io: &mut Io, now: Instant) {
        for _ in 0..MAX_ACCEPTS_PER_ADVANCE {
            match self.listener.accept(io, now) {
                Ok(Some((stream, _))) => {
                    let deadline = now + TIME_LIMIT;
                    self.requests.push_back(Request { stream, bytes: Vec::new(), deadline });
                    if self.requests.len() > MAX_CONNECTIONS {
                        self.shed(io);
                    }
                }
                Err(cause) if cause.kind() == ErrorKind::Limit => {
                    if self.shed(io) || self.closing.shed(io) {
                        self.listener.resume(now);
                    }
                }
                Ok(None) | Err(_) => return,
            }
        }
    }

    /// Closes the oldest unfinished request of the address that has the most, if there is any.
    fn shed(&mut self, io: &mut Io) -> bool {
        let addresses = || self.requests.iter().map(|request| request.stream.peer().ip());
        let index = Shares::count(addresses()).evictee(addresses().zip(0..));
        let request = index.and_then(|index| self.requests.remove(index));
        request.map(|request| request.stream.close(io)).is_some()
    }
}

/// The peer has left before finishing its request.
struct Gone;

impl Request {
    fn read(&mut self, site: &Site) -> Result<Option<Answer>, Gone> {
        if !self.stream.is_readable() {
            return Ok(None);
        }
        let mut buffer = [0; MAX_REQUEST_BYTES];
        match self.stream.read(&mut buffer[self.bytes.len()..]) {
            Ok(Received::Bytes(count)) => {
                self.bytes.extend_from_slice(&buffer[self.bytes.len()..][..count]);
                Ok(site.answer(&self.bytes))
            }
            Ok(Received::Nothing) => Ok(None),
            Ok(Received::End) | Err(_) => Err(Gone),
        }
    }
}
