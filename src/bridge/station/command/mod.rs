//! Commands in the words that a player would use, the same in every generation of the game.
//!
//! The tool, `snisnet_client_command`, the Python package and the manual all come from [`ALL`].

mod encoding;
mod parameter;
mod table;
mod words;

use std::fmt;
use std::str::FromStr;

pub use encoding::{Chat, Encoding};
pub use parameter::{Parameter, Takes};
pub use table::ALL;
pub use words::{content, nearest};

use super::{Generation, only_in};
use crate::bridge::Game;
use crate::protocol::OwnedFrame;
use crate::{Error, Result};
use parameter::Value;
use words::{Quoted, after_name};

/// The description of one command.
#[derive(Debug)]
pub struct CommandSpec {
    /// The name: one or two words in lower case.
    pub name: &'static str,
    /// The values that follow the name, in order.
    pub parameters: &'static [Parameter],
    /// What the command does.
    pub summary: &'static str,
}

impl CommandSpec {
    /// The generations that have the command, as in "SNIS068", unless all have it.
    pub fn only_in(&self) -> Option<String> {
        only_in(|generation| self.encoding_in(generation).is_some())
    }

    fn encoding_in(&self, generation: &Generation) -> Option<&'static Encoding> {
        generation
            .commands
            .iter()
            .find(|(name, _)| *name == self.name)
            .map(|(_, encoding)| encoding)
    }
}

/// Shows how the command is written, as in `turn left|right [fine]`.
impl fmt::Display for CommandSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)?;
        self.parameters.iter().try_for_each(|parameter| write!(f, " {parameter}"))
    }
}

/// A command with its values. It does not belong to any one generation.
#[derive(Clone, Debug)]
pub struct Command {
    spec: &'static CommandSpec,
    values: Vec<Value>,
}

impl FromStr for Command {
    type Err = Error;

    fn from_str(line: &str) -> Result<Self> {
        let line = content(line).ok_or_else(|| Error::invalid("there is no command"))?;
        let named = ALL.iter().filter_map(|it| Some((it, after_name(line, it.name)?)));
        let (spec, mut rest) =
            named.min_by_key(|(_, rest)| rest.len()).ok_or_else(|| unknown(line))?;
        let misused = |why: String| Error::invalid(format_args!("{why}; the form is: {spec}"));
        let values = spec.parameters.iter().map(|parameter| parameter.read(&mut rest));
        let values = values.collect::<Result<_, _>>().map_err(misused)?;
        match content(rest) {
            Some(extra) => Err(misused(format!("{} is one value too many", Quoted(extra)))),
            None => Ok(Self { spec, values }),
        }
    }
}

impl Command {
    /// The requests that carry the command out in one generation, for a ship with this name. The
    /// own ship's id is not filled in.
    pub fn requests(&self, game: &Game, ship_name: &[u8]) -> Result<Vec<OwnedFrame>> {
        let numbers: Vec<_> = self.values.iter().map(Value::number).collect();
        let number = |index: usize| numbers.get(index).map_or(0, |&number| number as u32);
        let lacking = |what: &dyn fmt::Display| {
            Error::invalid(format_args!("{} has no \"{what}\"", game.protocol))
        };
        let encoding =
            self.spec.encoding_in(game.station).ok_or_else(|| lacking(&self.spec.name))?;
        let request = match *encoding {
            Encoding::Row(row) => OwnedFrame::with_value(row, number(0)),
            Encoding::Values(row, values) => {
                let value = values.get((number(0) + 2 * number(1)) as usize);
                OwnedFrame::with_value(row, (*value.ok_or_else(|| lacking(self))?).into())
            }
            Encoding::Rows(rows) => {
                let row = rows.get(number(0) as usize).ok_or_else(|| lacking(self))?;
                OwnedFrame::with_value(row, number(1))
            }
            Encoding::Text(row, prefix) => {
                OwnedFrame::with_bytes(row, format!("{prefix}{}", self.values[0]).as_bytes())
            }
            Encoding::Say => {
                return game
                    .station
                    .chat
                    .requests(self.values[0].to_string().as_bytes(), ship_name);
            }
            Encoding::Built(build) => return build(&numbers),
        };
        Ok(vec![request?])
    }
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.spec.name)?;
        let mut given = self.values.iter().filter(|value| !matches!(value, Value::Word(_, "")));
        given.try_for_each(|value| write!(f, " {value}"))
    }
}

/// The error for a line that names no command, with a suggestion if there is a likely one.
fn unknown(line: &str) -> Error {
    let words: Vec<_> = line.split_whitespace().take(2).collect();
    let (first, names) = (words[0], || ALL.iter().map(|command| command.name));
    let family = names().filter(|name| name.contains(' ') && after_name(name, first).is_some());
    let advice = match (nearest(&words.join(" "), names()), family.collect::<Vec<_>>()) {
        (Some(name), _) if name.contains(' ') => format!("did you mean \"{name}\"?"),
        (_, family) if !family.is_empty() => {
            format!("did you mean \"{}\"?", family.join("\" or \""))
        }
        _ => match nearest(first.trim_end_matches(|end: char| !end.is_alphabetic()), names()) {
            Some(name) => format!("did you mean \"{name}\"?"),
            None => "`snisnet send --help` lists them".into(),
        },
    };
    Error::invalid(format_args!("{} is not a command; {advice}", Quoted(line)))
}
