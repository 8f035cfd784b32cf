//! Which server a client is looking for. That narrows from what the user asked for to the one
//! server that the client has joined, so that a reconnection never leads to another.

use std::collections::BTreeSet;
use std::fmt;
use std::net::{IpAddr, SocketAddr};
use std::time::Instant;

use super::finder::{Finder, Search};
use crate::client::{Precision, Scope, Server};
use crate::net::{Endpoint, Io};
use crate::text::Printable;
use crate::{ErrorKind, Result};

/// The most other servers that are remembered.
const MAX_OTHER_SERVERS: usize = 4096;

/// Which server the user wants to join.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    /// The server at the first of these addresses that answers.
    Addresses(Vec<SocketAddr>),
    /// The server at one of these addresses, or else a server that is found on that machine. An
    /// address with port 0 is only searched, not dialled.
    Machine(Vec<SocketAddr>),
    /// A server with this name, nickname or location, in any letter case.
    Named(Vec<u8>),
    /// Any server that is found.
    Any,
}

impl Target {
    /// Reads a server as a person types it: `any`, `HOST:PORT`, a host name or a server's name. For
    /// a host name alone, `usual_port` is tried first. This blocks while a host name is looked up.
    pub fn parse(text: &str, usual_port: u16) -> Result<Self> {
        let text = text.trim();
        if text.eq_ignore_ascii_case("any") || text == "*" {
            return Ok(Self::Any);
        }
        if text.contains(char::is_whitespace) {
            return Ok(Self::Named(text.into()));
        }
        let endpoint = Endpoint::parse("the server", text)?;
        match (endpoint.resolve(usual_port), endpoint.port) {
            (addresses, Some(_)) => addresses.map(Self::Addresses),
            (Err(error), None) if error.kind() == ErrorKind::Resolve => {
                Ok(Self::Named(text.into()))
            }
            (addresses, None) => addresses.map(Self::Machine),
        }
    }
}

/// What a search has to find.
#[derive(Clone, Debug)]
enum Wanted {
    /// Nothing: only the given addresses are tried.
    Nothing,
    Any,
    Named(Vec<u8>),
    OnMachine(IpAddr),
    /// The server to which the client was redirected.
    Location(Vec<u8>),
    /// The server that the client has joined, which may come back on another port.
    Joined {
        id: SocketAddr,
        name: Vec<u8>,
        /// The servers that were running at the same time as the joined one. None of them can be a
        /// restart of it, even with the same name on the same machine.
        others: BTreeSet<SocketAddr>,
    },
}

/// The server that a client is to connect to.
#[derive(Debug)]
pub(super) struct Destination {
    /// The addresses that the user gave, which are tried before any search.
    pub(super) addresses: Vec<SocketAddr>,
    /// The address of the last connection.
    pub(super) last_peer: Option<SocketAddr>,
    wanted: Wanted,
    search: Search,
}

impl Destination {
    pub(super) fn new(target: Target, mut search: Search) -> Self {
        let (mut addresses, wanted) = match target {
            Target::Addresses(addresses) => (addresses, Wanted::Nothing),
            Target::Machine(addresses) => {
                let ip = addresses.iter().map(SocketAddr::ip).find(IpAddr::is_ipv4);
                (addresses, ip.map_or(Wanted::Nothing, Wanted::OnMachine))
            }
            Target::Named(name) => (Vec::new(), Wanted::Named(name)),
            Target::Any => (Vec::new(), Wanted::Any),
        };
        // A user who gives a loopback address has not asked for broadcasts.
        search.loopback_only |= addresses.iter().any(|address| address.ip().is_loopback());
        addresses.retain(|address| address.port() != 0);
        Self { addresses, last_peer: None, wanted, search }
    }

    /// Starts a search that would find this destination.
    pub(super) fn open_finder(&self, io: &mut Io, scope: &Scope, now: Instant) -> Finder {
        let mut finder = Finder::open(io, self.search, scope, now);
        // A lobby often runs on the server's machine.
        let machine = match self.wanted {
            Wanted::OnMachine(ip) => Some(ip),
            _ => self.addresses.iter().map(SocketAddr::ip).find(IpAddr::is_ipv4),
        };
        if scope.uses_lobbies {
            for ip in machine.into_iter().chain(self.last_peer.map(|peer| peer.ip())) {
                finder.add_lobby_on(io, ip, now);
            }
        }
        finder
    }

