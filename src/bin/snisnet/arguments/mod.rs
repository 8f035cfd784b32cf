//! Parsing the command line.

mod address;
mod quantity;

use std::env;

use clap::Parser;
use clap::error::{ContextKind, ContextValue};

pub use address::Bind;
pub use quantity::{ambiguity, seconds, size, timeout};
pub use snisnet::net::Endpoint;

/// Parses the command line, or exits with an error. For every subcommand, a value from a fixed list
/// may be in any letter case, and the error for an ambiguous number says how to write it.
pub fn parse<Tool: Parser>() -> Tool {
    let mut tool = Tool::command().mut_subcommands(|command| {
        command.mut_args(|flag| {
            let takes_values = flag.get_action().takes_values();
            flag.ignore_case(takes_values)
        })
    });
    let mut words: Vec<_> = env::args_os().collect();
    if let Some(word) = words.get_mut(1)
        && tool.find_subcommand(word.to_ascii_lowercase()).is_some()
    {
        word.make_ascii_lowercase();
    }
    let matches = tool.try_get_matches_from_mut(words);
    let parsed = matches.and_then(|matches| Tool::from_arg_matches(&matches));
    parsed.unwrap_or_else(|mut error| {
        if let Some(ContextValue::String(value)) = error.get(ContextKind::InvalidValue)
            && let Some(reason) = ambiguity(value)
        {
            error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![reason.into()]));
        }
        error.exit()
    })
}
