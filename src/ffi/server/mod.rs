//! Hosting a SNIS001 game, with the built-in simulation or your own.

mod config;
mod event;
mod handle;
mod peers;
mod world;

use super::boundary::{self, Opaque, Outcome, WithEventStorage};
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
unsafe fn with_server<T: Outcome>(
    server: *const snisnet_server,
    body: impl FnOnce(&mut Server) -> Result<T>,
) -> snisnet_status {
    // SAFETY: the caller's promise.
    unsafe { boundary::with(server, |event_loop| body(&mut event_loop.driver.inner.server)) }
}
