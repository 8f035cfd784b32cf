//! Finding a game server that is named instead of addressed: by SSLP, and in every lobby that is
//! given, on this machine, or heard on the LAN.

use std::collections::VecDeque;
use std::fmt;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, SocketAddrV4};
use std::time::{Duration, Instant};

use crate::lobby::{self, Filter, Record, Text, Version};
use crate::net::discovery::{self, Discovery, InterfaceChoice};
use crate::net::lobby::{AnnouncementListener, LobbyAddress, Query, QueryConfig, QueryEvent};
use crate::net::{Driver, Io, Ready};
use crate::protocol::Protocol;
use crate::sslp::{self, Change};
use crate::text::Printable;

/// How often lobbies are asked again, and SSLP's services offered again.
const REPEAT_PERIOD: Duration = Duration::from_secs(1);
/// No LAN has this many.
const MOST_LOBBIES: usize = 32;
/// So that one host that announces many ports cannot hide the others.
const MOST_LOBBIES_PER_HOST: usize = 4;
/// The addresses that one answer can make us try.
const MOST_ADDRESSES: usize = 16;

/// Where to look for a server.
#[derive(Clone, Copy, Debug)]
pub struct Search {
    /// A lobby to ask besides those that are found.
    pub lobby: Option<LobbyAddress>,
    /// The port of lobbies, and of their announcements.
    pub lobby_port: u16,
    /// SSLP's port.
    pub sslp_port: u16,
    /// The SSLP type to look for, if that is not the tag of a protocol.
    pub service: Option<sslp::Field>,
    /// Nothing is broadcast, and nothing from outside is heard.
    pub loopback_only: bool,
}

impl Default for Search {
    fn default() -> Self {
        Self {
            lobby: None,
            lobby_port: lobby::PORT,
            sslp_port: sslp::PORT,
            service: None,
            loopback_only: false,
        }
    }
}

/// Which server is looked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Wanted {
    Any,
    /// By any of its names, in any case, and perhaps only on one host.
    Named(Vec<u8>, Option<IpAddr>),
    /// By its location in a lobby, exactly.
    Location(Vec<u8>),
    /// Any on one host.
    On(IpAddr),
    /// The one that listens here.
    At(SocketAddr),
}

impl Wanted {
    fn matches(&self, names: &[&[u8]], location: &[u8], addresses: &[SocketAddr]) -> bool {
        match self {
            Self::Any => true,
            Self::Named(wanted, host) => {
                names.iter().chain([&location]).any(|name| name.eq_ignore_ascii_case(wanted))
                    && host.is_none_or(|host| addresses.iter().any(|it| it.ip() == host))
            }
            Self::Location(wanted) => wanted == location,
            Self::On(host) => addresses.iter().any(|address| address.ip() == *host),
            Self::At(address) => addresses.contains(address),
        }
    }
}

impl fmt::Display for Wanted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Any => f.write_str("server"),
            Self::Named(name, _) => write!(f, "server named \"{}\"", Printable(name)),
            Self::Location(location) => write!(f, "server for \"{}\"", Printable(location)),
            Self::On(host) => write!(f, "server on {host}"),
            Self::At(address) => write!(f, "server at {address}"),
        }
    }
}

/// A server that matches, as SSLP or a lobby tells of it.
#[derive(Clone, Debug)]
pub(super) struct Sighting {
    /// The tag of its protocol, which may be one that we do not speak.
    pub(super) protocol: Vec<u8>,
    /// The name by which it can be found again.
    pub(super) name: Vec<u8>,
    /// Where it may listen. A lobby also lists a restarted server at its old port for a while.
    pub(super) addresses: Vec<SocketAddr>,
    pub(super) lobby: Option<LobbyAddress>,
}

