//! `snisnet generate`: prints the man page or a shell's completions, from the tool's own arguments.

use std::io::{self, Write};

use clap::{Args, Command, ValueEnum};
use clap_complete::Shell;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};
use snisnet::Result;

use crate::output;

/// Print this tool's man page, or its completions for a shell
#[derive(Args)]
pub struct Generate {
    /// What to print
    what: Document,
}

#[derive(Clone, Copy, ValueEnum)]
enum Document {
    Man,
    Bash,
    Zsh,
    Fish,
    Powershell,
}

impl Generate {
    pub fn run(self, tool: Command) -> Result<()> {
        let text = match self.what {
            Document::Man => man_page(tool).expect("writing to memory cannot fail"),
            Document::Bash => completions(tool, Shell::Bash),
            Document::Zsh => completions(tool, Shell::Zsh),
            Document::Fish => completions(tool, Shell::Fish),
            Document::Powershell => completions(tool, Shell::PowerShell),
        };
        output::write(&text).map(drop)
    }
}

fn completions(mut tool: Command, shell: Shell) -> Vec<u8> {
    let (name, mut script) = (tool.get_name().to_owned(), Vec::new());
    clap_complete::generate(shell, &mut tool, name, &mut script);
    script
}

/// One page for the whole tool, with a section for each subcommand.
fn man_page(tool: Command) -> io::Result<Vec<u8>> {
    let mut tool = tool.disable_help_subcommand(true);
    tool.build();
    let commands = || tool.get_subcommands().filter(|command| !command.is_hide_set());

    let mut page = Vec::new();
    let (title, version) = (tool.get_name().to_uppercase(), tool.render_version());
    // An empty date needs its quotes, which `Man::render_title` leaves out.
    writeln!(page, r#".TH {title} 1 "" "{}""#, version.trim())?;
    // Hyphenation would split the names of flags.
    Roff::new().control("nh", []).to_writer(&mut page)?;
    let man = Man::new(tool.clone());
    man.render_name_section(&mut page)?;

    let mut overview = Roff::new();
    overview.control("SH", ["SYNOPSIS"]).text([bold(usage(&tool))]);
    overview.control("SH", ["DESCRIPTION"]);
    overview.text([roman("Results go to standard output, and logs and errors to standard error.")]);
    for command in commands() {
        overview.control("TP", []).text([bold(command.get_name())]).text([roman(about(command))]);
    }
    overview.control("SH", ["EXIT STATUS"]);
    overview.text([roman("0 for success, 2 for a bad argument, and 1 for any other failure.")]);
    overview.to_writer(&mut page)?;
    man.render_options_section(&mut page)?;

    for command in commands() {
        let heading = format!("{title} {}", command.get_name().to_uppercase());
        write_section(&heading, command, &mut page)?;
    }
    Ok(page)
}

fn write_section(heading: &str, command: &Command, page: &mut Vec<u8>) -> io::Result<()> {
    let mut opening = Roff::new();
    opening.control("SH", [heading]).text([bold(usage(command))]);
    opening.control("PP", []).text([roman(about(command))]).to_writer(page)?;

    let mut sections = Vec::new();
    Man::new(command.clone()).render_options_section(&mut sections)?;
    page.write_all(String::from_utf8_lossy(&sections).replace("\n.SH ", "\n.SS ").as_bytes())?;

    if let Some(notes) = command.get_after_long_help().or(command.get_after_help()) {
        // The notes hold tables, so their lines are not filled.
        let mut roff = Roff::new();
        roff.control("SS", ["NOTES"]).control("nf", []);
        roff.text([roman(notes.to_string())]).control("fi", []).to_writer(page)?;
    }
    Ok(())
}

/// The usage line of `--help`. `Man`'s own synopsis shows every flag as if it took no value.
fn usage(command: &Command) -> String {
    command.clone().render_usage().to_string().trim_start_matches("Usage: ").to_owned()
}

fn about(command: &Command) -> String {
    command.get_about().map(ToString::to_string).unwrap_or_default()
}
