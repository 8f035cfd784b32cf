//! The messages that hold for a crew until they are replaced.

use super::{Frame, Layout, Mark, OwnedFrame};

/// Keys are a peer's to choose. No game needs a tenth of this.
const MOST_STATES: usize = 1024;

/// The latest [`Effect::State`](super::Effect::State) of each layout and key, oldest first.
#[derive(Clone, Debug, Default)]
pub struct States(Vec<OwnedFrame>);

impl States {
    /// Takes note of one. Beyond the limit, the oldest gives way.
    pub fn set(&mut self, state: Frame) {
        let key = state.marked(Mark::Key);
        let is_same = |old: &OwnedFrame| {
            old.layout().code == state.layout.code && old.frame().marked(Mark::Key) == key
        };
        let replaced = self.0.iter().position(is_same);
        match replaced.or((self.0.len() == MOST_STATES).then_some(0)) {
            Some(at) => {
                self.0[at].assign(state);
                self.0[at..].rotate_left(1);
            }
            None => self.0.push(state.into()),
        }
    }

    /// Forgets those that no longer hold.
    pub fn retain(&mut self, mut holds: impl FnMut(Frame) -> bool) {
        self.0.retain(|state| holds(state.frame()));
    }

    /// The latest of a layout, whatever its key.
    pub fn latest(&self, layout: &Layout) -> Option<Frame<'_>> {
        self.iter().rfind(|state| state.layout.code == layout.code)
    }

    /// All of them, oldest first.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Frame<'_>> {
        self.0.iter().map(OwnedFrame::frame)
    }
}
