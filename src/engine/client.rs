//! The client of an engine's game. It owns a client core and drives it.

use std::time::{Duration, Instant};

use super::auth::{crew_name, signature};
use super::whole_ticks::WholeTicks;
use super::*;
use crate::client::{
    Candidates, Choice, Client, Connection, Core, Disconnect, Event, Incoming, Mirror, Scope,
    ServerClock,
};
use crate::protocol::{Effect, Login, Password};

const PING_PERIOD: Duration = Duration::from_secs(1);
/// How many bytes may wait to be sent, besides one message of the greatest length.
const OUTBOX_BYTES: usize = 1 << 20;
/// A tick that arrives late sets the estimate of the server's clock back by this share of its
/// lateness, so that the estimate follows a clock that runs slow.
const CLOCK_DRIFT: f64 = 1.0 / 64.0;
/// The limit for a client that shows each frame as it comes, and so does not count bytes.
const MAX_RAW_OBJECTS: usize = 52_000;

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
    /// The most memory that the mirror may take. With `None`, every frame is an event as soon as it
    /// arrives, and the mirror does not wait for whole ticks. That suits a tool that records.
    pub mirror_bytes: Option<usize>,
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
            mirror_bytes: Some(Self::MIRROR_BYTES),
            reconnect: false,
        }
    }
}

/// One client of an engine's game.
#[derive(Debug)]
pub struct EngineClient {
    /// The connection, its mirror and the events.
    pub core: Core,
    session: Session,
}

/// What the client knows beyond the core.
#[derive(Debug)]
struct Session {
    title: Title,
    /// The login, with the crew's key as its password. Its roles are the last that the server gave,
    /// so that those hold after a reconnection.
    login: Login,
    mode: JoinMode,
    server_key: Password,
    mirror_bytes: Option<usize>,
    // The fields below belong to the current connection.
    welcome: Welcome,
    tick: Option<Tick>,
    ping: Option<Ping>,
    parts: Parts,
    whole_ticks: Option<WholeTicks>,
}

/// The latest PING.
#[derive(Clone, Copy, Debug)]
struct Ping {
    token: u64,
    sent_at: Instant,
    is_answered: bool,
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
}

impl EngineClient {
    /// Takes a few milliseconds for each password, which it stretches into a key.
    pub fn new(config: &ClientConfig) -> Result<Self> {
        let ClientConfig { title, login, .. } = config;
        let mut session = Session {
            title: *title,
            login: title.login(&login.name, &login.password.0, login.roles)?,
            mode: config.mode,
            server_key: title.server_key(&config.server_password.0),
            mirror_bytes: config.mirror_bytes,
            welcome: Welcome::default(),
            tick: None,
            ping: None,
            parts: Parts::default(),
            whole_ticks: None,
        };
        let mut core = Core::new(session.connect(), config.reconnect);
        core.events.is_lossless = config.mirror_bytes.is_some();
        Ok(Self { core, session })
    }

    /// The world as of the latest whole tick.
    pub fn mirror(&self) -> &Mirror {
        &self.core.connection.mirror
    }

    /// Queues a REQUEST or a ROLES frame, or fails and queues nothing.
    pub fn send(&mut self, request: Frame) -> Result<()> {
        self.core.check_not_ended(ErrorKind::Closed)?;
        self.core.connection.joined_crew()?;
        check_size("message", request.rest().len(), self.session.welcome.longest_message as usize)?;
        let outbox = &mut self.core.connection.outbox;
        outbox.check_room(request.bytes().len())?;
        outbox.push_with(|out| split(request, |piece| out.extend_from_slice(piece)));
        Ok(())
    }

    /// Returns `None` until the first tick has arrived.
    pub fn status(&self, now: Instant) -> Option<ClientStatus> {
        let Session { welcome, tick, ref login, .. } = self.session;
        let server_time = self.core.connection.clock?.uptime_at(now);
        Some(ClientStatus { welcome, roles: login.roles, tick: tick?, server_time })
    }

    fn take_messages(&mut self, now: Instant) -> Result<()> {
        while let Some(incoming) = self.core.next_message()? {
            self.session.handle_message(incoming, now)?;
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
        Scope { service_types: vec![self.session.title.game.text().into()], uses_lobbies: false }
    }

    fn choose_server(&mut self, candidates: &Candidates, _now: Instant) -> Result<Choice> {
        Ok(candidates.matching.first().map_or(Choice::Search, Choice::connect))
    }

    fn handle_bytes(&mut self, bytes: &[u8], now: Instant) {
        if self.core.is_connection_open() {
            self.core.feed(bytes);
            if let Err(cause) = self.take_messages(now) {
                self.handle_disconnect(Disconnect::Failed(cause), now);
            }
        }
    }

    fn handle_disconnect(&mut self, cause: Disconnect, _now: Instant) {
        if self.core.is_connection_open() {
            let error = match (&cause, self.core.check_stream_is_whole()) {
                (Disconnect::Closed, Err(truncated)) => truncated,
                _ => self.core.connection.error_for(cause),
            };
            self.core.fail(error, || self.session.connect());
        }
    }
}

impl Session {
    fn connect(&mut self) -> Connection {
        (self.welcome, self.tick, self.ping, self.parts) = Default::default();
        self.whole_ticks = self.mirror_bytes.map(WholeTicks::new);
        let Title { game, version } = self.title;
        let hello = framed(Message::Hello(Hello { game, version, length: 0 }));
        let max_objects = if self.whole_ticks.is_some() { usize::MAX } else { MAX_RAW_OBJECTS };
        let handshake = [PROTOCOL.tag.as_bytes(), hello.bytes()].concat();
        Connection::new(&PROTOCOL, handshake, Mirror::new(1, max_objects))
    }

