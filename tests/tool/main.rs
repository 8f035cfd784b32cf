//! The tests of the `snisnet` tool, which run it as a program, and of the Wireshark dissector.

#![cfg(all(feature = "cli", unix))]

#[path = "../support/mod.rs"]
mod support;

mod console;
mod console_devices;
mod console_samples;
mod decode;
mod dissector;
mod engine;
mod fixtures;
mod flags;
mod generate;
mod joining;
#[cfg(target_os = "linux")]
mod networks;
mod replay;
mod send;
mod serve;
mod slow_readers;
mod unattended;
mod watch;
mod web;

use std::path::PathBuf;

const DATA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data");

/// A path at which there is no file yet.
fn scratch(name: &str) -> PathBuf {
    let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = std::fs::remove_file(&path);
    path
}

fn json_lines(text: &str) -> Vec<serde_json::Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}
