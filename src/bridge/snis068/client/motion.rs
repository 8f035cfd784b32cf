//! Deriving an object's velocity, and its pose between two updates. No message carries either.

use std::array;

use crate::client::Object;
use crate::protocol::{Frame, Mark};

/// A distant object is sent every 20 ticks. After a gap of more ticks than this, the object was
/// standing still and has been put somewhere else, so it has no velocity.
const LONGEST_STEP: f64 = 60.0;
const UNTURNED: [f64; 4] = [1.0, 0.0, 0.0, 0.0];

/// An object at one moment.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pose {
    pub(super) position: [f64; 3],
    pub(super) orientation: [f64; 4],
    /// The velocity in world units per tick.
    pub(super) velocity: [f64; 3],
}

#[derive(Clone, Copy)]
struct Sample {
    tick: f64,
    position: [f64; 3],
    orientation: [f64; 4],
    is_alive: bool,
}

impl Sample {
    fn of(update: Frame) -> Option<Self> {
        Some(Self {
            tick: update.word(Mark::Stamp)?.into(),
            position: update.position()?,
            orientation: update.orientation().map_or(UNTURNED, unit),
            is_alive: update.is_alive(),
        })
    }

    fn at_rest(self) -> Pose {
        Pose { position: self.position, orientation: self.orientation, velocity: [0.0; 3] }
    }

    /// Interpolates between `self` and `later`. Past `later`, it extrapolates for as long again.
    fn toward(self, later: Self, tick: f64) -> Pose {
        let step = later.tick - self.tick;
        // A ship that returns from the dead has not flown to its new place.
        if step <= 0.0 || step > LONGEST_STEP || later.is_alive && !self.is_alive {
            return if tick < later.tick { self } else { later }.at_rest();
        }
        let part = ((tick - self.tick) / step).clamp(0.0, 2.0);
        let way: [f64; 3] = array::from_fn(|axis| later.position[axis] - self.position[axis]);
        Pose {
            position: array::from_fn(|axis| later.position[axis] + (part - 1.0) * way[axis]),
            orientation: slerp(self.orientation, later.orientation, part),
            velocity: way.map(|distance| distance / step),
        }
    }
}

/// The pose of an object in space at `tick`, or as last reported.
pub(super) fn pose(object: &Object, tick: Option<f64>) -> Option<Pose> {
    let mut samples = object.updates().map_while(Sample::of);
    let mut later = samples.next()?;
    let tick = tick.unwrap_or(later.tick);
    let Some(mut earlier) = samples.next() else { return Some(later.at_rest()) };
    while tick < earlier.tick
        && let Some(before) = samples.next()
    {
        (later, earlier) = (earlier, before);
    }
    Some(earlier.toward(later, tick))
}

/// Normalises a quaternion. The wire's rounding leaves it a little off unit length, and it can be
/// all zeros.
pub(super) fn unit(quaternion: [f32; 4]) -> [f64; 4] {
    normalised(quaternion.map(f64::from))
}

fn normalised(quaternion: [f64; 4]) -> [f64; 4] {
    let length = dot(quaternion, quaternion).sqrt();
    if length > 0.0 { quaternion.map(|part| part / length) } else { UNTURNED }
}

fn dot(a: [f64; 4], b: [f64; 4]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// Spherical interpolation by the shorter way, since a quaternion comes with either sign.
fn slerp(from: [f64; 4], to: [f64; 4], part: f64) -> [f64; 4] {
    let cosine = dot(from, to);
    let angle = cosine.abs().min(1.0).acos();
    let weight = |part: f64| if angle < 1e-6 { part } else { (part * angle).sin() };
    let (of_from, of_to) = (weight(1.0 - part) * cosine.signum(), weight(part));
    normalised(array::from_fn(|at| of_from * from[at] + of_to * to[at]))
}

/// The direction to which a unit quaternion rotates +x, which is a ship's nose.
pub(super) fn nose([w, x, y, z]: [f64; 4]) -> [f64; 3] {
    [1.0 - 2.0 * (y * y + z * z), 2.0 * (x * y + w * z), 2.0 * (x * z - w * y)]
}
