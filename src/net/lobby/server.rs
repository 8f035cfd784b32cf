//! A lobby server, which speaks both versions of SSGL on one port.

use std::fmt::Display;
use std::net::{Ipv4Addr, SocketAddr, SocketAddrV4};
use std::time::{Duration, Instant};

use super::addresses::{ipv4, networks};
use super::announcer;
use super::connection::Connection;
use super::connections::{Connections, Context};
use super::log_limiter::LogLimiter;
use crate::lobby::{
    Announcement, Change, ConnectionAddresses, Directory, MAX_SERVERS, PORT, Quota, Record,
    Version, is_listable,
};
use crate::net::peer_filter::PeerFilter;
use crate::net::tcp::{Listener, Stream};
use crate::net::{Driver, Io, Ready};
use crate::text::Naming;
use crate::{Error, ErrorKind, Result};

const MAX_ACCEPTS_PER_ADVANCE: usize = 64;
/// This many calls of `advance` are enough to accept every connection in the listener's backlog.
const MAX_EXPIRY_POSTPONEMENTS: usize = Listener::BACKLOG / MAX_ACCEPTS_PER_ADVANCE + 1;
/// A client is dropped when its machine has not responded for this many request timeouts.
const TIMEOUTS_UNTIL_DEAD: u32 = 6;
const SEND_BUFFER_BYTES: usize = 64 << 10;
/// A longer time limit is surely a mistake, and could overflow the clock.
const MAX_DURATION: Duration = Duration::from_secs(24 * 60 * 60);

/// The address and the limits of a lobby.
#[derive(Clone, Copy, Debug)]
pub struct LobbyConfig {
    /// The IPv4 address to listen on. `::` means all of them, and port 0 means any free port.
    pub address: SocketAddr,
    /// The limits of the list.
    pub quota: Quota,
    /// The maximum number of connections. Beyond it, the IP address that has the most loses the one
    /// that has been idle longest. A few that are under a second old are not counted.
    pub max_connections: usize,
    /// How long a peer may take to send one request or to read one reply.
    pub request_timeout: Duration,
    /// Whether to broadcast the announcements by which version 2 clients find a lobby.
    pub announce: bool,
    /// Whether to serve peers that are on no local or private network.
    pub allow_remote_networks: bool,
}

impl Default for LobbyConfig {
    fn default() -> Self {
        Self {
            address: (Ipv4Addr::UNSPECIFIED, PORT).into(),
            quota: Quota::default(),
            max_connections: 256,
            request_timeout: Duration::from_secs(10),
            announce: true,
            allow_remote_networks: true,
        }
    }
}

impl LobbyConfig {
    fn check(&self, naming: Naming) -> Result<()> {
        for (what, count, max) in [
            ("max_servers", self.quota.servers, MAX_SERVERS),
            ("max_servers_per_host", self.quota.servers_per_ip, MAX_SERVERS),
            ("max_connections", self.max_connections, 10_000),
        ] {
            if !(1..=max).contains(&count) {
                let why = format!("{} is {count}; it must be 1 to {max}", naming.of(what));
                return Err(Error::invalid(why));
            }
        }
        for (what, time) in
            [("expiry", self.quota.expiry), ("request_timeout", self.request_timeout)]
        {
            if time.is_zero() || time > MAX_DURATION {
                let what = naming.of(what);
                let why = format!("{what} is {time:?}; it must be above 0, up to a day");
                return Err(Error::invalid(why));
            }
        }
        Ok(())
    }
}

/// A running lobby. Its events are the [`Change`]s to its list.
#[derive(Debug)]
pub struct Lobby {
    config: LobbyConfig,
    address: SocketAddrV4,
    listener: Listener,
    filter: PeerFilter,
    directory: Directory,
    connections: Connections,
    /// For how many calls of `advance` expiry has been postponed, because renewals may be waiting
    /// in the listener's backlog.
    expiry_postponements: usize,
    /// When to next scan the interfaces and announce the lobby on them. A lobby on loopback does
    /// neither, unless it is embedded in a game whose clients listen for announcements.
    next_scan: Option<Instant>,
    log_limiter: LogLimiter,
}

impl Lobby {
    /// Starts listening.
    pub fn bind(io: &mut Io, config: LobbyConfig, now: Instant) -> Result<Self> {
        config.check(io.log.naming)?;
        let listener = Listener::bind(io, ipv4(config.address)?.into())?;
        let address = ipv4(listener.address())?;
        Ok(Self {
            config,
            address,
            listener,
            filter: PeerFilter::new(config.allow_remote_networks),
            directory: Directory::new(config.quota),
            connections: Connections::new(config.max_connections),
            expiry_postponements: 0,
            next_scan: (!address.ip().is_loopback()).then_some(now),
            log_limiter: LogLimiter::default(),
        })
    }

    /// The address that the lobby listens on. If port 0 was requested, it has the port that the
    /// system chose.
    pub fn address(&self) -> SocketAddr {
        self.address.into()
    }

