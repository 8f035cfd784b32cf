//! Finding game servers: by SSLP, and in every lobby that is given, runs on this machine, or
//! announces itself on the LAN.

use std::collections::BTreeMap;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, SocketAddrV4};
use std::time::{Duration, Instant};

use crate::client::{LobbyEntry, Scope, Server};
use crate::lobby::{self, Filter, Record, Text, Version};
use crate::net::discovery::{self, Discovery};
use crate::net::lobby::{AnnouncementListener, LobbyAddress, Query, QueryConfig, QueryEvent};
use crate::net::{Driver, Io, Ready, interfaces};
use crate::{Error, Result, sslp};

/// How often every lobby is asked. Two periods are a little longer than the 2 s between a lobby's
/// announcements, so by the third poll every lobby on the LAN is known.
const POLL_PERIOD: Duration = Duration::from_millis(1050);
const POLLS_TO_HEAR_THE_LAN: u32 = 3;
/// How often every lobby is asked while the client is playing.
const BACKGROUND_POLL_PERIOD: Duration = Duration::from_secs(10);
/// How long servers are given to answer by SSLP.
const SSLP_ANSWER_TIME: Duration = Duration::from_millis(500);
/// No real LAN has this many lobbies.
const MAX_LOBBIES: usize = 32;
/// This limit keeps one machine that announces many ports from hiding the other lobbies.
const MAX_LOBBIES_PER_IP: usize = 4;
const MAX_SERVERS_PER_LOBBY: usize = 256;

/// Where to look for servers.
#[derive(Clone, Copy, Debug)]
pub struct Search {
    /// A lobby to ask besides those that are found.
    pub lobby: Option<LobbyAddress>,
    /// The port of the other lobbies, and of their announcements.
    pub lobby_port: u16,
    /// SSLP's UDP port.
    pub sslp_port: u16,
    /// If set, nothing is broadcast, and nothing from another machine is heard.
    pub loopback_only: bool,
}

impl Default for Search {
    fn default() -> Self {
        Self { lobby: None, lobby_port: lobby::PORT, sslp_port: sslp::PORT, loopback_only: false }
    }
}

impl Search {
    fn discovery_config(&self) -> discovery::Config {
        let settings = sslp::Settings { port: self.sslp_port, ..Default::default() };
        let interfaces =
            Vec::from_iter(self.loopback_only.then_some(discovery::InterfaceChoice::LOOPBACK));
        discovery::Config { settings, interfaces, ..Default::default() }
    }
}

/// Keeps a list of the servers that can be found, until it is shut down. Its one event is that the
/// list has changed or the search has settled.
#[derive(Debug)]
pub struct Finder {
    /// The SSLP node, if there is one.
    pub discovery: Option<Discovery>,
    /// The node's searches, one for each service type.
    pub searches: Vec<sslp::Id>,
    search: Search,
    announcements: Option<AnnouncementListener>,
    lobbies: Vec<PolledLobby>,
    local_ips: Vec<IpAddr>,
    /// How many times the lobbies have been asked.
    polls: u32,
    next_poll: Instant,
    poll_period: Duration,
    /// When servers will have had time to answer by SSLP. It is `None` once that time has come.
    sslp_deadline: Option<Instant>,
    has_heard_lobbies: bool,
    servers: Vec<Server>,
    has_news: bool,
}

#[derive(Debug)]
struct PolledLobby {
    address: LobbyAddress,
    query: Query,
    is_answering: bool,
    /// The lobby's latest answer.
    answer: Result<Vec<Record>>,
}

impl Finder {
    /// Starts searching. If SSLP cannot be used, that is logged, and the lobbies are still asked.
    pub fn open(io: &mut Io, search: Search, scope: &Scope, now: Instant) -> Self {
        let mut finder = Self::without_sslp(io, search, scope, now);
        if !scope.service_types.is_empty()
            && let Err(cause) =
                finder.start_sslp(io, search.discovery_config(), Default::default(), scope, now)
        {
            io.log.warn(cause);
        }
        finder
    }

