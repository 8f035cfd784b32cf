//! Admitting a client that has keys, and telling any client why its connection ends.

use std::fmt::Display;
use std::time::Instant;

use subtle::ConstantTimeEq;

use super::Server;
use super::replica::Replica;
use crate::engine::auth::crew_name;
use crate::engine::goodbye::{MAX_WORDS_BYTES, goodbye};
use crate::engine::link::SILENCE;
use crate::engine::{Credentials, Message, Welcome, check_size, framed};
use crate::protocol::{Login, OwnedFrame};
use crate::server::{ClientId, ClientInfo, CloseReason};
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
/// Values of a LOGIN's `mode`.
const ONLY_JOIN: u8 = 1;
const ONLY_CREATE: u8 = 2;

/// A login to a full server. It waits until it is clear whether the crew's clients are all there,
/// since one of them may be this very player, whose old connection died without a word.
#[derive(Debug)]
pub(super) struct WaitingLogin {
    login: Login,
    since: Instant,
}

pub(super) fn refuse<T>(kind: ErrorKind, words: impl Display) -> Result<T> {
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

    pub(super) fn refusal_words(&self, cause: ErrorKind) -> Option<&str> {
        self.refusals.iter().find(|(kind, _)| *kind == cause).map(|(_, words)| words.as_str())
    }

    pub(super) fn handle_login(
        &mut self,
        id: ClientId,
        credentials: &Credentials,
        as_typed: &[u8],
        now: Instant,
    ) -> Result<()> {
        let session = self.sessions.get_mut(&id);
        if session.is_none_or(|it| it.instance.replace(credentials.instance).is_some()) {
            return refuse(ErrorKind::Protocol, "a LOGIN came a second time");
        }
        let login = self.check_credentials(credentials, as_typed)?;
        let is_same_client = |other: &ClientId| {
            let instance = self.sessions.get(other).and_then(|session| session.instance);
            instance.is_some_and(|instance| instance.ct_eq(&credentials.instance).into())
        };
        if let Some(former) = self.crewmates(&login).iter().copied().find(is_same_client) {
            let error = Error::new(ErrorKind::Closed, "it has joined again on a new connection");
            self.core.disconnect(former, error, now);
        }
        self.log_in(id, WaitingLogin { login, since: now }, now)
    }

    pub(super) fn retry_waiting_logins(&mut self, now: Instant) {
        for (id, waiting) in std::mem::take(&mut self.waiting_logins) {
            if let Err(error) = self.log_in(id, waiting, now) {
                self.core.disconnect(id, error, now);
            }
        }
    }

    /// Admits a client, refuses it, or has it wait. On a full server it takes the place of a client
    /// of its own crew that has fallen silent.
    fn log_in(&mut self, id: ClientId, waiting: WaitingLogin, now: Instant) -> Result<()> {
        let WaitingLogin { ref login, since } = waiting;
        let full = match self.core.log_in(id, login, now, |_| self.ids.allocate()) {
            Err(error) if error.kind() == ErrorKind::Full => error,
            outcome => return outcome.map(drop),
        };
        // If the newcomer's address is full, only a place at that address is of use.
        let ip_of = |id| self.core.address_of(id).map(|address| address.ip());
        let full_ip = ip_of(id).filter(|&ip| self.core.is_address_full(ip));
        let crewmates = (self.crewmates(login).iter())
            .filter(|&&crewmate| full_ip.is_none() || ip_of(crewmate) == full_ip)
            .filter_map(|id| self.sessions.get(id));
        match crewmates.filter_map(|it| Some((it.heard_at?, it.id, it.has_closed()))).min() {
            Some((heard_at, silent, false)) if now - heard_at > SILENCE => {
                let why = "it has fallen silent, and a client of its crew has taken its place";
                self.core.disconnect(silent, Error::new(ErrorKind::Timeout, why), now);
                self.core.log_in(id, login, now, |_| self.ids.allocate()).map(drop)
            }
            Some((heard_at, ..)) if heard_at <= since => {
                self.waiting_logins.insert(id, waiting);
                Ok(())
            }
            _ => Err(full),
        }
    }

    /// The clients of the crew that a login is for.
    fn crewmates(&self, login: &Login) -> &[ClientId] {
        let crew = self.core.crew_of(login).and_then(|crew_id| self.core.crew(crew_id).ok());
        crew.map_or(&[], |crew| &crew.members)
    }

    pub(super) fn welcome(&mut self, client: &ClientInfo, now: Instant) {
        let Some(session) = self.sessions.get_mut(&client.id) else { return };
        let welcome = framed(Message::Welcome(Welcome {
            crew_id: client.crew_id,
            client: client.id.0,
            roles: client.roles,
            tick_rate: self.config.tick_rate,
            longest_message: self.config.longest_request as u32,
            ..Welcome::default()
        }));
        session.replica = Some(Replica::new(client.crew_id, now));
        // Messages wait for the world, whichever snapshot that will be.
        session.link.snapshot = 1;
        session.queue_frame(welcome.frame(), &mut self.buffers.packet, now);
        session.schedule(&mut self.scheduled);
        self.core.start_playing(client.id);
    }

    /// The last frame of a connection. A browser that has its answer gets none.
    pub(super) fn goodbye(&self, reason: &CloseReason) -> Option<OwnedFrame> {
        Some(match reason {
            CloseReason::Answered => return None,
            CloseReason::Kicked(words) => goodbye(ErrorKind::Kicked, Printable(words)),
            CloseReason::Error(error) => match self.refusal_words(error.kind()) {
                Some(words) => goodbye(error.kind(), format_args!("{words} ({error})")),
                None => goodbye(error.kind(), error),
            },
        })
    }

    /// The login as it was typed counts only if the application has restored a crew that has it.
    fn check_credentials(&self, credentials: &Credentials, as_typed: &[u8]) -> Result<Login> {
        let Credentials { crew, crew_key, roles, .. } = credentials;
        let login = (as_typed.split_at_checked(crew_key.len()))
            .map(|(key, name)| Login::new(name, key, *roles))
            .filter(|typed| self.core.crew_of(typed).is_some())
            .unwrap_or_else(|| Login::new(crew.text(), crew_key, *roles));
        let name = &login.name[..];
        crew_name(name).map_err(|cause| Error::new(ErrorKind::Protocol, cause))?;
        // The application may have restored a crew whose name was taken, so there can be several.
        let namesakes = self.core.crews().filter(|(_, crew)| *crew.name == *name);
        let has_right_password = namesakes.map(|(_, crew)| crew.accepts(&login)).max();
        let name = Printable(name);
        match (has_right_password, credentials.mode) {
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
