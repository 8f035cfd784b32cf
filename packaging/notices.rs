//! Gathers the licence notices of the crates that a build links, and refuses a licence that a GPL-2
//! or a closed program could not accept.
//!
//!     notices MESSAGES SYSROOT FOLDER CARGO tree [ARGUMENT...]
//!
//! MESSAGES is what `cargo build --message-format=json` printed, and says where each crate's source
//! is. The `cargo tree` command must select the same target and features. The notices go to FOLDER.
//!
//! Both `make` and `pip` compile this file with rustc alone, so it uses only the standard library.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Apache-2.0 is absent because it is not compatible with version 2 of the GPL.
const ACCEPTED: &[&str] =
    &["0BSD", "BSD-2-Clause", "BSD-3-Clause", "ISC", "MIT", "MIT-0", "Unicode-3.0", "Zlib"];
const NOTICE_FILES: &[&str] = &["copying", "copyright", "licence", "license", "notice"];

const INTRODUCTION: &str = "\
snisnet's library and tool contain Rust's standard library and code from the crates below. Each may
be used in GPL-2 and in closed programs. Where a crate offers Apache-2.0 as one choice, snisnet takes
the other. Pass these notices on with any program that contains snisnet.
";

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Crate {
    name: String,
    version: String,
    /// An SPDX expression, or empty if the crate states none.
    licence: String,
}

