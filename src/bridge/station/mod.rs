//! A station: one client of one crew, in any generation of the game.
//!
//! [`Station`] finds the game, joins it without disturbing it, sees that each command is carried
//! out or reported, and reads the ship. The C API, the Python package and the tool are thin layers
//! over it. What differs between generations comes from each generation's [`Generation`].

mod client;
pub mod command;
mod generation;
pub mod happening;
mod joining;
mod merger;
mod pending;
mod request;
pub mod search;
mod settings;
pub mod ship;

pub use client::{Options, Station};
pub use generation::{Departure, Generation, Position, Session, Status};
pub(super) use generation::{MAX_OBJECTS, only_in};
pub use joining::{JoinMode, Joining};
pub use pending::Instruction;
