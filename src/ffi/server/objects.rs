//! Reading the world back, and holding it still.

use super::world::SNISNET_EVERY_CREW;
use super::{snisnet_server, step, with_server};
use crate::ffi::base::snisnet_status;
use crate::ffi::boundary::{CMessage, Growable, field_offsets, output, snisnet_message};
use crate::protocol::Typed;

/// What the server knows of any object. snisnet_server_get_message() has what it was set to.
#[repr(C)]
pub struct snisnet_server_object {
    /// Set this to `sizeof(snisnet_server_object)`.
    pub struct_size: u32,
    /// It lasts only for this run of the server.
    pub id: u32,
    /// One SNISNET_KIND_ bit.
    pub kind: u32,
    /// As it was added: SNISNET_EVERY_CREW, or the ship of the crew with which it goes.
    pub crew: u32,
}

// SAFETY: `repr(C)`, `struct_size` first, and only integers.
unsafe impl Growable for snisnet_server_object {
    const FIELD_OFFSETS: &[usize] = field_offsets! { struct_size, id, kind, crew };
}

/// Steps through all objects in order of id, crews' ships and decks included. Start with `*cursor`
/// at 0; SNISNET_AGAIN is the end. Deleting or servicing on the way does no harm.
///
/// Ownership: it is a copy. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_server_next_object(
    server: *const snisnet_server,
    cursor: *mut u64,
    object: *mut snisnet_server_object,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        step(server, cursor, ("object", object), |server, first| {
            let (id, object) = server.objects_from(first.try_into().ok()?).next()?;
            let (kind, crew) = (object.kind.bit, object.owner.unwrap_or(SNISNET_EVERY_CREW));
            Some((id.into(), snisnet_server_object { struct_size: 0, id, kind, crew }))
        })
    }
}

/// The body of each protocol's `_get_message`.
///
/// # Safety
/// The pointers are NULL or valid.
pub(crate) unsafe fn get_message<M: Typed>(
    server: *const snisnet_server,
    id: u32,
    code: u32,
    message: *mut CMessage<M>,
) -> snisnet_status {
    // SAFETY: the caller's promise.
    unsafe {
        with_server(server, |server| {
            let out = output("message", message)?;
            server.latest(id, code)?.map(|frame| CMessage::store(frame, out)).transpose()
        })
    }
}

/// Reads back what an object was last set to: its update if `opcode` is 0, or else
/// SNISNET_OP_SHIP_SDATA or SNISNET_OP_UPDATE_DAMAGE. Returns SNISNET_AGAIN if that was never set.
/// Numbers are rounded as on the wire, and a crew's ship is as that crew sees it.
///
/// Ownership: it is a copy. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_server_get_message(
    server: *const snisnet_server,
    id: u32,
    opcode: u32,
    message: *mut snisnet_message,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe { get_message(server, id, opcode, message) }
}

/// While `paused` is not 0, no shot expires, no empty crew goes for its age, and the built-in game
/// stands still. Go on servicing and taking events: ticks keep clients from timing out.
///
/// Ownership: nothing is kept. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_server_set_paused(
    server: *mut snisnet_server,
    paused: u32,
) -> snisnet_status {
    // SAFETY: the caller's handle is NULL or live.
    unsafe {
        with_server(server, |server| {
            server.set_paused(paused != 0);
            Ok(())
        })
    }
}
