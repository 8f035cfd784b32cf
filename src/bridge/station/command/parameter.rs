//! The parameters of commands, and parsing their values as people type them.

use std::fmt;

use super::Role;
use super::words::{Quoted, after_name, content, nearest, next_word, unquoted};
use crate::protocol::NO_ID;

const FULL: f64 = u8::MAX as f64;
/// How far `up` and `down` move a level if they are given no amount: 5%.
const DEFAULT_STEP: f64 = 13.0;
/// A command's form shows a longer list of words by the parameter's name.
const MOST_WORDS_SHOWN: usize = 4;

/// One parameter of a command.
#[derive(Debug)]
pub struct Parameter {
    /// The parameter's name, in lower case.
    pub name: &'static str,
    /// What its value may be.
    pub takes: Takes,
    /// If each of its words belongs to one station, the words with their stations.
    pub owners: &'static [(&'static str, Role)],
}

/// What a value may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Takes {
    /// 0 to 255, 0% to 100%, `off` or `full`; or a step: `up` or `down`, and such an amount.
    Level,
    /// `on`, `off` or `toggle`; also `1`, `true` and `yes`, and their opposites.
    Switch,
    /// One of these words.
    Word(&'static [&'static str]),
    /// The parameter's own name, or nothing.
    Flag,
    /// A whole number from 0 to this.
    Integer(u32),
    /// An object's id, `none`, `selected`, `nearest`, `next`, or else the rest of the line as a name.
    Object,
    /// A stick's deflection: -1 to 1, or -100% to 100%.
    Deflection,
    /// An angle in degrees.
    Degrees,
    /// A coordinate, in world units.
    Real,
    /// The rest of the line, in which a `#` starts no comment.
    Text,
}

#[derive(Clone, Debug)]
pub(super) enum Value {
    Number(f64),
    /// A word, with its index in the parameter's list.
    Word(usize, &'static str),
    Text(String),
    /// A change of a level.
    Step(f64),
    /// The opposite of a switch's state.
    Toggle,
    Target(Target),
}

/// An object that is given otherwise than by its id.
#[derive(Clone, Debug)]
pub(in super::super) enum Target {
    /// What science has selected.
    Selected,
    /// The nearest scanned contact.
    Nearest,
    /// The scanned contact that comes after the selected one, in order of id.
    Next,
    /// The scanned contact that has this name.
    Named(String),
}

impl Value {
    pub(super) fn number(&self) -> f64 {
        match *self {
            Self::Number(number) => number,
            Self::Word(place, _) => place as f64,
            Self::Text(_) | Self::Step(_) | Self::Toggle | Self::Target(_) => 0.0,
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Word(_, word) => f.write_str(word),
            Self::Text(text) | Self::Target(Target::Named(text)) => f.write_str(text),
            Self::Step(step) if *step < 0.0 => write!(f, "down {}", -step),
            Self::Step(step) => write!(f, "up {}", step.abs()),
            Self::Toggle => f.write_str("toggle"),
            Self::Target(Target::Selected) => f.write_str("selected"),
            Self::Target(Target::Nearest) => f.write_str("nearest"),
            Self::Target(Target::Next) => f.write_str("next"),
        }
    }
}

/// Shows the parameter as it stands in a command's form.
impl fmt::Display for Parameter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.takes {
            Takes::Switch => f.write_str("on|off|toggle"),
            Takes::Object => f.write_str("OBJECT"),
            Takes::Word(words) if words.len() <= MOST_WORDS_SHOWN => f.write_str(&words.join("|")),
            Takes::Flag => write!(f, "[{}]", self.name),
            _ => f.write_str(&self.name.to_uppercase()),
        }
    }
}

impl Parameter {
    /// Says in words what the value may be.
    pub fn explanation(&self) -> String {
        match self.takes {
            Takes::Level => {
                "0 to 255, 0% to 100%, off, full, or a step such as up 10 or down 5%".into()
            }
            Takes::Switch => "on, off or toggle".into(),
            Takes::Word(words) => format!("one of {}", words.join(", ")),
            Takes::Flag => format!("{} or nothing", self.name),
            Takes::Integer(most) => format!("a whole number from 0 to {most}"),
            Takes::Object => {
                "an id, a scanned contact's name, selected, nearest, next or none".into()
            }
            Takes::Deflection => "-1 to 1, or -100% to 100%".into(),
            Takes::Degrees => "an angle in degrees".into(),
            Takes::Real => "a number of world units".into(),
            Takes::Text => "the rest of the line".into(),
        }
    }

    /// Takes this parameter's value from the start of `rest`, or says what is wrong with it.
    pub(super) fn read(&self, rest: &mut &str) -> Result<Value, String> {
        let missing = || format!("{self} is missing");
        match self.takes {
            Takes::Text => match unquoted(std::mem::take(rest).trim()) {
                "" => Err(missing()),
                text if text.contains(['\0', '\n', '\r']) => {
                    Err("the text has a NUL or a line break".into())
                }
                // The game does not treat a no-break space as a gap between words.
                text => Ok(Value::Text(text.replace(char::is_whitespace, " "))),
            },
            Takes::Flag => Ok(take_one_of(rest, &[self.name])
                .map_or(Value::Word(0, ""), |_| Value::Word(1, self.name))),
            Takes::Word(words) => match take_one_of(rest, words) {
                Some(place) => Ok(Value::Word(place, words[place])),
                None => Err(self.refusal(next_word(rest).ok_or_else(missing)?, words)),
            },
            _ => {
                take_unit(rest, &["="]);
                if let Some(value) = self.read_relative(rest)? {
                    return Ok(value);
                }
                let word = next_word(rest).ok_or_else(missing)?;
                self.number(word, rest).map(Value::Number)
            }
        }
    }

