//! The reference page of commands, readings and happenings.

use std::fmt::Write;

use snisnet::bridge::station::command::{self, Takes};
use snisnet::bridge::station::{happening, ship};

use crate::{Generated, written};

const OPENING: &str = "# Commands, values and events

Generated from src/bridge/. [Build a console](console.md) shows them in use.

## Commands

For `snisnet send`, `snisnet console` and `snisnet_client_command`.

| Command | Does | Only in |
|---|---|---|
";

pub fn generate() -> Generated {
    let page = written(|page| {
        page.push_str(OPENING);
        let mut legend = Vec::new();
        for command in command::ALL {
            let (form, only) = (command.to_string().replace('|', "\\|"), command.only_in());
            writeln!(page, "| `{form}` | {} | {} |", command.summary, only.unwrap_or_default())?;
            for parameter in command.parameters.iter().filter(|it| it.takes != Takes::Flag) {
                let row = format!("| `{parameter}` | {} |\n", parameter.explanation());
                if !parameter.to_string().contains('|') && !legend.contains(&row) {
                    legend.push(row);
                }
            }
        }
        write!(page, "\n| Word | Is |\n|---|---|\n{}", legend.concat())?;
        writeln!(page, "\n`fine` makes a nudge smaller, and only SNIS068 has it.\n\n## Values")?;
        for group in ship::GROUPS.iter().rev() {
            writeln!(page, "\n{}\n\n| Value | Is | Only in |\n|---|---|---|", group.summary)?;
            for it in group.readings.iter().filter(|it| it.name != "struct_size") {
                let summary = it.summary.replace("SNISNET_NO_ID", "none");
                writeln!(
                    page,
                    "| `{}` | {summary} | {} |",
                    it.name,
                    it.only_in().unwrap_or_default()
                )?;
            }
        }
        writeln!(page, "\n## Events\n\nIn C these are the `SNISNET_HAPPENING_` values.\n")?;
        writeln!(page, "| Event | Keys in JSON | Means |\n|---|---|---|")?;
        happening::ALL.iter().try_for_each(|it| {
            let keys = it.value.into_iter().chain(it.has_text.then_some("text"));
            let keys: Vec<_> = keys.map(|key| format!("`{key}`")).collect();
            writeln!(page, "| `{}` | {} | {} |", it.name, keys.join(", "), it.full_summary())
        })
    });
    ("docs/commands.md".into(), page)
}
