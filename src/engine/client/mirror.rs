//! The mirror: the objects as of the latest whole tick, and as they were shortly before.

use std::hint::black_box;

use smallvec::SmallVec;

use super::history::{History, Version};
use crate::client::{Change, Events};
use crate::engine::link::malformed;
use crate::engine::snapshot::{Record, RecordReader};
use crate::engine::{LONGEST_OBJECT, NUMBER, Payload, Tick, layout};
use crate::id_map::IdMap;
use crate::protocol::{Frame, Mark, OwnedFrame};
use crate::{Error, ErrorKind, Result};

/// Roughly the bytes that the mirror spends on an object besides the object's own.
const OVERHEAD_PER_OBJECT: usize = 270;
/// How many records are read, and their objects fetched from memory, before any of them is applied.
const RECORDS_PER_BATCH: usize = 64;

#[derive(Debug)]
struct Object {
    /// Its OBJECT frame.
    frame: OwnedFrame,
    version: Version,
    /// The history's index of the last tick whose snapshot had a record for it.
    recorded_in: u64,
}

/// An object's states before and after a moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Interpolation<'a> {
    /// The object's kind.
    pub kind: u32,
    /// Its bytes at the last tick up to that moment.
    pub from: &'a [u8],
    /// Its bytes at the first tick after that moment.
    pub to: &'a [u8],
    /// The times of those ticks, in microseconds. They are equal if there is no tick on one side.
    pub times_us: (u64, u64),
    /// Where the moment lies between them, from 0 to 1.
    pub fraction: f64,
}

/// The objects that the client's crew sees.
#[derive(Debug)]
pub struct Mirror {
    objects: IdMap<u32, Object>,
    history: History,
    /// The memory that the objects take.
    bytes: usize,
    max_bytes: usize,
}

impl Mirror {
    pub(super) fn new(max_bytes: usize) -> Self {
        Self { objects: IdMap::default(), history: History::default(), bytes: 0, max_bytes }
    }

    /// The tick that the mirror shows. Until there is one, the mirror is empty.
    pub fn tick(&self) -> Option<Tick> {
        self.history.newest_tick()
    }

