//! The man page and the completions, which must know whatever `--help` shows.

use crate::support::process::{outcome, tool};

fn printed(arguments: &str) -> String {
    let (code, out, err) = outcome(&mut tool(arguments));
    assert_eq!((code, err.as_str()), (0, ""), "{arguments}");
    out
}

/// Each subcommand that `--help` lists, and the names of its long flags.
fn subcommands() -> Vec<(String, Vec<String>)> {
    let flags = |name| {
        let help = printed(&format!("{name} --help"));
        let first_words = help.lines().filter_map(|line| line.trim().split([' ', '[', '=']).next());
        first_words.filter_map(|word| word.strip_prefix("--")).map(str::to_owned).collect()
    };
    let help = printed("--help");
    let rows = help.lines().skip_while(|&line| line != "Commands:").skip(1);
    let names = rows.map_while(|row| row.split_whitespace().next()).filter(|&name| name != "help");
    let found: Vec<(_, Vec<_>)> = names.map(|name| (name.to_owned(), flags(name))).collect();
    assert!(found.iter().any(|(name, flags)| name == "serve" && flags.contains(&"seed".into())));
    found
}

#[test]
fn the_man_page_has_each_flag_under_its_subcommand() {
    let page = printed("generate man").replace(r"\-", "-");
    for (name, flags) in subcommands() {
        let heading = format!("\"SNISNET {}\"", name.to_uppercase());
        let section = page.split("\n.SH ").find(|section| section.starts_with(&heading));
        let section = section.unwrap_or_else(|| panic!("no section for {name}"));
        for flag in flags {
            assert!(section.contains(&format!("--{flag}")), "{name} --{flag}");
        }
    }
}

#[test]
fn every_shell_is_told_of_every_subcommand_and_flag() {
    let subcommands = subcommands();
    for (shell, long) in [("bash", "--"), ("zsh", "--"), ("fish", "-l "), ("powershell", "--")] {
        let script = printed(&format!("generate {shell}"));
        for (name, flags) in &subcommands {
            assert!(script.contains(name), "{shell}: {name}");
            for flag in flags {
                assert!(script.contains(&format!("{long}{flag}")), "{shell}: {name} --{flag}");
            }
        }
    }
}
