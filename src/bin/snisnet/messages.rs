//! Printing a stream's messages, for `decode` and `watch`.

use std::io::Write;

use clap::Args;
use snisnet::Result;
use snisnet::protocol::{Decoder, Frame, Layout};

use crate::{json, output};

#[derive(Args)]
pub struct Printer {
    /// Print a line of JSON for each message
    #[arg(long)]
    json: bool,
    /// Print only these messages, by name or opcode, such as COMMS_TRANSMISSION,100
    #[arg(long, value_name = "OPCODES", value_delimiter = ',', value_parser = parse_selection)]
    only: Vec<Selection>,
    /// Whether the password in a login is printed.
    #[arg(skip)]
    pub shows_secrets: bool,
    /// The number of messages seen so far.
    #[arg(skip)]
    index: u64,
    #[arg(skip)]
    unwritten: Vec<u8>,
}

/// The codes of the messages, in any protocol, that one `--only` value selects.
#[derive(Clone)]
struct Selection(Vec<u32>);

fn parse_selection(text: &str) -> Result<Selection, String> {
    let word = text.trim().replace('-', "_").to_ascii_uppercase();
    // Accept the name of a C macro too, such as SNISNET_OP_PLAY_SOUND, by removing its first two
    // words.
    let in_c = word.strip_prefix("SNISNET_").and_then(|rest| rest.split_once('_'));
    let word = in_c.map_or(&*word, |(_, name)| name);
    let layouts = || snisnet::protocols().into_iter().flat_map(|protocol| protocol.layouts);
    let is_selected = |layout: &Layout| {
        [layout.name, layout.opcode_name].contains(&word) || word.parse() == Ok(layout.opcode)
    };
    let codes: Vec<_> =
        layouts().filter(|layout| is_selected(layout)).map(|layout| layout.code).collect();
    if codes.is_empty() {
        let mut similar: Vec<_> =
            layouts().map(|layout| layout.name).filter(|n| n.contains(word)).collect();
        similar.sort_unstable();
        similar.dedup();
        let examples = similar.into_iter().take(6).chain(["100"]).collect::<Vec<_>>().join(", ");
        return Err(format!("expected a message's whole name or its number, such as {examples}"));
    }
    Ok(Selection(codes))
}

impl Printer {
    /// Prints the message that starts at `offset`. Returns false if standard output's reader has
    /// gone.
    pub fn print(&mut self, offset: u64, frame: Frame) -> Result<bool> {
        self.add(offset, frame);
        self.write()
    }

    /// Prints every message that `decoder` has, in one write. Returns false if standard output's
    /// reader has gone.
    pub fn print_all(&mut self, decoder: &mut Decoder) -> Result<bool> {
        loop {
            match decoder.next_with_offset() {
                Ok(Some((offset, frame))) => self.add(offset, frame),
                Ok(None) => return self.write(),
                Err(fault) => return self.write().and(Err(fault)),
            }
        }
    }

    fn add(&mut self, offset: u64, frame: Frame) {
        let (index, code) = (self.index, frame.layout().code);
        self.index += 1;
        if !self.only.is_empty() && !self.only.iter().any(|Selection(codes)| codes.contains(&code))
        {
            return;
        }
        if self.json {
            json::write_line(&mut self.unwritten, index, offset, frame, self.shows_secrets);
        } else if self.shows_secrets {
            writeln!(self.unwritten, "{offset:>8}  {frame:#}")
                .expect("writing to a Vec cannot fail");
        } else {
            writeln!(self.unwritten, "{offset:>8}  {frame}").expect("writing to a Vec cannot fail");
        }
    }

    fn write(&mut self) -> Result<bool> {
        let is_read = self.unwritten.is_empty() || output::write(&self.unwritten)?;
        self.unwritten.clear();
        Ok(is_read)
    }
}
