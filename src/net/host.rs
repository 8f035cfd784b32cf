//! A whole game server in one loop: the core, its sockets, its simulation and its publicity.

use std::collections::VecDeque;
use std::net::{Ipv4Addr, SocketAddr};
use std::time::Instant;

use super::connections::Connections;
use super::lobby::ListingKeeper;
use super::publicity::{Listing, Publicity};
use super::{Driver, Io, Ready};
use crate::server::{Event, Limits, Server};
use crate::text::padded;
use crate::universe::{COMPUTER_SHIPS, Universe};
use crate::{Error, Result, lobby, sslp};

/// As much as an SSLP packet holds.
const LONGEST_NAME: usize = 32;

/// How to host.
#[derive(Clone, Debug)]
pub struct HostConfig {
    /// Where to listen. It is advertised and listed only where this can be reached.
    pub address: SocketAddr,
    /// What finders and lobbies show.
    pub name: Vec<u8>,
    /// The seed of the built-in universe, or `None` to bring a simulation.
    pub seed: Option<u32>,
    /// SSLP's port, or `None` not to advertise.
    pub sslp_port: Option<u16>,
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
            sslp_port: Some(sslp::PORT),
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
    publicity: Publicity,
}

impl Host {
    /// Listens, and starts making itself known.
    pub fn open(io: &mut Io, config: HostConfig, now: Instant) -> Result<Self> {
        let name = &config.name;
        padded::<LONGEST_NAME>("the server's name", name, LONGEST_NAME)?;
        let Limits { max_events: most_news, max_objects, .. } = config.limits;
        let mut server = Server::new(config.limits, now)?;
        let universe =
            config.seed.map(|seed| Universe::new(&mut server, seed.into(), COMPUTER_SHIPS));
        let universe = universe.transpose().map_err(|_| {
            Error::invalid(format_args!("max_objects is {max_objects}, but a new game has 85"))
        })?;
        // The universe shows the effect of a nudge only at its tick, so none need wake it.
        let is_lazy = universe.is_some();
        let connections = Connections::listen(io, config.address, is_lazy)?;
        let (address, port) = (connections.address(), config.sslp_port);
        let publicity = Publicity::open(io, address, name, config.listing, port, now)?;
        Ok(Self { server, connections, universe, news: VecDeque::new(), most_news, publicity })
    }

    /// Where it listens.
    pub fn address(&self) -> SocketAddr {
        self.connections.address()
    }

    /// Its place in a lobby, if it has one.
    pub fn presence(&self) -> Option<&ListingKeeper> {
        self.publicity.presence.as_ref()
    }

    /// Whether it is advertised by SSLP.
    pub fn is_advertised(&self) -> bool {
        self.publicity.discovery.is_some()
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
}

impl Driver for Host {
    fn on_ready(&mut self, io: &mut Io, ready: Ready, now: Instant) {
        if !self.connections.on_ready(&mut self.server, ready, now) {
            self.publicity.on_ready(io, ready, now);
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
        self.publicity.show_clients(self.server.client_count(), now);
        self.publicity.advance(io, now);
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        let deadlines = [
            Some(self.server.poll_timeout(now)),
            self.server.has_events().then_some(now),
            self.connections.deadline(&self.server, now),
            self.publicity.deadline(now),
        ];
        deadlines.into_iter().flatten().min()
    }

    fn has_events(&self) -> bool {
        if self.universe.is_some() { !self.news.is_empty() } else { self.server.has_events() }
    }

    fn shut_down(&mut self, io: &mut Io, now: Instant) {
        self.publicity.shut_down(io, now);
        self.connections.transmit(io, &mut self.server, now);
    }
}