    #[inline]
    fn handle_message(&mut self, mut incoming: Incoming, now: Instant) -> Result<()> {
        let message = incoming.message;
        match (message.layout().handling.effect, &mut self.whole_ticks) {
            (Effect::Update(_) | Effect::Delete, Some(tick)) => return tick.push(message),
            (Effect::Update(_) | Effect::Delete, None) => return incoming.record(),
            (Effect::EndOfTick, Some(tick)) => {
                tick.apply(&mut incoming.connection.mirror, incoming.events)?
            }
            _ => {}
        }
        if self.parts.concerns(message) {
            if let Some(whole) = self.parts.join(message.into(), LONGEST_MESSAGE)? {
                incoming.events.push_message(whole.frame());
            }
            return Ok(());
        }
        incoming.events.push_message(message);
        if message.layout().code == code::MESSAGE {
            Ok(())
        } else {
            self.handle_control(incoming, now)
        }
    }

    /// Acts on a frame that is the library's own business.
    fn handle_control(&mut self, incoming: Incoming, now: Instant) -> Result<()> {
        let Incoming { message, connection, events, .. } = incoming;
        match Message::of(message) {
            Some(Message::Challenge(challenge)) if connection.crew_id.is_none() => {
                connection.outbox.push(self.join(&challenge)?.frame())?;
            }
            Some(Message::Welcome(welcome)) => {
                (self.welcome, self.login.roles) = (welcome, welcome.roles);
                connection.outbox.capacity =
                    OUTBOX_BYTES + LONGEST_MESSAGE.min(welcome.longest_message as usize);
                // After a reconnection, the client joins the crew that it has formed.
                if self.mode == JoinMode::OnlyCreate {
                    self.mode = JoinMode::JoinOrCreate;
                }
            }
            Some(Message::Tick(tick)) => {
                events.push(Event::EndOfTick);
                if connection.crew_id.is_some() {
                    if self.tick.replace(tick).is_none() {
                        events.push(Event::WorldComplete);
                    }
                    self.set_clock(tick, connection, now);
                    self.ping_if_due(connection, now);
                }
            }
            Some(Message::Pong(Token { token, .. })) => {
                if let Some(ping) =
                    self.ping.as_mut().filter(|it| it.token == token && !it.is_answered)
                {
                    ping.is_answered = true;
                    connection.round_trip = Some(now.duration_since(ping.sent_at));
                }
            }
            Some(Message::Roles(Roles { roles, .. })) => self.login.roles = roles,
            Some(Message::Goodbye(Goodbye { cause, .. })) => {
                return Err(goodbye::reason(cause, message.rest()));
            }
            _ => {}
        }
        Ok(())
    }

    fn join(&self, challenge: &Challenge) -> Result<OwnedFrame> {
        Ok(framed(Message::Join(Join {
            roles: self.login.roles,
            mode: self.mode as u8,
            crew: crew_name(&self.login.name)?,
            crew_key: std::array::from_fn(|at| self.login.password.0[at]),
            proof: signature(&self.server_key, &challenge.nonce),
            ..Join::default()
        })))
    }

    /// A delay can only make the server's clock seem behind, so a reading that is ahead of the
    /// estimate is taken as it is.
    fn set_clock(&self, tick: Tick, connection: &mut Connection, now: Instant) {
        let period = Duration::from_secs(1) / self.welcome.tick_rate.clamp(1, 1000);
        let one_way = connection.round_trip.unwrap_or_default() / 2;
        let reading = (Duration::from_micros(tick.time_us) + one_way).div_duration_f64(period);
        let estimate = connection.clock.map_or(reading, |clock| clock.ticks_at(now));
        let ticks = reading.max(estimate + (reading - estimate) * CLOCK_DRIFT);
        connection.clock = Some(ServerClock { at: now, ticks, period });
    }

    fn ping_if_due(&mut self, connection: &mut Connection, now: Instant) {
        let token = match self.ping {
            None => 1,
            Some(last) if last.is_answered && now >= last.sent_at + PING_PERIOD => last.token + 1,
            Some(_) => return,
        };
        // If the outbox is full, the next tick tries again.
        if connection.outbox.push(framed(Message::Ping(Token { token, length: 0 })).frame()).is_ok()
        {
            self.ping = Some(Ping { token, sent_at: now, is_answered: false });
        }
    }
}
