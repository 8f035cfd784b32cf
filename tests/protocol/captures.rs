use std::collections::BTreeMap;
use std::fs;

use proptest::prelude::*;
use serde_json::Value;
use snisnet::games::snis001::*;
use snisnet::protocol::{Decoder, OwnedFrame, Sender, Typed};

use crate::snis001::Wire;

const DATA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/snis001");

fn counts() -> BTreeMap<String, Value> {
    serde_json::from_slice(&fs::read(format!("{DATA}/counts.json")).unwrap()).unwrap()
}

pub fn read(name: &str) -> Vec<u8> {
    fs::read(format!("{DATA}/{name}")).unwrap()
}

fn decode<'a>(name: &str, pieces: impl Iterator<Item = &'a [u8]>) -> Vec<(u64, OwnedFrame)> {
    let sender = if name.contains("c2s") { Sender::Client } else { Sender::Server };
    let (mut decoder, mut frames) = (Decoder::new(&PROTOCOL, sender), Vec::new());
    for piece in pieces {
        decoder.feed(piece);
        while let Some((offset, frame)) = decoder.next_with_offset().unwrap() {
            frames.push((offset, frame.into()));
        }
    }
    decoder.finish().unwrap();
    frames
}

#[test]
fn every_capture_decodes_to_its_counts_and_relays_to_its_bytes() {
    assert_eq!(counts().len(), 12);
    let mut inexact_without_raw = 0;
    for (name, expected) in counts() {
        let stream = read(&name);
        let mut relayed = if name.contains("c2s") { PROTOCOL.tag.into() } else { Vec::new() };
        let mut opcodes = BTreeMap::<String, u64>::new();
        for (_, frame) in decode(&name, [&stream[..]].into_iter()) {
            let frame = frame.frame();
            *opcodes.entry(frame.layout().opcode.to_string()).or_default() += 1;
            Message::decode(frame.layout(), frame.bytes(), |typed, raw| {
                relayed.extend(typed.relay(&raw).unwrap().bytes());
                inexact_without_raw += usize::from(typed.wire() != frame.bytes());
            });
        }
        assert_eq!(serde_json::to_value(opcodes).unwrap(), expected["opcodes"], "{name}");
        assert!(relayed == stream, "{name}");
    }
    assert!(inexact_without_raw > 0, "these captures would not notice a lossy relay");
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 16,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_split_gives_the_same_messages(sizes in prop::collection::vec(1..200usize, 1..8)) {
        for name in ["tour.c2s.bin", "attacker.c2s.bin", "mainscreen.s2c.bin"] {
            let stream = read(name);
            let (mut rest, mut sizes) = (&stream[..], sizes.iter().cycle());
            let pieces = std::iter::from_fn(|| {
                let size = rest.len().min(*sizes.next()?);
                rest.split_off(..size).filter(|piece| !piece.is_empty())
            });
            let plain = |frames: Vec<(u64, OwnedFrame)>| -> Vec<(u64, Vec<u8>)> {
                frames.iter().map(|(offset, each)| (*offset, each.frame().bytes().into())).collect()
            };
            prop_assert!(plain(decode(name, pieces)) == plain(decode(name, stream.chunks(1))));
        }
    }
}
