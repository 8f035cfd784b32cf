//! What follows the end of a connection: another connection, or the end of the client.

use std::time::Duration;

use super::{Connection, Core, Event};
use crate::protocol::{Decoder, Sender};
use crate::{Error, ErrorKind};

const FIRST_BACKOFF: Duration = Duration::from_millis(250);
/// The limit is short because players are waiting, and one attempt in this time harms no server.
const LONGEST_BACKOFF: Duration = Duration::from_secs(4);

/// The connection that the driver is to make next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NextConnection {
    /// Which server to connect to.
    pub route: Route,
    /// How long to wait before connecting.
    pub delay: Duration,
}

impl NextConnection {
    /// Search for the server again, with no delay.
    pub const SEARCH_AT_ONCE: Self = Self { route: Route::Search, delay: Duration::ZERO };
}

/// How the server of the next connection is found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    /// Dial the address of the last connection, with no search.
    SameAddress,
    /// Search for the server again, since its port may have changed.
    Search,
    /// Search for the server that a lobby lists with exactly this location.
    Location(Vec<u8>),
}

impl Core {
    /// Whether the client tries again when a connection is lost or cannot be made.
    pub fn reconnects(&self) -> bool {
        self.reconnects
    }

    /// Why the client has stopped for good, if it has.
    pub fn ended(&self) -> Option<&Error> {
        self.ended.as_ref()
    }

    /// False from the end of a connection until the driver has been told of the next one.
    pub fn is_connection_open(&self) -> bool {
        self.ended.is_none() && self.next_connection.is_none()
    }

    /// True from a failure that is being retried until the next welcome.
    pub fn is_lost(&self) -> bool {
        self.failures > 0
    }

    /// True until the client has been welcomed once, or has failed to connect once.
    pub fn is_first_attempt(&self) -> bool {
        !self.has_ever_joined && !self.is_lost()
    }

    /// Whether [`Core::fail`] would go on to another attempt after this error.
    pub fn would_retry(&self, cause: &Error) -> bool {
        use ErrorKind::*;
        self.reconnects
            && match cause.kind() {
                Closed | Truncated | Timeout | Refused | Unreachable | System => true,
                NotFound | Ambiguous | Full => true,
                // A server that has never welcomed this client may be the wrong one.
                Rejected => self.has_ever_joined,
                _ => false,
            }
    }

    /// Ends the connection with an error. If the client tries again, it does so with the
    /// connection that `next` makes. Otherwise the client ends.
    pub fn fail(&mut self, cause: Error, next: impl FnOnce() -> Connection) {
        if !self.would_retry(&cause) {
            return self.end(cause);
        }
        if !self.is_lost() {
            self.events.push(Event::Lost(cause));
        }
        let backoff = FIRST_BACKOFF.saturating_mul(2_u32.saturating_pow(self.failures));
        self.failures = self.failures.saturating_add(1);
        let delay = backoff.min(LONGEST_BACKOFF);
        self.redirect(NextConnection { route: Route::Search, delay }, next());
    }

    /// Ends the client for good, unless it has ended already.
    pub fn end(&mut self, cause: Error) {
        if self.ended.is_none() {
            self.connection.outbox.take_unsent();
            self.events.push(Event::Ended(cause.clone()));
            self.ended = Some(cause);
        }
    }

    /// Ends the connection in order to make another, which starts in the state `connection`.
    pub fn redirect(&mut self, next: NextConnection, connection: Connection) {
        self.replace_connection(connection);
        self.next_connection = Some(next);
    }

    /// Replaces the state of a connection that is over, or that has not been made yet.
    pub fn replace_connection(&mut self, connection: Connection) {
        self.traffic = self.traffic();
        self.decoder = Decoder::new(connection.protocol, Sender::Server);
        self.connection = connection;
    }

    /// Tells the driver, once, that the connection is over and which one to make next.
    pub fn poll_next_connection(&mut self) -> Option<NextConnection> {
        self.next_connection.take()
    }
}
