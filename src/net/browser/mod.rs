//! A server browser: it asks every server that SSLP finds, or that it is given, for its details,
//! again and again, and lists each once however many addresses it has.

mod inquiry;

use std::collections::{BTreeMap, BTreeSet};
use std::iter;
use std::net::SocketAddr;
use std::time::{Duration, Instant};

use super::discovery::Discovery;
use super::{Driver, Io, Ready};
use crate::protocol::{OwnedFrame, Question};
use crate::sslp::{self, Change};
use crate::{Error, ErrorKind, Result};
use inquiry::Inquiry;

/// Between two questions to one address.
const PERIOD: Duration = Duration::from_secs(1);
/// An address that keeps failing is asked ever less often, down to this many periods.
const LONGEST_REST: u32 = 4;
/// A server is listed until it has failed to answer so many times in a row.
const PATIENCE: u32 = 2;
const MOST_INQUIRIES: usize = 64;
const MOST_GIVEN: usize = 256;
/// How long after its own advertisement a server's advertisement of its protocol may still come.
const PROTOCOL_GRACE: Duration = Duration::from_millis(300);

/// What a server last said.
#[derive(Clone, Debug)]
pub struct Answer {
    /// The same at each of its addresses.
    pub id: u64,
    /// Where it was asked.
    pub address: SocketAddr,
    /// How long it took.
    pub round_trip: Duration,
    /// What it said.
    pub frame: OwnedFrame,
}

/// What has become of a server since the caller last heard of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    /// It has answered for the first time.
    Found,
    /// It says something else, or has moved. A new round trip alone is no news.
    Changed,
    /// It is no longer advertised, or no longer answers.
    Lost,
}

#[derive(Debug)]
struct Place {
    inquiry: Option<Inquiry>,
    due: Instant,
    failures: u32,
    answer: Option<Answer>,
}

/// The servers of one SSLP search.
#[derive(Debug)]
pub struct Browser {
    /// Where they are found.
    pub discovery: Discovery,
    /// Whether the caller takes the discovery's events. If not, they are thrown away.
    pub shares_discovery: bool,
    search: sslp::Id,
    /// With none, nobody is asked.
    question: Option<Question>,
    /// See [`Browser::ask_only_those_found_by`].
    protocol_search: Option<sslp::Id>,
    /// The addresses that only `search` has found, which are not asked, and when each was found.
    unconfirmed: BTreeMap<SocketAddr, Instant>,
    given: BTreeSet<SocketAddr>,
    places: BTreeMap<SocketAddr, Place>,
    /// By id: what is so, and what the caller has been told.
    listed: BTreeMap<u64, Answer>,
    told: BTreeMap<u64, Answer>,
}

