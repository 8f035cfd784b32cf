//! The client: on streams recorded from both generations of the game, and on real sockets.

#[path = "../support/snis001.rs"]
mod typed001;

mod boarding;
mod finding;
mod mirror;
mod requests;
mod snis001;
mod support;
