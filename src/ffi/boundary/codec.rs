//! The bodies of the C functions that encode, decode and describe a message, for any protocol.
//!
//! Every unsafe function here has the same safety rule: each pointer is NULL or valid.

use std::ffi::{c_char, c_void};
use std::marker::PhantomData;
use std::mem::MaybeUninit;
use std::{ptr, slice};

use super::{CMessage, array, null, output};
use crate::protocol::{Decoder, Layout, Sender, Typed};
use crate::{Error, ErrorKind, Result};

impl<M: Typed> CMessage<M> {
    /// The name of the message with this code, or NULL if there is none.
    pub(crate) fn name_of(code: u32) -> *const c_char {
        M::protocol().layout(code).map_or(ptr::null(), |layout| layout.c_name.as_ptr().cast())
    }

    /// Encodes the message into `buffer` if it fits, and stores its length in either case.
    #[inline(always)]
    pub(crate) unsafe fn encode_into(
        message: *const Self,
        buffer: *mut c_void,
        capacity: usize,
        length: *mut usize,
    ) -> Result<()> {
        // SAFETY: the module's rule.
        let (message, buffer, length) = unsafe {
            (Self::checked(message)?, Buffer::new(buffer, capacity)?, output("length", length)?)
        };
        let needed = message.typed.encode(&message.raw, |length| buffer.first(length));
        let needed = *length.write(needed.map_err(Error::invalid)?);
        if needed > capacity {
            return Err(too_small(message.typed.layout(), needed, capacity));
        }
        Ok(())
    }

    /// Decodes the message that the bytes start with, which one of `senders` sent. Returns `None`
    /// if the message is incomplete. `decode` is [`CMessage::decode`] or its inlined form.
    #[inline(always)]
    pub(crate) unsafe fn decode_from<const N: usize>(
        senders: [Sender; N],
        bytes: *const c_void,
        length: usize,
        message: *mut Self,
        used: *mut usize,
        decode: impl FnOnce(&Layout, &[u8], &mut MaybeUninit<Self>) -> Option<usize>,
    ) -> Result<Option<()>> {
        // SAFETY: the module's rule.
        let (bytes, message, used) = unsafe {
            let bytes = array("bytes", bytes.cast::<u8>(), length)?;
            (bytes, output("message", message)?, output("used", used)?)
        };
        let layout = senders.iter().find_map(|&sender| M::protocol().find(sender, bytes));
        match layout.and_then(|layout| decode(layout, bytes, message)) {
            Some(length) => Ok(Some(_ = used.write(length))),
            None => Self::why_not_decoded(&senders, bytes),
        }
    }

    #[cold]
    fn why_not_decoded(senders: &[Sender], bytes: &[u8]) -> Result<Option<()>> {
        let readings = senders.iter().map(|&sender| M::protocol().parse_frame(sender, bytes));
        match readings.reduce(Result::or) {
            Some(Err(cause)) => {
                Err(Error::new(ErrorKind::Protocol, format_args!("{cause} at offset 0")))
            }
            _ => Ok(None),
        }
    }

    /// Writes the message as one printable line if it fits. The line's size, with the NUL, is
    /// stored in either case.
    pub(crate) unsafe fn describe(
        message: *const Self,
        buffer: *mut c_char,
        capacity: usize,
        needed: *mut usize,
    ) -> Result<()> {
        // SAFETY: the module's rule.
        let (message, buffer, needed) = unsafe {
            let message = Self::checked(message)?;
            (message, Buffer::new(buffer.cast(), capacity)?, output("needed", needed).ok())
        };
        let line = format!("{}\0", message.to_frame()?.frame());
        needed.map(|needed| needed.write(line.len()));
        let short = || too_small(message.typed.layout(), line.len(), capacity);
        buffer.first(line.len()).ok_or_else(short)?.copy_from_slice(line.as_bytes());
        Ok(())
    }

    /// Takes a decoder's next message. If the decoder is for another protocol, it fails and
    /// consumes nothing.
    #[inline]
    pub(crate) unsafe fn take(decoder: &mut Decoder, message: *mut Self) -> Result<Option<()>> {
        let (its, ours) = (decoder.protocol(), M::protocol());
        if its != ours {
            let cause = format!("the decoder reads {its}, and this call is for {ours}");
            return Err(Error::invalid(cause));
        }
        // SAFETY: the module's rule.
        let message = unsafe { output("message", message) }?;
        let frame = decoder.next_frame()?;
        Ok(frame.map(|frame| _ = Self::decode(frame.layout(), frame.bytes(), message)))
    }
}

#[cold]
fn too_small(what: &Layout, needed: usize, capacity: usize) -> Error {
    let message = format!("{what} needs {needed} bytes, and the buffer holds {capacity}");
    Error::new(ErrorKind::BufferTooSmall, message)
}

/// A caller's buffer, whose bytes may be uninitialised.
struct Buffer<'a> {
    start: *mut u8,
    capacity: usize,
    borrow: PhantomData<&'a mut [u8]>,
}

impl<'a> Buffer<'a> {
    #[inline]
    unsafe fn new(start: *mut c_void, capacity: usize) -> Result<Self> {
        if start.is_null() && capacity > 0 {
            return Err(null("buffer"));
        }
        Ok(Self { start: start.cast(), capacity, borrow: PhantomData })
    }

    /// The first `length` bytes, zeroed, if the buffer has so many. `length` is not 0.
    #[inline(always)]
    fn first(self, length: usize) -> Option<&'a mut [u8]> {
        if length > self.capacity {
            return None;
        }
        // SAFETY: the buffer is writable for its capacity, and these bytes are initialised first.
        unsafe {
            self.start.write_bytes(0, length);
            Some(slice::from_raw_parts_mut(self.start, length))
        }
    }
}
