//! The generated modules of the Python package.

mod abi;
mod commands;
mod declarations;
mod errors;
mod events;
mod messages;
mod state;

use std::fmt::{Result, Write};

use crate::names::Names;
use crate::{Generated, written};
use declarations::Declarations;

const WIDTH: usize = 100;

/// Generates every module. The ctypes declarations are parsed from `headers`, so they always match.
pub fn generate(headers: &[Generated]) -> Vec<Generated> {
    let c = Declarations::of(headers);
    let mut modules = vec![
        ("_abi".into(), written(|out| abi::write(out, &c))),
        ("_state".into(), written(|out| state::write(out, &c))),
        ("_commands".into(), written(commands::write)),
        ("errors".into(), written(errors::write)),
        ("events".into(), written(events::write)),
    ];
    for names in snisnet::bridge::protocols().map(Names::of) {
        modules.push((names.folder.clone(), written(|out| messages::write(out, &names))));
    }
    modules.into_iter().map(|(name, text)| (format!("python/snisnet/{name}.py"), text)).collect()
}

/// Writes a module's opening comment, docstring and imports.
fn write_opening(out: &mut String, about: &str, source: &str, imports: &str) -> Result {
    writeln!(out, "# Generated from {source} by `make generate`.")?;
    writeln!(out, "{}\nfrom __future__ import annotations\n\n{imports}", docstring("", about))
}

fn docstring(indent: &str, text: &str) -> String {
    const QUOTES: &str = "\"\"\"";
    let text = text.replace('\\', "\\\\").replace("\"\"", "''");
    if indent.len() + text.len() + 2 * QUOTES.len() <= WIDTH && !text.ends_with('"') {
        return format!("{indent}{QUOTES}{text}{QUOTES}\n");
    }
    format!("{}{indent}{QUOTES}\n", wrapped(indent, &format!("{QUOTES}{text}")))
}

fn wrapped(indent: &str, text: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < WIDTH => *line += &format!(" {word}"),
            _ => lines.push(format!("{indent}{word}")),
        }
    }
    lines.join("\n") + "\n"
}
