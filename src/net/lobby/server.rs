//! A lobby: both versions on one port.

use std::fmt::Display;
use std::net::{Ipv4Addr, SocketAddr, SocketAddrV4};
use std::time::{Duration, Instant};

use super::addresses::{ipv4, networks};
use super::beacon;
use super::log_shares::LogShares;
use super::visitor::Visitor;
use super::visitors::{Round, Visitors};
use crate::lobby::{
    Announcement, Change, Directory, Link, MOST_SERVERS, PORT, Quota, Record, Version, is_listable,
};
use crate::net::peer_filter::PeerFilter;
use crate::net::tcp::{Listener, Stream};
use crate::net::{Driver, Io, Ready};
use crate::{Error, ErrorKind, Result};

const ACCEPTS_PER_ROUND: usize = 64;
/// Enough to accept every connection that can be waiting.
const CATCH_UP_ROUNDS: usize = Listener::BACKLOG / ACCEPTS_PER_ROUND + 1;
/// A client whose machine has not answered for so many request timeouts has vanished.
const TIMEOUTS_TO_VANISH: u32 = 6;
const SEND_BUFFER_BYTES: usize = 64 << 10;
/// A time limit beyond this is a mistake, and could overflow the clock.
const LONGEST_TIME: Duration = Duration::from_secs(24 * 60 * 60);

