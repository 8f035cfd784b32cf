//! Object ids, which are never reused.
//!
//! The game's own client stores only 16 bits of an id in a game master's selection. So the small ids
//! are saved for the objects that a game master can select.

use std::net::IpAddr;
use std::ops::Range;
use std::time::{Duration, Instant};

use crate::Result;
use crate::bridge::kind;
use crate::protocol::Kind;
use crate::rate_limiter::{PerAddress, RateLimiter};
use crate::server::IdSequence;

const FIRST_LARGE: u32 = 1 << 16;
/// Below this id, every lasting object gets a small id, so a new game is numbered as the original is.
const SHARED_SMALL: u32 = 4096;
/// After a burst of [`CREW_BURST`], one IP address gets a small id for one new crew in this time.
const CREW_PERIOD: Duration = Duration::from_secs(60);
const CREW_BURST: u32 = 1000;

#[derive(Debug)]
pub(super) struct Ids {
    small: Range<u32>,
    large: IdSequence,
    /// Limits how fast each address can use up the small ids by forming crews.
    crews: PerAddress,
}

/// Whether objects of this kind can be damaged.
pub(super) fn is_ship(kind: &Kind) -> bool {
    [kind::SHIP, kind::COMPUTER_SHIP].contains(kind)
}

impl Ids {
    pub(super) fn new(now: Instant) -> Self {
        Self {
            small: 0..FIRST_LARGE,
            large: IdSequence::starting_at(FIRST_LARGE),
            crews: PerAddress::new(RateLimiter::one_every(CREW_PERIOD, CREW_BURST, now), now),
        }
    }

    pub(super) fn allocate(&mut self, kind: &Kind) -> Result<u32> {
        // No crew's ship has id 0, so that an id which the application left at 0 never names one.
        if *kind == kind::SHIP {
            self.small.start = self.small.start.max(1);
        }
        let is_selectable = is_ship(kind) || *kind == kind::STARBASE;
        let wants_small = is_selectable || !kind.is_fleeting() && self.small.start < SHARED_SMALL;
        // When the small ids run out, an unselectable ship is better than a server nobody can join.
        wants_small.then(|| self.small.next()).flatten().map_or_else(|| self.large.allocate(), Ok)
    }

    /// The id for the ship of a crew that a client at `peer_ip` forms.
    pub(super) fn allocate_for_crew(&mut self, peer_ip: IpAddr, now: Instant) -> Result<u32> {
        if peer_ip.is_loopback() || self.crews.of(peer_ip, now).take(now) {
            self.allocate(&kind::SHIP)
        } else {
            self.large.allocate()
        }
    }
}
