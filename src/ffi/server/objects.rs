//! Reading the world back, and pausing it.

use super::world::SNISNET_EVERY_CREW;
use super::{snisnet_server, step, with_core, with_server};
use crate::ffi::base::snisnet_status;
use crate::ffi::boundary::{CMessage, Growable, field_offsets, output, snisnet_message};
use crate::protocol::Typed;

/// What the server knows of any object. snisnet_server_get_message() reads its fields.
#[repr(C)]
pub struct snisnet_server_object {
    /// Set this to `sizeof(snisnet_server_object)`.
    pub struct_size: u32,
    /// The object's id. It is valid only for this run of the server.
    pub id: u32,
    /// What it is, as one SNISNET_KIND_ bit.
    pub kind: u32,
    /// The `crew` that it was added with: SNISNET_EVERY_CREW, or the ship of the crew with which it
    /// will be deleted.
    pub crew: u32,
}

// SAFETY: `repr(C)`, `struct_size` first, and only integers.
unsafe impl Growable for snisnet_server_object {
    const FIELD_OFFSETS: &[usize] = field_offsets! { struct_size, id, kind, crew };
}

/// Lists all objects in order of id, one for each call, including crews' ships and the objects on
/// their decks. Set `*cursor` to 0 before the first call. Returns SNISNET_AGAIN after the last
/// object. It is safe to delete objects or service the server between calls.
///
/// Ownership: the result is a copy. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_server_next_object(
    server: *const snisnet_server,
    cursor: *mut u64,
    object: *mut snisnet_server_object,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        step(server, cursor, ("object", object), |core, first| {
            let (id, object) = core.world.starting_at(first.try_into().ok()?).next()?;
            // A crew owns its ship, but every crew sees it.
            let owner = object.owner.filter(|&crew_id| crew_id != id);
            let (kind, crew) = (object.kind.bit, owner.unwrap_or(SNISNET_EVERY_CREW));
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
    // SAFETY: the caller upholds this function's contract.
    unsafe {
        with_server(server, |server| {
            let out = output("message", message)?;
            let Some(bridge) = server.bridge() else { return Err(server.not_of(M::protocol())) };
            bridge.latest(id, code)?.map(|frame| CMessage::store(frame, out)).transpose()
        })
    }
}

/// Reads what an object was last set to. With `opcode` 0 it reads the object's update; otherwise
/// `opcode` is SNISNET_OP_SHIP_SDATA or SNISNET_OP_UPDATE_DAMAGE. Returns SNISNET_AGAIN if that
/// message was never set. Numbers are rounded as on the wire, and a crew's ship is as that crew
/// sees it.
///
/// Ownership: the result is a copy. Threads: one at a time per handle.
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

/// Pauses the game if `paused` is not 0, and otherwise resumes it. During a pause no shot or empty
/// crew expires, and the built-in game stands still. Keep servicing the server and taking its
/// events, because the ticks keep clients from timing out.
///
/// Ownership: nothing is kept. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_server_set_paused(
    server: *mut snisnet_server,
    paused: u32,
) -> snisnet_status {
    // SAFETY: the caller's handle is NULL or live.
    unsafe {
        with_core(server, |core| {
            core.clock.is_paused = paused != 0;
            Ok(())
        })
    }
}
