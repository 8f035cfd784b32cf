//! `messages.h`: the message table as C types.

use std::fmt::Write;

use snisnet::games::snis001::{BODIES, CONSTANTS, LAYOUTS, PROTOCOL, RAW_WORDS};
use snisnet::protocol::{Direction, FieldKind};

use crate::Generated;

const WIDTH: usize = 100;

pub fn generate() -> Generated {
    let mut text = String::from(
        "/* The SNIS001 messages as C types.\n *\n * Generated from src/games/snis001/. */\n\n\
         #ifndef SNISNET_MESSAGES_H\n#define SNISNET_MESSAGES_H\n\n#include <stdint.h>\n",
    );
    write_opcodes(&mut text).and_then(|()| write_types(&mut text)).expect("a String never fails");
    ("include/snisnet/messages.h".into(), text + "\n#endif  /* SNISNET_MESSAGES_H */\n")
}

fn write_opcodes(out: &mut String) -> std::fmt::Result {
    let about = comment("", "The type by which SSLP finds a game server.");
    write!(out, "\n{about}#define SNISNET_GAME_TYPE \"{}\"\n", PROTOCOL.tag)?;
    for layout in LAYOUTS {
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
        let about = comment("", &format!("{sender}{body}. {}", layout.summary));
        write!(out, "\n{about}#define SNISNET_OP_{} {}\n", layout.name, layout.opcode)?;
    }
    CONSTANTS.iter().try_for_each(|constant| {
        let about = comment("", constant.summary);
        write!(out, "\n{about}#define SNISNET_{} {}\n", constant.name, constant.literal)
    })
}

fn write_types(out: &mut String) -> std::fmt::Result {
    for body in BODIES {
        writeln!(out, "\n{}typedef struct snisnet_{} {{", comment("", body.summary), body.name)?;
        for field in body.fields {
            let declaration = declare(field.kind, field.name);
            writeln!(out, "{}  {declaration};", comment("  ", field.summary))?;
        }
        writeln!(out, "}} snisnet_{};", body.name)?;
    }
    let about = comment("", "Any message. Start from all zeros, and set `opcode` and its body.");
    writeln!(out, "\n{about}typedef struct snisnet_message {{")?;
    writeln!(out, "{}  uint32_t opcode;\n  union {{", comment("  ", "A SNISNET_OP_ value."))?;
    BODIES.iter().try_for_each(|body| writeln!(out, "    snisnet_{0} {0};", body.name))?;
    let about = comment(
        "  ",
        "The wire integers of the body's doubles, in order, as decoded. Encoding reuses each one \
         whose double is unchanged, so that a relay is exact. There is no need to touch them.",
    );
    let count = RAW_WORDS;
    writeln!(out, "  }} body;\n{about}  uint32_t raw[{count}];\n}} snisnet_message;")?;

    let about = comment("", "Expands to X(opcode, member of `body`) for each opcode that has one.");
    write!(out, "\n{about}#define SNISNET_FOR_EACH_BODY(X)")?;
    for layout in LAYOUTS.iter().filter(|layout| !layout.body.fields.is_empty()) {
        write!(out, " \\\n  X(SNISNET_OP_{}, {})", layout.name, layout.body.name)?;
    }
    writeln!(out)
}

fn declare(kind: FieldKind, name: &str) -> String {
    match kind {
        FieldKind::Integer(size) => format!("uint{}_t {name}", 8 * size),
        FieldKind::Signed(_) | FieldKind::Unsigned(_) => format!("double {name}"),
        FieldKind::Padded { .. } => format!("char {name}[20]"),
        FieldKind::Count(_) => format!("uint8_t {name}"),
        FieldKind::Text(_) => format!("char {name}[256]"),
        _ => format!("uint32_t {name}[255]"),
    }
}

/// A doc comment in cbindgen's style, with the table's constants under their C names.
fn comment(indent: &str, text: &str) -> String {
    let spell = |word: &str| {
        let bare = word.trim_end_matches(['.', ',', ';']);
        let is_prefix = |name: &str| bare.ends_with('_') && name.starts_with(bare);
        let is_constant = CONSTANTS.iter().any(|each| each.name == bare || is_prefix(each.name));
        if is_constant { format!("SNISNET_{word}") } else { word.into() }
    };
    let mut lines = vec![String::new()];
    for word in text.split(' ').map(spell) {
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
