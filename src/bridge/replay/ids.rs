//! The ids under which recorded objects are served.
//!
//! An object keeps its id wherever it can. But a viewer's own ship and deck outlast a recorded world,
//! so those of the next world take their ids, and whatever had such an id takes a spare one.

use std::collections::BTreeMap;

use crate::protocol::{Frame, NO_ID};
use crate::server::Session;
use crate::{Error, Result};

/// For the one object that rules make with a ship, before the recording has given its id.
pub const EARLY_ID: u32 = NO_ID - 1;

/// The id that an update came with, unless it is taken.
pub fn own_id(session: &Session, update: Frame) -> Result<u32> {
    let id = update.subject().unwrap_or(NO_ID);
    let is_free = id != NO_ID && session.object(id).is_err();
    if is_free { Ok(id) } else { Err(Error::invalid(format_args!("id {id} is not free"))) }
}

/// The recorded world's live objects.
#[derive(Debug, Default)]
pub(super) struct Ids {
    served: BTreeMap<u32, u32>,
    recorded: BTreeMap<u32, u32>,
}

impl Ids {
    pub(super) fn served(&self, recorded: u32) -> Option<u32> {
        self.served.get(&recorded).copied()
    }

    pub(super) fn is_in_use(&self, served: u32) -> bool {
        self.recorded.contains_key(&served)
    }

    pub(super) fn insert(&mut self, recorded: u32, served: u32) {
        self.served.insert(recorded, served);
        self.recorded.insert(served, recorded);
    }

    pub(super) fn remove(&mut self, served: u32) {
        self.recorded.remove(&served).map(|recorded| self.served.remove(&recorded));
    }
}

/// `wanted` if it is free, and otherwise the last that is and fits 16 bits, as some clients need.
pub(super) fn free_id(session: &Session, wanted: u32) -> u32 {
    let mut choices = [wanted].into_iter().chain((0..=u16::MAX.into()).rev());
    choices.find(|&id| session.object(id).is_err()).unwrap_or(NO_ID)
}
