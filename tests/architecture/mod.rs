//! Checks the rules in CONTRIBUTING.md for the modules of `src/`, by reading their source.

use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{TokenStream, TokenTree};

/// Small modules that every other module may use.
const UTILITIES: &[&str] = &["error", "fair_share", "id_map", "log", "rate_limiter", "text"];

/// Each other module of the library, and the modules that it may use.
const LAYERS: &[(&str, &[&str])] = &[
    ("marshal", &[]),
    ("protocol", &["marshal"]),
    ("sslp", &["marshal"]),
    ("lobby", &["marshal"]),
    ("client", &["marshal", "protocol"]),
    ("server", &["marshal", "protocol"]),
    ("net", &["marshal", "protocol", "sslp", "lobby", "client", "server"]),
    ("engine", &["marshal", "protocol", "lobby", "client", "server"]),
    ("bridge", &["marshal", "protocol", "lobby", "client", "server"]),
    ("c_boundary", &["marshal"]),
    ("compat", &["marshal", "lobby", "net", "c_boundary"]),
    (
        "ffi",
        &["protocol", "sslp", "lobby", "client", "server", "net", "engine", "bridge", "c_boundary"],
    ),
];

/// The modules that may read a clock, or use a socket, a file, a thread or the system's randomness.
const MAY_DO_IO: &[&str] = &["net", "c_boundary", "compat", "ffi"];
const IO_PATHS: &[&str] = &[
    "Instant::now",
    "SystemTime",
    "std::env",
    "std::fs",
    "std::process",
    "std::thread",
    "TcpListener",
    "TcpStream",
    "UdpSocket",
    "getrandom",
    "if_addrs",
    "libc",
    "mio",
    "nix",
    "socket2",
];

const CORES: &[&str] = &["protocol", "client", "server", "net"];
const BRIDGE_WORDS: &[&str] =
    &["comms", "deck", "demon", "robot", "shot", "snis001", "snis068", "torpedo"];

fn src() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

/// The Rust files at or under `path`.
fn rust_files(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| rust_files(&entry.unwrap().path())).collect(),
        Err(_) => Vec::from_iter(path.extension().filter(|&it| it == "rs").map(|_| path.into())),
    }
}

/// The path and the text of each file of a top-level module, without its unit tests.
fn sources(module: &str) -> Vec<(PathBuf, String)> {
    let folder = src().join(module);
    let files = rust_files(&if folder.is_dir() { folder } else { folder.with_extension("rs") });
    let read = |path: PathBuf| {
        let text = fs::read_to_string(&path).unwrap();
        (path, text.split("#[cfg(test)]\nmod ").next().unwrap().to_owned())
    };
    files.into_iter().map(read).collect()
}

/// Every path in `source`, such as `crate::net::Io`, with the braces of `use` expanded.
fn paths(source: &str) -> Vec<String> {
    fn collect(tokens: TokenStream, prefix: &str, found: &mut Vec<String>) {
        let mut path = prefix.to_owned();
        for token in tokens {
            let continues = path.ends_with("::");
            match token {
                TokenTree::Punct(mark) if mark.as_char() == ':' => path.push(':'),
                TokenTree::Ident(name) => {
                    path = if continues { format!("{path}{name}") } else { name.to_string() };
                    found.push(path.clone());
                }
                TokenTree::Group(group) => {
                    collect(group.stream(), if continues { &path } else { "" }, found);
                    path = prefix.into();
                }
                _ => path = prefix.into(),
            }
        }
    }
    let mut found = Vec::new();
    collect(source.parse().unwrap(), "", &mut found);
    found
}

/// Fails if a file of `module` has a path that `is_forbidden`.
fn forbid_paths(module: &str, is_forbidden: impl Fn(&str) -> bool) {
    for (file, text) in sources(module) {
        let found = paths(&text).into_iter().find(|path| is_forbidden(path));
        assert_eq!(found, None, "in {}", file.display());
    }
}

fn modules() -> impl Iterator<Item = &'static str> {
    LAYERS.iter().map(|&(module, _)| module).chain(UTILITIES.iter().copied())
}

/// Whether `path` contains the whole segments of `part`.
fn mentions(path: &str, part: &str) -> bool {
    format!("::{path}::").contains(&format!("::{part}::"))
}

#[test]
fn paths_are_found_inside_braces_and_not_in_comments() {
    let found = paths("/// crate::ffi\nuse crate::{Result, net::{Io, tcp}}; // crate::compat");
    let from_crate = found.iter().filter_map(|path| path.strip_prefix("crate::"));
    assert_eq!(Vec::from_iter(from_crate), ["Result", "net", "net::Io", "net::tcp"]);
}

#[test]
fn every_module_has_a_rule() {
    for entry in fs::read_dir(src()).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        assert!(modules().chain(["lib", "bin"]).any(|module| module == name), "{name}");
    }
}

#[test]
fn imports_point_only_to_lower_layers() {
    let utilities = UTILITIES.iter().map(|&module| (module, &[][..]));
    for (module, allowed) in LAYERS.iter().copied().chain(utilities) {
        forbid_paths(module, |path| {
            let used = path.strip_prefix("crate::").unwrap_or_default();
            let is_layer = LAYERS.iter().any(|&(layer, _)| layer == used);
            is_layer && used != module && !allowed.contains(&used)
        });
    }
}

#[test]
fn only_the_outer_layers_use_the_operating_system() {
    for module in modules().filter(|module| !MAY_DO_IO.contains(module)) {
        forbid_paths(module, |path| IO_PATHS.iter().any(|io| mentions(path, io)));
    }
}

#[test]
fn the_cores_name_nothing_of_a_bridge() {
    for (file, text) in CORES.iter().flat_map(|core| sources(core)) {
        let text = text.to_lowercase();
        let mut words = text.split(|letter: char| !letter.is_ascii_alphanumeric());
        let found = words.find(|word| {
            BRIDGE_WORDS.contains(word) || BRIDGE_WORDS.contains(&word.trim_end_matches('s'))
        });
        assert_eq!(found, None, "in {}", file.display());
    }
}

#[test]
fn only_the_list_of_generations_names_one_in_the_bridges_shared_code() {
    let is_generation = |name: &str| name.starts_with("snis0");
    for (file, text) in sources("bridge") {
        let relative = file.strip_prefix(src().join("bridge")).unwrap();
        let part = relative.iter().next().unwrap().to_str().unwrap();
        if part != "mod.rs" && !is_generation(part) {
            let found = paths(&text).into_iter().find(|path| path.split("::").any(is_generation));
            assert_eq!(found, None, "in {}", file.display());
        }
    }
}
