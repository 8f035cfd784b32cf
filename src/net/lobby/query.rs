//! Asking a lobby for its list.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::addresses::LobbyAddress;
use super::exchange::Exchange;
use crate::lobby::{Filter, Record, Version};
use crate::net::{Driver, Io, Ready};
use crate::{Error, ErrorKind, Result};

/// The settings of a query.
#[derive(Clone, Copy, Debug)]
pub struct QueryConfig {
    /// The lobby's address.
    pub lobby: LobbyAddress,
    /// The game type to list.
    pub filter: Filter,
    /// The SSGL version to ask in. `None` asks in both, and accepts a lobby that speaks only one.
    pub version: Option<Version>,
    /// How long the answer may take.
    pub timeout: Duration,
}

impl QueryConfig {
    /// This is ample, since every lobby answers a connection's first request at once.
    pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(5);
}

/// An event of a query.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum QueryEvent {
    /// One listed server. Those of version 1 come before those of version 2.
    Server(Record),
    /// The list is complete, or the query has failed.
    End(Result<()>),
}

/// One request for the list. Its events are [`QueryEvent`]s.
#[derive(Debug)]
pub struct Query {
    config: QueryConfig,
    in_progress: Vec<(Version, Exchange)>,
    /// The versions in which the lobby has closed the connection without a reply. That may mean
    /// that it lacks the version. But a lobby also does so when it is full, or when this process
    /// was paused for too long, so each of these is tried once more, one at a time.
    to_retry: Vec<Version>,
    is_second_try: bool,
    answers: Vec<Result<Vec<Record>>>,
    events: VecDeque<QueryEvent>,
}

impl Query {
    /// Starts the query. If the lobby cannot be reached, that is reported as an event.
    pub fn start(io: &mut Io, config: QueryConfig, now: Instant) -> Result<Self> {
        if config.timeout.is_zero() || now.checked_add(config.timeout).is_none() {
            return Err(Error::invalid(format_args!(
                "a timeout of {:?} is no use",
                config.timeout
            )));
        }
        let (in_progress, to_retry, answers, events) = Default::default();
        let mut query =
            Self { config, in_progress, to_retry, is_second_try: false, answers, events };
        query.restart(io, now);
        Ok(query)
    }

    /// Discards the previous request, whether or not it was answered, and asks again.
    pub fn restart(&mut self, io: &mut Io, now: Instant) {
        self.shut_down(io, now);
        self.answers.clear();
        self.events.clear();
        self.to_retry.clear();
        self.is_second_try = false;
        let wanted = self.config.version;
        for version in
            Version::ALL.into_iter().filter(|&each| wanted.is_none_or(|only| only == each))
        {
            self.ask(version, now);
        }
        self.advance(io, now);
    }

    /// Takes the next event.
    pub fn next_event(&mut self) -> Option<QueryEvent> {
        self.events.pop_front()
    }

    fn ask(&mut self, version: Version, now: Instant) {
        self.in_progress
            .push((version, Exchange::new(self.config.lobby, self.config.timeout, now)));
    }

    fn record_answer(&mut self, version: Version, answer: Result<Vec<Record>>) {
        if is_hang_up(&answer) && !self.is_second_try {
            self.to_retry.push(version);
        } else {
            self.answers.push(answer);
        }
    }

    fn finish_if_complete(&mut self, io: &mut Io) {
        if !self.in_progress.is_empty() || self.answers.is_empty() {
            return;
        }
        let end = merge(std::mem::take(&mut self.answers), self.config.lobby)
            .map(|records| self.events.extend(records.into_iter().map(QueryEvent::Server)))
            .inspect_err(|error| io.log.warn(error));
        self.events.push_back(QueryEvent::End(end));
    }
}

fn is_hang_up(answer: &Result<Vec<Record>>) -> bool {
    answer.as_ref().is_err_and(|error| error.kind() == ErrorKind::Rejected)
}

/// Merges the answers of the two versions. The game's lobbies speak one version, and close the
/// connection on the other.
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
        for (_, exchange) in &mut self.in_progress {
            exchange.on_ready(ready);
        }
    }

    fn advance(&mut self, io: &mut Io, now: Instant) {
        for (version, mut exchange) in std::mem::take(&mut self.in_progress) {
            match exchange.list(io, version, self.config.filter, now).transpose() {
                None => self.in_progress.push((version, exchange)),
                Some(answer) => {
                    exchange.close(io);
                    self.record_answer(version, answer);
                }
            }
        }
        if self.in_progress.is_empty()
            && let Some(version) = self.to_retry.pop()
        {
            self.is_second_try = true;
            self.ask(version, now);
        }
        self.finish_if_complete(io);
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        self.in_progress.iter().map(|(_, exchange)| exchange.deadline(now)).min()
    }

    fn has_events(&self) -> bool {
        !self.events.is_empty()
    }

    fn shut_down(&mut self, io: &mut Io, _now: Instant) {
        for (_, exchange) in self.in_progress.drain(..) {
            exchange.close(io);
        }
    }
}
