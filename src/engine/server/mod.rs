//! A server for an engine's own protocol.
//!
//! The core sees each client's messages after they are decrypted, and decides who may join. All that
//! is sent leaves through a client's [`Session`], and not through the core's queues.

mod encoder;
mod handshake;
mod input;
mod login;
mod messages;
mod objects;
mod output;
mod pacer;
mod path;
mod replica;
mod session;
mod visibility;

use std::collections::{BTreeMap, BTreeSet};
use std::time::{Duration, Instant};

use super::link::Lane;
use super::random::Random;
use super::*;
use crate::id_map::IdMap;
use crate::protocol::Password;
use crate::server::{
    ClientId, Core, CrewKey, DatagramRoute, Event, GameServer, IdSequence, Input, Limits, Profile,
    Transport,
};
use handshake::{Opening, Resumption};
use login::WaitingLogin;
use objects::ChangeLog;
use session::{Buffers, Session};
use visibility::VisibilityChanges;

const MAX_TICK_RATE: u32 = 120;
/// An application that services the server once a frame must still take in long messages quickly.
const READ_SIZE: usize = 256 * 1024;
/// How often every session's timers are checked.
const TIMER_PERIOD: Duration = Duration::from_millis(100);
/// Of a longer gap between two checks, only this much counts against a client. The server was
/// stopped for the rest.
const LONGEST_COUNTED_GAP: Duration = Duration::from_secs(1);

/// The settings of an engine's server.
#[derive(Clone, Debug)]
pub struct ServerConfig {
    /// The game and its version.
    pub title: Title,
    /// The server's password, as typed. It may be empty.
    pub password: Password,
    /// Ticks a second, from 1 to 120.
    pub tick_rate: u32,
    /// The most bytes in a client's message.
    pub longest_request: usize,
}

impl ServerConfig {
    /// The default for `tick_rate`.
    pub const TICK_RATE: u32 = 20;
    /// The default for `longest_request`.
    pub const LONGEST_REQUEST: usize = 1 << 20;

    /// The default settings for a game.
    pub fn new(title: Title) -> Self {
        let (tick_rate, longest_request) = (Self::TICK_RATE, Self::LONGEST_REQUEST);
        Self { title, password: Password::default(), tick_rate, longest_request }
    }
}

/// An engine's server, without sockets.
#[derive(Debug)]
pub struct Server {
    /// The connections, the crews and the objects.
    pub core: Core,
    /// The application's values for browsers to show.
    pub values: Values,
    config: ServerConfig,
    /// Derived from the server's password.
    key: Password,
    random: Random,
    /// Tells a browser that two addresses lead to this one server.
    id: u64,
    /// The application's words for some causes of refusal.
    refusals: Vec<(ErrorKind, String)>,

    ids: IdSequence,
    changes: ChangeLog,
    visibility: VisibilityChanges,

    /// The connections that have no keys yet.
    openings: BTreeMap<ClientId, Opening>,
    resumptions: Vec<Resumption>,
    waiting_logins: BTreeMap<ClientId, WaitingLogin>,
    sessions: IdMap<ClientId, Box<Session>>,
    /// The sessions that may have something to send.
    scheduled: Vec<ClientId>,
    /// The sessions whose input waits for the core to take it.
    held_back: BTreeSet<ClientId>,
    timers_checked_at: Instant,
    buffers: Buffers,
}

impl Server {
    /// A server with an empty world. `seed` must be random, and new for each server.
    pub fn new(config: ServerConfig, limits: Limits, seed: [u8; 32], now: Instant) -> Result<Self> {
        let ServerConfig { title, ref password, tick_rate, longest_request } = config;
        if !(1..=MAX_TICK_RATE).contains(&tick_rate) {
            let message = format!("tick_rate is {tick_rate}, not 1 to {MAX_TICK_RATE}");
            return Err(Error::invalid(message));
        }
        check_size("longest message", longest_request, LONGEST_MESSAGE)?;
        let mut random = Random::new(seed);
        Ok(Self {
            core: Core::new(&PROTOCOL, Duration::from_secs(1) / tick_rate, limits, now)?,
            values: Values::default(),
            key: title.server_key(&password.0),
            config,
            id: random.number(),
            random,
            refusals: Vec::new(),
            ids: IdSequence::default(),
            changes: ChangeLog::default(),
            visibility: VisibilityChanges::default(),
            openings: BTreeMap::new(),
            resumptions: Vec::new(),
            waiting_logins: BTreeMap::new(),
            sessions: IdMap::default(),
            scheduled: Vec::new(),
            held_back: BTreeSet::new(),
            timers_checked_at: now,
            buffers: Buffers::default(),
        })
    }

    /// How well the link to a client works.
    pub fn link_quality(&self, id: ClientId) -> Result<LinkQuality> {
        self.session_of(id).map(|session| session.link.quality())
    }

    /// How far the transfers to and from a client have come.
    pub fn transfers(&self, id: ClientId) -> Result<TransferStatus> {
        self.session_of(id).map(|it| it.transfers.status(it.link.queue(Lane::Transfers)))
    }

    fn session_of(&self, id: ClientId) -> Result<&Session> {
        self.core.client(id)?;
        Ok(self.sessions.get(&id).expect("a client that has logged in has a session"))
    }

