//! Writing a recording: every message that a server sent, as a raw stream.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use snisnet::protocol::Frame;
use snisnet::{Error, Result};

use crate::output;

pub struct Recording {
    path: PathBuf,
    /// Made at the first flush.
    file: Option<File>,
    unwritten: Vec<u8>,
}

impl Recording {
    /// An old recording is never overwritten, and that is said before a ship is made.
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

    /// Returns false once the reader of standard output has gone.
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
