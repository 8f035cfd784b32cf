//! Generates the C headers from the exporting modules, with cbindgen.

use std::fs;

use cbindgen::{Builder, Config, DocumentationStyle, Language, Style};
use heck::ToShoutySnakeCase;
use snisnet::ErrorKind;
use snisnet::bridge::station::contact::{DISPLAYS, Display, Displays};
use snisnet::bridge::station::happening;
use snisnet::bridge::{self, kind};
use snisnet::protocol::Kind;

use crate::compiler_options::CALL_MACRO;
use crate::names::Names;
use crate::{Generated, messages, root, ship};

struct Header {
    name: &'static str,
    /// The module's source file. The first paragraph of its doc comment becomes the header's
    /// opening comment.
    source: &'static str,
    includes: &'static [&'static str],
    /// C that cbindgen cannot derive, placed after the includes.
    preamble: fn() -> String,
}

const HEADERS: &[Header] = &[
    Header {
        name: "base",
        source: "src/ffi/base.rs",
        includes: &["stddef.h", "stdint.h"],
        preamble: || version_macros() + CALL_MACRO + &error_macros(),
    },
    Header {
        name: "client",
        source: "src/ffi/client/mod.rs",
        includes: &["snisnet/base.h", "snisnet/messages.h"],
        preamble: || kind_macros() + &display_macros() + &happening_macros() + &ship::as_c(),
    },
    Header {
        name: "codec",
        source: "src/ffi/codec.rs",
        includes: &["snisnet/base.h", "snisnet/messages.h"],
        preamble: String::new,
    },
    Header {
        name: "server",
        source: "src/ffi/server/mod.rs",
        includes: &["snisnet/base.h", "snisnet/messages.h"],
        preamble: String::new,
    },
    Header {
        name: "snis068",
        source: "src/ffi/snis068/mod.rs",
        includes: &["snisnet/base.h", "snisnet/client.h", "snisnet/codec.h", "snisnet/server.h"],
        preamble: String::new,
    },
    Header {
        name: "own",
        source: "src/ffi/engine/mod.rs",
        includes: &["snisnet/client.h", "snisnet/server.h"],
        preamble: String::new,
    },
    Header {
        name: "discovery",
        source: "src/ffi/discovery/mod.rs",
        includes: &["snisnet/base.h"],
        preamble: String::new,
    },
    Header {
        name: "lobby",
        source: "src/ffi/lobby/mod.rs",
        includes: &["snisnet/base.h"],
        preamble: String::new,
    },
    Header {
        name: "packed_buffer",
        source: "src/compat/packed_buffer/mod.rs",
        includes: &["pthread.h", "stdarg.h", "stdint.h"],
        preamble: || "\ntypedef struct packed_buffer_queue_entry packed_buffer_queue_entry;".into(),
    },
    Header {
        name: "socket_io",
        source: "src/compat/socket_io.rs",
        includes: &["stdint.h", "sys/time.h"],
        preamble: || {
            "\n#if defined(__USE_TIME_BITS64) && !defined(__LP64__)\n\
             #define snis_collect_netstats snis_collect_netstats_time64\n#endif"
                .into()
        },
    },
    Header {
        name: "ssgl",
        source: "src/compat/ssgl/mod.rs",
        includes: &["pthread.h", "stdint.h", "stdio.h"],
        preamble: || {
            "\n#if defined(SNISNET_2013)\n#define ssgl_game_server ssgl_game_server_2013\n#endif"
                .into()
        },
    },
];

/// Generates every header. A protocol's message types go at the start of the header that has the
/// protocol's name, or in a separate header if there is none.
pub fn generate() -> Vec<Generated> {
    let mut tables: Vec<_> = bridge::protocols().map(Names::of).collect();
    let mut headers = Vec::new();
    for header in HEADERS {
        let table = tables.extract_if(.., |names| names.header == header.name).next();
        let types = table.as_ref().map(messages::as_c).unwrap_or_default();
        headers.push((header.name.into(), render(header, types.trim_end())));
    }
    headers.extend(tables.iter().map(|names| (names.header.clone(), render_table(names))));
    headers.into_iter().map(|(name, text)| (format!("include/snisnet/{name}.h"), text)).collect()
}

fn render_table(names: &Names) -> String {
    let (Names { protocol, folder, .. }, types) = (names, messages::as_c(names));
    let guard = format!("SNISNET_{}_H", names.header.to_uppercase());
    format!(
        "/* The {protocol} messages as C types.\n *\n * Generated from src/bridge/{folder}/. */\n\n\
         #ifndef {guard}\n#define {guard}\n\n#include <stdint.h>\n{types}\n#endif  /* {guard} */\n"
    )
}

