//! How SNIS001's server responds to nudges. Angles are in degrees, and rates are per tick.

use crate::bridge::snis001::layout::*;
use crate::bridge::snis001::{AHEAD, ASTERN, LEFT, NARROWER, RIGHT, WIDER};
use crate::bridge::station::gauges::TICKS_PER_SECOND;
use crate::bridge::station::steering::{Dial, Feedback, Nudges, Step, Stick};

/// The share of its rate that the ship or the robot loses in a tick, and the same for the gun or the
/// science beam.
const SLOW_DECAY: f64 = 0.15;
const FAST_DECAY: f64 = 0.55;
/// One nudge of the gun, the beam or the robot adds this much to its rate.
const TURRET_STEP: f64 = 3.5;
/// The rates that full deflection asks for.
const SHIP_RATE: f64 = 5.0;
const TURRET_RATE: f64 = 9.0;
const ROBOT_TURN_RATE: f64 = 12.0;
const ROBOT_SPEED: f64 = 15.0;

const fn clockwise(size: f64) -> [Step; 1] {
    [Step { size, more: RIGHT, less: LEFT }]
}

pub(super) static YAW: Stick =
    Stick::Paced(Nudges { request: &REQUEST_YAW, steps: &clockwise(1.0) }, SHIP_RATE * SLOW_DECAY);

pub(super) static GUN_YAW: Stick = Stick::Paced(
    Nudges { request: &REQUEST_GUNYAW, steps: &clockwise(TURRET_STEP) },
    TURRET_RATE * FAST_DECAY,
);
pub(super) static GUN_ANGLE: Dial = Dial {
    nudges: Nudges {
        request: &REQUEST_GUNYAW,
        steps: &[Step { size: TURRET_STEP / FAST_DECAY, more: LEFT, less: RIGHT }],
    },
    nudges_per_tick: 2,
    read: |ship| ship.gun_yaw.to_degrees(),
    limits: None,
};

pub(super) static BEAM: Stick = Stick::Paced(
    Nudges { request: &REQUEST_SCIYAW, steps: &clockwise(TURRET_STEP) },
    TURRET_RATE * FAST_DECAY,
);
pub(super) static BEAM_BEARING: Dial = Dial {
    nudges: Nudges { request: &REQUEST_SCIYAW, steps: &clockwise(TURRET_STEP / FAST_DECAY) },
    nudges_per_tick: 2,
    read: |ship| ship.beam_bearing,
    limits: None,
};
pub(super) static BEAM_SPREAD: Dial = Dial {
    nudges: Nudges {
        request: &REQUEST_SCIBEAMWIDTH,
        steps: &[Step { size: 1.0, more: WIDER, less: NARROWER }],
    },
    nudges_per_tick: 8,
    read: |ship| ship.beam_spread,
    limits: Some(5.0..=85.0),
};

pub(super) static ROBOT_TURN: Stick = Stick::Paced(
    Nudges { request: &REQUEST_ROBOT_YAW, steps: &clockwise(TURRET_STEP) },
    ROBOT_TURN_RATE * SLOW_DECAY,
);
pub(super) static ROBOT_DRIVE: Stick = Stick::Measured(
    Nudges {
        request: &REQUEST_ROBOT_THRUST,
        steps: &[Step { size: 0.5, more: AHEAD, less: ASTERN }],
    },
    Feedback {
        rate: |ship| ship.robot_speed / TICKS_PER_SECOND,
        full_rate: |_| ROBOT_SPEED,
        damping: None,
    },
);