impl Browser {
    /// Follows a search that `discovery` has begun.
    pub fn new(discovery: Discovery, search: sslp::Id, question: Option<Question>) -> Self {
        Self {
            discovery,
            shares_discovery: false,
            search,
            question,
            protocol_search: None,
            unconfirmed: BTreeMap::new(),
            given: BTreeSet::new(),
            places: BTreeMap::new(),
            listed: BTreeMap::new(),
            told: BTreeMap::new(),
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

    /// Also asks at an address, whether or not anything is advertised there.
    pub fn add(&mut self, address: SocketAddr, now: Instant) -> Result<()> {
        if self.given.len() == MOST_GIVEN && !self.given.contains(&address) {
            let message = format!("a browser takes at most {MOST_GIVEN} addresses");
            return Err(Error::new(ErrorKind::Limit, message));
        }
        self.given.insert(address);
        self.visit(address, now);
        Ok(())
    }

    /// Every server that answers, in order of id.
    pub fn servers(&self) -> impl Iterator<Item = &Answer> {
        self.listed.values()
    }

    /// Whether an address has yet to answer, or fail, for the first time.
    pub fn is_waiting_for(&self, address: SocketAddr) -> bool {
        self.places.get(&address).is_some_and(|it| it.answer.is_none() && it.failures == 0)
            || self.unconfirmed.get(&address).is_some_and(|found| found.elapsed() < PROTOCOL_GRACE)
    }

    /// What was last said at one address.
    pub fn answer_at(&self, address: SocketAddr) -> Option<&Answer> {
        self.places.get(&address)?.answer.as_ref()
    }

    /// Takes one piece of news. What is not taken is merged, so it cannot pile up.
    pub fn poll_event(&mut self) -> Option<(News, Answer)> {
        let (news, answer) = self.next_news().map(|(news, answer)| (news, answer.clone()))?;
        match news {
            News::Lost => self.told.remove(&answer.id),
            _ => self.told.insert(answer.id, answer.clone()),
        };
        Some((news, answer))
    }

    fn next_news(&self) -> Option<(News, &Answer)> {
        let lost = self.told.values().find(|old| !self.listed.contains_key(&old.id));
        lost.map(|old| (News::Lost, old)).or_else(|| {
            self.listed.values().find_map(|new| match self.told.get(&new.id) {
                None => Some((News::Found, new)),
                Some(old) if old.frame == new.frame && old.address == new.address => None,
                Some(_) => Some((News::Changed, new)),
            })
        })
    }

    fn visit(&mut self, address: SocketAddr, now: Instant) {
        if self.question.is_some() {
            let new = Place { inquiry: None, due: now, failures: 0, answer: None };
            self.places.entry(address).or_insert(new);
        }
    }

    fn addresses_found_by(&self, search: sslp::Id) -> BTreeSet<SocketAddr> {
        let known = (0..).map_while(|index| self.discovery.known(search, index).ok()?);
        let addresses = known.filter_map(|event| match event.change {
            Change::Found(instance) => Some(instance.address.into()),
            _ => None,
        });
        addresses.collect()
    }

    fn follow_discovery(&mut self, io: &mut Io, now: Instant) {
        let mut wanted = self.addresses_found_by(self.search);
        if let Some(confirmed) = self.protocol_search.map(|search| self.addresses_found_by(search))
        {
            let since = |address| self.unconfirmed.get(address).copied().unwrap_or(now);
            self.unconfirmed = wanted.difference(&confirmed).map(|it| (*it, since(it))).collect();
            wanted.retain(|address| confirmed.contains(address));
        }
        wanted.extend(&self.given);
        self.places.retain(|address, place| {
            place
                .inquiry
                .take_if(|_| !wanted.contains(address))
                .into_iter()
                .for_each(|it| it.close(io));
            wanted.contains(address)
        });
        wanted.into_iter().for_each(|address| self.visit(address, now));
        while !self.shares_discovery && self.discovery.poll_event().is_some() {}
    }

    fn inquiries(&self) -> impl Iterator<Item = &Inquiry> {
        self.places.values().filter_map(|place| place.inquiry.as_ref())
    }

    /// Returns whether any inquiry has ended.
    fn ask(&mut self, io: &mut Io, now: Instant) -> bool {
        let (room, mut has_ended) = (MOST_INQUIRIES - self.inquiries().count(), false);
        let Some(question) = &self.question else { return false };
        let idle = self.places.iter_mut().filter(|(_, it)| it.inquiry.is_none() && it.due <= now);
        // Longest due first, so that silent addresses cannot keep the others from their turn.
        let mut idle: Vec<_> = idle.collect();
        idle.sort_by_key(|(_, place)| place.due);
        for (&address, place) in idle.into_iter().take(room) {
            match Inquiry::start(io, address, question, now) {
                Ok(inquiry) => place.inquiry = Some(inquiry),
                Err(_) => has_ended |= place.conclude(io, None, now),
            }
        }
        for place in self.places.values_mut() {
            let outcome =
                place.inquiry.as_mut().and_then(|it| it.advance(question, now).transpose());
            has_ended |= outcome.is_some_and(|outcome| place.conclude(io, outcome.ok(), now));
        }
        has_ended
    }

    /// A server keeps its address for as long as it answers there.
    fn relist(&mut self) {
        let old = std::mem::take(&mut self.listed);
        let mut answers: Vec<_> =
            self.places.values().filter_map(|it| it.answer.as_ref()).collect();
        let has_moved = |new: &Answer| old.get(&new.id).is_none_or(|it| it.address != new.address);
        answers.sort_by_key(|answer| (has_moved(answer), answer.round_trip));
        for answer in answers {
            self.listed.entry(answer.id).or_insert_with(|| answer.clone());
        }
    }
}

impl Place {
    fn conclude(&mut self, io: &mut Io, answer: Option<Answer>, now: Instant) -> bool {
        self.inquiry.take().into_iter().for_each(|inquiry| inquiry.close(io));
        self.failures = if answer.is_some() { 0 } else { self.failures.saturating_add(1) };
        self.answer = answer.or(self.answer.take().filter(|_| self.failures < PATIENCE));
        self.due = now + PERIOD * self.failures.clamp(1, LONGEST_REST);
        true
    }
}

impl Driver for Browser {
    fn on_ready(&mut self, io: &mut Io, ready: Ready, now: Instant) {
        self.discovery.on_ready(io, ready, now);
        let inquiries = self.places.values_mut().filter_map(|place| place.inquiry.as_mut());
        inquiries.for_each(|inquiry| inquiry.on_ready(ready));
    }

    fn advance(&mut self, io: &mut Io, now: Instant) {
        self.discovery.advance(io, now);
        let has_news = self.discovery.has_events();
        if has_news {
            self.follow_discovery(io, now);
        }
        if !self.shares_discovery {
            // The log says the same in words.
            self.discovery.poll_problems();
        }
        if self.ask(io, now) || has_news {
            self.relist();
        }
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        let has_room = self.inquiries().count() < MOST_INQUIRIES;
        let places = self.places.values().filter_map(|place| match &place.inquiry {
            Some(inquiry) => Some(inquiry.give_up),
            None => has_room.then_some(place.due),
        });
        places.chain(self.discovery.deadline(now)).min()
    }

    fn has_events(&self) -> bool {
        self.discovery.has_events() || self.next_news().is_some()
    }

    fn shut_down(&mut self, io: &mut Io, now: Instant) {
        self.discovery.shut_down(io, now);
    }
}
