//! A client's calls that take or give a message of SNIS068. The rest are in client.h.

use std::ffi::{c_char, c_void};

use crate::bridge::snis068::{PROTOCOL, request};
use crate::bridge::station::Station;
use crate::ffi::base::snisnet_status;
use crate::ffi::boundary::{Outcome, array, bytes, output, snisnet_068_message};
use crate::ffi::client::mirror::latest;
use crate::ffi::client::{snisnet_client, with_station};
use crate::protocol::{Effect, OwnedFrame};
use crate::{Error, Result};

/// Runs the body of an export that is only for SNIS068.
///
/// # Safety
/// `client` is NULL or live.
unsafe fn with<T: Outcome>(
    client: *const snisnet_client,
    body: impl FnOnce(&mut Station) -> Result<T>,
) -> snisnet_status {
    // SAFETY: the caller upholds this function's contract.
    unsafe {
        with_station(client, |client| {
            crate::ffi::base::check_speaks(&PROTOCOL, client.protocol(), "<snisnet/client.h>")?;
            body(client)
        })
    }
}

/// Queues the request that `make` returns.
///
/// # Safety
/// `client` is NULL or live.
unsafe fn send(
    client: *mut snisnet_client,
    make: impl FnOnce() -> Result<OwnedFrame>,
) -> snisnet_status {
    // SAFETY: the caller upholds this function's contract.
    unsafe { with(client, |client| client.send(make()?)) }
}

/// Queues any request, and fills in the own ship's id if it has one. A request that would make
/// the original server disconnect, or harm it, is refused. For a request with one value or
/// none, snisnet_client_request() is shorter.
///
/// Ownership: the message is copied. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_068_client_send(
    client: *mut snisnet_client,
    message: *const snisnet_068_message,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe { send(client, || snisnet_068_message::checked(message)?.to_frame()) }
}

/// Queues a request that is a text, such as SNISNET_068_COMPUTER_REQUEST with "set shields to 50
/// percent".
///
/// Ownership: the text is copied. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_068_client_send_text(
    client: *mut snisnet_client,
    r#type: u32,
    text: *const c_char,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        send(client, || {
            let mut request = OwnedFrame::zeroed(PROTOCOL.sendable(r#type)?);
            request.set_text(bytes("text", text)?).map(|()| request)
        })
    }
}

/// Points the gun: `yaw` to the left of the nose, and then `pitch` up, both in radians. `pitch` must
/// be less than a right angle. The original server cannot point the gun down, so there a negative
/// `pitch` fails with SNISNET_ERR_INVALID_ARGUMENT.
///
/// Ownership: nothing is kept. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_068_client_aim(
    client: *mut snisnet_client,
    yaw: f64,
    pitch: f64,
) -> snisnet_status {
    // SAFETY: the caller's handle is NULL or live.
    unsafe { send(client, || request::aim(yaw, pitch)) }
}

/// Selects the object `id` at the science station. SNISNET_NO_ID clears the selection.
///
/// Ownership: nothing is kept. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_068_client_select_object(
    client: *mut snisnet_client,
    id: u32,
) -> snisnet_status {
    // SAFETY: the caller's handle is NULL or live.
    unsafe { send(client, || request::select_object(id)) }
}

/// Selects a waypoint by its row, from 0 to 9. The game's screens treat a second selection of the
/// same row as clearing it.
///
/// Ownership: nothing is kept. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_068_client_select_waypoint(
    client: *mut snisnet_client,
    row: u32,
) -> snisnet_status {
    // SAFETY: the caller's handle is NULL or live.
    unsafe { send(client, || request::select_waypoint(row)) }
}

/// Adds a waypoint at a position in world units, unless the crew has ten.
/// SNISNET_068_WAYPOINT_CLEAR removes one.
///
/// Ownership: nothing is kept. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_068_client_add_waypoint(
    client: *mut snisnet_client,
    x: f64,
    y: f64,
    z: f64,
) -> snisnet_status {
    // SAFETY: the caller's handle is NULL or live.
    unsafe { send(client, || request::add_waypoint([x, y, z])) }
}

/// Queues one Opus packet of `length` bytes for `destination`, a SNISNET_068_VOICE_DESTINATION_
/// value. The server relays voice only after it has answered SNISNET_068_TALKING_STICK_REQUEST with
/// _GRANT, and until _RELEASE.
///
/// Ownership: the packet is copied. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_068_client_send_voice(
    client: *mut snisnet_client,
    destination: u32,
    packet: *const c_void,
    length: usize,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe { send(client, || request::voice(destination, array("packet", packet.cast(), length)?)) }
}

/// Reads the latest message about an object: its update if `type` is 0, or else a patch such as
/// SNISNET_068_SHIP_SDATA. Returns SNISNET_AGAIN if none has come, or a later message has superseded
/// it. For example, a scan that no cargo message follows means that the hold is empty.
///
/// Ownership: the result is a copy. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_068_client_get_message(
    client: *const snisnet_client,
    id: u32,
    r#type: u32,
    message: *mut snisnet_068_message,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        with(client, |client| {
            let out = output("message", message)?;
            latest(client, id, r#type)?.map(|it| snisnet_068_message::store(it, out)).transpose()
        })
    }
}

/// Reads a message that stays in force for the crew until it is replaced, such as
/// SNISNET_068_SCI_DETAILS. Some types have several, such as the stars, so count `index` up from 0
/// until the call returns SNISNET_AGAIN.
///
/// Ownership: the result is a copy. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_068_client_get_state(
    client: *const snisnet_client,
    r#type: u32,
    index: usize,
    message: *mut snisnet_068_message,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        with(client, |client| {
            let (out, layout) = (output("message", message)?, PROTOCOL.sendable(r#type)?);
            if layout.handling.effect != Effect::State {
                return Err(Error::invalid(format_args!("{layout} is not a state of the crew")));
            }
            let mut states =
                client.mirror().states().iter().filter(|it| it.layout().code == r#type);
            states.nth(index).map(|it| snisnet_068_message::store(it, out)).transpose()
        })
    }
}
