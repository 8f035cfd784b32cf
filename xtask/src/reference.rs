//! `docs/messages.md`: the message table as a reference page.

use std::fmt::Write;

use snisnet::games::snis001::{BODIES, CONSTANTS, LAYOUTS};
use snisnet::protocol::{BodyLayout, Direction, FieldKind};

use crate::Generated;

const INTRODUCTION: &str = "# SNIS001 messages

Generated from `src/games/snis001/` by `make generate`. [protocol.md](protocol.md) explains the framing
and the wire types. In C an opcode is `SNISNET_OP_NAME`, a body is the struct `snisnet_BODY` and the
member `body.BODY` of `snisnet_message`, and a value is `SNISNET_NAME`.
";

pub fn generate() -> Generated {
    let mut page = String::from(INTRODUCTION);
    write_page(&mut page).expect("a String never fails");
    ("docs/messages.md".into(), page)
}

fn write_page(out: &mut String) -> std::fmt::Result {
    writeln!(out, "\n## Opcodes\n\n| No. | Name | From | Bytes | Body | Meaning |")?;
    writeln!(out, "|---|---|---|---|---|---|")?;
    for layout in LAYOUTS {
        let (body, length) = (layout.body, 2 + layout.body.fixed_size);
        let length = format!("{length}{}", if body.has_lists { "+" } else { "" });
        let (sender, length) = match layout.direction {
            Direction::ToServer => ("client", length),
            Direction::ToClient => ("server", length),
            Direction::Both => ("both", length),
            Direction::Never => ("nobody", String::new()),
        };
        let link =
            if body.fields.is_empty() { String::new() } else { format!("[{0}](#{0})", body.name) };
        let (opcode, name, summary) = (layout.opcode, layout.name, layout.summary);
        writeln!(out, "| {opcode} | {name} | {sender} | {length} | {link} | {summary} |")?;
    }
    writeln!(out, "\n## Bodies\n\nOffsets count from the start of the opcode.")?;
    BODIES.iter().try_for_each(|body| write_body(out, body))?;
    writeln!(out, "\n## Values\n\n| Name | Value | Meaning |\n|---|---|---|")?;
    CONSTANTS.iter().try_for_each(|each| {
        writeln!(out, "| {} | {} | {} |", each.name, each.literal, each.summary)
    })
}

fn write_body(out: &mut String, body: &BodyLayout) -> std::fmt::Result {
    writeln!(out, "\n### {}\n\n{}\n", body.name, body.summary)?;
    writeln!(out, "| Offset | Field | Type | Meaning |\n|---|---|---|---|")?;
    let mut offset = Some(2);
    for field in body.fields {
        let kind = match field.kind {
            FieldKind::Integer(size) => format!("u{}", 8 * size),
            FieldKind::Count(_) => "u8".into(),
            FieldKind::Signed(scale) => format!("S({scale})"),
            FieldKind::Unsigned(scale) => format!("U({scale})"),
            FieldKind::Padded { .. } => "20 bytes".into(),
            FieldKind::Text(_) => "bytes".into(),
            _ => "u32 each".into(),
        };
        let place = offset.map_or("next".into(), |offset| offset.to_string());
        writeln!(out, "| {place} | {} | {kind} | {} |", field.name, field.summary)?;
        let is_fixed = field.kind.list().is_none();
        offset = offset.filter(|_| is_fixed).map(|offset| offset + field.kind.fixed_size());
    }
    Ok(())
}
