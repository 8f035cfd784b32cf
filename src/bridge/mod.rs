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
use crate::client::Object;
use crate::protocol::{NO_ID, Protocol};
use crate::{Result, engine};
use station::{Joining, Options, Station};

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
    /// How a station joins a game of this generation, gives commands and reads values.
    pub station: &'static station::Generation,
    /// An object in the terms that all kinds share.
    pub summarise: fn(&Object) -> Summary,
    /// The same at a moment, in ticks, if its updates have timestamps.
    pub summarise_at: Option<fn(&Object, f64) -> Summary>,
    /// What a replay needs of it.
    pub playback: &'static dyn Playback,
}

impl Game {
    /// The game that has this protocol.
    pub fn of(protocol: &Protocol) -> Option<&'static Self> {
        ALL.iter().copied().find(|game| game.protocol == protocol)
    }

    /// A station that joins only this generation's servers.
    pub fn new_station(&'static self, joining: &Joining, options: Options) -> Result<Station> {
        Station::new(&[self], |_| joining.clone(), options)
    }
}

/// The protocol of every game.
pub fn protocols() -> impl Iterator<Item = &'static Protocol> {
    ALL.iter().map(|game| game.protocol)
}

/// Those, and the one that carries an engine's own game.
pub fn decodable() -> impl Iterator<Item = &'static Protocol> {
    protocols().chain([&engine::PROTOCOL])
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
