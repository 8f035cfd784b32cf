//! What a snapshot holds, in this order: deletions, the objects that have changed with their patches,
//! the crew's own ship, the messages that waited for the tick, and the generation's trailer.

use std::time::Instant;

use super::Bridge;
use super::interest::{LocalChanges, position_of};
use super::objects::{ObjectExtras, is_crew_ship};
use crate::bridge::Policy;
use crate::protocol::Mark;
use crate::server::{Batch, Changes, ClientId, ClientInfo, Object, SnapshotId, Transport, View};

/// Expired shots are looked for, and statistics are sent, once in this many snapshots.
const HOUSEKEEPING_PERIOD: SnapshotId = 16;

/// The figures that every generation's UPDATE_NETSTATS has.
#[derive(Clone, Copy, Debug)]
pub struct Statistics {
    /// Bytes sent to all clients since the server started.
    pub bytes_sent: u64,
    /// Bytes received from them.
    pub bytes_received: u64,
    /// The time since the server started. It is at least 1, because clients divide by it.
    pub elapsed_seconds: u32,
}

impl ObjectExtras {
    /// Appends what a client of another crew lacks of an object, if it has the snapshot `baseline`.
    /// The patches follow the update, so that none names an object that the client does not know.
    #[inline]
    pub(super) fn write(
        &self,
        object: &Object,
        baseline: SnapshotId,
        repeats: bool,
        out: &mut Batch,
    ) {
        object.write_since(baseline, out);
        if repeats || self.patches.have_changed_since(baseline) {
            for patch in self.patches.for_strangers(baseline, repeats) {
                out.push(patch);
            }
        }
    }
}

impl Bridge {
    /// The server's totals.
    pub fn statistics(&self, now: Instant) -> Statistics {
        let (traffic, elapsed) = (self.core.traffic(), now - self.core.clock.started);
        Statistics {
            bytes_sent: traffic.bytes_sent,
            bytes_received: traffic.bytes_received,
            elapsed_seconds: elapsed.as_secs().clamp(1, u32::MAX.into()) as u32,
        }
    }

    /// Whether the next snapshot should carry the statistics.
    pub fn are_statistics_due(&self) -> bool {
        self.core.world.next_snapshot().is_multiple_of(HOUSEKEEPING_PERIOD)
    }

    /// Appends all that a newcomer must know: the objects, its own ship, and its crew's states.
    pub fn write_world(&mut self, client: &ClientInfo, out: &mut Batch) {
        let view = View { crew_id: client.crew_id, baseline: 0 };
        self.core.world.write_objects(view, out, |id, object, _, out| {
            if id != view.crew_id {
                self.extras[object.slot].write(object, 0, false, out);
            }
        });
        let revision = self.write_own_ship(view, out);
        for state in self.states(client.crew_id) {
            let echo = Policy::of(state.layout()).echo;
            if echo.is_none_or(|echo| echo.to_sender || echo.reaches(client.roles)) {
                out.push(state);
            }
        }
        self.clients.change(client.id, |client| client.ship_revision = revision);
    }

    /// Returns whether a snapshot is due. If so, expired shots are deleted, and the caller may make
    /// its own last changes before it calls [`Bridge::send_snapshots`].
    pub fn prepare_snapshot(&mut self) -> bool {
        if !self.core.is_snapshot_due() {
            return false;
        }
        let snapshot = self.core.world.next_snapshot();
        if self.core.clock.is_paused {
            self.resumed = snapshot + 1;
        } else if snapshot.is_multiple_of(HOUSEKEEPING_PERIOD) {
            self.expire_shots();
        }
        true
    }

    /// Sends every client that is ready its snapshot, which ends with what `write_trailer` appends.
    pub fn send_snapshots(
        &mut self,
        transport: &mut dyn Transport,
        now: Instant,
        mut write_trailer: impl FnMut(ClientId, &mut Batch),
    ) {
        let recipients = self.core.begin_snapshot(now);
        if self.has_stamps {
            self.stamp_changes();
        }
        let (changes, local) = self.encode_changes();
        let mut out = Batch::default();
        for group in recipients.chunk_by(|a, b| a.view == b.view) {
            let view = group[0].view;
            out.clear();
            if view.baseline == changes.baseline() {
                changes.write(&self.core.world, view.crew_id, &mut out);
                local.write(&self.core.world, view.crew_id, &mut out);
            } else {
                self.write_missed_changes(view, &mut out);
            }
            let revision = self.write_own_ship(view, &mut out);
            let shared = out.end();
            for recipient in group {
                out.truncate(shared);
                self.core.take_reliable(recipient.id, &mut out);
                write_trailer(recipient.id, &mut out);
                self.core.send_snapshot(recipient.id, &out, transport);
                self.clients.change(recipient.id, |client| client.ship_revision = revision);
            }
        }
        self.core.finish_snapshot();
    }

    /// Gives the updates that are about to leave the number of the current tick.
    fn stamp_changes(&mut self) {
        let (world, stamp) = (&mut self.core.world, self.core.clock.stamp());
        let is_stale = |object: &Object| {
            object.changed == world.next_snapshot()
                && object.state().word(Mark::Stamp) != Some(stamp)
        };
        let stale = world.changed().filter(|(_, object)| is_stale(object));
        for id in stale.map(|(id, _)| id).collect::<Vec<_>>() {
            if let Ok(mut object) = world.edit(id) {
                object.state_mut().set_word(Mark::Stamp, stamp);
            }
        }
        for ship in self.crews.values_mut().filter_map(|crew| crew.ship.as_mut()) {
            ship.set_word(Mark::Stamp, stamp);
        }
    }

    /// Encodes this tick's changes for the clients that have the previous snapshot.
    fn encode_changes(&mut self) -> (Changes, LocalChanges) {
        let world = &self.core.world;
        let mut changes = Changes::new(world);
        if let Some(filter) = &mut self.interest {
            let local = filter.encode(world, &mut self.extras, &mut changes);
            return (changes, local);
        }
        let baseline = changes.baseline();
        for (id, object) in world.changed() {
            let (extras, own_crew) =
                (&self.extras[object.slot], is_crew_ship(id, object).then_some(id));
            changes.add(object, baseline, own_crew, |since, out| {
                extras.write(object, since, false, out)
            });
        }
        (changes, LocalChanges::default())
    }

    /// Appends what a client lacks that has skipped snapshots, other than its own ship.
    fn write_missed_changes(&self, view: View, out: &mut Batch) {
        let ship = self.core.world.get(view.crew_id).and_then(position_of);
        self.core.world.write_view(view, out, |id, object, baseline, out| {
            let extras = &self.extras[object.slot];
            match &self.interest {
                _ if id == view.crew_id => {}
                Some(filter) if baseline > 0 => {
                    if let Some(since) =
                        filter.missed_since(object, &extras.last_sent, ship, baseline)
                    {
                        extras.write(object, since, true, out);
                    }
                }
                _ => extras.write(object, baseline, false, out),
            }
        });
    }

    /// Appends the crew's own ship, changed or not, and returns its revision. It comes after the other
    /// objects, so that everything it refers to has arrived.
    fn write_own_ship(&self, view: View, out: &mut Batch) -> u64 {
        let Some(crew) = self.crews.get(&view.crew_id) else { return 0 };
        if let (Some(ship), Some(object)) = (&crew.ship, self.core.world.get(view.crew_id)) {
            out.push(ship.frame());
            for patch in self.extras[object.slot].patches.for_own_crew(view.baseline) {
                out.push(patch);
            }
        }
        crew.revision
    }
}
