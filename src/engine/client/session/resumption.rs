//! Moving a session to a new TCP connection, because the old one may have died with the client's
//! address.

use std::time::{Duration, Instant};

use super::Session;
use crate::client::Resumption;
use crate::engine::link::SILENCE;
use crate::engine::{Goodbye, Message, PROTOCOL, Resume, framed, goodbye};
use crate::protocol::{Decoder, Sender, Typed};
use crate::{Error, ErrorKind};

/// The server goes on reporting a move for a round trip, or longer if datagrams are lost. So a report
/// that comes this soon after a resumption is about the same move.
const SAME_MOVE: Duration = Duration::from_secs(1);

#[derive(Debug)]
pub(super) struct Resuming {
    /// Why the server has refused a new connection. The session ends once the old one is silent.
    pub(super) refusal: Option<Error>,
    /// Whether the server has seen the client's address change.
    has_moved: bool,
    moves_count_from: Instant,
    last_connection: u16,
    /// Decodes the answer on the newest connection.
    decoder: Decoder,
}

impl Resuming {
    pub(super) fn new(now: Instant) -> Self {
        let decoder = Decoder::new(&PROTOCOL, Sender::Server);
        Self { refusal: None, has_moved: false, moves_count_from: now, last_connection: 1, decoder }
    }

    pub(super) fn handle_move(&mut self, now: Instant) {
        self.has_moved |= now >= self.moves_count_from;
    }
}

impl Session {
    pub(in crate::engine::client) fn can_resume(&self) -> bool {
        let Resuming { refusal, last_connection, .. } = &self.resuming;
        self.welcome.is_some() && refusal.is_none() && *last_connection < u16::MAX
    }

    pub(in crate::engine::client) fn doubts_connection(&self, now: Instant) -> bool {
        self.resuming.has_moved || now >= self.heard_at + SILENCE
    }

    pub(in crate::engine::client) fn resume_request(&mut self) -> Vec<u8> {
        let connection = self.resuming.last_connection.saturating_add(1);
        self.resuming.last_connection = connection;
        self.resuming.decoder = Decoder::new(&PROTOCOL, Sender::Server);
        let client = self.welcome.map_or(0, |welcome| welcome.client);
        let resume = Resume { client, connection, proof: self.link.proof(connection), length: 0 };
        [PROTOCOL.tag.as_bytes(), framed(Message::Resume(resume)).bytes()].concat()
    }

    /// If the server has accepted the new connection, returns the decoder for the rest of it.
    pub(in crate::engine::client) fn handle_resume_answer(
        &mut self,
        bytes: &[u8],
        now: Instant,
    ) -> Result<Decoder, Resumption> {
        let Resuming { decoder, last_connection, .. } = &mut self.resuming;
        decoder.feed(bytes);
        let unproven =
            || Error::new(ErrorKind::Closed, "another server has taken the server's place");
        let refusal = match decoder.next_frame() {
            Ok(None) => return Err(Resumption::Pending),
            Ok(Some(frame)) => match Message::of(frame) {
                Some(Message::Resumed(it)) if self.link.resume(*last_connection, &it.proof) => None,
                // A server that has too many handshakes may take this connection later.
                Some(Message::Goodbye(Goodbye { cause, .. }))
                    if goodbye::reason(cause, b"").kind() != ErrorKind::Closed =>
                {
                    return Err(Resumption::Refused);
                }
                // The GOODBYE's words are not authenticated, so they are not passed on.
                Some(Message::Goodbye(_)) => {
                    Some(Error::new(ErrorKind::Closed, "the server has ended the session"))
                }
                _ => Some(unproven()),
            },
            Err(_) => Some(unproven()),
        };
        if refusal.is_some() {
            self.resuming.refusal = refusal;
            return Err(Resumption::Refused);
        }
        self.heard_at = now;
        self.link.send_status_by(now);
        let fresh =
            Resuming { last_connection: *last_connection, ..Resuming::new(now + SAME_MOVE) };
        Ok(std::mem::replace(&mut self.resuming, fresh).decoder)
    }
}
