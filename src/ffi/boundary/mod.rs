//! What the exported functions share: panic guards, statuses, pointer checks, handles, and structs
//! that may gain fields.

mod arguments;
mod codec;
mod guard;
mod handle;
mod message;
mod padding;
mod sized;
mod storage;

pub(crate) use arguments::*;
pub(crate) use guard::*;
pub(crate) use handle::*;
pub(crate) use message::*;
pub(crate) use sized::*;
pub(crate) use storage::*;

pub(crate) use crate::c_boundary::pointers::*;
pub(crate) use crate::text::c_text;
