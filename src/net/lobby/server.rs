//! A lobby: both versions on one port.

use std::cmp::Reverse;
use std::collections::{BTreeMap, VecDeque};
use std::fmt::Display;
use std::net::{Ipv4Addr, SocketAddr, SocketAddrV4};
use std::time::{Duration, Instant};

use super::addresses::{ipv4, networks};
use super::beacon;
use super::complaints::Complaints;
use super::visitor::{Visit, Visitor};
use crate::lobby::{
    Announcement, Change, Directory, Link, MOST_SERVERS, PORT, Quota, Record, is_listable,
};
use crate::net::tcp::{Listener, Stream};
use crate::net::{Driver, Io, Ready};
use crate::{Error, Result};

const ACCEPTS_PER_ROUND: usize = 64;
const REPLY_BYTES_PER_ROUND: usize = 1 << 20;
/// What all unfinished replies may hold: some 35 of the longest.
const MOST_QUEUED_BYTES: usize = 16 << 20;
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
    /// Beyond this many connections, the host that has most loses its quietest.
    pub max_connections: usize,
    /// How long a peer may take over one request or one reply.
    pub request_timeout: Duration,
    /// Whether to broadcast the announcement by which today's game finds a lobby.
    pub announce: bool,
}

impl Default for LobbyConfig {
    fn default() -> Self {
        Self {
            address: (Ipv4Addr::UNSPECIFIED, PORT).into(),
            quota: Quota::default(),
            max_connections: 256,
            request_timeout: Duration::from_secs(10),
            announce: true,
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
    directory: Directory,
    /// In the order in which they will be served.
    visitors: VecDeque<Visitor>,
    /// When to look at the machine's networks and announce there.
    next_survey: Instant,
    complaints: Complaints,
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
            directory: Directory::new(config.quota),
            visitors: VecDeque::new(),
            next_survey: now,
            complaints: Complaints::default(),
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

    pub(super) fn set_resident(&mut self, record: Record) {
        self.directory.set_resident(record);
    }

    fn survey(&mut self, io: &mut Io, now: Instant) {
        self.next_survey = now + Announcement::PERIOD;
        let networks = if self.address.ip().is_loopback() { Ok(Vec::new()) } else { networks() };
        let networks = networks.unwrap_or_else(|error| {
            self.complain(io, error, now);
            Vec::new()
        });
        self.directory.set_own_addresses(networks.iter().map(|it| it.address).collect());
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

    fn accept(&mut self, io: &mut Io, now: Instant) {
        for _ in 0..ACCEPTS_PER_ROUND {
            match self.listener.accept(io, now) {
                Ok(Some((stream, peer))) => match link(&stream, peer) {
                    Some(link) => self.visitors.push_back(Visitor::new(stream, link, now)),
                    None => stream.close(io),
                },
                Ok(None) => return,
                Err(error) => return self.complain(io, error, now),
            }
        }
    }

    fn serve(&mut self, io: &mut Io, now: Instant) {
        let mut reply_bytes = 0;
        for _ in 0..self.visitors.len() {
            let Some(mut visitor) = self.visitors.pop_front() else { return };
            let queued_before = visitor.queued();
            let visit = visitor.read(&mut self.directory, now);
            reply_bytes += visitor.queued() - queued_before;
            visitor.write();
            match visit {
                Ok(Visit::Continues) if !visitor.stream.is_broken() => {
                    match visitor.check_pace(self.config.request_timeout, now) {
                        Ok(()) => self.visitors.push_back(visitor),
                        Err(error) => self.turn_away(io, visitor, error, now),
                    }
                }
                Ok(_) => visitor.stream.close(io),
                Err(error) => self.turn_away(io, visitor, error, now),
            }
            if reply_bytes >= REPLY_BYTES_PER_ROUND {
                return;
            }
        }
    }

    /// Runs after `serve`, so that a registration gets through a full lobby and displaces nobody.
    fn shed_load(&mut self, io: &mut Io, now: Instant) {
        let most = self.config.max_connections;
        while let Some(visitor) = self.take_greediest(most, |_| 1) {
            let why = format!("the lobby has reached its limit of {most} connections");
            self.turn_away(io, visitor, why, now);
        }
        while let Some(visitor) = self.take_greediest(MOST_QUEUED_BYTES, Visitor::queued) {
            self.turn_away(io, visitor, "too many replies are unread", now);
        }
    }

    /// If the visitors cost more than `budget`, takes the quietest from the host that costs most.
    fn take_greediest(&mut self, budget: usize, cost: fn(&Visitor) -> usize) -> Option<Visitor> {
        if self.visitors.iter().map(cost).sum::<usize>() <= budget {
            return None;
        }
        let mut by_host = BTreeMap::<Ipv4Addr, usize>::new();
        for visitor in &self.visitors {
            *by_host.entry(visitor.link.peer).or_default() += cost(visitor);
        }
        let costly = self.visitors.iter().enumerate().filter(|(_, visitor)| cost(visitor) > 0);
        let (at, _) = costly.max_by_key(|(_, visitor)| {
            (by_host[&visitor.link.peer], !visitor.has_asked(), Reverse(visitor.last_active))
        })?;
        self.visitors.remove(at)
    }

    fn turn_away(&mut self, io: &mut Io, visitor: Visitor, why: impl Display, now: Instant) {
        self.complain(io, format_args!("turned {} away: {why}", visitor.link.peer), now);
        visitor.stream.close(io);
    }

    fn complain(&mut self, io: &mut Io, what: impl Display, now: Instant) {
        self.complaints.warn(&mut io.log, format_args!("lobby: {what}"), now);
    }
}

/// Prepares a new connection. Fails only for one that its peer has already reset.
fn link(stream: &Stream, peer: SocketAddr) -> Option<Link> {
    stream.limit_send_buffer(SEND_BUFFER_BYTES).ok()?;
    let local = stream.local_address().ok()?;
    Some(Link { peer: *ipv4(peer).ok()?.ip(), local: *ipv4(local).ok()?.ip() })
}

impl Driver for Lobby {
    fn on_ready(&mut self, _io: &mut Io, ready: Ready, now: Instant) {
        self.listener.on_ready(ready, now);
        self.visitors.iter_mut().for_each(|visitor| visitor.stream.on_ready(ready));
    }

    fn advance(&mut self, io: &mut Io, now: Instant) {
        if self.next_survey <= now {
            self.survey(io, now);
        }
        self.directory.expire(now);
        self.accept(io, now);
        self.serve(io, now);
        self.shed_load(io, now);
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        let patience = self.config.request_timeout;
        let visitors = self.visitors.iter().map(|visitor| visitor.deadline(patience, now));
        let own = [self.listener.deadline(), self.directory.deadline(), Some(self.next_survey)];
        visitors.chain(own).flatten().min()
    }

    fn has_events(&self) -> bool {
        self.directory.has_changes()
    }
}
