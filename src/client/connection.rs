//! The state of one connection, all of which is forgotten when the next one starts.

use std::time::{Duration, Instant};

use super::{Disconnect, Mirror, Outbox};
use crate::protocol::Protocol;
use crate::{Error, ErrorKind, Result};

/// The state of one connection.
#[derive(Debug)]
pub struct Connection {
    /// The protocol that is spoken on it.
    pub protocol: &'static Protocol,
    /// The id of the client's crew, once the server has welcomed the client.
    pub crew_id: Option<u32>,
    /// The server's clock, if the server has told it.
    pub clock: Option<ServerClock>,
    /// The latest round-trip time, if one has been measured.
    pub round_trip: Option<Duration>,
    /// The world as the server has described it.
    pub mirror: Mirror,
    /// What has yet to be sent.
    pub outbox: Outbox,
}

impl Connection {
    /// A connection whose first bytes to send are `handshake`.
    pub fn new(protocol: &'static Protocol, handshake: Vec<u8>, mirror: Mirror) -> Self {
        let outbox = Outbox::new(handshake);
        Self { protocol, crew_id: None, clock: None, round_trip: None, mirror, outbox }
    }

    /// The crew's id, or the error for a request that was made before the server's welcome.
    pub fn joined_crew(&self) -> Result<u32> {
        let early = || Error::new(ErrorKind::State, "this request must wait for the join");
        self.crew_id.ok_or_else(early)
    }

    /// The error for a disconnection about which the protocol has nothing more to say.
    pub fn error_for(&self, cause: Disconnect) -> Error {
        match (cause, self.crew_id) {
            (Disconnect::Failed(error), _) => error,
            (Disconnect::NoAnswer(time), _) => Error::new(
                ErrorKind::Timeout,
                format_args!("the server did not answer the handshake in {time:?}"),
            ),
            (Disconnect::Closed, Some(_)) => {
                Error::new(ErrorKind::Closed, "the server closed the connection")
            }
            (Disconnect::Closed, None) => Error::new(
                ErrorKind::Rejected,
                format_args!(
                    "the server closed the connection during the handshake: it is full, it \
                     refused this client, or it does not speak {}",
                    self.protocol
                ),
            ),
        }
    }
}

/// One moment, as both the client's clock and the server's show it.
#[derive(Clone, Copy, Debug)]
pub struct ServerClock {
    /// The moment on the client's clock.
    pub at: Instant,
    /// The moment on the server's clock, in ticks.
    pub ticks: f64,
    /// The length of a tick.
    pub period: Duration,
}

impl ServerClock {
    /// The server's time at `now`, in ticks. `now` must not be earlier than [`ServerClock::at`].
    pub fn ticks_at(&self, now: Instant) -> f64 {
        self.ticks + now.duration_since(self.at).div_duration_f64(self.period)
    }

    /// The server's time at `now`, as the time since the server started.
    pub fn uptime_at(&self, now: Instant) -> Duration {
        let seconds = self.ticks_at(now) * self.period.as_secs_f64();
        Duration::try_from_secs_f64(seconds).unwrap_or_default()
    }
}
