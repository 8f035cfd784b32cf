//! The own ship's readings as C types.

use snisnet::bridge::station::ship::{GROUPS, Group, Reading, ReadingKind};

use crate::messages::plain_comment as comment;

pub fn as_c() -> String {
    GROUPS.iter().copied().map(structure).collect()
}

fn structure(Group { name, summary, readings }: &Group) -> String {
    let fields: String = readings.iter().map(field).collect();
    let about = comment("", summary);
    format!("\n{about}typedef struct snisnet_{name} {{\n{fields}}} snisnet_{name};\n")
}

fn field(reading @ Reading { name, kind, summary }: &Reading) -> String {
    let only = reading.only_in().map(|tag| format!(" Only in {tag}.")).unwrap_or_default();
    format!("{}  {};\n", comment("  ", &format!("{summary}{only}")), declare(kind, name))
}

fn declare(kind: &ReadingKind, name: &str) -> String {
    match kind {
        ReadingKind::Integer | ReadingKind::Flag | ReadingKind::Choice => {
            format!("uint32_t {name}")
        }
        ReadingKind::Real => format!("double {name}"),
        ReadingKind::Text(size) => format!("char {name}[{size}]"),
        ReadingKind::Group(group) => format!("snisnet_{} {name}", group.name),
        ReadingKind::Array(item, count) => declare(item, &format!("{name}[{count}]")),
    }
}
