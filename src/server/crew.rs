//! What the core keeps for one crew.

use std::collections::BTreeSet;
use std::net::IpAddr;
use std::time::Instant;

use super::{ClientId, CrewKey, Limits, Name};
use crate::protocol::{Frame, Login, OwnedFrame, States};
use crate::rate_limiter::RateLimiter;

/// The clients that gave one name and password, and what is theirs together.
#[derive(Debug)]
pub struct Crew {
    /// Its ship's name.
    pub name: Name,
    /// What it is known by, from one run to the next.
    pub key: CrewKey,
    /// Whether the host wants it to stay however long it is empty.
    pub is_kept: bool,
    /// Its clients, in the order that they joined.
    pub members: Vec<ClientId>,
    /// What a latecomer is told after the world.
    pub states: States,
    /// The address of its latest client, which answers for it while it is empty.
    pub(super) address: IpAddr,
    /// Whether a client has been sent its ship, or the host made it. If not, it does not linger.
    pub(super) has_played: bool,
    pub(super) is_launched: bool,
    /// Since when it has been lingering.
    pub(super) empty_since: Option<Instant>,
    /// The ship as the crew sees it. The world holds only what shows from outside.
    pub(super) ship: Option<OwnedFrame>,
    /// Counts the changes to the ship and its patches.
    pub(super) revision: u64,
    /// The objects that go with it.
    pub(super) owned: BTreeSet<u32>,
    pub(super) shots: RateLimiter,
    pub(super) comms: RateLimiter,
    /// Messages that one client causes and its crewmates get. Without a limit for them all, a
    /// crew's cost would be the square of its size.
    pub(super) echoes: RateLimiter,
}

impl Crew {
    pub(super) fn new(
        name: &[u8],
        key: CrewKey,
        address: IpAddr,
        limits: &Limits,
        now: Instant,
    ) -> Self {
        Self {
            name: name.into(),
            key,
            is_kept: false,
            is_launched: false,
            members: Vec::new(),
            states: States::default(),
            address,
            has_played: false,
            empty_since: None,
            ship: None,
            revision: 0,
            owned: BTreeSet::new(),
            shots: RateLimiter::per_second(limits.shots_per_second, now),
            comms: RateLimiter::per_second(limits.comms_per_second, now),
            echoes: RateLimiter::per_second(limits.requests_per_second, now),
        }
    }

    /// Whether a login has its name and its password.
    pub fn accepts(&self, login: &Login) -> bool {
        *self.name == *login.name && self.key == CrewKey::of(login)
    }

    /// Its ship's update, with all that only the crew sees.
    pub fn ship(&self) -> Option<Frame<'_>> {
        self.ship.as_ref().map(OwnedFrame::frame)
    }

    /// The objects that go with it, oldest first unless the ids say otherwise.
    pub fn owned(&self) -> impl Iterator<Item = u32> {
        self.owned.iter().copied()
    }
}
