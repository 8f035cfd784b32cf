//! SNIS068, the protocol of the current Space Nerds In Space: its messages, client and server.

mod bodies;
mod client;
mod names;
pub mod request;
mod server;
mod strict_login;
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

const ROLES: &[(&str, u32)] = &[
    ("main", role::MAIN),
    ("navigation", role::NAVIGATION),
    ("weapons", role::WEAPONS),
    ("engineering", role::ENGINEERING),
    ("science", role::SCIENCE),
    ("comms", role::COMMS),
    ("demon", role::DEMON),
    ("damcon", role::DAMCON),
    ("sound", role::SOUNDSERVER),
    ("speech", role::TEXT_TO_SPEECH),
    ("projector", role::PROJECTOR),
];

/// SNIS068, as shared code sees it.
pub static GAME: Game = Game {
    protocol: &PROTOCOL,
    number: 1,
    policies: table::POLICIES,
    roles: ROLES,
    listed: Listed { version: Version::V2, game_type: "SNIS" },
    how_to_join: |ip| format!("join with a SNIS068 client: snis_client --lobbyhost {ip}"),
    station: &client::GENERATION,
    summarise: client::summary::summarise,
    summarise_at: Some(client::summary::summarise_at),
    playback: &server::Recordings,
};
