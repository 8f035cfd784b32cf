//! An engine's own game. c-tests/own.c has its C API, and memory/engine_soak.rs its replication at length.

mod bad_input;
mod browser;
mod messages;
mod mirror;
mod wire;
