//! Directions and rotations in the axes of a map: x to the right, y up out of it, and z down it.

use std::array;

/// A position, an offset or a velocity.
pub type Vector = [f64; 3];
/// A unit quaternion, as w, x, y, z.
pub type Rotation = [f64; 4];

/// In a ship's own axes, its nose, its top and its right side.
pub(crate) const AHEAD: Vector = [1.0, 0.0, 0.0];
pub(crate) const UP: Vector = [0.0, 1.0, 0.0];
pub(crate) const RIGHT: Vector = [0.0, 0.0, 1.0];

/// The game takes a gun's pitch modulo a right angle, so the gun stops short of that.
pub(crate) const STEEPEST_GUN_DEGREES: f64 = 89.9;

/// Where the own ship is, and which way it and its gun point.
#[derive(Clone, Copy, Debug)]
pub struct Viewpoint {
    pub(super) position: Vector,
    /// The velocity in world units per tick.
    pub(super) velocity: Vector,
    pub(super) ship: Rotation,
    pub(super) gun: Rotation,
}

impl Viewpoint {
    /// The degrees to the left of the nose and up at which the gun points along `offset`.
    pub fn gun_angles(&self, offset: Vector) -> [f64; 2] {
        let [ahead, up, right] = unrotate(self.ship, offset);
        let pitch = up.atan2(ahead.hypot(right)).to_degrees();
        [
            (-right).atan2(ahead).to_degrees(),
            pitch.clamp(-STEEPEST_GUN_DEGREES, STEEPEST_GUN_DEGREES),
        ]
    }

    /// The bearing and the mark of `offset`.
    pub fn map_angles(&self, offset: Vector) -> [f64; 2] {
        [bearing(offset), mark(offset)]
    }
}

/// The degrees clockwise from up on a map, from 0 to below 360.
pub(crate) fn bearing([x, _, z]: Vector) -> f64 {
    x.atan2(0.0 - z).to_degrees().rem_euclid(360.0) % 360.0
}

/// The degrees above the plane of the map, from -90 to 90.
pub(crate) fn mark([x, y, z]: Vector) -> f64 {
    y.atan2(x.hypot(z)).to_degrees()
}

/// The same angle, from -180 to below 180 degrees.
pub(crate) fn shorter_way(degrees: f64) -> f64 {
    (degrees + 180.0).rem_euclid(360.0) - 180.0
}

pub(crate) fn plus(a: Vector, b: Vector) -> Vector {
    array::from_fn(|axis| a[axis] + b[axis])
}

pub(crate) fn minus(a: Vector, b: Vector) -> Vector {
    array::from_fn(|axis| a[axis] - b[axis])
}

pub(crate) fn scaled(vector: Vector, factor: f64) -> Vector {
    vector.map(|part| part * factor)
}

pub(crate) fn dot(a: Vector, b: Vector) -> f64 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

pub(crate) fn length(vector: Vector) -> f64 {
    dot(vector, vector).sqrt()
}

fn cross(a: Vector, b: Vector) -> Vector {
    [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]
}

/// Turns a vector from an object's own axes into the map's.
pub(crate) fn rotate([w, x, y, z]: Rotation, vector: Vector) -> Vector {
    let twice = scaled(cross([x, y, z], vector), 2.0);
    plus(plus(vector, scaled(twice, w)), cross([x, y, z], twice))
}

/// Turns a vector from the map's axes into an object's own.
pub(crate) fn unrotate([w, x, y, z]: Rotation, vector: Vector) -> Vector {
    rotate([w, -x, -y, -z], vector)
}

/// The rotation of something that is turned by `inner` on a mount that is turned by `outer`.
pub(crate) fn compose(outer: Rotation, inner: Rotation) -> Rotation {
    let ([a, u @ ..], [b, v @ ..]) = (outer, inner);
    let [x, y, z] = plus(plus(scaled(v, a), scaled(u, b)), cross(u, v));
    [a * b - dot(u, v), x, y, z]
}

/// A turn to the left and then upward, in radians.
pub(crate) fn yaw_then_pitch(left: f64, up: f64) -> Rotation {
    let ((sin_yaw, cos_yaw), (sin_pitch, cos_pitch)) =
        ((left / 2.0).sin_cos(), (up / 2.0).sin_cos());
    compose([cos_yaw, 0.0, sin_yaw, 0.0], [cos_pitch, 0.0, 0.0, sin_pitch])
}
