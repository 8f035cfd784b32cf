//! Sockets, the poller and the clock: everything that drives the cores.

pub mod discovery;
mod event_loop;
pub mod interfaces;
pub mod lobby;
pub mod tcp;

pub use crate::log::{Level, Log};
pub use event_loop::{Driver, EventLoop, Io, Ready};
