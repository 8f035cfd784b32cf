//! The end of a connection, and whether another follows.

use std::time::Duration;

use super::{Client, Event, Visit};
use crate::protocol::{Decoder, Sender};
use crate::{Error, ErrorKind};

const FIRST_BACKOFF: Duration = Duration::from_millis(250);
/// Short, since a crew is waiting, and one attempt in this time harms no server.
const LONGEST_BACKOFF: Duration = Duration::from_secs(4);

/// Why a connection ends.
#[derive(Clone, Debug)]
pub enum Parting {
    /// It has failed.
    Failed(Error),
    /// The protocol goes on with another, for the reason in these words.
    Moves(Step, String),
}

impl From<Error> for Parting {
    fn from(cause: Error) -> Self {
        Self::Failed(cause)
    }
}

/// The next connection to make.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// Where to.
    pub route: Route,
    /// How long to wait first.
    pub after: Duration,
}

/// Where a client connects next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    /// The address that it has just left.
    Redial,
    /// The server that it has lost, wherever that is now.
    Recover,
    /// The server that a lobby lists with exactly this location.
    Location(Vec<u8>),
}

impl Client {
    /// Ends the connection, unless it has ended already.
    pub fn part(&mut self, parting: impl Into<Parting>) {
        if !self.is_listening() {
            return;
        }
        match parting.into() {
            Parting::Moves(step, why) => {
                self.events.push(Event::Moving(why));
                self.start_again(step);
            }
            Parting::Failed(cause) if self.options.reconnect && self.may_pass(&cause) => {
                if self.failures == 0 {
                    self.events.push(Event::Lost(cause));
                }
                let backoff = FIRST_BACKOFF.saturating_mul(2_u32.saturating_pow(self.failures));
                self.failures = self.failures.saturating_add(1);
                self.start_again(Step {
                    route: Route::Recover,
                    after: backoff.min(LONGEST_BACKOFF),
                });
            }
            Parting::Failed(cause) => {
                self.visit.outbox.take_all();
                self.events.push(Event::Ended(cause.clone()));
                self.ended = Some(cause);
            }
        }
    }

    /// Says once that the connection is over and which to make next. The client is then as a new
    /// one: its bytes to send are a handshake.
    pub fn poll_step(&mut self) -> Option<Step> {
        self.step.take()
    }

    fn start_again(&mut self, step: Step) {
        self.traffic = self.traffic();
        self.visit = Visit::new(&mut *self.rules);
        self.decoder = Decoder::new(self.protocol(), Sender::Server);
        self.step = Some(step);
    }

    /// Whether trying again can help. A server that never took us may be the wrong one.
    fn may_pass(&self, cause: &Error) -> bool {
        use ErrorKind::*;
        match cause.kind() {
            Closed | Truncated | Timeout | Refused | Unreachable | NotFound | Full | System => true,
            Rejected => self.has_ever_joined,
            _ => false,
        }
    }
}
