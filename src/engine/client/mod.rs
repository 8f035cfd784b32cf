//! The client of an engine's game. It owns a client core and drives it.

mod choice;
mod clock;
mod history;
mod mirror;
mod poor_link;
mod session;
mod world;

use std::time::{Duration, Instant};

pub use mirror::{Interpolation, Mirror};
pub use poor_link::PoorLink;

use super::auth::crew_name;
use super::link::{ANSWER_SIZE, Lane, Link, Offer};
use super::random::Random;
use super::*;
use crate::client::{
    self, Candidates, Choice, Client, Connection, Core, Disconnect, Multipath, NextConnection,
    Resumption, Scope,
};
use crate::protocol::{Decoder, Login, Password, Sender};
use choice::ServerChoice;
use poor_link::Simulator;
use session::Session;
use world::World;

/// The most bytes of one lane that are on their way to the server.
pub(super) const MAX_WINDOW: usize = 256 << 10;

/// Whether a client may or must form its crew. The numbers are those on the wire.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum JoinMode {
    /// Join the crew, or form it if there is none.
    #[default]
    JoinOrCreate = 0,
    /// Fail if there is no such crew.
    OnlyJoin = 1,
    /// Fail if there is such a crew.
    OnlyCreate = 2,
}

/// The settings of an [`EngineClient`].
#[derive(Clone, Debug)]
pub struct ClientConfig {
    /// The game and its version, which must be the server's.
    pub title: Title,
    /// The crew's name and password as typed, and the client's roles.
    pub login: Login,
    /// Whether the client may or must form the crew.
    pub mode: JoinMode,
    /// The server's password as typed. It may be empty.
    pub server_password: Password,
    /// The most memory that the mirror may take.
    pub mirror_bytes: usize,
    /// Whether a connection that is lost, or cannot be made, is tried again.
    pub reconnect: bool,
}

impl ClientConfig {
    /// The default of [`ClientConfig::mirror_bytes`].
    pub const MIRROR_BYTES: usize = 256 << 20;

    /// The default settings.
    pub fn new(title: Title, login: Login) -> Self {
        Self {
            title,
            login,
            mode: JoinMode::default(),
            server_password: Password::default(),
            mirror_bytes: Self::MIRROR_BYTES,
            reconnect: false,
        }
    }
}

/// Where a client stands in the game, and in the server's time.
#[derive(Clone, Copy, Debug)]
pub struct ClientStatus {
    /// What the server said when the client joined.
    pub welcome: Welcome,
    /// The roles that the client has now.
    pub roles: u32,
    /// The tick that the mirror shows.
    pub tick: Tick,
    /// The best estimate of the time since the server started.
    pub server_time: Duration,
    /// The moment of the server's time that should be drawn. It advances at each service.
    pub render_time: Duration,
}

/// One client of an engine's game.
///
/// The events of a tick are its TICK frame as a message, those of its objects, and `EndOfTick`.
#[derive(Debug)]
pub struct EngineClient {
    /// The connection and the events. The core's mirror stays empty.
    pub core: Core,
    identity: Identity,
    attempt: Attempt,
    choice: ServerChoice,
    simulator: Option<Simulator>,
    /// The memory in which packets are opened and made.
    packet: Vec<u8>,
}

/// What lasts from one session to the next.
#[derive(Debug)]
struct Identity {
    title: Title,
    /// The login, with the crew's key as its password. Its roles are the last that the server gave,
    /// so that those hold after a reconnection.
    login: Login,
    /// The same without Unicode normalisation, if that makes a difference.
    login_as_typed: Option<Login>,
    mode: JoinMode,
    server_key: Password,
    has_server_password: bool,
    mirror_bytes: usize,
    /// Lets the server recognise this client's former session.
    instance: [u8; 16],
    random: Random,
}

/// What is forgotten when the client joins again.
#[derive(Debug)]
struct Attempt {
    /// Cuts the TCP connection's bytes into frames.
    decoder: Decoder,
    /// The key exchange, until the server answers it. Then there is a session instead.
    offer: Option<Box<Offer>>,
    session: Option<Box<Session>>,
    world: World,
}

impl Identity {
    fn begin_attempt(&mut self) -> (Attempt, Connection) {
        let (offer, offer_bytes) = Offer::new(&self.title, &self.server_key, &mut self.random);
        let Title { game, version } = self.title;
        let hello = framed(Message::Hello(Hello { game, version, ..Hello::default() }));
        let opening = [PROTOCOL.tag.as_bytes(), hello.with_rest(&offer_bytes).bytes()].concat();
        let attempt = Attempt {
            decoder: Decoder::new(&PROTOCOL, Sender::Server),
            offer: Some(offer.into()),
            session: None,
            world: World::new(self.mirror_bytes),
        };
        (attempt, Connection::new(&PROTOCOL, opening, client::Mirror::new(1, 0)))
    }

