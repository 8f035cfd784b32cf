//! SNIS001, the protocol of Space Nerds In Space in 2013: its messages, client and server, and the
//! built-in game.
//!
//! A message is a 16-bit opcode and a body whose layout depends on the opcode. There is no length
//! field, so a stream cannot be read past an unknown opcode.

mod bodies;
mod client;
mod login;
mod server;
mod table;
pub mod universe;
mod values;

pub use bodies::*;
pub use server::Server;
pub use table::code as opcode;
pub use table::{LAYOUTS, Message, PROTOCOL, RAW_WORDS, layout};
pub use values::*;

use super::Game;
use crate::Result;
use crate::lobby::{Listed, Version};
use crate::protocol::{OwnedFrame, Typed};

const ROLES: &[(&str, u32)] = &[
    ("main", ROLE_MAIN),
    ("navigation", ROLE_NAVIGATION),
    ("weapons", ROLE_WEAPONS),
    ("engineering", ROLE_ENGINEERING),
    ("science", ROLE_SCIENCE),
    ("comms", ROLE_COMMS),
    ("debug", ROLE_DEBUG),
    ("demon", ROLE_DEMON),
    ("damcon", ROLE_DAMCON),
    ("sound", ROLE_SOUND),
];

/// SNIS001, as shared code sees it.
pub static GAME: Game = Game {
    protocol: &PROTOCOL,
    number: 0,
    policies: table::POLICIES,
    roles: ROLES,
    listed: Listed { version: Version::V1, game_type: "SNIS" },
    how_to_join: |ip| format!("join with a SNIS001 client: snis_client {ip} SHIP PASSWORD"),
    station: &client::GENERATION,
    summarise: client::summary::summarise,
    summarise_at: None,
    playback: &server::Recordings,
};

impl Message {
    /// Encodes a request. It fails for a line of comms whose length field does not match its text.
    pub fn to_request(&self, raw: &[u32; RAW_WORDS]) -> Result<OwnedFrame> {
        if let Self::CommsTransmission(comms) = self {
            comms.check_length()?;
        }
        self.encode_exact(raw)
    }
}
