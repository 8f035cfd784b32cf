//! Tests of SSLP: the packet format, the state machine on a simulated LAN, real sockets, and the
//! tool.

mod advertising;
mod finding;
#[cfg(target_os = "linux")]
mod interfaces;
mod limits;
mod loopback;
mod lossy;
#[cfg(target_os = "linux")]
mod networks;
mod packets;
mod support;
#[cfg(all(feature = "cli", unix))]
mod tool;
