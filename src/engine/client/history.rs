//! The recent ticks, and the states of objects that each of them replaced.
//!
//! Each tick has one buffer for those states, so forgetting a tick does not touch any object. An
//! object's [`Version`] leads to the state that it replaced, that state's to the one before, and so on.

use std::collections::VecDeque;
use std::ops::Range;

use crate::engine::Tick;

/// The most ticks that are kept, and the most bytes of states besides those of the newest tick.
const MAX_TICKS: usize = 128;
const MAX_BYTES: usize = 32 << 20;

/// Where one state of an object stands in the history.
#[derive(Clone, Copy, Debug)]
pub(super) struct Version {
    /// The index of the tick that brought the state. The ticks that a client shows count from 1.
    since: u64,
    /// Which of that tick's replaced states is the object's.
    replaced: Option<u32>,
}

impl Version {
    /// For an object that has appeared at the tick with this index.
    pub(super) fn first(index: u64) -> Self {
        Self { since: index, replaced: None }
    }
}

#[derive(Debug, Default)]
struct PastTick {
    tick: Tick,
    replaced: Vec<(Version, Range<usize>)>,
    bytes: Vec<u8>,
}

impl PastTick {
    fn memory(&self) -> usize {
        self.bytes.capacity() + self.replaced.capacity() * size_of::<(Version, Range<usize>)>()
    }
}

#[derive(Debug, Default)]
pub(super) struct History {
    ticks: VecDeque<PastTick>,
    newest_index: u64,
    /// The tick that was forgotten last, whose memory the next one uses.
    spare: PastTick,
}

impl History {
    pub(super) fn newest_tick(&self) -> Option<Tick> {
        self.ticks.back().map(|newest| newest.tick)
    }

    pub(super) fn newest_index(&self) -> u64 {
        self.newest_index
    }

    pub(super) fn begin_tick(&mut self, tick: Tick) {
        let mut memory: usize = self.ticks.iter().map(PastTick::memory).sum();
        while self.ticks.len() >= MAX_TICKS || memory > MAX_BYTES && self.ticks.len() > 1 {
            self.spare = self.ticks.pop_front().unwrap_or_default();
            memory -= self.spare.memory();
        }
        let mut newest = PastTick { tick, ..std::mem::take(&mut self.spare) };
        // A buffer keeps only the room that it last needed, so that one long tick is not paid for ever.
        newest.bytes.shrink_to(2 * newest.bytes.len());
        newest.replaced.shrink_to(2 * newest.replaced.len());
        newest.bytes.clear();
        newest.replaced.clear();
        self.ticks.push_back(newest);
        self.newest_index += 1;
    }

    /// Stores a state that the newest tick is about to replace, and returns the version of the next.
    #[inline]
    pub(super) fn save(&mut self, version: Version, data: &[u8]) -> Option<Version> {
        let PastTick { replaced, bytes, .. } = self.ticks.back_mut()?;
        let position = replaced.len().try_into().ok();
        replaced.push((version, bytes.len()..bytes.len() + data.len()));
        bytes.extend_from_slice(data);
        Some(Version { since: self.newest_index, replaced: position })
    }

    /// Forgets the state that was saved last if it equals `data`, and returns whether it does.
    #[inline]
    pub(super) fn discard_last_if_equal(&mut self, data: &[u8]) -> bool {
        let Some(PastTick { replaced, bytes, .. }) = self.ticks.back_mut() else { return false };
        let equal = replaced.pop_if(|(_, range)| bytes[range.clone()] == *data);
        equal.map(|(_, range)| bytes.truncate(range.start)).is_some()
    }

    /// Keeps only the last tick up to `time_us`, and those after it.
    pub(super) fn forget_before(&mut self, time_us: u64) {
        while self.ticks.get(1).is_some_and(|second| second.tick.time_us <= time_us) {
            self.spare = self.ticks.pop_front().unwrap_or_default();
        }
    }

    /// The index and the time of the last tick up to `time_us`, and of the first after it. If one of
    /// them is missing, the other comes twice.
    pub(super) fn ticks_around(&self, time_us: u64) -> Option<[(u64, u64); 2]> {
        let later = self.ticks.partition_point(|past| past.tick.time_us <= time_us);
        let positions = [later.saturating_sub(1), later.min(self.ticks.len().checked_sub(1)?)];
        Some(positions.map(|at| (self.oldest_index() + at as u64, self.ticks[at].tick.time_us)))
    }

    /// An object's bytes at the tick with this index, given its newest version and bytes. Before the
    /// object appeared, they are its first bytes.
    #[inline]
    pub(super) fn data_at<'a>(
        &'a self,
        index: u64,
        mut version: Version,
        mut data: &'a [u8],
    ) -> &'a [u8] {
        while version.since > index
            && let Some(position) = version.replaced
        {
            let past = &self.ticks[(version.since - self.oldest_index()) as usize];
            let (older, range) = &past.replaced[position as usize];
            (version, data) = (*older, &past.bytes[range.clone()]);
        }
        data
    }

    fn oldest_index(&self) -> u64 {
        self.newest_index + 1 - self.ticks.len() as u64
    }
}
