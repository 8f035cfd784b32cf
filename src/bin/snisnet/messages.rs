//! Printing a stream's messages, for `decode` and `watch`.

use std::io::Write;

use clap::Args;
use snisnet::protocol::{Decoder, Frame, Layout};
use snisnet::{Result, bridge};

use crate::{json, output};

#[derive(Args)]
pub struct Printer {
    /// Print a line of JSON for each message
    #[arg(long)]
    json: bool,
    /// Print only these messages, by name or opcode, such as COMMS_TRANSMISSION,100
    #[arg(long, value_name = "OPCODES", value_delimiter = ',', value_parser = pick)]
    only: Vec<Pick>,
    /// Whether the password in a login is printed.
    #[arg(skip)]
    pub shows_secrets: bool,
    /// The messages met so far.
    #[arg(skip)]
    index: u64,
    #[arg(skip)]
    unwritten: Vec<u8>,
}

/// The codes of the rows, in any protocol, that one word names.
#[derive(Clone)]
struct Pick(Vec<u32>);

fn pick(text: &str) -> Result<Pick, String> {
    let word = text.trim().replace('-', "_").to_ascii_uppercase();
    // A macro from a C header has one more word between the library's name and the message's.
    let in_c = word.strip_prefix("SNISNET_").and_then(|rest| rest.split_once('_'));
    let word = in_c.map_or(&*word, |(_, name)| name);
    let rows = || bridge::decodable().flat_map(|protocol| protocol.layouts);
    let is_meant = |row: &Layout| {
        [row.name, row.opcode_name].contains(&word) || word.parse() == Ok(row.opcode)
    };
    let codes: Vec<_> = rows().filter(|row| is_meant(row)).map(|row| row.code).collect();
    if codes.is_empty() {
        let mut alike: Vec<_> = rows().map(|row| row.name).filter(|n| n.contains(word)).collect();
        alike.sort_unstable();
        alike.dedup();
        let examples = alike.into_iter().take(6).chain(["100"]).collect::<Vec<_>>().join(", ");
        return Err(format!("expected a message's whole name or its number, such as {examples}"));
    }
    Ok(Pick(codes))
}

impl Printer {
    /// Prints the message that starts at `offset`. Returns false once the reader has gone.
    pub fn print(&mut self, offset: u64, frame: Frame) -> Result<bool> {
        self.add(offset, frame);
        self.write()
    }

    /// Prints all that `decoder` has, in one write. Returns false once the reader has gone.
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
        if !self.only.is_empty() && !self.only.iter().any(|Pick(codes)| codes.contains(&code)) {
            return;
        }
        if self.json {
            json::write_line(&mut self.unwritten, index, offset, frame, self.shows_secrets);
        } else if self.shows_secrets {
            writeln!(self.unwritten, "{offset:>8}  {frame:#}").expect("a Vec takes any write");
        } else {
            writeln!(self.unwritten, "{offset:>8}  {frame}").expect("a Vec takes any write");
        }
    }

    fn write(&mut self) -> Result<bool> {
        let is_read = self.unwritten.is_empty() || output::write(&self.unwritten)?;
        self.unwritten.clear();
        Ok(is_read)
    }
}
