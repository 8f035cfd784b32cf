//! Hosting today's client: the calls of server.h that take a message.

use crate::bridge::snis068::PROTOCOL;
use crate::ffi::base::snisnet_status;
use crate::ffi::boundary::{guard, output, snisnet_068_message};
use crate::ffi::server::{add_object, crew_audience, get_message, snisnet_server, with_server};
use crate::protocol::{Effect, Layout, OwnedFrame};
use crate::server::{Audience, ClientId, Interest, Outgoing};
use crate::{Error, Result};

impl Outgoing for snisnet_068_message {
    fn row(&self) -> &'static Layout {
        self.typed.row()
    }

    fn encode_safely(&self) -> Result<OwnedFrame> {
        self.typed.relay_safely(&self.raw)
    }

    fn encode_for_strangers(&self) -> Result<OwnedFrame> {
        self.typed.relay_for_strangers(&self.raw)
    }
}

/// # Safety
/// The pointers are NULL or valid.
unsafe fn send(
    server: *mut snisnet_server,
    audience: Audience,
    message: *const snisnet_068_message,
) -> snisnet_status {
    // SAFETY: the caller's promise.
    unsafe { with_server(server, |it| it.send(audience, snisnet_068_message::checked(message)?)) }
}

/// Makes an object from its first update, such as SNISNET_068_UPDATE_PLANET. The id in the update
/// is ignored: the server chooses one, and stores it in `id` unless that is NULL. `crew` is
/// SNISNET_EVERY_CREW, or the ship of the one crew that sees it, as it must be for a deck's objects.
///
/// Gives SNISNET_ERR_LIMIT for what the original client cannot hold: more than `max_objects`, a
/// 201st object on a deck, or more than it can draw, which is about 400 ships or 4500 asteroids.
///
/// Ownership: the update is copied. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_068_server_add_object(
    server: *mut snisnet_server,
    update: *const snisnet_068_message,
    crew: u32,
    id: *mut u32,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        add_object(server, crew, id, |server, crew| {
            server.add_object(snisnet_068_message::checked(update)?, crew)
        })
    }
}

/// Changes the object whose id is in `message`: its update, or its scan, cargo, damage, power,
/// coolant, minerals or text. Call it as often as you like: clients get what has changed, at the
/// tick, and late joiners get everything. Scans are repeated for you, and timestamps are set.
///
/// It never moves a crew's controls, so your copy of its ship may be stale. Those are, in power and
/// coolant, all of a device but `flow`; the robot's `autonomous_mode`; and in the ship, the zooms,
/// `phaser_wavelength`, `reverse`, `trident`, `victim_id`, `weap_orientation`,
/// `align_sciball_to_ship`, `sci_auto_sweep`, `comms_crypto_mode`, `rts_active_button`, and the
/// flags for lights, alarms, star map and magnets. Read them with snisnet_068_server_get_message(),
/// and move them with snisnet_068_server_overrule().
///
/// A value that would harm the original client is made safe or refused. A quaternion of all zeros
/// is no turn. Of a crew's ship, other crews see only the outside.
///
/// Ownership: the message is copied. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_068_server_set_object(
    server: *mut snisnet_server,
    message: *const snisnet_068_message,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe { with_server(server, |it| it.set_object(snisnet_068_message::checked(message)?)) }
}

/// Moves a crew's controls for it. `message` is one of these, and any ship id in it is ignored:
///
/// - a request that the library carries out, such as SET_THROTTLE, APPLY_ENGINEERING_PRESET,
///   WAYPOINT_ADD or COMMS_SAY. It is done as if the crew had asked, and you get no event;
/// - the crew's UPDATE_SHIP, power, coolant or robot, which is set whole;
/// - SET_SOLARSYSTEM, with any plain name. You vouch that the crew's clients have it installed.
///
/// In reply to a request, it takes effect before any client has seen that request's.
///
/// Ownership: the message is copied. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_068_server_overrule(
    server: *mut snisnet_server,
    ship_id: u32,
    message: *const snisnet_068_message,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        with_server(server, |it| it.overrule(ship_id, snisnet_068_message::checked(message)?))
    }
}

