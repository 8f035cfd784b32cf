//! Generates ctypes declarations for the part of the C API that the Python package uses.

use std::collections::HashSet;
use std::fmt::{Result, Write};

use super::declarations::{Declarations, Variable};
use super::write_opening;

const HEADERS_OF_CONSTANTS: &[&str] = &["base", "client", "discovery", "lobby"];

/// The functions to declare, without their `snisnet_` prefix. The structs that they take are
/// declared too.
const FUNCTIONS: &[&str] = &[
    "last_error",
    "client_config_init",
    "client_new",
    "client_free",
    "client_service",
    "client_wake",
    "client_next_event",
    "client_next_happening",
    "client_command",
    "client_get_info",
    "client_get_stats",
    "client_get_ship",
    "client_get_contacts",
    "client_get_waypoints",
    "client_get_stars",
    "client_get_scan",
    "client_get_deck",
    "client_get_mission",
    "client_get_cipher",
    "client_get_object",
    "client_get_object_at",
    "client_next_object",
    "client_get_message",
    "client_send",
    "068_client_get_message",
    "068_client_get_state",
    "068_client_send",
    "finder_new",
    "finder_free",
    "finder_service",
    "finder_status",
    "finder_get_game",
];

pub fn write(out: &mut String, c: &Declarations) -> Result {
    let about = "The constants, structs and functions of the C API, under their own names.";
    write_opening(out, about, "include/snisnet/", "import ctypes\n\nfrom ._library import bind\n")?;
    writeln!(out, "VERSION = \"{}\"", snisnet::VERSION)?;
    for (name, value) in HEADERS_OF_CONSTANTS.iter().flat_map(|header| c.numbers(header)) {
        writeln!(out, "{name} = {value}")?;
    }

    let functions = FUNCTIONS.iter().map(|name| c.function(&format!("snisnet_{name}")));
    let functions: Vec<_> = functions.collect();
    let mut written = HashSet::new();
    for parameter in functions.iter().flat_map(|(_, parameters)| parameters) {
        write_struct(out, c, parameter.base, &mut written)?;
    }

    writeln!(out, "\n")?;
    for (function, parameters) in &functions {
        writeln!(out, "{0} = bind(\n    \"{0}\",", function.name)?;
        for variable in [function].into_iter().chain(parameters) {
            writeln!(out, "    {},", ctype(c, variable))?;
        }
        writeln!(out, ")")?;
    }
    Ok(())
}

/// Writes a struct unless it has been written already, after the structs that it contains or points
/// to.
fn write_struct<'a>(
    out: &mut String,
    c: &Declarations<'a>,
    name: &'a str,
    written: &mut HashSet<&'a str>,
) -> Result {
    let Some(members) = c.members(name).filter(|_| written.insert(name)) else { return Ok(()) };
    for member in members.iter().flat_map(|member| member.members.iter().chain([member])) {
        write_struct(out, c, member.base, written)?;
    }
    write_class(out, c, name, "Structure", &members)
}

fn write_class(
    out: &mut String,
    c: &Declarations,
    name: &str,
    base: &str,
    members: &[Variable],
) -> Result {
    let mut fields = String::new();
    for member in members {
        let mut kind = ctype(c, member);
        if !member.members.is_empty() {
            kind = format!("{name}_{}", member.name);
            write_class(out, c, &kind, "Union", &member.members)?;
        }
        writeln!(fields, "        (\"{}\", {kind}),", member.name)?;
    }
    writeln!(out, "\n\nclass {name}(ctypes.{base}):\n    _fields_ = (\n{fields}    )")
}

fn ctype(c: &Declarations, Variable { base, is_pointer, lengths, .. }: &Variable) -> String {
    let plain = match *base {
        "snisnet_status" => Some("ctypes.c_int32".into()),
        "size_t" | "char" | "int" | "float" | "double" => Some(format!("ctypes.c_{base}")),
        _ if c.members(base).is_some() => Some(base.to_string()),
        _ => base.strip_suffix("_t").map(|integer| format!("ctypes.c_{integer}")),
    };
    let item = match (plain, is_pointer) {
        (_, true) if *base == "char" => "ctypes.c_char_p".into(),
        (Some(plain), true) => format!("ctypes.POINTER({plain})"),
        (None, true) => "ctypes.c_void_p".into(),
        (plain, false) => plain.unwrap_or("None".into()),
    };
    lengths.iter().rev().fold(item, |item, length| format!("{item} * {length}"))
}
