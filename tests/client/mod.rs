//! The client: on streams recorded from both generations of the game, and on real sockets.

mod commands;
mod controls;
mod finding;
mod login;
mod mirror;
mod model;
mod readings;
mod requests;
mod scene;
mod sensors;
mod snis001;
mod support;
mod waiting;
