//! Encoding and decoding SNIS001 messages, for programs that do their own I/O.

use std::ffi::{c_char, c_void};

use super::base::snisnet_status;
use super::boundary::{self, Opaque, array, guard, output, snisnet_message};
use crate::bridge::snis001::{Comms, Message, PROTOCOL};
use crate::protocol::{Decoder, Sender};
use crate::{Error, Result};

/// Sender: a client. Its stream starts with a version tag and a login.
pub const SNISNET_FROM_CLIENT: u32 = 1;
/// Sender: a server.
pub const SNISNET_FROM_SERVER: u32 = 2;

/// A stream decoder. It splits the bytes that one side of a connection sent into messages, and
/// accepts those bytes in pieces of any size.
pub struct snisnet_decoder;

impl Opaque for snisnet_decoder {
    const NAME: &str = "decoder";
    type Inner = Decoder;
}

pub(super) fn checked_sender(sender: u32) -> Result<Sender> {
    match sender {
        SNISNET_FROM_CLIENT => Ok(Sender::Client),
        SNISNET_FROM_SERVER => Ok(Sender::Server),
        _ => Err(Error::invalid(format_args!("sender is {sender}, not a SNISNET_FROM_ value"))),
    }
}

/// Returns the game's name for an opcode, such as "UPDATE_SHIP", or NULL if the opcode is unknown.
///
/// Ownership: the text is static. Threads: any.
#[unsafe(no_mangle)]
pub extern "C" fn snisnet_opcode_name(opcode: u32) -> *const c_char {
    snisnet_message::name_of(opcode)
}

/// Encodes `message` into `buffer`, and stores the number of bytes in `length`. If `capacity` is
/// too small, it stores only the length and returns SNISNET_ERR_BUFFER_TOO_SMALL. A capacity of
/// SNISNET_MAX_MESSAGE_LENGTH is always enough.
///
/// Ownership: nothing is kept or allocated. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_message_encode(
    message: *const snisnet_message,
    buffer: *mut c_void,
    capacity: usize,
    length: *mut usize,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    guard(|| unsafe { snisnet_message::encode_into(message, buffer, capacity, length) })
}

/// Decodes the message at the start of `bytes`, and stores its length in bytes in `used`. If the
/// message is incomplete, it writes nothing and returns SNISNET_AGAIN.
///
/// Ownership: nothing is kept or allocated. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_message_decode(
    bytes: *const c_void,
    length: usize,
    message: *mut snisnet_message,
    used: *mut usize,
) -> snisnet_status {
    let senders = [Sender::Server, Sender::Client];
    let decode = snisnet_message::decode_inline;
    // SAFETY: the caller's pointers are NULL or valid.
    guard(|| unsafe { snisnet_message::decode_from(senders, bytes, length, message, used, decode) })
}

/// Sets `message` to a COMMS_TRANSMISSION that carries `text`, which may have up to 255 bytes.
///
/// Ownership: the text is copied. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_message_set_comms(
    message: *mut snisnet_message,
    text: *const c_char,
) -> snisnet_status {
    guard(|| {
        // SAFETY: the caller's pointers are NULL or valid. The text may lie inside the message,
        // so it is copied before the message is borrowed.
        unsafe {
            let typed = Message::CommsTransmission(Comms::checked(boundary::bytes("text", text)?)?);
            output("message", message)?.write(snisnet_message { typed, raw: Default::default() });
        }
        Ok(())
    })
}

/// Formats a message as one line that is safe to print, such as `PLAY_SOUND sound=3`. Unless
/// `needed` is NULL, it receives the size of the line in bytes, including the NUL, even if `buffer`
/// is too small. The password in a login is written as `(hidden)`.
///
/// Ownership: nothing is kept. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_message_describe(
    message: *const snisnet_message,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    guard(|| unsafe { snisnet_message::describe(message, buffer, capacity, needed) })
}

/// Creates a decoder for a SNIS001 stream. `sender` is SNISNET_FROM_CLIENT or SNISNET_FROM_SERVER.
///
/// Ownership: free the decoder with snisnet_decoder_free(). Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_decoder_new(
    sender: u32,
    decoder: *mut *mut snisnet_decoder,
) -> snisnet_status {
    // SAFETY: the caller's pointer is NULL or valid.
    unsafe { boundary::create(decoder, || Ok(Decoder::new(&PROTOCOL, checked_sender(sender)?))) }
}

/// Frees a decoder. It accepts NULL.
///
/// Ownership: the handle becomes invalid. Threads: no other call on it may be running.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_decoder_free(decoder: *mut snisnet_decoder) {
    // SAFETY: the caller's handle is NULL or live.
    unsafe { boundary::destroy(decoder) }
}

/// Gives the decoder the next `length` bytes of the stream.
///
/// Ownership: the bytes are copied, and held until they are decoded. Threads: one at a time per
/// handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_decoder_feed(
    decoder: *mut snisnet_decoder,
    bytes: *const c_void,
    length: usize,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        boundary::with(decoder, |decoder| {
            array("bytes", bytes.cast(), length).map(|bytes| decoder.feed(bytes))
        })
    }
}

/// Takes the next complete message, or returns SNISNET_AGAIN if more bytes are needed. A decoder
/// cannot recover from SNISNET_ERR_PROTOCOL, because a message of unknown length cannot be skipped.
/// snisnet_last_error() then gives the offset in the stream.
///
/// Ownership: the message is a copy. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_decoder_next(
    decoder: *mut snisnet_decoder,
    message: *mut snisnet_message,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe { boundary::with(decoder, |decoder| snisnet_message::take(decoder, message)) }
}

/// Checks that the stream ended between two messages, and returns SNISNET_ERR_TRUNCATED if it did
/// not. Call it after the last bytes, once snisnet_decoder_next() has returned SNISNET_AGAIN.
///
/// Ownership: nothing is kept. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_decoder_finish(decoder: *const snisnet_decoder) -> snisnet_status {
    // SAFETY: the caller's handle is NULL or live.
    unsafe { boundary::with(decoder, |decoder| decoder.finish()) }
}
