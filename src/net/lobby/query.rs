//! Asking a lobby for its list.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::addresses::LobbyAddress;
use super::exchange::Exchange;
use crate::lobby::{Filter, Record, Version};
use crate::net::{Driver, Io, Ready};
use crate::{Error, ErrorKind, Result};

/// What to ask, and whom.
#[derive(Clone, Copy, Debug)]
pub struct QueryConfig {
    /// Where the lobby is.
    pub lobby: LobbyAddress,
    /// The servers wanted.
    pub filter: Filter,
    /// `None` asks in both versions, and is content with a lobby that speaks one.
    pub version: Option<Version>,
    /// How long the answer may take.
    pub timeout: Duration,
}

impl QueryConfig {
    /// Ample, since every lobby answers a connection's first request at once.
    pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(5);
}

/// One piece of a lobby's answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    /// Version 1's servers come first, then version 2's.
    Server(Record),
    /// The list is whole, or there is none.
    End(Result<()>),
}

/// One request for the list. Its events are [`Finding`]s.
#[derive(Debug)]
pub struct Query {
    config: QueryConfig,
    asking: Vec<(Version, Exchange)>,
    /// The versions on which the lobby has hung up once. A lobby that is full, or tired of waiting
    /// while we were stopped, does that too, so each is asked again, alone.
    doubted: Vec<Version>,
    is_second_try: bool,
    answers: Vec<Result<Vec<Record>>>,
    findings: VecDeque<Finding>,
}

impl Query {
    /// Starts asking. A lobby that cannot be reached is an answer, not an error here.
    pub fn start(io: &mut Io, config: QueryConfig, now: Instant) -> Result<Self> {
        if config.timeout.is_zero() || now.checked_add(config.timeout).is_none() {
            return Err(Error::invalid(format_args!(
                "a timeout of {:?} is no use",
                config.timeout
            )));
        }
        let (asking, doubted, answers, findings) = Default::default();
        let mut query = Self { config, asking, doubted, is_second_try: false, answers, findings };
        query.restart(io, now);
        Ok(query)
    }

    /// Forgets the last request, answered or not, and asks again.
    pub fn restart(&mut self, io: &mut Io, now: Instant) {
        self.shut_down(io, now);
        self.answers.clear();
        self.findings.clear();
        self.doubted.clear();
        self.is_second_try = false;
        let wanted = self.config.version;
        for version in Version::ALL.into_iter().filter(|&it| wanted.is_none_or(|only| only == it)) {
            self.ask(version, now);
        }
        self.advance(io, now);
    }

    /// Takes the next piece of the answer.
    pub fn next_finding(&mut self) -> Option<Finding> {
        self.findings.pop_front()
    }

    fn ask(&mut self, version: Version, now: Instant) {
        self.asking.push((version, Exchange::new(self.config.lobby, self.config.timeout, now)));
    }

    fn note(&mut self, version: Version, answer: Result<Vec<Record>>) {
        if is_hang_up(&answer) && !self.is_second_try {
            self.doubted.push(version);
        } else {
            self.answers.push(answer);
        }
    }

    fn conclude(&mut self, io: &mut Io) {
        if !self.asking.is_empty() || self.answers.is_empty() {
            return;
        }
        let end = merge(std::mem::take(&mut self.answers), self.config.lobby)
            .map(|records| self.findings.extend(records.into_iter().map(Finding::Server)))
            .inspect_err(|error| io.log.warn(error));
        self.findings.push_back(Finding::End(end));
    }
}

fn is_hang_up(answer: &Result<Vec<Record>>) -> bool {
    answer.as_ref().is_err_and(|error| error.kind() == ErrorKind::Rejected)
}

/// One list from each version's answer. The game's own lobbies hang up on the other version.
fn merge(mut answers: Vec<Result<Vec<Record>>>, lobby: LobbyAddress) -> Result<Vec<Record>> {
    if answers.len() > 1 {
        answers.retain(|answer| !is_hang_up(answer));
    }
    if answers.is_empty() {
        let why = format!("{lobby} is not a lobby: it hung up on both versions of SSGL");
        return Err(Error::new(ErrorKind::Rejected, why));
    }
    let mut records = answers.into_iter().collect::<Result<Vec<_>>>()?.concat();
    records.sort_by_key(|record| record.version.number());
    Ok(records)
}

impl Driver for Query {
    fn on_ready(&mut self, _io: &mut Io, ready: Ready, _now: Instant) {
        self.asking.iter_mut().for_each(|(_, exchange)| exchange.on_ready(ready));
    }

    fn advance(&mut self, io: &mut Io, now: Instant) {
        for (version, mut exchange) in std::mem::take(&mut self.asking) {
            match exchange.list(io, version, self.config.filter, now).transpose() {
                None => self.asking.push((version, exchange)),
                Some(answer) => {
                    exchange.close(io);
                    self.note(version, answer);
                }
            }
        }
        if self.asking.is_empty()
            && let Some(version) = self.doubted.pop()
        {
            self.is_second_try = true;
            self.ask(version, now);
        }
        self.conclude(io);
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        self.asking.iter().map(|(_, exchange)| exchange.deadline(now)).min()
    }

    fn has_events(&self) -> bool {
        !self.findings.is_empty()
    }

    fn shut_down(&mut self, io: &mut Io, _now: Instant) {
        self.asking.drain(..).for_each(|(_, exchange)| exchange.close(io));
    }
}
