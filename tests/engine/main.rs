//! An engine's own game. c-tests/own.c has its C API, and soak_own.rs its replication at length.

mod browser;
mod hostile;
mod messages;
mod mirror;
#[path = "../support/own_rig.rs"]
mod rig;
mod wire;
