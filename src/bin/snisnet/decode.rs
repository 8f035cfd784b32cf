//! `snisnet decode`: prints a recorded stream.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::PathBuf;

use clap::Args;
use snisnet::games::snis001::PROTOCOL;
use snisnet::protocol::{Decoder, Sender};
use snisnet::{Error, Result};

use crate::messages::Printer;
use crate::output;

/// How pcap files, in microseconds and nanoseconds, and pcapng files start.
const PCAP_MAGICS: [&[u8]; 3] = [b"\xd4\xc3\xb2\xa1", b"\x4d\x3c\xb2\xa1", b"\n\r\r\n"];

/// Print the messages in a recording of one direction of a SNIS001 connection
#[derive(Args)]
pub struct Decode {
    /// The raw TCP payload, or - for standard input. A client's stream starts with "SNIS001"
    file: PathBuf,
    #[command(flatten)]
    printer: Printer,
}

impl Decode {
    pub fn run(mut self) -> Result<()> {
        let failed = |cause| Error::io(format_args!("cannot read {}", self.file.display()), &cause);
        let source: Box<dyn Read> = match self.file.to_str() {
            Some("-") => Box::new(io::stdin()),
            _ => Box::new(File::open(&self.file).map_err(failed)?),
        };
        // The input may be a pipe that has nothing more to say.
        output::when_reader_goes(|| std::process::exit(0));
        let mut source = BufReader::new(source);
        let first_byte = source.fill_buf().map_err(failed)?.first().copied();
        if PCAP_MAGICS.iter().any(|magic| source.buffer().starts_with(magic)) {
            return Err(Error::invalid(
                "this is a packet capture, not a stream: open it in Wireshark with snisnet.lua, \
                 or save one direction from \"Follow TCP Stream\" as raw bytes",
            ));
        }
        // No opcode starts with an S, so one byte tells the two directions apart.
        let is_client = first_byte == Some(PROTOCOL.tag.as_bytes()[0]);
        let mut decoder =
            Decoder::new(&PROTOCOL, if is_client { Sender::Client } else { Sender::Server });
        loop {
            let bytes = source.fill_buf().map_err(failed)?;
            let count = bytes.len();
            if count == 0 {
                return decoder.finish();
            }
            decoder.feed(bytes);
            source.consume(count);
            while let Some((offset, frame)) = decoder.next_with_offset()? {
                if !self.printer.print(offset, frame)? {
                    return Ok(());
                }
            }
        }
    }
}
