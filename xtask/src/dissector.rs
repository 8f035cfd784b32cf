//! `wireshark/snisnet.lua`: the message table as Lua, inside the code that walks it.

use std::fmt::Write;

use snisnet::games::snis001::{BODIES, LAYOUTS, PROTOCOL};
use snisnet::protocol::{Direction, FieldKind};
use snisnet::sslp;

use crate::Generated;

pub fn generate() -> Generated {
    let mut tables = String::new();
    write_tables(&mut tables).expect("a String never fails");
    let script = include_str!("dissector.lua").replace("-- @TABLES@\n", &tables);
    ("wireshark/snisnet.lua".into(), script)
}

fn write_tables(out: &mut String) -> std::fmt::Result {
    writeln!(out, "local VERSION_TAG = \"{}\"", PROTOCOL.tag)?;
    writeln!(out, "local SSLP_PORT, SSLP_LENGTH = {}, {}", sslp::PORT, sslp::PACKET_LENGTH)?;
    writeln!(out, "\nlocal BODIES = {{")?;
    for body in BODIES {
        writeln!(out, "  {} = {{", body.name)?;
        for field in body.fields {
            let (name, size) =
                (field.name, field.kind.list().map_or(field.kind.fixed_size(), |(size, _)| size));
            writeln!(out, "    {{ name = \"{name}\", size = {size}, {} }},", describe(field.kind))?;
        }
        writeln!(out, "  }},")?;
    }
    writeln!(out, "}}\n\nlocal MESSAGES = {{")?;
    for layout in LAYOUTS {
        let body = match layout.body.name {
            _ if layout.direction == Direction::Never => String::new(),
            "" => ", body = {}".into(),
            name => format!(", body = BODIES.{name}"),
        };
        writeln!(out, "  [{}] = {{ name = \"{}\"{body} }},", layout.opcode, layout.name)?;
    }
    writeln!(out, "}}")
}

fn describe(kind: FieldKind) -> String {
    match kind {
        FieldKind::Integer(size) => format!("type = \"uint{}\"", 8 * size),
        FieldKind::Signed(scale) => format!("type = \"double\", scale = {scale}, signed = true"),
        FieldKind::Unsigned(scale) => format!("type = \"double\", scale = {scale}"),
        FieldKind::Padded { .. } => "type = \"string\"".into(),
        FieldKind::Count(_) => "type = \"uint8\", count = true".into(),
        FieldKind::Text(_) => "type = \"string\", list = true".into(),
        _ => "type = \"uint32\", list = true".into(),
    }
}
