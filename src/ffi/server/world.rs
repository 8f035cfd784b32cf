//! A simulation's calls that change the world.

use super::{snisnet_server, with_server};
use crate::Result;
use crate::ffi::base::snisnet_status;
use crate::ffi::boundary::{output, snisnet_message};
use crate::server::Server;

/// In place of one crew's ship, for snisnet_server_add_object() and snisnet_server_send_crew().
pub const SNISNET_EVERY_CREW: u32 = 0xFFFFFFFF;

/// Makes an object from its first update, such as SNISNET_OP_UPDATE_PLANET. The id in the update is
/// ignored: the server chooses one, and stores it in `id` unless that is NULL. `crew` is
/// SNISNET_EVERY_CREW, or the ship of the one crew that sees it, as it must be for a deck's objects.
///
/// Gives SNISNET_ERR_LIMIT for what the original client cannot hold: a 21st nebula, a 201st object
/// on a deck, or more than `max_objects`.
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
            server.add_object(&snisnet_message::checked(update)?.typed, crew)
        })
    }
}

/// # Safety
/// The pointers are NULL or valid.
pub(in crate::ffi) unsafe fn add_object(
    server: *mut snisnet_server,
    crew: u32,
    id: *mut u32,
    add: impl FnOnce(&mut Server, Option<u32>) -> Result<u32>,
) -> snisnet_status {
    // SAFETY: the caller's promise. `id` may point into the update, so it is borrowed only
    // afterwards.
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

/// Changes the object whose id is in `message`, which is its update, its SNISNET_OP_UPDATE_DAMAGE
/// or its SNISNET_OP_SHIP_SDATA. Call it as often as you like: clients get what has changed, at the
/// tick, and late joiners get everything. Of a crew's ship, other crews see only the position,
/// velocity, heading, whether it lives, its damage and, by scanning, its science data.
///
/// Angles are brought into one turn. A coordinate that is not within 2,000,000 of 0 is refused, as
/// is a change of kind.
///
/// Ownership: the message is copied. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_server_set_object(
    server: *mut snisnet_server,
    message: *const snisnet_message,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        with_server(server, |server| server.set_object(&snisnet_message::checked(message)?.typed))
    }
}

/// Deletes an object for good. A crew's ship and a deck's objects cannot be deleted: they go with
/// the crew. To destroy a crew's ship, set its `alive` to 0.
///
/// Ownership: the id is never valid again. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_server_delete_object(
    server: *mut snisnet_server,
    id: u32,
) -> snisnet_status {
    // SAFETY: the caller's handle is NULL or live.
    unsafe { with_server(server, |server| server.delete_object(id)) }
}
