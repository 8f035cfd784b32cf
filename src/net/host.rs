//! A whole game server in one loop: the core, its sockets, its simulation and its publicity.

use std::collections::VecDeque;
use std::net::{Ipv4Addr, SocketAddr};
use std::time::Instant;

use super::connections::Connections;
use super::discovery::{self, Discovery};
use super::lobby::Presence;
use super::{Driver, Io, Ready, tcp};
use crate::protocol::VERSION_TAG;
use crate::server::{Event, Limits, Server};
use crate::text::padded;
use crate::universe::{COMPUTER_SHIPS, Universe};
use crate::{Error, ErrorKind, Result, lobby, sslp};

/// As much as an SSLP packet holds.
const LONGEST_NAME: usize = 32;

/// Which lobby lists a server.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listing {
    /// None. The original client then cannot find it.
    Unlisted,
    /// One of its own on this port, or the one that already holds the port.
    Embedded(u16),
    /// The one at this address.
    Remote(SocketAddr),
}

impl Listing {
    /// The lobby at `host`. Blocks while a name is looked up.
    pub fn remote(host: &str, port: u16) -> Result<Self> {
        let ipv4 = tcp::resolve(host, port)?.into_iter().find(SocketAddr::is_ipv4);
        let missing = || format!("a lobby needs an IPv4 address, and {host} has none");
        ipv4.map(Self::Remote).ok_or_else(|| Error::new(ErrorKind::Resolve, missing()))
    }
}

/// How to host.
#[derive(Clone, Debug)]
pub struct HostConfig {
    /// Where to listen. It is advertised and listed only where this can be reached.
    pub address: SocketAddr,
    /// What finders and lobbies show.
    pub name: Vec<u8>,
    /// The seed of the built-in universe, or `None` to bring a simulation.
    pub seed: Option<u64>,
    /// SSLP's port, or `None` not to advertise.
    pub discovery_port: Option<u16>,
    /// Which lobby lists it.
    pub listing: Listing,
    /// How much peers may use.
    pub limits: Limits,
}

impl Default for HostConfig {
    fn default() -> Self {
        Self {
            address: (Ipv4Addr::UNSPECIFIED, 0).into(),
            name: b"snisnet".into(),
            seed: Some(0),
            discovery_port: Some(sslp::PORT),
            listing: Listing::Embedded(lobby::PORT),
            limits: Limits::default(),
        }
    }
}

/// A server that is listening.
#[derive(Debug)]
pub struct Host {
    /// The core, for the simulation's calls.
    pub server: Server,
    connections: Connections,
    universe: Option<Universe>,
    /// With the built-in universe: the comings and goings that the caller has not taken.
    news: VecDeque<Event>,
    most_news: usize,
    discovery: Option<Discovery>,
    presence: Option<Presence>,
}

impl Host {
    /// Listens, and starts making itself known.
    pub fn open(io: &mut Io, config: HostConfig, now: Instant) -> Result<Self> {
        let name = &config.name;
        padded::<LONGEST_NAME>("the server's name", name, LONGEST_NAME)?;
        let Limits { max_events: most_news, max_objects, .. } = config.limits;
        let mut server = Server::new(config.limits, now)?;
        let universe = config.seed.map(|seed| Universe::new(&mut server, seed, COMPUTER_SHIPS));
        let universe = universe.transpose().map_err(|_| {
            Error::invalid(format_args!("max_objects is {max_objects}, too few for a new game"))
        })?;
        let connections = Connections::listen(io, config.address)?;
        let address = connections.address();

        let presence = match config.listing {
            Listing::Unlisted => None,
            Listing::Embedded(port) => Some(Presence::embedded(io, address, name, port, now)),
            Listing::Remote(lobby) => Some(Presence::remote(io, address, name, lobby, now)),
        };
        let presence = unless_unsupported(io, presence)?;
        let discovery = config.discovery_port.map(|port| {
            let settings = sslp::Settings { port, ..Default::default() };
            let config = discovery::Config { settings, ..Default::default() };
            Discovery::for_listener_with(io, config, address, VERSION_TAG, name, now)
        });
        let discovery = unless_unsupported(io, discovery)?;
        Ok(Self {
            server,
            connections,
            universe,
            news: VecDeque::new(),
            most_news,
            discovery,
            presence,
        })
    }

