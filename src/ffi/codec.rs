//! Encoding and decoding SNIS001 messages, for programs that do their own I/O.

use std::ffi::{c_char, c_void};

use super::base::snisnet_status;
use super::boundary::{self, Opaque, array, guard, output, snisnet_message};
use crate::bridge::snis001::{Comms, Message, PROTOCOL};
use crate::protocol::{Decoder, Sender};
use crate::{Error, Result};

/// A stream that starts with a version tag and a login.
pub const SNISNET_FROM_CLIENT: u32 = 1;
/// A stream that a server sent.
pub const SNISNET_FROM_SERVER: u32 = 2;

/// Cuts one direction of a connection into messages, however its bytes arrive.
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

/// The game's name for an opcode, such as "UPDATE_SHIP", or NULL if it has none.
///
/// Ownership: static text. Threads: any.
#[unsafe(no_mangle)]
pub extern "C" fn snisnet_opcode_name(opcode: u32) -> *const c_char {
    snisnet_message::name_of(opcode)
}

/// Writes a message's wire form, and its length. If the buffer is short, only the length is
/// written; SNISNET_MAX_MESSAGE_LENGTH is always enough.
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

/// Reads the message that `bytes` start with, and stores its length in `used`. Returns
/// SNISNET_AGAIN, having written nothing, if the message is not all there.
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

/// Makes `message` a COMMS_TRANSMISSION of up to 255 bytes of text.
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

/// Writes a message as one line that is safe to print, such as `PLAY_SOUND sound=3`. The size
/// with its NUL goes to `needed` unless that is NULL, whether or not the buffer is large enough.
/// The password in a login is written as `(hidden)`.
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

/// Makes a decoder for a stream of SNIS001 from SNISNET_FROM_CLIENT or SNISNET_FROM_SERVER.
///
/// Ownership: end it with snisnet_decoder_free(). Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_decoder_new(
    sender: u32,
    decoder: *mut *mut snisnet_decoder,
) -> snisnet_status {
    // SAFETY: the caller's pointer is NULL or valid.
    unsafe { boundary::create(decoder, || Ok(Decoder::new(&PROTOCOL, checked_sender(sender)?))) }
}

/// Ends a decoder. Accepts NULL.
///
/// Ownership: the handle is gone. Threads: no other call on it may be running.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_decoder_free(decoder: *mut snisnet_decoder) {
    // SAFETY: the caller's handle is NULL or live.
    unsafe { boundary::destroy(decoder) }
}

/// Adds the next bytes of the stream.
///
/// Ownership: they are copied, and held until decoded. Threads: one at a time per handle.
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

/// Takes the next message, or returns SNISNET_AGAIN. SNISNET_ERR_PROTOCOL is final, because a
/// message of unknown length cannot be skipped; its text gives the offset.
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

/// Call this at the end of the stream, once snisnet_decoder_next() has returned SNISNET_AGAIN. It
/// gives SNISNET_ERR_TRUNCATED if part of a message is left.
///
/// Ownership: nothing is kept. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_decoder_finish(decoder: *const snisnet_decoder) -> snisnet_status {
    // SAFETY: the caller's handle is NULL or live.
    unsafe { boundary::with(decoder, |decoder| decoder.finish()) }
}
