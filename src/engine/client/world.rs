//! Putting snapshots together, from datagrams or from their reliable lane, and showing them.

use std::time::{Duration, Instant};

use super::clock::RenderClock;
use super::mirror::{Interpolation, Mirror};
use crate::Result;
use crate::client::{Core, Event};
use crate::engine::link::{Link, Shard, malformed};
use crate::engine::snapshot::{Head, Reassembly, RecordReader};
use crate::engine::varint::{MAX_VARINT, Reader};
use crate::engine::{Message, Tick, framed};
use crate::server::SnapshotId;

/// A client is behind if a snapshot has waited this long to be read. It then shows only the newest of
/// those that wait. Each repeats the changes of the ones before it, so the time to apply them all
/// would grow with the square of the delay, and a slow client would fall ever further behind.
const MAX_WAIT: Duration = Duration::from_millis(50);

/// The client's side of replication.
#[derive(Debug)]
pub(super) struct World {
    pub(super) mirror: Mirror,
    pub(super) render_clock: RenderClock,
    /// The snapshot that the mirror shows, or 0.
    shown: SnapshotId,
    reassembly: Reassembly,
    /// The newest snapshot that a client which is behind has read in this service.
    deferred: Option<Vec<u8>>,
    /// The reliable lane's bytes from `start` on have not been applied.
    reliable: Vec<u8>,
    start: usize,
}

impl World {
    pub(super) fn new(max_mirror_bytes: usize) -> Self {
        Self {
            mirror: Mirror::new(max_mirror_bytes),
            render_clock: RenderClock::default(),
            shown: 0,
            reassembly: Reassembly::default(),
            deferred: None,
            reliable: Vec::new(),
            start: 0,
        }
    }

    pub(super) fn shown(&self) -> SnapshotId {
        self.shown
    }

    pub(super) fn interpolate(&self, id: u32) -> Option<Interpolation<'_>> {
        self.mirror.interpolate(id, self.render_clock.time_us())
    }

    pub(super) fn advance_render_time(&mut self, link: &Link, tick_period: Duration, now: Instant) {
        let Some(newest) = self.mirror.tick() else { return };
        let is_lossy = link.quality().receive_loss > 0.001;
        self.render_clock.advance(link.clock_at(now), newest.time_us, tick_period, is_lossy, now);
        self.mirror.forget_before(self.render_clock.time_us());
    }

    /// Takes a shard that has `waited` to be read. Returns whether the mirror now shows a new snapshot.
    pub(super) fn add_shard(
        &mut self,
        shard: Shard,
        waited: Duration,
        core: &mut Core,
    ) -> Result<bool> {
        let Some(padded) = self.reassembly.add(shard)? else { return Ok(false) };
        if waited > MAX_WAIT || self.deferred.is_some() {
            self.deferred = Some(padded);
            return Ok(false);
        }
        self.apply_reassembled(&padded, core)
    }

    /// Ends a service's reading. Returns whether the mirror now shows a new snapshot.
    pub(super) fn apply_deferred_snapshot(&mut self, core: &mut Core) -> Result<bool> {
        self.deferred.take().map_or(Ok(false), |padded| self.apply_reassembled(&padded, core))
    }

    /// A snapshot that cannot be shown yet, or whose events have no room, is as good as lost.
    fn apply_reassembled(&mut self, padded: &[u8], core: &mut Core) -> Result<bool> {
        let snapshot = Reader(padded).counted().and_then(Head::read);
        let (head, records) = snapshot.ok_or_else(|| malformed("a snapshot"))?;
        if head.id <= self.shown || head.baseline > self.shown || core.events.is_backed_up() {
            return Ok(false);
        }
        show(&mut self.mirror, head, records, core)?;
        self.shown = head.id;
        Ok(true)
    }

    pub(super) fn add_reliable_bytes(&mut self, bytes: &[u8]) -> Result<()> {
        self.reliable.drain(..std::mem::take(&mut self.start));
        self.reliable.extend_from_slice(bytes);
        match Reader(&self.reliable).number::<usize>() {
            // One snapshot may delete every object and bring as many new ones.
            Some(length) => self.mirror.check_size(length / 2),
            None if self.reliable.len() < MAX_VARINT => Ok(()),
            None => Err(malformed("a snapshot")),
        }
    }

    pub(super) fn has_reliable_snapshot(&self) -> bool {
        Reader(&self.reliable[self.start..]).counted().is_some()
    }

    /// Applies the next snapshot of the reliable lane, and returns whether a whole one was there.
    pub(super) fn apply_reliable_snapshot(&mut self, core: &mut Core) -> Result<bool> {
        let mut reader = Reader(&self.reliable[self.start..]);
        let Some(snapshot) = reader.counted() else { return Ok(false) };
        match Head::read(snapshot) {
            Some((Head { id: 0, .. }, records)) if self.shown == 0 => self.mirror.load(records)?,
            // As it closes, a server repeats a snapshot that it has sent by UDP.
            Some((head, _)) if (1..=self.shown).contains(&head.id) => {}
            Some((head, records))
                if head.id > 0 && (head.baseline <= self.shown || self.shown == 0) =>
            {
                show(&mut self.mirror, head, records, core)?;
                self.shown = head.id;
            }
            _ => return Err(malformed("a snapshot")),
        }
        self.start = self.reliable.len() - reader.0.len();
        if reader.0.is_empty() {
            (self.reliable, self.start) = (Vec::new(), 0);
        }
        Ok(true)
    }
}

fn show(mirror: &mut Mirror, head: Head, records: RecordReader, core: &mut Core) -> Result<()> {
    let tick = Tick { tick: head.tick, time_us: head.time_us, length: 0 };
    let is_first = mirror.tick().is_none();
    core.traffic_mut().messages_received += 1;
    core.events.push_message(framed(Message::Tick(tick)).frame());
    mirror.apply(tick, records, &mut core.events)?;
    core.events.push(Event::EndOfTick);
    if is_first {
        core.events.push(Event::WorldComplete);
    }
    Ok(())
}
