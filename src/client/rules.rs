//! What a client asks of a protocol beyond its table.

use std::fmt::Debug;
use std::time::{Duration, Instant};

use super::passes::WholePasses;
use super::{Mirror, Outbox, Parting};
use crate::engine::Parts;
use crate::protocol::{Frame, OwnedFrame, Protocol, States};
use crate::{Error, ErrorKind, Result};

/// How a client behaves toward the servers of one protocol.
pub trait Rules: Debug + Send {
    /// The protocol.
    fn protocol(&self) -> &'static Protocol;

    /// Begins a connection: everything that is sent before the server answers.
    fn hello(&mut self) -> Vec<u8>;

    /// The most bytes in the rest of a message that may come in parts.
    fn longest_message(&self) -> usize {
        0
    }

    /// If the mirror is to show only whole passes: the most memory that it may take. Events then
    /// say what appeared, changed and went, and none is ever dropped.
    fn whole_passes_within(&self) -> Option<usize> {
        None
    }

    /// How many of each object's updates the mirror keeps.
    fn kept_updates(&self) -> usize {
        1
    }

    /// Whether a server never takes a welcome back. If it may, [`Rules::react`] says when that
    /// time is over.
    fn is_welcome_final(&self) -> bool {
        true
    }

    /// Sees every message that is neither idle nor about an object, and answers what the server expects.
    fn react(&mut self, _message: Frame, _visit: &mut Visit, _now: Instant) -> Result<(), Parting> {
        Ok(())
    }

    /// Completes a request, or refuses one that the server would not bear.
    fn prepare(&self, _request: &mut OwnedFrame, _visit: &Visit) -> Result<()> {
        Ok(())
    }

    /// The request that says a line on comms.
    fn say(&self, text: &[u8]) -> Result<OwnedFrame>;

    /// What it means that the server has closed the connection between two messages.
    fn closed(&mut self, visit: &Visit) -> Parting {
        visit.plain_close(self.protocol()).into()
    }

    /// What it means that the server has not answered the handshake in `time`.
    fn unanswered(&mut self, time: Duration) -> Parting {
        let message = format!("the server did not answer the handshake in {time:?}");
        Error::new(ErrorKind::Timeout, message).into()
    }
}

/// What is known of one connection. It is all forgotten with the next.
#[derive(Debug)]
pub struct Visit {
    /// The own ship, once the server has said.
    pub ship_id: Option<u32>,
    /// Whether the time in which a server may take its welcome back is over.
    pub is_accepted: bool,
    /// Whether the crew was there before this client, if the server has said.
    pub had_crew: Option<bool>,
    /// Whether every object has been heard of, in a protocol that can tell.
    pub is_complete: bool,
    /// The server's clock, in a protocol that gives it.
    pub clock: Option<ServerClock>,
    /// The latest measure of the way there and back, in a protocol that has one.
    pub round_trip: Option<Duration>,
    /// The messages that the rules have kept for the caller to look at.
    pub notes: States,
    /// The world.
    pub mirror: Mirror,
    /// What has yet to be sent.
    pub outbox: Outbox,
    pub(super) parts: Parts,
    pub(super) passes: Option<WholePasses>,
}

impl Visit {
    pub(super) fn new(rules: &mut dyn Rules) -> Self {
        let mut mirror = Mirror::new(rules.kept_updates());
        Self {
            passes: rules.whole_passes_within().map(|most| WholePasses::new(most, &mut mirror)),
            parts: Parts::default(),
            notes: States::default(),
            ship_id: None,
            is_accepted: false,
            had_crew: None,
            is_complete: false,
            clock: None,
            round_trip: None,
            mirror,
            outbox: Outbox::new(rules.hello()),
        }
    }

    /// The own ship, which a request has to wait for.
    pub fn joined_ship(&self) -> Result<u32> {
        let early = || Error::new(ErrorKind::State, "this request must wait for the join");
        self.ship_id.ok_or_else(early)
    }

    /// The end of a connection whose server gave no reason.
    pub fn plain_close(&self, protocol: &Protocol) -> Error {
        match self.ship_id {
            Some(_) => Error::new(ErrorKind::Closed, "the server closed the connection"),
            None => Error::new(
                ErrorKind::Rejected,
                format_args!(
                    "the server closed the connection during the handshake: it is full, it \
                     refused this client, or it does not speak {protocol}"
                ),
            ),
        }
    }
}

/// One moment on both clocks.
#[derive(Clone, Copy, Debug)]
pub struct ServerClock {
    /// On ours.
    pub at: Instant,
    /// On the server's, in ticks.
    pub ticks: f64,
    /// The length of a tick.
    pub period: Duration,
}

impl ServerClock {
    /// The server's time at `now`, which is not before the moment, in ticks.
    pub fn ticks_at(&self, now: Instant) -> f64 {
        self.ticks + now.duration_since(self.at).div_duration_f64(self.period)
    }
}
