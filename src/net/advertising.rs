//! Advertises a game server, by SSLP and in a lobby.

use std::net::SocketAddr;
use std::time::Instant;

use super::discovery::{self, Discovery};
use super::lobby::{Description, LobbyAddress, LobbyListing};
use super::{Driver, Io, ListenConfig, Ready};
use crate::lobby::Listed;
use crate::protocol::Protocol;
use crate::server::Profile;
use crate::{Error, ErrorKind, Result, sslp};

/// Which lobby lists a server.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listing {
    /// No lobby. A client that knows only lobbies then cannot find the server.
    Unlisted,
    /// A lobby that the server runs on this port, or the one that already holds the port.
    Embedded(u16),
    /// The lobby at this address.
    Remote(LobbyAddress),
}

#[derive(Debug)]
pub(super) struct Advertising {
    pub(super) discovery: Option<Discovery>,
    pub(super) listing: Option<LobbyListing>,
    pub(super) service_type: Vec<u8>,
    clients: usize,
    /// When SSLP or the lobby listing next has work. It is cached, because most calls of `advance`
    /// have none for them.
    due: Option<Instant>,
}

impl Advertising {
    pub(super) fn open(
        io: &mut Io,
        game: SocketAddr,
        protocol: &Protocol,
        profile: Profile,
        config: &ListenConfig,
        now: Instant,
    ) -> Result<Self> {
        let (listed, protocol) = (config.listed_as, protocol.tag.as_bytes());
        let Profile { service_type, nickname, .. } = profile;
        let (name, location) = (&config.name[..], config.location.as_bytes());
        let listing = listed.and_then(|Listed { version, game_type }| {
            let game_type = game_type.as_bytes();
            let shown = Description { version, game_type, protocol, name, nickname, location };
            match config.listing {
                Listing::Unlisted => None,
                Listing::Embedded(port) => Some(LobbyListing::embedded(
                    io,
                    game,
                    shown,
                    port,
                    config.allow_remote_networks,
                    now,
                )),
                Listing::Remote(lobby) => Some(LobbyListing::remote(game, shown, lobby, now)),
            }
        });
        let listing = unless_unsupported(io, listing)?;
        let discovery = config.sslp_port.map(|port| {
            let settings = sslp::Settings { port, ..Default::default() };
            let config = discovery::Config { settings, ..Default::default() };
            let mut discovery =
                Discovery::for_listener(io, config, game, &service_type, name, now)?;
            // A service type that the application chose does not tell a finder which protocol the
            // port speaks, so a second service advertises that. See
            // `Browser::ask_only_those_found_by`.
            if !service_type.starts_with(protocol) {
                discovery.change(io, |node, now| {
                    node.advertise(now, protocol, &service_type, game.port(), sslp::PortOrder::Big)
                })?;
            }
            Ok(discovery)
        });
        let discovery = unless_unsupported(io, discovery)?;
        Ok(Self { discovery, listing, service_type, clients: 0, due: Some(now) })
    }

    pub(super) fn rename(&mut self, io: &mut Io, name: &[u8]) -> Result<()> {
        if self.listing.is_some() {
            let why = "a lobby lists this server, and would take a new name for a second one";
            return Err(Error::new(ErrorKind::State, why));
        }
        self.due = Some(Instant::now());
        self.discovery.as_mut().map_or(Ok(()), |discovery| discovery.rename_listener(io, name))
    }

    pub(super) fn set_client_count(&mut self, count: usize, now: Instant) {
        if let Some(listing) = self.listing.as_mut().filter(|_| count != self.clients) {
            listing.set_connections(count as u32, now);
            (self.clients, self.due) = (count, Some(now));
        }
    }

    fn drivers(&mut self) -> impl Iterator<Item = &mut dyn Driver> {
        let discovery = self.discovery.as_mut().map(|driver| driver as &mut dyn Driver);
        discovery.into_iter().chain(self.listing.as_mut().map(|driver| driver as &mut dyn Driver))
    }
}

/// Turns an `Unsupported` error into a warning. SSLP and the lobby cannot advertise some addresses,
/// such as IPv6 ones, but the server still works.
fn unless_unsupported<T>(io: &mut Io, opened: Option<Result<T>>) -> Result<Option<T>> {
    match opened.transpose() {
        Err(error) if error.kind() == ErrorKind::Unsupported => {
            io.log.warn(error);
            Ok(None)
        }
        outcome => outcome,
    }
}

impl Driver for Advertising {
    fn on_ready(&mut self, io: &mut Io, ready: Ready, now: Instant) {
        for driver in self.drivers() {
            driver.on_ready(io, ready, now);
        }
        self.due = Some(now);
    }

    fn advance(&mut self, io: &mut Io, now: Instant) {
        if self.due.is_some_and(|due| due <= now) {
            for driver in self.drivers() {
                driver.advance(io, now);
            }
            self.due = self.drivers().filter_map(|driver| driver.deadline(now)).min();
        }
    }

    fn deadline(&self, _now: Instant) -> Option<Instant> {
        self.due
    }

    fn has_events(&self) -> bool {
        false
    }

    fn shut_down(&mut self, io: &mut Io, now: Instant) {
        for driver in self.drivers() {
            driver.shut_down(io, now);
        }
    }
}
