//! How a station asks to join.

use crate::protocol::Login;

/// Which ship a station joins, and on what terms.
#[derive(Clone, Debug, Default)]
pub struct Joining {
    /// The ship's name, its password, and the station's roles.
    pub login: Login,
    /// Whether the station may or must create the ship.
    pub mode: JoinMode,
    /// The faction of a new ship, in a generation that has factions. `None` lets the server choose.
    pub faction: Option<u8>,
    /// If set, the station plays on the server that it was given, even if the ship was last seen on
    /// another.
    pub stays_here: bool,
    /// The most redirects in a row. `None` is the generation's usual limit.
    pub max_redirects: Option<u32>,
}

/// Whether a station may or must create its ship.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum JoinMode {
    /// Wait until the crew is aboard, and create nothing. In a generation whose server cannot be
    /// asked for that, it is the same as `JoinOrCreate`.
    #[default]
    WaitForCrew,
    /// Join the ship, or create it if there is none.
    JoinOrCreate,
    /// Join the ship even if nobody is aboard, and fail if there is none.
    OnlyJoin,
    /// Create the ship, and fail if there is one.
    OnlyCreate,
}
