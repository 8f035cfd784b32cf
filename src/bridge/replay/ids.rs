//! The ids under which recorded objects are served.
//!
//! An object keeps its id wherever it can. A recording can hold several worlds, one for each login, and
//! the viewers' ship and deck outlast them. So the ship and deck of a later world take the existing
//! ids, and an object that was recorded with such an id gets a spare one.

use std::collections::BTreeMap;

use crate::protocol::{Frame, NO_ID};
use crate::server::World;
use crate::{Error, Result};

/// The id of the viewers' robot, which is made with their ship before the recording has named it.
pub const ROBOT_ID: u32 = NO_ID - 1;

/// The id in an update, or an error if another object has it.
pub fn recorded_id(world: &World, update: Frame) -> Result<u32> {
    let id = update.subject().unwrap_or(NO_ID);
    let is_free = id != NO_ID && world.get(id).is_none();
    if is_free { Ok(id) } else { Err(Error::invalid(format_args!("id {id} is not free"))) }
}

/// Maps the recorded ids of the live objects to the ids that they are served under, and back.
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
        if let Some(recorded) = self.recorded.remove(&served) {
            self.served.remove(&recorded);
        }
    }
}

/// `wanted` if it is free, and otherwise the highest free id that fits the 16 bits of some clients.
pub(super) fn free_id(world: &World, wanted: u32) -> u32 {
    let mut choices = [wanted].into_iter().chain((0..=u16::MAX.into()).rev());
    choices.find(|&id| world.get(id).is_none()).unwrap_or(NO_ID)
}
