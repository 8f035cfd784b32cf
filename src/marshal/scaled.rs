//! Real numbers sent as 32-bit fractions of a scale.
//!
//! The order of operations is part of the format: a reciprocal or a fused multiply-add changes the
//! last bit. For a value that is out of range, every platform gives the result that the original
//! game gives on x86-64.

use super::truncate;

const SIGNED_STEPS: f64 = i32::MAX as f64;
const UNSIGNED_STEPS: f64 = u32::MAX as f64;

/// Encodes format letter `S`. Anything that does not fit becomes `i32::MIN`.
#[inline]
pub fn encode_signed(value: f64, scale: i32) -> i32 {
    truncate::to_i32(value / f64::from(scale) * SIGNED_STEPS)
}

/// Decodes format letter `S`.
#[inline]
pub fn decode_signed(raw: i32, scale: i32) -> f64 {
    f64::from(raw) * f64::from(scale) / SIGNED_STEPS
}

/// Encodes format letter `U`. What does not fit wraps, or becomes 0 outside 64 bits.
#[inline]
pub fn encode_unsigned(value: f64, scale: u32) -> u32 {
    truncate::to_i64(value / f64::from(scale) * UNSIGNED_STEPS) as u32
}

/// Decodes format letter `U`.
#[inline]
pub fn decode_unsigned(raw: u32, scale: u32) -> f64 {
    f64::from(raw) * f64::from(scale) / UNSIGNED_STEPS
}
