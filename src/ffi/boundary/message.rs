//! Messages as C holds them. Their header comes from the message table, not from cbindgen.

use std::ffi::{CString, c_char};
use std::mem::MaybeUninit;
use std::time::Instant;

use super::null;
use crate::net::{Driver, Io, Ready};
use crate::protocol::{Frame, FrameError, Message, RawScaled};
use crate::{Error, Result};

#[repr(C)]
pub struct snisnet_message {
    pub(crate) typed: Message,
    pub(crate) raw: RawScaled,
}

impl snisnet_message {
    /// A caller's message, once its opcode is known to be one that `Message` has.
    ///
    /// # Safety
    /// `message` is NULL or points to a message whose body for its opcode is initialised.
    #[inline(always)]
    pub(crate) unsafe fn checked<'a>(message: *const Self) -> Result<&'a Self> {
        // SAFETY: the caller's promise; the opcode is the first field.
        let opcode = unsafe { message.cast::<u32>().as_ref() }.ok_or_else(|| null("message"))?;
        if !Message::has_opcode(*opcode) {
            return Err(Error::invalid(FrameError::about(*opcode)));
        }
        // SAFETY: the tag is valid, and a body holds only numbers, for which any bytes are.
        Ok(unsafe { &*message })
    }

    /// Decodes in place, and returns the length. Nothing is written unless a message is whole.
    #[inline(always)]
    pub(crate) fn decode(bytes: &[u8], out: &mut MaybeUninit<Self>) -> Option<usize> {
        let out = out.as_mut_ptr();
        Message::decode(bytes, |typed, raw| {
            // SAFETY: both fields are inside `out`.
            unsafe {
                (&raw mut (*out).typed).write(typed);
                (&raw mut (*out).raw).write(raw);
            }
        })
    }
}

/// A driver, with room for what its latest event points to.
pub(crate) struct Lending<D> {
    pub(crate) inner: D,
    message: Box<MaybeUninit<snisnet_message>>,
    text: CString,
}

impl<D> Lending<D> {
    pub(crate) fn new(inner: D) -> Self {
        Self { inner, message: Box::new(MaybeUninit::zeroed()), text: CString::default() }
    }

    pub(crate) fn lend_message(&mut self, frame: Frame) -> *const snisnet_message {
        snisnet_message::decode(frame.bytes(), &mut self.message);
        self.message.as_ptr()
    }

    pub(crate) fn lend_reason(&mut self, reason: &Error) -> *const c_char {
        self.text = CString::new(reason.to_string()).unwrap_or_default();
        self.text.as_ptr()
    }
}

impl<D: Driver> Driver for Lending<D> {
    fn on_ready(&mut self, io: &mut Io, ready: Ready, now: Instant) {
        self.inner.on_ready(io, ready, now);
    }

    fn advance(&mut self, io: &mut Io, now: Instant) {
        self.inner.advance(io, now);
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        self.inner.deadline(now)
    }

    fn has_events(&self) -> bool {
        self.inner.has_events()
    }

    fn shut_down(&mut self, io: &mut Io, now: Instant) {
        self.inner.shut_down(io, now);
    }
}
