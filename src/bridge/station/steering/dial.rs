//! Turning something to an angle by nudges: send what should get it there, let it settle, and look.

use std::ops::RangeInclusive;

use super::{Moment, Nudges};
use crate::bridge::station::geometry::shorter_way;
use crate::bridge::station::pending::{Pending, TICKS_UNTIL_READ};
use crate::bridge::station::ship::ShipState;
use crate::protocol::OwnedFrame;
use crate::{Error, Result};

/// An angle that changes by fewer degrees than this in a tick has settled.
const STILL_DEGREES: f64 = 0.1;
const MAX_TURN_TICKS: u32 = 100;

/// An angle that only nudges can change, in one generation. All its angles are in degrees.
#[derive(Debug)]
pub struct Dial {
    /// The nudges, each with the whole angle that it turns before it dies away.
    pub nudges: Nudges,
    /// The most nudges in one tick. The server ignores those that would exceed its top rate.
    pub nudges_per_tick: u32,
    /// Reads the angle.
    pub read: fn(&ShipState) -> f64,
    /// The angles that it can have, or `None` if it goes all the way round.
    pub limits: Option<RangeInclusive<f64>>,
}

impl Dial {
    /// A request of the kind that turns this dial. Fails if it cannot reach `goal`.
    pub(in super::super) fn sample_request(&self, goal: f64) -> Result<OwnedFrame> {
        if let Some(limits) = self.limits.as_ref().filter(|limits| !limits.contains(&goal)) {
            let (least, most) = (limits.start(), limits.end());
            return Err(Error::invalid(format_args!(
                "{goal} is not from {least} to {most} degrees"
            )));
        }
        self.nudges.sample()
    }

    fn way(&self, from: f64, to: f64) -> f64 {
        if self.limits.is_some() { to - from } else { shorter_way(to - from) }
    }
}

/// A dial on its way to an angle.
#[derive(Debug)]
pub(super) struct Turn {
    pub(super) dial: &'static Dial,
    pub(super) command: Pending,
    goal: f64,
    /// What the nudges that have yet to be sent should add up to, once the first look has told.
    unsent: Option<f64>,
    /// The nudges that may still be sent in this tick.
    budget: u32,
    last_angle: f64,
    /// The ticks since a nudge was sent or the angle changed.
    still_ticks: u32,
    age: u32,
}

impl Turn {
    pub(super) fn new(dial: &'static Dial, goal: f64, command: Pending) -> Self {
        let budget = dial.nudges_per_tick;
        Self { dial, command, goal, unsent: None, budget, last_angle: 0.0, still_ticks: 0, age: 0 }
    }

    /// Changes the goal, taking account of the nudges that are under way.
    pub(super) fn redirect(&mut self, goal: f64, command: Pending) {
        self.unsent = self.unsent.map(|it| self.dial.way(0.0, it + goal - self.goal));
        (self.goal, self.command, self.age) = (goal, command, 0);
    }

    pub(super) fn count_tick(&mut self) {
        (self.age, self.budget) = (self.age + 1, self.dial.nudges_per_tick);
    }

    pub(super) fn is_overdue(&self) -> bool {
        self.age >= MAX_TURN_TICKS
    }

    /// Appends the requests that are due. Returns whether the goal has yet to be reached.
    pub(super) fn advance(&mut self, moment: &Moment, out: &mut Vec<OwnedFrame>) -> bool {
        let Dial { nudges, read, .. } = self.dial;
        let angle = read(moment.ship);
        if moment.is_new_tick {
            let change = self.dial.way(std::mem::replace(&mut self.last_angle, angle), angle);
            self.still_ticks = if change.abs() < STILL_DEGREES { self.still_ticks + 1 } else { 0 };
        }
        let (gap, has_settled) =
            (self.dial.way(angle, self.goal), self.still_ticks > TICKS_UNTIL_READ);
        if has_settled && nudges.is_negligible(gap) {
            return false;
        }
        let unsent = self.unsent.filter(|_| !has_settled).unwrap_or(gap);
        let sent = nudges.send(unsent, &mut self.budget, out);
        self.unsent = Some(unsent - sent);
        if sent != 0.0 {
            self.still_ticks = 0;
        }
        true
    }
}
