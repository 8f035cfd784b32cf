//! What a client sends.

use std::ffi::c_char;

use super::{snisnet_client, with_station};
use crate::Error;
use crate::bridge::station::{Instruction, command};
use crate::ffi::base::snisnet_status;
use crate::ffi::boundary::{bytes, snisnet_message};

/// Queues a request that has one value or none, and fills in the own ship's id if the request has
/// one. For example:
///
/// - SNISNET_OP_REQUEST_YAW with SNISNET_LEFT or SNISNET_RIGHT
/// - SNISNET_OP_REQUEST_THROTTLE with 0 to 255
/// - SNISNET_OP_REQUEST_SHIP_SDATA with an id
/// - SNISNET_OP_REQUEST_LASER with any value, which is ignored
/// - in SNIS068, a type such as SNISNET_068_SET_THROTTLE, in the same way
///
/// A setting, and in SNIS068 any request, fails with SNISNET_ERR_STATE while the client is not joined.
/// A request is sent as it is and not followed up; snisnet_client_command() does more.
///
/// Ownership: nothing is kept. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_client_request(
    client: *mut snisnet_client,
    opcode: u32,
    value: u32,
) -> snisnet_status {
    // SAFETY: the caller's handle is NULL or live.
    unsafe { with_station(client, |station| station.request(opcode, value)) }
}

/// Queues a command in a player's words, such as "throttle 80%", "power shields 200",
/// "fire torpedo" or "red-alert on", in either generation. `snisnet send --help` lists them. The
/// text is UTF-8, in any letter case. A blank line or a `#` comment does nothing.
///
/// The call fails with SNISNET_ERR_INVALID_ARGUMENT if the text is wrong, or the server cannot do
/// what it says. It fails with SNISNET_ERR_STATE while the client is not joined, unless
/// `keep_settings` keeps the command, and for an action that a destroyed ship cannot take.
///
/// A command that the server could still undo waits until SNISNET_CLIENT_ACCEPTED. If a command
/// then comes to nothing, or the connection ends before the server has read it,
/// SNISNET_CLIENT_COMMAND_FAILED says so.
///
/// Ownership: nothing is kept. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_client_command(
    client: *mut snisnet_client,
    text: *const c_char,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        with_station(client, |station| {
            let text = str::from_utf8(bytes("text", text)?)
                .map_err(|_| Error::invalid("text is not UTF-8"))?;
            let Some(line) = command::content(text) else { return Ok(()) };
            station.command(0, Instruction::Command(line.parse()?))
        })
    }
}

/// Queues a text of 1 to 255 bytes for comms. A text that is too long for one line is sent as
/// several. In SNIS001 every crew hears it, and in SNIS068 the crews on the same channel do. In
/// SNIS068 a text such as "/hail SB-03" or "/channel 5" is an instruction to the server.
///
/// Ownership: the text is copied. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_client_say(
    client: *mut snisnet_client,
    text: *const c_char,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe { with_station(client, |station| station.say(bytes("text", text)?)) }
}

/// Queues any request of SNIS001, exactly as given. It is sent at the next service. Once 64 KiB
/// are waiting, every function that sends fails with SNISNET_ERR_LIMIT and queues nothing.
///
/// Ownership: the message is copied. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_client_send(
    client: *mut snisnet_client,
    message: *const snisnet_message,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        with_station(client, |station| {
            let message = snisnet_message::checked(message)?;
            station.send(message.typed.to_request(&message.raw)?)
        })
    }
}
