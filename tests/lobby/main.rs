//! Tests of the SSGL lobby: the wire format, the list of servers, the drivers and the subcommands.

mod clients;
mod directory;
#[cfg(target_os = "linux")]
mod fairness;
#[cfg(target_os = "linux")]
#[path = "../support/hosts.rs"]
mod hosts;
mod listing;
#[cfg(all(feature = "cli", target_os = "linux"))]
mod networks;
mod pauses;
#[cfg(all(feature = "cli", unix))]
#[path = "../support/running.rs"]
mod running;
mod server;
#[cfg(target_os = "linux")]
#[path = "../support/skip.rs"]
mod skip;
mod support;
mod tcp;
#[cfg(all(feature = "cli", unix))]
mod tool;
mod wire;
