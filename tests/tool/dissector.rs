//! Checks that tshark, with the dissector, reads the original game's traffic as `snisnet decode`
//! does.

use std::fs;
use std::process::Command;

use serde_json::Value;

use crate::support::process::{outcome, tool};
use crate::support::skip::skip;
use crate::{DATA, json_lines, scratch};

const SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/wireshark/snisnet.lua");
const TCP: u8 = 6;
const UDP: u8 = 17;

/// A pcap file of IPv4 packets from 127.0.0.1 to itself. tshark does not need checksums.
struct Capture(Vec<u8>);

impl Capture {
    fn new() -> Self {
        Self([0xa1b2_c3d4, 0x0002_0004, 0, 0, 65535, 101].map(u32::to_be_bytes).concat())
    }

    fn add(&mut self, protocol: u8, ports: [u16; 2], rest_of_header: &[u8], payload: &[u8]) {
        let length = 24 + rest_of_header.len() + payload.len();
        let [high, low] = (length as u16).to_be_bytes();
        self.0.extend([0, 0, length as u32, length as u32].map(u32::to_be_bytes).concat());
        self.0.extend([
            0x45, 0, high, low, 0, 0, 0, 0, 64, protocol, 0, 0, 127, 0, 0, 1, 127, 0, 0, 1,
        ]);
        self.0.extend([&ports.map(u16::to_be_bytes).concat(), rest_of_header, payload].concat());
    }

    fn add_stream(&mut self, ports: [u16; 2], stream: &[u8], segment: usize) {
        for (index, piece) in stream.chunks(segment).enumerate() {
            let header = [(1 + index * segment) as u32, 1, 0x5018_ffff, 0].map(u32::to_be_bytes);
            self.add(TCP, ports, &header.concat(), piece);
        }
    }

    /// Every value of each field, in order, or `None` if there is no tshark.
    fn read<const N: usize>(&self, name: &str, fields: [&str; N]) -> Option<[Vec<String>; N]> {
        if Command::new("tshark").arg("--version").output().is_err() {
            skip("tshark is not installed");
            return None;
        }
        let path = scratch(name);
        fs::write(&path, &self.0).unwrap();
        let mut tshark = Command::new("tshark");
        tshark.args(["-n", "-X", &format!("lua_script:{SCRIPT}"), "-T", "json", "-r"]).arg(path);
        let (code, out, err) = outcome(tshark.args(fields.iter().flat_map(|field| ["-e", field])));
        assert!(code == 0 && !err.contains("Lua"), "{err}");
        let packets: Vec<Value> = serde_json::from_str(&out).unwrap();
        Some(fields.map(|field| {
            let lists =
                packets.iter().filter_map(|each| each["_source"]["layers"][field].as_array());
            lists.flatten().map(|value| value.as_str().unwrap().into()).collect()
        }))
    }
}

/// Both directions of a recorded connection to `port`, and the lines that `decode` makes of them.
fn recorded(name: &str, port: u16) -> (Capture, Vec<Value>) {
    let (mut capture, mut expected) = (Capture::new(), Vec::new());
    for (direction, ports, segment) in [("c2s", [40_000, port], 7), ("s2c", [port, 40_000], 1000)] {
        let path = format!("{DATA}/{name}.{direction}.bin");
        capture.add_stream(ports, &fs::read(&path).unwrap(), segment);
        expected.extend(json_lines(&outcome(tool("decode --json").arg(path)).1));
    }
    (capture, expected)
}

/// Checks the values of the field at a JSON pointer, in every message of an opcode that has it.
#[track_caller]
fn assert_numbers(found: &[String], expected: &[Value], opcode: u32, pointer: &str) {
    let lines = expected.iter().filter(|line| line["opcode"] == opcode);
    let values: Vec<_> = lines.filter_map(|line| line["fields"].pointer(pointer)).collect();
    assert!(!values.is_empty() && found.len() == values.len(), "{} of {pointer}", found.len());
    for (found, value) in found.iter().zip(values) {
        assert!(
            (found.parse::<f64>().unwrap() - value.as_f64().unwrap()).abs() < 1e-7,
            "{pointer}"
        );
    }
}

#[track_caller]
fn assert_all_read(opcodes: &[String], warnings: &[String], expected: &[Value]) {
    assert_eq!(opcodes.len(), expected.len());
    assert!(opcodes.iter().cloned().eq(expected.iter().map(|line| line["opcode"].to_string())));
    assert!(!warnings.iter().any(|text| text.contains("Lua") || text.contains("known length")));
}

