//! Encoding and decoding SNIS068 messages, for programs that do their own I/O.

use std::ffi::{c_char, c_void};

use crate::bridge::snis068::PROTOCOL;
use crate::ffi::base::snisnet_status;
use crate::ffi::boundary::{self, guard, output, snisnet_068_message};
use crate::ffi::codec::{checked_sender, snisnet_decoder};
use crate::protocol::Decoder;

/// Returns the name of a message's type, such as "SET_THROTTLE", or NULL if the type is unknown.
///
/// Ownership: the text is static. Threads: any.
#[unsafe(no_mangle)]
pub extern "C" fn snisnet_068_type_name(message_type: u32) -> *const c_char {
    snisnet_068_message::name_of(message_type)
}

/// Encodes `message` into `buffer`, and stores the number of bytes in `length`. If `capacity` is
/// too small, it stores only the length and returns SNISNET_ERR_BUFFER_TOO_SMALL. A capacity of
/// SNISNET_068_MAX_MESSAGE_LENGTH is always enough. The ranges of fields are not checked, so any
/// decoded message can be encoded again.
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

/// Decodes the message at the start of `bytes`, and stores its length in bytes in `used`. `sender`
/// is SNISNET_FROM_CLIENT or SNISNET_FROM_SERVER, because some opcodes differ by direction. If the
/// message is incomplete, it writes nothing and returns SNISNET_AGAIN.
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

/// Sets the text and its length field in a message that has exactly one text. It adds a NUL if the
/// game sends one. Set `type` first; the other fields are kept.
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

/// Formats a message as one line that is safe to print, such as `PLAY_SOUND sound=3`. Unless
/// `needed` is NULL, it receives the size of the line in bytes, including the NUL, even if `buffer`
/// is too small. The password in a login is written as `(hidden)`.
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

/// Creates a decoder for a SNIS068 stream. `sender` is SNISNET_FROM_CLIENT or SNISNET_FROM_SERVER.
/// Use it with snisnet_decoder_feed(), snisnet_068_decoder_next() and snisnet_decoder_finish().
///
/// Ownership: free the decoder with snisnet_decoder_free(). Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_068_decoder_new(
    sender: u32,
    decoder: *mut *mut snisnet_decoder,
) -> snisnet_status {
    // SAFETY: the caller's pointer is NULL or valid.
    unsafe { boundary::create(decoder, || Ok(Decoder::new(&PROTOCOL, checked_sender(sender)?))) }
}

/// Takes the next complete message, or returns SNISNET_AGAIN if more bytes are needed. A decoder
/// cannot recover from SNISNET_ERR_PROTOCOL, because a message of unknown length cannot be skipped.
/// snisnet_last_error() then gives the offset in the stream.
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
