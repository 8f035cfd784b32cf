//! All the connections to our lobby, and how hosts share its time, memory and descriptors.

use std::cmp::Reverse;
use std::collections::{BTreeMap, VecDeque};
use std::fmt::Display;
use std::net::Ipv4Addr;
use std::time::{Duration, Instant};

use super::log_shares::LogShares;
use super::visitor::{Visit, Visitor};
use crate::fair_share::Shares;
use crate::lobby::Directory;
use crate::net::{Io, Ready};

const REPLY_BYTES_PER_ROUND: usize = 1 << 20;
/// With the longest reply on top, this still leaves room in the round for other hosts.
const REPLY_BYTES_PER_HOST: usize = REPLY_BYTES_PER_ROUND / 4;
/// What a short reply counts as, since it too takes a pass over the list.
const LEAST_REPLY_BYTES: usize = 8 << 10;
/// What all unfinished replies may hold: some 35 of the longest.
const MOST_QUEUED_BYTES: usize = 16 << 20;
/// Most visits are over in this time, so a full lobby serves them and displaces nobody.
const BRIEF_VISIT: Duration = Duration::from_secs(1);
/// How far such visits may go beyond the limit on connections.
const MOST_BRIEF_VISITS: usize = 32;
/// What a machine with a few servers and stations needs. It keeps them when descriptors run out.
const MODEST_CONNECTIONS: usize = 8;

/// What the lobby lends to its visitors for one round.
pub(super) struct Round<'a> {
    pub io: &'a mut Io,
    pub directory: &'a mut Directory,
    pub log_shares: &'a mut LogShares,
    pub now: Instant,
}

impl Round<'_> {
    fn turn_away(&mut self, visitor: Visitor, why: impl Display) {
        self.log_shares.turned_away(&mut self.io.log, visitor.link.peer, why, self.now);
        visitor.stream.close(self.io);
    }
}

#[derive(Debug)]
pub(super) struct Visitors {
    most: usize,
    /// In the order in which they will be answered.
    queue: VecDeque<Visitor>,
}

impl Visitors {
    pub fn new(most: usize) -> Self {
        Self { most, queue: VecDeque::new() }
    }

    pub fn add(&mut self, visitor: Visitor) {
        self.queue.push_back(visitor);
    }

    pub fn on_ready(&mut self, ready: Ready) {
        self.queue.iter_mut().for_each(|visitor| visitor.stream.on_ready(ready));
    }

    pub fn deadline(&self, now: Instant) -> Option<Instant> {
        let work = self.queue.iter().filter_map(|visitor| visitor.deadline(now));
        let mut stays: Vec<_> = match self.queue.len() > self.most {
            true => self.queue.iter().map(|visitor| visitor.arrived + BRIEF_VISIT).collect(),
            false => Vec::new(),
        };
        // When one too many will have stayed.
        stays.sort_unstable();
        work.chain(stays.get(self.most).copied()).min()
    }

    /// Reads from everybody, which is cheap, and takes the registrations.
    pub fn attend(&mut self, round: &mut Round) {
        for _ in 0..self.queue.len() {
            let Some(mut visitor) = self.queue.pop_front() else { break };
            match visitor.attend(round.directory, round.now) {
                Ok(Visit::Continues) => self.queue.push_back(visitor),
                Ok(Visit::Over) => visitor.stream.close(round.io),
                Err(error) => round.turn_away(visitor, error),
            }
        }
    }

    /// Answers as many as one round allows. Those go to the back of the queue.
    pub fn answer(&mut self, round: &mut Round) {
        let (mut spent, mut by_host) = (0, BTreeMap::<Ipv4Addr, usize>::new());
        let mut answered = Vec::new();
        for _ in 0..self.queue.len() {
            let Some(mut visitor) = self.queue.pop_front() else { break };
            let host = visitor.link.peer;
            let has_room = spent < REPLY_BYTES_PER_ROUND
                && by_host.get(&host).is_none_or(|&bytes| bytes < REPLY_BYTES_PER_HOST);
            match has_room.then(|| visitor.answer(round.directory, round.now)).flatten() {
                Some(length) => {
                    let cost = length.max(LEAST_REPLY_BYTES);
                    spent += cost;
                    *by_host.entry(host).or_default() += cost;
                    answered.push(visitor);
                }
                None => self.queue.push_back(visitor),
            }
        }
        self.queue.extend(answered);
    }

    /// Brings the connections and their replies back within the limits.
    pub fn shed_load(&mut self, round: &mut Round) {
        let (most, now) = (self.most, round.now);
        if self.queue.len() > most {
            let full = format!("the lobby has reached its limit of {most} connections");
            let has_stayed = |visitor: &Visitor| usize::from(now >= visitor.arrived + BRIEF_VISIT);
            self.shed(round, most, has_stayed, &full);
            self.shed(round, most + MOST_BRIEF_VISITS, |_| 1, &full);
        }
        self.shed(round, MOST_QUEUED_BYTES, Visitor::queued, "too many replies are unread");
    }

    /// The host that has most connections loses half of them, unless it has only a modest number.
    pub fn free_descriptors(&mut self, round: &mut Round) {
        if let Some((host, count)) = self.shares(|_| 1).largest() {
            let cost = |visitor: &Visitor| usize::from(visitor.link.peer == host);
            let budget = (count / 2).max(MODEST_CONNECTIONS);
            self.shed(round, budget, cost, "the lobby is short of descriptors");
        }
    }

    fn shed(
        &mut self,
        round: &mut Round,
        budget: usize,
        cost: impl Fn(&Visitor) -> usize,
        why: impl Display,
    ) {
        if self.queue.iter().map(&cost).sum::<usize>() <= budget {
            return;
        }
        // What has come since the poller looked may end some visits, or change who is quietest.
        self.queue.iter_mut().for_each(|visitor| visitor.stream.assume_ready());
        self.attend(round);
        while let Some(visitor) = self.take_greediest(budget, &cost) {
            round.turn_away(visitor, &why);
        }
    }

    /// If the visitors cost more than `budget`, takes the quietest from the host that costs most.
    fn take_greediest(
        &mut self,
        budget: usize,
        cost: impl Fn(&Visitor) -> usize,
    ) -> Option<Visitor> {
        if self.queue.iter().map(&cost).sum::<usize>() <= budget {
            return None;
        }
        let costly = self.queue.iter().enumerate().filter(|(_, visitor)| cost(visitor) > 0);
        let ranked =
            costly.map(|(at, it)| (it.link.peer, (it.has_asked, it.last_active, Reverse(at))));
        let (.., Reverse(at)) = self.shares(&cost).evictee(ranked)?;
        self.queue.remove(at)
    }

    fn shares(&self, cost: impl Fn(&Visitor) -> usize) -> Shares<Ipv4Addr> {
        Shares::sum(self.queue.iter().map(|visitor| (visitor.link.peer, cost(visitor))))
    }
}
