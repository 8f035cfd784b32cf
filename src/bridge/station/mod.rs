//! A station: one client of one crew, in any generation of the game.
//!
//! [`Station`] finds the game, joins it without disturbing it, sees that each command is carried
//! out or reported, and reads the ship. The C API, the Python package and the tool are thin layers
//! over it. What differs between generations comes from each generation's [`Generation`].

mod client;
pub mod command;
pub mod contact;
pub mod deck;
pub(super) mod gauges;
mod generation;
pub mod geometry;
pub mod happening;
mod joining;
mod merger;
pub mod mission;
mod pending;
pub mod reading;
mod recent;
mod request;
pub mod scan;
pub mod search;
pub mod sensors;
mod settings;
pub mod ship;
pub mod star_map;
pub mod steering;
mod survey;

pub use client::{Options, Station};
pub use generation::{Departure, Generation, Position, Session, Status};
pub(super) use generation::{MAX_OBJECTS, only_in};
pub use joining::{JoinMode, Joining};
pub use pending::Instruction;
pub use survey::Surroundings;
