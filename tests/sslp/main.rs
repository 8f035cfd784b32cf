//! Tests of SSLP: the packet format, the state machine on a simulated LAN, real sockets, and the
//! tool.

mod advertising;
mod finding;
mod limits;
#[cfg(target_os = "linux")]
mod links;
mod loopback;
mod lossy;
#[cfg(target_os = "linux")]
mod networks;
mod packets;
#[path = "../support/ports.rs"]
mod ports;
#[cfg(all(feature = "cli", unix))]
#[path = "../support/running.rs"]
mod running;
mod support;
#[cfg(all(feature = "cli", unix))]
mod tool;