fn main() -> ExitCode {
    if let Err(error) = run(&env::args_os().skip(1).collect::<Vec<_>>()) {
        eprintln!("cannot gather the licence notices: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn run(arguments: &[OsString]) -> Result<()> {
    let [messages, sysroot, folder, cargo, tree @ ..] = arguments else {
        return Err("usage: notices MESSAGES SYSROOT FOLDER CARGO tree [ARGUMENT...]".into());
    };
    let listed = Command::new(cargo)
        .args(tree)
        .args(["--edges=normal,no-proc-macro", "--prefix=none", "--color=never"])
        .arg("--format={p}|{l}|")
        .stderr(Stdio::inherit())
        .output()?;
    if !listed.status.success() {
        return Err("cargo tree failed".into());
    }
    let crates = dependencies(&String::from_utf8(listed.stdout)?)?;
    let text = notices(&crates, &manifests(&read(messages.as_ref())?))?;

    let folder = Path::new(folder);
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    fs::create_dir_all(folder)?;
    fs::write(folder.join("THIRD-PARTY.txt"), text)?;
    // Some distributions' toolchains lack the full list for the standard library.
    let standard = Path::new(sysroot).join("share/doc/rust/COPYRIGHT-library.html");
    if standard.exists() {
        fs::write(folder.join("THIRD-PARTY-rust.html"), read(&standard)?)?;
    }
    Ok(())
}

fn read(path: &Path) -> Result<String> {
    let bytes = fs::read(path).map_err(|cause| format!("{}: {cause}", path.display()))?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// Parses lines such as `hex v0.4.3|MIT OR Apache-2.0|`. The first, which is snisnet, is left out.
fn dependencies(tree: &str) -> Result<BTreeSet<Crate>> {
    let parse = |line: &str| {
        let (package, licence) = line.rsplit_once('|')?.0.rsplit_once('|')?;
        let mut words = package.split(' ');
        let (name, version) = (words.next()?, words.next()?.strip_prefix('v')?);
        Some(Crate { name: name.into(), version: version.into(), licence: licence.into() })
    };
    let lines = tree.lines().skip(1);
    lines
        .map(|line| parse(line).ok_or_else(|| format!("cargo tree said {line:?}").into()))
        .collect()
}

/// The value of every `manifest_path` in Cargo's JSON messages.
fn manifests(messages: &str) -> BTreeSet<PathBuf> {
    let unquote = |rest: &str| {
        let (mut path, mut characters) = (String::new(), rest.chars());
        loop {
            match characters.next()? {
                '"' => return Some(path.into()),
                '\\' => path.push(characters.next()?),
                other => path.push(other),
            }
        }
    };
    messages.split(r#""manifest_path":""#).skip(1).filter_map(unquote).collect()
}

/// The text of THIRD-PARTY.txt. Crates that have the same notice share one copy of it.
fn notices(crates: &BTreeSet<Crate>, manifests: &BTreeSet<PathBuf>) -> Result<String> {
    let manifests = manifests.iter().map(|path| Ok((path, read(path)?)));
    let manifests = manifests.collect::<Result<Vec<_>>>()?;
    let mut owners = BTreeMap::<String, Vec<String>>::new();
    for Crate { name, version, licence } in crates {
        if !is_accepted(licence) {
            let choices = ACCEPTED.join(", ");
            let rule = format!("GPL-2 and closed programs need a choice of {choices}");
            return Err(format!("{name} {version} is under {licence:?}, but {rule}").into());
        }
        let identity = [format!("name = \"{name}\""), format!("version = \"{version}\"")];
        let (manifest, _) = manifests
            .iter()
            .find(|(_, text)| identity.iter().all(|line| package_table(text).any(|it| it == line)))
            .ok_or_else(|| format!("{name} {version} is not part of the build"))?;
        let notice = notice(&manifest.with_file_name(""))?;
        let notice = notice.ok_or_else(|| format!("{name} {version} has no licence text"))?;
        owners.entry(notice).or_default().push(format!("{name} {version} ({licence})"));
    }

    let mut sections: Vec<_> = owners.iter().map(|(text, who)| (who.join("\n"), text)).collect();
    sections.sort();
    let standard = standard_library_notice();
    sections.insert(0, ("The Rust standard library (MIT OR Apache-2.0)".into(), &standard));
    let rule = "=".repeat(80);
    let sections =
        sections.iter().map(|(who, text)| format!("\n{rule}\n{who}\n{rule}\n\n{text}\n"));
    Ok([INTRODUCTION.to_owned()].into_iter().chain(sections).collect())
}

/// The lines of a manifest's `[package]` table.
fn package_table(manifest: &str) -> impl Iterator<Item = &str> {
    let lines = manifest.lines().skip_while(|&line| line != "[package]").skip(1);
    lines.take_while(|line| !line.starts_with('['))
}

fn standard_library_notice() -> String {
    let mit = include_str!("../LICENSE");
    let terms = &mit[mit.find("Permission is hereby").expect("LICENSE is the MIT licence")..];
    format!("Copyright (c) The Rust Project Contributors\n\n{}", terms.trim_end())
}

/// The licence files of the crate in `source`, or else the copyright comment that opens its code.
fn notice(source: &Path) -> Result<Option<String>> {
    let mut texts = BTreeMap::new();
    for entry in fs::read_dir(source)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_lowercase();
        let is_notice = NOTICE_FILES.iter().any(|start| name.starts_with(start));
        if is_notice && !name.contains("apache") && entry.path().is_file() {
            texts.insert(name, read(&entry.path())?.replace('\r', "").trim_end().to_owned());
        }
    }
    if !texts.is_empty() {
        return Ok(Some(Vec::from_iter(texts.into_values()).join("\n\n")));
    }
    let code = read(&source.join("src/lib.rs")).unwrap_or_default();
    let comment = code.strip_prefix("/*").and_then(|rest| rest.split_once("*/"));
    let comment = comment.map(|(inside, _)| inside).filter(|text| text.contains("Copyright"));
    Ok(comment.map(|text| {
        let lines = text.lines().map(|line| line.trim_start_matches([' ', '*']).trim_end());
        Vec::from_iter(lines).join("\n").trim().to_owned()
    }))
}

/// Whether an SPDX expression can be met with accepted licences alone. Old crates write `/` for OR.
fn is_accepted(expression: &str) -> bool {
    let spaced = expression.replace('(', " ( ").replace(')', " ) ").replace('/', " OR ");
    accepts(&Vec::from_iter(spaced.split_whitespace()))
}

fn accepts(words: &[&str]) -> bool {
    if let Some((left, right)) = split_at_operator(words, "OR") {
        return accepts(left) || accepts(right);
    }
    if let Some((left, right)) = split_at_operator(words, "AND") {
        return accepts(left) && accepts(right);
    }
    match words {
        ["(", inside @ .., ")"] => accepts(inside),
        [licence] => ACCEPTED.contains(licence),
        _ => false,
    }
}

/// Splits `words` around the first `operator` that is outside all parentheses.
fn split_at_operator<'a>(
    words: &'a [&'a str],
    operator: &str,
) -> Option<(&'a [&'a str], &'a [&'a str])> {
    let mut depth = 0;
    let at = words.iter().position(|&word| {
        depth += i32::from(word == "(") - i32::from(word == ")");
        depth == 0 && word == operator
    })?;
    Some((&words[..at], &words[at + 1..]))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The notices for a crate `kite` with this licence and these files.
    fn gathered(test: &str, licence: &str, files: &[(&str, &str)]) -> Result<String> {
        let source = Path::new(env!("CARGO_TARGET_TMPDIR")).join("notices").join(test);
        let _ = fs::remove_dir_all(&source);
        fs::create_dir_all(source.join("src"))?;
        let manifest = source.join("Cargo.toml");
        fs::write(&manifest, "[package]\nname = \"kite\"\nversion = \"1.2.3\"\n")?;
        for (name, text) in files {
            fs::write(source.join(name), text)?;
        }
        let tree = format!("snisnet v1.0.0 (/a|b)|MIT|\nkite v1.2.3|{licence}| (*)\n");
        let message = format!(r#"{{"manifest_path":{manifest:?},"fresh":true}}"#);
        notices(&dependencies(&tree)?, &manifests(&message))
    }

    #[test]
    fn a_licence_is_accepted_only_if_gpl_2_and_closed_programs_can_meet_it() {
        for good in [
            "BSD-3-Clause",
            "Unlicense/MIT",
            "(MIT OR Apache-2.0) AND Unicode-3.0",
            "Apache-2.0 WITH LLVM-exception OR Apache-2.0 OR MIT",
            "Apache-2.0 AND ISC OR MIT",
        ] {
            assert!(is_accepted(good), "{good}");
        }
        for bad in [
            "",
            "Apache-2.0",
            "GPL-2.0-only",
            "Apache-2.0 AND ISC",
            "Apache-2.0 AND (ISC OR MIT)",
            "(MIT OR ISC) AND (Apache-2.0 OR LGPL-2.1-only)",
            "MIT WITH Commons-Clause",
            "(MIT",
        ] {
            assert!(!is_accepted(bad), "{bad}");
        }
    }

    #[test]
    fn a_refused_licence_is_named_with_its_crate() {
        let error = gathered("refused", "Apache-2.0", &[("LICENSE", "Terms")]).unwrap_err();
        assert!(error.to_string().starts_with("kite 1.2.3 is under \"Apache-2.0\""), "{error}");
    }

    #[test]
    fn a_crate_gives_its_files_except_for_the_apache_choice() {
        let files =
            [("license-mit", "By Kite\r\n"), ("NOTICE", "Also"), ("LICENSE-APACHE", "Long")];
        let text = gathered("files", "MIT OR Apache-2.0", &files).unwrap();
        assert!(text.contains("\nkite 1.2.3 (MIT OR Apache-2.0)\n"), "{text}");
        assert!(text.ends_with("=\n\nBy Kite\n\nAlso\n"), "{text}");
    }

    #[test]
    fn a_crate_with_no_file_gives_its_opening_comment_or_fails() {
        let code = "/*\n * Copyright Kite\n * Terms\n */\nfn main() {}";
        let text = gathered("comment", "MIT", &[("src/lib.rs", code)]).unwrap();
        assert!(text.ends_with("=\n\nCopyright Kite\nTerms\n"), "{text}");

        let error = gathered("nothing", "MIT", &[("src/lib.rs", "/* Kites */")]).unwrap_err();
        assert_eq!(error.to_string(), "kite 1.2.3 has no licence text");
    }
}
