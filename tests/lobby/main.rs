//! The SSGL lobby: its bytes, its list, its sockets and its subcommands.

mod clients;
mod directory;
mod keeper;
#[cfg(all(feature = "cli", unix))]
#[path = "../support/running.rs"]
mod running;
mod server;
mod support;
mod tcp;
#[cfg(all(feature = "cli", unix))]
mod tool;
mod wire;
