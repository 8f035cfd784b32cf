//! Following a stick's deflection.

use super::{Dial, Moment, Nudges};
use crate::Result;
use crate::bridge::station::geometry::{STEEPEST_GUN_DEGREES, shorter_way};
use crate::bridge::station::pending::TICKS_UNTIL_READ;
use crate::bridge::station::ship::ShipState;
use crate::protocol::OwnedFrame;

/// The most nudges that one stick sends in a tick.
const NUDGES_PER_TICK: u32 = 8;
/// A report of a rate may be up to this many ticks behind the nudges that were sent.
const MAX_REPORT_AGE: usize = 5;
/// The share of a prediction's error that is corrected in each tick. The effect of a correction is
/// reported late too, so a larger share would make the rate swing.
const CORRECTION: f64 = 0.25;
/// A stick that has been let go brakes for at most this long. What moves after that is a crewmate's
/// doing.
const MAX_BRAKING_TICKS: u32 = 20;

/// How one axis of a stick acts in one generation. Rates are per tick.
#[derive(Debug)]
pub enum Stick {
    /// The server reports the rate, so the station sends the nudges that close the gap to the wanted
    /// one, and brakes when the stick is let go.
    Measured(Nudges, Feedback),
    /// The server does not report the rate. At full deflection, each tick's nudges add up to this.
    Paced(Nudges, f64),
    /// The stick moves the gun's aim by up to these degrees left and up, and the function makes the
    /// requests that point the gun.
    Aimed([f64; 2], fn(&[f64]) -> Result<Vec<OwnedFrame>>),
}

/// What a station knows of a rate that the server reports.
#[derive(Debug)]
pub struct Feedback {
    /// The rate as it was reported.
    pub rate: fn(&ShipState) -> f64,
    /// The rate that full deflection asks for.
    pub full_rate: fn(&ShipState) -> f64,
    /// The share of the rate that is left after a tick, or `None` if it never decays.
    pub damping: Option<fn(&ShipState) -> f64>,
}

impl Stick {
    /// Requests of the kind that this stick sends.
    pub(in super::super) fn sample_requests(&self) -> Result<Vec<OwnedFrame>> {
        match self {
            Self::Measured(nudges, _) | Self::Paced(nudges, _) => Ok(vec![nudges.sample()?]),
            Self::Aimed(_, aim) => aim(&[0.0; 2]),
        }
    }

    pub(super) fn shares_requests_with(&self, dial: &Dial) -> bool {
        matches!(self, Self::Measured(nudges, _) | Self::Paced(nudges, _)
            if nudges.request.code == dial.nudges.request.code)
    }
}

/// A stick that is deflected, or was a moment ago.
#[derive(Debug)]
pub(super) struct Hold {
    pub(super) stick: &'static Stick,
    deflection: f64,
    /// Whether nothing has been sent for it yet.
    is_new: bool,
    /// For a measured stick, the rate that the server should have by now. For a paced one, what the
    /// nudges so far have fallen short by.
    level: f64,
    /// For a measured stick, the rates that were predicted for the latest ticks.
    predictions: [f64; MAX_REPORT_AGE],
    /// The nudges that may still be sent in this tick.
    budget: u32,
    /// The ticks since it was let go.
    idle_ticks: u32,
}

impl Hold {
    pub(super) fn new(stick: &'static Stick, deflection: f64) -> Self {
        Self {
            stick,
            deflection,
            is_new: true,
            level: 0.0,
            predictions: [0.0; MAX_REPORT_AGE],
            budget: NUDGES_PER_TICK,
            idle_ticks: 0,
        }
    }

    pub(super) fn deflect(&mut self, deflection: f64) {
        self.deflection = deflection;
        if deflection != 0.0 {
            self.idle_ticks = 0;
        }
    }

    pub(super) fn count_tick(&mut self) {
        self.budget = NUDGES_PER_TICK;
        self.idle_ticks += u32::from(self.deflection == 0.0);
    }

