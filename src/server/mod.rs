//! The server core: connections, crews, authority and replication, for any protocol and any
//! simulation. What a protocol's table cannot say, its [`Rules`] do.
//!
//! It does no I/O. A driver goes round these calls:
//!
//! 1. [`Server::accept`], [`Server::handle_bytes`], [`Server::handle_closed`] and
//!    [`Server::handle_writable`] as the network dictates, then [`Server::handle_timeout`];
//! 2. [`Server::poll_event`] until it is empty, while the simulation answers with
//!    [`Server::set_object`], [`Server::send`] and their kin;
//! 3. [`Server::transmit`], and again by [`Server::poll_timeout`].
//!
//! Nothing that depends on the simulation's answer to an event is sent before it has taken that
//! event. So it can refuse a client, and a tick's changes leave together.

mod addresses;
mod admission;
mod batch;
mod clock;
mod connection;
mod crew;
mod event;
mod interest;
mod key;
mod lane;
mod limits;
mod news;
mod objects;
mod pass;
mod replication;
mod requests;
mod roster;
mod rules;
mod session;
mod sight;
mod stations;
mod world;

use std::any::Any;
use std::collections::{BTreeSet, VecDeque};
use std::ops::Deref;
use std::time::{Duration, Instant};

pub use batch::Batch;
pub use clock::Clock;
pub use connection::{ClientInfo, Traffic};
pub use crew::Crew;
pub use event::{Audience, ClientId, Event, Name, Request};
pub use interest::Interest;
pub use key::CrewKey;
pub(crate) use limits::{Amount, for_each_limit};
pub use limits::{Limit, Limits, Unit};
pub use news::News;
pub use replication::Link;
pub use rules::{Label, Outgoing, Rules, Simulation};
pub use session::Session;
pub use world::Object;

use crate::Result;
use crate::log::Log;
use addresses::Addresses;

/// Numbers the rounds in which changes are published, one a tick, from 1.
pub type Pass = u64;

/// A server without sockets or a simulation. It reads as its [`Session`].
#[derive(Debug)]
pub struct Server {
    /// Joins and leaves, with their reasons.
    pub log: Log,
    session: Session,
    rules: Box<dyn Rules>,
    events: VecDeque<Event>,
    /// Of the requests that have joined `events` since it was last empty.
    request_bytes: usize,
    addresses: Addresses,
    last_client: ClientId,
    /// Those that have not logged in yet, oldest first.
    handshaking: BTreeSet<ClientId>,
    /// Those whose input waits for room in the event queue, first come first.
    awaiting_room: VecDeque<ClientId>,
    /// Those that the link has yet to close, and their last bytes.
    ended: Vec<(ClientId, Vec<u8>)>,
    playing: usize,
    tick: TickState,
    /// The pass in which the last pause ended. No shot is older than that.
    resumed: Pass,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum TickState {
    Waiting,
    /// The simulation has yet to take the event.
    Announced,
    /// Its changes are ready to publish.
    Simulated,
}

impl Server {
    /// A server with an empty world.
    pub fn new(rules: Box<dyn Rules>, limits: Limits, now: Instant) -> Result<Self> {
        limits.check()?;
        rules.check_limits(&limits)?;
        Ok(Self {
            log: Log::default(),
            addresses: Addresses::new(&limits, now),
            session: Session::new(rules.protocol(), Clock::new(rules.tick(), now), limits),
            rules,
            events: VecDeque::new(),
            request_bytes: 0,
            last_client: ClientId(0),
            handshaking: BTreeSet::new(),
            awaiting_room: VecDeque::new(),
            ended: Vec::new(),
            playing: 0,
            tick: TickState::Waiting,
            resumed: 0,
        })
    }

    /// Whether [`Server::handle_timeout`] has anything to do.
    pub fn is_tick_due(&self, now: Instant) -> bool {
        now >= self.clock.next_tick()
    }

    /// Announces the tick if it is due, and ends whatever has waited too long.
    pub fn handle_timeout(&mut self, now: Instant) {
        if !self.is_tick_due(now) {
            return;
        }
        let (elapsed, was_stopped) = self.session.clock.advance(now);
        let excused_if = |is_excused| if is_excused { elapsed } else { Duration::ZERO };
        self.resume_throttled(now);
        self.expire_handshakes(excused_if(was_stopped), now);
        self.expire_crews(excused_if(was_stopped || self.clock.is_paused), now);
        self.addresses.tidy(&mut self.log, now);
        if self.tick == TickState::Waiting {
            self.tick = TickState::Announced;
            self.events.push_back(Event::Tick);
        }
    }

    /// Changes the name by which the rules know the server.
    pub fn rename(&mut self, name: &[u8]) {
        self.session.name = name.into();
    }

    /// Changes the roles that a client plays.
    pub fn set_roles(&mut self, id: ClientId, roles: u32) {
        self.session.set_roles(id, roles);
    }

    /// When [`Server::handle_timeout`] and [`Server::transmit`] are next needed.
    pub fn poll_timeout(&self, now: Instant) -> Instant {
        let has_work = self.tick == TickState::Simulated
            || !self.session.urgent.is_empty()
            || !self.session.busy_lanes.is_empty()
            || !self.ended.is_empty()
            || !self.awaiting_room.is_empty() && self.has_room_for_events();
        if has_work { now } else { self.clock.next_tick() }
    }

    /// Whether [`Server::poll_event`] is worth calling.
    pub fn has_events(&self) -> bool {
        !self.events.is_empty()
    }

    /// Takes the oldest event.
    pub fn poll_event(&mut self) -> Option<Event> {
        loop {
            let event = self.events.pop_front()?;
            match &event {
                Event::Tick => {
                    self.tick = TickState::Simulated;
                    self.session.clock.hand_over();
                }
                Event::CrewFormed { ship_id, .. } => drop(self.launch(*ship_id)),
                Event::ClientJoined(client) => self.admit(client.id),
                Event::Request(request) if !self.release(request) => continue,
                _ => {}
            }
            return Some(event);
        }
    }

    /// Holds the world still, or lets it go on. Meanwhile no shot or empty crew grows older.
    pub fn set_paused(&mut self, is_paused: bool) {
        if std::mem::replace(&mut self.session.clock.is_paused, is_paused) {
            self.resumed = self.pass();
        }
    }

    /// Its rules, for the calls that only one protocol has.
    pub fn rules_mut<R: Rules>(&mut self) -> Option<&mut R> {
        (&mut *self.rules as &mut dyn Any).downcast_mut()
    }

    /// The type under which it is advertised.
    pub fn service_type(&self) -> &[u8] {
        self.rules.service_type()
    }

    /// How many clients have been welcomed and have not left. One that may yet be refused does not
    /// count.
    pub fn playing_count(&self) -> usize {
        self.playing
    }

    /// How many clients have logged in and not left.
    pub fn client_count(&self) -> usize {
        self.session.connections.len() - self.handshaking.len()
    }
}

impl Deref for Server {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.session
    }
}
