//! A game client on real sockets: it finds its server, connects, and goes where the core says.

mod approach;
mod link;
mod locator;
mod silence;

use std::net::{IpAddr, SocketAddr};
use std::time::{Duration, Instant};

pub use locator::Search;

use super::tcp::{Closing, Stream};
use super::{Driver, Io, Ready};
use crate::client::{Client, Route};
use crate::protocol::Protocol;
use approach::Approach;
use link::{Closed, Link};
use locator::{Locator, Sighting, Wanted};

/// How long a server that we have left has to close its side.
const LINGER: Duration = Duration::from_secs(2);
/// The same, while the caller waits for the client to end.
const LAST_LINGER: Duration = Duration::from_millis(100);
const MOST_LINGERING: usize = 4;
/// How long a server that was given by its address has to show its name.
const NAMING_TIME: Duration = Duration::from_secs(30);

/// How long a client waits for its server. `None` is for ever.
#[derive(Clone, Copy, Debug)]
pub struct Timeouts {
    /// For the connection and the handshake together, and before them for finding the server.
    pub join: Option<Duration>,
    /// For anything at all, once joined. A server sends ten times a second.
    pub silence: Option<Duration>,
}

impl Default for Timeouts {
    fn default() -> Self {
        Self { join: Some(Duration::from_secs(5)), silence: Some(Duration::from_secs(10)) }
    }
}

/// Which server to join.
#[derive(Clone, Debug)]
pub enum Target {
    /// The first of these that answers.
    Addresses(Vec<SocketAddr>),
    /// The same, or else any that is found on that host. A port of 0 is not tried.
    Host(Vec<SocketAddr>),
    /// The first that is found with this name, nickname or location, in any case.
    Named(Vec<u8>),
    /// The first that is found.
    Any,
}

/// How to reach a server.
#[derive(Clone, Debug)]
pub struct ClientConfig {
    /// Which one.
    pub target: Target,
    /// Where to look for it, and for those that it sends us to.
    pub search: Search,
    /// Every protocol to look for, so that a server of the wrong one can be named as such.
    pub known: Vec<&'static Protocol>,
    /// How long to wait for it.
    pub timeouts: Timeouts,
}

/// A [`Client`] and its connections. Every failure, from the first, is an event of the client's.
#[derive(Debug)]
pub struct ClientDriver {
    /// The protocol's side.
    pub client: Client,
    /// Clients of other protocols that would do as well, until one has been answered.
    alternatives: Vec<Client>,
    config: ClientConfig,
    /// Where the server is tried first, if anywhere, and how it is found after that.
    addresses: Vec<SocketAddr>,
    wanted: Option<Wanted>,
    /// Where it was last reached.
    peer: Option<SocketAddr>,
    phase: Phase,
    /// Learns the name of a server that was given by address, in case its port changes.
    naming: Option<(Locator, Instant)>,
    closing: Closing,
}

#[derive(Debug)]
enum Phase {
    Resting(Instant, Route),
    Approaching(Box<Approach>),
    Linked(Link),
    Over,
}

impl ClientDriver {
    /// Starts joining. A server that is found decides which of `client` and `alternatives` is
    /// used; one that is only addressed is tried with each in turn.
    pub fn connect(
        io: &mut Io,
        client: Client,
        alternatives: Vec<Client>,
        config: ClientConfig,
        now: Instant,
    ) -> Self {
        let (addresses, wanted) = match config.target.clone() {
            Target::Addresses(addresses) => (addresses, None),
            Target::Host(addresses) => {
                let host = addresses.iter().map(SocketAddr::ip).find(IpAddr::is_ipv4);
                let with_ports = addresses.into_iter().filter(|address| address.port() != 0);
                (with_ports.collect(), host.map(Wanted::On))
            }
            Target::Named(name) => (Vec::new(), Some(Wanted::Named(name, None))),
            Target::Any => (Vec::new(), Some(Wanted::Any)),
        };
        let mut driver = Self {
            client,
            alternatives,
            config,
            addresses,
            wanted,
            peer: None,
            phase: Phase::Resting(now, Route::Recover),
            naming: None,
            closing: Closing::new(LINGER, MOST_LINGERING),
        };
        driver.advance(io, now);
        driver
    }

