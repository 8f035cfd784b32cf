//! The servers that are measured.

use std::env;
use std::path::Path;
use std::process::Command;

use crate::compare::Row;
use crate::load::Peer;

const NAMES: [&str; 5] = ["built-in", "crowd", "engine", "own", "today"];
const SERVE: &str = "serve --bind 127.0.0.1 --port 0 --seed 1 --lobby-port 0";

fn built_in() -> Command {
    let mut serve = Command::new(env!("CARGO_BIN_EXE_snisnet"));
    serve.args(SERVE.split(' '));
    serve
}

/// One of benches/engine's programs.
pub fn in_c(program: &str) -> Option<Command> {
    let Some(folder) = env::var_os("ENGINE_HOSTS") else {
        eprintln!("SKIPPED the host {program}.c: `make bench-server` builds it");
        return None;
    };
    Some(Command::new(Path::new(&folder).join(program)))
}

/// Says whether a name is among `words`. With no words, all are.
pub fn choose(words: &[String]) -> Result<impl Fn(&str) -> bool, String> {
    match words.iter().find(|word| !NAMES.contains(&word.as_str())) {
        Some(unknown) => Err(format!("{unknown} is not one of {}", NAMES.join(", "))),
        None => Ok(move |name: &str| words.is_empty() || words.iter().any(|word| word == name)),
    }
}

pub fn those(is_wanted: impl Fn(&str) -> bool) -> Vec<Row> {
    let all = [
        ("built-in", None, Peer::Snis001, 95, 10),
        ("crowd", None, Peer::Snis001, 1000, 10),
        ("engine", Some("snis001"), Peer::Snis001, 95, 10),
        ("own", Some("world"), Peer::Own, 64, 60),
    ];
    let wanted = all.into_iter().filter(|(name, ..)| is_wanted(name));
    let rows = wanted.filter_map(|(name, program, peer, clients, tick_rate)| {
        let command = program.map_or_else(|| Some(built_in()), in_c)?;
        Some(Row { name, command, peer, clients, tick_rate })
    });
    rows.collect()
}
