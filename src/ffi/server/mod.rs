//! Hosting a game, with the built-in simulation or your own.

pub(super) mod config;
mod crews;
mod event;
mod handle;
pub(super) mod objects;
pub(super) mod peers;
pub(super) mod world;

pub(super) use objects::get_message;
pub(super) use peers::crew_audience;
pub(super) use world::add_object;

use super::boundary::{self, Growable, Opaque, Outcome, SizedOutput, WithEventStorage, output};
use crate::Result;
use crate::ffi::base::snisnet_status;
use crate::net::{EventLoop, Host};
use crate::server::Server;

/// A listening server, with its advertisement and its lobby.
pub struct snisnet_server;

impl Opaque for snisnet_server {
    const NAME: &str = "server";
    type Inner = EventLoop<WithEventStorage<Host>>;
}

/// # Safety
/// `server` is NULL or live.
pub(super) unsafe fn with_server<T: Outcome>(
    server: *const snisnet_server,
    body: impl FnOnce(&mut Server) -> Result<T>,
) -> snisnet_status {
    // SAFETY: the caller's promise.
    unsafe { boundary::with(server, |event_loop| body(&mut event_loop.driver.inner.server)) }
}

/// The body of a `_next_` function. `find` gives the first item whose id is at least so much.
///
/// # Safety
/// The pointers are NULL or valid, and the cursor is initialised.
unsafe fn step<T: Growable>(
    server: *const snisnet_server,
    cursor: *mut u64,
    (name, item): (&str, *mut T),
    find: impl FnOnce(&Server, u64) -> Option<(u64, T)>,
) -> snisnet_status {
    // SAFETY: the caller's promise.
    unsafe {
        with_server(server, |server| {
            let cursor = output("cursor", cursor)?.assume_init_mut();
            let out = SizedOutput::new(name, item)?;
            Ok(find(server, *cursor).map(|(id, found)| {
                *cursor = id + 1;
                out.write(found);
            }))
        })
    }
}
