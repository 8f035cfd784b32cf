//! Tables that describe a protocol's messages, and the code that encodes and decodes by any such
//! table.
//!
//! A message is an opcode, perhaps a sub-code, and a body whose layout depends on those two. All
//! numbers are big-endian. A [`Protocol`] is an ordinary value, so the decoder, the client and
//! server cores, the tool and the generators work with any of them. The tables themselves are in
//! [`crate::bridge`] and [`crate::engine`].

pub mod codec;
mod constants;
mod decoder;
mod exact;
mod field;
mod frame;
mod handling;
mod info_request;
mod layout;
mod login;
mod macros;
mod recogniser;
mod states;
mod table;
mod value;

pub use codec::{CText, Typed};
pub use constants::{Constant, SetKind, ValueSet};
pub use decoder::Decoder;
pub use exact::{AsExact, Exact};
pub use field::{Field, FieldKind, Mark};
pub use frame::{Frame, OwnedFrame};
pub use handling::{Effect, Handling, Kind};
pub use info_request::InfoRequest;
pub use layout::{BodyLayout, Direction, FrameError, Layout, Sender};
pub use login::{Login, Password};
pub(crate) use macros::{bodies, constants, messages, sets};
pub use recogniser::Recogniser;
pub use states::States;
pub use table::{Index, Protocol};
pub use value::{FieldValue, Fields, Items};

/// The id that stands for "no object".
pub const NO_ID: u32 = u32::MAX;
/// Every role, as a set of role bits.
pub const ALL_ROLES: u32 = u32::MAX;
