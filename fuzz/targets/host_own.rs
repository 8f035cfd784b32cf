#![no_main]

#[allow(dead_code)] // It has three targets.
#[path = "../../tests/fuzzed/own.rs"]
mod body;

libfuzzer_sys::fuzz_target!(|input: &[u8]| body::run_host(input));
