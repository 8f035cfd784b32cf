//! A station's readings as C types.

use snisnet::bridge::station::reading::{Group, Reading, ReadingKind, groups};

use crate::messages::plain_comment as comment;

pub fn as_c() -> String {
    groups().map(structure).collect()
}

fn structure(Group { name, summary, readings }: &Group) -> String {
    let fields: String = readings.iter().map(field).collect();
    let about = comment("", summary);
    format!("\n{about}typedef struct snisnet_{name} {{\n{fields}}} snisnet_{name};\n")
}

fn field(reading @ Reading { name, kind, summary }: &Reading) -> String {
    let only = reading.only_in().map(|tag| format!(" Only in {tag}.")).unwrap_or_default();
    let absent = match kind {
        ReadingKind::Measure | ReadingKind::Array(ReadingKind::Measure, _) => " NaN is none.",
        ReadingKind::Label(_) | ReadingKind::Lines(_) => " \"\" is none.",
        ReadingKind::ObjectKind => " It is a SNISNET_KIND_ bit, or 0.",
        _ => "",
    };
    format!("{}  {};\n", comment("  ", &format!("{summary}{absent}{only}")), declare(kind, name))
}

fn declare(kind: &ReadingKind, name: &str) -> String {
    match kind {
        ReadingKind::Integer
        | ReadingKind::Flag
        | ReadingKind::Choice
        | ReadingKind::ObjectKind => {
            format!("uint32_t {name}")
        }
        ReadingKind::Real | ReadingKind::Measure => format!("double {name}"),
        ReadingKind::Text(size) | ReadingKind::Label(size) | ReadingKind::Lines(size) => {
            format!("char {name}[{size}]")
        }
        ReadingKind::Group(group) => format!("snisnet_{} {name}", group.name),
        ReadingKind::Array(item, count) => declare(item, &format!("{name}[{count}]")),
    }
}
