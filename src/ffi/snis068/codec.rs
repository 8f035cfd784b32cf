//! Encoding and decoding, for programs that do their own I/O.

use std::ffi::{c_char, c_void};

use crate::bridge::snis068::PROTOCOL;
use crate::ffi::base::snisnet_status;
use crate::ffi::boundary::{self, guard, output, snisnet_068_message};
use crate::ffi::codec::{checked_sender, snisnet_decoder};
use crate::protocol::Decoder;

/// The name of a message's type, such as "SET_THROTTLE", or NULL if it has none.
///
/// Ownership: static text. Threads: any.
#[unsafe(no_mangle)]
pub extern "C" fn snisnet_068_type_name(message_type: u32) -> *const c_char {
    snisnet_068_message::name_of(message_type)
}

/// Writes a message's wire form, and its length. If the buffer is short, only the length is
/// written; SNISNET_068_MAX_MESSAGE_LENGTH is always enough. Whatever can be decoded can be
/// encoded, so the ranges of fields are not checked.
///
/// Ownership: nothing is kept or allocated. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_068_message_encode(
    message: *const snisnet_068_message,
    buffer: *mut c_void,
    capacity: usize,
    length: *mut usize,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    guard(|| unsafe { snisnet_068_message::encode_into(message, buffer, capacity, length) })
}

/// Reads the message that `bytes` start with, and stores its length in `used`. `sender` is
/// SNISNET_FROM_CLIENT or SNISNET_FROM_SERVER, since some opcodes differ by direction. Returns
/// SNISNET_AGAIN, having written nothing, if the message is not all there.
///
/// Ownership: nothing is kept or allocated. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_068_message_decode(
    sender: u32,
    bytes: *const c_void,
    length: usize,
    message: *mut snisnet_068_message,
    used: *mut usize,
) -> snisnet_status {
    guard(|| {
        let (senders, decode) = ([checked_sender(sender)?], snisnet_068_message::decode);
        // SAFETY: the caller's pointers are NULL or valid.
        unsafe { snisnet_068_message::decode_from(senders, bytes, length, message, used, decode) }
    })
}

/// Sets the text of a message that has exactly one, and its length, with a NUL where the game
/// sends one. Set `type` first; the other fields are kept.
///
/// Ownership: the text is copied. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_068_message_set_text(
    message: *mut snisnet_068_message,
    text: *const c_char,
) -> snisnet_status {
    guard(|| {
        // SAFETY: the caller's pointers are NULL or valid. The text may lie inside the message,
        // so it is copied before the message is written.
        unsafe {
            let mut frame = snisnet_068_message::checked(message)?.to_frame()?;
            frame.set_text(boundary::bytes("text", text)?)?;
            snisnet_068_message::store(frame.frame(), output("message", message)?)
        }
    })
}

/// Writes a message as one line that is safe to print, such as `PLAY_SOUND sound=3`. The size
/// with its NUL goes to `needed` unless that is NULL, whether or not the buffer is large enough.
/// The password in a login is written as `(hidden)`.
///
/// Ownership: nothing is kept. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_068_message_describe(
    message: *const snisnet_068_message,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    guard(|| unsafe { snisnet_068_message::describe(message, buffer, capacity, needed) })
}

/// Makes a decoder for a stream from SNISNET_FROM_CLIENT or SNISNET_FROM_SERVER. It is fed and
/// finished by snisnet_decoder_feed() and snisnet_decoder_finish().
///
/// Ownership: end it with snisnet_decoder_free(). Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_068_decoder_new(
    sender: u32,
    decoder: *mut *mut snisnet_decoder,
) -> snisnet_status {
    // SAFETY: the caller's pointer is NULL or valid.
    unsafe { boundary::create(decoder, || Ok(Decoder::new(&PROTOCOL, checked_sender(sender)?))) }
}

/// Takes the next message, or returns SNISNET_AGAIN. SNISNET_ERR_PROTOCOL is final, because a
/// message of unknown length cannot be skipped; its text gives the offset.
///
/// Ownership: the message is a copy. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_068_decoder_next(
    decoder: *mut snisnet_decoder,
    message: *mut snisnet_068_message,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe { boundary::with(decoder, |decoder| snisnet_068_message::take(decoder, message)) }
}
