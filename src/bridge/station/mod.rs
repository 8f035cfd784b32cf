//! What a player's station does and sees.

pub mod command;
pub mod happening;
pub mod ship;
