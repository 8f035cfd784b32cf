//! When clients are sent what.
//!
//! Each pass is encoded once, for all clients that are in step. A client whose last write has not
//! drained is skipped: it is owed only deletions and one-off messages, and once it has drained it
//! gets the newest state of whatever changed meanwhile. A snapshot is the same, since pass 0.

use std::mem;
use std::time::Instant;

use super::connection::{Connection, Stage};
use super::pass::{self, Changes};
use super::world::Again;
use super::{Batch, ClientId, Pass, Server, Session, TickState};
use crate::protocol::{Effect, Frame, Mark};
use crate::{Error, ErrorKind, Result};

/// Forgotten shots are looked for this seldom.
const SWEEP_PASSES: Pass = 16;

/// The network, as the core sends to it.
pub trait Link {
    /// Sends as much of `bytes` as can go at once, and says how much that was. After a short
    /// count, call [`Server::handle_writable`] when there is room again. A failure is for
    /// [`Server::handle_closed`], once the input before it has been read.
    fn write(&mut self, id: ClientId, bytes: &[u8]) -> usize;

    /// Sends a connection its last bytes and closes it. Each is closed once, whichever side ended
    /// it.
    fn close(&mut self, id: ClientId, last: Vec<u8>);
}

impl Server {
    /// Notes that a connection can take more bytes.
    pub fn handle_writable(&mut self, id: ClientId) {
        if self.connections.get(&id).is_some_and(Connection::is_behind) {
            self.session.urgent.insert(id);
        }
    }

    /// Sends whatever is due: snapshots, prompt messages, answers to settings, and the pass after
    /// a tick.
    pub fn transmit(&mut self, link: &mut impl Link, now: Instant) {
        self.resume_awaiting_room(now);
        while let Some(id) = self.session.urgent.pop_first() {
            self.serve_now(id, link, now);
            self.session.resume_lane(id);
        }
        if self.tick == TickState::Simulated {
            self.publish(link, now);
        }
        self.session.send_lanes(link);
        self.ended.drain(..).for_each(|(id, last)| link.close(id, last));
    }

    /// Sends what is owed to every client, and closes every connection.
    pub fn shut_down(&mut self, link: &mut impl Link, now: Instant) {
        self.transmit(link, now);
        for id in self.connections.iter().map(|(id, _)| id).collect::<Vec<_>>() {
            self.end(id, Error::new(ErrorKind::Closed, "the server has shut down"), now);
        }
        self.addresses.report(&mut self.log);
        self.ended.drain(..).for_each(|(id, last)| link.close(id, last));
    }

    fn serve_now(&mut self, id: ClientId, link: &mut impl Link, now: Instant) {
        let Session { connections, crews, world, .. } = &mut self.session;
        let Some(connection) = connections.get_mut(&id) else { return };
        if connection.stage == Stage::Admitted {
            return self.welcome(id, link, now);
        }
        connection.drain(link);
        let awaits_answer = mem::take(&mut connection.awaits_answer);
        if connection.is_behind() {
            return;
        }
        let (mut out, ship_id) = (mem::take(&mut connection.prompt), connection.info.ship_id);
        if awaits_answer
            && self.tick != TickState::Simulated
            && let Some(crew) = crews.get(&ship_id)
            && crew.revision != connection.ship_revision
            && connection.answers.take(now)
        {
            connection.ship_revision = crew.revision;
            if let Some(ship) =
                crew.ship().filter(|_| self.rules.answers_with_update(id, world.pass))
            {
                out.push(ship);
            }
            if let Some(ship) = world.get(ship_id).filter(|_| self.rules.is_answered_with_patches())
            {
                ship.write_patches(world.pass, Again::OwnShip, &mut out);
            }
        }
        connection.write(link, &out);
    }

    fn welcome(&mut self, id: ClientId, link: &mut impl Link, now: Instant) {
        let session = &self.session;
        let Ok(client) = session.client(id) else { return };
        let Ok(crew) = session.crew(client.ship_id) else { return };
        let (mut out, ship_id, revision) = (Batch::default(), client.ship_id, crew.revision);
        self.rules.greet(session, client, &mut out, now);
        pass::catch_up(&session.world, None, ship_id, 0, &mut out);
        pass::own_ship(&session.world, ship_id, crew, 0, &mut out);
        let concerns = |state: &Frame| {
            crate::bridge::Policy::of(state.layout())
                .echo
                .is_none_or(|it| it.to_sender || it.reaches(client.roles))
        };
        crew.states.iter().filter(concerns).for_each(|state| out.push(state));
        self.rules.end_pass(client, true, &mut out);

        let Session { connections, crews, world, .. } = &mut self.session;
        crews.entry(ship_id).and_modify(|crew| crew.has_played = true);
        if let Some(connection) = connections.get_mut(&id) {
            // The open pass may change again, so it does not count as seen.
            (connection.stage, connection.seen) = (Stage::Playing, world.pass - 1);
            connection.ship_revision = revision;
            self.playing += 1;
            out.extend(&mem::take(&mut connection.prompt));
            connection.write(link, &out);
        }
        self.process_input(id, now);
    }

