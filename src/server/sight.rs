//! Which crews see an object, and since when.

use super::Pass;

/// For the usual crew and for each that differs: the pass in which it came into sight, or `None`
/// while it is hidden.
#[derive(Debug)]
pub(super) struct Sight {
    pub(super) usual: Option<Pass>,
    /// In order of the crews' ids.
    exceptions: Vec<(u32, Option<Pass>)>,
}

impl Sight {
    /// Seen from `pass` on: by one crew, or else by all.
    pub(super) fn new(crew: Option<u32>, pass: Pass) -> Self {
        let exceptions = crew.map(|ship_id| (ship_id, Some(pass))).into_iter().collect();
        Self { usual: crew.is_none().then_some(pass), exceptions }
    }

    pub(super) fn since(&self, ship_id: u32) -> Option<Pass> {
        self.find(ship_id).map_or(self.usual, |at| self.exceptions[at].1)
    }

    pub(super) fn exceptions(&self) -> &[(u32, Option<Pass>)] {
        &self.exceptions
    }

    pub(super) fn is_exception(&self, ship_id: u32) -> bool {
        self.find(ship_id).is_ok()
    }

    pub(super) fn set(&mut self, ship_id: u32, since: Option<Pass>) {
        match (self.find(ship_id), since == self.usual) {
            (Ok(at), true) => drop(self.exceptions.remove(at)),
            (Ok(at), false) => self.exceptions[at].1 = since,
            (Err(_), true) => {}
            (Err(at), false) => self.exceptions.insert(at, (ship_id, since)),
        }
    }

    /// Those who saw it already keep the pass since which they have.
    pub(super) fn show_to_all(&mut self, pass: Pass) {
        let usual = *self.usual.get_or_insert(pass);
        self.exceptions.retain_mut(|(_, since)| *since.get_or_insert(pass) != usual);
    }

    pub(super) fn hide_from_all(&mut self) {
        self.usual = None;
        self.exceptions.clear();
    }

    fn find(&self, ship_id: u32) -> Result<usize, usize> {
        self.exceptions.binary_search_by_key(&ship_id, |&(ship_id, _)| ship_id)
    }
}
