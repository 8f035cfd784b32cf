//! Detects from a stream's first bytes which protocol it uses, and which end sent it.

use super::{Decoder, Protocol, Sender};
use crate::text::Printable;
use crate::{Error, ErrorKind, Result};

/// The most bytes to examine. Only a run of NOOP messages stays ambiguous for more than a few.
const MAX_BYTES: usize = 1 << 20;

/// Decodes a stream as every protocol and sender at once, until only one of them has not failed.
/// The result does not depend on how the stream is split.
#[derive(Debug)]
pub struct Recogniser {
    candidates: Vec<(Sender, Decoder)>,
    head: Vec<u8>,
    /// How many bytes of `head` the candidates have been fed.
    tried: usize,
}

impl Recogniser {
    /// Makes a recogniser for these protocols. If two fit equally well, it chooses the earlier.
    pub fn among(protocols: &[&'static Protocol]) -> Self {
        let candidates = [Sender::Server, Sender::Client].into_iter().flat_map(|sender| {
            protocols.iter().map(move |protocol| (sender, Decoder::new(protocol, sender)))
        });
        Self { candidates: candidates.collect(), head: Vec::new(), tried: 0 }
    }

    /// Adds the next bytes, and returns whether they are enough.
    pub fn feed(&mut self, bytes: &[u8]) -> Result<bool> {
        self.head.extend_from_slice(bytes);
        while self.candidates.len() > 1 && self.tried < self.head.len().min(MAX_BYTES) {
            let byte = self.head[self.tried];
            self.tried += 1;
            let failed = self.candidates.extract_if(.., |(_, decoder)| {
                decoder.feed(&[byte]);
                decoder.next_frame().is_err()
            });
            let failed: Vec<_> = failed.collect();
            if self.candidates.is_empty() {
                // The candidates that failed last are kept, so that their decoder can report the
                // error.
                self.candidates = failed;
                if let [(Sender::Client, _), _, ..] = self.candidates[..] {
                    return Err(self.unknown_tag());
                }
                self.candidates.truncate(1);
            }
        }
        Ok(self.candidates.len() == 1 || self.tried == MAX_BYTES)
    }

    /// All bytes that have been fed so far.
    pub fn head(&self) -> &[u8] {
        &self.head
    }

    /// The protocol and the sender that fit best so far.
    pub fn verdict(&self) -> (&'static Protocol, Sender) {
        let (sender, decoder) = &self.candidates[0];
        (decoder.protocol(), *sender)
    }

    fn unknown_tag(&self) -> Error {
        let known: Vec<_> = self.candidates.iter().map(|(_, each)| each.protocol().tag).collect();
        let (known, found) = (known.join("\" or \""), Printable(&self.head[..self.tried]));
        let message = format!("expected \"{known}\" but found \"{found}\" at offset 0");
        Error::new(ErrorKind::Protocol, message)
    }
}