    fn publish(&mut self, link: &mut impl Link, now: Instant) {
        if self.pass().is_multiple_of(SWEEP_PASSES) {
            self.delete_forgotten_shots();
        }
        self.rules.prepare_pass(&mut self.session, now);
        let stamp = self.clock.stamp();
        self.session.world.stamp_changes(stamp);
        let ships = self.session.crews.values_mut().filter_map(|crew| crew.ship.as_mut());
        ships.for_each(|ship| ship.set_word(Mark::Stamp, stamp));

        let stalled = self.send_pass(link);
        self.session.world.end_pass();
        self.tick = TickState::Waiting;
        stalled.into_iter().for_each(|(id, reason)| self.end(id, reason, now));
    }

    /// Returns the clients that have been behind for too long.
    fn send_pass(&mut self, link: &mut impl Link) -> Vec<(ClientId, Error)> {
        let Session { protocol, connections, crews, world, limits, clock, .. } = &mut self.session;
        let deletion = protocol.layouts.iter().find(|row| row.meaning.effect == Effect::Delete);
        let add_deletions = |gone, seen, out: &mut Batch| {
            deletion.into_iter().for_each(|row| pass::deletions(row, gone, seen, out));
        };
        let interest = world.interest.or(self.rules.interest());
        let plan = interest.map(|interest| (interest, interest.plan(world)));
        let (last_pass, changes) = (world.pass - 1, Changes::of(world, crews, plan));
        let (mut common_deletions, mut out) = <(Batch, Batch)>::default();
        add_deletions(&world.departed, last_pass, &mut common_deletions);
        let mut stalled = Vec::new();

        for (&ship_id, crew) in crews.iter().filter(|(_, crew)| !crew.members.is_empty()) {
            // Members that have seen the same pass lack the same, which stays in `out` for the next.
            let mut shared = None;
            for &id in &crew.members {
                let playing = connections.get_mut(&id).filter(|it| it.stage == Stage::Playing);
                let Some(connection) = playing else { continue };
                let (seen, in_step) = (connection.seen, connection.seen == last_pass);
                // Deletions go first, so that a client's table never holds more than ours.
                match in_step {
                    true => connection.deletions.extend(&common_deletions),
                    false => add_deletions(&world.departed, seen, &mut connection.deletions),
                }
                add_deletions(world.departed_for(ship_id), seen, &mut connection.deletions);
                if connection.misses_passes {
                    let has_stalled = world.pass - seen > clock.ticks_in(limits.stall_timeout);
                    stalled.extend(connection.skip(has_stalled, limits).err().map(|why| (id, why)));
                    continue;
                }
                match shared {
                    Some((since, end)) if since == seen => out.truncate(end),
                    _ => {
                        out.clear();
                        out.extend(&connection.deletions);
                        match in_step {
                            true => changes.write(world, ship_id, &mut out),
                            false => pass::catch_up(world, interest, ship_id, seen, &mut out),
                        }
                        shared = Some((seen, out.end()));
                    }
                }
                pass::own_ship(world, ship_id, crew, seen, &mut out);
                out.extend(&mem::take(&mut connection.queued));
                self.rules.end_pass(&connection.info, false, &mut out);
                connection.deletions.clear();
                (connection.seen, connection.ship_revision) = (world.pass, crew.revision);
                connection.write(link, &out);
            }
        }
        stalled
    }
}

impl Connection {
    fn write(&mut self, link: &mut impl Link, batch: &Batch) {
        if !batch.bytes.is_empty() {
            self.traffic.messages_sent += batch.messages;
            self.write_bytes(link, &batch.bytes);
            self.misses_passes = self.is_behind();
        }
    }

    /// Sends after all that went before, and keeps what does not fit.
    pub(super) fn write_bytes(&mut self, link: &mut impl Link, bytes: &[u8]) {
        let written = if self.is_behind() { 0 } else { link.write(self.info.id, bytes) };
        self.traffic.bytes_sent += written as u64;
        self.unsent.extend(&bytes[written..]);
    }

    fn drain(&mut self, link: &mut impl Link) {
        if self.is_behind() {
            let written = link.write(self.info.id, self.unsent.make_contiguous());
            self.traffic.bytes_sent += written as u64;
            self.unsent.drain(..written);
            if self.unsent.is_empty() {
                self.unsent.shrink_to_fit();
                (self.misses_passes, self.lane.is_blocked) = (false, false);
            }
        }
    }

    /// Leaves out a pass for a client that is behind, unless it is too far behind.
    fn skip(&mut self, has_stalled: bool, limits: &super::Limits) -> Result<()> {
        self.traffic.updates_skipped += 1;
        let (timeout, most) = (limits.stall_timeout, limits.max_queued_bytes);
        if has_stalled {
            let message = format!("it has not read its updates for {timeout:?}");
            return Err(Error::new(ErrorKind::Timeout, message));
        }
        if self.queued.bytes.len() + self.prompt.bytes.len() > most {
            let message = format!("it is not reading, and over {most} bytes wait");
            return Err(Error::new(ErrorKind::Limit, message));
        }
        Ok(())
    }
}
