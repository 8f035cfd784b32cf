//! What `send` and `console` are told to do: a command in words, or any message as JSON.

mod message;

use std::fmt::Write;
use std::str::FromStr;

use serde_json::{Map, Value};
use snisnet::bridge::station::command::{self, Order, Takes};
use snisnet::protocol::{OwnedFrame, Protocol};
use snisnet::{Error, Result, bridge};

/// One request, for whichever protocol the server turns out to speak.
#[derive(Clone, Debug)]
pub enum Instruction {
    Words(Order),
    Json(Map<String, Value>),
    /// A message as it was heard.
    Heard(OwnedFrame),
}

impl FromStr for Instruction {
    type Err = Error;

    fn from_str(line: &str) -> Result<Self> {
        match command::content(line) {
            Some(json) if json.starts_with('{') => serde_json::from_str(json)
                .map(Self::Json)
                .map_err(|cause| Error::invalid(format_args!("this is not JSON: {cause}"))),
            _ => line.parse().map(Self::Words),
        }
    }
}

impl Instruction {
    pub fn request(&self, protocol: &Protocol) -> Result<OwnedFrame> {
        match self {
            Self::Words(order) => order.request(protocol),
            Self::Json(json) => message::from_json(protocol, json),
            Self::Heard(message) => Ok(message.clone()),
        }
    }

    /// Its request in the newest protocol that has one: all that can be known with no server.
    pub fn likely_request(&self) -> Result<OwnedFrame> {
        let mut requests = bridge::ALL.iter().rev().map(|game| self.request(game.protocol));
        let newest = requests.next().expect("there is a game");
        newest.or_else(|refusal| requests.find_map(Result::ok).ok_or(refusal))
    }
}

/// The table of commands, for `--help`.
pub fn help() -> String {
    let width = command::ALL.iter().map(|it| it.to_string().len()).max().unwrap_or(0);
    let (mut text, mut legend) = (String::from("Commands, in any letter case:\n"), Vec::new());
    for command in command::ALL {
        let only = command.only().map(|tag| format!(" [{tag}]")).unwrap_or_default();
        let _ = writeln!(text, "  {:width$}  {}{only}", command.to_string(), command.summary);
        for parameter in command.parameters {
            let line = format!("  {parameter} is {}\n", parameter.explanation());
            let is_listed =
                matches!(parameter.takes, Takes::Level | Takes::Object | Takes::Word(_));
            if is_listed && !line.contains('|') && !legend.contains(&line) {
                legend.push(line);
            }
        }
    }
    let json = r#"{"name":"SET_THROTTLE","value":200}, or a line of `snisnet decode --json`"#;
    format!("{text}\n{}\nAny message can be given as JSON: {json}.", legend.concat())
}
