//! The servers that are measured.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::compare::Row;
use crate::load::{Crowd, Peer};

const TOOL: &str = "snisnet";
const SERVE: &str = "snisnet serve --bind 127.0.0.1 --port 0 --seed 1 --lobby-port 0";
const TODAY: Peer = Peer::Snis068 { echoes: true };

/// The name, the command line, the clients' protocol and number, a crew's size, and ticks a second.
const ALL: [(&str, &str, Peer, usize, usize, usize); 9] = [
    ("built-in", SERVE, Peer::Snis001, 95, 5, 10),
    ("crowd", SERVE, Peer::Snis001, 1000, 5, 10),
    ("engine", "snis001", Peer::Snis001, 95, 5, 10),
    ("own", "world", Peer::Own, 64, 5, 60),
    ("today", "today 600 30000", TODAY, 100, 5, 10),
    ("mute", "today 600 30000", Peer::Snis068 { echoes: false }, 100, 5, 10),
    ("all-near", "today 600 inf", TODAY, 100, 5, 10),
    ("few", "today 0 30000", TODAY, 50, 1, 10),
    ("many", "today 0 30000", TODAY, 500, 1, 10),
];

/// The tool, or one of benches/engine's programs.
fn path_of(program: &str) -> Option<PathBuf> {
    if program == TOOL {
        return Some(env!("CARGO_BIN_EXE_snisnet").into());
    }
    let Some(folder) = env::var_os("ENGINE_HOSTS") else {
        eprintln!("SKIPPED the host {program}.c: `make bench-server` builds it");
        return None;
    };
    Some(Path::new(&folder).join(program))
}

/// The rows with these names. With none, all.
pub fn named(wanted: &[String]) -> Result<Vec<Row>, String> {
    let names = ALL.map(|(name, ..)| name);
    if let Some(unknown) = wanted.iter().find(|word| !names.contains(&word.as_str())) {
        return Err(format!("{unknown} is not one of {}", names.join(", ")));
    }
    let is_wanted = |name| wanted.is_empty() || wanted.iter().any(|word| word == name);
    let rows = ALL.into_iter().filter(|&(name, ..)| is_wanted(name));
    let rows = rows.filter_map(|(name, line, peer, clients, crew_size, tick_rate)| {
        let mut words = line.split(' ');
        let mut command = Command::new(path_of(words.next()?)?);
        command.args(words);
        Some(Row { name, command, crowd: Crowd { peer, clients, crew_size }, tick_rate })
    });
    Ok(rows.collect())
}
