//! Tests of the SSGL lobby: the wire format, the list of servers, the drivers and the subcommands.

mod clients;
mod directory;
#[cfg(target_os = "linux")]
mod fairness;
mod listing;
#[cfg(all(feature = "cli", target_os = "linux"))]
mod networks;
mod pauses;
mod server;
mod support;
mod tcp;
#[cfg(all(feature = "cli", unix))]
mod tool;
mod wire;
