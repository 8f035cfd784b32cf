//! The variable-length integers of packets and snapshots: LEB128, low bits first.

/// The most bytes that one integer takes.
pub(super) const MAX_VARINT: usize = 10;

#[inline]
pub(super) fn put_varint(out: &mut Vec<u8>, mut value: u64) {
    while value >= 0x80 {
        out.push(value as u8 | 0x80);
        value >>= 7;
    }
    out.push(value as u8);
}

/// How many bytes [`put_varint`] appends for `value`.
#[inline]
pub(super) fn varint_size(value: u64) -> usize {
    (value | 1).ilog2() as usize / 7 + 1
}

/// The bytes that are still to be read. Every method returns `None` if they do not hold its value.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reader<'a>(pub(super) &'a [u8]);

impl<'a> Reader<'a> {
    #[inline]
    pub(super) fn byte(&mut self) -> Option<u8> {
        self.0.split_off_first().copied()
    }

    #[inline]
    pub(super) fn varint(&mut self) -> Option<u64> {
        let mut value = 0;
        for shift in (0..u64::BITS).step_by(7) {
            let byte = self.byte()?;
            let bits = u64::from(byte & 0x7f);
            value |= Some(bits << shift).filter(|shifted| shifted >> shift == bits)?;
            if byte < 0x80 {
                return Some(value);
            }
        }
        None
    }

    /// An integer that must fit a narrower type.
    #[inline]
    pub(super) fn number<T: TryFrom<u64>>(&mut self) -> Option<T> {
        self.varint()?.try_into().ok()
    }

    #[inline]
    pub(super) fn take(&mut self, count: usize) -> Option<&'a [u8]> {
        self.0.split_off(..count)
    }

    /// A length, and then that many bytes.
    #[inline]
    pub(super) fn counted(&mut self) -> Option<&'a [u8]> {
        let count = self.number()?;
        self.take(count)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn integers_are_those_of_leb128() {
        let greatest = [[0xff; 9].as_slice(), &[1]].concat();
        for (value, bytes) in
            [(0, &[0][..]), (127, &[0x7f]), (624_485, &[0xe5, 0x8e, 0x26]), (u64::MAX, &greatest)]
        {
            let mut out = Vec::new();
            put_varint(&mut out, value);
            assert_eq!((&out[..], varint_size(value)), (bytes, bytes.len()));
            assert_eq!(Reader(bytes).varint(), Some(value));
        }
        for bad in [&[0x80][..], &[[0xff; 9].as_slice(), &[2]].concat(), &[0x80; 11]] {
            assert_eq!(Reader(bad).varint(), None);
        }
    }
}
