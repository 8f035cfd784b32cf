//! Joining a server as one station of one crew. A client sends commands and requests, and keeps a
//! mirror: its copy of the server's world. Whatever happens is reported as an event.

pub(super) mod config;
mod event;
mod finder;
mod game_client;
mod handle;
pub(super) mod mirror;
mod readouts;
mod requests;
mod state;

pub(super) use game_client::GameClient;

use super::boundary::{self, Opaque, Outcome, WithEventStorage};
use crate::Result;
use crate::bridge::station::Station;
use crate::ffi::base::snisnet_status;
use crate::net::{ClientDriver, EventLoop};

/// One client of one crew.
pub struct snisnet_client;

impl Opaque for snisnet_client {
    const NAME: &str = "client";
    type Inner = EventLoop<WithEventStorage<ClientDriver<GameClient>>>;
}

/// Runs the body of an export that works with every protocol.
///
/// # Safety
/// `client` is NULL or live.
#[inline]
pub(super) unsafe fn with_client<T: Outcome>(
    client: *const snisnet_client,
    body: impl FnOnce(&mut GameClient) -> Result<T>,
) -> snisnet_status {
    // SAFETY: the caller upholds this function's contract.
    unsafe { boundary::with(client, |event_loop| body(&mut event_loop.driver.inner.client)) }
}

/// Runs the body of an export that is only for Space Nerds In Space.
///
/// # Safety
/// `client` is NULL or live.
#[inline]
pub(super) unsafe fn with_station<T: Outcome>(
    client: *const snisnet_client,
    body: impl FnOnce(&mut Station) -> Result<T>,
) -> snisnet_status {
    // SAFETY: the caller upholds this function's contract.
    unsafe { with_client(client, |client| body(client.station()?)) }
}
