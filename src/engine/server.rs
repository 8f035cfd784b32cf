//! How a server behaves toward the clients of an engine's own game.

use std::fmt::Display;
use std::time::{Duration, Instant};

use super::farewell::{LONGEST_WORDS, goodbye};
use super::identity::{crew_name, signature};
use super::*;
use crate::protocol::{CText, Login, NO_ID, Password, Protocol};
use crate::server::{
    Audience, Batch, ClientId, ClientInfo, Outgoing, Request, Rules, Server, Session,
};
use crate::text::Printable;

const MOST_TICKS_PER_SECOND: u32 = 120;
/// The causes for which a client can be refused before the host hears of it.
const REFUSALS: [ErrorKind; 7] = [
    ErrorKind::Full,
    ErrorKind::WrongPassword,
    ErrorKind::WrongCrewPassword,
    ErrorKind::WrongGame,
    ErrorKind::WrongVersion,
    ErrorKind::NoSuchShip,
    ErrorKind::ShipExists,
];

/// What a host chooses.
#[derive(Clone, Debug)]
pub struct Hosting {
    /// What is played.
    pub title: Title,
    /// The server's, as typed. It may be empty.
    pub password: Password,
    /// Ticks a second.
    pub tick_rate: u32,
    /// The most bytes in a client's message.
    pub longest_request: usize,
}

impl Hosting {
    /// The usual ticks a second.
    pub const TICK_RATE: u32 = 20;
    /// The usual limit on a client's message.
    pub const LONGEST_REQUEST: usize = 1 << 20;

    /// The defaults.
    pub fn new(title: Title) -> Self {
        let (tick_rate, longest_request) = (Self::TICK_RATE, Self::LONGEST_REQUEST);
        Self { title, password: Password::default(), tick_rate, longest_request }
    }
}

/// The rules for one server.
#[derive(Debug)]
pub struct ServerRules {
    /// What browsers are told besides the usual.
    pub values: Values,
    hosting: Hosting,
    key: Option<Password>,
    /// The source of nonces, and of the server's id.
    seed: Password,
    /// The host's words for some causes of refusal.
    refusals: Vec<(ErrorKind, String)>,
    /// Crews and objects share one series.
    last_id: u32,
    /// What ends the pass or the snapshot that is being sent.
    tick: OwnedFrame,
}

fn refusal<T>(kind: ErrorKind, words: impl Display) -> Result<T> {
    Err(Error::new(kind, words))
}

impl ServerRules {
    /// `seed` must be random, and new for each server.
    pub fn new(hosting: Hosting, seed: [u8; 32]) -> Result<Self> {
        let Hosting { title, ref password, tick_rate, longest_request } = hosting;
        if !(1..=MOST_TICKS_PER_SECOND).contains(&tick_rate) {
            let message = format!("tick_rate is {tick_rate}, not 1 to {MOST_TICKS_PER_SECOND}");
            return Err(Error::invalid(message));
        }
        check_size("longest message", longest_request, LONGEST_MESSAGE)?;
        Ok(Self {
            values: Values::default(),
            key: (!password.0.is_empty()).then(|| title.server_key(&password.0)),
            hosting,
            seed: Password(seed.into()),
            refusals: Vec::new(),
            last_id: 0,
            tick: OwnedFrame::zeroed(&layout::TICK),
        })
    }

    /// Adds the host's words to every refusal for one cause. Empty ones add nothing.
    pub fn set_refusal(&mut self, cause: ErrorKind, words: &str) -> Result<()> {
        if !REFUSALS.contains(&cause) {
            let cause = cause.summary().to_string_lossy();
            return Err(Error::invalid(format_args!("no client is refused for \"{cause}\"")));
        }
        check_size("text", words.len(), LONGEST_WORDS / 2)?;
        self.refusals.retain(|(old, _)| *old != cause);
        self.refusals.extend((!words.is_empty()).then(|| (cause, words.into())));
        Ok(())
    }

    /// Bytes that nobody can foresee, and that differ for each `number`.
    fn secret<const N: usize>(&self, number: u64) -> [u8; N] {
        let bytes = signature(&self.seed, &number.to_be_bytes());
        std::array::from_fn(|at| bytes[at])
    }

