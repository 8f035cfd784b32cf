//! Steering with a stick, and turning something to an angle.
//!
//! The game knows neither. It takes only nudges, each of which adds a step to a rate that then
//! decays, so a station has to work out in every tick which nudges to send.

mod dial;
mod nudges;
mod stick;

use std::ptr;

pub use dial::Dial;
pub use nudges::{Nudges, Step};
pub use stick::{Feedback, Stick};

use super::pending::Pending;
use super::ship::ShipState;
use crate::protocol::OwnedFrame;
use dial::Turn;
use stick::Hold;

/// The state in which nudges are worked out.
pub(super) struct Moment<'a> {
    pub(super) ship: &'a ShipState,
    /// Whether a tick has ended since nudges were last worked out.
    pub(super) is_new_tick: bool,
    pub(super) gun_can_dip: bool,
}

/// The sticks that a station holds, and the dials that it is turning.
#[derive(Debug, Default)]
pub(super) struct Steering {
    holds: Vec<Hold>,
    turns: Vec<Turn>,
    /// Where a stick has last pointed the gun, in degrees left and up. The ship shows that later.
    gun: Option<[f64; 2]>,
}

impl Steering {
    pub(super) fn is_idle(&self) -> bool {
        self.holds.is_empty() && self.turns.is_empty()
    }

    /// Whether leaving now would cut a turn short, or leave something running that never slows.
    pub(super) fn has_work_left(&self) -> bool {
        !self.turns.is_empty() || self.holds.iter().any(Hold::needs_braking)
    }

    pub(super) fn turns_under_way(&self) -> usize {
        self.turns.len()
    }

    /// Moves a stick. A stick that is at rest and stays so does nothing, and so disturbs nobody.
    pub(super) fn hold(&mut self, stick: &'static Stick, deflection: f64) {
        match self.holds.iter_mut().find(|hold| ptr::eq(hold.stick, stick)) {
            Some(hold) => hold.deflect(deflection),
            None if deflection != 0.0 => self.holds.push(Hold::new(stick, deflection)),
            None => {}
        }
        if deflection != 0.0 {
            self.turns.retain(|turn| !stick.shares_requests_with(turn.dial));
        }
    }

    pub(super) fn release_sticks(&mut self) {
        for hold in &mut self.holds {
            hold.deflect(0.0);
        }
    }

    /// Starts turning a dial for `command`, which replaces any earlier one for that dial.
    pub(super) fn turn(&mut self, dial: &'static Dial, goal: f64, command: Pending) {
        match self.turns.iter_mut().find(|turn| ptr::eq(turn.dial, dial)) {
            Some(turn) => turn.redirect(goal, command),
            None => self.turns.push(Turn::new(dial, goal, command)),
        }
    }

    /// Returns the requests to send now. There is no `moment` while the ship cannot be steered.
    pub(super) fn advance(
        &mut self,
        moment: Option<&Moment>,
        is_new_tick: bool,
    ) -> Vec<OwnedFrame> {
        let mut requests = Vec::new();
        if is_new_tick {
            self.holds.iter_mut().for_each(Hold::count_tick);
            self.turns.iter_mut().for_each(Turn::count_tick);
        }
        if let Some(moment) = moment {
            self.holds.retain_mut(|hold| hold.advance(moment, &mut self.gun, &mut requests));
            self.turns.retain_mut(|turn| turn.advance(moment, &mut requests));
        } else {
            self.holds.retain_mut(Hold::pause);
        }
        if moment.is_none() || !self.holds.iter().any(Hold::aims_gun) {
            self.gun = None;
        }
        requests
    }

    /// Ends the turns that have taken too long, and returns their commands.
    pub(super) fn take_overdue_turns(&mut self) -> Vec<Pending> {
        self.turns.extract_if(.., |turn| turn.is_overdue()).map(|turn| turn.command).collect()
    }

    /// Ends every turn, and returns their commands.
    pub(super) fn abandon_turns(&mut self) -> Vec<Pending> {
        self.turns.drain(..).map(|turn| turn.command).collect()
    }

    /// Forgets everything, as at the end of a connection. Returns the commands of unfinished turns.
    pub(super) fn clear(&mut self) -> Vec<Pending> {
        std::mem::take(self).abandon_turns()
    }
}