/// Where a lobby listens, and what peers may take from it.
#[derive(Clone, Copy, Debug)]
pub struct LobbyConfig {
    /// An IPv4 address, or `::` for all of them. Port 0 takes any port.
    pub address: SocketAddr,
    /// The limits of the list.
    pub quota: Quota,
    /// Beyond this many connections, the host that has most loses its quietest. A few that are
    /// under a second old are not counted.
    pub max_connections: usize,
    /// How long a peer may take over one request or one reply.
    pub request_timeout: Duration,
    /// Whether to broadcast the announcement by which today's game finds a lobby.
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
    fn check(&self) -> Result<()> {
        for (what, count, most) in [
            ("servers", self.quota.servers, MOST_SERVERS),
            ("servers per host", self.quota.servers_per_host, MOST_SERVERS),
            ("connections", self.max_connections, 10_000),
        ] {
            if !(1..=most).contains(&count) {
                let why = format!("the limit on {what} is {count}; it must be 1 to {most}");
                return Err(Error::invalid(why));
            }
        }
        for (what, time) in
            [("expiry", self.quota.expiry), ("request timeout", self.request_timeout)]
        {
            if time.is_zero() || time > LONGEST_TIME {
                let why = format!("the {what} is {time:?}; it must be above 0, up to a day");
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
    visitors: Visitors,
    /// The rounds for which expiry has waited for renewals that may not have been accepted yet.
    catching_up: usize,
    /// When to look at the machine's networks and announce there. A lobby on loopback does
    /// neither, unless it is part of a game whose clients listen for announcements.
    next_survey: Option<Instant>,
    log_shares: LogShares,
}

impl Lobby {
    /// Starts listening.
    pub fn bind(io: &mut Io, config: LobbyConfig, now: Instant) -> Result<Self> {
        config.check()?;
        let listener = Listener::bind(io, ipv4(config.address)?.into())?;
        let address = ipv4(listener.address())?;
        Ok(Self {
            config,
            address,
            listener,
            filter: PeerFilter::new(config.allow_remote_networks),
            directory: Directory::new(config.quota),
            visitors: Visitors::new(config.max_connections),
            catching_up: 0,
            next_survey: (!address.ip().is_loopback()).then_some(now),
            log_shares: LogShares::default(),
        })
    }

    /// Where it listens, with the port that the system chose if asked to.
    pub fn address(&self) -> SocketAddr {
        self.address.into()
    }

    /// Takes the oldest change to the list.
    pub fn next_change(&mut self) -> Option<Change> {
        self.directory.next_change()
    }

    /// Whether to log a change. One host's servers get only a share of the log, and the first
    /// change beyond that leaves a warning there.
    pub fn is_worth_logging(&mut self, io: &mut Io, change: &Change, now: Instant) -> bool {
        self.log_shares.admits(&mut io.log, change, now)
    }

    pub(super) fn set_resident(&mut self, record: Record, now: Instant) {
        if record.version == Version::V2 {
            self.next_survey.get_or_insert(now);
        }
        self.directory.set_resident(record);
    }

    fn survey(&mut self, io: &mut Io, now: Instant) {
        self.next_survey = Some(now + Announcement::PERIOD);
        let networks = if self.address.ip().is_loopback() { Ok(Vec::new()) } else { networks() };
        match &networks {
            Ok(all) => self.directory.set_own_addresses(all.iter().map(|it| it.address).collect()),
            Err(error) => self.complain(io, error, now),
        }
        let networks = networks.unwrap_or_default();
        for network in &networks {
            if self.address.ip().is_unspecified() && !is_listable(network.address) {
                let ip = network.address;
                let why = format!(
                    "the game rejects {ip}, which has a 255, so no server is listed at that address"
                );
                self.complain(io, why, now);
            }
        }
        if self.config.announce {
            for error in beacon::announce(self.address, &networks) {
                self.complain(io, error, now);
            }
        }
    }

    fn accept(&mut self, io: &mut Io, now: Instant) -> Result<()> {
        let timeout = self.config.request_timeout;
        for _ in 0..ACCEPTS_PER_ROUND {
            let Some((stream, peer)) = self.listener.accept(io, now)? else { break };
            let origin = self.filter.admit(peer.ip(), &mut io.log, now);
            match origin.and_then(|_| prepare(&stream, timeout)) {
                Some(link) => self.visitors.add(Visitor::new(stream, link, timeout, now)),
                None => stream.close(io),
            }
        }
        Ok(())
    }

    /// Whether what has arrived has been read, so that nobody expires for our own lateness. A
    /// flood of connections can put that off only briefly.
    fn has_caught_up(&mut self, now: Instant) -> bool {
        let callers_wait = self.listener.deadline().is_some_and(|due| due <= now);
        let is_behind = callers_wait && self.catching_up < CATCH_UP_ROUNDS;
        self.catching_up = if is_behind { self.catching_up + 1 } else { 0 };
        !is_behind
    }

    fn complain(&mut self, io: &mut Io, what: impl Display, now: Instant) {
        self.log_shares.complain(&mut io.log, what, now);
    }
}

/// Fails only for a connection that its peer has already reset.
fn prepare(stream: &Stream, request_timeout: Duration) -> Option<Link> {
    // Some systems refuse options after a reset, but a registration may still be there to read.
    let _ = stream.limit_send_buffer(SEND_BUFFER_BYTES);
    let _ = stream.give_up_after(TIMEOUTS_TO_VANISH * request_timeout);
    let local = stream.local_address().ok()?;
    Some(Link { peer: *ipv4(stream.peer()).ok()?.ip(), local: *ipv4(local).ok()?.ip() })
}

impl Driver for Lobby {
    fn on_ready(&mut self, _io: &mut Io, ready: Ready, now: Instant) {
        self.listener.on_ready(ready, now);
        self.visitors.on_ready(ready);
    }

    fn advance(&mut self, io: &mut Io, now: Instant) {
        if self.next_survey.is_some_and(|due| due <= now) {
            self.survey(io, now);
        }
        let is_expiry_due = self.directory.deadline().is_some_and(|due| due <= now);
        if is_expiry_due {
            self.listener.assume_ready(now);
        }
        let accepted = self.accept(io, now).inspect_err(|error| self.complain(io, error, now));
        let may_expire = is_expiry_due && self.has_caught_up(now);

        let round = &mut Round {
            io,
            directory: &mut self.directory,
            log_shares: &mut self.log_shares,
            now,
        };
        self.visitors.attend(round);
        if may_expire {
            round.directory.expire(now);
        }
        self.visitors.answer(round);
        self.visitors.shed_load(round);
        if accepted.is_err_and(|error| error.kind() == ErrorKind::Limit) {
            self.visitors.free_descriptors(round);
        }
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        let due =
            [self.listener.deadline(), self.directory.deadline(), self.visitors.deadline(now)];
        due.into_iter().flatten().chain(self.next_survey).min()
    }

    fn has_events(&self) -> bool {
        self.directory.has_changes()
    }
}
