//! Points, directions and the extent of known space. x grows to the right and y downward.

use std::f64::consts::{PI, TAU};
use std::ops::{Add, AddAssign, Mul, Sub};

use super::Rng;

const WIDTH: f64 = 100_000.0;
const HEIGHT: f64 = 75_000.0;
const SECTORS_ACROSS: f64 = 10.0;
/// A ship whose x or y is beyond this is moved back into known space.
const EDGE: f64 = 1_000_000.0;

/// A position or a displacement.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Point {
    pub(super) x: f64,
    pub(super) y: f64,
}

impl Point {
    /// The direction of a player's or a robot's heading.
    pub(super) fn clockwise_from_up(radians: f64) -> Self {
        let (sin, cos) = radians.sin_cos();
        Self { x: sin, y: -cos }
    }

    /// The direction of a computer ship's heading.
    pub(super) fn clockwise_from_right(radians: f64) -> Self {
        let (y, x) = radians.sin_cos();
        Self { x, y }
    }

    /// A random point in known space.
    pub(super) fn random(rng: &mut Rng) -> Self {
        Self { x: WIDTH * rng.fraction(), y: HEIGHT * rng.fraction() }
    }

    /// A random point of the 1000 by 1000 lattice on which a new game is laid out.
    pub(super) fn random_on_lattice(rng: &mut Rng) -> Self {
        Self { x: WIDTH / 1000.0 * rng.roll(1000), y: HEIGHT / 1000.0 * rng.roll(1000) }
    }

    /// Returns the point unchanged, or a random one if it is beyond the edge of known space.
    pub(super) fn contained(self, rng: &mut Rng) -> Self {
        if self.is_within(EDGE, EDGE) { self } else { Self::random(rng) }
    }

    pub(super) fn is_within(self, across: f64, down: f64) -> bool {
        self.x.abs() <= across && self.y.abs() <= down
    }

    pub(super) fn length(self) -> f64 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// The direction of this displacement, in radians clockwise from right.
    pub(super) fn bearing(self) -> f64 {
        self.y.atan2(self.x)
    }

    /// The row and the column of the sector that contains the point, each from 0 to 9.
    pub(super) fn sector(self) -> (usize, usize) {
        let index = |fraction: f64| (fraction * SECTORS_ACROSS).min(SECTORS_ACROSS - 1.0) as usize;
        (index(self.y / HEIGHT), index(self.x / WIDTH))
    }
}

/// A heading after a turn, from 0 to a full circle.
pub(super) fn turned(heading: f64, by: f64) -> f64 {
    (heading + by).rem_euclid(TAU)
}

/// The shorter turn from one heading to another.
pub(super) fn turn_between(from: f64, to: f64) -> f64 {
    (to - from + PI).rem_euclid(TAU) - PI
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl AddAssign for Point {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self { x: self.x * factor, y: self.y * factor }
    }
}
