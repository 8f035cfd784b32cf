//! Commands in the words that a player would use, for both generations of the game.
//!
//! The tool, `snisnet_client_command`, the Python module and the manual all come from [`ALL`].

mod parameter;
mod table;
mod words;

use std::fmt;
use std::str::FromStr;

pub use parameter::{Parameter, Takes};
pub use table::ALL;
pub use words::{content, nearest};

use crate::bridge::{snis001, snis068};
use crate::protocol::{Layout, OwnedFrame, Protocol};
use crate::{Error, Result};
use parameter::Value;
use words::{Quoted, after_name};

/// One row of the table.
#[derive(Debug)]
pub struct Command {
    /// One or two words, in lower case.
    pub name: &'static str,
    /// What follows the name, in order.
    pub parameters: &'static [Parameter],
    /// What it does.
    pub summary: &'static str,
    snis001: Request,
    snis068: Request,
}

/// What a command becomes in one protocol. An index that is past the end of a list is lacking too.
#[derive(Debug)]
enum Request {
    Lacking,
    /// This row, with the command's number if it has one.
    Row(&'static Layout),
    /// This row, with the value that the command's word and its "fine" pick.
    Values(&'static Layout, &'static [u8]),
    /// The row that the command's first word picks, with its number if one follows.
    Rows(&'static [&'static Layout]),
    /// This row, with these words and then the command's value as its text.
    Text(&'static Layout, &'static str),
    /// Whatever this makes of the command's numbers.
    Built(fn(&[f64]) -> Result<OwnedFrame>),
}

impl Command {
    /// Whether a protocol has it, at least for some of its values.
    pub fn is_in(&self, protocol: &Protocol) -> bool {
        !matches!(self.request_in(protocol), Request::Lacking)
    }

    /// The tag of the one protocol that has it, if not both do.
    pub fn only(&self) -> Option<&'static str> {
        let mut having = crate::bridge::protocols().filter(|protocol| self.is_in(protocol));
        having.next().filter(|_| having.next().is_none()).map(|protocol| protocol.tag)
    }

    fn request_in(&self, protocol: &Protocol) -> &Request {
        match protocol {
            old if *old == snis001::PROTOCOL => &self.snis001,
            new if *new == snis068::PROTOCOL => &self.snis068,
            _ => &Request::Lacking,
        }
    }
}

/// How it is written, as in `turn left|right [fine]`.
impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)?;
        self.parameters.iter().try_for_each(|parameter| write!(f, " {parameter}"))
    }
}

/// A command with its values, which is not yet of any protocol.
#[derive(Clone, Debug)]
pub struct Order {
    command: &'static Command,
    values: Vec<Value>,
}

impl FromStr for Order {
    type Err = Error;

    fn from_str(line: &str) -> Result<Self> {
        let line = content(line).ok_or_else(|| Error::invalid("there is no command"))?;
        let named = ALL.iter().filter_map(|it| Some((it, after_name(line, it.name)?)));
        let (command, mut rest) =
            named.min_by_key(|(_, rest)| rest.len()).ok_or_else(|| unknown(line))?;
        let misused = |why: String| Error::invalid(format_args!("{why}; the form is: {command}"));
        let values = command.parameters.iter().map(|parameter| parameter.read(&mut rest));
        let values = values.collect::<Result<_, _>>().map_err(misused)?;
        match content(rest) {
            Some(extra) => Err(misused(format!("{} is one value too many", Quoted(extra)))),
            None => Ok(Self { command, values }),
        }
    }
}

impl Order {
    /// Its message, for [`Client::send_for_own_ship`](crate::client::Client::send_for_own_ship).
    pub fn request(&self, protocol: &Protocol) -> Result<OwnedFrame> {
        let numbers: Vec<_> = self.values.iter().map(Value::number).collect();
        let number = |place: usize| numbers.get(place).map_or(0, |&number| number as u32);
        let lacking =
            |what: &dyn fmt::Display| Error::invalid(format_args!("{protocol} has no \"{what}\""));
        match *self.command.request_in(protocol) {
            Request::Lacking => Err(lacking(&self.command.name)),
            Request::Row(row) => OwnedFrame::with_value(row, number(0)),
            Request::Values(row, values) => {
                let value = values.get((number(0) + 2 * number(1)) as usize);
                OwnedFrame::with_value(row, (*value.ok_or_else(|| lacking(self))?).into())
            }
            Request::Rows(rows) => {
                let row = rows.get(number(0) as usize).ok_or_else(|| lacking(self))?;
                OwnedFrame::with_value(row, number(1))
            }
            Request::Text(row, start) => {
                OwnedFrame::with_bytes(row, format!("{start}{}", self.values[0]).as_bytes())
            }
            Request::Built(build) => build(&numbers),
        }
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.command.name)?;
        let mut given = self.values.iter().filter(|value| !matches!(value, Value::Word(_, "")));
        given.try_for_each(|value| write!(f, " {value}"))
    }
}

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
