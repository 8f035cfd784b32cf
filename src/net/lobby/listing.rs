//! Keeping a game server listed, either in a lobby that is embedded in the server or in another
//! program's.

use std::io::ErrorKind::AddrInUse;
use std::net::{Ipv4Addr, SocketAddr, SocketAddrV4, TcpListener};
use std::time::{Duration, Instant};

use super::addresses::{LobbyAddress, ipv4, networks, primary_address};
use super::registration::check_listable;
use super::{Lobby, LobbyConfig, Registration};
use crate::lobby::{Record, Text, Version};
use crate::net::{Driver, Io, Ready};
use crate::{ErrorKind, Result};

/// How often a server that registers with another program's lobby checks whether the lobby's port
/// has become free.
const TAKEOVER_PERIOD: Duration = Duration::from_secs(2);

/// What a lobby shows of a game server. Text that is too long for its field is truncated.
#[derive(Clone, Copy, Debug)]
pub struct Description<'a> {
    /// Only clients of this version see the server.
    pub version: Version,
    /// The game type, which clients filter by.
    pub game_type: &'a [u8],
    /// The tag of the game's protocol. Version 1 does not carry it.
    pub protocol: &'a [u8],
    /// The name of the game.
    pub name: &'a [u8],
    /// The name of the server software, such as `snisnet`.
    pub nickname: &'a [u8],
    /// Where the server is, on Earth or in the game. May be empty.
    pub location: &'a [u8],
}

impl Description<'_> {
    fn record(&self, game: SocketAddr) -> Result<Record> {
        let address = ipv4(game)?;
        check_listable(*address.ip())?;
        Ok(Record {
            game_type: Text::truncated(self.game_type),
            protocol: Text::truncated(self.protocol),
            instance: Text::truncated(self.name),
            nickname: Text::truncated(self.nickname),
            location: Text::truncated(self.location),
            ..Record::new(self.version, address)
        })
    }
}

/// Keeps a game server listed in a lobby. It has no events, and logs changes and problems instead.
///
/// Both constructors fail with [`ErrorKind::Unsupported`] if no lobby can list the game's address:
/// an IPv6 address other than `::`, or one with a byte of 255. The game can then run without a
/// lobby.
#[derive(Debug)]
pub struct LobbyListing {
    record: Record,
    mode: LobbyMode,
}

#[derive(Debug)]
enum LobbyMode {
    /// This process runs the lobby.
    Embedded(Box<Lobby>),
    /// Another program runs the lobby, and the server registers with it.
    External(Box<Registration>, Option<Takeover>),
}

/// The lobby to start once the other program frees the port, and when to try next.
#[derive(Clone, Copy, Debug)]
struct Takeover {
    config: LobbyConfig,
    due: Instant,
}

impl LobbyListing {
    /// Runs a lobby on the game's address. If another program is using `lobby_port`, this registers
    /// with that program's lobby, and starts its own when the port becomes free.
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
        let mode = match Lobby::bind(io, config, now) {
            Ok(lobby) => LobbyMode::Embedded(lobby.into()),
            Err(error) if error.kind() == ErrorKind::AddressInUse => {
                let takeover = Takeover { config, due: now + TAKEOVER_PERIOD };
                LobbyMode::External(
                    Registration::new(address_of_other_lobby(address), record, now)?.into(),
                    Some(takeover),
                )
            }
            Err(error) => return Err(error),
        };
        let mut listing = Self { record, mode };
        listing.set_connections(0, now);
        Ok(listing)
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
            mode: LobbyMode::External(Registration::new(lobby, record, now)?.into(), None),
        })
    }

    /// The address of the embedded lobby, or of the lobby that the server registers with.
    pub fn lobby_address(&self) -> SocketAddr {
        match &self.mode {
            LobbyMode::Embedded(lobby) => lobby.address(),
            LobbyMode::External(registration, _) => registration.lobby().first().into(),
        }
    }

    /// Updates the number of clients. Version 1 has no field for it, so the embedded lobby shows it
    /// as the location, if that is empty. Another program's lobby would treat the changed text as a
    /// second server.
    pub fn set_connections(&mut self, count: u32, now: Instant) {
        self.record.connections = count;
        let mut shown = self.record;
        match &mut self.mode {
            LobbyMode::Embedded(lobby) => {
                if shown.version == Version::V1 && shown.location == Text::EMPTY {
                    shown.location = Text::truncated(format!("{count} connected").as_bytes());
                }
                lobby.set_embedded_server(shown, now);
            }
            LobbyMode::External(registration, _) => registration.set_connections(count, now),
        }
    }

    fn try_takeover(&mut self, io: &mut Io, now: Instant) {
        let LobbyMode::External(registration, Some(takeover)) = &mut self.mode else { return };
        if now < takeover.due {
            return;
        }
        takeover.due = now + TAKEOVER_PERIOD;
        if let Ok(lobby) = Lobby::bind(io, takeover.config, now) {
            io.log
                .info(format_args!("the other lobby has gone; running one on {}", lobby.address()));
            registration.shut_down(io, now);
            self.mode = LobbyMode::Embedded(lobby.into());
            self.set_connections(self.record.connections, now);
        }
    }

    fn driver(&mut self) -> &mut dyn Driver {
        match &mut self.mode {
            LobbyMode::Embedded(lobby) => lobby.as_mut(),
            LobbyMode::External(registration, _) => registration.as_mut(),
        }
    }
}

/// The address of the program that prevents listening at `wanted`. If `wanted` is 0.0.0.0, that
/// program may be bound to just one of the machine's addresses.
fn address_of_other_lobby(wanted: SocketAddrV4) -> SocketAddrV4 {
    if !wanted.ip().is_unspecified() {
        return wanted;
    }
    let on = |ip| SocketAddrV4::new(ip, wanted.port());
    let is_held =
        |&at: &SocketAddrV4| TcpListener::bind(at).is_err_and(|error| error.kind() == AddrInUse);
    let loopback = on(Ipv4Addr::LOCALHOST);
    let others = match networks() {
        Ok(networks) => networks.into_iter().map(|network| on(network.address)).collect(),
        Err(_) => Vec::from_iter(primary_address().map(on)),
    };
    [loopback].into_iter().chain(others).find(is_held).unwrap_or(loopback)
}

impl Driver for LobbyListing {
    fn on_ready(&mut self, io: &mut Io, ready: Ready, now: Instant) {
        self.driver().on_ready(io, ready, now);
    }

    fn advance(&mut self, io: &mut Io, now: Instant) {
        self.try_takeover(io, now);
        self.driver().advance(io, now);
        if let LobbyMode::Embedded(lobby) = &mut self.mode {
            while let Some(change) = lobby.next_change() {
                if lobby.should_log(io, &change, now) {
                    io.log.info(format_args!("lobby: {change}"));
                }
            }
        }
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        match &self.mode {
            LobbyMode::Embedded(lobby) => lobby.deadline(now),
            LobbyMode::External(registration, takeover) => registration
                .deadline(now)
                .into_iter()
                .chain(takeover.map(|takeover| takeover.due))
                .min(),
        }
    }

    fn has_events(&self) -> bool {
        false
    }

    fn shut_down(&mut self, io: &mut Io, now: Instant) {
        self.driver().shut_down(io, now);
    }
}
