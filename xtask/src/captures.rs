//! Generates C checks of the values in the SNIS068 captures, for c-tests/codec068_values.c.
//!
//! C cannot look a member up by name at run time, so each value becomes a line of source code.

use std::fmt::{Result, Write};
use std::fs;

use serde_json::Value;
use snisnet::bridge::snis068::PROTOCOL;
use snisnet::protocol::Sender;

use crate::names::Names;
use crate::{root, written};

pub fn as_c() -> String {
    let files = fs::read_dir(root().join("tests/data/snis068")).expect("the captures are there");
    let paths = files.map(|file| file.expect("a file is listed").path());
    written(|out| {
        for path in paths.filter(|path| path.extension() == Some("jsonl".as_ref())) {
            let lines = fs::read_to_string(&path).expect("the expected values are readable");
            write_capture(out, &path.file_stem().unwrap_or_default().to_string_lossy(), &lines)?;
        }
        Ok(())
    })
}

fn write_capture(out: &mut String, name: &str, lines: &str) -> Result {
    let sender = if name.ends_with("c2s") { Sender::Client } else { Sender::Server };
    writeln!(out, "open_capture(\"snis068/{name}.bin\");")?;
    for line in lines.lines() {
        let mut line: Value = serde_json::from_str(line).expect("a line is JSON");
        let subcode = line["fields"].as_object_mut().and_then(|fields| fields.remove("subcode"));
        let head = [&line["opcode"], &subcode.unwrap_or_default()];
        let head = head.map(|byte| byte.as_u64().unwrap_or(0) as u8);
        let layout = PROTOCOL.find(sender, &head).expect("the table has the message");
        let row = Names::of(&PROTOCOL).row(layout);
        writeln!(out, "decode({}, {}, {row});", line["offset"], line["length"])?;
        write_checks(out, &format!("message.body.{}", layout.body.name), &line["fields"])?;
    }
    Ok(())
}

fn write_checks(out: &mut String, path: &str, expected: &Value) -> Result {
    match expected {
        Value::Array(items) => {
            for (index, item) in items.iter().enumerate() {
                write_checks(out, &format!("{path}[{index}]"), item)?;
            }
            Ok(())
        }
        Value::Object(members) => match (expected["hex"].as_str(), members.get("raw")) {
            (Some(hex), _) => writeln!(out, "HAS_BYTES({path}, \"{hex}\");"),
            (_, Some(_)) => write_checks(out, path, &expected["value"]),
            _ => members
                .iter()
                .try_for_each(|(name, value)| write_checks(out, &format!("{path}.{name}"), value)),
        },
        number => writeln!(out, "IS({path}, {number});"),
    }
}
