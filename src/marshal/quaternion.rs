//! Quaternions sent as four 16-bit fractions, computed in single precision.

use super::truncate;

const STEPS: f32 = 32766.0;

/// Encodes format letter `Q`. An element that does not fit wraps, or becomes 0 outside 32 bits.
#[inline]
pub fn encode(quaternion: [f32; 4]) -> [u8; 8] {
    let steps = truncate::each_to_i32(quaternion.map(|value| value * STEPS));
    let [[a, b], [c, d], [e, f], [g, h]] = steps.map(|steps| (steps as i16).to_be_bytes());
    [a, b, c, d, e, f, g, h]
}

/// Decodes format letter `Q`.
#[inline]
pub fn decode([a, b, c, d, e, f, g, h]: [u8; 8]) -> [f32; 4] {
    [[a, b], [c, d], [e, f], [g, h]].map(|bytes| f32::from(i16::from_be_bytes(bytes)) / STEPS)
}
