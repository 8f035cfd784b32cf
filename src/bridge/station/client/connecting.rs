//! How a station gets from one connection to the next, and settles on a generation.

use super::Station;
use crate::bridge::station::Departure;
use crate::bridge::station::search::GameServer;
use crate::client::{Disconnect, Event, NextConnection};
use crate::text::Printable;
use crate::{Error, ErrorKind, Result};

impl Station {
    /// Fails with the reason why the station cannot join a server of this protocol.
    pub(super) fn check_protocol(&self, server: &GameServer) -> Result<()> {
        let Some(theirs) = server.protocol.filter(|tag| self.session_index(tag).is_none()) else {
            return Ok(());
        };
        let speaks = format!(
            "the server \"{}\" speaks {}",
            Printable(&server.server.name),
            Printable(theirs)
        );
        if let Some((_, cause)) =
            self.excluded.iter().find(|(it, _)| it.protocol.tag.as_bytes() == theirs)
        {
            return Err(Error::new(cause.kind(), format_args!("{speaks}, and {cause}")));
        }
        let ours: Vec<_> = self.sessions.iter().map(|(game, _)| game.protocol.tag).collect();
        let message = format!("{speaks}, and this client {}", ours.join(" or "));
        Err(Error::new(ErrorKind::WrongVersion, message))
    }

    /// Switches to the generation of a server whose protocol is known.
    pub(super) fn adopt_protocol(&mut self, server: &GameServer) {
        let Some(index) = server.protocol.and_then(|tag| self.session_index(tag)) else { return };
        self.untried_sessions = 0;
        if index != 0 {
            self.sessions.rotate_left(index);
            self.core.replace_connection(self.sessions[0].1.connect());
        }
    }

    pub(super) fn disconnect(&mut self, cause: Disconnect) {
        // A server that gets another protocol's handshake closes the connection without sending
        // anything.
        let is_rejected = matches!(cause, Disconnect::Closed) && self.last_heard.is_none();
        if is_rejected && self.untried_sessions > 0 {
            self.untried_sessions -= 1;
            self.sessions.rotate_left(1);
            return self
                .core
                .redirect(NextConnection::SEARCH_AT_ONCE, self.sessions[0].1.connect());
        }
        let departure = match (&cause, self.core.check_stream_is_whole(), self.excluded.last()) {
            (Disconnect::Closed, Err(truncated), _) => truncated.into(),
            (_, _, Some((game, why))) if is_rejected => {
                let (tried, other) = (self.protocol(), game.protocol);
                let message =
                    format!("the server did not take {tried}; if it speaks {other}, then {why}");
                Error::new(ErrorKind::Rejected, message).into()
            }
            _ => self.sessions[0].1.handle_disconnect(cause, &self.core.connection),
        };
        self.depart(departure);
    }

    /// Ends the connection, reports the commands that it cuts off, and prepares the next connection.
    pub(super) fn depart(&mut self, departure: Departure) {
        let (reason, goes_on) = match &departure {
            Departure::Failed(cause) => (cause.to_string(), self.core.would_retry(cause)),
            Departure::Moving(_, reason) => (reason.clone(), true),
            Departure::Waiting(reason) => (reason.to_string(), true),
        };
        self.retire_read_commands();
        if let (Some(ship), Some(last_heard)) = (self.ship(), self.last_heard) {
            self.settings.handle_disconnect(&ship, &self.status(), last_heard);
        }
        let keeps_settings = goes_on && self.options.keep_settings;
        self.pending.handle_disconnect(keeps_settings, &reason, &mut self.core.events);
        for command in self.steering.clear() {
            let fate = format!("may not have been carried out: {reason}");
            command.report(&mut self.core.events, ErrorKind::Closed, fate);
        }
        self.merger.clear();
        self.recent.clear();
        self.scans.clear();
        (self.counted_ticks, self.last_heard) = (0, None);
        self.untried_sessions = self.sessions.len() - 1;
        if self.status().is_accepted {
            self.waiting_for = None;
        }

        let next = match departure {
            Departure::Failed(cause) => {
                // `Event::Lost` is reported only once, but the user can act on these causes, so
                // they are reported too.
                let is_news = matches!(cause.kind(), ErrorKind::Ambiguous | ErrorKind::Full);
                if is_news && self.core.is_lost() {
                    self.report_waiting(cause.clone());
                } else if !self.core.is_lost() {
                    self.waiting_for = Some(cause.clone());
                }
                return self.core.fail(cause, || self.sessions[0].1.connect());
            }
            Departure::Moving(next, reason) => {
                self.core.events.push(Event::Moving(reason));
                next
            }
            Departure::Waiting(cause) => {
                if self.ship_id().is_some() {
                    self.core.events.push(Event::Moving("the ship's crew is not here".into()));
                }
                self.report_waiting(cause);
                NextConnection::SEARCH_AT_ONCE
            }
        };
        self.core.redirect(next, self.sessions[0].1.connect());
    }

    pub(super) fn report_waiting(&mut self, reason: Error) {
        if self.waiting_for.as_ref() != Some(&reason) {
            self.waiting_for = Some(reason.clone());
            self.core.events.push(Event::Waiting(reason));
        }
    }

    fn session_index(&self, tag: &[u8]) -> Option<usize> {
        self.sessions.iter().position(|(game, _)| game.protocol.tag.as_bytes() == tag)
    }
}
