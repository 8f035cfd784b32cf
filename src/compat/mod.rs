//! The original game's symbols, with its blocking semantics.

#[macro_use]
mod export;

mod blocking;

mod ssgl;
