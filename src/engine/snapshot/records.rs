//! The records of a snapshot: deletions, whole objects, and patches of the bytes that have changed.
//!
//! A record starts with a varint: the distance from the previous record's id, times four, plus the
//! operation. A 0 there starts a new section, in which ids count from 0 again.

use crate::engine::varint::{Reader, put_varint, varint_size};

const DELETE: u64 = 0;
const WHOLE: u64 = 1;
/// A patch that has a mask of its own.
const PATCH: u64 = 2;
/// A patch with the mask of the previous patch.
const PATCH_AGAIN: u64 = 3;

/// Which bytes of an object a patch holds, in its wire form: a byte with a bit for each of the next
/// eight bytes, lowest first, or a 0 and a varint that skips so many groups of eight.
#[derive(Clone, Copy, Debug)]
pub(in crate::engine) struct Mask<'a>(&'a [u8]);

impl Mask<'_> {
    /// Calls `each` with the offset of each byte. Returns `None` as soon as `each` does, or if the
    /// mask is malformed.
    #[inline]
    fn for_each(self, mut each: impl FnMut(usize) -> Option<()>) -> Option<()> {
        let (mut reader, mut start) = (Reader(self.0), 0_usize);
        while let Some(mut bits) = reader.byte() {
            let groups =
                if bits == 0 { reader.number().filter(|&count| count > 0)? } else { 1_usize };
            let next = start.checked_add(groups.checked_mul(8)?)?;
            while bits != 0 {
                each(start + bits.trailing_zeros() as usize)?;
                bits &= bits - 1;
            }
            start = next;
        }
        Some(())
    }

    /// Copies a patch's bytes into an object. Returns `None` if they do not fit it.
    #[inline]
    pub(in crate::engine) fn apply(self, patch: &[u8], object: &mut [u8]) -> Option<()> {
        let mut patch = patch.iter();
        self.for_each(|offset| {
            *object.get_mut(offset)? = *patch.next()?;
            Some(())
        })
    }

    /// How many bytes it selects. It is `None` if the mask is malformed, or is much longer than that
    /// count, which would let a short patch cost much time.
    fn count(self) -> Option<usize> {
        let mut count = 0;
        self.for_each(|_| {
            count += 1;
            Some(())
        })?;
        (self.0.len() <= 5 * count).then_some(count)
    }
}

/// What a snapshot says about one object.
#[derive(Clone, Copy, Debug)]
pub(in crate::engine) enum Record<'a> {
    Delete,
    Whole { kind: u32, data: &'a [u8] },
    Patch { mask: Mask<'a>, bytes: &'a [u8] },
}

/// Reads the records of a snapshot.
#[derive(Debug)]
pub(in crate::engine) struct RecordReader<'a> {
    reader: Reader<'a>,
    last_id: u32,
    /// The mask of the last patch, and how many bytes it selects.
    last_mask: Option<(Mask<'a>, usize)>,
}

impl<'a> RecordReader<'a> {
    pub(super) fn new(reader: Reader<'a>) -> Self {
        Self { reader, last_id: 0, last_mask: None }
    }

    /// Moves past the starts of sections, and returns whether a record follows.
    #[inline]
    pub(in crate::engine) fn has_next(&mut self) -> bool {
        while let [0, rest @ ..] = self.reader.0 {
            *self = Self::new(Reader(rest));
        }
        !self.reader.0.is_empty()
    }

    /// The next record and its object's id, or `None` if it is malformed.
    #[inline]
    pub(in crate::engine) fn read(&mut self) -> Option<(u32, Record<'a>)> {
        let head = self.reader.varint()?;
        self.last_id = self.last_id.checked_add((head >> 2).try_into().ok()?)?;
        let record = match head & 3 {
            DELETE => Record::Delete,
            WHOLE => Record::Whole { kind: self.reader.number()?, data: self.reader.counted()? },
            operation => {
                if operation == PATCH {
                    let mask = Mask(self.reader.counted()?);
                    self.last_mask = Some((mask, mask.count()?));
                }
                let (mask, count) = self.last_mask?;
                Record::Patch { mask, bytes: self.reader.take(count)? }
            }
        };
        Some((self.last_id, record))
    }
}

/// A bit for each of eight ages, lowest first, which is set if that age is below `limit`.
#[inline]
fn bits_below(limit: u8, ages: [u8; 8]) -> u8 {
    // Multiplying by this moves the lowest bit of each byte into the highest byte, with no carry.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let flags = u64::from_le_bytes(ages.map(|age| u8::from(age < limit)));
    (flags.wrapping_mul(GATHER) >> 56) as u8
}

#[inline]
fn count_bits(bytes: &[u8]) -> usize {
    bytes.iter().map(|byte| byte.count_ones() as usize).sum()
}

