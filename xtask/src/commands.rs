//! The reference page of commands, readings and happenings.

use std::fmt::Write;

use snisnet::bridge::station::command::{self, CommandSpec, Role, Takes};
use snisnet::bridge::station::reading::{Group, ReadingKind};
use snisnet::bridge::station::{contact, deck, happening, mission, scan, ship, star_map};

use crate::{Generated, written};

const OPENING: &str = "# Commands, values and events

Generated from src/bridge/. [Building a console](console.md) shows them in use, and
[How a station behaves](station.md) has the rules.

## Commands

For `snisnet send`, `snisnet console` and `snisnet_client_command`.

| Command | Does | Station | Only in |
|---|---|---|---|
";

const NOTES: &str = "`fine` makes a nudge smaller, and only SNIS068 has it. The station is where the game has the control.
Any client may give any command, whatever its roles.";

pub fn generate() -> Generated {
    let page = written(|page| {
        page.push_str(OPENING);
        let mut legend = Vec::new();
        for command in command::ALL {
            let (form, only) = (command.to_string().replace('|', "\\|"), command.only_in());
            writeln!(
                page,
                "| `{form}` | {} | {} | {} |",
                command.summary,
                stations(command),
                only.unwrap_or_default()
            )?;
            for parameter in command.parameters.iter().filter(|it| it.takes != Takes::Flag) {
                let row = format!("| `{parameter}` | {} |\n", parameter.explanation());
                if !parameter.to_string().contains('|') && !legend.contains(&row) {
                    legend.push(row);
                }
            }
        }
        write!(page, "\n| Word | Is |\n|---|---|\n{}", legend.concat())?;
        writeln!(page, "\n{NOTES}")?;
        for (heading, groups) in [
            ("Values", ship::GROUPS),
            ("Contacts", contact::GROUPS),
            ("Scans", scan::GROUPS),
            ("The repair deck", deck::GROUPS),
            ("Missions", mission::GROUPS),
            ("The star map", star_map::GROUPS),
        ] {
            writeln!(page, "\n## {heading}")?;
            groups.iter().rev().try_for_each(|group| write_group(page, group))?;
        }
        writeln!(page, "\n## Events\n\nIn C these are the `SNISNET_HAPPENING_` values.\n")?;
        writeln!(page, "| Event | Keys in JSON | Means |\n|---|---|---|")?;
        happening::ALL.iter().try_for_each(|it| {
            let keys = it.value.into_iter().chain(it.has_text.then_some("text"));
            let keys = keys.chain(["sender", "body"].into_iter().filter(|_| it.has_sender()));
            let keys: Vec<_> = keys.map(|key| format!("`{key}`")).collect();
            writeln!(page, "| `{}` | {} | {} |", it.name, keys.join(", "), it.full_summary())
        })
    });
    ("docs/commands.md".into(), page)
}

fn stations(command: &CommandSpec) -> String {
    if command.roles == Role::ALL {
        return "all".into();
    }
    command.roles.iter().map(|role| role.name()).collect::<Vec<_>>().join(", ")
}

fn write_group(page: &mut String, group: &Group) -> std::fmt::Result {
    writeln!(page, "\n### {}\n\n{}\n", group.name, group.summary)?;
    writeln!(page, "| Value | Is | Only in |\n|---|---|---|")?;
    for it in group.readings.iter().filter(|it| it.name != "struct_size") {
        let mut summary = it.summary.replace("SNISNET_NO_ID", "none");
        if let ReadingKind::Group(inner) | ReadingKind::Array(&ReadingKind::Group(inner), _) =
            it.kind
        {
            write!(summary, " See [{0}](#{0}).", inner.name)?;
        }
        writeln!(page, "| `{}` | {summary} | {} |", it.name, it.only_in().unwrap_or_default())?;
    }
    Ok(())
}
