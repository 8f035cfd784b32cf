//! Keeping a tick's objects out of the mirror until the tick is whole, and reporting what it changed.

use crate::client::{Change, Events, Mirror};
use crate::protocol::{Effect, Frame, Layout};
use crate::{Error, ErrorKind, Result};

/// Roughly the bytes that the mirror spends on an object besides the object's own.
const OVERHEAD_PER_OBJECT: usize = 256;

/// The updates and deletions of the tick that is arriving.
#[derive(Debug)]
pub(super) struct WholeTicks {
    /// The layout and length of each message.
    pending: Vec<(&'static Layout, usize)>,
    /// The bytes of those messages, end to end.
    bytes: Vec<u8>,
    /// The memory that the mirror's objects take.
    mirror_bytes: usize,
    max_mirror_bytes: usize,
}

fn memory_for(update: Frame) -> usize {
    update.bytes.len() + OVERHEAD_PER_OBJECT
}

impl WholeTicks {
    pub(super) fn new(max_mirror_bytes: usize) -> Self {
        Self { pending: Vec::new(), bytes: Vec::new(), mirror_bytes: 0, max_mirror_bytes }
    }

    /// Stores an update or a deletion until the end of its tick.
    pub(super) fn push(&mut self, message: Frame) -> Result<()> {
        // One tick may delete every object and bring as many new ones, so it may be twice the limit.
        self.check_limit((self.bytes.len() + self.pending.len() * OVERHEAD_PER_OBJECT) / 2)?;
        self.pending.push((message.layout, message.bytes.len()));
        self.bytes.extend_from_slice(message.bytes);
        Ok(())
    }

    /// Applies the stored messages to the mirror, with an event for each object that they change.
    pub(super) fn apply(&mut self, mirror: &mut Mirror, events: &mut Events) -> Result<()> {
        let mut start = 0;
        for &(layout, length) in &self.pending {
            let new = Frame { layout, bytes: &self.bytes[start..][..length] };
            start += length;
            let old = new.subject().and_then(|id| mirror.get(id)).map(|object| object.update());
            let (change, reported) = match (old, layout.handling.effect == Effect::Delete) {
                (None, true) => continue,
                (Some(old), true) => (Change::Gone, old),
                (None, false) => (Change::Appeared, new),
                (Some(old), false) if old == new => continue,
                (Some(_), false) => (Change::Changed, new),
            };
            self.mirror_bytes += if change == Change::Gone { 0 } else { memory_for(new) };
            self.mirror_bytes -= old.map_or(0, memory_for);
            events.push_object(change, reported);
            mirror.apply(new)?;
        }
        self.pending.clear();
        self.bytes.clear();
        self.check_limit(self.mirror_bytes)
    }

    fn check_limit(&self, bytes: usize) -> Result<()> {
        if bytes > self.max_mirror_bytes {
            let message = format!("the server's objects take over {} bytes", self.max_mirror_bytes);
            return Err(Error::new(ErrorKind::Limit, message));
        }
        Ok(())
    }
}
