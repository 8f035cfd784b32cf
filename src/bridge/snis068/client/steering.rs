//! How SNIS068's server responds to nudges. Angles are in degrees, and rates are per tick.

use super::commands::aim;
use crate::bridge::snis068::layout::*;
use crate::bridge::snis068::{thrust, turn};
use crate::bridge::station::gauges::TICKS_PER_SECOND;
use crate::bridge::station::ship::ShipState;
use crate::bridge::station::steering::{Dial, Feedback, Nudges, Step, Stick};

/// The ship's and the gun's top rate of turn, the ship's at full power.
const TOP_RATE: f64 = 5.0;
/// The share of its rate that the science beam loses in a tick, and the same for the robot.
const BEAM_DECAY: f64 = 0.55;
const ROBOT_DECAY: f64 = 0.235;
/// The rates that full deflection asks for. Each is well under the server's limit, which is too fast
/// to steer by hand.
const BEAM_RATE: f64 = 9.0;
const ROBOT_TURN_RATE: f64 = 12.0;
const ROBOT_SPEED: f64 = 15.0;

/// Two sizes of nudge, for a value that grows with those that the game calls LEFT.
const fn growing_left(coarse: f64, fine: f64) -> [Step; 2] {
    [
        Step { size: coarse, more: turn::LEFT, less: turn::RIGHT },
        Step { size: fine, more: turn::LEFT_FINE, less: turn::RIGHT_FINE },
    ]
}

/// The same for one that grows with RIGHT.
const fn growing_right(coarse: f64, fine: f64) -> [Step; 2] {
    [
        Step { size: coarse, more: turn::RIGHT, less: turn::LEFT },
        Step { size: fine, more: turn::RIGHT_FINE, less: turn::LEFT_FINE },
    ]
}

const fn thrusters(rate: fn(&ShipState) -> f64) -> Feedback {
    Feedback {
        rate,
        full_rate: |ship| TOP_RATE * maneuvering(ship),
        damping: Some(|ship| 0.98 - 0.13 * maneuvering(ship)),
    }
}

fn maneuvering(ship: &ShipState) -> f64 {
    f64::from(ship.maneuvering.power_flow) / 255.0
}

pub(super) static YAW: Stick = Stick::Measured(
    Nudges { request: &REQUEST_YAW, steps: &growing_right(1.0, 0.1) },
    thrusters(|ship| -ship.yaw_rate / TICKS_PER_SECOND),
);
pub(super) static PITCH: Stick = Stick::Measured(
    Nudges { request: &REQUEST_PITCH, steps: &growing_left(1.0, 0.1) },
    thrusters(|ship| ship.pitch_rate / TICKS_PER_SECOND),
);
pub(super) static ROLL: Stick = Stick::Measured(
    Nudges { request: &REQUEST_ROLL, steps: &growing_left(1.0, 0.1) },
    thrusters(|ship| ship.roll_rate / TICKS_PER_SECOND),
);

pub(super) static GUN_YAW: Stick = Stick::Aimed([-TOP_RATE, 0.0], aim);
pub(super) static GUN_PITCH: Stick = Stick::Aimed([0.0, TOP_RATE], aim);

pub(super) static BEAM: Stick = Stick::Paced(
    Nudges { request: &REQUEST_SCIYAW, steps: &growing_right(3.5, 0.5) },
    BEAM_RATE * BEAM_DECAY,
);
pub(super) static BEAM_BEARING: Dial = Dial {
    nudges: Nudges {
        request: &REQUEST_SCIYAW,
        steps: &growing_right(3.5 / BEAM_DECAY, 0.5 / BEAM_DECAY),
    },
    nudges_per_tick: 2,
    read: |ship| ship.beam_bearing,
    limits: None,
};
pub(super) static BEAM_SPREAD: Dial = Dial {
    nudges: Nudges { request: &REQUEST_SCIBEAMWIDTH, steps: &growing_left(5.0, 1.0) },
    nudges_per_tick: 8,
    read: |ship| ship.beam_spread,
    limits: Some(5.0..=85.0),
};

pub(super) static ROBOT_TURN: Stick = Stick::Paced(
    Nudges { request: &REQUEST_ROBOT_YAW, steps: &growing_left(3.5, 0.5) },
    ROBOT_TURN_RATE * ROBOT_DECAY,
);
pub(super) static ROBOT_DRIVE: Stick = Stick::Measured(
    Nudges {
        request: &REQUEST_ROBOT_THRUST,
        steps: &[Step { size: 0.5, more: thrust::BACKWARDS, less: thrust::FORWARDS }],
    },
    Feedback {
        rate: |ship| ship.robot_speed / TICKS_PER_SECOND,
        full_rate: |_| ROBOT_SPEED,
        damping: None,
    },
);