/// Writes one section of a snapshot. Ids must be above 0, and come in ascending order.
#[derive(Debug, Default)]
pub(in crate::engine) struct RecordWriter {
    out: Vec<u8>,
    last_id: u32,
    /// The bits of the last mask, with a byte for every group up to the last that is not 0.
    last_bits: Vec<u8>,
    /// The offsets of the bytes that it selects.
    last_offsets: Vec<u32>,
    /// The unchanged bytes that were sent in order to use that mask again.
    wasted: usize,
    /// Buffers for one patch: its bits, and its mask in wire form.
    bits: Vec<u8>,
    mask: Vec<u8>,
}

impl RecordWriter {
    pub(in crate::engine) fn len(&self) -> usize {
        self.out.len()
    }

    /// The section, which is empty if it has no record.
    pub(in crate::engine) fn finish(self) -> Vec<u8> {
        self.out
    }

    pub(in crate::engine) fn delete(&mut self, id: u32) {
        self.write_head(id, DELETE);
    }

    pub(in crate::engine) fn whole(&mut self, id: u32, kind: u32, data: &[u8]) {
        self.write_head(id, WHOLE);
        put_varint(&mut self.out, kind.into());
        put_varint(&mut self.out, data.len() as u64);
        self.out.extend_from_slice(data);
    }

    /// Writes the bytes of `data` whose `ages` are below `min_age`, or the whole object if that is
    /// shorter. At least one must be.
    #[inline]
    pub(in crate::engine) fn patch(
        &mut self,
        id: u32,
        kind: u32,
        data: &[u8],
        ages: &[u8],
        min_age: u8,
    ) {
        let (whole_groups, rest) = ages.as_chunks();
        self.bits.clear();
        self.bits.extend(whole_groups.iter().map(|&group| bits_below(min_age, group)));
        if !rest.is_empty() {
            let padded = std::array::from_fn(|at| rest.get(at).copied().unwrap_or(u8::MAX));
            self.bits.push(bits_below(min_age, padded));
        }
        let groups = self.bits.iter().rposition(|&bits| bits != 0).map_or(0, |last| last + 1);
        self.bits.truncate(groups);

        // The last mask is used again until that has wasted as many bytes as a new one would take.
        match self.waste_with_last_mask(data.len()) {
            Some(waste) if self.wasted + waste <= 1 + groups.min(8) => {
                self.wasted += waste;
                self.write_head(id, PATCH_AGAIN);
            }
            _ => {
                let count = self.encode_mask();
                if self.mask.len() + count > data.len() + varint_size(kind.into()) {
                    return self.whole(id, kind, data);
                }
                self.write_head(id, PATCH);
                put_varint(&mut self.out, self.mask.len() as u64);
                self.out.extend_from_slice(&self.mask);
                self.remember_mask();
            }
        }
        self.out.extend(self.last_offsets.iter().map(|&offset| data[offset as usize]));
    }

    /// Makes `bits` the last mask.
    fn remember_mask(&mut self) {
        std::mem::swap(&mut self.last_bits, &mut self.bits);
        self.wasted = 0;
        self.last_offsets.clear();
        for (group, &(mut bits)) in (0..).zip(&self.last_bits) {
            while bits != 0 {
                self.last_offsets.push(8 * group + bits.trailing_zeros());
                bits &= bits - 1;
            }
        }
    }

    /// How many unchanged bytes the last mask selects, if it covers `bits` and fits the object.
    #[inline]
    fn waste_with_last_mask(&self, length: usize) -> Option<usize> {
        if *self.last_offsets.last()? as usize >= length || self.bits.len() > self.last_bits.len() {
            return None;
        }
        let mut groups = self.bits.iter().zip(&self.last_bits);
        let is_covered = groups.all(|(needed, last)| needed & !last == 0);
        is_covered.then(|| self.last_offsets.len() - count_bits(&self.bits))
    }

    /// Puts `bits` into `mask`, and returns how many bytes they select.
    fn encode_mask(&mut self) -> usize {
        self.mask.clear();
        for run in self.bits.chunk_by(|&a, &b| a == 0 && b == 0) {
            self.mask.push(run[0]);
            if run[0] == 0 {
                put_varint(&mut self.mask, run.len() as u64);
            }
        }
        count_bits(&self.bits)
    }

    #[inline]
    fn write_head(&mut self, id: u32, operation: u64) {
        debug_assert!(id > self.last_id);
        if self.out.is_empty() {
            self.out.push(0);
        }
        put_varint(&mut self.out, u64::from(id - self.last_id) << 2 | operation);
        self.last_id = id;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_set_of_eight_ages_gives_its_own_bits() {
        for bits in 0..=u8::MAX {
            let ages = std::array::from_fn(|at| if bits >> at & 1 == 1 { 199 } else { 200 });
            assert_eq!(bits_below(200, ages), bits);
        }
    }
}
