//! What clients are sent, and when.
//!
//! Each pass is encoded once, for all clients that are in step. A client whose last write has not
//! drained is skipped: it is owed only deletions and one-off messages, and once it has drained it
//! gets the newest state of whatever changed meanwhile. A snapshot is the same, since pass 0.

use std::mem;
use std::time::Instant;

use super::batch::Batch;
use super::connection::{Connection, Stage};
use super::crew::Crew;
use super::layer::{Changes, Layer};
use super::{ClientId, Limits, Pass, Server, TICK, TickState};
use crate::protocol::{Message, Netstats, ROLE_SCIENCE, ShortFrame, Welcome};
use crate::{Error, ErrorKind, Result};

/// Statistics, and other chores, come round this seldom.
const SLOW_PASSES: Pass = 16;

/// The network, as the core sends to it.
pub trait Link {
    /// Sends as much of `bytes` as can go at once, and says how much that was. After a short
    /// count, call [`Server::handle_writable`] when there is room again.
    fn write(&mut self, id: ClientId, bytes: &[u8]) -> Result<usize>;

    /// Closes a connection. Each is closed once, whichever side ended it.
    fn close(&mut self, id: ClientId);
}

impl Server {
    /// Notes that a connection can take more bytes.
    pub fn handle_writable(&mut self, id: ClientId) {
        if self.connections.get(&id).is_some_and(|connection| !connection.unsent.is_empty()) {
            self.urgent.insert(id);
        }
    }

    /// Sends whatever is due: snapshots, answers to settings, and the pass after a tick.
    pub fn transmit(&mut self, link: &mut impl Link, now: Instant) {
        self.resume_line(now);
        let pass_is_due = self.tick == TickState::Simulated;
        while let Some(id) = self.urgent.pop_first() {
            if let Err(reason) = self.serve_now(id, link, pass_is_due, now) {
                self.end(id, reason, now);
            }
        }
        if pass_is_due {
            self.publish(link, now);
        }
        self.ended.drain(..).for_each(|id| link.close(id));
    }

    fn serve_now(
        &mut self,
        id: ClientId,
        link: &mut impl Link,
        pass_is_due: bool,
        now: Instant,
    ) -> Result<()> {
        let Some(connection) = self.connections.get_mut(&id) else { return Ok(()) };
        if connection.stage == Stage::Admitted {
            return self.welcome(id, link, now);
        }
        connection.drain(link)?;
        if mem::take(&mut connection.awaits_answer)
            && !pass_is_due
            && connection.unsent.is_empty()
            && let Some(crew) = self.crews.get(&connection.info.ship_id)
            && crew.revision != connection.ship_revision
            && connection.answers.take(now)
        {
            connection.ship_revision = crew.revision;
            connection.write(link, crew.ship.bytes(), 1)?;
        }
        Ok(())
    }

    fn welcome(&mut self, id: ClientId, link: &mut impl Link, now: Instant) -> Result<()> {
        let netstats = self.netstats(now);
        let Some(connection) = self.connections.get_mut(&id) else { return Ok(()) };
        let ship_id = connection.info.ship_id;
        let Some(crew) = self.crews.get_mut(&ship_id) else { return Ok(()) };

        let mut out = Batch::default();
        out.push(ShortFrame::encode(&Message::IdClientShip(Welcome { ship_id })).bytes());
        connection.add_state(&mut out, &self.world, &self.world.changes_since(0), crew);
        if connection.info.roles & ROLE_SCIENCE != 0 {
            crew.selections.iter().for_each(|selection| out.push(selection.bytes()));
        }
        out.push(netstats.bytes());
        crew.has_played = true;
        // The open pass may change again, so it does not count as seen.
        (connection.stage, connection.seen) = (Stage::Playing, self.pass - 1);
        connection.write(link, &out.bytes, out.messages)?;
        self.process_input(id, now);
        Ok(())
    }

