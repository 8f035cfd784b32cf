//! SNIS068, the protocol of today's Space Nerds In Space.

mod bodies;
mod table;
mod values;

pub use bodies::*;
pub use table::{LAYOUTS, Message, PROTOCOL, RAW_WORDS, code, layout};
pub use values::*;
