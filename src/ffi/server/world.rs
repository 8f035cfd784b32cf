//! A simulation's calls that change the world.

use super::{AnyServer, as_snis001, snisnet_server, with_server};
use crate::Result;
use crate::ffi::base::snisnet_status;
use crate::ffi::boundary::{output, snisnet_message};
use crate::server::GameServer;

/// Stands for all crews, where snisnet_server_add_object() and snisnet_server_send_crew() take one
/// crew's ship.
pub const SNISNET_EVERY_CREW: u32 = 0xFFFFFFFF;

/// Makes an object from its first update, such as SNISNET_OP_UPDATE_PLANET. The id in the update is
/// ignored: the server chooses one, and stores it in `*id` unless that is NULL. `crew` is
/// SNISNET_EVERY_CREW, or the ship of the one crew that sees the object. An object on a deck, the
/// floor plan inside a ship, must belong to one crew.
///
/// Returns SNISNET_ERR_LIMIT for what the game's own client cannot hold: a 21st nebula, a 201st
/// object on a deck, or more than `max_objects`.
///
/// Ownership: the update is copied. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_server_add_object(
    server: *mut snisnet_server,
    update: *const snisnet_message,
    crew: u32,
    id: *mut u32,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        add_object(server, crew, id, |server, crew| {
            as_snis001(server)?.add_object(&snisnet_message::checked(update)?.typed, crew)
        })
    }
}

/// # Safety
/// The pointers are NULL or valid.
pub(in crate::ffi) unsafe fn add_object(
    server: *mut snisnet_server,
    crew: u32,
    id: *mut u32,
    add: impl FnOnce(&mut AnyServer, Option<u32>) -> Result<u32>,
) -> snisnet_status {
    // SAFETY: the caller upholds this function's contract. `id` may point into the update, so it is
    // borrowed only afterwards.
    unsafe {
        with_server(server, |server| {
            let new = add(server, (crew != SNISNET_EVERY_CREW).then_some(crew))?;
            if let Ok(id) = output("id", id) {
                id.write(new);
            }
            Ok(())
        })
    }
}

/// Changes the object whose id is in `message`. The message is the object's update, its
/// SNISNET_OP_UPDATE_DAMAGE or its SNISNET_OP_SHIP_SDATA. Call this as often as you like: at each
/// tick clients get what has changed, and late joiners get everything. Of a crew's ship, other
/// crews see only the position, velocity and heading, whether it is alive, its damage and, if they
/// scan it, its science data.
///
/// Angles are wrapped into one turn. A coordinate that is not within 2,000,000 of 0 is refused, and
/// so is an update of another kind of object.
///
/// Ownership: the message is copied. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_server_set_object(
    server: *mut snisnet_server,
    message: *const snisnet_message,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        with_server(server, |server| {
            as_snis001(server)?.set_object(&snisnet_message::checked(message)?.typed)
        })
    }
}

/// Deletes an object. A crew's ship and the objects on its deck cannot be deleted, because they go
/// only with the crew. To destroy a crew's ship, set its `alive` to 0.
///
/// Ownership: the id is never valid again. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_server_delete_object(
    server: *mut snisnet_server,
    id: u32,
) -> snisnet_status {
    // SAFETY: the caller's handle is NULL or live.
    unsafe {
        with_server(server, |server| match server.bridge() {
            Some(bridge) => bridge.delete_object(id),
            None => server.core_mut().world.remove(id),
        })
    }
}
