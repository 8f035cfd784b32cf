//! A store for state messages, which stay in force for a crew until they are replaced.

use super::{Frame, Layout, Mark, OwnedFrame};

/// A peer chooses the keys, so their number needs a limit. No game needs a tenth of this.
const MAX_STATES: usize = 1024;

/// The latest [`Effect::State`](super::Effect::State) of each layout and key, oldest first.
#[derive(Clone, Debug, Default)]
pub struct States(Vec<OwnedFrame>);

impl States {
    /// Stores a state in place of the one with the same layout and key. When the store is full, the
    /// oldest state is dropped.
    pub fn set(&mut self, state: Frame) {
        let key = state.marked(Mark::Key);
        let is_same = |old: &OwnedFrame| {
            old.layout().code == state.layout.code && old.frame().marked(Mark::Key) == key
        };
        let replaced = self.0.iter().position(is_same);
        match replaced.or((self.0.len() == MAX_STATES).then_some(0)) {
            Some(at) => {
                self.0[at].assign(state);
                self.0[at..].rotate_left(1);
            }
            None => self.0.push(state.into()),
        }
    }

    /// Keeps only the states for which `holds` returns true.
    pub fn retain(&mut self, mut holds: impl FnMut(Frame) -> bool) {
        self.0.retain(|state| holds(state.frame()));
    }

    /// The latest state with this layout, whatever its key.
    pub fn latest(&self, layout: &Layout) -> Option<Frame<'_>> {
        self.iter().rfind(|state| state.layout.code == layout.code)
    }

    /// All stored states, oldest first.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Frame<'_>> {
        self.0.iter().map(OwnedFrame::frame)
    }
}
