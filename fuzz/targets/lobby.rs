#![no_main]

#[path = "../../tests/fuzzed/lobby.rs"]
mod body;

libfuzzer_sys::fuzz_target!(|input: &[u8]| body::run(input));
