//! A typed method for each command.

use std::collections::BTreeMap;
use std::fmt::{Result, Write};

use heck::{ToSnakeCase, ToUpperCamelCase};
use snisnet::bridge::station::command::{ALL, CommandSpec, Parameter, Takes};

use super::{WIDTH, docstring, write_opening};

const IMPORTS: &str = "import abc\nfrom typing import Literal\n\nfrom . import _words";
/// A longer list of words gets a name.
const MOST_WORDS_IN_PLACE: usize = 4;

pub fn write(out: &mut String) -> Result {
    write_opening(out, "The commands, as methods.", "src/bridge/station/command/", IMPORTS)?;
    let mut aliases = BTreeMap::new();
    for parameter in ALL.iter().flat_map(|command| command.parameters) {
        if let Takes::Word(words) = parameter.takes
            && words.len() > MOST_WORDS_IN_PLACE
        {
            let earlier = aliases.insert(annotation(parameter), words);
            assert!(earlier.is_none_or(|it| it == words), "two lists are {}", parameter.name);
        }
    }
    for (alias, words) in aliases {
        let words: String = words.iter().map(|word| format!("    {},\n", literal(word))).collect();
        write!(out, "\n{alias} = Literal[\n{words}]\n")?;
    }
    let about =
        docstring("    ", "Each method spells its command for `command`, and returns the same.");
    writeln!(out, "\n\nclass Commands(abc.ABC):\n{about}")?;
    writeln!(out, "    @abc.abstractmethod\n    def command(self, text: str) -> bool: ...")?;
    ALL.iter().try_for_each(|command| write_method(out, command))
}

fn write_method(out: &mut String, command: &CommandSpec) -> Result {
    let declared: String =
        command.parameters.iter().map(|it| format!(", {}", declare(it))).collect();
    let name = command.name.to_snake_case();
    match format!("    def {name}(self{declared}) -> bool:") {
        line if line.len() <= WIDTH => writeln!(out, "\n{line}")?,
        _ => writeln!(out, "\n    def {name}(\n        self{declared}\n    ) -> bool:")?,
    }
    let only = command.only_in().map(|tag| format!(" Only in {tag}.")).unwrap_or_default();
    let values: String =
        command.parameters.iter().map(|it| format!(" {{{}}}", spell(it))).collect();
    write!(out, "{}", docstring("        ", &format!("{}{only}", command.summary)))?;
    let prefix = if values.is_empty() { "" } else { "f" };
    writeln!(out, "        return self.command({prefix}\"{}{values}\")", command.name)
}

fn declare(parameter: &Parameter) -> String {
    let declared = format!("{}: {}", parameter.name, annotation(parameter));
    match parameter.takes {
        Takes::Switch => format!("{declared} = True"),
        Takes::Flag => format!("*, {declared} = False"),
        _ => declared,
    }
}

fn annotation(Parameter { name, takes, .. }: &Parameter) -> String {
    match takes {
        Takes::Level => "int | str".into(),
        Takes::Switch => "bool | Literal[\"toggle\"]".into(),
        Takes::Flag => "bool".into(),
        Takes::Word(words) if words.len() > MOST_WORDS_IN_PLACE => {
            format!("{}Name", name.to_upper_camel_case())
        }
        Takes::Word(words) => {
            format!(
                "Literal[{}]",
                words.iter().map(|it| literal(it)).collect::<Vec<_>>().join(", ")
            )
        }
        Takes::Integer(_) => "int".into(),
        Takes::Object => "int | str | None".into(),
        Takes::Degrees | Takes::Real | Takes::Deflection => "float".into(),
        Takes::Text => "str".into(),
    }
}

/// The library takes any joint, so a system is spelled as its attribute of `ShipState` is.
fn literal(word: &str) -> String {
    format!("\"{}\"", word.to_snake_case())
}

/// The inside of an f-string's braces.
fn spell(Parameter { name, takes, .. }: &Parameter) -> String {
    match takes {
        Takes::Level => format!("_words.level({name})"),
        Takes::Object => format!("_words.target({name})"),
        Takes::Text => format!("_words.quoted({name})"),
        Takes::Flag => format!("'{name}' if {name} else ''"),
        // The library reads `True`, `False` and `None` as Python spells them.
        _ => name.to_string(),
    }
}
