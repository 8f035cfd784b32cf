//! The `snisnet_*` exports. They check, convert and delegate, and hold no protocol logic.
//!
//! Each module but [`boundary`] becomes the header of the same name, doc comments included.

// Names are spelled as C sees them, and the safety rules stand once, in docs/conventions.md.
#![allow(non_camel_case_types, clippy::missing_safety_doc)]

mod base;
mod boundary;
mod client;
mod codec;
mod discovery;
mod engine;
mod lobby;
mod server;
mod snis068;
