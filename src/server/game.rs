//! What a game's server looks like to the code that puts it on sockets.

use std::fmt::Debug;
use std::time::Instant;

use super::{ClientId, Core, CrewKey, Event};
use crate::Result;

/// A server for one game. It owns a [`Core`] and drives it.
///
/// A driver feeds it with [`Core::accept`], [`GameServer::handle_bytes`], [`Core::handle_closed`],
/// [`Core::handle_writable`] and [`GameServer::handle_timeout`]. The application then takes its
/// events, and the driver calls [`GameServer::transmit`].
pub trait GameServer: Debug + Send {
    /// Its core.
    fn core(&self) -> &Core;

    /// Its core, for the calls that are the same in every game.
    fn core_mut(&mut self) -> &mut Core;

    /// How it is advertised, and how its sockets should be read.
    fn profile(&self) -> Profile;

    /// Acts on everything that [`Core::poll_input`] yields.
    fn handle_input(&mut self, now: Instant);

    /// Takes the oldest event for the application.
    fn poll_event(&mut self) -> Option<Event>;

    /// Sends whatever is due, and closes the connections that have ended.
    fn transmit(&mut self, transport: &mut dyn Transport, now: Instant);

    /// The key of the crew whose players type this name and password. It fails if no client could
    /// send them.
    fn crew_key(&self, name: &[u8], password: &[u8]) -> Result<CrewKey>;

    /// Makes a persistent crew before its first login, unless it exists, and returns its id.
    fn add_crew(&mut self, name: &[u8], key: CrewKey, now: Instant) -> Result<u32>;

    /// Takes the next bytes from a connection. Any split of the stream gives the same result.
    fn handle_bytes(&mut self, id: ClientId, bytes: &[u8], now: Instant) {
        self.core_mut().buffer_input(id, bytes);
        self.handle_input(now);
    }

    /// Starts the next tick, if it is due.
    fn handle_timeout(&mut self, now: Instant) {
        if self.core().is_tick_due(now) {
            // Requests that a rate limit held back belong before the tick.
            self.core_mut().resume_throttled_input();
            self.handle_input(now);
            self.core_mut().start_tick(now);
        }
    }
}

/// What a driver needs to know about a game.
#[derive(Clone, Debug)]
pub struct Profile {
    /// The type under which SSLP advertises the server.
    pub service_type: Vec<u8>,
    /// The nickname in its lobby entry.
    pub nickname: &'static [u8],
    /// The most bytes to read from one connection before the others have their turn.
    pub read_size: usize,
    /// The length of the shortest request that gets a reply before the next tick.
    pub shortest_urgent_request: usize,
}

/// The network, as a server sends to it.
pub trait Transport {
    /// Sends as much of `bytes` as the network takes at once, and returns how much that was. After a
    /// short count, call [`Core::handle_writable`] when there is room again. Report a failure with
    /// [`Core::handle_closed`], after the input that came before it.
    fn write(&mut self, id: ClientId, bytes: &[u8]) -> usize;

    /// Sends a connection its last bytes and closes it. Each connection is closed exactly once,
    /// whichever side ended it.
    fn close(&mut self, id: ClientId, last_bytes: Vec<u8>);
}
