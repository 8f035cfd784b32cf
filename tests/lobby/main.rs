//! The SSGL lobby: its bytes, its list, its sockets and its subcommands.

mod clients;
mod directory;
#[cfg(target_os = "linux")]
#[path = "../support/hosts.rs"]
mod hosts;
mod keeper;
mod lateness;
#[cfg(all(feature = "cli", target_os = "linux"))]
mod networks;
#[cfg(all(feature = "cli", unix))]
#[path = "../support/running.rs"]
mod running;
mod server;
#[cfg(target_os = "linux")]
mod sharing;
#[cfg(target_os = "linux")]
#[path = "../support/skip.rs"]
mod skip;
mod support;
mod tcp;
#[cfg(all(feature = "cli", unix))]
mod tool;
mod wire;
