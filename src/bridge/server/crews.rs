//! Each crew's ship and robot, and the messages that stay true for the crew.

use std::net::IpAddr;
use std::time::Instant;

use super::requests::ClientState;
use super::{Bridge, Config, SafeMessage};
use crate::Result;
use crate::bridge::{Policy, replay};
use crate::protocol::{Effect, Frame, Layout, Login, Mark, OwnedFrame, States};
use crate::rate_limiter::RateLimiter;
use crate::server::{Audience, ClientId, CrewKey, Priority};

/// What a bridge stores for each crew.
#[derive(Debug)]
pub(super) struct CrewState {
    /// The ship's update as its own crew sees it. The world holds only what shows from outside.
    pub(super) ship: Option<OwnedFrame>,
    /// Counts the changes to the ship's update and to its patches.
    pub(super) revision: u64,
    robot_id: Option<u32>,
    /// The messages that a client is sent after the world, when it joins.
    pub(super) states: States,
    pub(super) shots: RateLimiter,
    pub(super) comms: RateLimiter,
    /// Limits the messages that one client causes and its crewmates get. Without it, a crew's cost
    /// would grow with the square of its size.
    pub(super) echoes: RateLimiter,
}

impl CrewState {
    fn new(config: &Config, now: Instant) -> Self {
        Self {
            ship: None,
            revision: 0,
            robot_id: None,
            states: States::default(),
            shots: RateLimiter::per_second(config.bridge_limits.shots_per_second, now),
            comms: RateLimiter::per_second(config.bridge_limits.comms_per_second, now),
            echoes: RateLimiter::per_second(config.limits.requests_per_second, now),
        }
    }
}

impl Bridge {
    /// Logs a client in. `login` is the result of decoding its handshake. A replay ignores that,
    /// and lets everybody watch with their `roles`.
    pub fn log_in(
        &mut self,
        id: ClientId,
        login: Result<Login>,
        roles: u32,
        now: Instant,
        new_ship_id: impl FnOnce(IpAddr) -> Result<u32>,
    ) -> Result<()> {
        let login = if self.is_replay() { replay::viewer(roles) } else { login? };
        let Self { core, config, crews, .. } = self;
        core.log_in(id, &login, now, |peer_ip| {
            let ship_id = config.recorded_ship.map_or_else(|| new_ship_id(peer_ip), Ok)?;
            crews.insert(ship_id, CrewState::new(config, now));
            Ok(ship_id)
        })?;
        self.clients.insert(id, ClientState::new(&self.config.bridge_limits, now));
        Ok(())
    }

    /// Makes a persistent crew unless it exists, and returns its ship's id. The caller then spawns
    /// that ship.
    pub fn add_crew(
        &mut self,
        name: &[u8],
        key: CrewKey,
        now: Instant,
        new_ship_id: impl FnOnce() -> Result<u32>,
    ) -> Result<u32> {
        let Self { core, config, crews, .. } = self;
        core.add_crew(name, key, now, || {
            new_ship_id().inspect(|&id| drop(crews.insert(id, CrewState::new(config, now))))
        })
    }

    /// Runs `build` if a crew exists and has no ship yet. If `build` fails, the crew is removed.
    pub fn spawn_ship(
        &mut self,
        ship_id: u32,
        build: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        if self.core.crew(ship_id).is_err() || self.own_ship(ship_id).is_some() {
            return Ok(());
        }
        let now = self.core.clock.tick_began;
        build(self).inspect_err(|error| {
            self.core.evict_crew(ship_id, error, "its ship could not be made", now);
        })
    }

    /// Adds a new crew's ship, whose update has the crew's id, and its robot. Neither counts toward
    /// `max_objects`.
    pub fn add_ship_and_robot<M: SafeMessage>(
        &mut self,
        ship_id: u32,
        (ship, robot): (&M, &M),
        new_robot_id: impl FnOnce() -> Result<u32>,
    ) -> Result<()> {
        let raw = M::Raw::default();
        let mut inside = ship.encode_safely(&raw)?;
        inside.set_word(Mark::Stamp, self.core.clock.stamp());
        self.insert(ship_id, ship.encode_for_strangers(&raw)?, Some(ship_id), false)?;
        self.core.world.show(ship_id, None)?;
        let robot_id = if self.is_replay() { replay::ROBOT_ID } else { new_robot_id()? };
        self.insert(robot_id, robot.to_frame()?, Some(ship_id), false)?;
        if let Some(crew) = self.crews.get_mut(&ship_id) {
            (crew.ship, crew.robot_id) = (Some(inside), Some(robot_id));
        }
        Ok(())
    }

    /// The update of a crew's ship, with all that only the crew sees.
    pub fn own_ship(&self, ship_id: u32) -> Option<Frame<'_>> {
        self.crew_state(ship_id)?.ship.as_ref().map(OwnedFrame::frame)
    }

    /// The id of the robot that came with a crew.
    pub fn robot_of(&self, ship_id: u32) -> Option<u32> {
        self.crew_state(ship_id)?.robot_id
    }

    /// The messages that are true for a crew now, oldest first.
    pub fn states(&self, ship_id: u32) -> impl DoubleEndedIterator<Item = Frame<'_>> {
        self.crew_state(ship_id).into_iter().flat_map(|crew| crew.states.iter())
    }

    /// One of a crew's states. `index` is its key if that is a number, and otherwise its position
    /// among the states with this layout.
    pub fn state(&self, ship_id: u32, layout: &Layout, index: usize) -> Option<Frame<'_>> {
        let is_wanted = |&(position, state): &(usize, Frame)| match state.marked(Mark::Key) {
            Some(&[key]) => usize::from(key) == index,
            _ => position == index,
        };
        let alike = self.states(ship_id).filter(|state| state.layout().code == layout.code);
        alike.enumerate().find(is_wanted).map(|(_, state)| state)
    }

    /// Forgets all of a crew's states that have this layout.
    pub fn remove_states(&mut self, ship_id: u32, layout: &Layout) {
        if let Some(crew) = self.crews.get_mut(&ship_id) {
            crew.states.retain(|state| state.layout().code != layout.code);
        }
    }

    /// Sends a message that is known to be safe. It leaves with the next snapshot, or at once if it is
    /// urgent. A state is also stored for the clients that join the audience's crews later.
    pub fn send(&mut self, audience: Audience, message: Frame) {
        if message.layout().handling.effect == Effect::State {
            for ship_id in self.core.crews_in(audience) {
                self.crews.entry(ship_id).and_modify(|crew| crew.states.set(message));
            }
        }
        let is_urgent = Policy::of(message.layout()).is_urgent;
        self.core.send(
            audience,
            message,
            if is_urgent { Priority::Urgent } else { Priority::Normal },
        );
    }

    /// A crew's state outlives the crew until its event is taken, so the core is asked first.
    fn crew_state(&self, ship_id: u32) -> Option<&CrewState> {
        self.core.crew(ship_id).ok().and(self.crews.get(&ship_id))
    }
}