    /// Starts searching in the lobbies alone. [`Finder::start_sslp`] adds SSLP.
    pub fn without_sslp(io: &mut Io, search: Search, scope: &Scope, now: Instant) -> Self {
        let local_ips = interfaces::list().unwrap_or_default();
        let mut finder = Self {
            discovery: None,
            searches: Vec::new(),
            search,
            announcements: None,
            lobbies: Vec::new(),
            local_ips: local_ips.into_iter().map(|interface| interface.address.into()).collect(),
            polls: 1,
            next_poll: now + POLL_PERIOD,
            poll_period: POLL_PERIOD,
            sslp_deadline: None,
            has_heard_lobbies: false,
            servers: Vec::new(),
            has_news: false,
        };
        if scope.uses_lobbies {
            if let Some(lobby) = search.lobby {
                finder.add_lobby(io, lobby, now);
            }
            finder.add_lobby_on(io, Ipv4Addr::LOCALHOST.into(), now);
            if !search.loopback_only {
                let listener = AnnouncementListener::open(io, search.lobby_port);
                finder.announcements = listener.inspect_err(|cause| io.log.warn(cause)).ok();
            }
        }
        finder
    }

    /// Also searches by SSLP, with these settings.
    pub fn start_sslp(
        &mut self,
        io: &mut Io,
        config: discovery::Config,
        port_rules: sslp::PortRules,
        scope: &Scope,
        now: Instant,
    ) -> Result<()> {
        let discovery = self.discovery.insert(Discovery::new(io, config, now)?);
        for service_type in &scope.service_types {
            let search = |node: &mut sslp::Node, now| node.find(now, service_type, port_rules);
            self.searches.push(discovery.change(io, search)?);
        }
        self.sslp_deadline = Some(now + SSLP_ANSWER_TIME);
        Ok(())
    }

    /// Also asks the lobby on the machine with this address, if there is one.
    pub fn add_lobby_on(&mut self, io: &mut Io, ip: IpAddr, now: Instant) {
        if let IpAddr::V4(ip) = ip {
            self.add_lobby(io, SocketAddrV4::new(ip, self.search.lobby_port).into(), now);
        }
    }

    /// Asks the lobbies less often from now on.
    pub fn move_to_background(&mut self) {
        self.poll_period = BACKGROUND_POLL_PERIOD;
    }

    /// The servers that are known now, in order of [`Server::id`].
    pub fn servers(&self) -> &[Server] {
        &self.servers
    }

    /// Returns whether the list has changed, or the search has settled, since the last call.
    pub fn take_news(&mut self) -> bool {
        std::mem::take(&mut self.has_news)
    }

    /// Whether every lobby has had time to announce itself and to answer. This becomes true just as
    /// a poll ends, so that the lists are fresh at that moment.
    pub fn has_heard_lobbies(&self) -> bool {
        self.has_heard_lobbies
    }

    /// Whether every server that is running has had time to be found.
    pub fn is_settled(&self) -> bool {
        self.has_heard_lobbies && self.sslp_deadline.is_none()
    }

    /// Why the lobby in [`Search::lobby`] did not answer the last time, if it did not.
    pub fn given_lobby_failure(&self) -> Option<&Error> {
        let given = self.lobbies.iter().find(|lobby| Some(lobby.address) == self.search.lobby)?;
        given.answer.as_ref().err()
    }

    /// What [`Server::id`] would be for a server at this address.
    pub fn id_of(&self, address: SocketAddr) -> SocketAddr {
        let ip = address.ip().to_canonical();
        let is_local = ip.is_loopback() || self.local_ips.contains(&ip);
        SocketAddr::new(if is_local { Ipv4Addr::LOCALHOST.into() } else { ip }, address.port())
    }

