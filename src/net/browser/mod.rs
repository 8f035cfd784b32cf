//! A server browser. It repeatedly queries the details of every server that SSLP finds or that the
//! application adds. A server with several addresses is listed once.

mod query;

use std::collections::{BTreeMap, BTreeSet};
use std::iter;
use std::net::SocketAddr;
use std::time::{Duration, Instant};

use super::discovery::Discovery;
use super::{Driver, Io, Ready};
use crate::protocol::{InfoRequest, OwnedFrame};
use crate::sslp;
use crate::{Error, ErrorKind, Result};
use query::Query;

/// The interval between queries to one address.
const QUERY_INTERVAL: Duration = Duration::from_secs(1);
/// Each failure in a row adds one interval to an address's wait, up to this many intervals.
const MAX_BACKOFF_INTERVALS: u32 = 4;
/// A server is removed from the list after this many failed queries in a row.
const MAX_FAILURES: u32 = 2;
const MAX_CONCURRENT_QUERIES: usize = 64;
const MAX_ADDED_ADDRESSES: usize = 256;
/// A server advertises both its game and its protocol. This is how long to wait for the second
/// advertisement after the first.
const PROTOCOL_GRACE: Duration = Duration::from_millis(300);

/// A server's latest answer.
#[derive(Clone, Debug)]
pub struct Answer {
    /// The server's id, which is the same at each of its addresses.
    pub id: u64,
    /// The address that was queried.
    pub address: SocketAddr,
    /// The time from sending the question to receiving the answer.
    pub round_trip: Duration,
    /// The answer itself.
    pub frame: OwnedFrame,
}

/// How a server has changed since its previous event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ServerChange {
    /// The server has answered for the first time.
    Found,
    /// The server's answer or address has changed. A new round-trip time alone does not count.
    Changed,
    /// The server is no longer advertised, or no longer answers.
    Lost,
}

/// The state of the queries to one address.
#[derive(Debug)]
struct Endpoint {
    query: Option<Query>,
    due: Instant,
    failures: u32,
    answer: Option<Answer>,
}

/// Lists the servers that one SSLP search finds.
#[derive(Debug)]
pub struct Browser {
    /// The discovery driver that runs the search.
    pub discovery: Discovery,
    /// Whether the caller takes the events of `discovery`. If it does not, the browser discards
    /// them.
    pub shares_discovery: bool,
    search: sslp::Id,
    /// The question to send to each server. If it is `None`, no server is queried.
    question: Option<InfoRequest>,
    /// See [`Browser::ask_only_those_found_by`].
    protocol_search: Option<sslp::Id>,
    /// The addresses that only `search` has found, which are not asked, and when each was found.
    unconfirmed: BTreeMap<SocketAddr, Instant>,
    /// The addresses that were passed to [`Browser::add`].
    added: BTreeSet<SocketAddr>,
    endpoints: BTreeMap<SocketAddr, Endpoint>,
    /// The servers that currently answer, by id.
    listed: BTreeMap<u64, Answer>,
    /// The servers as the events so far have described them, by id.
    reported: BTreeMap<u64, Answer>,
}

impl Browser {
    /// Creates a browser for a search that `discovery` has started.
    pub fn new(discovery: Discovery, search: sslp::Id, question: Option<InfoRequest>) -> Self {
        Self {
            discovery,
            shares_discovery: false,
            search,
            question,
            protocol_search: None,
            unconfirmed: BTreeMap::new(),
            added: BTreeSet::new(),
            endpoints: BTreeMap::new(),
            listed: BTreeMap::new(),
            reported: BTreeMap::new(),
        }
    }

    /// Connects only to the services that a second search, for the protocol's tag, finds too. This
    /// is for a service type that may belong to another program, whose port must be left alone.
    pub fn ask_only_those_found_by(&mut self, protocol_search: sslp::Id) {
        self.protocol_search = Some(protocol_search);
    }

