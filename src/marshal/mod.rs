//! Wire primitives, bit-exact with the original game.

pub mod format;
pub mod quaternion;
pub mod scaled;
mod truncate;
pub mod wire;
