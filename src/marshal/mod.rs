//! Wire primitives, bit-exact with the original game.

pub mod scaled;
