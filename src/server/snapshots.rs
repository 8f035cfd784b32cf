//! Sending the newest state of the world, and tracking which snapshot each client has.
//!
//! A client's baseline is the newest snapshot that it is known to have, and it is sent only what has
//! changed since. A client that is behind is skipped, so it gets the newest state later and never a
//! backlog. A newcomer's baseline is 0, so it gets everything.

use std::time::Instant;

use super::connection::{Connection, Stage};
use super::{Batch, ClientId, ClientInfo, Core, Limits, TickState, Transport};
use crate::{Error, ErrorKind, Result};

/// Numbers the snapshots from 1. Unlike a tick's number, it does not jump when ticks are missed.
pub type SnapshotId = u64;

/// What decides the contents of a snapshot. Clients with the same view can share one encoding.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct View {
    /// The crew, which decides what is visible.
    pub crew_id: u32,
    /// The newest snapshot that the client has.
    pub baseline: SnapshotId,
}

/// A client that is ready for the next snapshot.
#[derive(Clone, Copy, Debug)]
pub struct Recipient {
    /// The client.
    pub id: ClientId,
    /// What it should be sent.
    pub view: View,
}

impl Core {
    /// Takes a client that the application has heard of and not refused. The game must welcome it.
    pub fn next_newcomer(&mut self) -> Option<ClientInfo> {
        let id = self.newcomers.pop_first()?;
        self.client(id).ok().cloned()
    }

    /// Sends a newcomer its welcome and the whole world, which `welcome` holds. The client's input is
    /// then read again.
    pub fn welcome(&mut self, id: ClientId, mut welcome: Batch, transport: &mut dyn Transport) {
        self.start_playing(id);
        let Some(connection) = self.connections.get_mut(&id) else { return };
        welcome.bytes.append(&mut connection.reliable.urgent);
        // The world may change again before the next snapshot, so the client still needs that one.
        connection.write_snapshot(transport, &welcome, self.world.next_snapshot() - 1);
    }

    /// Notes that a newcomer has been welcomed, and reads its input again.
    pub fn start_playing(&mut self, id: ClientId) {
        let Some(connection) = self.connections.get_mut(&id) else { return };
        connection.stage = Stage::Playing;
        self.playing_count += 1;
        self.crews.entry(connection.info.crew_id).and_modify(|crew| crew.has_played = true);
        self.readable.push_back(id);
    }

    /// Whether the application has taken a tick whose snapshot has not been sent.
    pub fn is_snapshot_due(&self) -> bool {
        self.tick == TickState::Simulated
    }

    /// Returns the clients that are ready for the snapshot, with equal views next to each other. The
    /// other clients skip it, and are disconnected if they are too far behind.
    pub fn begin_snapshot(&mut self, now: Instant) -> Vec<Recipient> {
        let (mut recipients, mut stalled) = (Vec::with_capacity(self.playing_count), Vec::new());
        let patience = self.clock.ticks_in(self.limits.stall_timeout);
        for (id, connection) in self.connections.iter_mut() {
            if connection.stage != Stage::Playing {
                continue;
            }
            if connection.skips_snapshots {
                let has_stalled = self.world.next_snapshot() - connection.baseline > patience;
                let outcome = connection.skip_snapshot(has_stalled, &self.limits);
                stalled.extend(outcome.err().map(|error| (id, error)));
            } else {
                recipients.push(Recipient { id, view: connection.view() });
            }
        }
        for (id, error) in stalled {
            self.disconnect(id, error, now);
        }
        self.world.sort_changed();
        recipients.sort_unstable_by_key(|recipient| (recipient.view, recipient.id));
        recipients
    }

    /// Sends one recipient its snapshot.
    pub fn send_snapshot(&mut self, id: ClientId, snapshot: &Batch, transport: &mut dyn Transport) {
        let number = self.world.next_snapshot();
        self.connections.change(id, |it| it.write_snapshot(transport, snapshot, number));
    }

    /// Ends the tick. Later changes to the world belong to the next snapshot.
    pub fn finish_snapshot(&mut self) {
        let newest = self.world.next_snapshot();
        let connections = self.connections.iter_unordered().map(|(_, connection)| connection);
        let lagging = connections.filter(|it| it.stage == Stage::Playing && it.baseline < newest);
        self.finish_tick(lagging.map(|it| (it.view(), it.baseline)).collect());
    }

    /// The same for a game that tracks baselines itself. `lagging` has each client's view and the
    /// newest snapshot that it may have, and deletions are kept while one of those clients needs them.
    pub fn finish_tick(&mut self, lagging: Vec<(View, SnapshotId)>) {
        self.world.finish_snapshot(lagging);
        self.tick = TickState::Waiting;
    }
}

impl Connection {
    fn view(&self) -> View {
        View { crew_id: self.info.crew_id, baseline: self.baseline }
    }

    fn write_snapshot(&mut self, transport: &mut dyn Transport, batch: &Batch, id: SnapshotId) {
        self.traffic.messages_sent += batch.messages;
        self.write(transport, &batch.bytes);
        (self.baseline, self.skips_snapshots) = (id, self.is_behind());
    }

    /// Fails if the client is too far behind to be kept.
    fn skip_snapshot(&mut self, has_stalled: bool, limits: &Limits) -> Result<()> {
        self.traffic.updates_skipped += 1;
        if has_stalled {
            let message = format!("it has not read its updates for {:?}", limits.stall_timeout);
            return Err(Error::new(ErrorKind::Timeout, message));
        }
        let limit = limits.max_queued_bytes;
        if self.reliable.len() > limit {
            let message = format!("it is not reading, and over {limit} bytes wait");
            return Err(Error::new(ErrorKind::Limit, message));
        }
        Ok(())
    }
}
