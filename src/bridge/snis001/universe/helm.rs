//! Speeds and turn rates, which each request increases by a step and which then decay.

use crate::bridge::snis001::{LEFT, Nudge, RIGHT};

/// How a speed or a turn rate responds to a request, and how it decays.
#[derive(Debug)]
pub(super) struct Response {
    step: f64,
    limit: f64,
    damping: f64,
    cut_off: f64,
}

const fn turning(step: f64, limit: f64, damping: f64) -> Response {
    let (step, limit) = (step.to_radians(), limit.to_radians());
    Response { step, limit, damping, cut_off: 0.3_f64.to_radians() }
}

pub(super) const SHIP_SPEED: Response =
    Response { step: 4.0, limit: 30.0, damping: 0.8, cut_off: 0.1 };
pub(super) const SHIP_TURN: Response = turning(1.0, 5.0, 0.85);
/// The response of the gun and of the science beam.
pub(super) const TURRET_TURN: Response = turning(3.5, 15.0, 0.45);
pub(super) const ROBOT_TURN: Response = turning(3.5, 30.0, 0.85);
/// The robot's speed does not decay, so it drives on until the next request.
pub(super) const ROBOT_SPEED: Response =
    Response { step: 0.5, limit: 25.0, damping: 1.0, cut_off: 0.0 };

/// Returns 1 for right, ahead or wider, -1 for their opposites, and 0 for an invalid direction.
pub(super) fn sign(nudge: Nudge) -> f64 {
    match nudge.direction {
        LEFT => -1.0,
        RIGHT => 1.0,
        _ => 0.0,
    }
}

/// A change per tick: positive to the right, or ahead.
#[derive(Debug)]
pub(super) struct Rate {
    pub(super) value: f64,
    response: &'static Response,
}

impl Rate {
    pub(super) fn new(response: &'static Response) -> Self {
        Self { value: 0.0, response }
    }

    /// Adds a step unless the limit has been reached, so the limit can be passed by part of one.
    pub(super) fn nudge(&mut self, nudge: Nudge) {
        if self.value * sign(nudge) < self.response.limit {
            self.value += self.response.step * sign(nudge);
        }
    }

    /// Returns this tick's change, and damps the rate for the next tick.
    pub(super) fn spend(&mut self) -> f64 {
        let Self { value, response } = *self;
        self.value = if value.abs() < response.cut_off { 0.0 } else { value * response.damping };
        value
    }
}
