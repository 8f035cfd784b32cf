//! What a client reads, as immutable values: the own ship, objects and counters.

use std::fmt::{Result, Write};

use heck::ToUpperCamelCase;
use snisnet::bridge::kind;
use snisnet::bridge::station::contact::{DISPLAYS, Displays};
use snisnet::bridge::station::reading::{Group, Reading, ReadingKind, groups};

use super::declarations::{Declarations, Variable};
use super::{docstring, write_opening};

const IMPORTS: &str = "import enum\nfrom dataclasses import dataclass\n\n\
    from . import _abi\nfrom ._convert import label, lines, measure, optional, printable";

/// One attribute of a class.
struct Attribute<'a> {
    name: &'a str,
    summary: String,
    annotation: String,
    /// An expression that reads it from the struct `c`.
    value: String,
}

pub fn write(out: &mut String, c: &Declarations) -> Result {
    let about = "What a client reads, as values that never change.";
    write_opening(out, about, "src/bridge/ and src/ffi/client/", IMPORTS)?;
    let about = docstring("    ", "The kinds of object. Combine them with `|`.");
    writeln!(out, "\n\nclass Kind(enum.IntFlag):\n{about}")?;
    for kind in kind::ALL {
        write!(out, "    {} = {:#X}\n{}", kind.name, kind.bit, docstring("    ", kind.summary))?;
    }
    let about = docstring("    ", "The crew's displays. Combine them with `|`.");
    writeln!(out, "\n\nclass Display(enum.IntFlag):\n{about}")?;
    for it in DISPLAYS {
        write!(out, "    {} = {:#X}\n{}", it.name, it.set.0, docstring("    ", it.summary))?;
    }
    writeln!(out, "    ALL = {:#X}", Displays::ALL.0)?;
    for group in groups() {
        let attributes = group.readings.iter().filter_map(|each| reading(group, each)).collect();
        write_class(out, &group.name.to_upper_camel_case(), group.name, group.summary, attributes)?;
    }
    for (class, name, about) in [
        ("Object", "object", "What objects of every kind have in common."),
        ("Stats", "client_stats", "A client's counters, over all its connections."),
    ] {
        let members = c.members(&format!("snisnet_{name}")).expect(name);
        write_class(out, class, name, about, members.iter().map(member).collect())?;
    }
    Ok(())
}

fn write_class(
    out: &mut String,
    class: &str,
    c_name: &str,
    about: &str,
    mut attributes: Vec<Attribute>,
) -> Result {
    attributes.retain(|attribute| attribute.name != "struct_size");
    writeln!(out, "\n\n@dataclass(frozen=True)\nclass {class}:\n{}", docstring("    ", about))?;
    for Attribute { name, summary, annotation, .. } in &attributes {
        let about = docstring("    ", &summary.replace("SNISNET_NO_ID", "None"));
        write!(out, "    {name}: {annotation}\n{about}")?;
    }
    writeln!(out, "\n\ndef read_{c_name}(c: _abi.snisnet_{c_name}) -> {class}:")?;
    writeln!(out, "    return {class}(")?;
    attributes.iter().try_for_each(|attribute| writeln!(out, "        {},", attribute.value))?;
    writeln!(out, "    )")
}

/// An array `things` is cut to the reading `thing_count`, which is then no attribute.
fn reading<'a>(group: &'a Group, reading: &'a Reading) -> Option<Attribute<'a>> {
    let Reading { name, kind, summary } = reading;
    let count_of = |array| group.count_of(array).map(|at| &group.readings[at]);
    if group.readings.iter().filter_map(count_of).any(|count| count.name == *name) {
        return None;
    }
    let (mut summary, mut source) = (summary.to_string(), format!("c.{name}"));
    if let Some(count) = count_of(reading) {
        summary = summary.replace(&format!("The first `{}` are t", count.name), "T");
        source += &format!("[: c.{}]", count.name);
    }
    summary.extend(reading.only_in().map(|tag| format!(" Only in {tag}.")));
    let (mut annotation, mut value) = convert(kind, &source);
    if let Some(flag) = group.known_flag(reading).filter(|_| !annotation.ends_with("None")) {
        annotation += " | None";
        value = format!("{value} if c.{} else None", group.readings[flag].name);
        summary += " It is None while it is unknown.";
    }
    Some(Attribute { name, summary, annotation, value })
}

fn member<'a>(Variable { name, base, lengths, summary, .. }: &Variable<'a>) -> Attribute<'a> {
    let kind = match (*base, *name) {
        ("char", _) => ReadingKind::Text(0),
        ("double", _) if lengths.is_empty() => ReadingKind::Real,
        ("double", _) => ReadingKind::Array(&ReadingKind::Real, 0),
        (_, "alive") => ReadingKind::Flag,
        _ if summary.contains("SNISNET_NO_ID") => ReadingKind::Choice,
        _ => ReadingKind::Integer,
    };
    if *name == "kind" {
        let (annotation, value) = ("Kind".into(), "Kind(c.kind)".into());
        return Attribute { name, summary: "The object's kind.".into(), annotation, value };
    }
    let (annotation, value) = convert(&kind, &format!("c.{name}"));
    let summary = summary.replace("SNISNET_OP_REQUEST_SHIP_SDATA", "`scan`");
    Attribute { name, summary, annotation, value }
}

/// The Python type of a kind, and an expression that makes one from `source`.
fn convert(kind: &ReadingKind, source: &str) -> (String, String) {
    match kind {
        ReadingKind::Integer => ("int".into(), source.into()),
        ReadingKind::Real => ("float".into(), source.into()),
        ReadingKind::Flag => ("bool".into(), format!("bool({source})")),
        ReadingKind::Choice => ("int | None".into(), format!("optional({source})")),
        ReadingKind::Text(_) => ("str".into(), format!("printable({source})")),
        ReadingKind::Label(_) => ("str | None".into(), format!("label({source})")),
        ReadingKind::Lines(_) => ("str | None".into(), format!("lines({source}) or None")),
        ReadingKind::Measure => ("float | None".into(), format!("measure({source})")),
        ReadingKind::ObjectKind => {
            ("Kind | None".into(), format!("Kind({source}) if {source} else None"))
        }
        // ctypes gives an item of an array of texts as an array of bytes.
        ReadingKind::Array(ReadingKind::Label(_), _) => {
            ("tuple[str, ...]".into(), format!("tuple(printable(item.value) for item in {source})"))
        }
        ReadingKind::Group(Group { name, .. }) => {
            (name.to_upper_camel_case(), format!("read_{name}({source})"))
        }
        ReadingKind::Array(item, _) => {
            let (annotation, value) = convert(item, "item");
            let items = match value.as_str() {
                "item" => source.into(),
                _ => format!("{value} for item in {source}"),
            };
            (format!("tuple[{annotation}, ...]"), format!("tuple({items})"))
        }
    }
}