    /// Takes the oldest SSLP event of the browser's own search.
    pub fn poll_search_event(&mut self) -> Option<sslp::Event> {
        iter::from_fn(|| self.discovery.poll_event()).find(|event| event.search == self.search)
    }

    /// Adds an address to query, whether or not a server is advertised there.
    pub fn add(&mut self, address: SocketAddr, now: Instant) -> Result<()> {
        if self.added.len() == MAX_ADDED_ADDRESSES && !self.added.contains(&address) {
            let message = format!("a browser takes at most {MAX_ADDED_ADDRESSES} addresses");
            return Err(Error::new(ErrorKind::Limit, message));
        }
        self.added.insert(address);
        self.track(address, now);
        Ok(())
    }

    /// Every server that answers, in order of id.
    pub fn servers(&self) -> impl Iterator<Item = &Answer> {
        self.listed.values()
    }

    /// Whether the first query to `address` has neither been answered nor failed yet.
    pub fn is_waiting_for(&self, address: SocketAddr) -> bool {
        self.endpoints
            .get(&address)
            .is_some_and(|endpoint| endpoint.answer.is_none() && endpoint.failures == 0)
            || self.unconfirmed.get(&address).is_some_and(|found| found.elapsed() < PROTOCOL_GRACE)
    }

    /// The latest answer from `address`.
    pub fn answer_at(&self, address: SocketAddr) -> Option<&Answer> {
        self.endpoints.get(&address)?.answer.as_ref()
    }

    /// Takes the next change. Changes to one server are merged, so they cannot pile up.
    pub fn poll_event(&mut self) -> Option<(ServerChange, Answer)> {
        let (change, answer) =
            self.next_change().map(|(change, answer)| (change, answer.clone()))?;
        match change {
            ServerChange::Lost => self.reported.remove(&answer.id),
            _ => self.reported.insert(answer.id, answer.clone()),
        };
        Some((change, answer))
    }

    fn next_change(&self) -> Option<(ServerChange, &Answer)> {
        let lost = self.reported.values().find(|old| !self.listed.contains_key(&old.id));
        lost.map(|old| (ServerChange::Lost, old)).or_else(|| {
            self.listed.values().find_map(|new| match self.reported.get(&new.id) {
                None => Some((ServerChange::Found, new)),
                Some(old) if old.frame == new.frame && old.address == new.address => None,
                Some(_) => Some((ServerChange::Changed, new)),
            })
        })
    }

    fn track(&mut self, address: SocketAddr, now: Instant) {
        if self.question.is_some() {
            let new = Endpoint { query: None, due: now, failures: 0, answer: None };
            self.endpoints.entry(address).or_insert(new);
        }
    }

    fn addresses_found_by(&self, search: sslp::Id) -> BTreeSet<SocketAddr> {
        let known = (0..).map_while(|index| self.discovery.known(search, index).ok()?);
        let addresses = known.filter_map(|event| match event.change {
            sslp::Change::Found(instance) => Some(instance.address.into()),
            _ => None,
        });
        addresses.collect()
    }

    fn follow_discovery(&mut self, io: &mut Io, now: Instant) {
        let mut wanted = self.addresses_found_by(self.search);
        if let Some(confirmed) = self.protocol_search.map(|search| self.addresses_found_by(search))
        {
            let since = |address| self.unconfirmed.get(address).copied().unwrap_or(now);
            self.unconfirmed =
                wanted.difference(&confirmed).map(|address| (*address, since(address))).collect();
            wanted.retain(|address| confirmed.contains(address));
        }
        wanted.extend(&self.added);
        self.endpoints.retain(|address, endpoint| {
            if let Some(query) = endpoint.query.take_if(|_| !wanted.contains(address)) {
                query.close(io);
            }
            wanted.contains(address)
        });
        for address in wanted {
            self.track(address, now);
        }
        while !self.shares_discovery && self.discovery.poll_event().is_some() {}
    }

