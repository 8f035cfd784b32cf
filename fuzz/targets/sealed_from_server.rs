#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| snisnet_fuzz::engine::run_sealed_from_server(input));
