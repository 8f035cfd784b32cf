//! Messages as C holds them. Their headers come from the tables, not from cbindgen.

use std::mem::MaybeUninit;

use super::null;
use super::padding::Padding;
use crate::Result;
use crate::bridge::{snis001, snis068};
use crate::protocol::codec::{Body, Receiver};
use crate::protocol::{Exact, Frame, Layout, OwnedFrame, Typed};

/// Any message of one protocol, as C holds it.
pub type CMessage<M> = Exact<M>;

pub type snisnet_message = CMessage<snis001::Message>;
pub type snisnet_068_message = CMessage<snis068::Message>;

impl<M: Typed> CMessage<M> {
    /// Borrows a caller's message, after checking that `M` has a message with its code.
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
        // SAFETY: the tag is valid, and a body holds only numbers, for which any bytes are valid.
        Ok(unsafe { &*message })
    }

    /// Decodes into `out`, and returns the message's length. Nothing is written unless the message
    /// is whole.
    ///
    /// Not inlined, because each copy of it holds the code for every message of the protocol.
    #[inline(never)]
    pub(crate) fn decode(
        layout: &Layout,
        bytes: &[u8],
        out: &mut MaybeUninit<Self>,
    ) -> Option<usize> {
        Self::decode_inline(layout, bytes, out)
    }

    /// [`CMessage::decode`], for a caller to which one function call is a large part of the work.
    #[inline(always)]
    pub(crate) fn decode_inline(
        layout: &Layout,
        bytes: &[u8],
        out: &mut MaybeUninit<Self>,
    ) -> Option<usize> {
        M::decode_to(layout, bytes, InPlace(out))
    }

    /// Decodes a frame for C. It fails if the frame belongs to another protocol.
    #[inline]
    pub(crate) fn store(frame: Frame, out: &mut MaybeUninit<Self>) -> Result<()> {
        M::protocol().check_contains(frame.layout())?;
        Self::decode(frame.layout(), frame.bytes(), out);
        Ok(())
    }

    pub(crate) fn to_frame(&self) -> Result<OwnedFrame> {
        self.typed.encode_exact(&self.raw)
    }
}

/// Stores a decoded message where C wants it. The padding before and inside the body is zeroed, and
/// the rest of the union is left as it was.
struct InPlace<'a, M: Typed>(&'a mut MaybeUninit<CMessage<M>>);

impl<M: Typed> Receiver<M> for InPlace<'_, M> {
    type Output = usize;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn receive<B: Body>(
        self,
        code: u32,
        body: B,
        _variant: impl FnOnce(B) -> M,
        raw: M::Raw,
        length: usize,
    ) -> usize {
        let padding = const {
            assert!(Padding::of(B::KIND).size == size_of::<B>());
            &Padding::of(B::KIND)
        };
        let (message, body_offset) = (self.0.as_mut_ptr(), align_of::<M>());
        // SAFETY: `M` comes first, and is a `repr(C, u32)` enum: a code, and then at the next aligned
        // offset a union of the bodies, one of which is `B`.
        unsafe {
            let start = message.cast::<u8>();
            start.write_bytes(0, body_offset);
            start.cast::<u32>().write(code);
            start.add(body_offset).cast::<B>().write(body);
            padding.clear(start.add(body_offset));
            (&raw mut (*message).raw).write(raw);
        }
        length
    }
}
