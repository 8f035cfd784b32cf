//! Generates the C types and macros for a protocol's messages.

use std::fmt::{Result, Write};

use snisnet::protocol::{BodyLayout, Direction, Field, FieldKind, SetKind};

use crate::names::Names;
use crate::written;

const WIDTH: usize = 100;

/// The macros and types, without an include guard.
pub fn as_c(names: &Names) -> String {
    written(|out| {
        write_rows(out, names)?;
        write_values(out, names)?;
        names.protocol.bodies().iter().try_for_each(|body| write_body(out, names, body))?;
        write_message(out, names)
    })
}

fn write_rows(out: &mut String, names: &Names) -> Result {
    let about = comment(
        names,
        "",
        "The SSLP service type under which this protocol's servers are advertised.",
    );
    write!(out, "\n{about}#define {}GAME_TYPE \"{}\"\n", names.values, names.protocol)?;
    for layout in names.protocol.layouts {
        let sender = match layout.direction {
            Direction::ToServer => "From a client",
            Direction::ToClient => "From the server",
            Direction::Both => "Both ways",
            Direction::Never => "Never sent, and refused",
        };
        let body = match layout.body.name {
            "" => String::new(),
            name => format!(", in `body.{name}`"),
        };
        let about = comment(names, "", &format!("{sender}{body}. {}", layout.summary));
        write!(out, "\n{about}#define {} {}\n", names.row(layout), layout.code)?;
    }
    Ok(())
}

fn write_values(out: &mut String, names: &Names) -> Result {
    for constant in names.protocol.constants {
        let about = comment(names, "", constant.summary);
        write!(out, "\n{about}#define {}{} {}\n", names.values, constant.name, constant.literal)?;
    }
    for set in names.protocol.sets() {
        write!(out, "\n{}", comment(names, "", set.summary))?;
        for &(name, value) in set.values {
            writeln!(out, "#define {}{name} {}", names.set(set), set.kind.spell(value))?;
        }
    }
    Ok(())
}

fn write_body(out: &mut String, names: &Names, body: &BodyLayout) -> Result {
    let name = format!("{}{}", names.types, body.name);
    writeln!(out, "\n{}typedef struct {name} {{", comment(names, "", body.summary))?;
    for field in body.fields {
        let about = comment(names, "  ", &describe(names, field));
        writeln!(out, "{about}  {};", declare(names, field.kind, field.name))?;
    }
    writeln!(out, "}} {name};")
}

fn describe(names: &Names, field: &Field) -> String {
    let mut about = field.summary.to_string();
    if let Some(set) = field.set {
        let what = match set.kind {
            SetKind::Choice => "values",
            SetKind::Flags => "bits",
            SetKind::Masks => "masks",
        };
        about += &format!(" See the {} {what}.", names.set(set));
    }
    if let Some((min, max)) = field.range {
        about += &format!(" Send {min} to {max}.");
    }
    about
}

fn declare(names: &Names, kind: FieldKind, name: &str) -> String {
    match kind {
        FieldKind::Integer(size) | FieldKind::Count(size) => format!("uint{}_t {name}", 8 * size),
        FieldKind::Signed(_) | FieldKind::Unsigned(_) => format!("double {name}"),
        FieldKind::Quaternion => format!("float {name}[4]"),
        FieldKind::Padded { size, is_terminated } => {
            format!("char {name}[{}]", size + usize::from(is_terminated))
        }
        FieldKind::Text(max_length) => format!("char {name}[{}]", max_length + 1),
        FieldKind::Bytes(max_length) => format!("uint8_t {name}[{max_length}]"),
        FieldKind::Record(body) => format!("{}{} {name}", names.types, body.name),
        FieldKind::Array(item, count) | FieldKind::List(item, count) => {
            declare(names, *item, &format!("{name}[{count}]"))
        }
    }
}

fn write_message(out: &mut String, names: &Names) -> Result {
    let Names { protocol, types, values, rows, selector, .. } = names;
    let about = format!(
        "Holds any message. To make one, zero the struct, and set `{selector}` and the matching member of `body`."
    );
    writeln!(out, "\n{}typedef struct {types}message {{", comment(names, "", &about))?;
    let about = comment(
        names,
        "  ",
        &format!("Which message this is: one of the {rows} message constants."),
    );
    writeln!(out, "{about}  uint32_t {selector};\n  union {{")?;
    for BodyLayout { name, .. } in protocol.bodies() {
        if protocol.layouts.iter().any(|layout| layout.body.name == *name) {
            writeln!(out, "    {types}{name} {name};")?;
        }
    }
    let about = "The integers from which the body's real numbers were decoded, in order. Encoding \
        reuses each one whose number is unchanged, so that a forwarded message keeps its exact \
        bytes. Applications need not read or write them.";
    let (about, count) = (comment(names, "  ", about), protocol.raw_words);
    writeln!(out, "  }} body;\n{about}  uint32_t raw[{count}];\n}} {types}message;")?;

    let about = format!("Expands to X({selector}, member of `body`) for each message with a body.");
    write!(out, "\n{}#define {values}FOR_EACH_BODY(X)", comment(names, "", &about))?;
    for layout in protocol.layouts.iter().filter(|layout| !layout.body.fields.is_empty()) {
        write!(out, " \\\n  X({}, {})", names.row(layout), layout.body.name)?;
    }
    writeln!(out)
}

/// Formats a doc comment, and gives the protocol's constants in it their C names.
fn comment(names: &Names, indent: &str, text: &str) -> String {
    let spell = |word: &str| {
        let bare = word.trim_end_matches(['.', ',', ';']);
        let matches = |name: &str| name == bare || (bare.ends_with('_') && name.starts_with(bare));
        let is_constant = names.protocol.constants.iter().any(|each| matches(each.name));
        if is_constant { format!("{}{word}", names.values) } else { word.into() }
    };
    plain_comment(indent, &text.split(' ').map(spell).collect::<Vec<_>>().join(" "))
}

/// Formats a doc comment in cbindgen's style.
pub fn plain_comment(indent: &str, text: &str) -> String {
    let mut lines = vec![String::new()];
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if indent.len() + line.len() + word.len() + 7 <= WIDTH => {
                *line += &format!(" {word}");
            }
            _ => lines.push(format!(" {word}")),
        }
    }
    match &lines[..] {
        [line] => format!("{indent}/**{line} */\n"),
        _ => format!(
            "{indent}/**\n{indent} *{}\n{indent} */\n",
            lines.join(&format!("\n{indent} *"))
        ),
    }
}

#[test]
fn no_macro_is_defined_twice() {
    let all: String = snisnet::bridge::protocols().map(|each| as_c(&Names::of(each))).collect();
    let mut defined = std::collections::HashSet::new();
    for name in all.lines().filter_map(|line| line.strip_prefix("#define ")?.split(' ').next()) {
        assert!(defined.insert(name), "{name}");
    }
    assert!(defined.contains("SNISNET_068_SOUND_RED_ALERT"));
}
