//! Where the C struct of a message's body has padding, worked out while compiling.
//!
//! Copying a struct may fill its padding with whatever the stack held. The decoder zeroes these
//! bytes afterwards, so that equal messages are equal to `memcmp` and reveal nothing when saved.

use crate::protocol::FieldKind;

/// The build fails if a body has more gaps than this.
const MAX_GAPS: usize = 32;

/// The runs of padding in one struct, including those in its nested structs.
pub(super) struct Padding {
    /// The offset and the length of each run.
    gaps: [(usize, usize); MAX_GAPS],
    count: usize,
    /// The size of the struct, or of as much of it as has been laid out.
    pub(super) size: usize,
}

impl Padding {
    /// Lays out a value of this kind by the rules of C.
    pub(super) const fn of(kind: FieldKind) -> Self {
        let mut padding = Self { gaps: [(0, 0); MAX_GAPS], count: 0, size: 0 };
        padding.add(kind);
        padding
    }

    /// Zeroes the padding of the struct at `start`.
    ///
    /// # Safety
    /// `start` is writable for `self.size` bytes.
    #[inline(always)]
    pub(super) unsafe fn clear(&self, start: *mut u8) {
        for &(offset, length) in &self.gaps[..self.count] {
            // SAFETY: every gap lies inside the struct.
            unsafe { start.add(offset).write_bytes(0, length) };
        }
    }

    const fn add(&mut self, kind: FieldKind) {
        self.align_to(alignment(kind));
        match kind {
            FieldKind::Integer(size) | FieldKind::Count(size) | FieldKind::Bytes(size) => {
                self.size += size;
            }
            FieldKind::Signed(_) | FieldKind::Unsigned(_) => self.size += size_of::<f64>(),
            FieldKind::Quaternion => self.size += size_of::<[f32; 4]>(),
            FieldKind::Padded { size, is_terminated } => self.size += size + is_terminated as usize,
            FieldKind::Text(max_length) => self.size += max_length + 1,
            FieldKind::Array(item, mut count) | FieldKind::List(item, mut count) => {
                while count > 0 {
                    self.add(*item);
                    count -= 1;
                }
            }
            FieldKind::Record(body) => {
                let mut fields = body.fields;
                while let [field, rest @ ..] = fields {
                    self.add(field.kind);
                    fields = rest;
                }
                self.align_to(alignment(kind));
            }
        }
    }

    const fn align_to(&mut self, alignment: usize) {
        let aligned = self.size.next_multiple_of(alignment);
        if aligned > self.size {
            self.gaps[self.count] = (self.size, aligned - self.size);
            self.count += 1;
            self.size = aligned;
        }
    }
}

const fn alignment(kind: FieldKind) -> usize {
    match kind {
        FieldKind::Integer(8) | FieldKind::Count(8) => align_of::<u64>(),
        FieldKind::Integer(size) | FieldKind::Count(size) => size,
        FieldKind::Signed(_) | FieldKind::Unsigned(_) => align_of::<f64>(),
        FieldKind::Quaternion => align_of::<f32>(),
        FieldKind::Padded { .. } | FieldKind::Text(_) | FieldKind::Bytes(_) => 1,
        FieldKind::Array(item, _) | FieldKind::List(item, _) => alignment(*item),
        FieldKind::Record(body) => {
            let (mut fields, mut largest) = (body.fields, 1);
            while let [field, rest @ ..] = fields {
                if alignment(field.kind) > largest {
                    largest = alignment(field.kind);
                }
                fields = rest;
            }
            largest
        }
    }
}
