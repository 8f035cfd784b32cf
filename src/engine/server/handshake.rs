//! A connection's first frame, which is not encrypted: a HELLO, a RESUME or a browser's QUERY.

use std::time::Instant;

use super::Server;
use super::login::refuse;
use super::session::Session;
use crate::engine::link::{Keys, WIRE_VERSION};
use crate::engine::{Answer, Hello, Info, Message, PROTOCOL, Resume, Title, framed};
use crate::protocol::{CText, Decoder, Frame, OwnedFrame, Sender, Typed};
use crate::server::{ClientId, CloseReason, Transport};
use crate::text::Printable;
use crate::{Error, ErrorKind, Result};

/// A connection that has no keys.
#[derive(Debug)]
pub(super) struct Opening {
    decoder: Decoder,
    /// Whether the core has been given the first frame, which it holds back while the peer's address
    /// logs in too often.
    has_first_frame: bool,
    /// The INFO for a browser.
    pub(super) answer: Option<OwnedFrame>,
}

impl Opening {
    /// The error for a connection that ends here, if that is in the middle of its first frame.
    pub(super) fn truncation(&self) -> Option<Error> {
        self.decoder.finish().err().filter(|_| !self.has_first_frame)
    }
}

/// A new connection that claims to belong to a session.
#[derive(Debug)]
pub(super) struct Resumption {
    connection: ClientId,
    claim: Resume,
}

impl Server {
    /// Only the first frame goes on to the core, so that nothing unencrypted can pass for a login.
    pub(super) fn receive_opening(&mut self, id: ClientId, bytes: &[u8]) -> Result<()> {
        if self.core.address_of(id).is_none() {
            return Ok(());
        }
        let opening = self.openings.entry(id).or_insert_with(|| Opening {
            decoder: Decoder::new(&PROTOCOL, Sender::Client),
            has_first_frame: false,
            answer: None,
        });
        opening.decoder.feed(bytes);
        if !opening.has_first_frame
            && let Some(frame) = opening.decoder.next_frame()?
        {
            opening.has_first_frame = true;
            self.core.buffer_input(id, &[PROTOCOL.tag.as_bytes(), frame.bytes()].concat());
        }
        Ok(())
    }

    /// Acts on a frame that the core has decoded from a client that has not logged in.
    pub(super) fn handle_handshake(
        &mut self,
        id: ClientId,
        frame: Frame,
        now: Instant,
    ) -> Result<()> {
        match Message::of(frame) {
            Some(Message::Query(_)) => {
                let info = self.info();
                self.openings.entry(id).and_modify(|opening| opening.answer = Some(info));
                self.core.disconnect(id, CloseReason::Answered, now);
            }
            Some(Message::Hello(hello)) => self.answer(id, &hello, frame.rest(), now)?,
            Some(Message::Resume(claim)) => {
                self.resumptions.push(Resumption { connection: id, claim })
            }
            Some(Message::Login(credentials)) => {
                self.handle_login(id, &credentials, frame.rest(), now)?
            }
            _ => {
                let layout = frame.layout();
                return refuse(ErrorKind::Protocol, format_args!("{layout} came before the LOGIN"));
            }
        }
        Ok(())
    }

    /// Gives sessions the connections that have proven to be theirs. That waits for a transmit, since
    /// the driver must not read on from the old connection.
    pub(super) fn resume_sessions(&mut self, transport: &mut dyn Transport, now: Instant) {
        for Resumption { connection, claim } in std::mem::take(&mut self.resumptions) {
            let id = ClientId(claim.client);
            let Some(address) = self.core.address_of(connection) else { continue };
            if self.core.is_playing(id)
                && let Some(session) = self.sessions.get_mut(&id)
                && !session.has_closed()
                && session.link.resume(claim.connection, &claim.proof)
                && let Some(opening) = self.openings.remove(&connection)
            {
                let proof = session.link.proof(claim.connection);
                let answer = framed(Message::Resumed(Resume { proof, ..claim }));
                (session.decoder, session.unsent) = (opening.decoder, answer.bytes().into());
                session.heard_at = Some(now);
                session.link.send_status_by(now);
                session.schedule(&mut self.scheduled);
                self.core.set_address(id, address);
                // The new id now stands for the old connection, which is closed with it.
                transport.swap(id, connection);
                self.core.disconnect(connection, CloseReason::Answered, now);
            } else {
                let error = Error::new(ErrorKind::Closed, "the server has ended the session");
                self.core.disconnect(connection, error, now);
            }
        }
    }

    fn answer(&mut self, id: ClientId, hello: &Hello, offer: &[u8], now: Instant) -> Result<()> {
        self.check_title(hello)?;
        match offer.first() {
            Some(&WIRE_VERSION) => {}
            Some(&later) if later > WIRE_VERSION => {
                let why = "the server has an older snisnet than this client; upgrade the server";
                return refuse(ErrorKind::WrongVersion, why);
            }
            _ => {
                let why = "the client has snisnet 1.1.0 or older, which does not encrypt; \
                           upgrade the client's snisnet";
                return refuse(ErrorKind::WrongVersion, why);
            }
        }
        // The answer lets the peer test one guess at the password, and is costly to make.
        if let Some(address) = self.core.address_of(id) {
            self.core.count_login(address.ip(), now);
        }
        let keys = Keys::answer(&self.config.title, &self.key, offer, &mut self.random);
        let (Some((keys, answer)), Some(opening)) = (keys, self.openings.remove(&id)) else {
            return refuse(ErrorKind::Protocol, "the HELLO's key exchange is malformed");
        };
        let words = self.refusal_words(ErrorKind::WrongPassword).unwrap_or_default();
        let answer = framed(Message::Answer(Answer { keys: answer, ..Answer::default() }));
        let mut session = Box::new(Session::new(id, keys, opening.decoder, &self.core, now));
        session.unsent = answer.with_rest(words.as_bytes()).bytes().into();
        session.schedule(&mut self.scheduled);
        self.sessions.insert(id, session);
        // A client cannot have sealed anything yet, so any further frame is a fault.
        self.sessions.get_mut(&id).map_or(Ok(()), |session| {
            session.open_records(&mut self.core, &mut self.buffers.packet, now)
        })
    }

    fn check_title(&self, hello: &Hello) -> Result<()> {
        let Title { game, version } = &self.config.title;
        for (what, ours, theirs, kind) in [
            ("the game", game, &hello.game, ErrorKind::WrongGame),
            ("version", version, &hello.version, ErrorKind::WrongVersion),
        ] {
            if ours.text() != theirs.text() {
                let (ours, theirs) = (Printable(ours.text()), Printable(theirs.text()));
                return refuse(
                    kind,
                    format_args!("the server has {what} \"{ours}\", not \"{theirs}\""),
                );
            }
        }
        Ok(())
    }

    fn info(&self) -> OwnedFrame {
        let Title { game, version } = self.config.title;
        let count = |count: usize| count.try_into().unwrap_or(u32::MAX);
        let info = Info {
            id: self.id,
            game,
            version,
            name: CText::new(&self.core.name),
            players: count(self.core.client_count()),
            capacity: count(self.core.limits.max_clients),
            needs_password: (!self.config.password.0.is_empty()).into(),
            ..Info::default()
        };
        framed(Message::Info(info)).with_rest(&self.values.to_wire())
    }
}
