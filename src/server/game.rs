//! What a game's server looks like to the code that puts it on sockets.

use std::fmt::Debug;
use std::net::{IpAddr, SocketAddr};
use std::time::Instant;

use super::{ClientId, Core, CrewKey, Event};
use crate::{Error, Result};

/// A server for one game. It owns a [`Core`] and drives it.
///
/// A driver feeds it with [`Core::accept`], [`GameServer::handle_bytes`], and the other
/// `handle_` methods. The application then takes its events, and the driver calls
/// [`GameServer::transmit`]. The provided methods suit a game whose messages travel as they are.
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
        self.core_mut().count_traffic(id, |traffic| traffic.bytes_received += bytes.len() as u64);
        self.core_mut().buffer_input(id, bytes);
        self.handle_input(now);
    }

    /// See [`Core::wants_bytes`].
    fn wants_bytes(&self, id: ClientId) -> bool {
        self.core().wants_bytes(id)
    }

    /// See [`Core::handle_writable`].
    fn handle_writable(&mut self, id: ClientId) {
        self.core_mut().handle_writable(id);
    }

    /// See [`Core::handle_closed`].
    fn handle_closed(&mut self, id: ClientId, cause: Option<Error>, now: Instant) {
        self.core_mut().handle_closed(id, cause, now);
    }

    /// Takes a datagram that reached this machine at `arrived`, if [`Profile::uses_datagrams`].
    fn handle_datagram(
        &mut self,
        _datagram: &[u8],
        _route: DatagramRoute,
        _arrived: Instant,
        _now: Instant,
    ) {
    }

    /// Starts the next tick, and does whatever else is due.
    fn handle_timeout(&mut self, now: Instant) {
        Core::tick_if_due(self, now);
    }

    /// See [`Core::poll_timeout`].
    fn poll_timeout(&self, now: Instant) -> Instant {
        self.core().poll_timeout(now)
    }
}

/// The two ends of a datagram.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DatagramRoute {
    /// The peer's address.
    pub peer: SocketAddr,
    /// The address of this machine that the peer uses, if that is known. A peer's firewall may drop
    /// an answer from another.
    pub local_ip: Option<IpAddr>,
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
    /// Whether it also listens on the UDP port with the number of its TCP port.
    pub uses_datagrams: bool,
}

/// The network, as a server sends to it.
pub trait Transport {
    /// Sends as much of `bytes` as the network takes at once, and returns how much that was. After a
    /// short count, call [`GameServer::handle_writable`] when there is room again. Report a failure with
    /// [`GameServer::handle_closed`], after the input that came before it.
    fn write(&mut self, id: ClientId, bytes: &[u8]) -> usize;

    /// Sends a connection its last bytes and closes it. Each connection is closed exactly once,
    /// whichever side ended it.
    fn close(&mut self, id: ClientId, last_bytes: Vec<u8>);

    /// Exchanges the TCP connections that two ids stand for.
    fn swap(&mut self, _first: ClientId, _second: ClientId) {}

    /// Sends `datagrams`, which lie end to end and have `size` bytes each. Any of them may be lost.
    fn send_datagrams(&mut self, _route: DatagramRoute, _datagrams: &[u8], _size: usize) {}
}
