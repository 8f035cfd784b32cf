//! Wire primitives, bit-exact with the original game.

mod cause;
pub mod format;
pub mod quaternion;
pub mod scaled;
mod truncate;
pub mod wire;

pub use cause::Cause;