    fn info(&self, session: &Session) -> OwnedFrame {
        let Title { game, version } = self.hosting.title;
        let count = |count: usize| count.try_into().unwrap_or(u32::MAX);
        let info = Info {
            // No client has the number 0.
            id: u64::from_be_bytes(self.secret(0)),
            game,
            version,
            name: CText::new(&session.name),
            players: count(session.clients().count()),
            capacity: count(session.limits.max_clients),
            needs_password: self.key.is_some().into(),
            ..Info::default()
        };
        framed(Message::Info(info)).with_rest(&self.values.to_wire())
    }

    fn check_title(&self, hello: &Hello) -> Result<()> {
        let Title { game, version } = &self.hosting.title;
        let (ours, theirs, kind) = match hello.game.text() == game.text() {
            true => (version, &hello.version, ErrorKind::WrongVersion),
            false => (game, &hello.game, ErrorKind::WrongGame),
        };
        let what = if kind == ErrorKind::WrongGame { "the game" } else { "version" };
        let [ours, theirs] = [ours, theirs].map(|text| Printable(text.text()));
        match ours.0 == theirs.0 {
            true => Ok(()),
            false => {
                refusal(kind, format_args!("the server has {what} \"{ours}\", not \"{theirs}\""))
            }
        }
    }

    /// The server's password comes first, so that a stranger learns nothing of the crews.
    fn check_join(&self, session: &Session, client: ClientId, join: &Join) -> Result<Login> {
        let proof = |key| Password(signature(key, &self.secret::<16>(client.0)).into());
        if self.key.as_ref().is_some_and(|key| proof(key) != Password(join.proof.into())) {
            return refusal(ErrorKind::WrongPassword, "the server's password is missing or wrong");
        }
        let name = join.crew.text();
        crew_name(name).map_err(|cause| Error::new(ErrorKind::Protocol, cause))?;
        let login = Login::new(name, &join.crew_key, join.roles);
        // The host may have restored a crew whose name was taken, so there can be several.
        let namesakes = session.crews().filter(|(_, crew)| *crew.name == *name);
        let crew = namesakes.max_by_key(|(_, crew)| crew.accepts(&login));
        let name = Printable(name);
        match (crew, join.mode) {
            (None, 1) => {
                refusal(ErrorKind::NoSuchShip, format_args!("there is no crew \"{name}\""))
            }
            (Some(_), 2) => {
                refusal(ErrorKind::ShipExists, format_args!("there is a crew \"{name}\" already"))
            }
            (Some((_, crew)), _) if !crew.accepts(&login) => refusal(
                ErrorKind::WrongCrewPassword,
                format_args!("the crew \"{name}\" has another password"),
            ),
            _ => Ok(login),
        }
    }

    fn new_id(&mut self) -> Result<u32> {
        if self.last_id + 1 == NO_ID {
            return refusal(ErrorKind::Limit, "every id has been used");
        }
        self.last_id += 1;
        Ok(self.last_id)
    }

    fn note_tick(&mut self, session: &Session) {
        let clock = &session.clock;
        let time_us = clock.tick_began.duration_since(clock.started).as_micros() as u64;
        self.tick = framed(Message::Tick(Tick { tick: clock.tick, time_us, ..Tick::default() }));
    }
}

