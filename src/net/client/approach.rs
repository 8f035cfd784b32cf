//! Getting a connection to a server: finding it if need be, and dialling it.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use super::locator::{Locator, Sighting, Wanted};
use crate::net::tcp::{Connector, Stream};
use crate::net::time_limit::TimeLimit;
use crate::net::{Driver, Io, Ready};
use crate::protocol::Protocol;
use crate::text::Printable;
use crate::{Error, ErrorKind, Result};

/// Once a server has been found that speaks something else, how long one that fits may take.
const SECOND_CHANCE: Duration = Duration::from_secs(1);

/// One attempt to reach a server.
#[derive(Debug)]
pub(super) struct Approach {
    /// The protocols that will do.
    usable: Vec<&'static Protocol>,
    locator: Option<Locator>,
    /// With what was found, unless the addresses were given.
    dialling: Option<(Connector, Option<Sighting>)>,
    timeout: Option<Duration>,
    /// Every step waits for us, so our own pauses do not count.
    limit: Option<TimeLimit>,
    /// Why the best lead so far came to nothing.
    failure: Option<Error>,
}

impl Approach {
    /// Dials `addresses`, if there are any, and after them whatever `locator` finds.
    pub(super) fn new(
        addresses: &[SocketAddr],
        locator: Option<Locator>,
        usable: Vec<&'static Protocol>,
        timeout: Option<Duration>,
        now: Instant,
    ) -> Self {
        let dials_first = !addresses.is_empty() || locator.is_none();
        let dialling = dials_first.then(|| (Connector::new(addresses.iter().copied(), now), None));
        let limit = timeout.map(|timeout| TimeLimit::new(timeout, now));
        Self { usable, locator, dialling, timeout, limit, failure: None }
    }

    pub(super) fn on_ready(&mut self, io: &mut Io, ready: Ready, now: Instant) {
        self.locator.iter_mut().for_each(|locator| locator.on_ready(io, ready, now));
        self.dialling.iter_mut().for_each(|(dialler, _)| dialler.on_ready(ready));
    }

    pub(super) fn deadline(&self, now: Instant) -> Option<Instant> {
        let locator = self.locator.as_ref().and_then(|locator| locator.deadline(now));
        let dialler = self.dialling.as_ref().and_then(|(dialler, _)| dialler.deadline());
        [locator, dialler, self.limit.map(|limit| limit.deadline())].into_iter().flatten().min()
    }

    /// Gives the connection once it is made. After that, or a failure, call [`Approach::cancel`].
    pub(super) fn advance(
        &mut self,
        io: &mut Io,
        now: Instant,
    ) -> Result<Option<(Stream, Option<Sighting>)>> {
        self.locator.iter_mut().for_each(|locator| locator.advance(io, now));
        while self.dialling.is_some() || self.follow_a_lead(now) {
            let Some((dialler, sighting)) = &mut self.dialling else { break };
            match dialler.advance(io, now) {
                Ok(Some(stream)) => return Ok(Some((stream, sighting.take()))),
                Ok(None) => break,
                Err(cause) if self.locator.is_none() => return Err(cause),
                Err(cause) => (self.dialling, self.failure) = (None, Some(cause)),
            }
        }
        if self.limit.as_mut().is_some_and(|limit| limit.left_at(now).is_zero()) {
            Err(self.why_not())
        } else {
            Ok(None)
        }
    }

    /// How much of the time limit has been used.
    pub(super) fn time_used(&self, now: Instant) -> Duration {
        let left = self.limit.map(|mut limit| limit.left_at(now));
        self.timeout.unwrap_or_default().saturating_sub(left.unwrap_or_default())
    }

    pub(super) fn cancel(mut self, io: &mut Io, now: Instant) {
        self.locator.iter_mut().for_each(|locator| locator.shut_down(io, now));
        self.dialling.iter_mut().for_each(|(dialler, _)| dialler.cancel(io));
    }

    fn follow_a_lead(&mut self, now: Instant) -> bool {
        let Some(locator) = &mut self.locator else { return false };
        while let Some(sighting) = locator.next_sighting() {
            if self.usable.iter().any(|it| it.tag.as_bytes() == sighting.protocol) {
                let dialler = Connector::new(sighting.addresses.iter().copied(), now);
                self.dialling = Some((dialler, Some(sighting)));
                return true;
            }
            if self.failure.is_none() {
                let ours: Vec<_> = self.usable.iter().map(|protocol| protocol.tag).collect();
                let (name, theirs) = (Printable(&sighting.name), Printable(&sighting.protocol));
                let ours = ours.join(" or ");
                let message =
                    format!("the server \"{name}\" speaks {theirs}, and this client {ours}");
                self.failure = Some(Error::new(ErrorKind::WrongVersion, message));
                if locator.wanted != Wanted::Any {
                    let left = self.limit.map_or(Duration::MAX, |mut limit| limit.left_at(now));
                    self.limit = Some(TimeLimit::new(left.min(SECOND_CHANCE), now));
                }
            }
        }
        false
    }

    fn why_not(&mut self) -> Error {
        let time = self.timeout.unwrap_or_default();
        match (self.failure.take(), &self.locator) {
            (Some(failure), _) => failure,
            (None, Some(Locator { wanted, .. })) if self.dialling.is_none() => Error::new(
                ErrorKind::NotFound,
                format_args!("found no {wanted} in {time:?}, by SSLP or in a lobby"),
            ),
            _ => Error::new(
                ErrorKind::Timeout,
                format_args!("the server did not accept the connection in {time:?}"),
            ),
        }
    }
}
