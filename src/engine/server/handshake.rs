//! What a server says before a client has joined, and as a connection ends.

use std::fmt::Display;
use std::time::Instant;

use super::Server;
use crate::engine::auth::{crew_name, signature};
use crate::engine::goodbye::{MAX_WORDS_BYTES, goodbye};
use crate::engine::{Challenge, Hello, Info, Join, Message, Title, check_size, framed};
use crate::protocol::{CText, Frame, Login, OwnedFrame, Password, Typed};
use crate::server::{ClientId, CloseReason};
use crate::text::Printable;
use crate::{Error, ErrorKind, Result};

/// The causes for which a client can be refused before the application hears of it.
const REFUSALS: [ErrorKind; 7] = [
    ErrorKind::Full,
    ErrorKind::WrongPassword,
    ErrorKind::WrongCrewPassword,
    ErrorKind::WrongGame,
    ErrorKind::WrongVersion,
    ErrorKind::NoSuchShip,
    ErrorKind::ShipExists,
];
/// Values of a JOIN's `mode`.
const ONLY_JOIN: u8 = 1;
const ONLY_CREATE: u8 = 2;

fn refuse<T>(kind: ErrorKind, words: impl Display) -> Result<T> {
    Err(Error::new(kind, words))
}

impl Server {
    /// Puts the application's words before the reason in every refusal for one cause. Empty words
    /// remove them.
    pub fn set_refusal(&mut self, cause: ErrorKind, words: &str) -> Result<()> {
        if !REFUSALS.contains(&cause) {
            let cause = cause.summary().to_string_lossy();
            return Err(Error::invalid(format_args!("no client is refused for \"{cause}\"")));
        }
        check_size("text", words.len(), MAX_WORDS_BYTES / 2)?;
        self.refusals.retain(|(old, _)| *old != cause);
        self.refusals.extend((!words.is_empty()).then(|| (cause, words.into())));
        Ok(())
    }

    pub(super) fn handle_handshake(
        &mut self,
        id: ClientId,
        message: Frame,
        now: Instant,
    ) -> Result<()> {
        match Message::of(message) {
            Some(Message::Query(_)) => {
                self.send_urgent(id, &self.info());
                self.core.disconnect(id, CloseReason::Answered, now);
            }
            Some(Message::Hello(hello)) => {
                self.check_title(&hello)?;
                let challenge = Challenge { nonce: self.secret(id.0), ..Challenge::default() };
                self.send_urgent(id, &framed(Message::Challenge(challenge)));
            }
            Some(Message::Join(join)) => {
                let login = self.check_join(id, &join)?;
                self.core.log_in(id, &login, now, |_| self.ids.allocate())?;
            }
            _ => {
                let layout = message.layout();
                return refuse(ErrorKind::Protocol, format_args!("{layout} came before the JOIN"));
            }
        }
        Ok(())
    }

    /// The last frame of a connection. A browser that has its answer gets none.
    pub(super) fn goodbye(&self, reason: &CloseReason) -> Option<OwnedFrame> {
        Some(match reason {
            CloseReason::Answered => return None,
            CloseReason::Kicked(words) => goodbye(ErrorKind::Kicked, Printable(words)),
            CloseReason::Error(error) => {
                match self.refusals.iter().find(|(cause, _)| *cause == error.kind()) {
                    Some((_, words)) => goodbye(error.kind(), format_args!("{words} ({error})")),
                    None => goodbye(error.kind(), error),
                }
            }
        })
    }

    /// Bytes that nobody can predict, and that differ for each `number`.
    fn secret<const N: usize>(&self, number: u64) -> [u8; N] {
        let bytes = signature(&self.seed, &number.to_be_bytes());
        std::array::from_fn(|index| bytes[index])
    }

    fn info(&self) -> OwnedFrame {
        let Title { game, version } = self.config.title;
        let count = |count: usize| count.try_into().unwrap_or(u32::MAX);
        let info = Info {
            // No client has the id 0, so this is never a client's nonce.
            id: u64::from_be_bytes(self.secret(0)),
            game,
            version,
            name: CText::new(&self.core.name),
            players: count(self.core.client_count()),
            capacity: count(self.core.limits.max_clients),
            needs_password: self.key.is_some().into(),
            ..Info::default()
        };
        framed(Message::Info(info)).with_rest(&self.values.to_wire())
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

    /// The server's password is checked first, so that a stranger learns nothing about the crews.
    fn check_join(&self, id: ClientId, join: &Join) -> Result<Login> {
        let proof = |key| Password(signature(key, &self.secret::<16>(id.0)).into());
        if self.key.as_ref().is_some_and(|key| proof(key) != Password(join.proof.into())) {
            return refuse(ErrorKind::WrongPassword, "the server's password is missing or wrong");
        }
        let name = join.crew.text();
        crew_name(name).map_err(|cause| Error::new(ErrorKind::Protocol, cause))?;
        let login = Login::new(name, &join.crew_key, join.roles);
        // The application may have restored a crew whose name was taken, so there can be several.
        let namesakes = self.core.crews().filter(|(_, crew)| *crew.name == *name);
        let has_right_password = namesakes.map(|(_, crew)| crew.accepts(&login)).max();
        let name = Printable(name);
        match (has_right_password, join.mode) {
            (None, ONLY_JOIN) => {
                refuse(ErrorKind::NoSuchShip, format_args!("there is no crew \"{name}\""))
            }
            (Some(_), ONLY_CREATE) => {
                refuse(ErrorKind::ShipExists, format_args!("there is a crew \"{name}\" already"))
            }
            (Some(false), _) => refuse(
                ErrorKind::WrongCrewPassword,
                format_args!("the crew \"{name}\" has another password"),
            ),
            _ => Ok(login),
        }
    }
}
