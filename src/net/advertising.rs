//! How a game server makes itself known: by SSLP and in a lobby.

use std::net::SocketAddr;
use std::time::Instant;

use super::discovery::{self, Discovery};
use super::lobby::{Description, LobbyAddress, LobbyListing};
use super::{Driver, HostConfig, Io, Ready};
use crate::lobby::Listed;
use crate::protocol::Protocol;
use crate::server::Label;
use crate::{Error, ErrorKind, Result, sslp};

/// Which lobby lists a server.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listing {
    /// None. The original client then cannot find it.
    Unlisted,
    /// One of its own on this port, or the one that already holds the port.
    Embedded(u16),
    /// The one at this address.
    Remote(LobbyAddress),
}

#[derive(Debug)]
pub(super) struct Advertising {
    pub(super) discovery: Option<Discovery>,
    pub(super) keeper: Option<LobbyListing>,
    pub(super) service_type: Vec<u8>,
    clients: usize,
    /// Kept so that the game's many rounds, which have nothing for either, cost nothing here.
    due: Option<Instant>,
}

impl Advertising {
    pub(super) fn open(
        io: &mut Io,
        game: SocketAddr,
        protocol: &Protocol,
        label: &Label,
        config: &HostConfig,
        now: Instant,
    ) -> Result<Self> {
        let (listed, protocol) =
            (crate::bridge::Game::of(protocol).map(|game| game.listed), protocol.tag.as_bytes());
        let Label { service_type, nickname } = label.clone();
        let (name, location) = (&config.name[..], config.location.as_bytes());
        let keeper = listed.and_then(|Listed { version, game_type }| {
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
        let keeper = unless_unsupported(io, keeper)?;
        let discovery = config.sslp_port.map(|port| {
            let settings = sslp::Settings { port, ..Default::default() };
            let config = discovery::Config { settings, ..Default::default() };
            let mut discovery =
                Discovery::for_listener(io, config, game, &service_type, name, now)?;
            // A type that the application chose does not tell a finder what the port speaks, so a
            // second service does. See `Browser::ask_only_those_found_by`.
            if !service_type.starts_with(protocol) {
                discovery.change(io, |node, now| {
                    node.advertise(now, protocol, &service_type, game.port(), sslp::PortOrder::Big)
                })?;
            }
            Ok(discovery)
        });
        let discovery = unless_unsupported(io, discovery)?;
        Ok(Self { discovery, keeper, service_type, clients: 0, due: Some(now) })
    }

    pub(super) fn rename(&mut self, io: &mut Io, name: &[u8]) -> Result<()> {
        if self.keeper.is_some() {
            let why = "a lobby lists this server, and would take a new name for a second one";
            return Err(Error::new(ErrorKind::State, why));
        }
        self.due = Some(Instant::now());
        self.discovery.as_mut().map_or(Ok(()), |discovery| discovery.rename_listener(io, name))
    }

    pub(super) fn show_clients(&mut self, count: usize, now: Instant) {
        if let Some(keeper) = self.keeper.as_mut().filter(|_| count != self.clients) {
            keeper.set_connections(count as u32, now);
            (self.clients, self.due) = (count, Some(now));
        }
    }

    fn drivers(&mut self) -> impl Iterator<Item = &mut dyn Driver> {
        let discovery = self.discovery.as_mut().map(|driver| driver as &mut dyn Driver);
        discovery.into_iter().chain(self.keeper.as_mut().map(|driver| driver as &mut dyn Driver))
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

impl Driver for Advertising {
    fn on_ready(&mut self, io: &mut Io, ready: Ready, now: Instant) {
        self.drivers().for_each(|driver| driver.on_ready(io, ready, now));
        self.due = Some(now);
    }

    fn advance(&mut self, io: &mut Io, now: Instant) {
        if self.due.is_some_and(|due| due <= now) {
            self.drivers().for_each(|driver| driver.advance(io, now));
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
        self.drivers().for_each(|driver| driver.shut_down(io, now));
    }
}
