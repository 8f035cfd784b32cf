//! Keeping a game server listed in somebody's lobby.

use std::net::{Ipv4Addr, SocketAddrV4};
use std::time::{Duration, Instant};

use super::addresses::primary_address;
use super::exchange::Exchange;
use crate::lobby::{Filter, RENEWAL, Record, is_listable, registration};
use crate::net::{Driver, Io, Ready};
use crate::{Error, ErrorKind, Result};

/// How soon a failure is tried again.
const RETRY: Duration = Duration::from_secs(2);
/// How soon a new count of clients is sent. Changes within this time travel together.
const UPDATE: Duration = Duration::from_secs(1);
const TIMEOUT: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, Debug)]
enum Step {
    Register,
    /// A lobby never says whether it took a record, so we look for ours in its list.
    Confirm,
}

/// Registers a server for as long as it lives. Its events say whether the server is listed, and
/// come only when that changes.
#[derive(Debug)]
pub struct Registration {
    lobby: SocketAddrV4,
    record: Record,
    under_way: Option<(Step, Exchange)>,
    next_attempt: Instant,
    standing: Option<Result<()>>,
    is_news: bool,
}

impl Registration {
    /// Registers `record` from the first `advance` on. If its IP address is unspecified, each
    /// registration gives the one that faces the lobby.
    pub fn new(lobby: SocketAddrV4, record: Record, now: Instant) -> Result<Self> {
        let ip = *record.address.ip();
        check_listable(ip)?;
        if ip.is_loopback() && !is_this_machine(*lobby.ip()) {
            return Err(Error::invalid(format_args!(
                "a server that listens on {ip} is of no use to the lobby at {lobby}"
            )));
        }
        Ok(Self {
            lobby,
            record,
            under_way: None,
            next_attempt: now,
            standing: None,
            is_news: false,
        })
    }

    /// Where the lobby is.
    pub fn lobby(&self) -> SocketAddrV4 {
        self.lobby
    }

    /// Changes the count of clients, which version 2 shows.
    pub fn set_connections(&mut self, count: u32, now: Instant) {
        if std::mem::replace(&mut self.record.connections, count) != count {
            self.next_attempt = self.next_attempt.min(now + UPDATE);
        }
    }

    /// Takes the news: the server is now listed, or why it is not.
    pub fn take_news(&mut self) -> Option<Result<()>> {
        std::mem::take(&mut self.is_news).then(|| self.standing.clone()).flatten()
    }

    fn begin(&mut self, io: &mut Io, step: Step, now: Instant) {
        match Exchange::open(io, self.lobby, TIMEOUT, now) {
            Ok(exchange) => self.under_way = Some((step, exchange)),
            Err(error) => self.conclude(Err(error), now),
        }
    }

    /// Whether `step` is over.
    fn carry_on(&self, step: Step, exchange: &mut Exchange, now: Instant) -> Result<bool> {
        let record = &self.record;
        match step {
            Step::Register => exchange.tell(|local| request(*record, local), now),
            Step::Confirm => match exchange.list(record.version, Filter(record.game_type), now)? {
                None => Ok(false),
                Some(list) if list.iter().any(|listed| listed.is_same_game(record)) => Ok(true),
                Some(_) => Err(Error::new(
                    ErrorKind::Limit,
                    format_args!("the lobby at {} leaves this server out; is it full?", self.lobby),
                )),
            },
        }
    }

    fn conclude(&mut self, standing: Result<()>, now: Instant) {
        if standing.is_err() {
            self.next_attempt = now + RETRY;
        }
        self.is_news |= self.standing.as_ref() != Some(&standing);
        self.standing = Some(standing);
    }
}

/// The bytes that register `record` over a connection from `local`.
fn request(mut record: Record, local: Ipv4Addr) -> Result<Vec<u8>> {
    if record.address.ip().is_unspecified() {
        // The game's own lobby hands out what it is given, and loopback would help nobody else.
        let faces_lobby = !local.is_loopback() && is_listable(local);
        record.address.set_ip(if faces_lobby { local } else { primary_address()? });
        check_listable(*record.address.ip())?;
    }
    Ok(registration(&record))
}

pub(super) fn check_listable(ip: Ipv4Addr) -> Result<()> {
    if is_listable(ip) {
        return Ok(());
    }
    let why = format!("no lobby can list {ip}: the game rejects an address that has a 255");
    Err(Error::new(ErrorKind::Unsupported, why))
}

fn is_this_machine(ip: Ipv4Addr) -> bool {
    ip.is_loopback() || ip.is_unspecified()
}

impl Driver for Registration {
    fn on_ready(&mut self, _io: &mut Io, ready: Ready, _now: Instant) {
        if let Some((_, exchange)) = &mut self.under_way {
            exchange.on_ready(ready);
        }
    }

    fn advance(&mut self, io: &mut Io, now: Instant) {
        let Some((step, mut exchange)) = self.under_way.take() else {
            if self.next_attempt <= now {
                self.next_attempt = now + RENEWAL;
                self.begin(io, Step::Register, now);
            }
            return;
        };
        let outcome = self.carry_on(step, &mut exchange, now);
        if outcome == Ok(false) {
            self.under_way = Some((step, exchange));
            return;
        }
        exchange.close(io);
        match (step, outcome) {
            (Step::Register, Ok(_)) if self.standing != Some(Ok(())) => {
                self.begin(io, Step::Confirm, now);
            }
            (_, outcome) => self.conclude(outcome.map(drop), now),
        }
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        Some(self.under_way.as_ref().map_or(self.next_attempt, |(_, it)| it.deadline(now)))
    }

    fn has_events(&self) -> bool {
        self.is_news
    }

    fn shut_down(&mut self, io: &mut Io, _now: Instant) {
        if let Some((_, exchange)) = self.under_way.take() {
            exchange.close(io);
        }
    }
}
