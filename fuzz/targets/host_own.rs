#![no_main]

#[allow(dead_code)] // The file has three targets, and this uses one.
#[path = "../../tests/fuzzed/own.rs"]
mod body;

libfuzzer_sys::fuzz_target!(|input: &[u8]| body::run_host(input));