    fn add_lobby(&mut self, io: &mut Io, address: LobbyAddress, now: Instant) {
        let is_on_same_ip = |it: &&PolledLobby| it.address.first().ip() == address.first().ip();
        if self.lobbies.len() < MAX_LOBBIES
            && self.lobbies.iter().filter(is_on_same_ip).count() < MAX_LOBBIES_PER_IP
            && self.lobbies.iter().all(|lobby| lobby.address != address)
        {
            let (filter, timeout) = (Filter(Text::truncated(b"*")), QueryConfig::DEFAULT_TIMEOUT);
            let config = QueryConfig { lobby: address, filter, version: None, timeout };
            let query = quietly(io, |io| Query::start(io, config, now));
            let answer = Ok(Vec::new());
            let polled =
                query.map(|query| PolledLobby { address, query, is_answering: true, answer });
            self.lobbies.extend(polled);
        }
    }

    /// Returns whether any lobby has answered.
    fn advance_lobbies(&mut self, io: &mut Io, now: Instant) -> bool {
        if let Some(listener) = &mut self.announcements {
            listener.advance(io, now);
        }
        while let Some(announcement) =
            self.announcements.as_mut().and_then(AnnouncementListener::next_lobby)
        {
            self.add_lobby(io, announcement.address.into(), now);
        }
        let is_poll_due = now >= self.next_poll;
        if is_poll_due {
            self.polls = self.polls.saturating_add(1);
            self.next_poll = now + self.poll_period;
        }
        let mut has_answer = false;
        for lobby in &mut self.lobbies {
            has_answer |= quietly(io, |io| lobby.advance(io, is_poll_due, now));
        }
        // A lobby that never answers holds the search up for one more poll.
        let polls_needed = if self.announcements.is_some() { POLLS_TO_HEAR_THE_LAN } else { 1 };
        let is_awaiting = self.lobbies.iter().any(|lobby| lobby.is_answering);
        self.has_heard_lobbies |= self.polls >= polls_needed + u32::from(is_awaiting);
        has_answer
    }

    /// Returns whether SSLP's list of services has changed.
    fn advance_sslp(&mut self, io: &mut Io, now: Instant) -> bool {
        let Some(discovery) = &mut self.discovery else { return false };
        discovery.advance(io, now);
        // The problems are discarded, because they have already been logged.
        discovery.poll_problems();
        self.sslp_deadline.take_if(|deadline| now >= *deadline);
        std::iter::from_fn(|| discovery.poll_event()).count() > 0
    }

    /// Merges what SSLP and each lobby say about the same server.
    fn collect_servers(&self) -> Vec<Server> {
        let mut servers = BTreeMap::<SocketAddr, Server>::new();
        for found in self.advertised_servers().chain(self.listed_servers()) {
            let server = servers.entry(found.id).or_insert_with(|| found.clone());
            // Of two entries for one port, the one with more clients may be left from an earlier run.
            if server.lobby_entry.is_none() || found.clients() < server.clients() {
                server.lobby_entry = found.lobby_entry;
            }
            for address in found.addresses {
                if !server.addresses.contains(&address) {
                    server.addresses.push(address);
                }
            }
        }
        servers.into_values().collect()
    }

    fn advertised_servers(&self) -> impl Iterator<Item = Server> {
        let services = self.discovery.iter().flat_map(|discovery| {
            self.searches.iter().flat_map(move |&search| {
                (0..).map_while(move |index| discovery.known(search, index).ok().flatten())
            })
        });
        services.filter_map(|event| {
            let sslp::Change::Found(service) = event.change else { return None };
            Some(Server {
                id: self.id_of(service.address.into()),
                addresses: vec![service.address.into()],
                name: service.name.as_bytes().into(),
                service_type: Some(event.kind.as_bytes().into()),
                lobby_entry: None,
            })
        })
    }

    fn listed_servers(&self) -> impl Iterator<Item = Server> {
        self.lobbies.iter().flat_map(move |lobby| {
            let records = lobby.answer.iter().flatten();
            records.map(move |record| self.listed_server(record, lobby.address.first()))
        })
    }

