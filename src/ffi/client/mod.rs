//! Joining a server: requests go out, and events and a mirror of the world come back.

pub(super) mod config;
mod event;
mod handle;
pub(super) mod mirror;
mod requests;
mod state;

use super::boundary::{self, Opaque, Outcome, WithEventStorage};
use crate::Result;
use crate::client::Client;
use crate::ffi::base::snisnet_status;
use crate::net::{ClientDriver, EventLoop};

/// One station of one crew.
pub struct snisnet_client;

impl Opaque for snisnet_client {
    const NAME: &str = "client";
    type Inner = EventLoop<WithEventStorage<ClientDriver>>;
}

/// # Safety
/// `client` is NULL or live.
pub(super) unsafe fn with_client<T: Outcome>(
    client: *const snisnet_client,
    body: impl FnOnce(&mut Client) -> Result<T>,
) -> snisnet_status {
    // SAFETY: the caller's promise.
    unsafe { boundary::with(client, |event_loop| body(&mut event_loop.driver.inner.client)) }
}
