//! Messages as C holds them. Their headers come from the tables, not from cbindgen.

use std::mem::MaybeUninit;

use super::null;
use crate::Result;
use crate::bridge::{snis001, snis068};
use crate::protocol::{Frame, Layout, OwnedFrame, Typed};

/// Any message of one protocol, and the wire integers that make a relay exact.
#[repr(C)]
pub struct CMessage<M: Typed> {
    pub(crate) typed: M,
    pub(crate) raw: M::Raw,
}

pub type snisnet_message = CMessage<snis001::Message>;
pub type snisnet_068_message = CMessage<snis068::Message>;

impl<M: Typed> CMessage<M> {
    /// A caller's message, once its code is known to be one that `M` has.
    ///
    /// # Safety
    /// `message` is NULL or points to a message whose body for its code is initialised.
    #[inline(always)]
    pub(crate) unsafe fn checked<'a>(message: *const Self) -> Result<&'a Self> {
        // SAFETY: the caller's promise; the code is the first field.
        let code = *unsafe { message.cast::<u32>().as_ref() }.ok_or_else(|| null("message"))?;
        if !M::has_code(code) {
            return Err(M::protocol().not_sendable(code));
        }
        // SAFETY: the tag is valid, and a body holds only numbers, for which any bytes are.
        Ok(unsafe { &*message })
    }

    /// Decodes in place, and returns the length. Nothing is written unless a message is whole.
    #[inline(always)]
    pub(crate) fn decode(
        layout: &Layout,
        bytes: &[u8],
        out: &mut MaybeUninit<Self>,
    ) -> Option<usize> {
        let out = out.as_mut_ptr();
        M::decode(layout, bytes, |typed, raw, length| {
            // SAFETY: both fields are inside `out`.
            unsafe {
                (&raw mut (*out).typed).write(typed);
                (&raw mut (*out).raw).write(raw);
            }
            length
        })
    }

    /// Gives C a frame, or an error if that is of another protocol.
    #[inline]
    pub(crate) fn store(frame: Frame, out: &mut MaybeUninit<Self>) -> Result<()> {
        M::protocol().check_own(frame.layout())?;
        Self::decode(frame.layout(), frame.bytes(), out);
        Ok(())
    }

    pub(crate) fn to_frame(&self) -> Result<OwnedFrame> {
        self.typed.relay(&self.raw)
    }
}
