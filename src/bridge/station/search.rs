//! Telling which of the servers on a LAN are games, and which of them belong together.

use std::net::{IpAddr, SocketAddr, SocketAddrV4};

use crate::bridge::{self, replay};
use crate::client::{Candidates, LobbyEntry, Precision, Scope, Server};
use crate::lobby::SNISNET_NICKNAME;
use crate::{Error, ErrorKind, Result};

/// The port that `snisnet serve` takes if it is free.
pub const USUAL_PORT: u16 = 57745;
/// The lobby's game type for a multiverse: the program that keeps ships between visits, and lets
/// them travel between servers.
const MULTIVERSE_TYPE: &[u8] = b"SNIS-MVERSE";
/// An error names at most this many games.
const MAX_GAMES_NAMED: usize = 8;

/// What to search for in order to find every generation's games and replays.
pub fn scope() -> Scope {
    let types = |protocol: &'static _| [replay::service_type(protocol), protocol.tag.into()];
    let service_types = bridge::protocols().flat_map(types).collect();
    Scope { service_types, uses_lobbies: true }
}

/// A server of some generation of the game, which may be one that snisnet does not speak.
#[derive(Clone, Copy, Debug)]
pub struct GameServer<'a> {
    /// What the search has found.
    pub server: &'a Server,
    /// The tag of its protocol. It is `None` for a server of which only the address is known.
    pub protocol: Option<&'a [u8]>,
    /// Whether it plays a recording.
    pub is_replay: bool,
}

impl<'a> GameServer<'a> {
    /// Returns `None` for a server of some other game.
    fn of(server: &'a Server) -> Option<Self> {
        if let Some(service_type) = &server.service_type {
            return bridge::protocols().find_map(|protocol| {
                let is_replay = *service_type == replay::service_type(protocol);
                let protocol = Some(protocol.tag.as_bytes());
                (is_replay || protocol == Some(service_type)).then_some(Self {
                    server,
                    protocol,
                    is_replay,
                })
            });
        }
        let Some(entry) = &server.lobby_entry else {
            return Some(Self { server, protocol: None, is_replay: false });
        };
        let game = bridge::ALL.iter().find(|game| {
            game.listed.game_type.as_bytes() == entry.game_type
                && (game.listed.version == crate::lobby::Version::V2) == entry.protocol.is_some()
        })?;
        let protocol = Some(entry.protocol.as_deref().unwrap_or(game.protocol.tag.as_bytes()));
        Some(Self { server, protocol, is_replay: entry.nickname == replay::NICKNAME })
    }

    /// The lobby entry, if it shows that this is the original game's server and not one of snisnet's.
    pub fn original_entry(&self) -> Option<&'a LobbyEntry> {
        let is_original =
            |entry: &&LobbyEntry| entry.nickname != SNISNET_NICKNAME && !self.is_replay;
        self.server.lobby_entry.as_ref().filter(is_original)
    }

    /// Whether this is only a lobby's memory of a server that now answers SSLP on another port.
    fn is_superseded(&self, all: &[Server]) -> bool {
        let is_successor = |other: &Server| {
            other.service_type.is_some()
                && other.id.ip() == self.server.id.ip()
                && other.name == self.server.name
        };
        self.server.service_type.is_none() && all.iter().any(is_successor)
    }

    fn game(&self, all: &'a [Server]) -> GameId<'a> {
        match self.original_entry() {
            Some(entry) if has_one_multiverse(entry.lobby, all) => GameId::Multiverse(entry.lobby),
            Some(_) => GameId::Named(self.server.id.ip(), &self.server.name),
            None => GameId::Server(self.server.id),
        }
    }
}

/// Servers with the same id belong to one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum GameId<'a> {
    /// The original game's servers in a lobby that lists one multiverse.
    Multiverse(SocketAddrV4),
    /// One of the original game's servers. After a restart its lobby lists it at two ports.
    Named(IpAddr, &'a [u8]),
    Server(SocketAddr),
}

/// A multiverse that has restarted is listed twice, under one name on one machine.
fn has_one_multiverse(lobby: SocketAddrV4, all: &[Server]) -> bool {
    let is_multiverse =
        |entry: &LobbyEntry| entry.lobby == lobby && entry.game_type == MULTIVERSE_TYPE;
    let multiverses = all.iter().filter(|it| it.lobby_entry.as_ref().is_some_and(is_multiverse));
    let mut names = multiverses.map(|server| (server.id.ip(), &server.name));
    names.next().is_some_and(|first| names.all(|other| other == first))
}

/// Those of `servers` that are games or replays. `all` is everything that the search has found.
pub fn game_servers<'a>(servers: &'a [Server], all: &[Server]) -> Vec<GameServer<'a>> {
    servers.iter().filter_map(GameServer::of).filter(|it| !it.is_superseded(all)).collect()
}

/// The servers of the one game that a station may join.
#[derive(Debug)]
pub struct GameServers<'a> {
    /// The servers that fit what the user asked for, the busiest first. There is at least one.
    pub wanted: Vec<GameServer<'a>>,
    /// The game's other servers, to which the crew may have travelled.
    pub others: Vec<GameServer<'a>>,
    /// Whether every lobby has had time to answer.
    pub is_settled: bool,
}

impl<'a> GameServers<'a> {
    /// Narrows the candidates down to one game. Returns `None` if the search has to go on.
    ///
    /// A password must not go to the wrong game, so nothing is chosen until the search has settled,
    /// and then only if exactly one game fits. `check_protocol` says why a server cannot be joined.
    pub(super) fn select(
        candidates: &Candidates<'a>,
        check_protocol: impl Fn(&GameServer) -> Result<()>,
    ) -> Result<Option<Self>> {
        let Candidates { matching, all, precision, is_settled } = *candidates;
        if precision != Precision::Exact && !is_settled {
            return Ok(None);
        }
        let mut fitting = game_servers(matching, all);
        // A replay is joined only by its name or its address.
        let has_game = fitting.iter().any(|server| !server.is_replay);
        fitting.retain(|server| !server.is_replay || precision != Precision::Any && !has_game);
        let mut wanted: Vec<_> =
            fitting.iter().filter(|it| check_protocol(it).is_ok()).copied().collect();
        wanted.sort_by_key(|it| std::cmp::Reverse(it.server.clients()));
        let Some(first) = wanted.first() else {
            return fitting.first().map_or(Ok(()), check_protocol).map(|()| None);
        };
        let game = first.game(all);
        if precision != Precision::Exact && wanted.iter().any(|other| other.game(all) != game) {
            return Err(several_games(&wanted));
        }
        let mut others = game_servers(all, all);
        others.retain(|other| {
            other.game(all) == game
                && other.protocol == first.protocol
                && wanted.iter().all(|it| it.server.id != other.server.id)
        });
        Ok(Some(Self { wanted, others, is_settled }))
    }
}

fn several_games(servers: &[GameServer]) -> Error {
    let names: Vec<_> =
        servers.iter().take(MAX_GAMES_NAMED).map(|it| it.server.to_string()).collect();
    let (names, more) =
        (names.join(", "), if servers.len() > MAX_GAMES_NAMED { ", ..." } else { "" });
    let message = format!("found several games: {names}{more}; choose one by its name or address");
    Error::new(ErrorKind::Ambiguous, message)
}
