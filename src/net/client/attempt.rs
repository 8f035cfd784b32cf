//! One attempt to connect: offering servers to the client until one of its choices answers.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use super::destination::{Destination, server_at};
use super::finder::Finder;
use crate::client::{Candidates, Choice, Client, Precision, Server};
use crate::net::tcp::{Connector, Stream};
use crate::net::time_limit::TimeLimit;
use crate::net::{Driver, Io, Ready};
use crate::{Error, ErrorKind, Result};

/// How long a server that was found is passed over after it could not be reached. A lobby goes on
/// listing a server for a while after it has stopped.
const RETRY_DELAY: Duration = Duration::from_secs(2);

/// One attempt to connect to a [`Destination`].
#[derive(Debug)]
pub(super) struct Attempt {
    /// The search. It starts only when it is needed, since it broadcasts.
    finder: Option<Finder>,
    dialling: Option<(Connector, Server)>,
    /// The servers that could not be reached, and when each may be offered again. A bare address
    /// is not offered again in this attempt, unless a search finds a server there.
    unreachable: Vec<(Server, Option<Instant>)>,
    /// Why the server that was last tried could not be reached.
    failure: Option<Error>,
    /// The time that the search may take, and that each dial may take.
    timeout: Option<Duration>,
    search_limit: Option<TimeLimit>,
    dial_limit: Option<TimeLimit>,
}

impl Attempt {
    /// An attempt in which the client chooses the server.
    pub(super) fn new(timeout: Option<Duration>, now: Instant) -> Self {
        Self {
            finder: None,
            dialling: None,
            unreachable: Vec::new(),
            failure: None,
            timeout,
            search_limit: timeout.map(|timeout| TimeLimit::new(timeout, now)),
            dial_limit: None,
        }
    }

    /// Starts dialling `server`, without asking the client.
    pub(super) fn dial(&mut self, server: Server, now: Instant) {
        self.dialling = Some((Connector::new(server.addresses.iter().copied(), now), server));
        self.dial_limit = self.timeout.map(|timeout| TimeLimit::new(timeout, now));
    }

    pub(super) fn on_ready(&mut self, io: &mut Io, ready: Ready, now: Instant) {
        if let Some(finder) = &mut self.finder {
            finder.on_ready(io, ready, now);
        }
        if let Some((connector, _)) = &mut self.dialling {
            connector.on_ready(ready);
        }
    }

    pub(super) fn deadline(&self, now: Instant) -> Option<Instant> {
        let finder = self.finder.as_ref().and_then(|finder| finder.deadline(now));
        let connector = self.dialling.as_ref().and_then(|(connector, _)| connector.deadline());
        let limit = if self.dialling.is_some() { self.dial_limit } else { self.search_limit };
        [finder, connector, limit.map(|limit| limit.deadline())].into_iter().flatten().min()
    }

    /// Returns the connection once it is made. After that, or an error, call [`Attempt::finish`].
    pub(super) fn advance(
        &mut self,
        io: &mut Io,
        client: &mut impl Client,
        destination: &Destination,
        now: Instant,
    ) -> Result<Option<Stream>> {
        if let Some(finder) = &mut self.finder {
            finder.advance(io, now);
        }
        self.unreachable.retain(|(_, until)| until.is_none_or(|until| now < until));
        let is_search_over = is_up(&mut self.search_limit, now);
        loop {
            if let Some((connector, _)) = &mut self.dialling {
                match connector.advance(io, now) {
                    Ok(Some(stream)) => return Ok(Some(stream)),
                    Ok(None) if is_up(&mut self.dial_limit, now) => return Err(self.dial_timeout()),
                    Ok(None) => return Ok(None),
                    Err(cause) if destination.precision().is_none() => return Err(cause),
                    Err(cause) => self.note_unreachable(cause, now),
                }
            }
            match self.ask(client, destination, is_search_over, now)? {
                Choice::Connect(server) => self.dial(*server, now),
                Choice::Search if is_search_over => return Err(self.search_timeout(destination)),
                _ if self.finder.is_none() => {
                    let finder = destination.open_finder(io, &client.search_scope(), now);
                    self.finder.insert(finder).advance(io, now);
                }
                Choice::Search => return Ok(None),
                Choice::Wait => {
                    self.search_limit = self.timeout.map(|timeout| TimeLimit::new(timeout, now));
                    return Ok(None);
                }
            }
        }
    }

