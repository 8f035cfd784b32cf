//! Tests of the engine protocol. c-tests/own.c tests its C API, and memory/engine_soak.rs runs its
//! replication for a long time.

mod bad_input;
mod browser;
mod messages;
mod mirror;
mod wire;
