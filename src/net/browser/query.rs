//! One query for a server's details. It connects, sends the question, reads the answer and closes.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use super::Answer;
use crate::net::tcp::{Received, Stream};
use crate::net::{Io, Ready};
use crate::protocol::{Decoder, InfoRequest, Sender};
use crate::{Error, ErrorKind, Result};

const TIME_LIMIT: Duration = Duration::from_secs(2);
/// No valid answer is longer than this.
const MAX_ANSWER_BYTES: usize = 8 * 1024;

#[derive(Debug)]
pub(super) struct Query {
    stream: Stream,
    asked_at: Option<Instant>,
    pub(super) deadline: Instant,
    decoder: Decoder,
    received: usize,
}

impl Query {
    pub(super) fn start(
        io: &mut Io,
        address: SocketAddr,
        question: &InfoRequest,
        now: Instant,
    ) -> Result<Self> {
        let stream =
            Stream::connect(io, address).map_err(|cause| Error::io("cannot connect", &cause))?;
        let decoder = Decoder::new(question.protocol, Sender::Server);
        Ok(Self { stream, asked_at: None, deadline: now + TIME_LIMIT, decoder, received: 0 })
    }

    pub(super) fn on_ready(&mut self, ready: Ready) {
        self.stream.on_ready(ready);
    }

    /// Does the I/O that is possible now. Once this has returned an answer or an error, the caller
    /// must close the query.
    pub(super) fn advance(
        &mut self,
        question: &InfoRequest,
        now: Instant,
    ) -> Result<Option<Answer>> {
        let failed = |cause| Error::io("the connection failed", &cause);
        if self.asked_at.is_none() && self.stream.is_connected().map_err(failed)? {
            // The question is small, so it always fits in a new connection's send buffer.
            self.stream.write(&question.bytes);
            self.asked_at = Some(Instant::now());
        }
        let mut buffer = [0; 2048];
        while let Some(asked_at) = self.asked_at {
            match self.stream.read(&mut buffer).map_err(failed)? {
                Received::Nothing => break,
                Received::Bytes(count) if self.received + count <= MAX_ANSWER_BYTES => {
                    self.received += count;
                    self.decoder.feed(&buffer[..count]);
                }
                _ => return Err(Error::new(ErrorKind::Protocol, "it gave no answer")),
            }
            while let Some(frame) = self.decoder.next_frame()? {
                if let Some(id) = (question.identify)(frame) {
                    let (address, round_trip) = (self.stream.peer(), asked_at.elapsed());
                    return Ok(Some(Answer { id, address, round_trip, frame: frame.into() }));
                }
            }
        }
        if now >= self.deadline {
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
