//! Ids for crews and objects, which share one series.

use std::ops::Range;

use crate::protocol::NO_ID;
use crate::{Error, ErrorKind, Result};

/// Gives out ids in ascending order, and never the same one twice.
#[derive(Debug)]
pub struct IdSequence(Range<u32>);

impl IdSequence {
    /// A sequence whose first id is `first`.
    pub fn starting_at(first: u32) -> Self {
        Self(first..NO_ID)
    }

    /// The next id, or an error if all have been used.
    pub fn allocate(&mut self) -> Result<u32> {
        self.0.next().ok_or_else(|| Error::new(ErrorKind::Limit, "every object id has been used"))
    }
}

impl Default for IdSequence {
    /// Ids start at 1, so that an id which the application left at 0 is always an error.
    fn default() -> Self {
        Self::starting_at(1)
    }
}