    /// The address of the server, while there is a connection.
    pub fn server_address(&self) -> Option<SocketAddr> {
        self.peer.filter(|_| matches!(self.phase, Phase::Linked(_)))
    }

    /// The name by which the server would be found again, if it has one.
    pub fn server_name(&self) -> Option<&[u8]> {
        match &self.wanted {
            Some(Wanted::Named(name, _) | Wanted::Location(name)) => Some(name),
            _ => None,
        }
    }

    /// Sends what is queued and closes in order, blocking for `limit` at most. True if the server
    /// then closed its side, which shows that it has read everything.
    pub fn leave(&mut self, io: &mut Io, limit: Duration) -> bool {
        match std::mem::replace(&mut self.phase, Phase::Over) {
            Phase::Linked(link) => link.stream.finish(io, self.client.take_unsent(), limit),
            Phase::Approaching(approach) => {
                approach.cancel(io, Instant::now());
                false
            }
            _ => false,
        }
    }

    fn approach(&mut self, io: &mut Io, route: Route, now: Instant) {
        if let Route::Location(location) = &route {
            (self.addresses, self.wanted) = (Vec::new(), Some(Wanted::Location(location.clone())));
            self.stop_naming(io, now);
        }
        let (addresses, wanted) = match route {
            Route::Redial => (self.peer.as_slice(), None),
            _ => (self.addresses.as_slice(), self.wanted.clone()),
        };
        let ClientConfig { search, ref known, timeouts, .. } = self.config;
        let last = self.peer.map(|peer| peer.ip());
        let locator = wanted.map(|wanted| Locator::open(io, wanted, search, last, known, now));
        let usable = [&self.client].into_iter().chain(&self.alternatives).map(Client::protocol);
        let approach = Approach::new(addresses, locator, usable.collect(), timeouts.join, now);
        self.phase = Phase::Approaching(approach.into());
    }

    fn arrive(&mut self, io: &mut Io, stream: Stream, found: Option<Sighting>, since: Instant) {
        let peer = *self.peer.insert(stream.peer());
        io.log.info(format_args!("connected to {peer}"));
        if let Some(found) = found {
            let fits = |client: &Client| client.protocol().tag.as_bytes() == found.protocol;
            if let Some(fitting) = self.alternatives.drain(..).find(fits) {
                self.client = fitting;
            }
            self.config.search.lobby = found.lobby.or(self.config.search.lobby);
            // From now on it is this server, and no other.
            match self.wanted {
                Some(Wanted::Any) => self.wanted = Some(Wanted::Named(found.name, None)),
                Some(Wanted::On(host)) => {
                    self.addresses.clear();
                    self.wanted = Some(Wanted::Named(found.name, Some(host)));
                }
                _ => {}
            }
        }
        self.phase = Phase::Linked(Link::new(stream, self.config.timeouts, since));
    }

    /// Moves on by one phase, and returns whether the next may have something to do at once.
    fn step(&mut self, io: &mut Io, now: Instant) -> bool {
        match std::mem::replace(&mut self.phase, Phase::Over) {
            Phase::Resting(until, route) if now >= until => self.approach(io, route, now),
            Phase::Approaching(mut approach) => {
                let Some(outcome) = approach.advance(io, now).transpose() else {
                    self.phase = Phase::Approaching(approach);
                    return false;
                };
                let since = now - approach.time_used(now);
                approach.cancel(io, now);
                match outcome {
                    Ok((stream, None)) => self.arrive(io, stream, None, since),
                    Ok((stream, found)) => self.arrive(io, stream, found, now),
                    Err(cause) => {
                        self.client.part(cause);
                        self.follow_client(io, now);
                    }
                }
            }
            Phase::Linked(link) => return self.exchange(io, link, now),
            idle => {
                self.phase = idle;
                return false;
            }
        }
        true
    }

