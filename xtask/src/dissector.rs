//! Generates `wireshark/snisnet.lua`, by inserting the message tables into `dissector.lua`.

use std::fmt::{Result, Write};

use snisnet::protocol::{Direction, Field, FieldKind, Protocol, SetKind};
use snisnet::{bridge, sslp};

use crate::{Generated, written};

pub fn generate() -> Generated {
    let tables = written(|out| {
        writeln!(out, "local SSLP_PORT, SSLP_LENGTH = {}, {}", sslp::PORT, sslp::PACKET_LENGTH)?;
        writeln!(out, "\nlocal GAMES = {{")?;
        bridge::protocols().try_for_each(|protocol| write_game(out, protocol))?;
        writeln!(out, "}}")
    });
    let script = include_str!("dissector.lua").replace("-- @TABLES@\n", &tables);
    ("wireshark/snisnet.lua".into(), script)
}

fn write_game(out: &mut String, protocol: &Protocol) -> Result {
    writeln!(out, "  {{\n    tag = \"{protocol}\",\n    opcode_size = {},", protocol.opcode_size)?;
    writeln!(out, "    sets = {{")?;
    for set in protocol.sets().iter().filter(|set| set.kind == SetKind::Choice) {
        let names = set.values.iter().map(|(name, value)| format!("[{value}] = \"{name}\""));
        writeln!(out, "      {} = {{ {} }},", set.name, Vec::from_iter(names).join(", "))?;
    }
    writeln!(out, "    }},\n    bodies = {{")?;
    let bodies = protocol.bodies().into_iter().map(|body| (body.name, body));
    for (name, body) in [("preamble", protocol.preamble)].into_iter().chain(bodies) {
        writeln!(out, "      {name} = {{")?;
        body.fields.iter().try_for_each(|field| writeln!(out, "        {},", describe(field)))?;
        writeln!(out, "      }},")?;
    }
    writeln!(out, "    }},\n    messages = {{")?;
    for layout in protocol.layouts {
        write!(out, "      {{ opcode = {}", layout.opcode)?;
        if let Some(subcode) = layout.subcode {
            write!(out, ", subcode = {subcode}")?;
        }
        write!(out, ", name = \"{}\"", layout.name)?;
        if layout.opcode_name != layout.name {
            write!(out, ", of = \"{}\"", layout.opcode_name)?;
        }
        if !layout.body.fields.is_empty() {
            write!(out, ", body = \"{}\"", layout.body.name)?;
        }
        let senders = match layout.direction {
            Direction::ToServer => ", client = true",
            Direction::ToClient => ", server = true",
            Direction::Both => ", client = true, server = true",
            Direction::Never => "",
        };
        writeln!(out, "{senders} }},")?;
    }
    writeln!(out, "    }},\n  }},")
}

fn describe(field: &Field) -> String {
    let set = field.set.map(|set| format!(", set = \"{}\"", set.name)).unwrap_or_default();
    format!("{{ name = \"{}\", {}{set} }}", field.name, type_entries(field.kind))
}

/// The Lua table entries that describe a field's type. `size` is the size of one item, and
/// `max_count` is a list's limit.
fn type_entries(kind: FieldKind) -> String {
    let plain = |name: &str| format!("size = {}, type = \"{name}\"", kind.fixed_size());
    match kind {
        FieldKind::Integer(size) => plain(&format!("uint{}", 8 * size)),
        FieldKind::Count(size) => type_entries(FieldKind::Integer(size)) + ", count = true",
        FieldKind::Signed(scale) => format!("{}, scale = {scale}, signed = true", plain("double")),
        FieldKind::Unsigned(scale) => format!("{}, scale = {scale}", plain("double")),
        FieldKind::Quaternion => plain("none") + ", record = \"quaternion\"",
        FieldKind::Padded { .. } => plain("string"),
        FieldKind::Record(body) => format!("{}, record = \"{}\"", plain("none"), body.name),
        FieldKind::Text(max_count) => {
            format!("size = 1, type = \"string\", max_count = {max_count}")
        }
        FieldKind::Bytes(max_count) => {
            format!("size = 1, type = \"bytes\", max_count = {max_count}")
        }
        FieldKind::Array(item, count) => format!("{}, times = {count}", type_entries(*item)),
        FieldKind::List(item, max_count) => {
            format!("{}, max_count = {max_count}", type_entries(*item))
        }
    }
}
