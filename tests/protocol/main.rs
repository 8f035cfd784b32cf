//! Tests of the codec, against streams recorded from the original game.

#[path = "../support/snis001.rs"]
mod snis001;

mod captures;
mod commands;
mod happenings;
mod table;
mod table068;
