//! What the servers of every generation share: each crew's ship, decks, shots, comms, echoes and the
//! game master's authority.
//!
//! A [`Bridge`] owns a [`Core`]. Each generation has a `Server` that owns a [`Bridge`], decodes the
//! requests that it has to answer, and offers calls that take its typed messages.
//!
//! A crew's id is also the id of its ship. Its deck is the floor plan inside that ship, on which a
//! robot carries out repairs.

mod crews;
mod interest;
mod objects;
mod patches;
mod requests;
mod snapshots;

use std::collections::{BTreeMap, BTreeSet};
use std::time::Instant;

pub use interest::Interest;
pub use objects::{SafeMessage, another_kind, check_room};
pub use snapshots::Statistics;

use super::{Policy, replay};
use crate::id_map::IdMap;
use crate::protocol::{Frame, Mark, Protocol};
use crate::server::{
    Audience, ClientId, Closed, Core, Event, GameServer, Limits, Profile, SnapshotId, limits,
};
use crate::{Error, Result};
use crews::CrewState;
use interest::InterestFilter;
use objects::ObjectExtras;
use requests::{ClientState, SharedQuotas};

/// The game's own client disconnects when it is told of more objects than this.
const MAX_CLIENT_OBJECTS: usize = 5000;
/// Requests are short, so a small read holds many of them.
const READ_SIZE: usize = 2048;

limits! {
    /// The limits that only a bridge has.
    BridgeLimits {
        /// A shot or an explosion that has not changed for this long is deleted
        shot_lifetime: std::time::Duration = 10_000, Time, false;
        /// Shots from each crew. Further ones are ignored
        shots_per_second: u32 = 50, Count, true;
        /// Lines of comms from each crew. Further ones are ignored
        comms_per_second: u32 = 20, Count, true;
        /// Settings from each client that are answered without waiting for the tick
        answers_per_second: u32 = 100, Count, true;
    }
}

/// The settings of a bridge's server.
#[derive(Clone, Debug)]
pub struct Config {
    /// The limits that every server has.
    pub limits: Limits,
    /// The limits that only a bridge has.
    pub bridge_limits: BridgeLimits,
    /// Whether a client on a local network becomes a game master by claiming that role, in a
    /// generation that allows such a claim.
    pub allow_game_master: bool,
    /// Whether the server relays comms itself. If not, that is left to the application.
    pub relay_comms: bool,
    /// Whether the game's own client gets a new ship when it asks to join one that does not exist,
    /// in a generation that tells joining from creating.
    pub create_on_join: bool,
    /// For a replay: the recorded ship. Every client then watches from it and has no controls, and
    /// objects keep the ids in their updates.
    pub recorded_ship: Option<u32>,
}

impl Config {
    /// The default settings with these limits.
    pub fn with_limits(limits: Limits) -> Self {
        let bridge_limits = BridgeLimits::default();
        Self {
            limits,
            bridge_limits,
            allow_game_master: true,
            relay_comms: true,
            create_on_join: false,
            recorded_ship: None,
        }
    }
}

impl Default for Config {
    fn default() -> Self {
        Self::with_limits(Limits::default())
    }
}

/// A server of any generation, for code that handles messages in wire form, as a replay does.
pub trait BridgeServer: GameServer + 'static {
    /// The part that all generations share.
    fn bridge(&self) -> &Bridge;

    /// The part that all generations share, for changing it.
    fn bridge_mut(&mut self) -> &mut Bridge;

    /// Decodes an update and makes an object from it. Returns the object's id.
    fn add_frame(&mut self, update: Frame, crew: Option<u32>) -> Result<u32>;

    /// Decodes an update or a patch, and applies it to the object that it names.
    fn set_frame(&mut self, change: Frame) -> Result<()>;

    /// Decodes an event or a state, and sends it.
    fn send_frame(&mut self, audience: Audience, message: Frame) -> Result<()>;
}

