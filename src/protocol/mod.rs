//! SNIS001, the game protocol of 2013: its messages, their wire form and the handshake.
//!
//! A message is a 16-bit opcode and a body that the opcode fixes, all big-endian. There is no
//! length field, so a stream cannot be read past an opcode whose layout is unknown.

mod bodies;
mod decoder;
mod field;
mod frame;
mod login;
mod object;
mod schema;
mod table;
mod values;

pub use bodies::*;
pub use decoder::{Decoder, Sender};
pub use field::{FieldKind, FieldValue, RawScaled};
pub use frame::{Frame, FrameError, OwnedFrame, ShortFrame};
pub use login::VERSION_TAG;
pub use object::ObjectKind;
pub use schema::{BodyLayout, Constant, Direction, Field, Layout};
pub use table::{LAYOUTS, Message, opcode};
pub use values::*;
