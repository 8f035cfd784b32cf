//! Tests of the interpreter of format strings. c-tests/vectors.c runs the recorded vectors through
//! the C ABI.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use snisnet::marshal::format;

use crate::fuzzed;

/// Each format string that the game uses, with its size if that is fixed.
fn real_formats() -> Vec<(&'static str, Option<usize>)> {
    let rows = include_str!("../data/marshal/formats.tsv").lines().skip(1);
    let columns = rows.map(|row| row.split('\t').collect::<Vec<_>>());
    columns.map(|columns| (columns[1], columns[2].parse().ok())).collect()
}

#[test]
fn every_real_format_has_the_size_that_the_game_gives_it() {
    assert_eq!(real_formats().len(), 154);
    for (letters, size) in real_formats() {
        assert_eq!(format::size(letters.as_bytes()).ok(), size, "{letters}");
    }
}

#[test]
fn every_two_byte_format_is_interpreted_or_rejected() {
    for [first, second] in (0..=u16::MAX).map(u16::to_be_bytes) {
        fuzzed::format::run(&[&[first, second, 0, 0, 3][..], &[first ^ second; 40]].concat());
    }
}

fn formats() -> impl Strategy<Value = String> {
    let real = real_formats().into_iter().map(|(letters, _)| letters.to_owned());
    prop_oneof![
        prop::sample::select(real.collect::<Vec<_>>()),
        "([bhwqrsSURQ]|B[0-9]){0,12}",
        "[bhwqrsSURQBd1]{0,6}",
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// Zeros are common, so that a string's length often fits the message.
    #[test]
    fn what_is_extracted_appends_to_the_same_bytes(
        letters in formats(),
        message in vec(prop_oneof![Just(0), 0..20u8, Just(0x80), Just(0xff), any::<u8>()], 0..200),
    ) {
        fuzzed::format::run(&[letters.as_bytes(), &[0], &message].concat());
    }
}
