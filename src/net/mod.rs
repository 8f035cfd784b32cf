//! Sockets, the poller and the clock: everything that drives the cores.

mod client;
mod connections;
pub mod discovery;
mod event_loop;
mod host;
pub mod interfaces;
pub mod lobby;
mod publicity;
pub mod tcp;

pub use crate::log::{Level, Log};
pub use client::{Patience, Station};
pub use event_loop::{Driver, EventLoop, Io, Ready};
pub use host::{Host, HostConfig};
pub use publicity::Listing;

/// Moves some items to the front, and otherwise keeps the order. A sort would do, but adds
/// kilobytes to the library for each type.
fn put_first<T>(items: &mut Vec<T>, is_first: impl Fn(&T) -> bool) {
    let rest: Vec<_> = items.extract_if(.., |item| !is_first(item)).collect();
    items.extend(rest);
}
