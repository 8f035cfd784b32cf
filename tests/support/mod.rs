//! Helpers for tests that use the operating system: namespaces, ports and child processes.

#![allow(dead_code)] // Each of the two test programs uses only some of them.

#[cfg(target_os = "linux")]
pub mod namespaces;
pub mod ports;
#[cfg(all(feature = "cli", unix))]
pub mod process;
pub mod skip;
