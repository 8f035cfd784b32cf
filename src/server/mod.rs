//! The core of a server: connections, crews, quotas, objects, visibility and replication.
//!
//! The core does no I/O, reads no clock and never calls a game. A game's server owns a [`Core`] and
//! drives it, and is in turn put on sockets through [`GameServer`].
//!
//! - **Input.** [`Core::poll_input`] yields each client's messages. The game answers a handshake with
//!   [`Core::log_in`], and passes requests to the application with [`Core::push_event`].
//! - **Events.** [`Core::poll_event`] yields those requests, ticks, and who has joined or left.
//! - **Output.** There are two ways to send. [`Core::send`] queues a reliable message. The [`World`]
//!   holds each object's newest state, which leaves in a snapshot after each tick.
//!
//! A game's [`GameServer::transmit`] calls these in order: [`Core::next_newcomer`] and
//! [`Core::welcome`]; [`Core::flush_urgent`]; if [`Core::is_snapshot_due`], [`Core::begin_snapshot`],
//! [`Core::send_snapshot`] and [`Core::finish_snapshot`]; and [`Core::poll_closed`]. A game that
//! encodes and paces its own output uses [`Core::start_playing`] and [`Core::finish_tick`] instead.
//!
//! A newcomer is not welcomed, and a snapshot is not sent, until the application has taken the event
//! for it. So the application can refuse a client, and a tick's changes leave together.

mod admission;
mod audience;
mod batch;
mod changes;
mod clock;
mod connection;
mod crews;
mod event;
mod game;
mod ids;
mod input;
mod key;
mod limits;
mod peer_log;
mod reliable;
mod simulation;
mod snapshots;
mod visibility;
mod world;

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::time::{Duration, Instant};

pub use admission::{CloseReason, Closed};
pub use audience::Audience;
pub use batch::{Batch, Offset};
pub use changes::Changes;
pub use clock::Clock;
pub use connection::{ClientId, ClientInfo, Traffic};
pub use crews::{Crew, Name};
pub use event::{Event, Request};
pub use game::{DatagramRoute, GameServer, Profile, Transport};
pub use ids::IdSequence;
pub use input::Input;
pub use key::CrewKey;
pub(crate) use limits::{Amount, limits};
pub use limits::{Limit, Limits, Unit};
pub use reliable::Priority;
pub use simulation::{EventBacklog, Simulation};
pub use snapshots::{Recipient, SnapshotId, View};
pub use world::{Object, ObjectMut, World};

use crate::Result;
use crate::id_map::IdMap;
use crate::log::Log;
use crate::protocol::Protocol;
use crate::rate_limiter::{PerAddress, RateLimiter};
use connection::Connection;
use peer_log::PeerLog;

/// Each IP address may log in this often. Its first snapshots then cost no more than one client of a
/// world in which everything moves.
const LOGIN_PERIOD: Duration = Duration::from_millis(100);
/// The logins that one IP address may make at once.
const LOGIN_BURST: u32 = 300;

/// The part of a server that every game shares.
#[derive(Debug)]
pub struct Core {
    /// The protocol that it speaks.
    pub protocol: &'static Protocol,
    /// The server's name, as finders show it.
    pub name: Vec<u8>,
    /// How much peers may use.
    pub limits: Limits,
    /// The number and the time of the current tick.
    pub clock: Clock,
    /// The objects.
    pub world: World,
    /// Who has joined and left, and why.
    pub log: Log,

    connections: IdMap<ClientId, Connection>,
    crews: BTreeMap<u32, Crew>,
    last_client: ClientId,
    playing_count: usize,
    /// The total traffic of the connections that have ended.
    past_traffic: Traffic,
    logins: PerAddress,
    peer_log: PeerLog,

    events: VecDeque<Event>,
    /// The size of the requests that were added to `events` since it was last empty.
    request_bytes: usize,
    tick: TickState,

    /// Clients that have not logged in yet, oldest first.
    handshaking: BTreeSet<ClientId>,
    /// Clients that the application has heard of, and that wait to be welcomed.
    newcomers: BTreeSet<ClientId>,
    /// Clients whose decoder may hold a message.
    readable: VecDeque<ClientId>,
    /// Clients whose input waits for room in `events`, in the order of their arrival.
    awaiting_room: VecDeque<ClientId>,
    /// Clients that have urgent messages, or unsent bytes for which the network has room again.
    urgent: BTreeSet<ClientId>,
    /// Connections that have ended, and that the game has yet to close.
    closed: VecDeque<Closed>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum TickState {
    /// The last tick's snapshot has been sent.
    Waiting,
    /// The tick's event is in the queue.
    Announced,
    /// The application has taken that event, so the snapshot leaves at the next transmit.
    Simulated,
}

impl Core {
    /// A core with an empty world, which ticks once in each `tick_period`.
    pub fn new(
        protocol: &'static Protocol,
        tick_period: Duration,
        limits: Limits,
        now: Instant,
    ) -> Result<Self> {
        limits.check()?;
        Ok(Self {
            protocol,
            name: Vec::new(),
            clock: Clock::new(tick_period, now),
            world: World::new(protocol, limits.max_objects, limits.naming),
            limits,
            log: Log::default(),
            connections: IdMap::default(),
            crews: BTreeMap::new(),
            last_client: ClientId(0),
            playing_count: 0,
            past_traffic: Traffic::default(),
            logins: PerAddress::new(RateLimiter::one_every(LOGIN_PERIOD, LOGIN_BURST, now), now),
            peer_log: PeerLog::new(now),
            events: VecDeque::new(),
            request_bytes: 0,
            tick: TickState::Waiting,
            handshaking: BTreeSet::new(),
            newcomers: BTreeSet::new(),
            readable: VecDeque::new(),
            awaiting_room: VecDeque::new(),
            urgent: BTreeSet::new(),
            closed: VecDeque::new(),
        })
    }

    /// Whether it is time for the next tick.
    pub fn is_tick_due(&self, now: Instant) -> bool {
        now >= self.clock.next_tick()
    }

    /// Starts the next tick of the server that owns this core, if that tick is due.
    pub fn tick_if_due(server: &mut (impl GameServer + ?Sized), now: Instant) {
        if server.core().is_tick_due(now) {
            // Requests that a rate limit held back belong before the tick.
            server.core_mut().resume_throttled_input();
            server.handle_input(now);
            server.core_mut().start_tick(now);
        }
    }

    /// When [`GameServer::handle_timeout`] and [`GameServer::transmit`] are next needed.
    pub fn poll_timeout(&self, now: Instant) -> Instant {
        let has_work = self.is_snapshot_due()
            || !self.newcomers.is_empty()
            || !self.urgent.is_empty()
            || !self.closed.is_empty()
            || !self.awaiting_room.is_empty() && self.has_room_for_events();
        if has_work { now } else { self.clock.next_tick() }
    }

    /// Announces the tick, and ends the handshakes and the empty crews whose time is up.
    fn start_tick(&mut self, now: Instant) {
        let (elapsed, was_stopped) = self.clock.advance(now);
        let excused_if = |is_excused| if is_excused { elapsed } else { Duration::ZERO };
        self.expire_handshakes(excused_if(was_stopped), now);
        self.expire_crews(excused_if(was_stopped || self.clock.is_paused), now);
        self.peer_log.report_if_due(&mut self.log, now);
        if self.tick == TickState::Waiting {
            self.tick = TickState::Announced;
            self.events.push_back(Event::Tick);
        }
    }
}