#[test]
fn snis001_is_recognised_and_reassembled() {
    let (capture, expected) = recorded("snis001/tour", 41_234);
    let fields = [
        "snis001.opcode",
        "snis001.computer_ship.heading",
        "snis001.deck_object.y",
        "snis001.demon_command.victims",
        "snis001.login.shipname",
        "_ws.expert.message",
    ];
    let Some([opcodes, headings, ys, victims, names, warnings]) = capture.read("001.pcap", fields)
    else {
        return;
    };
    assert_all_read(&opcodes, &warnings, &expected);
    assert_numbers(&headings, &expected, 118, "/heading/value");
    assert_numbers(&ys, &expected, 147, "/y/value");
    assert_eq!(victims, ["5", "24", "25", "33", "57", "60", "69"]);
    assert_eq!(names, ["Enterprise"]);
}

#[test]
fn snis068_is_recognised_and_reassembled() {
    let (capture, expected) = recorded("snis068/combat", 41_234);
    let fields = [
        "snis068.opcode",
        "snis068.ship.orientation.y",
        "snis068.power.impulse.flow",
        "snis068.spoken_line.id",
        "snis068.hello.ship_name",
        "snis068.preamble.enforce_solarsystem",
        "snis068.starbase.occupants",
        "_ws.expert.message",
    ];
    let Some([opcodes, turns, flows, speakers, names, enforced, occupants, warnings]) =
        capture.read("068.pcap", fields)
    else {
        return;
    };
    assert_all_read(&opcodes, &warnings, &expected);
    assert_numbers(&turns, &expected, 100, "/orientation/value/2");
    assert_numbers(&flows, &expected, 160, "/impulse/flow");
    assert_numbers(&speakers, &expected, 143, "/id");
    assert_eq!([names, enforced], [["charlie"], ["1"]]);
    assert_eq!(occupants.len(), 4 * opcodes.iter().filter(|opcode| *opcode == "101").count());
}

#[test]
fn a_port_that_belongs_to_another_dissector_hides_no_game() {
    for (game, name) in [("snis001", "mainscreen"), ("snis068", "refused-wrongpw")] {
        for port in [8080, 44_818] {
            let (capture, expected) = recorded(&format!("{game}/{name}"), port);
            let fields = [&format!("{game}.opcode"), "_ws.expert.message"];
            let Some([opcodes, warnings]) = capture.read("port.pcap", fields) else { return };
            assert_all_read(&opcodes, &warnings, &expected);
        }
    }
}

#[test]
fn text_is_read_as_utf_8_and_bad_input_is_flagged() {
    let mut capture = Capture::new();
    capture.add_stream([40_000, 41_234], &[&b"SNIS068\x01\x68"[..], &[0; 47]].concat(), 100);
    capture.add_stream(
        [41_234, 40_000],
        &[b"\x8f\0\x06", "Café\0".as_bytes(), b"\x9e\x01\x01"].concat(),
        100,
    );
    let mut packet = [b"sslp\0\0\0\x01have", &[0; 36][..], "Café".as_bytes()].concat();
    packet.resize(80, 0);
    capture.add(UDP, [40_001, 15367], &[0, 88, 0, 0], &packet);
    let fields = ["snis068.line.text", "sslp.name", "_ws.expert.message"];
    let Some([texts, names, warnings]) = capture.read("text.pcap", fields) else { return };
    assert_eq!([texts, names], [["Café"], ["Café"]]);
    assert!(warnings.iter().any(|text| text.contains("no known length")), "{warnings:?}");
}

#[test]
fn aleph_ones_packets_are_recognised_on_any_port() {
    let mut packets =
        json_lines(&fs::read_to_string(format!("{DATA}/sslp/packets.jsonl")).unwrap());
    packets.retain(|packet| packet["origin"] != "constructed");
    let mut capture = Capture::new();
    for (packet, port) in packets.iter().zip([15367, 40_000].into_iter().cycle()) {
        let hex = packet["hex"].as_str().unwrap();
        let byte = |at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap();
        let payload: Vec<_> = (0..hex.len()).step_by(2).map(byte).collect();
        capture.add(UDP, [40_001, port], &[0, 88, 0, 0], &payload);
    }
    let fields = ["sslp.message", "sslp.type", "sslp.port"];
    let Some(found) = capture.read("sslp.pcap", fields) else { return };
    for (found, key) in found.iter().zip(["message", "type", "port_big_endian"]) {
        let expected =
            packets.iter().map(|each| each["expected"][key].to_string().replace('"', ""));
        assert_eq!(*found, expected.collect::<Vec<_>>());
    }
}
