//! LAN discovery (SSLP) and the Space Nerds In Space protocol, for C and C++ games.
//!
//! The product is the C ABI in `include/snisnet/` and the `snisnet` tool. **The Rust API is
//! unstable**: it exists for the tool, the tests and the benchmarks, and may change in any release.
//!
//! Only [`net`], `ffi` and `compat` use a socket or read a clock. Every other module is given bytes
//! and the current time, and returns bytes and events. CONTRIBUTING.md maps the modules.

#![deny(unsafe_code)]

pub mod error;
pub mod fair_share;
mod id_map;
mod log;
pub mod rate_limiter;
pub mod text;

pub mod marshal;

pub mod sslp;

pub mod lobby;

pub mod protocol;

pub mod client;

pub mod server;

pub mod bridge;

pub mod engine;

pub mod net;

#[allow(unsafe_code)]
mod c_boundary;

#[allow(unsafe_code)]
mod ffi;

#[cfg(all(feature = "compat", unix))]
#[allow(unsafe_code)]
mod compat;

pub use error::{Error, ErrorKind, Result};

/// Every protocol that the library speaks: each generation of Space Nerds In Space, and the engine
/// protocol.
pub fn protocols() -> Vec<&'static protocol::Protocol> {
    bridge::protocols().chain([&engine::PROTOCOL]).collect()
}

/// The version of the library, its headers and the tool.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");
