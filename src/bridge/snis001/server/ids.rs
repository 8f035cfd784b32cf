//! Object ids, which are never reused.
//!
//! The original client keeps only 16 bits of an id in a demon's groups, so small ids are saved
//! for what a demon selects.

use std::ops::Range;

use crate::bridge::kind;
use crate::protocol::{Kind, NO_ID};
use crate::{Error, ErrorKind, Result};

const FIRST_LARGE: u32 = 1 << 16;
/// Up to here every lasting object gets a small id, so a new game is numbered as the original is.
const SHARED_SMALL: u32 = 4096;

#[derive(Debug)]
pub(super) struct Ids {
    small: Range<u32>,
    large: Range<u32>,
}

impl Default for Ids {
    fn default() -> Self {
        Self { small: 0..FIRST_LARGE, large: FIRST_LARGE..NO_ID }
    }
}

/// Whether it can be damaged.
pub(super) fn is_ship(kind: &Kind) -> bool {
    [kind::SHIP, kind::COMPUTER_SHIP].contains(kind)
}

impl Ids {
    pub(super) fn allocate(&mut self, kind: &Kind) -> Result<u32> {
        // No ship has id 0, so that a forgotten id fails with one crew as it would with two.
        if *kind == kind::SHIP {
            self.small.start = self.small.start.max(1);
        }
        let selectable = is_ship(kind) || *kind == kind::STARBASE;
        let small = selectable || !kind.is_fleeting() && self.small.start < SHARED_SMALL;
        // A ship that a demon cannot select is better than a server that nobody can join.
        small.then(|| self.small.next()).flatten().map_or_else(|| self.allocate_large(), Ok)
    }

    pub(super) fn allocate_large(&mut self) -> Result<u32> {
        self.large
            .next()
            .ok_or_else(|| Error::new(ErrorKind::Limit, "every object id has been used"))
    }
}
