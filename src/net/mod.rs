//! Sockets, the poller and the clock. The drivers in this module do the I/O for the protocol state
//! machines in the rest of the crate.

mod advertising;
pub mod browser;
mod client;
mod connections;
mod datagrams;
pub mod discovery;
mod endpoint;
mod event_loop;
pub mod interfaces;
pub mod lobby;
mod lookup;
mod peer_filter;
mod process;
mod random;
mod server;
pub mod tcp;
mod time_limit;

pub use crate::log::{Level, Log};
pub use advertising::Listing;
pub use client::{ClientConfig, ClientDriver, Finder, Search, Target, Timeouts};
pub use endpoint::Endpoint;
pub use event_loop::{Driver, EventLoop, Io, Ready};
pub use lookup::{resolve, resolve_ipv4};
pub use random::random_seed;
pub use server::{ListenConfig, ServerDriver};
