//! One question to one server: connect, ask, read the answer, and close.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use super::Answer;
use crate::net::tcp::{Received, Stream};
use crate::net::{Io, Ready};
use crate::protocol::{Decoder, Question, Sender};
use crate::{Error, ErrorKind, Result};

const TIME_LIMIT: Duration = Duration::from_secs(2);
/// An answer that has not ended by now never will.
const MOST_BYTES: usize = 8 * 1024;

#[derive(Debug)]
pub(super) struct Inquiry {
    stream: Stream,
    asked: Option<Instant>,
    pub(super) give_up: Instant,
    decoder: Decoder,
    received: usize,
}

impl Inquiry {
    pub(super) fn start(
        io: &mut Io,
        address: SocketAddr,
        question: &Question,
        now: Instant,
    ) -> Result<Self> {
        let stream =
            Stream::connect(io, address).map_err(|cause| Error::io("cannot connect", &cause))?;
        let decoder = Decoder::new(question.protocol, Sender::Server);
        Ok(Self { stream, asked: None, give_up: now + TIME_LIMIT, decoder, received: 0 })
    }

    pub(super) fn on_ready(&mut self, ready: Ready) {
        self.stream.on_ready(ready);
    }

    /// After an answer or a failure, close it.
    pub(super) fn advance(&mut self, question: &Question, now: Instant) -> Result<Option<Answer>> {
        let failed = |cause| Error::io("the connection failed", &cause);
        if self.asked.is_none() && self.stream.is_connected().map_err(failed)? {
            // A new connection has room for so little.
            self.stream.write(&question.bytes);
            self.asked = Some(Instant::now());
        }
        let mut buffer = [0; 2048];
        while let Some(asked) = self.asked {
            match self.stream.read(&mut buffer).map_err(failed)? {
                Received::Nothing => break,
                Received::Bytes(count) if self.received + count <= MOST_BYTES => {
                    self.received += count;
                    self.decoder.feed(&buffer[..count]);
                }
                _ => return Err(Error::new(ErrorKind::Protocol, "it gave no answer")),
            }
            while let Some(frame) = self.decoder.next_frame()? {
                if let Some(id) = (question.identify)(frame) {
                    let (address, round_trip) = (self.stream.peer(), asked.elapsed());
                    return Ok(Some(Answer { id, address, round_trip, frame: frame.into() }));
                }
            }
        }
        if now >= self.give_up {
            return Err(Error::new(
                ErrorKind::Timeout,
                format_args!("no answer in {TIME_LIMIT:?}"),
            ));
        }
        Ok(None)
    }

    pub(super) fn close(self, io: &mut Io) {
        self.stream.close(io);
    }
}
