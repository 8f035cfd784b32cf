//! Everything that a peer can grow, and how far.

use std::time::Duration;

use crate::{Error, Result};

/// The original client disconnects when it is told of more objects than this.
const CLIENT_TABLE: usize = 5000;
/// The whole server relays this many times as much comms as one crew may send.
const TALKING_CREWS: u32 = 20;

/// A server's limits. The defaults are well above what a LAN party uses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Limits {
    /// From connecting to a complete login.
    pub handshake_timeout: Duration,
    /// Connections that have not logged in. The oldest gives way to a new one.
    pub max_handshakes: usize,
    /// Clients that have logged in.
    pub max_clients: usize,
    /// Clients from one address. Loopback is exempt.
    pub max_clients_per_host: usize,
    /// Crews. The one that has been empty longest gives way to a new one.
    pub max_crews: usize,
    /// How long an empty crew keeps its ship.
    pub crew_linger: Duration,
    /// Objects other than crews' ships and decks.
    pub max_objects: usize,
    /// A shot or an explosion that has not changed for this long is deleted.
    pub shot_lifetime: Duration,
    /// Per client. Further requests wait in the network; none is lost.
    pub requests_per_second: u32,
    /// Per crew. Further shots are ignored.
    pub shots_per_second: u32,
    /// Per crew. Further lines are ignored.
    pub comms_per_second: u32,
    /// Per client: settings that are answered at once. Further ones show at the next tick.
    pub answers_per_second: u32,
    /// Events that the simulation has not taken. Beyond this, input waits in the network.
    pub max_events: usize,
    /// Per client: bytes of one-off messages waiting while it does not read.
    pub max_queued_bytes: usize,
    /// A client that has not caught up for this long is dropped.
    pub stall_timeout: Duration,
    /// Whether clients with the demon role may give orders.
    pub allow_demon: bool,
    /// Whether the core relays comms itself. If not, that is left to the simulation.
    pub relay_comms: bool,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            handshake_timeout: Duration::from_secs(10),
            max_handshakes: 256,
            max_clients: 1024,
            max_clients_per_host: 256,
            max_crews: 500,
            crew_linger: Duration::from_secs(600),
            max_objects: 4500,
            shot_lifetime: Duration::from_secs(10),
            requests_per_second: 500,
            shots_per_second: 50,
            comms_per_second: 20,
            answers_per_second: 100,
            max_events: 4096,
            max_queued_bytes: 256 * 1024,
            stall_timeout: Duration::from_secs(30),
            allow_demon: true,
            relay_comms: true,
        }
    }
}

impl Limits {
    pub(super) fn check(&self) -> Result<()> {
        let zero = [
            ("handshake_timeout", self.handshake_timeout.is_zero()),
            ("max_handshakes", self.max_handshakes == 0),
            ("max_clients", self.max_clients == 0),
            ("max_clients_per_host", self.max_clients_per_host == 0),
            ("max_crews", self.max_crews == 0),
            ("shot_lifetime", self.shot_lifetime.is_zero()),
            ("requests_per_second", self.requests_per_second == 0),
            ("max_events", self.max_events == 0),
            ("max_queued_bytes", self.max_queued_bytes == 0),
            ("stall_timeout", self.stall_timeout.is_zero()),
        ];
        if let Some((name, _)) = zero.iter().find(|(_, is_zero)| *is_zero) {
            return Err(Error::invalid(format_args!("{name} must be above 0")));
        }
        let Self { max_objects, max_crews, .. } = self;
        if max_objects.saturating_add(*max_crews) > CLIENT_TABLE {
            return Err(Error::invalid(format_args!(
                "max_objects ({max_objects}) and max_crews ({max_crews}) add up to more than \
                 {CLIENT_TABLE}, which is all that the original client can hold"
            )));
        }
        Ok(())
    }

    /// Keeps many crews together from filling the queues of those who only listen.
    pub(super) fn comms_per_second_in_all(&self) -> u32 {
        self.comms_per_second.saturating_mul(TALKING_CREWS)
    }
}