    fn publish(&mut self, link: &mut impl Link, now: Instant) {
        let (pass, is_slow_pass) = (self.pass, self.pass.is_multiple_of(SLOW_PASSES));
        if is_slow_pass {
            self.delete_forgotten_shots();
        }
        let netstats = is_slow_pass.then(|| self.netstats(now));
        let changes = self.world.changes_since(pass - 1);
        let mut deletions = Batch::default();
        self.world.deletions_since(pass - 1, &mut deletions);

        let (mut out, mut failed) = (Batch::default(), Vec::new());
        for (&id, connection) in &mut self.connections {
            let crew = self.crews.get(&connection.info.ship_id);
            let Some(crew) = crew.filter(|_| connection.stage == Stage::Playing) else { continue };
            let (seen, in_step) = (connection.seen, connection.seen == pass - 1);

            // Deletions go first, so that the client's table never holds more than the server's.
            if in_step {
                connection.deletions.extend(&deletions);
            } else {
                self.world.deletions_since(seen, &mut connection.deletions);
            }
            crew.layer.deletions_since(seen, &mut connection.deletions);

            let outcome = if connection.unsent.is_empty() {
                out.clear();
                out.extend(&connection.deletions);
                let catching_up = (!in_step).then(|| self.world.changes_since(seen));
                let changes = catching_up.as_ref().unwrap_or(&changes);
                connection.add_state(&mut out, &self.world, changes, crew);
                out.extend(&mem::take(&mut connection.queued));
                netstats.iter().for_each(|netstats| out.push(netstats.bytes()));
                connection.deletions.clear();
                connection.seen = pass;
                connection.write(link, &out.bytes, out.messages)
            } else {
                connection.skip(pass, &self.limits)
            };
            failed.extend(outcome.err().map(|reason| (id, reason)));
        }

        self.world.end_pass();
        self.crews.values_mut().for_each(|crew| crew.layer.end_pass());
        (self.pass, self.tick) = (pass + 1, TickState::Waiting);
        failed.into_iter().for_each(|(id, reason)| self.end(id, reason, now));
    }

    fn netstats(&self, now: Instant) -> ShortFrame {
        let (traffic, elapsed) = (self.traffic(), now.duration_since(self.started));
        ShortFrame::encode(&Message::UpdateNetstats(Netstats {
            bytes_sent: traffic.bytes_sent,
            bytes_received: traffic.bytes_received,
            elapsed_seconds: elapsed.as_secs().clamp(1, u32::MAX.into()) as u32,
        }))
    }
}

impl Connection {
    /// Adds the crew's own objects, the world's `changes`, and the own ship whether or not it has
    /// changed. The deck is first because the original client needs its robot before its ship.
    fn add_state(&mut self, out: &mut Batch, world: &Layer, changes: &Changes, crew: &Crew) {
        let (ship_id, ship) = (self.info.ship_id, crew.ship.bytes());
        out.extend(&crew.layer.changes_since(self.seen).batch);
        let start = out.bytes.len();
        out.extend(&changes.batch);
        match changes.offset_of(ship_id) {
            Some(offset) => out.bytes[start + offset..][..ship.len()].copy_from_slice(ship),
            None => out.push(ship),
        }
        self.ship_revision = crew.revision;
        if let Some(own) = world.get(ship_id) {
            out.push(ShortFrame::encode(&Message::ShipSdata(own.science)).bytes());
        }
    }

    /// Sends, and keeps what does not fit. Only for a client that is not behind.
    fn write(&mut self, link: &mut impl Link, bytes: &[u8], messages: u64) -> Result<()> {
        let written = link.write(self.info.id, bytes)?;
        self.traffic.bytes_sent += written as u64;
        self.traffic.messages_sent += messages;
        self.unsent.extend(&bytes[written..]);
        Ok(())
    }

    fn drain(&mut self, link: &mut impl Link) -> Result<()> {
        if !self.unsent.is_empty() {
            let written = link.write(self.info.id, self.unsent.make_contiguous())?;
            self.traffic.bytes_sent += written as u64;
            self.unsent.drain(..written);
            if self.unsent.is_empty() {
                self.unsent.shrink_to_fit();
            }
        }
        Ok(())
    }

    /// Leaves out a pass for a client that is behind, unless it has been behind too long.
    fn skip(&mut self, pass: Pass, limits: &Limits) -> Result<()> {
        self.traffic.updates_skipped += 1;
        let Limits { stall_timeout, max_queued_bytes, .. } = *limits;
        if TICK.mul_f64((pass - self.seen) as f64) > stall_timeout {
            let message = format!("it has not read its updates for {stall_timeout:?}");
            return Err(Error::new(ErrorKind::Timeout, message));
        }
        if self.queued.bytes.len() > max_queued_bytes {
            let message = format!("it is not reading, and over {max_queued_bytes} bytes wait");
            return Err(Error::new(ErrorKind::Limit, message));
        }
        Ok(())
    }
}