/// Looks until it is shut down, and reports each match again every second.
#[derive(Debug)]
pub(super) struct Locator {
    pub(super) wanted: Wanted,
    protocols: Vec<&'static Protocol>,
    discovery: Option<Discovery>,
    searches: Vec<(sslp::Id, &'static Protocol)>,
    lookout: Option<AnnouncementListener>,
    lobbies: Vec<Asked>,
    next_repeat: Instant,
    sightings: VecDeque<Sighting>,
}

#[derive(Debug)]
struct Asked {
    lobby: LobbyAddress,
    query: Query,
    is_answered: bool,
}

impl Locator {
    /// The host of the server that was `last` reached is asked too, since a lobby often runs there.
    /// One way of looking that cannot be opened leaves the others.
    pub(super) fn open(
        io: &mut Io,
        wanted: Wanted,
        mut search: Search,
        last: Option<IpAddr>,
        protocols: &[&'static Protocol],
        now: Instant,
    ) -> Self {
        let last_host = if let Wanted::On(host) = wanted { Some(host) } else { last };
        // Who was told to join this machine by its address has not asked for broadcasts.
        search.loopback_only |= last_host.is_some_and(|host| host.is_loopback())
            && matches!(wanted, Wanted::On(_) | Wanted::At(_) | Wanted::Named(_, Some(_)));
        let mut locator = Self {
            protocols: protocols.into(),
            discovery: None,
            searches: Vec::new(),
            lookout: None,
            lobbies: Vec::new(),
            next_repeat: now + REPEAT_PERIOD,
            sightings: VecDeque::new(),
            wanted,
        };
        search.lobby.into_iter().for_each(|lobby| locator.ask(io, lobby, now));
        // Locations mean something only within one lobby's game.
        if matches!(locator.wanted, Wanted::Location(_)) && search.lobby.is_some() {
            return locator;
        }
        for host in last_host.into_iter().chain([Ipv4Addr::LOCALHOST.into()]) {
            if let IpAddr::V4(host) = host {
                locator.ask(io, SocketAddrV4::new(host, search.lobby_port), now);
            }
        }
        if !search.loopback_only {
            let lookout = AnnouncementListener::open(io, search.lobby_port);
            locator.lookout = lookout.inspect_err(|cause| io.log.warn(cause)).ok();
        }
        if !matches!(locator.wanted, Wanted::Location(_))
            && let Err(cause) = locator.start_sslp(io, search, now)
        {
            io.log.warn(cause);
        }
        locator
    }

    pub(super) fn next_sighting(&mut self) -> Option<Sighting> {
        self.sightings.pop_front()
    }

    fn start_sslp(&mut self, io: &mut Io, search: Search, now: Instant) -> crate::Result<()> {
        let settings = sslp::Settings { port: search.sslp_port, ..Default::default() };
        let interfaces =
            if search.loopback_only { vec![InterfaceChoice::LOOPBACK] } else { Vec::new() };
        let config = discovery::Config { settings, interfaces, ..Default::default() };
        let discovery = self.discovery.insert(Discovery::new(io, config, now)?);
        for &protocol in &self.protocols {
            let kind = search.service.as_ref().map_or(protocol.tag.as_bytes(), |it| it.as_bytes());
            let id = discovery.change(io, |node, now| node.find(now, kind, Default::default()))?;
            self.searches.push((id, protocol));
            if search.service.is_none() && self.wanted != Wanted::Any {
                let kind = crate::bridge::replay::service_type(protocol);
                let id = discovery.change(io, |it, now| it.find(now, &kind, Default::default()))?;
                self.searches.push((id, protocol));
            }
        }
        Ok(())
    }

    fn ask(&mut self, io: &mut Io, lobby: impl Into<LobbyAddress>, now: Instant) {
        let lobby = lobby.into();
        let neighbours =
            self.lobbies.iter().filter(|it| it.lobby.first().ip() == lobby.first().ip());
        if self.protocols.iter().any(|protocol| crate::bridge::Game::of(protocol).is_some())
            && self.lobbies.len() < MOST_LOBBIES
            && neighbours.count() < MOST_LOBBIES_PER_HOST
            && self.lobbies.iter().all(|it| it.lobby != lobby)
        {
            let (filter, timeout) = (Filter(Text::truncated(b"*")), QueryConfig::DEFAULT_TIMEOUT);
            let config = QueryConfig { lobby, filter, version: None, timeout };
            let asked = |query| Asked { lobby, query, is_answered: false };
            self.lobbies.extend(Query::start(io, config, now).map(asked));
        }
    }

    fn hear_sslp(&mut self, is_repeat: bool) {
        let Some(discovery) = &mut self.discovery else { return };
        discovery.poll_problems();
        let has_news = std::iter::from_fn(|| discovery.poll_event()).count() > 0;
        for &(search, protocol) in self.searches.iter().filter(|_| has_news || is_repeat) {
            let known = (0..).map_while(|index| discovery.known(search, index).ok().flatten());
            let sightings = known.filter_map(|event| {
                let Change::Found(found) = event.change else { return None };
                let (name, addresses) = (found.name.as_bytes(), [found.address.into()]);
                self.wanted.matches(&[name], b"", &addresses).then(|| Sighting {
                    protocol: protocol.tag.into(),
                    name: name.into(),
                    addresses: addresses.into(),
                    lobby: None,
                })
            });
            self.sightings.extend(merged(sightings));
        }
    }

    fn hear_lobbies(&mut self) {
        for Asked { lobby, query, is_answered } in &mut self.lobbies {
            let records = std::iter::from_fn(|| query.next_event()).filter_map(|it| match it {
                QueryEvent::Server(record) => Some(record),
                QueryEvent::End(_) => {
                    *is_answered = true;
                    None
                }
            });
            let sight = |record| listed(&record, *lobby, &self.wanted, &self.protocols);
            self.sightings.extend(merged(records.filter_map(sight)));
        }
    }
}

/// What a lobby's record says, if it is of a game like ours and is the one wanted.
fn listed(
    record: &Record,
    lobby: LobbyAddress,
    wanted: &Wanted,
    protocols: &[&'static Protocol],
) -> Option<Sighting> {
    let kin = protocols.iter().find(|protocol| {
        crate::bridge::Game::of(protocol).map(|game| game.listed).is_some_and(|it| {
            it.version == record.version && it.game_type.as_bytes() == record.game_type.as_bytes()
        })
    })?;
    let is_v2 = record.version == Version::V2;
    let ips = is_v2.then_some(record.real_ip).into_iter().chain([*record.address.ip()]);
    let ips = ips.map(|ip| match ip {
        // From another machine, "here" is the lobby's.
        ip if ip.is_unspecified() || ip.is_loopback() && !lobby.first().ip().is_loopback() => {
            *lobby.first().ip()
        }
        ip => ip,
    });
    let mut addresses: Vec<_> = ips.map(|ip| (ip, record.address.port()).into()).collect();
    addresses.dedup();
    // Version 1's location is only a note, which may change.
    let location = if is_v2 { record.location.as_bytes() } else { b"" };
    let names = [record.instance.as_bytes(), record.nickname.as_bytes()];
    wanted.matches(&names, location, &addresses).then(|| Sighting {
        protocol: if is_v2 { record.protocol.as_bytes() } else { kin.tag.as_bytes() }.into(),
        name: if location.is_empty() { names[0] } else { location }.into(),
        addresses,
        lobby: Some(lobby),
    })
}

/// The first server of each protocol, with every address under which it is listed.
fn merged(sightings: impl Iterator<Item = Sighting>) -> Vec<Sighting> {
    let mut merged: Vec<Sighting> = Vec::new();
    for sighting in sightings.take(MOST_ADDRESSES) {
        match merged.iter_mut().find(|first| first.protocol == sighting.protocol) {
            Some(first) => first.addresses.extend(sighting.addresses),
            None => merged.push(sighting),
        }
    }
    merged
}

impl Driver for Locator {
    fn on_ready(&mut self, io: &mut Io, ready: Ready, now: Instant) {
        self.discovery.iter_mut().for_each(|it| it.on_ready(io, ready, now));
        self.lookout.iter_mut().for_each(|it| it.on_ready(io, ready, now));
        self.lobbies.iter_mut().for_each(|it| it.query.on_ready(io, ready, now));
    }

    fn advance(&mut self, io: &mut Io, now: Instant) {
        let is_repeat = now >= self.next_repeat;
        if is_repeat {
            self.next_repeat = now + REPEAT_PERIOD;
            self.sightings.clear();
            for asked in self.lobbies.iter_mut().filter(|it| it.is_answered) {
                asked.is_answered = false;
                asked.query.restart(io, now);
            }
        }
        self.lookout.iter_mut().for_each(|it| it.advance(io, now));
        while let Some(heard) = self.lookout.as_mut().and_then(AnnouncementListener::next_lobby) {
            self.ask(io, heard.address, now);
        }
        // A lobby that is not there is the usual case, and no news for the log.
        let log = std::mem::take(&mut io.log);
        self.lobbies.iter_mut().for_each(|it| it.query.advance(io, now));
        io.log = log;
        self.discovery.iter_mut().for_each(|it| it.advance(io, now));
        self.hear_lobbies();
        self.hear_sslp(is_repeat);
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        let lobbies = self.lobbies.iter().map(|it| it.query.deadline(now));
        let discovery = self.discovery.iter().map(|it| it.deadline(now));
        let lookout = self.lookout.iter().map(|it| it.deadline(now));
        lobbies.chain(discovery).chain(lookout).flatten().chain([self.next_repeat]).min()
    }

    fn has_events(&self) -> bool {
        !self.sightings.is_empty()
    }

    fn shut_down(&mut self, io: &mut Io, now: Instant) {
        self.discovery.iter_mut().for_each(|it| it.shut_down(io, now));
        self.lookout.iter_mut().for_each(|it| it.shut_down(io, now));
        self.lobbies.iter_mut().for_each(|it| it.query.shut_down(io, now));
    }
}
