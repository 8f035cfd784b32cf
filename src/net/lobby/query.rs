//! Asking a lobby for its list.

use std::collections::VecDeque;
use std::net::SocketAddrV4;
use std::time::{Duration, Instant};

use super::exchange::Exchange;
use crate::lobby::{Filter, Record, Version};
use crate::net::{Driver, Io, Ready};
use crate::{Error, ErrorKind, Result};

/// What to ask, and whom.
#[derive(Clone, Copy, Debug)]
pub struct QueryConfig {
    /// Where the lobby is.
    pub lobby: SocketAddrV4,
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
        let mut query =
            Self { config, asking: Vec::new(), answers: Vec::new(), findings: VecDeque::new() };
        query.restart(io, now);
        Ok(query)
    }

    /// Forgets the last request, answered or not, and asks again.
    pub fn restart(&mut self, io: &mut Io, now: Instant) {
        self.shut_down(io, now);
        self.answers.clear();
        self.findings.clear();
        let QueryConfig { lobby, version: wanted, timeout, .. } = self.config;
        for version in Version::ALL.into_iter().filter(|&it| wanted.is_none_or(|only| only == it)) {
            match Exchange::open(io, lobby, timeout, now) {
                Ok(exchange) => self.asking.push((version, exchange)),
                Err(error) => self.answers.push(Err(error)),
            }
        }
        self.conclude(io);
    }

    /// Takes the next piece of the answer.
    pub fn next_finding(&mut self) -> Option<Finding> {
        self.findings.pop_front()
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

/// One list from each version's answer. The game's own lobbies hang up on the other version.
fn merge(mut answers: Vec<Result<Vec<Record>>>, lobby: SocketAddrV4) -> Result<Vec<Record>> {
    if answers.len() > 1 {
        answers.retain(|answer| !answer.as_ref().is_err_and(|it| it.kind() == ErrorKind::Rejected));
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
            match exchange.list(version, self.config.filter, now).transpose() {
                None => self.asking.push((version, exchange)),
                Some(answer) => {
                    exchange.close(io);
                    self.answers.push(answer);
                }
            }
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