    /// The OBJECT frame of the object with this id.
    pub fn get(&self, id: u32) -> Option<Frame<'_>> {
        self.tick().and(self.objects.get(&id)).map(|object| object.frame.frame())
    }

    /// The OBJECT frames from `first_id` on, in order of id.
    pub fn starting_at(&self, first_id: u32) -> impl Iterator<Item = (u32, Frame<'_>)> {
        let objects = self.tick().map(|_| self.objects.starting_at(first_id));
        objects.into_iter().flatten().map(|(id, object)| (id, object.frame.frame()))
    }

    /// How many objects there are.
    pub fn count(&self) -> usize {
        self.tick().map_or(0, |_| self.objects.len())
    }

    pub(super) fn interpolate(&self, id: u32, time_us: u64) -> Option<Interpolation<'_>> {
        let Object { frame, version, .. } = self.objects.get(&id)?;
        let [(before, from_us), (after, to_us)] = self.history.ticks_around(time_us)?;
        let Payload { number: kind, data } = Payload::of(frame.frame())?;
        let [from, to] = [before, after].map(|index| self.history.data_at(index, *version, data));
        let fraction = if to_us > from_us {
            (time_us - from_us) as f64 / (to_us - from_us) as f64
        } else {
            0.0
        };
        Some(Interpolation { kind, from, to, times_us: (from_us, to_us), fraction })
    }

    /// Frees the states that are not needed for `time_us` or later.
    pub(super) fn forget_before(&mut self, time_us: u64) {
        self.history.forget_before(time_us);
    }

    /// Adds a part of a newcomer's world, which is not shown until the first tick.
    pub(super) fn load(&mut self, mut records: RecordReader) -> Result<()> {
        while records.has_next() {
            match records.read() {
                Some((id, record @ Record::Whole { .. })) if self.objects.get(&id).is_none() => {
                    self.apply_record(id, record)?;
                }
                _ => return Err(malformed("a part of the world")),
            }
        }
        Ok(())
    }

    /// Applies a snapshot, with an event for each object that it changes. The first tick has one for
    /// every object.
    pub(super) fn apply(
        &mut self,
        tick: Tick,
        mut records: RecordReader,
        events: &mut Events,
    ) -> Result<()> {
        let shown = self.tick();
        if shown.is_some_and(|shown| shown.time_us > tick.time_us) {
            return Err(malformed("a tick's time"));
        }
        self.history.begin_tick(tick);
        let mut batch = SmallVec::<[_; RECORDS_PER_BATCH]>::new();
        while records.has_next() {
            batch.clear();
            while batch.len() < RECORDS_PER_BATCH && records.has_next() {
                batch.push(records.read().ok_or_else(|| malformed("a snapshot's record"))?);
            }
            self.prefetch(batch.iter().map(|&(id, _)| id));
            for &(id, record) in &batch {
                if let (Record::Delete, Some(_)) = (record, shown)
                    && let Some(object) = self.objects.get(&id)
                {
                    events.push_object(Change::Gone, object.frame.frame());
                }
                if let (Some((change, frame)), Some(_)) = (self.apply_record(id, record)?, shown) {
                    events.push_object(change, frame);
                }
            }
        }
        if shown.is_none() {
            for (_, object) in self.objects.iter() {
                events.push_object(Change::Appeared, object.frame.frame());
            }
        }
        Ok(())
    }

    pub(super) fn check_size(&self, bytes: usize) -> Result<()> {
        if bytes > self.max_bytes {
            let message = format!("the server's objects take over {} bytes", self.max_bytes);
            return Err(Error::new(ErrorKind::Limit, message));
        }
        Ok(())
    }

    /// Brings objects into the processor's cache, where they seldom are after a frame. In this short
    /// loop the waits for memory overlap, which they would not while records are applied.
    fn prefetch(&self, ids: impl Iterator<Item = u32>) {
        for object in ids.filter_map(|id| self.objects.get(&id)) {
            let bytes = object.frame.bytes();
            black_box((object.recorded_in, bytes.first().copied(), bytes.last().copied()));
        }
    }

    /// Returns the object if it has appeared or changed.
    #[inline]
    fn apply_record(&mut self, id: u32, record: Record) -> Result<Option<(Change, Frame<'_>)>> {
        let old_size = self.objects.get(&id).map(|object| object.frame.frame().rest().len());
        let new_size = match record {
            Record::Delete => None,
            Record::Whole { data, .. } if data.len() <= LONGEST_OBJECT => Some(data.len()),
            Record::Patch { .. } if old_size.is_some() => old_size,
            _ => return Err(malformed("a snapshot's record")),
        };
        let memory = |size: Option<usize>| size.map_or(0, |size| size + OVERHEAD_PER_OBJECT);
        let bytes = self.bytes - memory(old_size) + memory(new_size);
        self.check_size(bytes)?;
        self.bytes = bytes;
        match (record, old_size) {
            (Record::Delete, _) => {
                self.objects.remove(&id);
                Ok(None)
            }
            (Record::Whole { kind, data }, None) => {
                let mut frame = Payload { number: kind, data }.framed_as(&layout::OBJECT);
                frame.set_word(Mark::Subject, id);
                let index = self.history.newest_index();
                let version = Version::first(index);
                self.objects.insert(id, Object { frame, version, recorded_in: index });
                Ok(self.objects.get(&id).map(|object| (Change::Appeared, object.frame.frame())))
            }
            _ => self.update(id, record).ok_or_else(|| malformed("a snapshot's record")),
        }
    }

    /// Changes an object that exists. Returns `None` if the record does not fit it.
    #[inline]
    fn update(&mut self, id: u32, record: Record) -> Option<Option<(Change, Frame<'_>)>> {
        let (object, index) = (self.objects.get_mut(&id)?, self.history.newest_index());
        // Otherwise a few bytes, repeated, could make any number of long events.
        if std::mem::replace(&mut object.recorded_in, index) == index {
            return None;
        }
        let replacing = self.history.save(object.version, object.frame.frame().rest())?;
        match record {
            Record::Patch { mask, bytes } => mask.apply(bytes, object.frame.rest_mut())?,
            Record::Whole { kind, data } if object.frame.frame().word(NUMBER) == Some(kind) => {
                object.frame.set_rest(data);
            }
            _ => return None,
        }
        if self.history.discard_last_if_equal(object.frame.frame().rest()) {
            return Some(None);
        }
        object.version = replacing;
        Some(Some((Change::Changed, object.frame.frame())))
    }
}
