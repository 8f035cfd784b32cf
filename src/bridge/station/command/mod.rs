//! Commands in the words that a player would use, the same in every generation of the game.
//!
//! The tool, `snisnet_client_command`, the Python package and the manual all come from [`ALL`].

mod encoding;
mod parameter;
mod resolving;
mod role;
mod table;
mod words;

use std::fmt;
use std::str::FromStr;

pub use encoding::{Chat, Encoding};
pub(super) use parameter::Target;
pub use parameter::{Parameter, Takes};
pub(super) use resolving::{Needs, Resolved, Situation};
pub use role::Role;
pub use table::ALL;
pub use words::{content, nearest};

use super::steering::Stick;
use super::{Generation, only_in};
use crate::bridge::Game;
use crate::protocol::{NO_ID, OwnedFrame};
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
    /// The stations that have the command in the game.
    pub roles: &'static [Role],
    /// What the command does.
    pub summary: &'static str,
}

impl CommandSpec {
    /// The generations that have the command, as in "SNIS068", unless all have it.
    pub fn only_in(&self) -> Option<String> {
        only_in(|generation| self.is_in(generation))
    }

    /// Whether a generation has the command.
    pub fn is_in(&self, generation: &Generation) -> bool {
        self.encoding_in(generation).is_some()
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
    /// own ship's id is not filled in. If the command depends on the state of the game, these only
    /// show what kind of request it will take.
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
            Encoding::Parsed(parse) => parse(&self.values[0].to_string()),
            Encoding::Flipped(row, _) => OwnedFrame::with_value(row, 0),
            Encoding::Switched(switch) => {
                switch((!matches!(self.values[0], Value::Toggle)).then_some(number(0) != 0))
            }
            Encoding::Held(_) => {
                let (stick, _) = self.stick(game.station).ok_or_else(|| lacking(self))?;
                return stick.sample_requests();
            }
            Encoding::Turned(dial) => dial.sample_request(numbers[0]),
            Encoding::Toward(name, _) => {
                return Self::with_numbers(name, &[0.0; 2]).requests(game, ship_name);
            }
        };
        Ok(vec![request?])
    }

    /// The command's row of the table.
    pub fn spec(&self) -> &'static CommandSpec {
        self.spec
    }

    /// Whether the game gives this command, with these words, to the station `role`.
    pub fn is_allowed_for(&self, role: Role) -> bool {
        let mut given = self.spec.parameters.iter().zip(&self.values);
        self.spec.roles.contains(&role)
            && given.all(|(parameter, value)| match value {
                Value::Word(_, word) if !parameter.owners.is_empty() => {
                    parameter.owners.contains(&(word, role))
                }
                _ => true,
            })
    }

    /// The id of the object that this command acts on, if it is given as a number.
    pub fn object_id(&self) -> Option<u32> {
        let at = self.spec.parameters.iter().position(|it| it.takes == Takes::Object)?;
        let Value::Number(id) = self.values[at] else { return None };
        Some(id as u32).filter(|&id| id != NO_ID)
    }

    /// If this command moves a stick, the command that lets that stick go.
    pub fn released(&self) -> Option<Self> {
        let at = self.spec.parameters.iter().position(|it| it.takes == Takes::Deflection)?;
        let mut released = self.clone();
        released.values[at] = Value::Number(0.0);
        Some(released)
    }

    /// If this command moves a stick that the generation has, that stick and its deflection.
    pub(super) fn stick(&self, generation: &Generation) -> Option<(&'static Stick, f64)> {
        let Encoding::Held(sticks) = self.spec.encoding_in(generation)? else { return None };
        let (deflection, axis) = self.values.split_last()?;
        let index = axis.first().map_or(0, |word| word.number() as usize);
        Some((sticks.get(index)?, deflection.number()))
    }

    /// The command of this name, with as many of `numbers` as it takes.
    fn with_numbers(name: &str, numbers: &[f64]) -> Self {
        let spec = ALL.iter().find(|it| it.name == name).expect("the table has this command");
        let numbers = numbers.iter().take(spec.parameters.len());
        Self { spec, values: numbers.copied().map(Value::Number).collect() }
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