    /// Finishes the key exchange, and queues the login.
    fn begin_session(
        &self,
        offer: Offer,
        (answer, words): (&[u8; ANSWER_SIZE], &[u8]),
        now: Instant,
    ) -> Result<Session> {
        let keys = offer.finish(answer).ok_or_else(|| self.wrong_password(words))?;
        let mut link = Link::new(keys, MAX_WINDOW, now, now);
        let login = framed(Message::Login(Credentials {
            roles: self.login.roles,
            mode: self.mode as u8,
            crew: crew_name(&self.login.name)?,
            crew_key: std::array::from_fn(|at| self.login.password.0[at]),
            instance: self.instance,
            ..Credentials::default()
        }));
        let as_typed =
            self.login_as_typed.as_ref().map(|it| [&it.password.0[..], &it.name].concat());
        link.queue_mut(Lane::Messages).push(login.with_rest(&as_typed.unwrap_or_default()).bytes());
        Ok(Session::new(link, self.login.roles, now))
    }

    fn wrong_password(&self, words: &[u8]) -> Error {
        let cause = if self.has_server_password {
            "the server's password is wrong, or the server has none"
        } else {
            "the server's password is missing"
        };
        if words.is_empty() {
            return Error::new(ErrorKind::WrongPassword, cause);
        }
        Error::new(
            ErrorKind::WrongPassword,
            format_args!("{} ({cause})", goodbye::printable(words)),
        )
    }
}

impl EngineClient {
    /// Takes a few milliseconds for each password, which it stretches into a key. `seed` must be
    /// random, and new for each client.
    pub fn new(config: &ClientConfig, seed: [u8; 32]) -> Result<Self> {
        let (ClientConfig { title, login, .. }, mut random) = (config, Random::new(seed));
        let mut identity = Identity {
            title: *title,
            login: title.login(&login.name, &login.password.0, login.roles)?,
            login_as_typed: title.login_as_typed(login),
            mode: config.mode,
            server_key: title.server_key(&config.server_password.0),
            has_server_password: !config.server_password.0.is_empty(),
            mirror_bytes: config.mirror_bytes,
            instance: random.bytes(),
            random,
        };
        let (attempt, connection) = identity.begin_attempt();
        let mut core = Core::new(connection, config.reconnect);
        core.events.is_lossless = true;
        Ok(Self {
            core,
            identity,
            attempt,
            choice: ServerChoice::default(),
            simulator: None,
            packet: Vec::new(),
        })
    }

    /// The world as of the latest whole tick.
    pub fn mirror(&self) -> &Mirror {
        &self.attempt.world.mirror
    }

