//! Generates the reference page of a protocol's messages.

use std::fmt::{Result, Write};

use snisnet::protocol::{BodyLayout, Direction, Field, FieldKind, Layout};

use crate::names::Names;
use crate::{Generated, written};

pub fn generate(names: &Names) -> Generated {
    (format!("docs/{}", names.page), written(|out| write_page(out, names)))
}

fn write_page(out: &mut String, names: &Names) -> Result {
    let Names { protocol, folder, types, values, rows, .. } = names;
    writeln!(
        out,
        "# {protocol} messages\n\n\
         Generated from `src/bridge/{folder}/` by `make generate`. [Wire formats](wire.md) explains\n\
         the framing and the wire types. In C a message is `{rows}NAME`, a body is the struct\n\
         `{types}BODY` and the member `body.BODY` of `{types}message`, and a value is `{values}NAME`.\n\n\
         ## Messages\n\n| No. | Name | From | Bytes | Body | Meaning |\n|---|---|---|---|---|---|"
    )?;
    protocol.layouts.iter().try_for_each(|layout| write_row(out, layout))?;
    writeln!(
        out,
        "\n## Bodies\n\nOffsets count from the start of the body. A range is what may be"
    )?;
    writeln!(out, "sent; any value is read.")?;
    protocol.bodies().iter().try_for_each(|body| write_body(out, body))?;
    writeln!(out, "\n## Values\n\n| Name | Value | Meaning |\n|---|---|---|")?;
    for each in protocol.constants {
        writeln!(out, "| {} | {} | {} |", each.name, each.literal, cell(each.summary))?;
    }
    for set in protocol.sets() {
        let spell = |&(name, value)| format!("{name} {}", set.kind.spell(value));
        let list: Vec<_> = set.values.iter().map(spell).collect();
        let (name, prefix) = (set.name, names.set(set));
        writeln!(out, "\n### {name} values\n\n{} In C, `{prefix}NAME`.\n", set.summary)?;
        writeln!(out, "{}", list.join(", "))?;
    }
    Ok(())
}

fn write_row(out: &mut String, layout: &Layout) -> Result {
    let Layout { opcode, subcode, name, opcode_name, body, .. } = layout;
    let length = layout.header_len + body.fixed_size;
    let length = format!("{length}{}", if body.has_lists { "+" } else { "" });
    let (sender, length) = match layout.direction {
        Direction::ToServer => ("client", length),
        Direction::ToClient => ("server", length),
        Direction::Both => ("both", length),
        Direction::Never => ("nobody", String::new()),
    };
    let subcode = subcode.map(|subcode| format!("/{subcode}")).unwrap_or_default();
    let of = if name == opcode_name { String::new() } else { format!(" (of {opcode_name})") };
    let link = if body.fields.is_empty() { String::new() } else { link(body) };
    let summary = cell(layout.summary);
    writeln!(out, "| {opcode}{subcode} | {name}{of} | {sender} | {length} | {link} | {summary} |")
}

fn write_body(out: &mut String, body: &BodyLayout) -> Result {
    writeln!(out, "\n### {}\n\n{}\n", body.name, body.summary)?;
    writeln!(out, "| Offset | Field | Type | Meaning |\n|---|---|---|---|")?;
    let mut offset = Some(0);
    for Field { name, kind, summary, range, set, .. } in body.fields {
        let position = offset.map_or("next".into(), |offset| offset.to_string());
        let range = range.map(|(min, max)| format!("{min} to {max}"));
        let set = set.map(|set| format!("[{0}](#{0}-values)", set.name));
        let details: Vec<_> = [Some(wire_type(*kind)), range, set].into_iter().flatten().collect();
        writeln!(out, "| {position} | {name} | {} | {} |", details.join(", "), cell(summary))?;
        offset = offset.filter(|_| kind.list().is_none()).map(|offset| offset + kind.fixed_size());
    }
    Ok(())
}

fn wire_type(kind: FieldKind) -> String {
    match kind {
        FieldKind::Integer(size) | FieldKind::Count(size) => format!("u{}", 8 * size),
        FieldKind::Signed(scale) => format!("S({scale})"),
        FieldKind::Unsigned(scale) => format!("U({scale})"),
        FieldKind::Quaternion => "Q".into(),
        FieldKind::Padded { size, .. } => format!("{size} bytes of text"),
        FieldKind::Text(_) => "text".into(),
        FieldKind::Bytes(_) => "bytes".into(),
        FieldKind::Record(body) => link(body),
        FieldKind::Array(item, count) => format!("{count} × {}", wire_type(*item)),
        FieldKind::List(item, _) => format!("{} each", wire_type(*item)),
    }
}

fn link(body: &BodyLayout) -> String {
    format!("[{0}](#{0})", body.name)
}

fn cell(text: &str) -> String {
    text.replace('|', "\\|")
}
