//! `snisnet decode`: prints a recorded stream.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::PathBuf;

use clap::Args;
use snisnet::games::{self, Recogniser};
use snisnet::protocol::{Decoder, Protocol};
use snisnet::{Error, Result};

use crate::messages::Printer;
use crate::output;

/// How pcap files, in microseconds and nanoseconds and either byte order, and pcapng files start.
const PCAP_MAGICS: [u32; 5] = [0xd4c3_b2a1, 0xa1b2_c3d4, 0x4d3c_b2a1, 0xa1b2_3c4d, 0x0a0d_0d0a];
/// The JSON of this much still fits the processor's cache, and a pipe.
const PIECE: usize = 4096;

/// Print the messages in a recording of one direction of a connection
#[derive(Args)]
pub struct Decode {
    /// The raw TCP payload, or - for standard input
    file: PathBuf,
    /// SNIS001, SNIS068 or SNISOWN [default: as the first bytes show]
    #[arg(long, value_parser = protocol)]
    protocol: Option<&'static Protocol>,
    #[command(flatten)]
    printer: Printer,
}

fn protocol(text: &str) -> Result<&'static Protocol, String> {
    let found = games::decodable().find(|each| each.tag.eq_ignore_ascii_case(text.trim()));
    let tags = || games::decodable().map(|each| each.tag).collect::<Vec<_>>();
    found.ok_or_else(|| format!("expected {}", tags().join(" or ")))
}

impl Decode {
    pub fn run(mut self) -> Result<()> {
        let source: Box<dyn Read> = match self.file.to_str() {
            Some("-") => Box::new(io::stdin()),
            _ => Box::new(File::open(&self.file).map_err(|cause| self.unreadable(&cause))?),
        };
        // The input may be a pipe that has nothing more to say.
        output::when_reader_goes(|| std::process::exit(0));
        let mut source = BufReader::with_capacity(16 * PIECE, source);
        let mut decoder = self.recognise(&mut source)?;
        while self.printer.print_all(&mut decoder)? {
            let bytes = source.fill_buf().map_err(|cause| self.unreadable(&cause))?;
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

    /// Reads until it is clear what the stream is, and returns its decoder with what was read.
    fn recognise(&self, source: &mut impl BufRead) -> Result<Decoder> {
        let magics = PCAP_MAGICS.map(u32::to_be_bytes);
        let mut recogniser =
            self.protocol.map_or_else(Recogniser::default, |only| Recogniser::among(&[only]));
        for byte in source.bytes() {
            let is_clear = recogniser.feed(&[byte.map_err(|cause| self.unreadable(&cause))?])?;
            let head = recogniser.head();
            if magics.iter().any(|magic| head == magic) {
                return Err(Error::invalid(
                    "this is a packet capture, not a stream: open it in Wireshark with \
                     snisnet.lua, or save one direction from \"Follow TCP Stream\" as raw bytes",
                ));
            }
            if is_clear && !magics.iter().any(|magic| magic.starts_with(head)) {
                break;
            }
        }
        let (protocol, sender) = recogniser.verdict();
        let mut decoder = Decoder::new(protocol, sender);
        decoder.feed(recogniser.head());
        Ok(decoder)
    }

    fn unreadable(&self, cause: &io::Error) -> Error {
        Error::io(format_args!("cannot read {}", self.file.display()), cause)
    }
}