    fn queries(&self) -> impl Iterator<Item = &Query> {
        self.endpoints.values().filter_map(|endpoint| endpoint.query.as_ref())
    }

    /// Starts the queries that are due and advances those in progress. Returns whether any has
    /// ended.
    fn run_queries(&mut self, io: &mut Io, now: Instant) -> bool {
        let (room, mut has_ended) = (MAX_CONCURRENT_QUERIES - self.queries().count(), false);
        let Some(question) = &self.question else { return false };
        let idle = self
            .endpoints
            .iter_mut()
            .filter(|(_, endpoint)| endpoint.query.is_none() && endpoint.due <= now);
        // The most overdue go first, so that addresses that never answer cannot starve the others.
        let mut idle: Vec<_> = idle.collect();
        idle.sort_by_key(|(_, endpoint)| endpoint.due);
        for (&address, endpoint) in idle.into_iter().take(room) {
            match Query::start(io, address, question, now) {
                Ok(query) => endpoint.query = Some(query),
                Err(_) => {
                    endpoint.finish_query(io, None, now);
                    has_ended = true;
                }
            }
        }
        for endpoint in self.endpoints.values_mut() {
            let outcome =
                endpoint.query.as_mut().and_then(|query| query.advance(question, now).transpose());
            if let Some(outcome) = outcome {
                endpoint.finish_query(io, outcome.ok(), now);
                has_ended = true;
            }
        }
        has_ended
    }

    /// Rebuilds the list from the latest answers. A server with several addresses stays at its
    /// listed one for as long as it answers there.
    fn rebuild_list(&mut self) {
        let old = std::mem::take(&mut self.listed);
        let mut answers: Vec<_> =
            self.endpoints.values().filter_map(|endpoint| endpoint.answer.as_ref()).collect();
        let has_moved =
            |new: &Answer| old.get(&new.id).is_none_or(|old| old.address != new.address);
        answers.sort_by_key(|answer| (has_moved(answer), answer.round_trip));
        for answer in answers {
            self.listed.entry(answer.id).or_insert_with(|| answer.clone());
        }
    }
}

impl Endpoint {
    fn finish_query(&mut self, io: &mut Io, answer: Option<Answer>, now: Instant) {
        if let Some(query) = self.query.take() {
            query.close(io);
        }
        self.failures = if answer.is_some() { 0 } else { self.failures.saturating_add(1) };
        self.answer = answer.or(self.answer.take().filter(|_| self.failures < MAX_FAILURES));
        self.due = now + QUERY_INTERVAL * self.failures.clamp(1, MAX_BACKOFF_INTERVALS);
    }
}

impl Driver for Browser {
    fn on_ready(&mut self, io: &mut Io, ready: Ready, now: Instant) {
        self.discovery.on_ready(io, ready, now);
        for query in self.endpoints.values_mut().filter_map(|endpoint| endpoint.query.as_mut()) {
            query.on_ready(ready);
        }
    }

    fn advance(&mut self, io: &mut Io, now: Instant) {
        self.discovery.advance(io, now);
        let search_changed = self.discovery.has_events();
        if search_changed {
            self.follow_discovery(io, now);
        }
        if !self.shares_discovery {
            // Discard the problem flags, since the log reports the same problems.
            self.discovery.poll_problems();
        }
        if self.run_queries(io, now) || search_changed {
            self.rebuild_list();
        }
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        let has_room = self.queries().count() < MAX_CONCURRENT_QUERIES;
        let endpoints = self.endpoints.values().filter_map(|endpoint| match &endpoint.query {
            Some(query) => Some(query.deadline),
            None => has_room.then_some(endpoint.due),
        });
        endpoints.chain(self.discovery.deadline(now)).min()
    }

    fn has_events(&self) -> bool {
        self.discovery.has_events() || self.next_change().is_some()
    }

    fn shut_down(&mut self, io: &mut Io, now: Instant) {
        self.discovery.shut_down(io, now);
    }
}