/// Reads an object's update if `type` is 0, or else its scan, power or the like. A crew's controls
/// are as of the last request that you have taken. Damage is kept as
/// SNISNET_068_SILENT_UPDATE_DAMAGE. Returns SNISNET_AGAIN for what was never set.
///
/// Ownership: it is a copy. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_068_server_get_message(
    server: *const snisnet_server,
    id: u32,
    r#type: u32,
    message: *mut snisnet_068_message,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe { get_message(server, id, r#type, message) }
}

/// Reads what holds for a crew, such as SNISNET_068_REQUEST_REDALERT or _SCI_SELECT_TARGET. `index`
/// is a waypoint's row, a label's station or a home planet's faction; it counts through stars; and
/// it is otherwise 0. Returns SNISNET_AGAIN for what was never set.
///
/// Ownership: it is a copy. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_068_server_get_state(
    server: *const snisnet_server,
    ship_id: u32,
    r#type: u32,
    index: usize,
    message: *mut snisnet_068_message,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        with_server(server, |server| {
            let (layout, out) = (PROTOCOL.sendable(r#type)?, output("message", message)?);
            server.protocol.check_own(layout)?;
            server.crew(ship_id)?;
            if layout.meaning.effect != Effect::State {
                return Err(Error::invalid(format_args!("{layout} is not a crew's state")));
            }
            let state = server.state(ship_id, layout, index);
            state.map(|state| snisnet_068_message::store(state, out)).transpose()
        })
    }
}

/// Sets how distance from a crew's ship, in world units, thins what it is sent. An object within
/// `near_distance` (30000) is sent in every tick in which it changes, and one within `horizon`
/// (200000) once in `far_ticks` (20, at most 50), which is also when its scan is repeated. Beyond
/// that, eight objects a tick take turns. Everyone is told at once of a new object and of a deleted
/// one. A distance may be INFINITY.
///
/// Ownership: nothing is kept. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_068_server_set_interest(
    server: *mut snisnet_server,
    near_distance: f64,
    horizon: f64,
    far_ticks: u32,
) -> snisnet_status {
    let interest = Interest { near: near_distance, horizon, far_ticks };
    // SAFETY: the caller's handle is NULL or live.
    unsafe { with_server(server, |server| server.set_interest(interest)) }
}

/// Sends every client an event, such as COMMS_HEARD or PLAY_SOUND, or a state, such as
/// REQUEST_REDALERT, which is kept for a crew's latecomers. The sky, the stars and the custom
/// buttons also hold for crews that form later. SHIP_SDATA is sent once and not kept, which lets
/// each crew have scans of its own. UPDATE_RESPAWN_TIME holds until the crew's ship is alive.
///
/// Ownership: the message is copied. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_068_server_send_all(
    server: *mut snisnet_server,
    message: *const snisnet_068_message,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe { send(server, Audience::Everyone, message) }
}

/// The same, to those clients of one crew, or of SNISNET_EVERY_CREW, that have any of `roles`.
/// SNISNET_068_ROLE_ALL is the whole crew.
///
/// Ownership: the message is copied. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_068_server_send_crew(
    server: *mut snisnet_server,
    ship_id: u32,
    roles: u32,
    message: *const snisnet_068_message,
) -> snisnet_status {
    match crew_audience(ship_id, roles) {
        // SAFETY: the caller's pointers are NULL or valid.
        Ok(audience) => unsafe { send(server, audience, message) },
        Err(cause) => guard(|| Err::<(), Error>(cause)),
    }
}

/// The same, to one client.
///
/// Ownership: the message is copied. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_068_server_send_client(
    server: *mut snisnet_server,
    client: u64,
    message: *const snisnet_068_message,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe { send(server, Audience::Client(ClientId(client)), message) }
}
