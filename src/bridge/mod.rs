//! All that is known of each protocol, a folder each. The cores name none of it.

pub mod kind;
pub mod mark;
mod policy;
mod recognise;
pub mod replay;
mod safety;
pub mod server;
pub mod snis001;
pub mod snis068;
pub mod station;
mod tick_end;

pub use policy::{Echo, PatchTiming, Policy, Quota};
pub use recognise::Recogniser;
pub use tick_end::TickEndDetector;

use crate::bridge::replay::Playback;
use crate::client::{self, Client, Object};
use crate::protocol::{Login, NO_ID, Protocol};
use crate::{Error, Result, engine};

/// Every game that has a fixed protocol, oldest first.
pub static ALL: &[&Game] = &[&snis001::GAME, &snis068::GAME];

/// A protocol, and what a program that joins any game needs of it.
#[derive(Debug)]
pub struct Game {
    /// Its table.
    pub protocol: &'static Protocol,
    /// The policy of each row of that table.
    pub policies: &'static [Policy],
    /// How a lobby lists its servers.
    pub listed: crate::lobby::Listed,
    /// How a player starts the game's own client to join through the lobby at an address.
    pub how_to_join: fn(std::net::IpAddr) -> String,
    /// Its rules for one client, unless they do not allow that login.
    pub client_rules: fn(&Joining) -> Result<Box<dyn client::Rules>>,
    /// An object in the terms that all kinds share.
    pub summarise: fn(&Object) -> Summary,
    /// The same at a moment, in ticks, if its updates have timestamps.
    pub summarise_at: Option<fn(&Object, f64) -> Summary>,
    /// A client's own ship, once that has arrived.
    pub ship: fn(&Client) -> Option<station::ship::ShipState>,
    /// What a replay needs of it.
    pub playback: &'static dyn Playback,
}

impl Game {
    /// The game that has this protocol.
    pub fn of(protocol: &Protocol) -> Option<&'static Self> {
        ALL.iter().copied().find(|game| game.protocol == protocol)
    }

    /// A client for it.
    pub fn client(&self, joining: &Joining, options: client::Options) -> Result<Client> {
        Ok(Client::new((self.client_rules)(joining)?, options))
    }
}

/// A client for each of `games` that allows the login: the first, and the rest. If none does, the
/// last one says why.
pub fn clients(
    games: &[&Game],
    client_for: impl Fn(&Game) -> Result<Client>,
) -> Result<(Client, Vec<Client>)> {
    let (mut clients, mut refusal) = (Vec::new(), Error::invalid("there is no protocol to try"));
    for game in games {
        match client_for(game) {
            Ok(client) => clients.push(client),
            Err(cause) => refusal = cause,
        }
    }
    if clients.is_empty() { Err(refusal) } else { Ok((clients.remove(0), clients)) }
}

/// The protocol of every game.
pub fn protocols() -> impl Iterator<Item = &'static Protocol> {
    ALL.iter().map(|game| game.protocol)
}

/// Those, and the one that carries an engine's own game.
pub fn decodable() -> impl Iterator<Item = &'static Protocol> {
    protocols().chain([&engine::PROTOCOL])
}

/// How a client asks to be let in.
#[derive(Clone, Debug, Default)]
pub struct Joining {
    /// Who it is.
    pub login: Login,
    /// Whether the ship is to be new.
    pub mode: JoinMode,
    /// The faction of a new ship, in a game that has them. `None` leaves it to the server.
    pub faction: Option<u8>,
    /// The server is to take the ship wherever it was last seen, and not send us there.
    pub stays_here: bool,
    /// How often in a row servers may send us on. `None` is the game's usual limit.
    pub max_moves: Option<u32>,
}

/// Whether a client's ship is to be new.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum JoinMode {
    /// It joins the ship, or creates it if there is none.
    #[default]
    JoinOrCreate,
    /// It fails if there is none.
    OnlyJoin,
    /// It fails if there is one.
    OnlyCreate,
}

/// What objects of every kind have in common.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Summary {
    /// Where it is. A flat game, and a deck, use the first two axes.
    pub position: [f64; 3],
    /// Units per tick.
    pub velocity: [f64; 3],
    /// The turn from its own axes to the world's, as w, x, y, z.
    pub orientation: [f64; 4],
    /// Radians clockwise from up on a map, whatever the kind.
    pub heading: f64,
    /// Its size, for a kind that has one.
    pub radius: f64,
    /// False only for a destroyed ship.
    pub alive: bool,
    /// Who fired a shot or a beam; otherwise `NO_ID`.
    pub shooter: u32,
    /// Where a beam ends; otherwise `NO_ID`.
    pub target: u32,
    /// The tick at which it was so, in a game that says.
    pub stamp: u32,
    /// Its name, once it has been scanned, padded with NULs.
    pub name: [u8; 20],
}

impl Summary {
    /// A living thing at rest at the origin.
    pub const PLAIN: Self = Self {
        position: [0.0; 3],
        velocity: [0.0; 3],
        orientation: [1.0, 0.0, 0.0, 0.0],
        heading: 0.0,
        radius: 0.0,
        alive: true,
        shooter: NO_ID,
        target: NO_ID,
        stamp: 0,
        name: [0; 20],
    };
}
