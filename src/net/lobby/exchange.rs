//! One outgoing connection to a lobby, which sends a request and reads the reply.

use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::time::{Duration, Instant};

use super::addresses::{LobbyAddress, ipv4};
use crate::lobby::{Filter, Record, Role, Version, hello, reply};
use crate::net::tcp::{Connector, Received, Stream};
use crate::net::time_limit::TimeLimit;
use crate::net::{Io, Ready};
use crate::{Error, ErrorKind, Result};

const READ_SIZE: usize = 16 << 10;
const CANNOT_REACH: &str = "cannot reach the lobby at";

#[derive(Debug)]
pub(super) struct Exchange {
    /// The address that accepted the connection, or until then the first one tried.
    lobby: SocketAddr,
    state: State,
    timeout: Duration,
    limit: TimeLimit,
    received: Vec<u8>,
}

#[derive(Debug)]
enum State {
    Connecting(Connector),
    Connected { stream: Stream, unsent: Vec<u8> },
}

impl Exchange {
    /// `timeout` covers the whole exchange, including connecting.
    pub fn new(lobby: LobbyAddress, timeout: Duration, now: Instant) -> Self {
        Self {
            lobby: lobby.first().into(),
            state: State::Connecting(
                Connector::new(lobby.all(), now).with_error_prefix(CANNOT_REACH),
            ),
            timeout,
            limit: TimeLimit::new(timeout, now),
            received: Vec::new(),
        }
    }

    pub fn on_ready(&mut self, ready: Ready) {
        match &mut self.state {
            State::Connecting(connector) => connector.on_ready(ready),
            State::Connected { stream, .. } => stream.on_ready(ready),
        }
    }

    pub fn deadline(&self, now: Instant) -> Instant {
        let work = match &self.state {
            State::Connecting(connector) => connector.deadline(),
            State::Connected { stream, .. } => stream.is_readable().then_some(now),
        };
        work.into_iter().fold(self.limit.deadline(), Instant::min)
    }

    /// Advances a request for the list, and returns the list once it is complete.
    pub fn list(
        &mut self,
        io: &mut Io,
        version: Version,
        filter: Filter,
        now: Instant,
    ) -> Result<Option<Vec<Record>>> {
        let request = |_| Ok([&hello(version, Role::Client)[..], filter.encode()].concat());
        let has_ended = self.advance(io, request, now)?;
        let lobby = self.lobby;
        let records = reply::decode(version, &self.received).map_err(|error| {
            Error::new(error.kind(), format_args!("{lobby} is not a lobby: {error}"))
        })?;
        match self.received.len() {
            _ if records.is_some() || !has_ended => Ok(records),
            0 => Err(Error::new(
                ErrorKind::Rejected,
                format_args!(
                    "the lobby at {lobby} hung up, as one does that lacks SSGL version {}",
                    version.number()
                ),
            )),
            length => Err(Error::new(
                ErrorKind::Truncated,
                format_args!("the reply of the lobby at {lobby} ends at offset {length}"),
            )),
        }
    }

    /// Advances a registration. `request` makes its bytes from the connection's local address.
    /// Returns true once the lobby has closed the connection, which is the only answer that a
    /// registration gets.
    pub fn register(
        &mut self,
        io: &mut Io,
        request: impl FnOnce(Ipv4Addr) -> Result<Vec<u8>>,
        now: Instant,
    ) -> Result<bool> {
        let has_ended = self.advance(io, request, now)?;
        if !self.received.is_empty() {
            let why = format!("{} is not a lobby: it answered a registration", self.lobby);
            return Err(Error::new(ErrorKind::Protocol, why));
        }
        Ok(has_ended)
    }

    pub fn close(self, io: &mut Io) {
        match self.state {
            State::Connecting(mut connector) => connector.cancel(io),
            State::Connected { stream, .. } => stream.close(io),
        }
    }

    /// Connects, writes and reads as far as possible. Returns whether the lobby has closed the
    /// connection.
    fn advance(
        &mut self,
        io: &mut Io,
        request: impl FnOnce(Ipv4Addr) -> Result<Vec<u8>>,
        now: Instant,
    ) -> Result<bool> {
        let mut has_progressed = self.connect(io, request, now)?;
        if let State::Connected { stream, unsent } = &mut self.state {
            if now >= self.limit.deadline() {
                stream.assume_ready();
            }
            unsent.drain(..stream.write(unsent));
            let mut buffer = [0; READ_SIZE];
            match stream.read(&mut buffer) {
                Ok(Received::Nothing) => {}
                Ok(Received::Bytes(count)) => {
                    self.received.extend(&buffer[..count]);
                    has_progressed = true;
                }
                Ok(Received::End) => return Ok(true),
                // A lobby that refuses a request may reset the connection. Any other failure is a
                // network error.
                Err(cause) => {
                    let error = self.failed(&cause);
                    return if error.kind() == ErrorKind::Closed { Ok(true) } else { Err(error) };
                }
            }
        }
        if self.limit.is_up(has_progressed, now) {
            let why = format!("the lobby at {} did not answer in {:?}", self.lobby, self.timeout);
            return Err(Error::new(ErrorKind::Timeout, why));
        }
        Ok(false)
    }

    /// Advances the connection attempt. Returns whether it made progress or had a step due, in
    /// which case any delay is not the lobby's fault.
    fn connect(
        &mut self,
        io: &mut Io,
        request: impl FnOnce(Ipv4Addr) -> Result<Vec<u8>>,
        now: Instant,
    ) -> Result<bool> {
        let State::Connecting(connector) = &mut self.state else { return Ok(false) };
        let was_due = connector.deadline().is_some_and(|due| due <= now);
        let Some(stream) = connector.advance(io, now)? else { return Ok(was_due) };
        self.lobby = stream.peer();
        let local = stream.local_address().map_err(|cause| self.failed(&cause));
        match local.and_then(ipv4).and_then(|local| request(*local.ip())) {
            Ok(unsent) => self.state = State::Connected { stream, unsent },
            Err(error) => {
                stream.close(io);
                return Err(error);
            }
        }
        Ok(true)
    }

    fn failed(&self, cause: &io::Error) -> Error {
        Error::io(format_args!("{CANNOT_REACH} {}", self.lobby), cause)
    }
}
