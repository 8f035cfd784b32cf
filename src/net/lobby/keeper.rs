//! Keeping a game server in a lobby: one of its own, or another program's.

use std::io::ErrorKind::AddrInUse;
use std::net::{Ipv4Addr, SocketAddr, SocketAddrV4, TcpListener};
use std::time::{Duration, Instant};

use super::addresses::{LobbyAddress, ipv4, networks, primary_address};
use super::registration::check_listable;
use super::{Lobby, LobbyConfig, Registration};
use crate::lobby::{Record, Text, Version};
use crate::net::{Driver, Io, Ready};
use crate::{ErrorKind, Result};

/// How often a guest looks whether the lobby's port has become free.
const TAKEOVER_PERIOD: Duration = Duration::from_secs(2);

/// What a lobby shows of a game server. Text that is too long for its field is cut.
#[derive(Clone, Copy, Debug)]
pub struct Description<'a> {
    /// Only clients of this version see the server.
    pub version: Version,
    /// What those clients filter by.
    pub game_type: &'a [u8],
    /// The tag of the game's protocol. Version 1 does not carry it.
    pub protocol: &'a [u8],
    /// The name of the game.
    pub name: &'a [u8],
    /// The sort of server, such as `snisnet`.
    pub nickname: &'a [u8],
    /// Where the server is, on Earth or in the game. May be empty.
    pub location: &'a [u8],
}

impl Description<'_> {
    fn record(&self, game: SocketAddr) -> Result<Record> {
        let address = ipv4(game)?;
        check_listable(*address.ip())?;
        Ok(Record {
            game_type: Text::fitted(self.game_type),
            protocol: Text::fitted(self.protocol),
            instance: Text::fitted(self.name),
            nickname: Text::fitted(self.nickname),
            location: Text::fitted(self.location),
            ..Record::new(self.version, address)
        })
    }
}

/// Keeps a game server listed. It has no events: news and problems go to the log.
///
/// Both constructors fail with [`ErrorKind::Unsupported`] for a game at an address that no lobby
/// can list: an IPv6 one other than `::`, or one with a 255. The game can go on without a lobby.
#[derive(Debug)]
pub struct ListingKeeper {
    record: Record,
    place: Place,
}

#[derive(Debug)]
enum Place {
    /// In a lobby of our own.
    Host(Box<Lobby>),
    /// In another program's.
    Guest(Box<Registration>, Option<Takeover>),
}

/// The lobby that a guest will run once its port is free.
#[derive(Clone, Copy, Debug)]
struct Takeover {
    config: LobbyConfig,
    due: Instant,
}

impl ListingKeeper {
    /// Runs a lobby on the game's address. If another program holds `lobby_port`, registers with
    /// that one, and takes over when it goes away.
    pub fn embedded(
        io: &mut Io,
        game: SocketAddr,
        description: Description,
        lobby_port: u16,
        allow_remote_networks: bool,
        now: Instant,
    ) -> Result<Self> {
        let record = description.record(game)?;
        let address = SocketAddrV4::new(*record.address.ip(), lobby_port);
        let config = LobbyConfig {
            address: address.into(),
            allow_remote_networks,
            ..LobbyConfig::default()
        };
        let place = match Lobby::bind(io, config, now) {
            Ok(lobby) => Place::Host(lobby.into()),
            Err(error) if error.kind() == ErrorKind::AddressInUse => {
                let takeover = Takeover { config, due: now + TAKEOVER_PERIOD };
                Place::Guest(
                    Registration::new(holder_of(address), record, now)?.into(),
                    Some(takeover),
                )
            }
            Err(error) => return Err(error),
        };
        let mut keeper = Self { record, place };
        keeper.set_connections(0, now);
        Ok(keeper)
    }

