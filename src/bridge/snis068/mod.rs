//! SNIS068, the protocol of today's Space Nerds In Space.

mod bodies;
mod client;
mod names;
pub mod request;
mod server;
mod table;
mod values;

pub use bodies::*;
pub use server::Server;
pub use table::{LAYOUTS, Message, PROTOCOL, RAW_WORDS, code, layout};
pub use values::*;

use super::Game;
use crate::lobby::{Listed, Version};
use names::check_name;
use server::effective_roles;

/// The game.
pub static GAME: Game = Game {
    protocol: &PROTOCOL,
    policies: table::POLICIES,
    listed: Listed { version: Version::V2, game_type: "SNIS" },
    how_to_join: |ip| format!("join with today's client:  snis_client --lobbyhost {ip}"),
    station: &client::GENERATION,
    summarise: client::summary::summarise,
    summarise_at: Some(client::summary::summarise_at),
    playback: &server::Recordings,
};
