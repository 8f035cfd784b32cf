//! What a client sends.

use std::ffi::c_char;

use super::{snisnet_client, with_client};
use crate::Error;
use crate::bridge::station::command::{self, Order};
use crate::ffi::base::snisnet_status;
use crate::ffi::boundary::{bytes, snisnet_message};

/// Queues a request that has one value or none, and names the own ship in it where that is needed.
/// For example:
///
/// - SNISNET_OP_REQUEST_YAW with SNISNET_LEFT or SNISNET_RIGHT
/// - SNISNET_OP_REQUEST_THROTTLE with 0 to 255
/// - SNISNET_OP_REQUEST_SHIP_SDATA with an id
/// - SNISNET_OP_REQUEST_LASER with any value, which is ignored
/// - in SNIS068, a type such as SNISNET_068_SET_THROTTLE, in the same way
///
/// A setting, and in SNIS068 any request, gives SNISNET_ERR_STATE while the client is not joined.
///
/// Ownership: nothing is kept. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_client_request(
    client: *mut snisnet_client,
    opcode: u32,
    value: u32,
) -> snisnet_status {
    // SAFETY: the caller's handle is NULL or live.
    unsafe { with_client(client, |client| client.request(opcode, value)) }
}

/// Queues a command in a player's words, such as "throttle 80%", "power shields 200",
/// "fire torpedo" or "red-alert on", in either generation. `snisnet send --help` lists them. The
/// text is UTF-8, in any letter case. A blank line or a `#` comment does nothing.
///
/// SNISNET_ERR_INVALID_ARGUMENT says what is wrong with the text, or that the protocol lacks the
/// command. A text that is right gives SNISNET_ERR_STATE while the client is not joined.
///
/// Ownership: nothing is kept. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_client_command(
    client: *mut snisnet_client,
    text: *const c_char,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        with_client(client, |client| {
            let text = str::from_utf8(bytes("text", text)?)
                .map_err(|_| Error::invalid("text is not UTF-8"))?;
            let Some(line) = command::content(text) else { return Ok(()) };
            let order: Order = line.parse()?;
            // Until the join, the protocol may not be the one that it will be.
            client.visit().joined_ship()?;
            client.send_for_own_ship(order.request(client.protocol())?)
        })
    }
}

/// Queues a line of comms, of 1 to 255 bytes. It is heard cut to 98 bytes, with the ship's name:
/// in SNIS001 by every crew, and in SNIS068 by those on the channel. There a line such as
/// "/hail SB-03" or "/channel 5" is a command.
///
/// Ownership: the text is copied. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_client_say(
    client: *mut snisnet_client,
    text: *const c_char,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe { with_client(client, |client| client.say(bytes("text", text)?)) }
}

/// Queues any request of SNIS001, exactly as given. It leaves at the next service. Once 64 KiB are waiting,
/// this and the two functions above give SNISNET_ERR_LIMIT and queue nothing.
///
/// Ownership: the message is copied. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_client_send(
    client: *mut snisnet_client,
    message: *const snisnet_message,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        with_client(client, |client| {
            let message = snisnet_message::checked(message)?;
            client.send(message.typed.to_request(&message.raw)?)
        })
    }
}
