#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| snisnet_fuzz::stream::run_from_client_068(input));
