//! A decoded message together with the wire integers that let it be encoded again unchanged.

use super::{Frame, Typed};
use crate::{Error, Result};

/// A message, and the [`Typed::Raw`] integers that it was decoded from. C's message structs have this
/// layout.
#[repr(C)]
pub struct Exact<M: Typed> {
    /// The message.
    pub typed: M,
    /// The wire integers of its real numbers.
    pub raw: M::Raw,
}

impl<M: Typed> Exact<M> {
    /// Decodes a frame. It fails if the frame belongs to another protocol.
    pub fn of(frame: Frame) -> Result<Self> {
        M::protocol().check_contains(frame.layout())?;
        M::decode(frame.layout(), frame.bytes(), |typed, raw, _| Self { typed, raw })
            .ok_or_else(|| Error::invalid(format_args!("{} is not whole", frame.layout())))
    }
}

/// A message of type `M`, alone or as an [`Exact`].
pub trait AsExact<M: Typed> {
    /// The message, and its wire integers. Those are all 0 for a message that was never decoded.
    fn as_exact(&self) -> (&M, M::Raw);
}

impl<M: Typed> AsExact<M> for M {
    #[inline]
    fn as_exact(&self) -> (&M, M::Raw) {
        (self, M::Raw::default())
    }
}

impl<M: Typed> AsExact<M> for Exact<M> {
    #[inline]
    fn as_exact(&self) -> (&M, M::Raw) {
        (&self.typed, self.raw)
    }
}
