//! A whole game server in one loop: the core, its sockets, its advertising, and perhaps its
//! simulation.

use std::net::{Ipv4Addr, SocketAddr};
use std::time::Instant;

use super::advertising::{Advertising, Listing};
use super::connections::Connections;
use super::lobby::LobbyListing;
use super::{Driver, Io, Ready};
use crate::server::{Event, Label, News, Server, Simulation};
use crate::text::padded;
use crate::{ErrorKind, Result, lobby, sslp};

/// As much as an SSLP packet holds.
const LONGEST_NAME: usize = 32;

/// Where a server can be found.
#[derive(Clone, Debug)]
pub struct HostConfig {
    /// Where to listen. It is advertised and listed only where this can be reached.
    pub address: SocketAddr,
    /// Whether any port will do if that one is taken.
    pub or_any_port: bool,
    /// Whether to admit peers that are on no local or private network, to the game and its lobby.
    pub allow_remote_networks: bool,
    /// What finders and lobbies show.
    pub name: Vec<u8>,
    /// Where in its game the server is, for a lobby. It may be empty.
    pub location: lobby::Text<20>,
    /// SSLP's port, or `None` not to advertise.
    pub sslp_port: Option<u16>,
    /// Which lobby lists it.
    pub listing: Listing,
}

impl Default for HostConfig {
    fn default() -> Self {
        Self {
            address: (Ipv4Addr::UNSPECIFIED, 0).into(),
            or_any_port: false,
            allow_remote_networks: false,
            name: b"snisnet".into(),
            location: lobby::Text::EMPTY,
            sslp_port: Some(sslp::PORT),
            listing: Listing::Embedded(lobby::PORT),
        }
    }
}

/// A server that is listening.
#[derive(Debug)]
pub struct Host {
    /// The core, for a simulation's calls.
    pub server: Server,
    connections: Connections,
    simulation: Option<Box<dyn Simulation>>,
    news: News,
    advertising: Advertising,
}

impl Host {
    /// Listens, and starts making itself known. With no `simulation`, the caller is that.
    pub fn open(
        io: &mut Io,
        config: &HostConfig,
        mut server: Server,
        simulation: Option<Box<dyn Simulation>>,
        now: Instant,
    ) -> Result<Self> {
        padded::<LONGEST_NAME>("the server's name", &config.name, LONGEST_NAME)?;
        server.rename(&config.name);
        let is_lazy = simulation.as_ref().is_some_and(|it| it.acts_only_at_ticks());
        let mut listen =
            |at| Connections::listen(io, at, &server, is_lazy, config.allow_remote_networks);
        let connections = match listen(config.address) {
            Err(taken) if taken.kind() == ErrorKind::AddressInUse && config.or_any_port => {
                listen((config.address.ip(), 0).into())
            }
            outcome => outcome,
        }?;
        let label = simulation.as_ref().and_then(|it| it.label()).unwrap_or_else(|| Label {
            service_type: server.service_type().into(),
            nickname: b"snisnet",
        });
        let address = connections.address();
        let advertising = Advertising::open(io, address, server.protocol, &label, config, now)?;
        let news = News::new(server.limits.max_events);
        Ok(Self { server, connections, simulation, news, advertising })
    }

    /// Where it listens.
    pub fn address(&self) -> SocketAddr {
        self.connections.address()
    }

    /// Changes its name, and tells those who are looking.
    pub fn rename(&mut self, io: &mut Io, name: &[u8]) -> Result<()> {
        padded::<LONGEST_NAME>("the server's name", name, LONGEST_NAME)?;
        self.advertising.rename(io, name)?;
        self.server.rename(name);
        Ok(())
    }

    /// Its place in a lobby, if it has one.
    pub fn listing(&self) -> Option<&LobbyListing> {
        self.advertising.keeper.as_ref()
    }

    /// The type under which it is advertised by SSLP, if it is.
    pub fn advertised_type(&self) -> Option<&[u8]> {
        self.advertising.discovery.is_some().then_some(&self.advertising.service_type)
    }

    /// Takes the oldest event that the simulation has not kept to itself.
    pub fn poll_event(&mut self) -> Option<Event> {
        if self.simulation.is_some() { self.news.pop() } else { self.server.poll_event() }
    }

    /// Runs the simulation, and returns whether there is news for the caller.
    fn simulate(&mut self) -> bool {
        let Some(simulation) = &mut self.simulation else { return false };
        let mut has_news = false;
        while let Some(event) = self.server.poll_event() {
            if simulation.handle(&mut self.server, &event) {
                self.news.push(&self.server, event);
                has_news = true;
            }
        }
        has_news
    }
}

impl Driver for Host {
    fn on_ready(&mut self, io: &mut Io, ready: Ready, now: Instant) {
        if !self.connections.on_ready(&mut self.server, ready, now) {
            self.advertising.on_ready(io, ready, now);
        }
    }

    fn flush(&mut self, io: &mut Io, now: Instant) {
        self.connections.transmit(io, &mut self.server, now);
        self.advertising.show_clients(self.server.playing_count(), now);
    }

    fn advance(&mut self, io: &mut Io, now: Instant) {
        self.connections.transmit(io, &mut self.server, now);
        self.connections.accept(io, &mut self.server, now);
        self.connections.receive(io, &mut self.server, now);
        self.server.handle_timeout(now);
        // A newcomer's snapshot waits a round, in case the caller refuses it.
        if !self.simulate() {
            self.connections.transmit(io, &mut self.server, now);
        }
        io.log.absorb(&mut self.server.log);
        self.advertising.show_clients(self.server.playing_count(), now);
        self.advertising.advance(io, now);
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        let deadlines = [
            Some(self.server.poll_timeout(now)),
            self.server.has_events().then_some(now),
            self.connections.deadline(&self.server, now),
            self.advertising.deadline(now),
        ];
        deadlines.into_iter().flatten().min()
    }

    fn has_events(&self) -> bool {
        if self.simulation.is_some() { !self.news.is_empty() } else { self.server.has_events() }
    }

    fn shut_down(&mut self, io: &mut Io, now: Instant) {
        self.advertising.shut_down(io, now);
        self.connections.shut_down(io, &mut self.server, now);
    }
}