    /// Takes a value that depends on the state of the game, if `rest` starts with one.
    fn read_relative(&self, rest: &mut &str) -> Result<Option<Value>, String> {
        Ok(match self.takes {
            Takes::Switch => take_unit(rest, &["toggle"]).then_some(Value::Toggle),
            Takes::Level => {
                let Some(way) = take_one_of(rest, &["up", "down"]) else { return Ok(None) };
                let size = next_word(rest).map_or(Ok(DEFAULT_STEP), |it| self.number(it, rest))?;
                Some(Value::Step(if way == 0 { size } else { -size }))
            }
            Takes::Object => take_target(rest).map(Value::Target),
            _ => None,
        })
    }

    fn number(&self, word: &str, rest: &mut &str) -> Result<f64, String> {
        let (lower, refusal) = (word.to_lowercase(), || self.refusal(word, &[]));
        let (digits, unit) = match (self.takes, lower.as_str()) {
            (Takes::Switch, "on" | "1" | "true" | "yes") => return Ok(1.0),
            (Takes::Switch, "0" | "false" | "no") | (Takes::Switch | Takes::Level, "off") => {
                return Ok(0.0);
            }
            (Takes::Switch, _) => return Err(refusal()),
            (Takes::Level, "full") => return Ok(FULL),
            (Takes::Object, "none") => return Ok(NO_ID.into()),
            (Takes::Level | Takes::Deflection, _) => split_unit(&lower, rest, &["%", "percent"]),
            (Takes::Degrees, _) => split_unit(&lower, rest, &["°", "degrees", "deg"]),
            _ => (lower.as_str(), false),
        };
        let ambiguous = |readings| format!("{} could be read two ways: {readings}", Quoted(word));
        if digits.contains(',') && digits.replace(',', "").parse::<f64>().is_ok() {
            return Err(ambiguous("a comma marks thousands or a fraction, so write 1500 or 1.5"));
        }
        let number = digits.replace('−', "-").parse().ok().filter(|it: &f64| it.is_finite());
        let number = number.ok_or_else(refusal)?;
        let within = |most| (0.0..=most).contains(&number).then_some(number).ok_or_else(refusal);
        let whole = |most| if number.fract() == 0.0 { within(most) } else { Err(refusal()) };
        let has_point = digits.contains('.');
        match self.takes {
            Takes::Level if digits.starts_with('+') => Err(ambiguous(
                "as a step or as a level, so write a step as \"up 10\" and a level as 10",
            )),
            Takes::Deflection => {
                let deflection = if unit { number / 100.0 } else { number };
                (deflection.abs() <= 1.0).then_some(deflection).ok_or_else(refusal)
            }
            Takes::Level if unit => Ok((within(100.0)? * FULL / 100.0).round()),
            Takes::Level if has_point && number > 0.0 && number <= 1.0 => {
                let (percent, level) = ((number * 100.0).round(), (number * FULL).round());
                Err(ambiguous(&format!(
                    "as a share of 1 or as a level of 255, so write the share as {percent}% or {level}"
                )))
            }
            Takes::Level => whole(FULL),
            Takes::Integer(_) | Takes::Object if has_point && digits.ends_with(".000") => {
                Err(ambiguous("this point marks thousands or a fraction, so leave it out"))
            }
            Takes::Integer(most) => whole(most.into()),
            Takes::Object => whole(NO_ID.into()),
            _ => Ok(number),
        }
    }

    fn refusal(&self, word: &str, known: &[&str]) -> String {
        let advice = nearest(word, known.iter().copied());
        let advice = advice.map(|it| format!(" (did you mean \"{it}\"?)")).unwrap_or_default();
        format!("{} is not {}{advice}", Quoted(word), self.explanation())
    }
}

/// Takes the rest of the line as an object, unless it is empty or starts like an id or with `none`.
/// A name that looks like one of those can be given in quotation marks.
fn take_target(rest: &mut &str) -> Option<Target> {
    let text = content(rest)?;
    let mut after_first = text;
    let first = next_word(&mut after_first)?.to_lowercase();
    if first == "none" || first.starts_with(|it: char| it.is_ascii_digit() || "+-−".contains(it))
    {
        return None;
    }
    *rest = "";
    Some(match (first.as_str(), content(after_first)) {
        ("selected", None) => Target::Selected,
        ("nearest", None) => Target::Nearest,
        ("next", None) => Target::Next,
        _ => Target::Named(unquoted(text).into()),
    })
}

/// Takes one of `words` from the start of `rest`, and returns its index.
fn take_one_of(rest: &mut &str, words: &[&str]) -> Option<usize> {
    let text = content(rest)?;
    let mut found =
        words.iter().enumerate().filter_map(|(at, it)| Some((at, after_name(text, it)?)));
    let place;
    (place, *rest) = found.next()?;
    Some(place)
}

/// Takes the next word if it is one of `units`.
fn take_unit(rest: &mut &str, units: &[&str]) -> bool {
    let mut after = *rest;
    let is_unit = next_word(&mut after).is_some_and(|it| units.contains(&&*it.to_lowercase()));
    if is_unit {
        *rest = after;
    }
    is_unit
}

/// Returns the digits of `word`, and whether one of `units` is joined to them or is the next word.
fn split_unit<'a>(word: &'a str, rest: &mut &str, units: &[&str]) -> (&'a str, bool) {
    match units.iter().find_map(|unit| word.strip_suffix(unit)) {
        Some(digits) => (digits, true),
        None => (word, take_unit(rest, units)),
    }
}
