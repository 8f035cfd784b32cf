//! The functions of Space Nerds In Space that the library can replace, under their original names.
//! Unlike the `snisnet_` API, they block.

// Names are spelled as C sees them, and each export's doc comment gives its safety rules.
#![allow(non_camel_case_types, clippy::missing_safety_doc)]

#[macro_use]
mod export;

mod blocking;
mod counters;
mod read_log;
mod report;
mod varargs;

mod packed_buffer;
mod socket_io;

mod ssgl;
