//! The program behind `make generate`. It writes the committed files that are generated from the
//! source.
//!
//! With the argument `captures` or `vectors`, it instead prints C code for a test to compile.

mod captures;
mod commands;
mod compiler_options;
mod dissector;
#[cfg(test)]
mod docs;
mod headers;
mod messages;
mod names;
mod python;
mod reference;
mod ship;
mod vectors;

use std::fs;
use std::path::{Path, PathBuf};

use names::Names;

/// A generated file's path, relative to the repository's root, and its contents.
type Generated = (String, String);

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

/// Returns the text that `write` writes.
fn written(write: impl FnOnce(&mut String) -> std::fmt::Result) -> String {
    let mut text = String::new();
    write(&mut text).expect("writing to a String cannot fail");
    text
}

fn generate() -> Vec<Generated> {
    let headers = headers::generate();
    let mut files = python::generate(&headers);
    files.extend(headers.into_iter().map(|(path, text)| (path, compiler_options::harden(&text))));
    files.extend(snisnet::bridge::protocols().map(|each| reference::generate(&Names::of(each))));
    files.push(commands::generate());
    files.push(dissector::generate());
    files
}

fn main() -> std::io::Result<()> {
    match std::env::args().nth(1).as_deref() {
        Some("captures") => print!("{}", captures::as_c()),
        Some("vectors") => print!("{}", vectors::as_c()),
        _ => generate().iter().try_for_each(|(path, text)| fs::write(root().join(path), text))?,
    }
    Ok(())
}

#[test]
fn committed_files_are_current() {
    for (path, text) in generate() {
        let committed = fs::read_to_string(root().join(&path)).unwrap_or_default();
        assert!(committed == text, "{path} is stale: run `make generate`");
    }
}