    /// How exactly a search identifies the server, or `None` if there is nothing to search for.
    pub(super) fn precision(&self) -> Option<Precision> {
        match self.wanted {
            Wanted::Nothing => None,
            Wanted::Any => Some(Precision::Any),
            Wanted::Named(_) | Wanted::OnMachine(_) => Some(Precision::Described),
            Wanted::Location(_) | Wanted::Joined { .. } => Some(Precision::Exact),
        }
    }

    /// The address to try if a search finds nothing, since the server may have outlived its lobby.
    pub(super) fn fallback_address(&self) -> Option<SocketAddr> {
        self.last_peer.filter(|_| matches!(self.wanted, Wanted::Joined { .. }))
    }

    /// Those of `servers` that could be this destination.
    pub(super) fn matching(&self, servers: &[Server], finder: &Finder) -> Vec<Server> {
        let select = |fits: &dyn Fn(&Server) -> bool| -> Vec<Server> {
            servers.iter().filter(|server| fits(server)).cloned().collect()
        };
        match &self.wanted {
            Wanted::Nothing => Vec::new(),
            Wanted::Any => servers.into(),
            Wanted::Named(name) => {
                let named = select(&|server| server.name.eq_ignore_ascii_case(name));
                if named.is_empty() { select(&|server| has_alias(server, name)) } else { named }
            }
            Wanted::OnMachine(ip) => {
                let machine = finder.id_of((*ip, 0).into()).ip();
                let is_there = |address: &SocketAddr| address.ip() == *ip;
                select(&|server| server.id.ip() == machine || server.addresses.iter().any(is_there))
            }
            // A location means something only among the servers of one lobby.
            Wanted::Location(location) => select(&|server| {
                server.lobby_entry.as_ref().is_some_and(|entry| {
                    entry.location == *location
                        && self.search.lobby.is_none_or(|lobby| lobby.first() == entry.lobby)
                })
            }),
            Wanted::Joined { id, name, others } => select(&|server| {
                let is_successor = server.id.ip() == id.ip()
                    && server.name == *name
                    && !others.contains(&server.id);
                server.id == *id && server.name == *name || is_successor
            }),
        }
    }

    /// Makes the server with this location the destination.
    pub(super) fn redirect(&mut self, location: Vec<u8>) {
        (self.addresses, self.wanted) = (Vec::new(), Wanted::Location(location));
    }

    /// Narrows the destination to the server at [`Destination::last_peer`], if `finder` knows its
    /// name. Call this only while that server is known to be running.
    pub(super) fn pin(&mut self, finder: &Finder) {
        let Some(peer) = self.last_peer else { return };
        let Some(server) = server_at(finder.servers(), finder, &[peer]) else { return };
        let mut others = match &mut self.wanted {
            Wanted::Joined { others, .. } => std::mem::take(others),
            _ => BTreeSet::new(),
        };
        let room = MAX_OTHER_SERVERS.saturating_sub(others.len());
        others.extend(finder.servers().iter().map(|other| other.id).take(room));
        others.remove(&server.id);
        if let Some(entry) = &server.lobby_entry {
            self.search.lobby = Some(entry.lobby.into());
        }
        if !self.addresses.contains(&peer) {
            self.addresses.clear();
        }
        self.wanted = Wanted::Joined { id: server.id, name: server.name.clone(), others };
    }

    /// The name by which the server would be found again, if it is known.
    pub(super) fn pinned_name(&self) -> Option<&[u8]> {
        match &self.wanted {
            Wanted::Joined { name, .. } => Some(name),
            _ => None,
        }
    }
}

/// Describes what was not found, as in "found no server named ...".
impl fmt::Display for Destination {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.wanted {
            Wanted::Nothing | Wanted::Any => f.write_str("server"),
            Wanted::Named(name) => write!(f, "server named \"{}\"", Printable(name)),
            Wanted::OnMachine(ip) => write!(f, "server on {ip}"),
            Wanted::Location(location) => write!(f, "server for \"{}\"", Printable(location)),
            Wanted::Joined { id, name, .. } => {
                write!(f, "server named \"{}\" on {}", Printable(name), id.ip())
            }
        }
    }
}

/// The one of `servers` that listens at any of `addresses`.
pub(super) fn server_at<'a>(
    servers: &'a [Server],
    finder: &Finder,
    addresses: &[SocketAddr],
) -> Option<&'a Server> {
    servers.iter().find(|server| {
        addresses.iter().any(|it| server.id == finder.id_of(*it) || server.addresses.contains(it))
    })
}

fn has_alias(server: &Server, alias: &[u8]) -> bool {
    server.lobby_entry.as_ref().is_some_and(|entry| {
        let names = [&entry.instance, &entry.nickname, &entry.location];
        names.iter().any(|name| name.eq_ignore_ascii_case(alias))
    })
}