/// The state and the rules that every generation's server has.
#[derive(Debug)]
pub struct Bridge {
    /// The connections, the crews and the objects.
    pub core: Core,
    /// The settings that the server was made with.
    pub config: Config,
    crews: BTreeMap<u32, CrewState>,
    clients: IdMap<ClientId, ClientState>,
    quotas: SharedQuotas,
    /// Clients that have changed a setting, and wait to see the result.
    awaiting_answer: BTreeSet<ClientId>,
    /// The bridge's data for each object, indexed by the object's slot in the world.
    extras: Vec<ObjectExtras>,
    /// The filter that sends distant objects less often, or `None` if every change goes to every
    /// crew that sees the object.
    interest: Option<InterestFilter>,
    /// Whether the protocol's updates have timestamps.
    has_stamps: bool,
    /// The first snapshot after the last pause. Shots age only from then on.
    resumed: SnapshotId,
}

impl Bridge {
    /// A bridge with an empty world.
    pub fn new(protocol: &'static Protocol, config: Config, now: Instant) -> Result<Self> {
        let core = Core::new(protocol, protocol.tick, config.limits.clone(), now)?;
        config.bridge_limits.check()?;
        let Limits { max_objects, max_crews, naming, .. } = config.limits;
        if max_objects.saturating_add(max_crews) > MAX_CLIENT_OBJECTS {
            let (objects, crews) = (naming.of("max_objects"), naming.of("max_crews"));
            return Err(Error::invalid(format_args!(
                "{objects} ({max_objects}) and {crews} ({max_crews}) add up to more than \
                 {MAX_CLIENT_OBJECTS}, which is all that the original client can hold"
            )));
        }
        Ok(Self {
            core,
            quotas: SharedQuotas::new(&config.bridge_limits, now),
            config,
            crews: BTreeMap::new(),
            clients: IdMap::default(),
            awaiting_answer: BTreeSet::new(),
            extras: Vec::new(),
            interest: None,
            has_stamps: protocol.layouts.iter().any(|layout| layout.body.has(Mark::Stamp)),
            resumed: 0,
        })
    }

    /// Whether the server plays a recording.
    pub fn is_replay(&self) -> bool {
        self.config.recorded_ship.is_some()
    }

    /// Carries out [`GameServer::profile`].
    pub fn profile(&self) -> Profile {
        let protocol = self.core.protocol;
        let urgent = protocol.layouts.iter().filter(|layout| {
            let policy = Policy::of(layout);
            layout.handling.is_setting || policy.is_answered_at_once || policy.is_urgent
        });
        let lengths = urgent.map(|layout| layout.header_len + layout.body.fixed_size);
        let (service_type, nickname) = if self.is_replay() {
            (replay::service_type(protocol), replay::NICKNAME)
        } else {
            (protocol.tag.into(), crate::lobby::SNISNET_NICKNAME)
        };
        let shortest_urgent_request = lengths.min().unwrap_or(1);
        Profile {
            service_type,
            nickname,
            read_size: READ_SIZE,
            shortest_urgent_request,
            uses_datagrams: false,
        }
    }

    /// Takes the oldest event. It drops the requests that may no longer be made.
    pub fn poll_event(&mut self) -> Option<Event> {
        loop {
            let event = self.core.poll_event()?;
            match &event {
                Event::Request(request) if !self.dequeue_request(request) => continue,
                // In a replay, a new crew with the same id may have formed meanwhile.
                Event::CrewGone { crew_id, .. } if self.core.crew(*crew_id).is_err() => {
                    self.crews.remove(crew_id);
                }
                _ => {}
            }
            return Some(event);
        }
    }

    /// Takes a connection that has ended, and forgets its client.
    pub fn poll_closed(&mut self) -> Option<Closed> {
        let closed = self.core.poll_closed()?;
        self.clients.remove(&closed.client.id);
        Some(closed)
    }
}