#[allow(clippy::field_reassign_with_default)] // Clearer than a literal with two nested tables.
fn render(header: &Header, types: &str) -> String {
    let source = root().join(header.source);
    let module = fs::read_to_string(&source).expect(header.source);
    let summary: Vec<_> = module.lines().map_while(|line| line.strip_prefix("//! ")).collect();
    let summary = summary.join("\n * ");

    let mut config = Config::default();
    config.language = Language::C;
    config.style = Style::Both;
    config.cpp_compat = true;
    config.usize_is_size_t = true;
    config.documentation_style = DocumentationStyle::Doxy;
    config.header = Some(format!("/* {summary}\n *\n * Generated from {}. */", header.source));
    config.include_guard = Some(format!("SNISNET_{}_H", header.name.to_uppercase()));
    config.no_includes = true;
    config.sys_includes = header.includes.iter().map(ToString::to_string).collect();
    config.after_includes = Some((header.preamble)() + types).filter(|text| !text.is_empty());
    // cbindgen leaves out types that no function of the same header mentions.
    config.export.include = ["snisnet_address", "snisnet_log_fn"].map(String::from).into();
    config.export.rename.insert("timeval".into(), "struct timeval".into());
    if header.name != "snis068" {
        // Events point to this type from other headers, and C99 does not allow a typedef to be
        // repeated.
        let message = "snisnet_068_message";
        config.export.rename.insert(message.into(), format!("struct {message}"));
    }
    config.layout.packed = Some("__attribute__((packed))".into());
    config.defines.insert("snisnet_2013".into(), "SNISNET_2013".into());

    let bindings = Builder::new().with_config(config).with_src(source).generate();
    let mut text = Vec::new();
    bindings.expect(header.source).write(&mut text);
    fold_short_comments(&String::from_utf8(text).expect("cbindgen writes UTF-8"))
}

/// Puts each one-line comment on one line, where cbindgen writes three.
fn fold_short_comments(header: &str) -> String {
    let lines: Vec<&str> = header.lines().collect();
    let (mut rest, mut folded) = (&lines[..], String::new());
    while let [line, after @ ..] = rest {
        rest = match after {
            [text, close, after @ ..] if line.trim() == "/**" && close.trim() == "*/" => {
                folded += &format!("{line}{} */\n", &text.trim_start()[1..]);
                after
            }
            _ => {
                folded += &format!("{line}\n");
                after
            }
        };
    }
    folded
}

fn version_macros() -> String {
    let version = snisnet::VERSION;
    let numbers = ["MAJOR", "MINOR", "PATCH"].into_iter().zip(version.split('.'));
    numbers.fold(format!("\n#define SNISNET_VERSION \"{version}\""), |text, (part, number)| {
        format!("{text}\n#define SNISNET_VERSION_{part} {number}")
    })
}

fn error_macros() -> String {
    let define = |kind: &ErrorKind| {
        let (name, status) = (format!("{kind:?}").to_shouty_snake_case(), *kind as i32);
        format!("\n\n/** {} */\n#define SNISNET_ERR_{name} {status}", kind.meaning())
    };
    ErrorKind::ALL.iter().map(define).collect()
}

fn kind_macros() -> String {
    let define = |Kind { name, bit, summary, .. }: &Kind| {
        format!("\n/** A kind of object. {summary} */\n#define SNISNET_KIND_{name} {bit:#05X}\n")
    };
    kind::ALL.iter().map(define).collect()
}

fn display_macros() -> String {
    let define = |Display { name, set, summary }: &Display| {
        format!("\n/** A display. {summary} */\n#define SNISNET_DISPLAY_{name} {:#04X}\n", set.0)
    };
    let all =
        format!("\n/** Every display. */\n#define SNISNET_DISPLAY_ALL {:#04X}\n", Displays::ALL.0);
    DISPLAYS.iter().map(define).chain([all]).collect()
}

fn happening_macros() -> String {
    let define = |happening: &happening::Description| {
        let (about, name) =
            (messages::plain_comment("", &happening.full_summary()), happening.name.to_uppercase());
        format!("\n{about}#define SNISNET_HAPPENING_{name} {}\n", happening.kind as u32)
    };
    happening::ALL.iter().map(define).collect()
}
