//! The codec against streams recorded from the original game, and the client's reading of them.

#[path = "../support/snis001.rs"]
mod snis001;

mod captures;
mod client;
mod table;
mod table068;
