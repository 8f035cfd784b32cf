//! Space Nerds In Space, in which the crew of a starship's bridge plays at several stations. Each
//! generation of its protocol has a folder, such as [`snis068`]. The other modules hold what all
//! generations share.

pub mod kind;
pub mod mark;
mod policy;
pub mod replay;
mod safety;
pub mod server;
pub mod snis001;
pub mod snis068;
pub mod station;
mod tick_end;

pub use policy::{Echo, PatchTiming, Policy, Quota};
pub use tick_end::TickEndDetector;

use std::collections::BTreeSet;

use crate::Result;
use crate::bridge::replay::Playback;
use crate::client::Object;
use crate::protocol::{NO_ID, Protocol};
use station::{Joining, Options, Station};

/// Every generation, oldest first.
pub static ALL: &[&Game] = &[&snis001::GAME, &snis068::GAME];

/// One generation of Space Nerds In Space: its protocol, and all that shared code needs to know
/// about it.
#[derive(Debug)]
pub struct Game {
    /// The table of messages.
    pub protocol: &'static Protocol,
    /// The generation's `SNISNET_PROTOCOL_` value in the C API.
    pub number: u32,
    /// The policy of each row of the table.
    pub policies: &'static [Policy],
    /// The name and the bit of each role. A role is a station that a client operates.
    pub roles: &'static [(&'static str, u32)],
    /// How a lobby lists this generation's servers.
    pub listed: crate::lobby::Listed,
    /// Returns the line that tells a player how to start the game's client, given the lobby's
    /// address.
    pub how_to_join: fn(std::net::IpAddr) -> String,
    /// How a station joins a game of this generation, gives commands and reads values.
    pub station: &'static station::Generation,
    /// Reads the properties that objects of every kind have.
    pub summarise: fn(&Object) -> Summary,
    /// Like `summarise`, interpolated to a time in ticks. It is `None` if updates have no
    /// timestamps.
    pub summarise_at: Option<fn(&Object, f64) -> Summary>,
    /// The parts of a replay that depend on the generation.
    pub playback: &'static dyn Playback,
}

impl Game {
    /// The game that has this protocol.
    pub fn of(protocol: &Protocol) -> Option<&'static Self> {
        ALL.iter().copied().find(|game| game.protocol == protocol)
    }

    /// The bits of the roles in `names`, in any letter case. A name that the game lacks is ignored.
    pub fn role_bits(&self, names: &[String]) -> u32 {
        let is_named = |role: &str| names.iter().any(|name| name.eq_ignore_ascii_case(role));
        self.roles.iter().filter(|(role, _)| is_named(role)).map(|(_, bit)| bit).sum()
    }

    /// A station that joins only this generation's servers.
    pub fn new_station(&'static self, joining: &Joining, options: Options) -> Result<Station> {
        Station::new(&[self], |_| joining.clone(), options)
    }
}

/// The role names of all generations, sorted.
pub fn role_names() -> Vec<&'static str> {
    let names = ALL.iter().flat_map(|game| game.roles).map(|(name, _)| *name);
    BTreeSet::from_iter(names).into_iter().collect()
}

/// The protocol of every generation.
pub fn protocols() -> impl Iterator<Item = &'static Protocol> {
    ALL.iter().map(|game| game.protocol)
}

/// What objects of every kind have in common.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Summary {
    /// The object's position. SNIS001, which is flat, and a deck use only the first two axes.
    pub position: [f64; 3],
    /// The velocity in world units per tick.
    pub velocity: [f64; 3],
    /// The rotation from the object's axes to the world's, as w, x, y, z.
    pub orientation: [f64; 4],
    /// The heading in radians, clockwise from up on a map.
    pub heading: f64,
    /// The radius, for a kind that has one. Otherwise 0.
    pub radius: f64,
    /// False only for a destroyed ship.
    pub alive: bool,
    /// The id of the ship that fired a shot or a beam. Otherwise `NO_ID`.
    pub shooter: u32,
    /// The id of the object at which a beam ends. Otherwise `NO_ID`.
    pub target: u32,
    /// The tick of the object's last update, or 0 if updates have no timestamps.
    pub stamp: u32,
    /// The object's name, padded with NULs. It is empty until the object has been scanned.
    pub name: [u8; 20],
}

impl Summary {
    /// An object that is alive, and at rest at the origin.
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