    fn listed_server(&self, record: &Record, lobby: SocketAddrV4) -> Server {
        let is_v2 = record.version == Version::V2;
        let ips = is_v2.then_some(record.real_ip).into_iter().chain([*record.address.ip()]);
        // To a lobby on another machine, a loopback address means that machine.
        let means_lobby =
            |ip: Ipv4Addr| ip.is_unspecified() || ip.is_loopback() && !lobby.ip().is_loopback();
        let ips = ips.map(|ip| if means_lobby(ip) { *lobby.ip() } else { ip });
        let mut addresses: Vec<_> = ips.map(|ip| (ip, record.address.port()).into()).collect();
        addresses.dedup();
        let entry = LobbyEntry {
            lobby,
            game_type: record.game_type.as_bytes().into(),
            protocol: is_v2.then(|| record.protocol.as_bytes().into()),
            instance: record.instance.as_bytes().into(),
            nickname: record.nickname.as_bytes().into(),
            // In version 1 the location is only a remark, which may change.
            location: if is_v2 { record.location.as_bytes().into() } else { Vec::new() },
            clients: is_v2.then_some(record.connections),
        };
        Server {
            id: self.id_of(addresses[0]),
            addresses,
            name: if entry.location.is_empty() { &entry.instance } else { &entry.location }.clone(),
            service_type: None,
            lobby_entry: Some(entry),
        }
    }
}

impl PolledLobby {
    /// Returns whether an answer has come.
    fn advance(&mut self, io: &mut Io, is_poll_due: bool, now: Instant) -> bool {
        if is_poll_due && !self.is_answering {
            self.is_answering = true;
            self.query.restart(io, now);
        }
        self.query.advance(io, now);
        let mut records = Vec::new();
        while let Some(event) = self.query.next_event() {
            match event {
                QueryEvent::Server(record) => records.push(record),
                QueryEvent::End(outcome) => {
                    records.truncate(MAX_SERVERS_PER_LOBBY);
                    (self.answer, self.is_answering) = (outcome.map(|()| records), false);
                    return true;
                }
            }
        }
        false
    }
}

/// Runs `work` with the log off. Most machines run no lobby, so a failed query is not worth a log
/// line.
fn quietly<T>(io: &mut Io, work: impl FnOnce(&mut Io) -> T) -> T {
    let log = std::mem::take(&mut io.log);
    let outcome = work(io);
    io.log = log;
    outcome
}

impl Driver for Finder {
    fn on_ready(&mut self, io: &mut Io, ready: Ready, now: Instant) {
        if let Some(discovery) = &mut self.discovery {
            discovery.on_ready(io, ready, now);
        }
        if let Some(listener) = &mut self.announcements {
            listener.on_ready(io, ready, now);
        }
        for lobby in &mut self.lobbies {
            lobby.query.on_ready(io, ready, now);
        }
    }

    fn advance(&mut self, io: &mut Io, now: Instant) {
        let was_settled = self.is_settled();
        if self.advance_lobbies(io, now) | self.advance_sslp(io, now) {
            let servers = self.collect_servers();
            self.has_news |= servers != self.servers;
            self.servers = servers;
        }
        self.has_news |= self.is_settled() && !was_settled;
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        // A query can end in the very call that starts it.
        let of_query =
            |query: &Query| if query.has_events() { Some(now) } else { query.deadline(now) };
        let lobbies = self.lobbies.iter().map(|lobby| of_query(&lobby.query));
        let discovery = self.discovery.iter().map(|discovery| discovery.deadline(now));
        let listener = self.announcements.iter().map(|listener| listener.deadline(now));
        let timers = [Some(self.next_poll), self.sslp_deadline];
        lobbies.chain(discovery).chain(listener).chain(timers).flatten().min()
    }

    fn has_events(&self) -> bool {
        self.has_news
    }

    fn shut_down(&mut self, io: &mut Io, now: Instant) {
        if let Some(discovery) = &mut self.discovery {
            discovery.shut_down(io, now);
        }
        if let Some(listener) = &mut self.announcements {
            listener.shut_down(io, now);
        }
        for lobby in &mut self.lobbies {
            lobby.query.shut_down(io, now);
        }
    }
}
