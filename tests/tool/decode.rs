use std::fs::{self, File};

use crate::running::{outcome, tool};
use crate::{CAPTURES, DATA, json_lines, scratch};

fn decode(name: &str, bytes: &[u8], arguments: &str) -> (i32, String, String) {
    let path = scratch(name);
    fs::write(&path, bytes).unwrap();
    outcome(tool(arguments).stdin(File::open(path).unwrap()))
}

#[test]
fn every_capture_decodes_to_its_expected_values() {
    for name in CAPTURES.iter().flat_map(|name| ["c2s", "s2c"].map(|way| format!("{name}.{way}"))) {
        let (code, out, _) =
            outcome(tool("decode --json").arg(format!("{DATA}/snis001/{name}.bin")));
        let expected =
            json_lines(&fs::read_to_string(format!("{DATA}/snis001/{name}.jsonl")).unwrap());
        let found = json_lines(&out);
        assert!(code == 0 && !expected.is_empty());
        for line in expected {
            // As text, so that the order of fields counts too.
            assert_eq!(
                found[line["index"].as_u64().unwrap() as usize].to_string(),
                line.to_string()
            );
        }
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
    for (bytes, printed, cause) in [
        (&b"\xff\xff\0\x64\0"[..], 1, "the stream ends inside UPDATE_SHIP (100) at offset 2"),
        (b"\xff\xff\0\x07", 1, "unknown opcode 7 at offset 2"),
        (b"SNIS067", 0, "expected \"SNIS001\" but found \"SNIS067\" at offset 0"),
    ] {
        let (code, out, err) = decode("faulty.bin", bytes, "decode -");
        assert_eq!((code, out.lines().count(), err), (1, printed, format!("snisnet: {cause}\n")));
    }
    let (code, _, err) = decode("faulty.bin", b"\n\r\r\n", "decode -");
    assert!(code == 2 && err.contains("Wireshark"), "{err}");
    let (code, _, err) = outcome(&mut tool("decode no-such-file"));
    assert!(code == 1 && err.contains("cannot read no-such-file"));
}

#[test]
fn messages_are_picked_by_name_or_number() {
    let mut command = tool("decode --only comms-transmission,134");
    let (_, out, _) = outcome(command.arg(format!("{DATA}/snis001/tour.c2s.bin")));
    assert_eq!(out.lines().count(), 1 + 3);
}
