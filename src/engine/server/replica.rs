//! What the server knows of one client's copy of the world.

use std::time::Instant;

use super::encoder::Encoded;
use super::pacer::Pacer;
use crate::Result;
use crate::engine::link::malformed;
use crate::server::{SnapshotId, View};

/// How far a newcomer has been sent the world.
///
/// The world goes out piece by piece as the client takes it, each object as it is at that moment, so
/// a client that does not read costs no copy of the world. A snapshot against the one at which that
/// began then makes the pieces into a whole tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Download {
    /// It begins with the next snapshot.
    Waiting,
    /// The objects below this id have been sent.
    From(u32),
    Done,
}

#[derive(Debug)]
pub(super) struct Replica {
    pub(super) crew_id: u32,
    pub(super) download: Download,
    /// The newest snapshot that the client has, or is certain to get because it travels by TCP.
    pub(super) baseline: SnapshotId,
    /// The newest snapshot that the client shows.
    pub(super) acknowledged: SnapshotId,
    /// The newest snapshot that the client may have.
    pub(super) newest_sent: SnapshotId,
    /// The newest snapshot that travels by TCP.
    pub(super) newest_reliable: SnapshotId,
    /// The newest snapshot that was sent by UDP, until it is acknowledged or superseded.
    pub(super) unconfirmed: Option<Encoded>,
    pub(super) pacer: Pacer,
}

impl Replica {
    pub(super) fn new(crew_id: u32, now: Instant) -> Self {
        Self {
            crew_id,
            download: Download::Waiting,
            baseline: 0,
            acknowledged: 0,
            newest_sent: 0,
            newest_reliable: 0,
            unconfirmed: None,
            pacer: Pacer::new(now),
        }
    }

    /// Notes that the client shows `snapshot`, and returns whether that is news.
    pub(super) fn acknowledge(&mut self, snapshot: SnapshotId) -> Result<bool> {
        if snapshot > self.newest_sent {
            return Err(malformed("a snapshot's acknowledgement"));
        }
        let is_news = snapshot > self.acknowledged;
        self.acknowledged = self.acknowledged.max(snapshot);
        self.baseline = self.baseline.max(snapshot);
        if snapshot == self.newest_sent {
            self.unconfirmed = None;
        }
        Ok(is_news)
    }

    pub(super) fn view(&self) -> View {
        View { crew_id: self.crew_id, baseline: self.baseline }
    }

    /// The client's view, and the newest snapshot that it may have.
    pub(super) fn possible_snapshots(&self) -> (View, SnapshotId) {
        (self.view(), self.newest_sent.max(self.baseline))
    }
}
