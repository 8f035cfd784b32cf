//! The `snisnet_*` functions of the C API. They check and convert their arguments and call the rest
//! of the crate. They hold no protocol logic.
//!
//! Each module except [`boundary`] becomes a C header, with its doc comments. The header has the
//! module's name, except that `engine` becomes `own.h`.

// Names are spelled as in C. The safety rules are the same for every function, so they are written
// once, in docs/c-api.md.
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
