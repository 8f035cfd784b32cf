//! The parameters of commands, and parsing their values as people type them.

use std::fmt;

use super::words::{Quoted, after_name, content, nearest, next_word, unquoted};
use crate::protocol::NO_ID;

const FULL: f64 = u8::MAX as f64;
/// A command's form shows a longer list of words by the parameter's name.
const MOST_WORDS_SHOWN: usize = 4;

/// One parameter of a command.
#[derive(Debug)]
pub struct Parameter {
    /// The parameter's name, in lower case.
    pub name: &'static str,
    /// What its value may be.
    pub takes: Takes,
}

/// What a value may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Takes {
    /// 0 to 255, 0% to 100%, `off` or `full`.
    Level,
    /// `on` or `off`; also `1`, `true` and `yes`, and their opposites.
    Switch,
    /// One of these words.
    Word(&'static [&'static str]),
    /// The parameter's own name, or nothing.
    Flag,
    /// A whole number from 0 to this.
    Integer(u32),
    /// An object's id, or `none`.
    Object,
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
}

impl Value {
    pub(super) fn number(&self) -> f64 {
        match *self {
            Self::Number(number) => number,
            Self::Word(place, _) => place as f64,
            Self::Text(_) => 0.0,
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Word(_, word) => f.write_str(word),
            Self::Text(text) => f.write_str(text),
        }
    }
}

/// Shows the parameter as it stands in a command's form.
impl fmt::Display for Parameter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.takes {
            Takes::Switch => f.write_str("on|off"),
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
            Takes::Level => "0 to 255, 0% to 100%, off or full".into(),
            Takes::Switch => "on or off".into(),
            Takes::Word(words) => format!("one of {}", words.join(", ")),
            Takes::Flag => format!("{} or nothing", self.name),
            Takes::Integer(most) => format!("a whole number from 0 to {most}"),
            Takes::Object => "an object's id, or none".into(),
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
                let word = next_word(rest).ok_or_else(missing)?;
                self.number(word, rest).map(Value::Number)
            }
        }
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
            (Takes::Level, _) => split_unit(&lower, rest, &["%", "percent"]),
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
            Takes::Level if digits.starts_with('+') => {
                Err(ambiguous("as a step up or as a level, so write the level with no sign"))
            }
            Takes::Level if unit => Ok((within(100.0)? * FULL / 100.0).round()),
            Takes::Level if has_point && number > 0.0 && number <= 1.0 => {
                Err(ambiguous("as a share of 1 or as a level of 255, so write it as 50% or 128"))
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
