//! Keeping a game server listed in another program's lobby.

use std::net::Ipv4Addr;
use std::time::{Duration, Instant};

use super::addresses::{LobbyAddress, primary_address};
use super::exchange::Exchange;
use crate::lobby::{Filter, RENEWAL, RETRY, Record, Text, Version, is_listable, registration};
use crate::net::{Driver, Io, Ready};
use crate::{Error, ErrorKind, Result};

/// A new number of clients is sent at once, but at least this long after the previous registration.
const MIN_UPDATE_INTERVAL: Duration = Duration::from_millis(250);
const TIMEOUT: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, Debug)]
enum Step {
    Register,
    /// A lobby never acknowledges a registration, so this step looks for the server in the lobby's
    /// list.
    Confirm,
}

/// Registers a server at intervals until it is dropped. Its events say whether the server is
/// listed, and come only when that changes.
#[derive(Debug)]
pub struct Registration {
    lobby: LobbyAddress,
    record: Record,
    /// The IP address in the latest registration.
    claimed: Option<Ipv4Addr>,
    /// The IP address in the latest registration that was seen in the lobby's list.
    confirmed: Option<Ipv4Addr>,
    /// Whether this attempt follows one that the lobby seemed to refuse.
    is_second_try: bool,
    in_progress: Option<(Step, Exchange)>,
    next_attempt: Instant,
    /// The earliest time at which a new count of clients may be sent.
    next_update: Instant,
    /// The server's record as the lobby lists it, or the reason why it is not listed.
    status: Option<Result<Record>>,
    has_new_status: bool,
}

impl Registration {
    /// Starts registering at the first `advance`. If the IP address in `record` is 0.0.0.0, each
    /// registration uses the local address that reaches the lobby.
    pub fn new(lobby: impl Into<LobbyAddress>, mut record: Record, now: Instant) -> Result<Self> {
        let lobby = lobby.into();
        if record.version == Version::V1 {
            // Version 1 does not send the protocol, so the record would never match the lobby's
            // copy.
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
            in_progress: None,
            next_attempt: now,
            next_update: now,
            status: None,
            has_new_status: false,
        })
    }

    /// The lobby's address.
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

    /// Takes the latest change of status: the server's record as it is now listed, or the reason
    /// why it is not.
    pub fn take_status_change(&mut self) -> Option<Result<Record>> {
        std::mem::take(&mut self.has_new_status).then(|| self.status.clone()).flatten()
    }

    fn begin(&mut self, step: Step, now: Instant) {
        self.in_progress = Some((step, Exchange::new(self.lobby, TIMEOUT, now)));
    }

    /// The bytes that register the server over a connection from `local`.
    fn request(&mut self, local: Ipv4Addr) -> Result<Vec<u8>> {
        let mut record = self.record;
        if record.address.ip().is_unspecified() {
            // The game's lobby gives clients the address unchanged, and a loopback address is
            // useless to other machines.
            let faces_lobby = !local.is_loopback() && is_listable(local);
            // If the address cannot be determined, snisnet's lobby can still fill it in.
            let primary = || primary_address().unwrap_or(Ipv4Addr::UNSPECIFIED);
            record.address.set_ip(if faces_lobby { local } else { primary() });
            check_listable(*record.address.ip())?;
        }
        self.claimed = Some(*record.address.ip());
        Ok(registration(&record))
    }

    /// Advances the request for the list, and returns the server's entry once the list has arrived.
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

    fn finish_attempt(&mut self, io: &mut Io, status: Result<Record>, now: Instant) {
        use ErrorKind::{Limit, Rejected, Truncated};
        // Any of these can result from this process being paused during an attempt, so try once
        // more before reporting it.
        let may_be_caused_by_pause =
            |error: &Error| matches!(error.kind(), Limit | Rejected | Truncated);
        self.is_second_try =
            !self.is_second_try && status.as_ref().is_err_and(may_be_caused_by_pause);
        self.confirmed = self.claimed.filter(|_| status.is_ok());
        if self.is_second_try {
            self.next_attempt = now;
            return;
        }
        if status.is_err() {
            self.next_attempt = now + RETRY;
        }
        if self.status.as_ref() != Some(&status) {
            match &status {
                Ok(_) => io.log.info(format_args!("listed in the lobby at {}", self.lobby)),
                Err(error) => io.log.warn(format_args!("not listed, and still trying: {error}")),
            }
            (self.status, self.has_new_status) = (Some(status), true);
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
        if let Some((_, exchange)) = &mut self.in_progress {
            exchange.on_ready(ready);
        }
    }

    fn advance(&mut self, io: &mut Io, now: Instant) {
        match self.in_progress.take() {
            None if now < self.next_attempt => {}
            None => {
                (self.next_attempt, self.next_update) = (now + RENEWAL, now + MIN_UPDATE_INTERVAL);
                self.begin(Step::Register, now);
            }
            Some((Step::Register, mut exchange)) => {
                let outcome = exchange.register(io, |local| self.request(local), now);
                if outcome == Ok(false) {
                    self.in_progress = Some((Step::Register, exchange));
                    return;
                }
                exchange.close(io);
                match outcome {
                    Err(error) => self.finish_attempt(io, Err(error), now),
                    Ok(_) if self.confirmed.is_some() && self.confirmed == self.claimed => {}
                    Ok(_) => self.begin(Step::Confirm, now),
                }
            }
            Some((Step::Confirm, mut exchange)) => {
                match self.look_for_entry(io, &mut exchange, now).transpose() {
                    None => self.in_progress = Some((Step::Confirm, exchange)),
                    Some(status) => {
                        exchange.close(io);
                        self.finish_attempt(io, status, now);
                    }
                }
            }
        }
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        Some(
            self.in_progress
                .as_ref()
                .map_or(self.next_attempt, |(_, exchange)| exchange.deadline(now)),
        )
    }

    fn has_events(&self) -> bool {
        self.has_new_status
    }

    fn shut_down(&mut self, io: &mut Io, _now: Instant) {
        if let Some((_, exchange)) = self.in_progress.take() {
            exchange.close(io);
        }
    }
}
