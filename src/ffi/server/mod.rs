//! Hosting a game, with the built-in simulation or your own. A crew is the group of clients that
//! logged in with the same name and password, and is identified by the id of its ship.

mod any_server;
pub(super) mod config;
mod crews;
mod event;
mod handle;
pub(super) mod objects;
pub(super) mod peers;
pub(super) mod world;

pub(super) use any_server::AnyServer;
pub(super) use objects::get_message;
pub(super) use peers::crew_audience;
pub(super) use world::add_object;

use super::boundary::{self, Growable, Opaque, Outcome, SizedOutput, WithEventStorage, output};
use crate::Result;
use crate::bridge::snis001;
use crate::ffi::base::snisnet_status;
use crate::net::{EventLoop, ServerDriver};
use crate::server::{Core, GameServer};

/// A listening server, with its advertisement and its lobby.
pub struct snisnet_server;

impl Opaque for snisnet_server {
    const NAME: &str = "server";
    type Inner = EventLoop<WithEventStorage<ServerDriver<AnyServer>>>;
}

/// # Safety
/// `server` is NULL or live.
#[inline]
pub(super) unsafe fn with_server<T: Outcome>(
    server: *const snisnet_server,
    body: impl FnOnce(&mut AnyServer) -> Result<T>,
) -> snisnet_status {
    // SAFETY: the caller upholds this function's contract.
    unsafe { boundary::with(server, |event_loop| body(&mut event_loop.driver.inner.server)) }
}

/// Runs a call that is the same in every protocol.
///
/// # Safety
/// `server` is NULL or live.
unsafe fn with_core<T: Outcome>(
    server: *const snisnet_server,
    body: impl FnOnce(&mut Core) -> Result<T>,
) -> snisnet_status {
    // SAFETY: the caller upholds this function's contract.
    unsafe { with_server(server, |server| body(server.core_mut())) }
}

/// The SNIS001 server in a handle, or an error if it holds another.
#[inline]
fn as_snis001(server: &mut AnyServer) -> Result<&mut snis001::Server> {
    match server {
        AnyServer::Snis001(server) => Ok(server),
        other => Err(other.not_of(&snis001::PROTOCOL)),
    }
}

/// The body of a `_next_` function. `find` gives the first item whose id is at least the cursor.
///
/// # Safety
/// The pointers are NULL or valid, and the cursor is initialised.
unsafe fn step<T: Growable>(
    server: *const snisnet_server,
    cursor: *mut u64,
    (name, item): (&str, *mut T),
    find: impl FnOnce(&Core, u64) -> Option<(u64, T)>,
) -> snisnet_status {
    // SAFETY: the caller upholds this function's contract.
    unsafe {
        with_server(server, |server| {
            let cursor = output("cursor", cursor)?.assume_init_mut();
            let out = SizedOutput::new(name, item)?;
            Ok(find(server.core(), *cursor).map(|(id, found)| {
                *cursor = id + 1;
                out.write(found);
            }))
        })
    }
}