    /// How much of its time limit the last dial has used. The handshake gets the rest.
    pub(super) fn time_used(&self, now: Instant) -> Duration {
        let left = self.dial_limit.map(|mut limit| limit.left_at(now));
        self.timeout.unwrap_or_default().saturating_sub(left.unwrap_or_default())
    }

    /// Stops dialling, and hands over the search, which the caller must shut down.
    pub(super) fn finish(mut self, io: &mut Io) -> Option<Finder> {
        if let Some((connector, _)) = &mut self.dialling {
            connector.cancel(io);
        }
        self.finder
    }

    /// Offers the client the address that the user gave, or else the servers that were found.
    fn ask(
        &self,
        client: &mut impl Client,
        destination: &Destination,
        is_search_over: bool,
        now: Instant,
    ) -> Result<Choice> {
        let found = self.finder.iter().flat_map(Finder::servers);
        let all: Vec<Server> = found.filter(|it| self.is_reachable(it)).cloned().collect();
        let mut offer = |matching: &[Server], precision, is_settled: fn(&Finder) -> bool| {
            let is_settled = is_search_over || self.finder.as_ref().is_some_and(is_settled);
            client.choose_server(&Candidates { matching, all: &all, precision, is_settled }, now)
        };
        if let Some(server) = self.server_at(&destination.addresses) {
            return offer(&[server], Precision::Exact, Finder::has_heard_lobbies);
        }
        let (Some(finder), Some(precision)) = (&self.finder, destination.precision()) else {
            return Ok(Choice::Search);
        };
        let mut matching = destination.matching(&all, finder);
        if matching.is_empty() && finder.is_settled() {
            let fallback = self.server_at(destination.fallback_address().as_slice());
            matching.extend(fallback.filter(|server| server.name.is_empty()));
        }
        offer(&matching, precision, Finder::is_settled)
    }

    /// The server at these addresses, with what the search knows of it, unless it was unreachable.
    fn server_at(&self, addresses: &[SocketAddr]) -> Option<Server> {
        let found = self.finder.as_ref().and_then(|it| server_at(it.servers(), it, addresses));
        let server = match found {
            Some(found) => Server { addresses: addresses.into(), ..found.clone() },
            None => Server::at(addresses)?,
        };
        self.is_reachable(&server).then_some(server)
    }

    fn is_reachable(&self, server: &Server) -> bool {
        let is_same = |other: &Server| other.id == server.id && other.name == server.name;
        !self.unreachable.iter().any(|(other, _)| is_same(other))
    }

    fn note_unreachable(&mut self, cause: Error, now: Instant) {
        if let Some((_, server)) = self.dialling.take() {
            let was_found = server.service_type.is_some() || server.lobby_entry.is_some();
            self.unreachable.push((server, was_found.then(|| now + RETRY_DELAY)));
        }
        self.failure = Some(cause);
    }

    fn dial_timeout(&self) -> Error {
        let time = self.timeout.unwrap_or_default();
        let message = format!("the server did not accept the connection in {time:?}");
        Error::new(ErrorKind::Timeout, message)
    }

    fn search_timeout(&mut self, destination: &Destination) -> Error {
        let time = self.timeout.unwrap_or_default();
        self.failure.take().unwrap_or_else(|| {
            let message = format!("found no {destination} in {time:?}, by SSLP or in a lobby");
            Error::new(ErrorKind::NotFound, message)
        })
    }
}

/// Whether a limit has run out. Time in which the application did not call the driver is not counted.
fn is_up(limit: &mut Option<TimeLimit>, now: Instant) -> bool {
    limit.as_mut().is_some_and(|limit| limit.left_at(now).is_zero())
}