    /// Sends heartbeats, and gives up on the paths, the clients and the logins that are overdue.
    fn check_timers(&mut self, now: Instant) {
        let elapsed = (now - self.timers_checked_at).min(LONGEST_COUNTED_GAP);
        self.timers_checked_at = now;
        let (tick_period, patience) = (self.core.clock.period, self.core.limits.stall_timeout);
        for (id, session) in self.sessions.iter_mut() {
            if session.replica.is_none() || session.has_closed() {
                continue;
            }
            session.check_path(tick_period, now);
            if session.link.deadline() <= now {
                session.schedule(&mut self.scheduled);
            }
            session.stalled_for += elapsed;
            if session.stalled_for > patience.max(link::SILENCE) {
                let why = format!("it has not read its updates, or not answered, for {patience:?}");
                self.core.disconnect(id, Error::new(ErrorKind::Timeout, why), now);
            }
        }
        self.retry_waiting_logins(now);
        self.changes.forget_some_deleted_objects(&self.core.world);
    }
}

impl GameServer for Server {
    fn core(&self) -> &Core {
        &self.core
    }

    fn core_mut(&mut self) -> &mut Core {
        &mut self.core
    }

    fn profile(&self) -> Profile {
        Profile {
            service_type: self.config.title.game.text().into(),
            nickname: crate::lobby::SNISNET_NICKNAME,
            read_size: READ_SIZE,
            shortest_urgent_request: 1,
            uses_datagrams: true,
        }
    }

    fn handle_bytes(&mut self, id: ClientId, bytes: &[u8], now: Instant) {
        self.core.count_traffic(id, |traffic| traffic.bytes_received += bytes.len() as u64);
        let outcome = if self.sessions.get(&id).is_some() {
            self.receive_records(id, bytes, now)
        } else {
            self.receive_opening(id, bytes)
        };
        if let Err(error) = outcome {
            self.core.disconnect(id, error, now);
        }
        self.handle_input(now);
    }

    fn wants_bytes(&self, id: ClientId) -> bool {
        match self.sessions.get(&id) {
            Some(session) if session.replica.is_some() => session.wants_bytes(),
            Some(session) => self.core.wants_bytes(id) && session.wants_bytes(),
            None => self.core.wants_bytes(id),
        }
    }

    fn handle_writable(&mut self, id: ClientId) {
        self.sessions.change(id, |session| session.schedule(&mut self.scheduled));
    }

    /// A client leaves only once everything that it sent before closing has been taken.
    fn handle_closed(&mut self, id: ClientId, cause: Option<Error>, now: Instant) {
        let Some(session) = self.sessions.get_mut(&id) else {
            let truncation = self.openings.get(&id).and_then(Opening::truncation);
            return self.core.handle_closed(id, cause.or(truncation), now);
        };
        session.close(cause);
        self.release_input(id, now);
    }

    fn handle_datagram(
        &mut self,
        datagram: &[u8],
        route: DatagramRoute,
        arrived: Instant,
        now: Instant,
    ) {
        self.receive_datagram(datagram, route, arrived, now);
    }

    fn handle_input(&mut self, now: Instant) {
        while let Some(input) = self.core.poll_input(now) {
            let (id, outcome) = match input {
                Input::Request(request) => (request.client, self.handle_request(request)),
                Input::Handshake(id, message) => {
                    (id, self.handle_handshake(id, message.frame(), now))
                }
            };
            if let Err(error) = outcome {
                self.core.disconnect(id, error, now);
            }
        }
    }

    fn handle_timeout(&mut self, now: Instant) {
        if now >= self.timers_checked_at + TIMER_PERIOD {
            self.check_timers(now);
        }
        Core::tick_if_due(self, now);
    }

    fn poll_timeout(&self, now: Instant) -> Instant {
        if !self.scheduled.is_empty() || !self.resumptions.is_empty() || self.can_release_input() {
            return now;
        }
        let timers = (self.sessions.len() > 0).then(|| self.timers_checked_at + TIMER_PERIOD);
        timers.into_iter().fold(self.core.poll_timeout(now), Instant::min)
    }

    /// A client's roles change only as the application takes that request, so the application can
    /// overrule them before they count. Each request has the roles that its sender has at that time.
    fn poll_event(&mut self) -> Option<Event> {
        let mut event = self.core.poll_event()?;
        if let Event::Request(request) = &mut event {
            if let Some(roles) = roles_in(request.frame()) {
                request.roles = roles;
                // This fails only if the sender has left, and then there is nothing to change.
                _ = self.set_roles(request.client, roles);
            }
            if let Ok(sender) = self.core.client(request.client) {
                request.roles = sender.roles;
            }
        }
        Some(event)
    }

    fn transmit(&mut self, transport: &mut dyn Transport, now: Instant) {
        self.resume_sessions(transport, now);
        while let Some(client) = self.core.next_newcomer() {
            self.welcome(&client, now);
        }
        self.handle_input(now);
        self.release_held_input(now);
        // A client that is disconnected must get no more of the world. Its crew may be gone, and
        // with it the record of what was hidden from that crew.
        while let Some(closed) = self.core.poll_closed() {
            let last_bytes = self.last_bytes(&closed, now);
            transport.close(closed.client.id, last_bytes);
        }
        if self.core.is_snapshot_due() {
            self.send_snapshots(transport, now);
        }
        self.flush_sessions(transport, now);
    }

    fn crew_key(&self, name: &[u8], password: &[u8]) -> Result<CrewKey> {
        self.config.title.login(name, password, 0).map(|login| CrewKey::of(&login))
    }

    fn add_crew(&mut self, name: &[u8], key: CrewKey, now: Instant) -> Result<u32> {
        let name = if key.is_for(name) { name.into() } else { auth::normalised(name) };
        auth::crew_name(&name)?;
        self.core.add_crew(&name, key, now, || self.ids.allocate())
    }
}
