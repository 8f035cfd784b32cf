//! Keeping a game server listed in somebody's lobby.

use std::net::Ipv4Addr;
use std::time::{Duration, Instant};

use super::addresses::{LobbyAddress, primary_address};
use super::exchange::Exchange;
use crate::lobby::{Filter, RENEWAL, RETRY, Record, Text, Version, is_listable, registration};
use crate::net::{Driver, Io, Ready};
use crate::{Error, ErrorKind, Result};

/// A new count of clients is sent at once, but never sooner than this after the last registration.
const UPDATE: Duration = Duration::from_millis(250);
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
    lobby: LobbyAddress,
    record: Record,
    /// The address in the last registration, and that in the last one which was seen listed.
    claimed: Option<Ipv4Addr>,
    confirmed: Option<Ipv4Addr>,
    /// Whether this attempt follows one that the lobby seemed to refuse.
    is_second_try: bool,
    under_way: Option<(Step, Exchange)>,
    next_attempt: Instant,
    /// The earliest time at which a new count of clients may be sent.
    next_update: Instant,
    /// The server as the lobby lists it, or why it does not.
    standing: Option<Result<Record>>,
    is_news: bool,
}

impl Registration {
    /// Registers `record` from the first `advance` on. If its IP address is unspecified, each
    /// registration gives the one that faces the lobby.
    pub fn new(lobby: impl Into<LobbyAddress>, mut record: Record, now: Instant) -> Result<Self> {
        let lobby = lobby.into();
        if record.version == Version::V1 {
            // It is not sent, so it would never match what the lobby lists.
            record.protocol = Text::EMPTY;
        }
        let ip = *record.address.ip();
        check_listable(ip)?;
        if ip.is_loopback() && !is_this_machine(*lobby.first().ip()) {
            return Err(Error::invalid(format_args!(
                "a server that listens on {ip} is of no use to the lobby at {lobby}"
            )));
        }
        Ok(Self {
            lobby,
            record,
            claimed: None,
            confirmed: None,
            is_second_try: false,
            under_way: None,
            next_attempt: now,
            next_update: now,
            standing: None,
            is_news: false,
        })
    }

    /// Where the lobby is.
    pub fn lobby(&self) -> LobbyAddress {
        self.lobby
    }

    /// Changes the count of clients, which version 2 shows.
    pub fn set_connections(&mut self, count: u32, now: Instant) {
        let has_changed = std::mem::replace(&mut self.record.connections, count) != count;
        if has_changed && self.record.version == Version::V2 {
            self.next_attempt = self.next_attempt.min(now.max(self.next_update));
        }
    }

    /// Takes the news: the server as it is now listed, or why it is not.
    pub fn take_news(&mut self) -> Option<Result<Record>> {
        std::mem::take(&mut self.is_news).then(|| self.standing.clone()).flatten()
    }

    fn begin(&mut self, step: Step, now: Instant) {
        self.under_way = Some((step, Exchange::new(self.lobby, TIMEOUT, now)));
    }

    /// The bytes that register the server over a connection from `local`.
    fn request(&mut self, local: Ipv4Addr) -> Result<Vec<u8>> {
        let mut record = self.record;
        if record.address.ip().is_unspecified() {
            // The game's own lobby hands out what it is given, and loopback would help nobody else.
            let faces_lobby = !local.is_loopback() && is_listable(local);
            // If the system will not say, our own lobby still fills the address in.
            let primary = || primary_address().unwrap_or(Ipv4Addr::UNSPECIFIED);
            record.address.set_ip(if faces_lobby { local } else { primary() });
            check_listable(*record.address.ip())?;
        }
        self.claimed = Some(*record.address.ip());
        Ok(registration(&record))
    }

    /// The server's entry in the lobby's list, once that has come.
    fn look_for_entry(
        &self,
        io: &mut Io,
        exchange: &mut Exchange,
        now: Instant,
    ) -> Result<Option<Record>> {
        let Record { version, game_type, .. } = self.record;
        let Some(list) = exchange.list(io, version, Filter(game_type), now)? else {
            return Ok(None);
        };
        let entry = list.into_iter().rfind(|listed| listed.is_same_game(&self.record));
        entry.map(Some).ok_or_else(|| {
            let why =
                format!("the lobby at {} leaves this server out, and may be full", self.lobby);
            Error::new(ErrorKind::Limit, why)
        })
    }

    fn conclude(&mut self, io: &mut Io, standing: Result<Record>, now: Instant) {
        use ErrorKind::{Limit, Rejected, Truncated};
        // A lobby does all of these to a server that was stopped in the middle of an attempt.
        let may_be_our_fault = |error: &Error| matches!(error.kind(), Limit | Rejected | Truncated);
        self.is_second_try = !self.is_second_try && standing.as_ref().is_err_and(may_be_our_fault);
        self.confirmed = self.claimed.filter(|_| standing.is_ok());
        if self.is_second_try {
            self.next_attempt = now;
            return;
        }
        if standing.is_err() {
            self.next_attempt = now + RETRY;
        }
        if self.standing.as_ref() != Some(&standing) {
            match &standing {
                Ok(_) => io.log.info(format_args!("listed in the lobby at {}", self.lobby)),
                Err(error) => io.log.warn(format_args!("not listed, and still trying: {error}")),
            }
            (self.standing, self.is_news) = (Some(standing), true);
        }
    }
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
        match self.under_way.take() {
            None if now < self.next_attempt => {}
            None => {
                (self.next_attempt, self.next_update) = (now + RENEWAL, now + UPDATE);
                self.begin(Step::Register, now);
            }
            Some((Step::Register, mut exchange)) => {
                let outcome = exchange.tell(io, |local| self.request(local), now);
                if outcome == Ok(false) {
                    self.under_way = Some((Step::Register, exchange));
                    return;
                }
                exchange.close(io);
                match outcome {
                    Err(error) => self.conclude(io, Err(error), now),
                    Ok(_) if self.confirmed.is_some() && self.confirmed == self.claimed => {}
                    Ok(_) => self.begin(Step::Confirm, now),
                }
            }
            Some((Step::Confirm, mut exchange)) => {
                match self.look_for_entry(io, &mut exchange, now).transpose() {
                    None => self.under_way = Some((Step::Confirm, exchange)),
                    Some(standing) => {
                        exchange.close(io);
                        self.conclude(io, standing, now);
                    }
                }
            }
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
