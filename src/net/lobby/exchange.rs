//! One connection to somebody's lobby: a request, and whatever comes back.

use std::io;
use std::net::{Ipv4Addr, SocketAddrV4};
use std::time::{Duration, Instant};

use super::addresses::ipv4;
use crate::lobby::{Filter, Record, Role, Version, hello, reply};
use crate::net::tcp::{Received, Stream};
use crate::net::{Io, Ready};
use crate::{Error, ErrorKind, Result};

const READ_BYTES_PER_ROUND: usize = 16 << 10;

#[derive(Debug)]
pub(super) struct Exchange {
    lobby: SocketAddrV4,
    stream: Stream,
    timeout: Duration,
    give_up: Instant,
    /// What is left to send. `None` until the connection is made.
    request: Option<Vec<u8>>,
    received: Vec<u8>,
}

impl Exchange {
    /// Starts connecting. Everything must be over within `timeout`.
    pub fn open(io: &mut Io, lobby: SocketAddrV4, timeout: Duration, now: Instant) -> Result<Self> {
        let stream = Stream::connect(io, lobby.into()).map_err(|cause| failed(lobby, &cause))?;
        let give_up = now + timeout;
        Ok(Self { lobby, stream, timeout, give_up, request: None, received: Vec::new() })
    }

    pub fn on_ready(&mut self, ready: Ready) {
        self.stream.on_ready(ready);
    }

    pub fn deadline(&self, now: Instant) -> Instant {
        if self.request.is_some() && self.stream.is_readable() { now } else { self.give_up }
    }

    /// Carries on asking for the list, and gives it once it is whole.
    pub fn list(
        &mut self,
        version: Version,
        filter: Filter,
        now: Instant,
    ) -> Result<Option<Vec<Record>>> {
        let request = |_| Ok([&hello(version, Role::Client)[..], filter.encode()].concat());
        let has_ended = self.advance(request, now)?;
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

    /// Carries on sending what `request` makes of this end's address. True once the lobby has
    /// hung up, which is all the answer that a registration gets.
    pub fn tell(
        &mut self,
        request: impl FnOnce(Ipv4Addr) -> Result<Vec<u8>>,
        now: Instant,
    ) -> Result<bool> {
        let has_ended = self.advance(request, now)?;
        if !self.received.is_empty() {
            let why = format!("{} is not a lobby: it answered a registration", self.lobby);
            return Err(Error::new(ErrorKind::Protocol, why));
        }
        Ok(has_ended)
    }

    pub fn close(self, io: &mut Io) {
        self.stream.close(io);
    }

    /// Moves some bytes, and says whether the lobby has hung up.
    fn advance(
        &mut self,
        request: impl FnOnce(Ipv4Addr) -> Result<Vec<u8>>,
        now: Instant,
    ) -> Result<bool> {
        let lobby = self.lobby;
        let failed = |cause| failed(lobby, &cause);
        if self.request.is_none() && self.stream.is_connected().map_err(failed)? {
            let local = ipv4(self.stream.local_address().map_err(failed)?)?;
            self.request = Some(request(*local.ip())?);
        }
        if let Some(request) = &mut self.request {
            // A lobby that objects resets the connection; the read below reports that.
            let sent = self.stream.write(request);
            request.drain(..sent);
            let mut buffer = [0; READ_BYTES_PER_ROUND];
            match self.stream.read(&mut buffer) {
                Ok(Received::Nothing) => {}
                Ok(Received::Bytes(count)) => {
                    self.received.extend(&buffer[..count]);
                    return Ok(false);
                }
                Ok(Received::End) | Err(_) => return Ok(true),
            }
        }
        if now >= self.give_up {
            let why = format!("the lobby at {lobby} did not answer in {:?}", self.timeout);
            return Err(Error::new(ErrorKind::Timeout, why));
        }
        Ok(false)
    }
}

fn failed(lobby: SocketAddrV4, cause: &io::Error) -> Error {
    Error::io(format_args!("cannot reach the lobby at {lobby}"), cause)
}
