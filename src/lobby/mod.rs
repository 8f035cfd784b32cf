//! The SSGL lobby: its wire format, and the lists that a lobby and its listeners keep.
//!
//! A connection opens with a [`hello`]. A game server follows it with one [`Record`]; a client
//! follows it with any number of [`Filter`]s, and gets a [`reply`] to each.

mod announcement;
mod changes;
mod directory;
mod record;
pub mod reply;
mod request;

pub use announcement::{Announcement, Neighbours};
pub use changes::Change;
pub use directory::{Directory, Link, Quota};
pub use record::{Record, Text, Version, is_listable};
pub use request::{Filter, Request, RequestReader, Role, hello, registration};

use std::time::Duration;

/// Where a lobby listens on TCP, and where its announcements go on UDP.
pub const PORT: u16 = 2914;

/// The longest list that the game accepts.
pub const MOST_SERVERS: usize = 5000;

/// How often a game server repeats its registration.
pub const RENEWAL: Duration = Duration::from_secs(10);

/// How soon it tries again after a failure, so that a lobby that starts late soon hears of it.
pub const RETRY: Duration = Duration::from_secs(2);

/// How a lobby lists the servers of one game.
#[derive(Clone, Copy, Debug)]
pub struct Listed {
    /// The version of the lobby's protocol that the game's clients speak.
    pub version: Version,
    /// The game type that they ask the lobby for.
    pub game_type: &'static str,
}
