//! SSGL, the protocol of the lobby in which Space Nerds In Space finds its servers. This module has
//! the wire format, a lobby's list of servers and a client's list of lobbies, and does no I/O.
//!
//! A connection opens with a [`hello`]. A game server follows it with one [`Record`]; a client
//! follows it with any number of [`Filter`]s, and gets a [`reply`] to each.

mod announcement;
mod change;
mod directory;
mod record;
pub mod reply;
mod request;

pub use announcement::{Announcement, KnownLobbies};
pub use change::Change;
pub use directory::{ConnectionAddresses, Directory, Quota};
pub use record::{Record, Text, Version, is_listable};
pub use request::{Filter, Request, RequestReader, Role, hello, registration};

use std::time::Duration;

/// The TCP port on which a lobby listens, and the UDP port to which its announcements go.
pub const PORT: u16 = 2914;
/// The nickname in the lobby entry of a server that snisnet runs.
pub const SNISNET_NICKNAME: &[u8] = b"snisnet";

/// The longest list that the game accepts.
pub const MAX_SERVERS: usize = 5000;

/// How often a game server repeats its registration.
pub const RENEWAL: Duration = Duration::from_secs(10);

/// How soon a game server tries again after a failed registration, so that a lobby that starts late
/// soon lists it.
pub const RETRY: Duration = Duration::from_secs(2);

/// How a lobby lists the servers of one game.
#[derive(Clone, Copy, Debug)]
pub struct Listed {
    /// The version of the lobby's protocol that the game's clients speak.
    pub version: Version,
    /// The game type that they ask the lobby for.
    pub game_type: &'static str,
}
