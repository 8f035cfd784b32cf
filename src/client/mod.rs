//! The client's core: one connection to a server, and a copy of that server's world.
//!
//! The core has no socket and knows no game. A game's client owns a [`Core`], feeds it bytes, and
//! acts on the messages that come out. [`Client`] is what the network driver needs of such a client.

mod connection;
mod core;
mod events;
mod mirror;
mod multipath;
mod outbox;
mod reconnect;
mod search;

use std::time::{Duration, Instant};

pub use self::core::{Core, Incoming, Traffic};
pub use connection::{Connection, ServerClock};
pub use events::{Change, Event, Events};
pub use mirror::{Mirror, Object};
pub use multipath::{Multipath, Resumption};
pub use outbox::Outbox;
pub use reconnect::{NextConnection, Route};
pub use search::{Candidates, Choice, LobbyEntry, Precision, Scope, Server};

use crate::{Error, Result};

/// A game's client, as the network driver sees it.
///
/// The driver asks [`Core::poll_next_connection`] when to connect, lets the client choose among the
/// servers that it finds, and then carries bytes both ways until the connection ends.
pub trait Client {
    /// The core that this client owns.
    fn core(&self) -> &Core;

    /// The same core, for writing.
    fn core_mut(&mut self) -> &mut Core;

    /// What a search for this client's servers has to look for.
    fn search_scope(&self) -> Scope;

    /// Decides which server to connect to. The driver asks again whenever the search has news, and
    /// about once a second. An error ends this attempt to connect.
    fn choose_server(&mut self, candidates: &Candidates, now: Instant) -> Result<Choice>;

    /// Takes the next bytes from the server. Any split of the stream gives the same result.
    fn handle_bytes(&mut self, bytes: &[u8], now: Instant);

    /// Ends the connection, or the attempt to make one, unless it has ended already.
    fn handle_disconnect(&mut self, cause: Disconnect, now: Instant);

    /// When [`Client::handle_timeout`] is next due, if it is.
    fn poll_timeout(&self, _now: Instant) -> Option<Instant> {
        None
    }

    /// Does whatever has been waiting for this time.
    fn handle_timeout(&mut self, _now: Instant) {}

    /// Moves what the client is holding back into its outbox. Returns false while leaving would
    /// harm the server, in which case the driver keeps the connection going and asks again.
    fn prepare_to_leave(&mut self) -> bool {
        true
    }

    /// The bytes that could be lost if the client left now.
    fn queued_bytes(&self) -> usize {
        self.core().unsent().len()
    }

    /// The same client, if its protocol also has datagrams.
    fn multipath(&mut self) -> Option<&mut dyn Multipath> {
        None
    }
}

/// How a connection ended, as far as the network can tell.
#[derive(Clone, Debug)]
pub enum Disconnect {
    /// The server closed or reset the connection.
    Closed,
    /// The server took the connection, but did not answer the handshake in this time.
    NoAnswer(Duration),
    /// The connection failed in another way, or could not be made.
    Failed(Error),
}
