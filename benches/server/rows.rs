//! The servers that are measured.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::compare::Row;
use crate::load::{Crowd, Peer};

const TOOL: &str = "snisnet";
const SERVE: &str = "snisnet serve --bind 127.0.0.1 --port 0 --seed 1 --lobby-port 0";
const SNIS068: Peer = Peer::Snis068 { echoes: true };

/// Each row has a name, the server's command line, the clients' protocol, the number of clients,
/// the size of a crew, and the ticks per second.
const ALL: [(&str, &str, Peer, usize, usize, usize); 8] = [
    ("built-in", SERVE, Peer::Snis001, 95, 5, 10),
    ("crowd", SERVE, Peer::Snis001, 1000, 5, 10),
    ("engine", "snis001", Peer::Snis001, 95, 5, 10),
    ("snis068", "snis068 600 30000", SNIS068, 100, 5, 10),
    ("mute", "snis068 600 30000", Peer::Snis068 { echoes: false }, 100, 5, 10),
    ("all-near", "snis068 600 inf", SNIS068, 100, 5, 10),
    ("few", "snis068 0 30000", SNIS068, 50, 1, 10),
    ("many", "snis068 0 30000", SNIS068, 500, 1, 10),
];

/// The path of the tool, or of one of the programs in benches/engine.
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

/// The rows with these names, or all rows if `wanted` is empty.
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
