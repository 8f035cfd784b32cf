//! Keeping a pass from the mirror until it is whole, and saying what it changed.

use super::Mirror;
use super::events::{Change, Events};
use crate::protocol::{Effect, Frame, Layout};
use crate::{Error, ErrorKind, Result};

/// About what the mirror spends on an object besides its bytes.
const OVERHEAD: usize = 256;

#[derive(Debug)]
pub(super) struct WholePasses {
    /// The messages about objects since the last pass ended, and their bytes end to end.
    pending: Vec<(&'static Layout, usize)>,
    bytes: Vec<u8>,
    /// What the objects in the mirror cost, and may.
    spent: usize,
    most: usize,
}

fn cost(update: Frame) -> usize {
    update.bytes.len() + OVERHEAD
}

impl WholePasses {
    pub(super) fn new(most: usize, mirror: &mut Mirror) -> Self {
        mirror.most_objects = usize::MAX;
        Self { pending: Vec::new(), bytes: Vec::new(), spent: 0, most }
    }

    /// Keeps a message about an object, and says so. The end of a pass applies all that were kept.
    pub(super) fn withhold(
        &mut self,
        message: Frame,
        mirror: &mut Mirror,
        events: &mut Events,
    ) -> Result<bool> {
        match message.layout.meaning.effect {
            Effect::Update(_) | Effect::Delete => {
                // One pass may delete every object, and bring as many others.
                self.check((self.bytes.len() + self.pending.len() * OVERHEAD) / 2)?;
                self.pending.push((message.layout, message.bytes.len()));
                self.bytes.extend_from_slice(message.bytes);
                Ok(true)
            }
            Effect::EndOfTick => self.apply(mirror, events).map(|()| false),
            _ => Ok(false),
        }
    }

    fn apply(&mut self, mirror: &mut Mirror, events: &mut Events) -> Result<()> {
        let mut start = 0;
        for &(layout, length) in &self.pending {
            let new = Frame { layout, bytes: &self.bytes[start..][..length] };
            start += length;
            let old = new.subject().and_then(|id| mirror.get(id)).map(|object| object.update());
            let (change, shown) = match (old, layout.meaning.effect == Effect::Delete) {
                (None, true) => continue,
                (Some(old), true) => (Change::Gone, old),
                (None, false) => (Change::Appeared, new),
                (Some(old), false) if old == new => continue,
                (Some(_), false) => (Change::Changed, new),
            };
            self.spent += if change == Change::Gone { 0 } else { cost(new) };
            self.spent -= old.map_or(0, cost);
            events.push_frame(shown, Some(change));
            mirror.apply(new)?;
        }
        self.pending.clear();
        self.bytes.clear();
        self.check(self.spent)
    }

    fn check(&self, bytes: usize) -> Result<()> {
        if bytes > self.most {
            let message = format!("the server's objects take over {} bytes", self.most);
            return Err(Error::new(ErrorKind::Limit, message));
        }
        Ok(())
    }
}
