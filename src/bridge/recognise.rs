//! Telling from a stream's first bytes which protocol it is in, and which end sent it.

use crate::protocol::{Decoder, Protocol, Sender};
use crate::text::Printable;
use crate::{Error, ErrorKind, Result};

/// Only a run of NOOPs stays ambiguous for more than a few bytes.
const MOST_BYTES: usize = 1 << 20;

/// Reads a stream in every way at once, until only one way makes sense. The verdict does not depend
/// on how the stream is split.
#[derive(Debug)]
pub struct Recogniser {
    readings: Vec<(Sender, Decoder)>,
    head: Vec<u8>,
    /// How much of `head` the readings have had.
    tried: usize,
}

impl Default for Recogniser {
    fn default() -> Self {
        Self::among(&Vec::from_iter(super::decodable()))
    }
}

impl Recogniser {
    /// One that knows only these protocols. Where two fit equally well, it takes the earlier.
    pub fn among(protocols: &[&'static Protocol]) -> Self {
        let readings = [Sender::Server, Sender::Client].into_iter().flat_map(|sender| {
            protocols.iter().map(move |protocol| (sender, Decoder::new(protocol, sender)))
        });
        Self { readings: readings.collect(), head: Vec::new(), tried: 0 }
    }

    /// Adds the next bytes, and returns whether they are enough.
    pub fn feed(&mut self, bytes: &[u8]) -> Result<bool> {
        self.head.extend_from_slice(bytes);
        while self.readings.len() > 1 && self.tried < self.head.len().min(MOST_BYTES) {
            let byte = self.head[self.tried];
            self.tried += 1;
            let failed = self.readings.extract_if(.., |(_, decoder)| {
                decoder.feed(&[byte]);
                decoder.next_frame().is_err()
            });
            let failed: Vec<_> = failed.collect();
            if self.readings.is_empty() {
                // The last to fail stand, so that a decoder can name the fault.
                self.readings = failed;
                if let [(Sender::Client, _), _, ..] = self.readings[..] {
                    return Err(self.unknown_tag());
                }
                self.readings.truncate(1);
            }
        }
        Ok(self.readings.len() == 1 || self.tried == MOST_BYTES)
    }

    /// Every byte that it has been fed.
    pub fn head(&self) -> &[u8] {
        &self.head
    }

    /// The protocol and the sender that fit best so far.
    pub fn verdict(&self) -> (&'static Protocol, Sender) {
        let (sender, decoder) = &self.readings[0];
        (decoder.protocol(), *sender)
    }

    fn unknown_tag(&self) -> Error {
        let known: Vec<_> = self.readings.iter().map(|(_, each)| each.protocol().tag).collect();
        let (known, found) = (known.join("\" or \""), Printable(&self.head[..self.tried]));
        let message = format!("expected \"{known}\" but found \"{found}\" at offset 0");
        Error::new(ErrorKind::Protocol, message)
    }
}
