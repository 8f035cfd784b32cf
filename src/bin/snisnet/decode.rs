//! `snisnet decode`: prints a recorded stream.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::PathBuf;

use clap::Args;
use snisnet::Result;
use snisnet::protocol::{Decoder, Protocol};

use crate::messages::Printer;
use crate::output;
use crate::recording::{recognise, unreadable};

/// How many bytes are decoded between writes. Their JSON still fits the processor's cache, and a pipe.
const PIECE: usize = 4096;

/// Print the messages in a recording of one direction of a connection
#[derive(Args)]
pub struct Decode {
    /// The raw TCP payload, or - for standard input
    file: PathBuf,
    /// SNIS001, SNIS068 or SNISOWN [default: as the first bytes show]
    #[arg(long, value_parser = protocol)]
    protocol: Option<&'static Protocol>,
    /// Print the password in a client's login, which is otherwise hidden
    #[arg(long)]
    show_password: bool,
    #[command(flatten)]
    printer: Printer,
}

fn protocol(text: &str) -> Result<&'static Protocol, String> {
    let found =
        snisnet::protocols().into_iter().find(|each| each.tag.eq_ignore_ascii_case(text.trim()));
    let tags = || snisnet::protocols().into_iter().map(|each| each.tag).collect::<Vec<_>>();
    found.ok_or_else(|| format!("expected {}", tags().join(" or ")))
}

impl Decode {
    pub fn run(mut self) -> Result<()> {
        self.printer.shows_secrets = self.show_password;
        let source: Box<dyn Read> = match self.file.to_str() {
            Some("-") => Box::new(io::stdin()),
            _ => Box::new(File::open(&self.file).map_err(|cause| unreadable(&self.file, &cause))?),
        };
        // If the input is a silent pipe, no write would ever show that the reader has gone.
        output::when_reader_goes(|| std::process::exit(0));
        let mut source = BufReader::with_capacity(16 * PIECE, source);
        let recogniser = recognise(&self.file, &mut source, self.protocol)?;
        let (protocol, sender) = recogniser.verdict();
        let mut decoder = Decoder::new(protocol, sender);
        decoder.feed(recogniser.head());
        while self.printer.print_all(&mut decoder)? {
            let bytes = source.fill_buf().map_err(|cause| unreadable(&self.file, &cause))?;
            match bytes.len().min(PIECE) {
                0 => return decoder.finish(),
                count => {
                    decoder.feed(&bytes[..count]);
                    source.consume(count);
                }
            }
        }
        Ok(())
    }
}
