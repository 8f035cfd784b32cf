//! Runs each fuzz target briefly: on seeded random input, on recorded traffic, and on every input
//! with which the fuzzer has found a bug (`findings/TARGET-*`).

mod engine;
pub mod format;
pub mod lobby;
mod server;
mod sslp;
mod stream;

use std::fs;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};

fn exercise(target: &str, cases: u32, run: fn(&[u8])) {
    let findings = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fuzzed/findings"));
    for finding in findings.into_iter().flatten().map(Result::unwrap) {
        if finding.file_name().to_string_lossy().starts_with(&format!("{target}-")) {
            run(&fs::read(finding.path()).unwrap());
        }
    }

    // Pieces of real streams reach much more code than random bytes do.
    let recorded = [
        &include_bytes!("../data/snis001/tour.c2s.bin")[53..],
        &include_bytes!("../data/snis001/hunt.s2c.bin")[..4000],
        &include_bytes!("../data/snis068/demon.c2s.bin")[56..],
        &include_bytes!("../data/snis068/refused-wrongpw.s2c.bin")[..],
        include_bytes!("../data/ssgl/v2_register_snis.bin"),
    ];
    let damaged =
        (prop::sample::select(recorded.to_vec()), vec(any::<(prop::sample::Index, u8)>(), 0..4))
            .prop_map(|(bytes, changes)| {
                let mut bytes = bytes.to_vec();
                for (index, byte) in changes {
                    *index.get_mut(&mut bytes) = byte;
                }
                bytes
            });
    let config = ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    let inputs = prop_oneof![3 => vec(any::<u8>(), 0..600), 1 => damaged];
    let outcome = TestRunner::new(config).run(&inputs, |input| {
        run(&input);
        Ok(())
    });
    outcome.unwrap();
}

#[test]
fn format() {
    exercise("format", 500, format::run);
}

#[test]
fn from_client() {
    exercise("from_client", 500, stream::run_from_client);
}

#[test]
fn from_server() {
    exercise("from_server", 500, stream::run_from_server);
}

#[test]
fn from_client_068() {
    exercise("from_client_068", 500, stream::run_from_client_068);
}

#[test]
fn from_server_068() {
    exercise("from_server_068", 500, stream::run_from_server_068);
}

#[test]
fn from_client_engine() {
    exercise("from_client_engine", 60, engine::run_from_client);
}

#[test]
fn from_server_engine() {
    exercise("from_server_engine", 100, engine::run_from_server);
}

#[test]
fn sealed_from_client() {
    exercise("sealed_from_client", 100, engine::run_sealed_from_client);
}

#[test]
fn sealed_from_server() {
    exercise("sealed_from_server", 200, engine::run_sealed_from_server);
}

#[test]
fn server_engine() {
    exercise("server_engine", 100, engine::run_calls);
}

#[test]
fn lobby() {
    exercise("lobby", 500, lobby::run);
}

#[test]
fn server() {
    exercise("server", 150, server::run);
}

#[test]
fn server_068() {
    exercise("server_068", 80, server::run_068);
}

#[test]
fn sslp() {
    exercise("sslp", 200, sslp::run);
}
