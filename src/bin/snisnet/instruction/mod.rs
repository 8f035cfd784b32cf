//! The input of `send` and `console`: a command in words, or any request as JSON.

mod json;

use std::fmt::Write;
use std::str::FromStr;

use serde_json::{Map, Value};
use snisnet::bridge::station::command::{self, Command, Takes};
use snisnet::bridge::station::{self, Station};
use snisnet::{Error, Result, bridge};

/// A line of input, parsed as far as it can be before the server's protocol is known.
#[derive(Clone, Debug)]
pub enum Instruction {
    Words(Command),
    Json(Map<String, Value>),
    /// The console's own command, which prints every value again.
    Refresh,
}

impl FromStr for Instruction {
    type Err = Error;

    fn from_str(line: &str) -> Result<Self> {
        let content = command::content(line).unwrap_or_default();
        let before_comment = content.split('#').next().unwrap_or_default();
        if before_comment.trim_end().eq_ignore_ascii_case("refresh") {
            Ok(Self::Refresh)
        } else if content.starts_with('{') {
            let not_json = |cause| Error::invalid(format_args!("this is not JSON: {cause}"));
            serde_json::from_str(content).map(Self::Json).map_err(not_json)
        } else {
            line.parse().map(Self::Words)
        }
    }
}

impl Instruction {
    /// Fails if no generation of the game could carry the instruction out.
    pub fn check(&self) -> Result<()> {
        in_newest_generation(|game| self.in_generation(game)?.requests(game, b"")).map(drop)
    }

    /// Gives the instruction to a station. `tag` comes back in the event that reports a failure.
    pub fn give_to(&self, station: &mut Station, tag: u64) -> Result<()> {
        let instruction = match station.ship_id() {
            Some(_) => self.in_generation(station.game()),
            None => in_newest_generation(|game| self.in_generation(game)),
        };
        station.command(tag, instruction?)
    }

    fn in_generation(&self, game: &bridge::Game) -> Result<station::Instruction> {
        match self {
            Self::Words(command) => Ok(station::Instruction::Command(command.clone())),
            Self::Json(json) => {
                json::from_json(game.protocol, json).map(station::Instruction::Request)
            }
            Self::Refresh => Err(Error::invalid("\"refresh\" is only for `snisnet console`")),
        }
    }
}

/// The result of `attempt` for the newest generation in which it succeeds, or else the error of the
/// newest.
fn in_newest_generation<T>(attempt: impl Fn(&bridge::Game) -> Result<T>) -> Result<T> {
    let mut results = bridge::ALL.iter().rev().map(|game| attempt(game));
    let newest = results.next().expect("there is a game");
    newest.or_else(|refusal| results.find_map(Result::ok).ok_or(refusal))
}

/// The table of commands, for `--help`.
pub fn help() -> String {
    let width = command::ALL.iter().map(|it| it.to_string().len()).max().unwrap_or(0);
    let (mut text, mut legend) = (String::from("Commands, in any letter case:\n"), Vec::new());
    for command in command::ALL {
        let only = command.only_in().map(|tag| format!(" [{tag}]")).unwrap_or_default();
        let _ = writeln!(text, "  {:width$}  {}{only}", command.to_string(), command.summary);
        for parameter in command.parameters {
            let line = format!("  {parameter} is {}\n", parameter.explanation());
            let is_listed = matches!(
                parameter.takes,
                Takes::Level | Takes::Object | Takes::Deflection | Takes::Word(_)
            );
            if is_listed && !line.contains('|') && !legend.contains(&line) {
                legend.push(line);
            }
        }
    }
    let json = r#"{"name":"SET_THROTTLE","value":200}, or a line of `snisnet decode --json`"#;
    format!("{text}\n{}\nAny message can be given as JSON: {json}.", legend.concat())
}
