#![no_main]

#[allow(dead_code)] // It has both generations.
#[path = "../../tests/fuzzed/server.rs"]
mod body;

libfuzzer_sys::fuzz_target!(|input: &[u8]| body::run_068(input));
