//! tshark, with our dissector, reads the original game's traffic as `snisnet decode` is known to.

use std::fs;
use std::process::Command;

use serde_json::Value;

use crate::running::{outcome, tool};
use crate::skip::skip;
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

#[test]
fn a_game_is_recognised_on_any_port_and_reassembled() {
    let (mut capture, mut expected) = (Capture::new(), Vec::new());
    for (way, ports, segment) in [("c2s", [40_000, 41_234], 7), ("s2c", [41_234, 40_000], 1000)] {
        let path = format!("{DATA}/snis001/tour.{way}.bin");
        capture.add_stream(ports, &fs::read(&path).unwrap(), segment);
        expected.extend(json_lines(&outcome(tool("decode --json").arg(path)).1));
    }
    let fields = [
        "snis001.opcode",
        "snis001.computer_ship.heading",
        "snis001.deck_object.y",
        "snis001.demon_command.victims",
        "snis001.login.shipname",
        "_ws.expert.message",
    ];
    let Some([opcodes, headings, ys, victims, names, complaints]) =
        capture.read("game.pcap", fields)
    else {
        return;
    };
    assert!(opcodes.into_iter().eq(expected.iter().map(|line| line["opcode"].to_string())));
    for (found, opcode, field) in [(headings, 118, "heading"), (ys, 147, "y")] {
        let lines: Vec<_> = expected.iter().filter(|line| line["opcode"] == opcode).collect();
        assert_eq!(found.len(), lines.len());
        for (found, line) in found.iter().zip(lines) {
            let value = line["fields"][field]["value"].as_f64().unwrap();
            assert!((found.parse::<f64>().unwrap() - value).abs() < 1e-9);
        }
    }
    assert_eq!(victims, ["5", "24", "25", "33", "57", "60", "69"]);
    assert_eq!(names, ["Enterprise"]);
    assert!(!complaints.iter().any(|text| text.contains("Lua") || text.contains("opcode")));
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
