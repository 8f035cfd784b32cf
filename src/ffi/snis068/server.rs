//! Hosting SNIS068 clients: the calls of server.h that take a message.

use crate::bridge::server::Interest;
use crate::bridge::snis068::{PROTOCOL, Server};
use crate::ffi::base::snisnet_status;
use crate::ffi::boundary::{output, snisnet_068_message};
use crate::ffi::server::{
    AnyServer, add_object, crew_audience, get_message, snisnet_server, with_server,
};
use crate::protocol::Effect;
use crate::server::{Audience, ClientId};
use crate::{Error, Result};

/// The SNIS068 server in a handle, or an error if it holds another.
#[inline]
fn as_snis068(server: &mut AnyServer) -> Result<&mut Server> {
    match server {
        AnyServer::Snis068(server) => Ok(server),
        other => Err(other.not_of(&PROTOCOL)),
    }
}

/// # Safety
/// The pointers are NULL or valid.
unsafe fn send(
    server: *mut snisnet_server,
    audience: Result<Audience>,
    message: *const snisnet_068_message,
) -> snisnet_status {
    // SAFETY: the caller upholds this function's contract.
    unsafe {
        with_server(server, |it| {
            as_snis068(it)?.send(audience?, snisnet_068_message::checked(message)?)
        })
    }
}

/// Makes an object from its first update, such as SNISNET_068_UPDATE_PLANET. The id in the update
/// is ignored: the server chooses one, and stores it in `*id` unless that is NULL. `crew` is
/// SNISNET_EVERY_CREW, or the ship of the one crew that sees the object. An object on a deck, the
/// floor plan inside a ship, must belong to one crew.
///
/// Returns SNISNET_ERR_LIMIT for what the game's own client cannot hold: more than `max_objects`, a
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
            as_snis068(server)?.add_object(snisnet_068_message::checked(update)?, crew)
        })
    }
}

/// Changes the object whose id is in `message`. The message is the object's update, or its scan,
/// cargo, damage, power, coolant, minerals or text. Call this as often as you like: at each tick
/// clients get what has changed, and late joiners get everything. The server repeats scans and sets
/// timestamps for you.
///
/// This call never changes a crew's controls, so your copy of its ship may be stale. Read the
/// controls with snisnet_068_server_get_message(), and change them with
/// snisnet_068_server_overrule(). They are:
///
/// - in power and coolant, every field of a device except `flow`;
/// - the robot's `autonomous_mode`;
/// - in the ship, the zooms, `phaser_wavelength`, `reverse`, `trident`, `victim_id`,
///   `weap_orientation`, `align_sciball_to_ship`, `sci_auto_sweep`, `comms_crypto_mode`,
///   `rts_active_button`, and the flags for lights, alarms, star map and magnets.
///
/// A value that would harm the game's own client is corrected or refused. A quaternion of all zeros
/// means no rotation. Other crews see only the outside of a crew's ship.
///
/// Ownership: the message is copied. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_068_server_set_object(
    server: *mut snisnet_server,
    message: *const snisnet_068_message,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        with_server(server, |it| as_snis068(it)?.set_object(snisnet_068_message::checked(message)?))
    }
}

/// Changes a crew's controls on its behalf. Any ship id in `message` is ignored. The message is one
/// of these:
///
/// - a request that the library carries out, such as SET_THROTTLE, APPLY_ENGINEERING_PRESET,
///   WAYPOINT_ADD or COMMS_SAY. It is done as if the crew had asked, and you get no event;
/// - the crew's UPDATE_SHIP, power, coolant or robot, which is stored with its controls;
/// - SET_SOLARSYSTEM with any plain name. You must know that the crew's clients have it installed.
///
/// If you call this in reply to a request, no client ever sees the value that the request had set.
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
        with_server(server, |it| {
            as_snis068(it)?.overrule(ship_id, snisnet_068_message::checked(message)?)
        })
    }
}

/// Reads an object's update if `type` is 0, and otherwise its message of that type, such as its
/// scan or power. A crew's controls are as the last request that you took left them. Damage is
/// stored as SNISNET_068_SILENT_UPDATE_DAMAGE. Returns SNISNET_AGAIN if that message was never set.
///
/// Ownership: the result is a copy. Threads: one at a time per handle.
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

/// Reads one of a crew's states, such as SNISNET_068_REQUEST_REDALERT or _SCI_SELECT_TARGET.
/// `index` is the row for a waypoint, the station for a button's label, the faction for a home
/// planet, and the position in the list for a star. For other types it is 0. Returns SNISNET_AGAIN
/// if that state was never set.
///
/// Ownership: the result is a copy. Threads: one at a time per handle.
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
            let bridge = &as_snis068(server)?.bridge;
            bridge.core.crew(ship_id)?;
            if layout.handling.effect != Effect::State {
                return Err(Error::invalid(format_args!("{layout} is not a crew's state")));
            }
            let state = bridge.state(ship_id, layout, index);
            state.map(|state| snisnet_068_message::store(state, out)).transpose()
        })
    }
}

/// Sets how often a crew is sent an object, by its distance from the crew's ship in world units.
/// Either distance may be INFINITY.
///
/// - An object within `near_distance` is sent in every tick in which it changes. The default is
///   30000.
/// - An object within `horizon` is sent once in `far_ticks` ticks, and its scan is repeated then.
///   `horizon` is at least `near_distance`, and its default is 200000. `far_ticks` is from 1 to 50,
///   and its default is 20.
/// - Objects beyond the horizon take turns, eight in each tick.
///
/// Every crew is told at once of a new object and of a deleted one.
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
    unsafe { with_server(server, |server| as_snis068(server)?.bridge.set_interest(interest)) }
}

/// Sends every client an event, such as COMMS_HEARD or PLAY_SOUND, or a state, such as
/// REQUEST_REDALERT. A state is also sent to the clients that join a crew later. The sky, the stars
/// and the custom buttons are also sent to crews that form later. SHIP_SDATA is sent once and not
/// stored, so each crew can have its own scans. UPDATE_RESPAWN_TIME is repeated until the crew's
/// ship is alive.
///
/// Ownership: the message is copied. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_068_server_send_all(
    server: *mut snisnet_server,
    message: *const snisnet_068_message,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe { send(server, Ok(Audience::Everyone), message) }
}

/// Like snisnet_068_server_send_all(), but sends only to the clients of one crew that have any of
/// `roles`. `ship_id` may be SNISNET_EVERY_CREW. With SNISNET_068_ROLE_ALL, the whole crew gets the
/// message.
///
/// Ownership: the message is copied. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_068_server_send_crew(
    server: *mut snisnet_server,
    ship_id: u32,
    roles: u32,
    message: *const snisnet_068_message,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe { send(server, crew_audience(ship_id, roles), message) }
}

/// Like snisnet_068_server_send_all(), but sends only to one client.
///
/// Ownership: the message is copied. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_068_server_send_client(
    server: *mut snisnet_server,
    client: u64,
    message: *const snisnet_068_message,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe { send(server, Ok(Audience::Client(ClientId(client))), message) }
}
