//! Reading and writing recordings. A recording is the raw byte stream that one side of a connection
//! sent.

use std::fs::File;
use std::io::{self, BufRead, Read, Write};
use std::path::{Path, PathBuf};

use snisnet::protocol::{Frame, Protocol, Recogniser};
use snisnet::{Error, Result};

use crate::output;

/// The magic numbers of pcap files (with microsecond or nanosecond times, in either byte order) and
/// of pcapng files.
const PCAP_MAGICS: [u32; 5] = [0xd4c3_b2a1, 0xa1b2_c3d4, 0x4d3c_b2a1, 0xa1b2_3c4d, 0x0a0d_0d0a];

/// A recording that is being written.
pub struct Recording {
    path: PathBuf,
    /// The file is created at the first flush.
    file: Option<File>,
    unwritten: Vec<u8>,
}

impl Recording {
    /// Fails if the file exists. That is checked now, so that the error comes before the client
    /// joins or creates a ship.
    pub fn new(path: PathBuf) -> Result<Self> {
        let recording = Self { path, file: None, unwritten: Vec::new() };
        if !recording.takes_standard_output() && recording.path.exists() {
            return Err(unwritable(&recording.path, &io::ErrorKind::AlreadyExists.into()));
        }
        Ok(recording)
    }

    pub fn takes_standard_output(&self) -> bool {
        self.path == Path::new("-")
    }

    pub fn add(&mut self, message: Frame) {
        self.unwritten.extend_from_slice(message.bytes());
    }

    /// Writes the messages that were added. Returns false if they go to standard output and its
    /// reader has gone.
    pub fn flush(&mut self) -> Result<bool> {
        let bytes = std::mem::take(&mut self.unwritten);
        if self.takes_standard_output() {
            return output::write(&bytes);
        }
        let mut write = || {
            let file = match &mut self.file {
                Some(file) => file,
                none => none.insert(File::create_new(&self.path)?),
            };
            file.write_all(&bytes)
        };
        write().map(|()| true).map_err(|cause| unwritable(&self.path, &cause))
    }
}

fn unwritable(path: &Path, cause: &io::Error) -> Error {
    Error::io(format_args!("cannot record to {}", path.display()), cause)
}

pub fn unreadable(path: &Path, cause: &io::Error) -> Error {
    Error::io(format_args!("cannot read {}", path.display()), cause)
}

/// Reads from `source` until its protocol and direction are known. `path` is for error messages.
pub fn recognise(
    path: &Path,
    source: &mut impl BufRead,
    only: Option<&'static Protocol>,
) -> Result<Recogniser> {
    let magics = PCAP_MAGICS.map(u32::to_be_bytes);
    let mut recogniser =
        Recogniser::among(&only.map_or_else(snisnet::protocols, |protocol| vec![protocol]));
    for byte in source.bytes() {
        let is_clear = recogniser.feed(&[byte.map_err(|cause| unreadable(path, &cause))?])?;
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
    Ok(recogniser)
}
