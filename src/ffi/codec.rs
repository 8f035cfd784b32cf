//! Encoding and decoding SNIS001 messages, for programs that do their own I/O.

use std::ffi::{c_char, c_void};
use std::{ptr, slice};

use super::base::snisnet_status;
use super::boundary::{self, Opaque, array, guard, null, output, snisnet_message};
use crate::games::snis001::{Comms, Message, PROTOCOL};
use crate::protocol::{Decoder, Layout, Sender, Typed};
use crate::{Error, ErrorKind, Result};

/// A stream that starts with "SNIS001" and a login.
pub const SNISNET_FROM_CLIENT: u32 = 1;
/// A stream that a server sent.
pub const SNISNET_FROM_SERVER: u32 = 2;

/// Cuts one direction of a connection into messages, however its bytes arrive.
pub struct snisnet_decoder;

impl Opaque for snisnet_decoder {
    const NAME: &str = "decoder";
    type Inner = Decoder;
}

#[cold]
fn too_small(what: &Layout, needed: usize, capacity: usize) -> Error {
    let message = format!("{what} needs {needed} bytes, and the buffer holds {capacity}");
    Error::new(ErrorKind::BufferTooSmall, message)
}

/// # Safety
/// `buffer` is NULL or writable for `capacity` bytes.
#[inline]
unsafe fn writable<'a>(buffer: *mut c_void, capacity: usize) -> Result<&'a mut [u8]> {
    match capacity {
        0 => Ok(&mut []),
        _ if buffer.is_null() => Err(null("buffer")),
        // SAFETY: the caller's promise. The bytes are only written.
        _ => Ok(unsafe { slice::from_raw_parts_mut(buffer.cast(), capacity.min(isize::MAX as _)) }),
    }
}

/// The game's name for an opcode, such as "UPDATE_SHIP", or NULL if it has none.
///
/// Ownership: static text. Threads: any.
#[unsafe(no_mangle)]
pub extern "C" fn snisnet_opcode_name(opcode: u32) -> *const c_char {
    PROTOCOL.layout(opcode).map_or(ptr::null(), |layout| layout.c_name.as_ptr().cast())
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
    guard(|| {
        // SAFETY: the caller's pointers are NULL or valid.
        let (message, buffer, length) = unsafe {
            let message = snisnet_message::checked(message)?;
            (message, writable(buffer, capacity)?, output("length", length)?)
        };
        let needed = message.typed.encode(&message.raw, buffer).map_err(Error::invalid)?;
        length.write(needed);
        if needed > buffer.len() {
            return Err(too_small(message.typed.layout(), needed, capacity));
        }
        Ok(())
    })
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
    guard(|| {
        // SAFETY: the caller's pointers are NULL or valid.
        let (bytes, message, used) = unsafe {
            let bytes = array("bytes", bytes.cast::<u8>(), length)?;
            (bytes, output("message", message)?, output("used", used)?)
        };
        let layout = PROTOCOL.find(Sender::Server, bytes).or(PROTOCOL.find(Sender::Client, bytes));
        match layout.and_then(|layout| snisnet_message::decode(layout, bytes, message)) {
            Some(length) => Ok(Some(_ = used.write(length))),
            None => why_not_decoded(bytes),
        }
    })
}

#[cold]
fn why_not_decoded(bytes: &[u8]) -> Result<Option<()>> {
    let violation = |cause| Error::new(ErrorKind::Protocol, format_args!("{cause} at offset 0"));
    let [either, or] = [Sender::Server, Sender::Client].map(|sender| PROTOCOL.first(sender, bytes));
    either.or(or).map(|_| None).map_err(violation)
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
///
/// Ownership: nothing is kept. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_message_describe(
    message: *const snisnet_message,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> snisnet_status {
    guard(|| {
        // SAFETY: the caller's pointers are NULL or valid.
        let (message, buffer, needed) = unsafe {
            let message = snisnet_message::checked(message)?;
            (message, writable(buffer.cast(), capacity)?, output("needed", needed).ok())
        };
        let line = format!("{}\0", message.to_frame()?.frame());
        needed.map(|needed| needed.write(line.len()));
        let short = || too_small(message.typed.layout(), line.len(), capacity);
        buffer.get_mut(..line.len()).ok_or_else(short)?.copy_from_slice(line.as_bytes());
        Ok(())
    })
}

/// Makes a decoder for a stream from SNISNET_FROM_CLIENT or SNISNET_FROM_SERVER.
///
/// Ownership: end it with snisnet_decoder_free(). Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_decoder_new(
    sender: u32,
    decoder: *mut *mut snisnet_decoder,
) -> snisnet_status {
    let make = || match sender {
        SNISNET_FROM_CLIENT => Ok(Decoder::new(&PROTOCOL, Sender::Client)),
        SNISNET_FROM_SERVER => Ok(Decoder::new(&PROTOCOL, Sender::Server)),
        _ => Err(Error::invalid(format_args!("sender is {sender}, not a SNISNET_FROM_ value"))),
    };
    // SAFETY: the caller's pointer is NULL or valid.
    unsafe { boundary::create(decoder, make) }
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
    unsafe {
        boundary::with(decoder, |decoder| {
            let message = output("message", message)?;
            let frame = decoder.next_frame()?;
            frame.map(|frame| snisnet_message::store(frame, message)).transpose()
        })
    }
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
