//! Decodes the captures of the original programs, and encodes every message again.

use std::collections::BTreeMap;
use std::fs;

use proptest::prelude::*;
use serde_json::Value;
use snisnet::bridge::{snis001, snis068};
use snisnet::protocol::*;

const DATA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data");

pub fn read_of(protocol: &Protocol, name: &str) -> Vec<u8> {
    fs::read(format!("{DATA}/{}/{name}", protocol.tag.to_lowercase())).unwrap()
}

pub fn counts(protocol: &Protocol) -> BTreeMap<String, Value> {
    serde_json::from_slice(&read_of(protocol, "counts.json")).unwrap()
}

pub fn sender_of(name: &str) -> Sender {
    if name.contains("c2s") { Sender::Client } else { Sender::Server }
}

fn decode<'a>(
    protocol: &'static Protocol,
    name: &str,
    pieces: impl Iterator<Item = &'a [u8]>,
) -> Vec<(u64, OwnedFrame)> {
    let (mut decoder, mut frames) = (Decoder::new(protocol, sender_of(name)), Vec::new());
    for piece in pieces {
        decoder.feed(piece);
        while let Some((offset, frame)) = decoder.next_with_offset().unwrap() {
            frames.push((offset, frame.into()));
        }
    }
    decoder.finish().unwrap();
    frames
}

fn decode_whole(protocol: &'static Protocol, name: &str) -> Vec<(u64, OwnedFrame)> {
    decode(protocol, name, [&read_of(protocol, name)[..]].into_iter())
}

fn check_counts_and_relay<Message: Typed>(captures: usize) {
    let protocol = Message::protocol();
    assert_eq!(counts(protocol).len(), captures);
    let mut inexact_without_raw = 0;
    for (name, expected) in counts(protocol) {
        let (stream, frames) = (read_of(protocol, &name), decode_whole(protocol, &name));
        let mut relayed = stream[..frames[0].0 as usize].to_vec();
        let mut opcodes = BTreeMap::<String, u64>::new();
        for (_, frame) in frames {
            *opcodes.entry(frame.layout().opcode.to_string()).or_default() += 1;
            Message::decode(frame.layout(), frame.bytes(), |typed, raw, _| {
                relayed.extend(typed.encode_exact(&raw).unwrap().bytes());
                inexact_without_raw += usize::from(typed.to_frame().unwrap() != frame);
            });
        }
        let count = |entry: &Value| entry.get("count").unwrap_or(entry).as_u64().unwrap();
        let listed = expected["opcodes"].as_object().unwrap().iter();
        assert_eq!(opcodes, listed.map(|(key, each)| (key.clone(), count(each))).collect());
        assert!(relayed == stream, "{name}");
    }
    assert!(inexact_without_raw > 0, "these captures would not notice a lossy relay");
}

#[test]
fn every_capture_decodes_to_its_counts_and_relays_to_its_bytes() {
    check_counts_and_relay::<snis001::Message>(12);
    check_counts_and_relay::<snis068::Message>(14);
}

#[test]
fn what_the_snis068_game_sent_is_within_the_tables_ranges() {
    for name in counts(&snis068::PROTOCOL).keys() {
        for (offset, frame) in decode_whole(&snis068::PROTOCOL, name) {
            assert_eq!(frame.frame().check_ranges(), Ok(()), "{name} at {offset}");
        }
    }
}

#[test]
fn a_stream_is_recognised_from_its_start_or_from_any_of_a_servers_messages() {
    for protocol in [&snis001::PROTOCOL, &snis068::PROTOCOL] {
        for name in counts(protocol).keys() {
            let (stream, sender) = (read_of(protocol, name), sender_of(name));
            let later = (sender == Sender::Server).then(|| decode_whole(protocol, name));
            let later = later.iter().flatten().take(500).map(|(offset, _)| *offset as usize);
            for start in later.chain([0]) {
                let mut recogniser = Recogniser::among(&snisnet::protocols());
                assert!(stream[start..].chunks(3).any(|piece| recogniser.feed(piece).unwrap()));
                assert_eq!(recogniser.verdict(), (protocol, sender), "{name} from {start}");
            }
        }
    }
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
        for (protocol, names) in [
            (&snis001::PROTOCOL, ["tour.c2s.bin", "attacker.c2s.bin", "mainscreen.s2c.bin"]),
            (&snis068::PROTOCOL, ["stations.c2s.bin", "demon.c2s.bin", "demon.s2c.bin"]),
        ] {
            for name in names {
                let stream = read_of(protocol, name);
                let (mut rest, mut sizes) = (&stream[..], sizes.iter().cycle());
                let pieces = std::iter::from_fn(|| {
                    let size = rest.len().min(*sizes.next()?);
                    rest.split_off(..size).filter(|piece| !piece.is_empty())
                });
                let bytewise = decode(protocol, name, stream.chunks(1));
                prop_assert!(decode(protocol, name, pieces) == bytewise);
            }
        }
    }
}
