//! What a search for servers tells a client, and what the client answers.

use std::fmt;
use std::net::{SocketAddr, SocketAddrV4};

use crate::text::Printable;

/// What a search looks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scope {
    /// The SSLP service types.
    pub service_types: Vec<Vec<u8>>,
    /// Whether lobbies are asked too.
    pub uses_lobbies: bool,
}

/// A server, with all that SSLP and the lobbies say about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Server {
    /// The address that identifies the server. A server on this machine has a loopback address
    /// here, so that it is one server on however many interfaces it was found.
    pub id: SocketAddr,
    /// The addresses to dial, best first. There is at least one.
    pub addresses: Vec<SocketAddr>,
    /// The name that a person would know the server by. It is empty if only the address is known.
    pub name: Vec<u8>,
    /// The type under which the server answers SSLP, if it does.
    pub service_type: Option<Vec<u8>>,
    /// The server's entry in a lobby, if it has one. A lobby can list a server that has stopped.
    pub lobby_entry: Option<LobbyEntry>,
}

impl Server {
    /// A server of which only the addresses are known. Returns `None` if there are none.
    pub fn at(addresses: &[SocketAddr]) -> Option<Self> {
        let (id, addresses) = (*addresses.first()?, addresses.into());
        Some(Self { id, addresses, name: Vec::new(), service_type: None, lobby_entry: None })
    }

    /// How many clients the server has, if a lobby says so.
    pub fn clients(&self) -> Option<u32> {
        self.lobby_entry.as_ref()?.clients
    }
}

/// Shows the name and the address, safely for a terminal.
impl fmt::Display for Server {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.name.is_empty() {
            write!(f, "\"{}\" at ", Printable(&self.name))?;
        }
        self.addresses[0].fmt(f)
    }
}

/// What a lobby says about a server.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LobbyEntry {
    /// The address of the lobby.
    pub lobby: SocketAddrV4,
    /// The kind of game.
    pub game_type: Vec<u8>,
    /// The tag of the game's protocol. Version 1 of the lobby protocol does not carry it.
    pub protocol: Option<Vec<u8>>,
    /// The name of the running game.
    pub instance: Vec<u8>,
    /// The server's nickname.
    pub nickname: Vec<u8>,
    /// The server's place in the game's world. It is empty in version 1.
    pub location: Vec<u8>,
    /// How many clients the server has. Version 1 does not carry it.
    pub clients: Option<u32>,
}

/// How exactly the user has said which server to join.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Precision {
    /// Any server will do.
    Any,
    /// The user gave a name or a machine, which several servers may share.
    Described,
    /// One server is meant: its address is known, or the client has been there or was sent there.
    Exact,
}

/// The servers among which a client chooses.
#[derive(Clone, Copy, Debug)]
pub struct Candidates<'a> {
    /// The servers that fit what the user asked for, less those that have just refused a connection.
    pub matching: &'a [Server],
    /// Every server that has been found, with the same exception.
    pub all: &'a [Server],
    /// How exactly the user has asked.
    pub precision: Precision,
    /// Whether every server that is running has had time to be found.
    pub is_settled: bool,
}

/// A client's answer to a list of candidates.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    /// Connect to this server.
    Connect(Box<Server>),
    /// Go on searching, until the time limit for joining.
    Search,
    /// The right server has been found, but it is too early to join it. Go on watching it, with no
    /// time limit.
    Wait,
}

impl Choice {
    /// The choice of connecting to `server`.
    pub fn connect(server: &Server) -> Self {
        Self::Connect(Box::new(server.clone()))
    }
}