    /// An object's states before and after the render time.
    pub fn interpolate(&self, id: u32) -> Option<Interpolation<'_>> {
        self.attempt.world.interpolate(id)
    }

    /// Queues a message, or fails and queues nothing.
    pub fn send(&mut self, message: Payload, delivery: Delivery) -> Result<()> {
        self.joined_session()?.send(message, delivery)?;
        self.core.traffic_mut().messages_sent += 1;
        Ok(())
    }

    /// Asks the server for other roles.
    pub fn set_roles(&mut self, roles: u32) -> Result<()> {
        self.joined_session()?.send_frame(roles_frame(roles).frame())?;
        self.core.traffic_mut().messages_sent += 1;
        Ok(())
    }

    /// Returns `None` until the first tick has arrived.
    pub fn status(&self, now: Instant) -> Option<ClientStatus> {
        let (session, world) = (self.attempt.session.as_ref()?, &self.attempt.world);
        Some(ClientStatus {
            welcome: session.welcome?,
            roles: session.roles,
            tick: world.mirror.tick()?,
            server_time: session.server_time(now),
            render_time: Duration::from_micros(world.render_clock.time_us()),
        })
    }

    /// How well the link to the server works. It is all zeros between sessions.
    pub fn link_quality(&self) -> LinkQuality {
        self.attempt.session.as_ref().map(|session| session.link.quality()).unwrap_or_default()
    }

    /// How far the transfers to and from the server have come.
    pub fn transfers(&self) -> TransferStatus {
        let status = |it: &Session| it.transfers.status(it.link.queue(Lane::Transfers));
        self.attempt.session.as_deref().map(status).unwrap_or_default()
    }

    /// Makes the link behave like a poor one from now on, in both directions.
    pub fn simulate(&mut self, link: PoorLink) -> Result<()> {
        link.check()?;
        let random = &mut self.identity.random;
        self.simulator.get_or_insert_with(|| Simulator::new(random.number())).link = link;
        Ok(())
    }

    fn joined_session(&mut self) -> Result<&mut Session> {
        self.core.check_not_ended(ErrorKind::Closed)?;
        self.core.connection.joined_crew()?;
        Ok(self.attempt.session.as_mut().expect("a client that has joined has a session"))
    }

    /// Runs one step of the session, unless that is over, and ends the session if the step fails.
    fn step(&mut self, step: impl FnOnce(&mut Self) -> Result<()>) {
        if self.core.is_connection_open()
            && let Err(error) = step(self)
        {
            self.fail(error);
        }
    }

    fn fail(&mut self, error: Error) {
        if let Some(session) = &mut self.attempt.session {
            session.deliver_everything(&mut self.core);
            self.identity.login.roles = session.roles;
            // After a reconnection, the client joins the crew that it has formed.
            if session.welcome.is_some() && self.identity.mode == JoinMode::OnlyCreate {
                self.identity.mode = JoinMode::JoinOrCreate;
            }
        }
        if let Some(simulator) = &mut self.simulator {
            simulator.clear();
        }
        let mut next_connection = || {
            let (attempt, connection) = self.identity.begin_attempt();
            self.attempt = attempt;
            connection
        };
        if self.choice.pass_over(&error) {
            self.core.redirect(NextConnection::SEARCH_AT_ONCE, next_connection());
        } else {
            self.core.fail(error, next_connection);
        }
    }

    fn receive_bytes(&mut self, bytes: &[u8], now: Instant) -> Result<()> {
        let Attempt { decoder, offer, session, world } = &mut self.attempt;
        decoder.feed(bytes);
        while let Some(frame) = decoder.next_frame()? {
            if let Some(session) = session {
                session.receive_record(frame, &mut self.packet, world, &mut self.core, now)?;
                continue;
            }
            match (Message::of(frame), offer.take()) {
                (Some(Message::Answer(answer)), Some(offer)) => {
                    let answer = (&answer.keys, frame.rest());
                    *session = Some(self.identity.begin_session(*offer, answer, now)?.into());
                }
                (Some(Message::Goodbye(Goodbye { cause, .. })), _) => {
                    return Err(goodbye::reason(cause, frame.rest()));
                }
                (Some(Message::Challenge(_)), _) => {
                    let why = "the server has snisnet 1.1.0 or older, which does not encrypt; \
                               upgrade the server's snisnet";
                    return Err(Error::new(ErrorKind::WrongVersion, why));
                }
                _ => {
                    let why = format!("{} came before the ANSWER", frame.layout());
                    return Err(Error::new(ErrorKind::Protocol, why));
                }
            }
        }
        Ok(())
    }

    fn receive_datagram(&mut self, datagram: &[u8], arrived: Instant, now: Instant) -> Result<()> {
        let Attempt { session: Some(session), world, .. } = &mut self.attempt else {
            return Ok(());
        };
        session.receive_datagram(datagram, &mut self.packet, world, &mut self.core, (arrived, now))
    }

    /// Takes what the simulated link has delayed until `until`, or all of it.
    fn receive_delayed(&mut self, until: Option<Instant>, now: Instant) -> Result<()> {
        while let Some(item) = self.simulator.as_mut().and_then(|it| it.incoming.pop(until)) {
            if item.is_datagram {
                self.receive_datagram(&item.bytes, item.due.min(now), now)?;
            } else {
                self.receive_bytes(&item.bytes, now)?;
            }
        }
        Ok(())
    }

    fn advance(&mut self, send: &mut dyn FnMut(&[u8]), now: Instant) -> Result<()> {
        if !self.core.events.is_backed_up() {
            self.receive_delayed(Some(now), now)?;
        }
        let Attempt { session: Some(session), world, .. } = &mut self.attempt else {
            return Ok(());
        };
        session.advance(world, &mut self.core, now)?;

        let (is_backed_up, core) = (!self.core.unsent().is_empty(), &mut self.core);
        let mut emit = |bytes: &[u8], is_datagram| {
            if is_datagram {
                core.traffic_mut().bytes_sent += bytes.len() as u64;
                send(bytes);
            } else {
                core.connection.outbox.push_bytes(bytes);
            }
        };
        let Some(simulator) = &mut self.simulator else {
            session.transmit(&mut self.packet, is_backed_up, &mut emit, now);
            return Ok(());
        };
        let mut delay = |bytes: &[u8], is_datagram| simulator.send(bytes, is_datagram, now);
        session.transmit(&mut self.packet, is_backed_up, &mut delay, now);
        while let Some(item) = simulator.outgoing.pop(Some(now)) {
            emit(&item.bytes, item.is_datagram);
        }
        Ok(())
    }
}