    /// Where it listens.
    pub fn address(&self) -> SocketAddr {
        self.connections.address()
    }

    /// Its place in a lobby, if it has one.
    pub fn presence(&self) -> Option<&Presence> {
        self.presence.as_ref()
    }

    /// Whether it is advertised by SSLP.
    pub fn is_advertised(&self) -> bool {
        self.discovery.is_some()
    }

    /// Takes the oldest event. The built-in universe keeps ticks and requests to itself.
    pub fn poll_event(&mut self) -> Option<Event> {
        if self.universe.is_some() { self.news.pop_front() } else { self.server.poll_event() }
    }

    /// Runs the built-in universe, and returns whether there is news for the caller.
    fn simulate(&mut self) -> bool {
        let Some(universe) = &mut self.universe else { return false };
        let mut has_news = false;
        while let Some(event) = self.server.poll_event() {
            universe.handle(&mut self.server, &event);
            if !matches!(event, Event::Tick | Event::Request(_)) {
                if self.news.len() == self.most_news {
                    self.news.pop_front();
                }
                self.news.push_back(event);
                has_news = true;
            }
        }
        has_news
    }

    fn publicity(&mut self) -> impl Iterator<Item = &mut dyn Driver> {
        let discovery = self.discovery.as_mut().map(|driver| driver as &mut dyn Driver);
        discovery.into_iter().chain(self.presence.as_mut().map(|driver| driver as &mut dyn Driver))
    }
}

/// SSLP and the lobby cannot express every address, IPv6 above all. The server still runs.
fn unless_unsupported<T>(io: &mut Io, opened: Option<Result<T>>) -> Result<Option<T>> {
    match opened.transpose() {
        Err(error) if error.kind() == ErrorKind::Unsupported => {
            io.log.warn(error);
            Ok(None)
        }
        outcome => outcome,
    }
}

impl Driver for Host {
    fn on_ready(&mut self, io: &mut Io, ready: Ready, now: Instant) {
        if !self.connections.on_ready(&mut self.server, ready, now) {
            self.publicity().for_each(|driver| driver.on_ready(io, ready, now));
        }
    }

    fn advance(&mut self, io: &mut Io, now: Instant) {
        self.connections.transmit(io, &mut self.server, now);
        self.connections.accept(io, &mut self.server, now);
        self.connections.receive(&mut self.server, now);
        self.server.handle_timeout(now);
        // A newcomer's snapshot waits a round, in case the caller refuses it.
        if !self.simulate() {
            self.connections.transmit(io, &mut self.server, now);
        }
        io.log.absorb(&mut self.server.log);
        if let Some(presence) = &mut self.presence {
            presence.set_connections(self.server.client_count() as u32);
        }
        self.publicity().for_each(|driver| driver.advance(io, now));
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        let deadlines = [
            Some(self.server.poll_timeout(now)),
            self.server.has_events().then_some(now),
            self.connections.deadline(&self.server, now),
            self.discovery.as_ref().and_then(|discovery| discovery.deadline(now)),
            self.presence.as_ref().and_then(|presence| presence.deadline(now)),
        ];
        deadlines.into_iter().flatten().min()
    }

    fn has_events(&self) -> bool {
        if self.universe.is_some() { !self.news.is_empty() } else { self.server.has_events() }
    }

    fn shut_down(&mut self, io: &mut Io, now: Instant) {
        self.publicity().for_each(|driver| driver.shut_down(io, now));
        self.connections.transmit(io, &mut self.server, now);
    }
}
