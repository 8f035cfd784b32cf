//! The server core: connections, crews, authority and replication, for any simulation.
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

mod admission;
mod batch;
mod connection;
mod crew;
mod event;
mod ids;
mod layer;
mod limits;
mod messaging;
mod objects;
mod rate;
mod replication;
mod requests;
mod safety;

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::time::{Duration, Instant};

pub use connection::{ClientInfo, Traffic};
pub use event::{Audience, ClientId, Event, Request};
pub use limits::Limits;
pub use replication::Link;

use crate::Result;
use crate::log::Log;
use connection::Connection;
use crew::Crew;
use ids::Ids;
use layer::Layer;
use rate::Allowance;

/// How often the simulation moves and clients are told.
pub const TICK: Duration = Duration::from_millis(100);

/// Numbers the rounds in which changes are published, one a tick, from 1.
type Pass = u64;

/// A SNIS001 server without sockets or a simulation.
#[derive(Debug)]
pub struct Server {
    limits: Limits,
    /// Joins and leaves, with their reasons.
    pub log: Log,
    events: VecDeque<Event>,

    connections: BTreeMap<ClientId, Connection>,
    last_client: ClientId,
    /// Those that have not logged in yet, oldest first.
    handshaking: BTreeSet<ClientId>,
    /// Those that wait for room in the event queue, in order.
    line: VecDeque<ClientId>,
    /// Those with something to send that does not wait for the tick.
    urgent: BTreeSet<ClientId>,
    /// Those that the link has yet to close.
    ended: Vec<ClientId>,
    /// By the id of their ship.
    crews: BTreeMap<u32, Crew>,

    /// The objects that every crew sees.
    world: Layer,
    /// The crew of each object that only one crew sees.
    owners: BTreeMap<u32, u32>,
    ids: Ids,
    /// Objects other than crews' ships and decks.
    objects_in_space: usize,
    nebulae_made: usize,

    /// The pass that changes are now being collected for.
    pass: Pass,
    tick: TickState,
    next_tick: Instant,
    started: Instant,
    comms: Allowance,
    traffic: Traffic,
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
    pub fn new(limits: Limits, now: Instant) -> Result<Self> {
        limits.check()?;
        Ok(Self {
            log: Log::default(),
            events: VecDeque::new(),
            connections: BTreeMap::new(),
            last_client: ClientId(0),
            handshaking: BTreeSet::new(),
            line: VecDeque::new(),
            urgent: BTreeSet::new(),
            ended: Vec::new(),
            crews: BTreeMap::new(),
            world: Layer::default(),
            owners: BTreeMap::new(),
            ids: Ids::default(),
            objects_in_space: 0,
            nebulae_made: 0,
            pass: 1,
            tick: TickState::Waiting,
            next_tick: now + TICK,
            started: now,
            comms: Allowance::new(limits.comms_per_second_in_all(), now),
            traffic: Traffic::default(),
            limits,
        })
    }

    /// Whether [`Server::handle_timeout`] has anything to do.
    pub fn is_tick_due(&self, now: Instant) -> bool {
        now >= self.next_tick
    }

    /// Announces the tick if it is due, and ends whatever has waited too long.
    pub fn handle_timeout(&mut self, now: Instant) {
        if !self.is_tick_due(now) {
            return;
        }
        self.next_tick += TICK;
        if self.next_tick <= now {
            // After a pause the game goes on at its usual speed; it does not race to catch up.
            self.next_tick = now + TICK;
        }
        self.expire_handshakes(now);
        self.expire_crews(now);
        self.resume_throttled(now);
        if self.tick == TickState::Waiting {
            self.tick = TickState::Announced;
            self.events.push_back(Event::Tick);
        }
    }

    /// When [`Server::handle_timeout`] and [`Server::transmit`] are next needed.
    pub fn poll_timeout(&self, now: Instant) -> Instant {
        let has_work = self.tick == TickState::Simulated
            || !self.urgent.is_empty()
            || !self.ended.is_empty()
            || !self.line.is_empty() && self.has_room_for_events();
        if has_work { now } else { self.next_tick }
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
                Event::Tick => self.tick = TickState::Simulated,
                Event::CrewFormed { ship_id, .. } => self.launch_ship(*ship_id),
                Event::ClientJoined(client) => self.admit(client.id),
                Event::Request(request) if !self.release(request) => continue,
                _ => {}
            }
            return Some(event);
        }
    }

    /// How many clients have logged in and not left.
    pub fn client_count(&self) -> usize {
        self.connections.len() - self.handshaking.len()
    }

    /// How many crews there are, those with no client included.
    pub fn crew_count(&self) -> usize {
        self.crews.len()
    }

    /// How many objects there are, less crews' ships and decks.
    pub fn object_count(&self) -> usize {
        self.objects_in_space
    }

    /// The traffic of all connections since the start.
    pub fn traffic(&self) -> Traffic {
        let mut total = self.traffic;
        self.connections.values().for_each(|connection| total.add(connection.traffic()));
        total
    }
}
