#![no_main]

#[allow(dead_code)] // It has both directions.
#[path = "../../tests/fuzzed/stream.rs"]
mod body;

libfuzzer_sys::fuzz_target!(|input: &[u8]| body::run_from_client_068(input));
