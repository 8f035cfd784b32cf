//! Sockets, the poller and the clock: everything that drives the cores.

mod client;
mod connections;
pub mod discovery;
mod event_loop;
mod host;
pub mod interfaces;
pub mod lobby;
mod lookup;
mod publicity;
pub mod tcp;

pub use crate::log::{Level, Log};
pub use client::{Patience, Station};
pub use event_loop::{Driver, EventLoop, Io, Ready};
pub use host::{Host, HostConfig};
pub use lookup::{resolve, resolve_ipv4};
pub use publicity::Listing;
