//! SNIS001, the game of 2013: its messages, its rules for both ends, and a simulation.
//!
//! A message is a 16-bit opcode and a body that the opcode fixes. There is no length field, so a
//! stream cannot be read past an opcode whose layout is unknown.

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

/// The game.
pub static GAME: Game = Game {
    protocol: &PROTOCOL,
    policies: table::POLICIES,
    listed: Listed { version: Version::V1, game_type: "SNIS" },
    how_to_join: |ip| format!("join with the 2013 client: snis_client {ip} SHIP PASSWORD"),
    station: &client::GENERATION,
    summarise: client::summary::summarise,
    summarise_at: None,
    playback: &server::Recordings,
};

impl Message {
    /// The wire form of a request, unless its maker has made a slip.
    pub fn to_request(&self, raw: &[u32; RAW_WORDS]) -> Result<OwnedFrame> {
        if let Self::CommsTransmission(comms) = self {
            comms.check_length()?;
        }
        self.relay(raw)
    }
}
