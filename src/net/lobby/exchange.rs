//! One connection to somebody's lobby: a request, and whatever comes back.

use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::time::{Duration, Instant};

use super::addresses::{LobbyAddress, ipv4};
use crate::lobby::{Filter, Record, Role, Version, hello, reply};
use crate::net::tcp::{Dialler, Received, Stream};
use crate::net::time_limit::TimeLimit;
use crate::net::{Io, Ready};
use crate::{Error, ErrorKind, Result};

const READ_BYTES_PER_ROUND: usize = 16 << 10;
const UNREACHED: &str = "cannot reach the lobby at";

#[derive(Debug)]
pub(super) struct Exchange {
    /// The address that answered, and until then the first.
    lobby: SocketAddr,
    stage: Stage,
    timeout: Duration,
    limit: TimeLimit,
    received: Vec<u8>,
}

#[derive(Debug)]
enum Stage {
    Dialling(Dialler),
    Talking { stream: Stream, unsent: Vec<u8> },
}

impl Exchange {
    /// The lobby has `timeout` for everything, connecting included.
    pub fn new(lobby: LobbyAddress, timeout: Duration, now: Instant) -> Self {
        Self {
            lobby: lobby.first().into(),
            stage: Stage::Dialling(Dialler::new(lobby.all(), now).failing_with(UNREACHED)),
            timeout,
            limit: TimeLimit::new(timeout, now),
            received: Vec::new(),
        }
    }

    pub fn on_ready(&mut self, ready: Ready) {
        match &mut self.stage {
            Stage::Dialling(dialler) => dialler.on_ready(ready),
            Stage::Talking { stream, .. } => stream.on_ready(ready),
        }
    }

    pub fn deadline(&self, now: Instant) -> Instant {
        let work = match &self.stage {
            Stage::Dialling(dialler) => dialler.deadline(),
            Stage::Talking { stream, .. } => stream.is_readable().then_some(now),
        };
        work.into_iter().fold(self.limit.deadline(), Instant::min)
    }

    /// Carries on asking for the list, and gives it once it is whole.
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

    /// Carries on sending what `request` makes of this end's address. True once the lobby has
    /// hung up, which is all the answer that a registration gets.
    pub fn tell(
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
        match self.stage {
            Stage::Dialling(mut dialler) => dialler.cancel(io),
            Stage::Talking { stream, .. } => stream.close(io),
        }
    }

    /// Moves some bytes, and says whether the lobby has hung up.
    fn advance(
        &mut self,
        io: &mut Io,
        request: impl FnOnce(Ipv4Addr) -> Result<Vec<u8>>,
        now: Instant,
    ) -> Result<bool> {
        let mut has_progressed = self.dial(io, request, now)?;
        if let Stage::Talking { stream, unsent } = &mut self.stage {
            if now >= self.limit.deadline() {
                stream.assume_ready();
            }
            unsent.drain(..stream.write(unsent));
            let mut buffer = [0; READ_BYTES_PER_ROUND];
            match stream.read(&mut buffer) {
                Ok(Received::Nothing) => {}
                Ok(Received::Bytes(count)) => {
                    self.received.extend(&buffer[..count]);
                    has_progressed = true;
                }
                Ok(Received::End) => return Ok(true),
                // A lobby that objects may reset the connection. Other failures are the link's.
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

    /// Carries on connecting, and says whether a step was waiting for us.
    fn dial(
        &mut self,
        io: &mut Io,
        request: impl FnOnce(Ipv4Addr) -> Result<Vec<u8>>,
        now: Instant,
    ) -> Result<bool> {
        let Stage::Dialling(dialler) = &mut self.stage else { return Ok(false) };
        let was_due = dialler.deadline().is_some_and(|due| due <= now);
        let Some(stream) = dialler.advance(io, now)? else { return Ok(was_due) };
        self.lobby = stream.peer();
        let local = stream.local_address().map_err(|cause| self.failed(&cause));
        match local.and_then(ipv4).and_then(|local| request(*local.ip())) {
            Ok(unsent) => self.stage = Stage::Talking { stream, unsent },
            Err(error) => {
                stream.close(io);
                return Err(error);
            }
        }
        Ok(true)
    }

    fn failed(&self, cause: &io::Error) -> Error {
        Error::io(format_args!("{UNREACHED} {}", self.lobby), cause)
    }
}
