//! `snisnet decode`.

use std::fs::{self, File};
use std::io::Write;
use std::process::Stdio;
use std::thread::sleep;
use std::time::Duration;

use snisnet::bridge::{snis001, snis068};
use snisnet::engine;
use snisnet::protocol::OwnedFrame;

use crate::support::process::{Running, outcome, tool};
use crate::{DATA, json_lines, scratch};

fn decode(name: &str, bytes: &[u8], arguments: &str) -> (i32, String, String) {
    let path = scratch(name);
    fs::write(&path, bytes).unwrap();
    outcome(tool(arguments).stdin(File::open(path).unwrap()))
}

#[test]
fn every_capture_decodes_to_its_expected_values() {
    let files = ["snis001", "snis068"].map(|game| fs::read_dir(format!("{DATA}/{game}")).unwrap());
    let paths = files.into_iter().flatten().map(|file| file.unwrap().path());
    let paths: Vec<_> = paths.filter(|path| path.extension() == Some("jsonl".as_ref())).collect();
    assert_eq!(paths.len(), 12 + 14);
    for path in paths {
        let (code, out, _) =
            outcome(tool("decode --json --show-password").arg(path.with_extension("bin")));
        let expected = json_lines(&fs::read_to_string(path).unwrap());
        let found: Vec<_> = out.lines().collect();
        assert!(code == 0 && !expected.is_empty());
        for line in expected {
            // The lines are compared as text, so that the order of fields and the spelling of
            // numbers count too.
            assert_eq!(found[line["index"].as_u64().unwrap() as usize], line.to_string());
        }
    }
}

#[test]
fn a_password_is_printed_only_on_request() {
    let zeroed = |layout| OwnedFrame::zeroed(layout).bytes().to_vec();
    // The secret fields are the last bytes of each login.
    let stream = |start: &[u8], login, secret_bytes: usize| {
        let mut bytes = [start, &zeroed(login)].concat();
        let secret = bytes.len() - secret_bytes;
        bytes[secret..].fill(b'w');
        bytes
    };
    let engine_start = [&b"SNISOWN"[..], &zeroed(&engine::layout::HELLO)].concat();
    let streams = [
        stream(b"SNIS001", &snis001::layout::UPDATE_PLAYER, 20),
        stream(b"SNIS068\x01", &snis068::layout::UPDATE_PLAYER, 20),
        stream(&engine_start, &engine::layout::JOIN, 64),
    ];
    let has_secret = |text: &str| ["ww", "7777", "119"].iter().any(|form| text.contains(form));
    for (stream, format) in streams.iter().flat_map(|it| [(it, "-"), (it, "- --json")]) {
        let (code, hidden, _) = decode("login.bin", stream, &format!("decode {format}"));
        assert!(code == 0 && hidden.contains("hidden") && !has_secret(&hidden), "{hidden}");
        let shown = decode("login.bin", stream, &format!("decode {format} --show-password"));
        assert!(has_secret(&shown.1) && !shown.1.contains("hidden"), "{shown:?}");
    }
}

#[test]
fn a_peers_text_stays_text() {
    let comms = b"\0\x8f\x09\x1b[2J\xc2\x9b\xff\n\0";
    let (_, text, _) = decode("hostile.bin", comms, "decode -");
    assert_eq!(text, "       0  COMMS_TRANSMISSION length=9 text=\"\\u{1b}[2J\\u{9b}\\xff\\n\"\n");
    let (_, json, _) = decode("hostile.bin", comms, "decode - --json");
    assert!(!json.trim_end().contains(char::is_control));
    assert_eq!(json_lines(&json)[0]["fields"]["text"]["hex"], "1b5b324ac29bff0a00");
}

#[test]
fn what_came_before_a_fault_is_printed_and_the_fault_is_named() {
    const OVERLONG: &str =
        "path of REQUEST_ONESHOT_SOUND (158) has length 257, over the limit of 256 at offset 0";
    for (bytes, printed, cause) in [
        (&b"\xff\xff\0\x64\0"[..], 1, "the stream ends inside UPDATE_SHIP (100) at offset 2"),
        (b"\xff\xff\0\x07", 1, "unknown opcode 7 at offset 2"),
        (
            b"SNIS065",
            0,
            "expected \"SNIS001\" or \"SNIS068\" or \"SNISOWN\" but found \"SNIS065\" at offset 0",
        ),
        (b"SNIS068\x01\x68", 0, "the stream ends inside UPDATE_PLAYER (104) at offset 8"),
        (b"\xff\xb0\x07", 2, "unknown opcode 7 at offset 2"),
        (b"\x9e\x01\x01", 0, OVERLONG),
    ] {
        let (code, out, err) = decode("faulty.bin", bytes, "decode -");
        assert_eq!((code, out.lines().count(), err), (1, printed, format!("snisnet: {cause}\n")));
    }
    for magic in [b"\n\r\r\n", b"\xd4\xc3\xb2\xa1"] {
        let (code, _, err) = decode("faulty.bin", magic, "decode -");
        assert!(code == 2 && err.contains("Wireshark"), "{err}");
    }
    let (code, _, err) = outcome(&mut tool("decode no-such-file"));
    assert!(code == 1 && err.contains("cannot read no-such-file"));
}

#[test]
fn messages_are_picked_by_name_or_number() {
    let mut command = tool("decode --only comms-transmission,134");
    let (_, out, _) = outcome(command.arg(format!("{DATA}/snis001/tour.c2s.bin")));
    assert_eq!(out.lines().count(), 1 + 3);

    let stream = b"\x8f\0\x01a\x8f\x01\x01b\xb0\xb1";
    for (only, lines) in [("comms_transmission", 2), ("SNISNET_068_COMMS_HEARD,177", 2), ("143", 2)]
    {
        let (code, out, _) = decode("picked.bin", stream, &format!("decode - --only {only}"));
        assert_eq!((code, out.lines().count()), (0, lines), "{only}");
    }
    let (code, _, err) = decode("picked.bin", stream, "decode - --only waypoint");
    assert!(code == 2 && err.contains("WAYPOINT_ADD"), "{err}");
}

#[test]
fn noops_alone_are_the_older_protocols_unless_the_user_knows_better() {
    for (arguments, lines) in [("decode -", 2), ("decode - --protocol snis068", 4)] {
        assert_eq!(decode("noops.bin", &[0xff; 4], arguments).1.lines().count(), lines);
    }
}

#[test]
fn a_pipe_that_gives_a_byte_at_a_time_is_recognised_and_printed_as_it_comes() {
    for (stream, first) in [
        (&b"\xff\xff\xff\x6a\0\0\0\x05"[..], "3  ID_CLIENT_SHIP ship_id=5"),
        (b"\xff\xff\0\x6a\0\0\0\x05", "2  ID_CLIENT_SHIP ship_id=5"),
        (&[&b"SNIS068\x01\x68"[..], &[0; 47]].concat(), "8  UPDATE_PLAYER new_ship=0"),
    ] {
        let mut running = Running::new(tool("decode - --only 104,106").stdin(Stdio::piped()));
        let mut pipe = running.child.0.stdin.take().unwrap();
        for byte in stream {
            pipe.write_all(&[*byte]).unwrap();
            sleep(Duration::from_millis(2));
        }
        assert!(running.output.next().trim_start().starts_with(first));
    }
}
