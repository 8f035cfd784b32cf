//! Generates a protocol's Python module, with a class for each message and each set of named
//! values.

use std::fmt::{Result, Write};

use heck::ToUpperCamelCase;
use snisnet::bridge::mark;
use snisnet::protocol::{BodyLayout, Direction, Field, FieldKind, Layout, SetKind, ValueSet};

use super::{docstring, write_opening};
use crate::names::Names;

pub fn write(out: &mut String, names: &Names) -> Result {
    let Names { protocol, folder, .. } = names;
    let (sets, bodies) = (protocol.sets(), protocol.bodies());
    let is_part = |body: &BodyLayout| {
        let mut kinds = bodies.iter().flat_map(|other| other.fields).map(|field| field.kind.item());
        kinds.any(|kind| matches!(kind, FieldKind::Record(inner) if inner.name == body.name))
    };
    let imports = format!(
        "{}from dataclasses import dataclass\n\nfrom ._message import Message{}\n",
        if sets.is_empty() { "" } else { "import enum\n" },
        if bodies.iter().any(|body| is_part(body)) { ", Record" } else { "" },
    );
    let about = format!("The messages of {protocol}, and their named values.");
    write_opening(out, &about, &format!("src/bridge/{folder}/"), &imports)?;
    for constant in protocol.constants {
        let about = docstring("", constant.summary);
        write!(out, "{} = {}\n{about}", constant.name, constant.literal)?;
    }
    sets.iter().try_for_each(|set| write_set(out, set))?;
    for body in &bodies {
        write_body(out, names, body, is_part(body))?;
        if is_part(body) && protocol.layouts.iter().any(|layout| layout.body.name == body.name) {
            let (class, member) = (body.name.to_upper_camel_case(), body.name);
            writeln!(out, "\n\nclass _{class}({class}, Message):\n    _member = \"{member}\"")?;
        }
    }
    let mut sent = protocol.layouts.iter().filter(|layout| layout.direction != Direction::Never);
    sent.try_for_each(|layout| write_message(out, names, layout))
}

fn write_set(out: &mut String, set: &ValueSet) -> Result {
    let base = if set.kind == SetKind::Flags { "IntFlag" } else { "IntEnum" };
    let (class, about) = (set.name.to_upper_camel_case(), docstring("    ", set.summary));
    writeln!(out, "\n\nclass {class}(enum.{base}):\n{about}")?;
    for &(name, value) in set.values {
        writeln!(out, "    {name} = {}", set.kind.spell(value))?;
    }
    Ok(())
}

/// A body that appears inside another becomes a public class. The others become private base
/// classes of messages.
fn write_body(out: &mut String, names: &Names, body: &BodyLayout, is_part: bool) -> Result {
    let class = body.name.to_upper_camel_case();
    let class = if is_part { format!("{class}(Record)") } else { format!("_{class}(Message)") };
    let about = docstring("    ", body.summary);
    writeln!(out, "\n\n@dataclass(frozen=True)\nclass {class}:\n{about}")?;

    let (counts, mut given): (Vec<_>, Vec<_>) =
        body.fields.iter().partition(|field| matches!(field.kind, FieldKind::Count(_)));
    // Fields that callers omit come last, so that `SetThrottle(200)` sets the throttle and not the
    // ship's id.
    given.sort_by_key(|field| matches!(field.mark, Some(mark::OWN_SHIP | mark::UNUSED)));
    for field in &given {
        let (annotation, default) = declare(field.kind);
        let about = docstring("    ", &describe(field));
        write!(out, "    {}: {annotation} = {default}\n{about}", field.name)?;
    }

    if is_part {
        writeln!(out, "\n    _struct = \"{}{}\"", names.types, body.name)?
    } else {
        writeln!(out, "\n    _member = \"{}\"", body.name)?
    }
    let lists = body.fields.iter().filter(|field| field.kind.list().is_some());
    let pair = |(list, count): (&Field, &Field)| format!("(\"{}\", \"{}\")", list.name, count.name);
    write_tuple(out, "_counts", lists.zip(counts).map(pair).collect())?;
    let names_of = |is_wanted: fn(&Field) -> bool| {
        given
            .iter()
            .filter(|field| is_wanted(field))
            .map(|field| format!("\"{}\"", field.name))
            .collect()
    };
    write_tuple(out, "_sent_with_nul", names_of(|field| field.ends_in_nul))?;
    write_tuple(out, "_own_ship", names_of(|field| field.mark == Some(mark::OWN_SHIP)))
}

fn write_tuple(out: &mut String, name: &str, items: Vec<String>) -> Result {
    match items.len() {
        0 => Ok(()),
        1 => writeln!(out, "    {name} = ({},)", items[0]),
        _ => writeln!(out, "    {name} = ({})", items.join(", ")),
    }
}

fn describe(field: &Field) -> String {
    let mut about = field.summary.to_string();
    about.extend(field.set.map(|set| format!(" See `{}`.", set.name.to_upper_camel_case())));
    about.extend(field.range.map(|(min, max)| format!(" Send {min} to {max}.")));
    about
}

/// The type annotation and the default value of a field.
fn declare(kind: FieldKind) -> (String, String) {
    let plain = |annotation: &str, default: &str| (annotation.into(), default.into());
    match kind {
        FieldKind::Integer(_) | FieldKind::Count(_) => plain("int", "0"),
        FieldKind::Signed(_) | FieldKind::Unsigned(_) => plain("float", "0.0"),
        FieldKind::Quaternion => plain("tuple[float, ...]", "(1.0, 0.0, 0.0, 0.0)"),
        FieldKind::Padded { .. } | FieldKind::Text(_) => plain("str", "\"\""),
        FieldKind::Bytes(_) => plain("bytes", "b\"\""),
        FieldKind::Record(body) => {
            let class = body.name.to_upper_camel_case();
            plain(&class, &format!("{class}()"))
        }
        FieldKind::Array(item, count) => {
            let (annotation, default) = declare(*item);
            (format!("tuple[{annotation}, ...]"), format!("({default},) * {count}"))
        }
        FieldKind::List(item, _) => plain(&format!("tuple[{}, ...]", declare(*item).0), "()"),
    }
}

fn write_message(out: &mut String, names: &Names, layout: &Layout) -> Result {
    let sender = match layout.direction {
        Direction::ToServer => "From a client",
        Direction::ToClient => "From the server",
        Direction::Both | Direction::Never => "Both ways",
    };
    let base = match layout.body.name {
        "" => "Message".into(),
        body => format!("_{}", body.to_upper_camel_case()),
    };
    let (class, about) = (layout.name.to_upper_camel_case(), layout.summary);
    let about = docstring("    ", &format!("{sender}. {about}"));
    let (protocol, code) = (names.protocol, layout.code);
    write!(out, "\n\nclass {class}({base}, protocol=\"{protocol}\", code={code}):\n{about}")
}
