//! A class for each kind of happening.

use std::fmt::{Result, Write};

use heck::ToUpperCamelCase;
use snisnet::bridge::station::happening::{ALL, Description};

use super::{docstring, write_opening};

const IMPORTS: &str = "from dataclasses import dataclass, field\nfrom typing import Callable\n\n\
    from ._event import Back as Back\nfrom ._event import CommandFailed as CommandFailed\n\
    from ._event import Event as Event\n\
    from ._event import Lost as Lost\nfrom ._event import Moving as Moving\n\
    from ._event import Waiting as Waiting";

pub fn write(out: &mut String) -> Result {
    let about = "What happens to a crew, in the same terms for both generations. Every text is \
        safe to print.";
    write_opening(out, about, "src/bridge/station/happening.rs", IMPORTS)?;
    let mut makers = String::new();
    for happening @ Description { kind, name, value, has_text, .. } in ALL {
        let value = value.map(|name| match name {
            "on" => (name, "bool", "bool(value)"),
            _ => (name, "int", "value"),
        });
        let attributes: Vec<_> =
            value.into_iter().chain(has_text.then_some(("text", "str", "text"))).collect();
        let (class, about) =
            (name.to_upper_camel_case(), docstring("    ", &happening.full_summary()));
        write!(out, "\n\n@dataclass(frozen=True)\nclass {class}(Event):\n{about}")?;
        if !attributes.is_empty() {
            writeln!(out)?;
        }
        attributes.iter().try_for_each(|(name, kind, _)| writeln!(out, "    {name}: {kind}"))?;
        let mut arguments: Vec<_> = attributes.iter().map(|&(.., argument)| argument).collect();
        if happening.has_sender() {
            // Both follow from the text, so the text alone decides whether two events are equal.
            writeln!(out, "    sender: str | None = field(default=None, compare=False)")?;
            writeln!(out, "    body: str = field(default=\"\", compare=False)")?;
            arguments.push("*parts");
        }
        let (number, arguments) = (*kind as u32, arguments.join(", "));
        writeln!(makers, "    {number}: lambda value, text, *parts: {class}({arguments}),")?;
    }
    writeln!(out, "\n\n_HAPPENINGS: dict[int, Callable[..., Event]] = {{\n{makers}}}")
}
