//! Tests of the codec, against streams recorded from the original game.

mod captures;
mod commands;
mod events;
mod table;
mod table068;
