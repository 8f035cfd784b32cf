//! Finding the ends of ticks in a server's stream, in any generation.

use super::Policy;
use crate::protocol::{Effect, Frame};

/// Reads a server's messages in order, and tells which of them end a tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct TickEndDetector {
    /// The crew's own ship, from the latest welcome.
    ship_id: Option<u32>,
    /// Whether the previous message was that ship's update.
    follows_own_ship: bool,
}

impl TickEndDetector {
    /// Takes the next message, and returns whether it is the last of its tick.
    pub fn observe(&mut self, message: Frame) -> bool {
        let (layout, effect) = (message.layout(), message.layout().handling.effect);
        if effect == Effect::Welcome {
            self.ship_id = message.subject();
        }
        let is_about_own_ship = message.subject() == self.ship_id;
        let is_end = effect == Effect::EndOfTick
            || self.follows_own_ship && is_about_own_ship && Policy::of(layout).ends_tick;
        self.follows_own_ship = is_about_own_ship && matches!(effect, Effect::Update(_));
        is_end
    }
}
