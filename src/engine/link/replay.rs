//! Accepting each datagram once.

/// A datagram is refused once this many later ones have been sent and one of those has arrived.
const WINDOW: u64 = 1024;

/// Which of the recent datagrams have arrived.
#[derive(Debug, Default)]
pub(super) struct ReplayWindow {
    /// One more than the highest number that has arrived.
    pub(super) seen: u64,
    arrived: u64,
    /// A bit for each number, modulo [`WINDOW`].
    bits: [u64; WINDOW as usize / 64],
}

fn position(number: u64) -> (usize, u64) {
    ((number % WINDOW / 64) as usize, 1 << (number % 64))
}

impl ReplayWindow {
    pub(super) fn missing(&self) -> u64 {
        self.seen - self.arrived
    }

    pub(super) fn is_new(&self, number: u64) -> bool {
        let (word, bit) = position(number);
        number >= self.seen || self.seen - number <= WINDOW && self.bits[word] & bit == 0
    }

    /// Notes a datagram that is new and authentic.
    pub(super) fn insert(&mut self, number: u64) {
        for skipped in self.seen.max(number.saturating_sub(WINDOW))..number {
            let (word, bit) = position(skipped);
            self.bits[word] &= !bit;
        }
        let (word, bit) = position(number);
        self.bits[word] |= bit;
        self.seen = self.seen.max(number + 1);
        self.arrived += 1;
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::{ReplayWindow, WINDOW};

    proptest! {
        #[test]
        fn a_number_is_new_once_and_only_while_it_is_recent(steps in vec(-3..4_i64, 0..200)) {
            let (mut window, mut model, mut number) = (ReplayWindow::default(), BTreeSet::new(), 0_u64);
            for step in steps {
                number = number.saturating_add_signed(step * 512 + step % 2);
                let is_recent = model.last().is_none_or(|&last| last < number + WINDOW);
                prop_assert_eq!(window.is_new(number), is_recent && model.insert(number));
                if window.is_new(number) {
                    window.insert(number);
                }
                prop_assert_eq!(window.seen - window.missing(), model.len() as u64);
            }
        }
    }
}