    fn exchange(&mut self, io: &mut Io, mut link: Link, now: Instant) -> bool {
        let had_joined = self.client.ship_id().is_some();
        let outcome = link.exchange(&mut self.client, now);
        if self.client.traffic().bytes_received > 0 {
            self.alternatives.clear();
        }
        match outcome {
            Ok(()) if self.client.is_listening() => {
                if !had_joined && self.client.ship_id().is_some() {
                    self.start_naming(io, now);
                }
                self.phase = Phase::Linked(link);
                return false;
            }
            // A server closes on a handshake that is not of its protocol.
            Err(Closed) if !self.alternatives.is_empty() => {
                self.client = self.alternatives.remove(0);
                self.phase = Phase::Resting(now, Route::Redial);
            }
            Err(Closed) => {
                self.client.handle_closed();
                self.follow_client(io, now);
            }
            Ok(()) => self.follow_client(io, now),
        }
        self.closing.add(io, link.stream, Vec::new(), now);
        true
    }

    /// The client has finished with a connection, or with an attempt at one.
    fn follow_client(&mut self, io: &mut Io, now: Instant) {
        if let Some(step) = self.client.poll_step() {
            self.phase = Phase::Resting(now + step.after, step.route);
        } else if let Some(reason) = self.client.ended() {
            io.log.warn(reason);
            self.stop_naming(io, now);
        }
    }

    fn start_naming(&mut self, io: &mut Io, now: Instant) {
        if let Some(peer) = self.peer.filter(|_| self.client.options().reconnect)
            && self.wanted.is_none()
            && self.naming.is_none()
        {
            let ClientConfig { search, ref known, .. } = self.config;
            let locator = Locator::open(io, Wanted::At(peer), search, Some(peer.ip()), known, now);
            self.naming = Some((locator, now + NAMING_TIME));
        }
    }

    fn advance_naming(&mut self, io: &mut Io, now: Instant) {
        let Some((locator, give_up)) = &mut self.naming else { return };
        locator.advance(io, now);
        if let Some(Sighting { name, .. }) = locator.next_sighting() {
            self.wanted = Some(Wanted::Named(name, self.peer.map(|peer| peer.ip())));
        }
        if self.wanted.is_some() || now >= *give_up {
            self.stop_naming(io, now);
        }
    }

    fn stop_naming(&mut self, io: &mut Io, now: Instant) {
        self.naming.take().into_iter().for_each(|(mut locator, _)| locator.shut_down(io, now));
    }
}

impl Driver for ClientDriver {
    fn on_ready(&mut self, io: &mut Io, ready: Ready, now: Instant) {
        match &mut self.phase {
            Phase::Approaching(approach) => approach.on_ready(io, ready, now),
            Phase::Linked(link) => link.on_ready(ready),
            Phase::Resting(..) | Phase::Over => {}
        }
        self.naming.iter_mut().for_each(|(locator, _)| locator.on_ready(io, ready, now));
        self.closing.on_ready(ready);
    }

    fn advance(&mut self, io: &mut Io, now: Instant) {
        while self.step(io, now) {}
        self.advance_naming(io, now);
        self.closing.advance(io, now);
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        let phase = match &self.phase {
            Phase::Resting(until, _) => Some(*until),
            Phase::Approaching(approach) => approach.deadline(now),
            Phase::Linked(link) => link.deadline(&self.client, now),
            Phase::Over => return None,
        };
        let naming = self.naming.as_ref().and_then(|(locator, _)| locator.deadline(now));
        [phase, naming, self.closing.deadline(now)].into_iter().flatten().min()
    }

    fn has_events(&self) -> bool {
        self.client.has_events()
    }

    fn shut_down(&mut self, io: &mut Io, now: Instant) {
        self.stop_naming(io, now);
        self.leave(io, LAST_LINGER);
        self.closing.finish(io, Duration::ZERO);
    }
}