    /// Notes that the ship cannot be steered for now. Returns whether the stick is still held.
    pub(super) fn pause(&mut self) -> bool {
        *self = Self::new(self.stick, self.deflection);
        self.deflection != 0.0
    }

    pub(super) fn aims_gun(&self) -> bool {
        matches!(self.stick, Stick::Aimed(..))
    }

    pub(super) fn needs_braking(&self) -> bool {
        matches!(self.stick, Stick::Measured(_, Feedback { damping: None, .. }))
    }

    /// Appends the requests that are due. Returns whether there is more to do later.
    pub(super) fn advance(
        &mut self,
        moment: &Moment,
        gun: &mut Option<[f64; 2]>,
        out: &mut Vec<OwnedFrame>,
    ) -> bool {
        let is_new = std::mem::take(&mut self.is_new);
        let has_a_tick_to_spend = is_new || moment.is_new_tick;
        let is_at_rest = match self.stick {
            Stick::Measured(nudges, feedback) => self.follow(nudges, feedback, is_new, moment, out),
            Stick::Paced(nudges, per_tick) => {
                if has_a_tick_to_spend && self.deflection != 0.0 {
                    self.level += self.deflection * per_tick;
                    self.level -= nudges.send(self.level, &mut self.budget, out);
                }
                true
            }
            Stick::Aimed(rates, aim) => {
                if has_a_tick_to_spend && self.deflection != 0.0 {
                    let angles = swing_gun(gun, rates.map(|rate| rate * self.deflection), moment);
                    out.extend(aim(&angles).into_iter().flatten());
                }
                true
            }
        };
        self.idle_ticks < if is_at_rest { TICKS_UNTIL_READ } else { MAX_BRAKING_TICKS }
    }

    /// Nudges a reported rate toward the wanted one. Returns whether that rate is next to nothing.
    fn follow(
        &mut self,
        nudges: &Nudges,
        feedback: &Feedback,
        is_new: bool,
        &Moment { ship, is_new_tick, .. }: &Moment,
        out: &mut Vec<OwnedFrame>,
    ) -> bool {
        let (reported, full_rate) = ((feedback.rate)(ship), (feedback.full_rate)(ship));
        if is_new {
            (self.level, self.predictions) = (reported, [reported; MAX_REPORT_AGE]);
        } else if is_new_tick {
            self.level *= feedback.damping.map_or(1.0, |damping| damping(ship));
            self.correct(reported);
        }
        // With no power, the server answers each nudge with a spoken complaint.
        if full_rate > 0.0 {
            let gap = self.deflection * full_rate - self.level;
            self.level += nudges.send(gap, &mut self.budget, out);
        }
        nudges.is_negligible(reported) && nudges.is_negligible(self.level)
    }

    /// Compares a report with the latest predictions. One that lies among them is merely late, and
    /// acting on it would overshoot.
    fn correct(&mut self, reported: f64) {
        self.predictions.rotate_right(1);
        self.predictions[0] = self.level;
        let least = self.predictions.into_iter().fold(self.level, f64::min);
        let most = self.predictions.into_iter().fold(self.level, f64::max);
        let correction = CORRECTION * (reported - reported.max(least).min(most));
        self.level += correction;
        self.predictions = self.predictions.map(|rate| rate + correction);
    }
}

/// Moves the gun's aim by these degrees left and up, as far as the gun goes, and returns it.
fn swing_gun(gun: &mut Option<[f64; 2]>, [left, up]: [f64; 2], moment: &Moment) -> [f64; 2] {
    let shown = [moment.ship.gun_yaw, moment.ship.gun_pitch].map(f64::to_degrees);
    let [yaw, pitch] = gun.unwrap_or(shown);
    let lowest = if moment.gun_can_dip { -STEEPEST_GUN_DEGREES } else { 0.0 };
    *gun.insert([shorter_way(yaw + left), (pitch + up).clamp(lowest, STEEPEST_GUN_DEGREES)])
}