impl Rules for ServerRules {
    fn protocol(&self) -> &'static Protocol {
        &PROTOCOL
    }

    fn tick(&self) -> Duration {
        Duration::from_secs(1) / self.hosting.tick_rate
    }

    fn service_type(&self) -> &[u8] {
        self.hosting.title.game.text()
    }

    fn longest_request(&self) -> usize {
        self.hosting.longest_request
    }

    fn log_in(
        &mut self,
        session: &mut Session,
        client: ClientId,
        message: Frame,
    ) -> Result<Option<Login>> {
        match Message::of(message) {
            Some(Message::Query(_)) => session.answer_and_close(client, self.info(session).frame()),
            Some(Message::Hello(hello)) => {
                self.check_title(&hello)?;
                let challenge = Challenge { nonce: self.secret(client.0), ..Challenge::default() };
                session.deliver(
                    Audience::Client(client),
                    framed(Message::Challenge(challenge)).frame(),
                );
            }
            Some(Message::Join(join)) => return self.check_join(session, client, &join).map(Some),
            _ => {
                let layout = message.layout();
                return refusal(ErrorKind::Protocol, format_args!("{layout} came before the JOIN"));
            }
        }
        Ok(None)
    }

    fn new_crew_id(&mut self) -> Result<u32> {
        self.new_id()
    }

    fn login_for(&self, name: &[u8], password: &[u8]) -> Result<Login> {
        self.hosting.title.login(name, password, 0)
    }

    /// A crew has only the objects that the engine gives it.
    fn launch(&mut self, _: &mut Session, _: u32) -> Result<()> {
        Ok(())
    }

    fn greet(&mut self, session: &Session, client: &ClientInfo, out: &mut Batch, _: Instant) {
        out.push_typed(&Message::Welcome(Welcome {
            crew_id: client.ship_id,
            client: client.id.0,
            roles: client.roles,
            tick_rate: self.hosting.tick_rate,
            longest_message: self.hosting.longest_request as u32,
            ..Welcome::default()
        }));
        self.note_tick(session);
    }

    fn prepare_pass(&mut self, session: &mut Session, _: Instant) {
        self.note_tick(session);
    }

    fn end_pass(&mut self, _: &ClientInfo, _: bool, out: &mut Batch) {
        out.push(self.tick.frame());
    }

    fn answer(&mut self, session: &mut Session, request: &Request, _: Instant) {
        if request.frame().layout().code == code::PING
            && let Some(Message::Ping(token)) = Message::of(request.frame())
        {
            session.deliver(Audience::Client(request.client), framed(Message::Pong(token)).frame());
        }
    }

    /// Roles change only as the host is told, so that it can overrule them before they count.
    fn grant(&mut self, session: &mut Session, request: &Request) {
        if let Some(roles) = roles_in(request.frame()) {
            session.set_roles(request.client, roles);
            session.deliver(Audience::Client(request.client), roles_frame(roles).frame());
        }
    }

    fn dismiss(&mut self, _: &ClientInfo, reason: &Error, out: &mut Batch) {
        let (kind, words) = (reason.kind(), reason.to_string());
        let farewell = match self.refusals.iter().find(|(cause, _)| *cause == kind) {
            Some((_, own)) => goodbye(kind, &format!("{own} ({words})")),
            None if kind == ErrorKind::Rejected => {
                goodbye(ErrorKind::Kicked, words.strip_prefix("kicked: ").unwrap_or(&words))
            }
            None => goodbye(kind, &words),
        };
        out.push(farewell.frame());
    }

    fn new_object_id(&mut self, _: &Session, _: Frame, _: Option<u32>) -> Result<u32> {
        self.new_id()
    }
}

/// Changes a client's roles, and tells it.
pub fn set_roles(server: &mut Server, client: ClientId, roles: u32) -> Result<()> {
    server.send(Audience::Client(client), &NewRoles(roles))?;
    server.set_roles(client, roles);
    Ok(())
}

/// The roles that count for a request that the host has just taken: the sender's now, unless it has
/// gone. They may have changed while the request waited.
#[inline]
pub fn roles_of(server: &Server, request: &Request) -> u32 {
    let sender = || server.client(request.client).map_or(request.roles, |client| client.roles);
    roles_in(request.frame()).unwrap_or_else(sender)
}

struct NewRoles(u32);

impl Outgoing for NewRoles {
    fn row(&self) -> &'static Layout {
        &layout::ROLES
    }

    fn encode_safely(&self) -> Result<OwnedFrame> {
        Ok(roles_frame(self.0))
    }
}

/// As an object's first update.
impl Outgoing for Payload<'_> {
    fn row(&self) -> &'static Layout {
        &layout::OBJECT
    }

    fn encode_safely(&self) -> Result<OwnedFrame> {
        self.to_frame(&layout::OBJECT, "object", LONGEST_OBJECT)
    }
}

/// Gives an object other bytes.
#[inline]
pub fn set_object(server: &mut Server, id: u32, data: &[u8]) -> Result<()> {
    server.protocol.check_own(&layout::OBJECT)?;
    check_size("object", data.len(), LONGEST_OBJECT)?;
    server.set_object_rest(id, data)
}
