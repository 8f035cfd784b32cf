//! Quaternions sent as four 16-bit fractions, computed in single precision.

const STEPS: f32 = 32766.0;

/// Encodes format letter `Q`. An element that does not fit wraps, or becomes 0 outside 32 bits.
#[inline]
pub fn encode(quaternion: [f32; 4]) -> [u8; 8] {
    let element = |value: f32| {
        let steps = value * STEPS;
        if steps.abs() < i32::MAX as f32 { steps as i32 as i16 } else { 0 }
    };
    let [[a, b], [c, d], [e, f], [g, h]] = quaternion.map(|value| element(value).to_be_bytes());
    [a, b, c, d, e, f, g, h]
}

/// Decodes format letter `Q`.
#[inline]
pub fn decode([a, b, c, d, e, f, g, h]: [u8; 8]) -> [f32; 4] {
    [[a, b], [c, d], [e, f], [g, h]].map(|bytes| f32::from(i16::from_be_bytes(bytes)) / STEPS)
}