    /// Takes the oldest change to the list.
    pub fn next_change(&mut self) -> Option<Change> {
        self.directory.next_change()
    }

    /// Whether to log a change. The log is rate limited for each IP address, and the first change
    /// beyond the limit logs a warning instead.
    pub fn should_log(&mut self, io: &mut Io, change: &Change, now: Instant) -> bool {
        self.log_limiter.allows_change(&mut io.log, change, now)
    }

    pub(super) fn set_embedded_server(&mut self, record: Record, now: Instant) {
        if record.version == Version::V2 {
            self.next_scan.get_or_insert(now);
        }
        self.directory.set_embedded_server(record);
    }

    fn scan_and_announce(&mut self, io: &mut Io, now: Instant) {
        self.next_scan = Some(now + Announcement::PERIOD);
        let networks = if self.address.ip().is_loopback() { Ok(Vec::new()) } else { networks() };
        match &networks {
            Ok(all) => self
                .directory
                .set_machine_addresses(all.iter().map(|network| network.address).collect()),
            Err(error) => self.warn(io, error, now),
        }
        let networks = networks.unwrap_or_default();
        for network in &networks {
            if self.address.ip().is_unspecified() && !is_listable(network.address) {
                let ip = network.address;
                let why = format!(
                    "the game rejects {ip}, which has a 255, so no server is listed at that address"
                );
                self.warn(io, why, now);
            }
        }
        if self.config.announce {
            for error in announcer::announce(self.address, &networks) {
                self.warn(io, error, now);
            }
        }
    }

    fn accept(&mut self, io: &mut Io, now: Instant) -> Result<()> {
        let timeout = self.config.request_timeout;
        for _ in 0..MAX_ACCEPTS_PER_ADVANCE {
            let Some((stream, peer)) = self.listener.accept(io, now)? else { break };
            let origin = self.filter.admit(peer.ip(), &mut io.log, now);
            match origin.and_then(|_| prepare(&stream, timeout)) {
                Some(addresses) => {
                    self.connections.add(Connection::new(stream, addresses, timeout, now))
                }
                None => stream.close(io),
            }
        }
        Ok(())
    }

    /// Whether all waiting connections have been accepted, so that no server expires while its
    /// renewal is waiting. A flood of connections can delay this only briefly.
    fn has_caught_up(&mut self, now: Instant) -> bool {
        let has_backlog = self.listener.deadline().is_some_and(|due| due <= now);
        let is_behind = has_backlog && self.expiry_postponements < MAX_EXPIRY_POSTPONEMENTS;
        self.expiry_postponements = if is_behind { self.expiry_postponements + 1 } else { 0 };
        !is_behind
    }

    fn warn(&mut self, io: &mut Io, what: impl Display, now: Instant) {
        self.log_limiter.warn(&mut io.log, what, now);
    }
}

/// Sets the socket options of a new connection, and returns its addresses. It fails only if the
/// peer has already reset the connection.
fn prepare(stream: &Stream, request_timeout: Duration) -> Option<ConnectionAddresses> {
    // Some systems refuse options after a reset, but a registration may still be there to read.
    let _ = stream.limit_send_buffer(SEND_BUFFER_BYTES);
    let _ = stream.set_dead_peer_timeout(TIMEOUTS_UNTIL_DEAD * request_timeout);
    let local = stream.local_address().ok()?;
    Some(ConnectionAddresses {
        peer: *ipv4(stream.peer()).ok()?.ip(),
        local: *ipv4(local).ok()?.ip(),
    })
}

impl Driver for Lobby {
    fn on_ready(&mut self, _io: &mut Io, ready: Ready, now: Instant) {
        self.listener.on_ready(ready, now);
        self.connections.on_ready(ready);
    }

    fn advance(&mut self, io: &mut Io, now: Instant) {
        if self.next_scan.is_some_and(|due| due <= now) {
            self.scan_and_announce(io, now);
        }
        let is_expiry_due = self.directory.deadline().is_some_and(|due| due <= now);
        if is_expiry_due {
            self.listener.assume_ready(now);
        }
        let accepted = self.accept(io, now).inspect_err(|error| self.warn(io, error, now));
        let may_expire = is_expiry_due && self.has_caught_up(now);

        let context = &mut Context {
            io,
            directory: &mut self.directory,
            log_limiter: &mut self.log_limiter,
            now,
        };
        self.connections.service(context);
        if may_expire {
            context.directory.expire(now);
        }
        self.connections.answer(context);
        self.connections.shed_load(context);
        if accepted.is_err_and(|error| error.kind() == ErrorKind::Limit) {
            self.connections.free_descriptors(context);
        }
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        let due =
            [self.listener.deadline(), self.directory.deadline(), self.connections.deadline(now)];
        due.into_iter().flatten().chain(self.next_scan).min()
    }

    fn has_events(&self) -> bool {
        self.directory.has_changes()
    }
}