impl Client for EngineClient {
    fn core(&self) -> &Core {
        &self.core
    }

    fn core_mut(&mut self) -> &mut Core {
        &mut self.core
    }

    fn search_scope(&self) -> Scope {
        Scope { service_types: vec![self.identity.title.game.text().into()], uses_lobbies: false }
    }

    fn choose_server(&mut self, candidates: &Candidates, _now: Instant) -> Result<Choice> {
        self.choice.choose(candidates)
    }

    fn handle_bytes(&mut self, bytes: &[u8], now: Instant) {
        self.step(|client| {
            client.core.traffic_mut().bytes_received += bytes.len() as u64;
            match &mut client.simulator {
                Some(simulator) => simulator.receive(bytes, false, now),
                None => client.receive_bytes(bytes, now)?,
            }
            Ok(())
        });
    }

    fn handle_disconnect(&mut self, cause: Disconnect, now: Instant) {
        self.step(|client| {
            client.receive_delayed(None, now)?;
            match (&cause, client.attempt.decoder.finish()) {
                (Disconnect::Closed, Err(truncated)) => Err(truncated),
                _ => Err(client.core.connection.error_for(cause)),
            }
        });
    }

    fn poll_timeout(&self, now: Instant) -> Option<Instant> {
        let Attempt { session, world, .. } = &self.attempt;
        let session = session.as_ref().and_then(|it| it.deadline(world, &self.core, now));
        session.into_iter().chain(self.simulator.as_ref().and_then(Simulator::deadline)).min()
    }

    fn prepare_to_leave(&mut self) -> bool {
        let outbox = &mut self.core.connection.outbox;
        while let Some(item) = self.simulator.as_mut().and_then(|it| it.outgoing.pop(None)) {
            if !item.is_datagram {
                outbox.push_bytes(&item.bytes);
            }
        }
        if let Some(session) = &mut self.attempt.session {
            outbox.push_bytes(&session.seal_everything(&mut self.packet));
        }
        true
    }

    /// Bytes count until the server has acknowledged them.
    fn queued_bytes(&self) -> usize {
        self.attempt.session.as_ref().map_or(0, |session| session.link.backlog())
    }

    fn multipath(&mut self) -> Option<&mut dyn Multipath> {
        Some(self)
    }
}

impl Multipath for EngineClient {
    fn handle_datagram(&mut self, datagram: &[u8], arrived: Instant, now: Instant) {
        self.step(|client| {
            match &mut client.simulator {
                Some(simulator) => simulator.receive(datagram, true, arrived),
                None => client.receive_datagram(datagram, arrived, now)?,
            }
            Ok(())
        });
    }

    fn transmit(&mut self, send_datagram: &mut dyn FnMut(&[u8]), now: Instant) {
        self.step(|client| client.advance(send_datagram, now));
    }

    fn can_resume(&self) -> bool {
        self.attempt.session.as_ref().is_some_and(|session| session.can_resume())
    }

    fn doubts_connection(&self, now: Instant) -> bool {
        self.attempt.session.as_ref().is_some_and(|session| session.doubts_connection(now))
    }

    fn resume_request(&mut self) -> Vec<u8> {
        self.attempt.session.as_mut().map(|session| session.resume_request()).unwrap_or_default()
    }

    fn handle_resume_answer(&mut self, bytes: &[u8], now: Instant) -> Resumption {
        let Some(session) = &mut self.attempt.session else { return Resumption::Refused };
        self.core.traffic_mut().bytes_received += bytes.len() as u64;
        let decoder = match session.handle_resume_answer(bytes, now) {
            Ok(decoder) => decoder,
            Err(unfinished) => return unfinished,
        };
        // Both ends send again whatever was on its way over the old connection.
        self.attempt.decoder = decoder;
        self.core.connection.outbox.take_unsent();
        if let Some(simulator) = &mut self.simulator {
            simulator.clear();
        }
        self.step(|client| client.receive_bytes(&[], now));
        Resumption::Accepted
    }
}