    /// Registers with the lobby at `lobby`, which need not be running yet.
    pub fn remote(
        game: SocketAddr,
        description: Description,
        lobby: impl Into<LobbyAddress>,
        now: Instant,
    ) -> Result<Self> {
        let record = description.record(game)?;
        Ok(Self {
            record,
            place: Place::Guest(Registration::new(lobby, record, now)?.into(), None),
        })
    }

    /// Where our lobby listens, or where we register.
    pub fn lobby_address(&self) -> SocketAddr {
        match &self.place {
            Place::Host(lobby) => lobby.address(),
            Place::Guest(registration, _) => registration.lobby().first().into(),
        }
    }

    /// Whether the lobby is ours at present.
    pub fn is_embedded(&self) -> bool {
        matches!(self.place, Place::Host(_))
    }

    /// Shows the count of clients. Version 1 has no field for it, so it stands in for an empty
    /// location, and only in our own lobby: any other would take changed text for a second server.
    pub fn set_connections(&mut self, count: u32, now: Instant) {
        self.record.connections = count;
        let mut shown = self.record;
        match &mut self.place {
            Place::Host(lobby) => {
                if shown.version == Version::V1 && shown.location == Text::EMPTY {
                    shown.location = Text::fitted(format!("{count} connected").as_bytes());
                }
                lobby.set_resident(shown, now);
            }
            Place::Guest(registration, _) => registration.set_connections(count, now),
        }
    }

    fn try_takeover(&mut self, io: &mut Io, now: Instant) {
        let Place::Guest(registration, Some(takeover)) = &mut self.place else { return };
        if now < takeover.due {
            return;
        }
        takeover.due = now + TAKEOVER_PERIOD;
        if let Ok(lobby) = Lobby::bind(io, takeover.config, now) {
            io.log
                .info(format_args!("the other lobby has gone; running one on {}", lobby.address()));
            registration.shut_down(io, now);
            self.place = Place::Host(lobby.into());
            self.set_connections(self.record.connections, now);
        }
    }

    fn driver(&mut self) -> &mut dyn Driver {
        match &mut self.place {
            Place::Host(lobby) => lobby.as_mut(),
            Place::Guest(registration, _) => registration.as_mut(),
        }
    }
}

/// Where to find the program that keeps us from listening at `wanted`. If we wanted every address,
/// it may hold just one of them.
fn holder_of(wanted: SocketAddrV4) -> SocketAddrV4 {
    if !wanted.ip().is_unspecified() {
        return wanted;
    }
    let on = |ip| SocketAddrV4::new(ip, wanted.port());
    let is_held =
        |&at: &SocketAddrV4| TcpListener::bind(at).is_err_and(|it| it.kind() == AddrInUse);
    let loopback = on(Ipv4Addr::LOCALHOST);
    let others = match networks() {
        Ok(networks) => networks.into_iter().map(|network| on(network.address)).collect(),
        Err(_) => Vec::from_iter(primary_address().map(on)),
    };
    [loopback].into_iter().chain(others).find(is_held).unwrap_or(loopback)
}

impl Driver for ListingKeeper {
    fn on_ready(&mut self, io: &mut Io, ready: Ready, now: Instant) {
        self.driver().on_ready(io, ready, now);
    }

    fn advance(&mut self, io: &mut Io, now: Instant) {
        self.try_takeover(io, now);
        self.driver().advance(io, now);
        if let Place::Host(lobby) = &mut self.place {
            while let Some(change) = lobby.next_change() {
                if lobby.is_worth_logging(io, &change, now) {
                    io.log.info(format_args!("lobby: {change}"));
                }
            }
        }
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        match &self.place {
            Place::Host(lobby) => lobby.deadline(now),
            Place::Guest(registration, takeover) => {
                registration.deadline(now).into_iter().chain(takeover.map(|it| it.due)).min()
            }
        }
    }

    fn has_events(&self) -> bool {
        false
    }

    fn shut_down(&mut self, io: &mut Io, now: Instant) {
        self.driver().shut_down(io, now);
    }
}
