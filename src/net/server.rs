//! A game's server on sockets, with its advertising and perhaps a simulation.

use std::net::{Ipv4Addr, SocketAddr};
use std::time::Instant;

use super::advertising::{Advertising, Listing};
use super::connections::Connections;
use super::lobby::LobbyListing;
use super::{Driver, Io, Ready};
use crate::server::{Event, EventBacklog, GameServer, Simulation};
use crate::text::padded;
use crate::{ErrorKind, Result, lobby, sslp};

/// An SSLP packet has room for a name of this many bytes.
const MAX_NAME_BYTES: usize = 32;

/// Where a server listens, and how it can be found.
#[derive(Clone, Debug)]
pub struct ListenConfig {
    /// The address to listen on. The server is advertised only where this address can be reached.
    pub address: SocketAddr,
    /// Whether to use any free port if that port is taken.
    pub or_any_port: bool,
    /// Whether the server and its lobby admit peers from outside local and private networks.
    pub allow_remote_networks: bool,
    /// The name that finders and lobbies show.
    pub name: Vec<u8>,
    /// The server's location in its game's universe, for a lobby. It may be empty.
    pub location: lobby::Text<20>,
    /// SSLP's port, or `None` not to advertise.
    pub sslp_port: Option<u16>,
    /// Which lobby lists the server.
    pub listing: Listing,
    /// How a lobby lists this game, or `None` if lobbies do not know it.
    pub listed_as: Option<lobby::Listed>,
}

impl Default for ListenConfig {
    fn default() -> Self {
        Self {
            address: (Ipv4Addr::UNSPECIFIED, 0).into(),
            or_any_port: false,
            allow_remote_networks: false,
            name: b"snisnet".into(),
            location: lobby::Text::EMPTY,
            sslp_port: Some(sslp::PORT),
            listing: Listing::Embedded(lobby::PORT),
            listed_as: None,
        }
    }
}

/// A server of type `S` that is listening.
#[derive(Debug)]
pub struct ServerDriver<S: GameServer + ?Sized> {
    /// The server, for the application's calls.
    pub server: Box<S>,
    connections: Connections,
    simulation: Option<Box<dyn Simulation<S>>>,
    /// The events that the simulation has passed on.
    backlog: EventBacklog,
    advertising: Advertising,
    is_closing: bool,
}

impl<S: GameServer + ?Sized> ServerDriver<S> {
    /// Starts listening and advertising. With no `simulation`, the application gets every event.
    pub fn open(
        io: &mut Io,
        config: &ListenConfig,
        mut server: Box<S>,
        simulation: Option<Box<dyn Simulation<S>>>,
        now: Instant,
    ) -> Result<Self> {
        check_name(&config.name)?;
        server.core_mut().name.clone_from(&config.name);
        let (core, profile) = (server.core(), server.profile());
        // A simulation acts at the tick, so only urgent requests are worth waking for.
        let low_water = simulation.is_some().then_some(profile.shortest_urgent_request);
        let mut listen = |address| {
            let allow_remote = config.allow_remote_networks;
            Connections::listen(io, address, &core.limits, &profile, low_water, allow_remote)
        };
        let connections = match listen(config.address) {
            Err(taken) if taken.kind() == ErrorKind::AddressInUse && config.or_any_port => {
                listen((config.address.ip(), 0).into())
            }
            outcome => outcome,
        }?;
        let address = connections.address();
        let advertising = Advertising::open(io, address, core.protocol, profile, config, now)?;
        Ok(Self {
            backlog: EventBacklog::new(core),
            server,
            connections,
            simulation,
            advertising,
            is_closing: false,
        })
    }

    /// The address that it listens on.
    pub fn address(&self) -> SocketAddr {
        self.connections.address()
    }

    /// Changes the server's name, and tells the finders that are searching.
    pub fn rename(&mut self, io: &mut Io, name: &[u8]) -> Result<()> {
        check_name(name)?;
        self.advertising.rename(io, name)?;
        self.server.core_mut().name = name.into();
        Ok(())
    }

    /// The server's entry in a lobby, if it has one.
    pub fn listing(&self) -> Option<&LobbyListing> {
        self.advertising.listing.as_ref()
    }

    /// The type under which SSLP advertises it, if it is advertised.
    pub fn advertised_type(&self) -> Option<&[u8]> {
        self.advertising.discovery.is_some().then_some(&self.advertising.service_type)
    }

    /// Takes the oldest event for the application.
    pub fn poll_event(&mut self) -> Option<Event> {
        if self.simulation.is_some() { self.backlog.pop() } else { self.server.poll_event() }
    }

    /// Withdraws the advertisement and disconnects every client, without blocking. Returns whether
    /// they have all had their last bytes. Until then, the driver must go on being serviced.
    pub fn close(&mut self, io: &mut Io, now: Instant) -> bool {
        if !std::mem::replace(&mut self.is_closing, true) {
            self.advertising.shut_down(io, now);
            self.connections.close(io, &mut *self.server, now);
        }
        self.connections.is_drained()
    }

    /// Runs the simulation, and returns whether it passed any event on to the application.
    fn simulate(&mut self) -> bool {
        let Some(simulation) = &mut self.simulation else { return false };
        let mut has_passed_on = false;
        while let Some(event) = self.server.poll_event() {
            if simulation.handle(&mut self.server, &event) {
                self.backlog.push(self.server.core(), event);
                has_passed_on = true;
            }
        }
        has_passed_on
    }
}

fn check_name(name: &[u8]) -> Result<()> {
    padded::<MAX_NAME_BYTES>("the server's name", name, MAX_NAME_BYTES).map(drop)
}

impl<S: GameServer + ?Sized> Driver for ServerDriver<S> {
    fn on_ready(&mut self, io: &mut Io, ready: Ready, now: Instant) {
        if !self.connections.on_ready(&mut *self.server, ready, now) && !self.is_closing {
            self.advertising.on_ready(io, ready, now);
        }
    }

    fn flush(&mut self, io: &mut Io, now: Instant) {
        self.connections.transmit(io, &mut *self.server, now);
        self.advertising.set_client_count(self.server.core().playing_count(), now);
    }

    fn advance(&mut self, io: &mut Io, now: Instant) {
        self.connections.transmit(io, &mut *self.server, now);
        self.connections.accept(io, &mut *self.server, now);
        self.connections.receive(io, &mut *self.server, now);
        self.server.handle_timeout(now);
        // The application gets a chance to refuse a newcomer before that client is welcomed.
        if !self.simulate() {
            self.connections.transmit(io, &mut *self.server, now);
        }
        io.log.absorb(&mut self.server.core_mut().log);
        self.advertising.set_client_count(self.server.core().playing_count(), now);
        if !self.is_closing {
            self.advertising.advance(io, now);
        }
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        let core = self.server.core();
        let deadlines = [
            Some(self.server.poll_timeout(now)),
            core.has_events().then_some(now),
            self.connections.deadline(&*self.server, now),
            self.advertising.deadline(now).filter(|_| !self.is_closing),
        ];
        deadlines.into_iter().flatten().min()
    }

    fn has_events(&self) -> bool {
        if self.simulation.is_some() {
            !self.backlog.is_empty()
        } else {
            self.server.core().has_events()
        }
    }

    fn shut_down(&mut self, io: &mut Io, now: Instant) {
        self.close(io, now);
        self.connections.drain(io);
    }
}
