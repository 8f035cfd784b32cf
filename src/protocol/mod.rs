//! What every protocol is made of: a table of messages, and the code that reads any such table.
//!
//! A message is an opcode, perhaps a sub-code, and a body that these fix, all big-endian. A
//! [`Protocol`] is a value: the decoder, the cores, the tool and the generators take a reference
//! to one. The tables themselves are in [`crate::bridge`].

pub mod codec;
mod declare;
mod decoder;
mod exact;
mod field;
mod frame;
mod layout;
mod login;
mod meaning;
mod named;
mod question;
mod states;
mod table;
mod value;

pub use codec::{CText, Typed};
pub(crate) use declare::{bodies, constants, messages, sets};
pub use decoder::Decoder;
pub use exact::{AsExact, Exact};
pub use field::{Field, FieldKind, Mark};
pub use frame::{Frame, OwnedFrame};
pub use layout::{BodyLayout, Direction, FrameError, Layout, Sender};
pub use login::{Login, Password};
pub use meaning::{Effect, Kind, Meaning};
pub use named::{Constant, SetKind, ValueSet};
pub use question::Question;
pub use states::States;
pub use table::{Index, Protocol};
pub use value::{FieldValue, Fields, Items};

/// Where an id names no object.
pub const NO_ID: u32 = u32::MAX;
/// Every role, as a set of role bits.
pub const ALL_ROLES: u32 = u32::MAX;
