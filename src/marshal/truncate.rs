//! Float-to-integer conversions as x86-64 does them: toward zero, and the lowest integer for NaN
//! and for anything that does not fit. The original game's bytes depend on this behaviour.
//!
//! Rust's `as` saturates instead. On x86-64, undoing that takes ten instructions where the
//! processor needs one, so that instruction is used directly.

#[cfg(not(target_arch = "x86_64"))]
pub(super) use portable::*;
#[cfg(target_arch = "x86_64")]
pub(super) use sse2::*;

#[cfg(any(test, not(target_arch = "x86_64")))]
mod portable {
    #[inline(always)]
    pub fn to_i32(value: f64) -> i32 {
        if value < -f64::from(i32::MIN) { value as i32 } else { i32::MIN }
    }

    #[inline(always)]
    pub fn to_i64(value: f64) -> i64 {
        if value < -(i64::MIN as f64) { value as i64 } else { i64::MIN }
    }
}

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod sse2 {
    use std::arch::x86_64::*;

    #[inline(always)]
    pub fn to_i32(value: f64) -> i32 {
        // SAFETY: every x86-64 processor has SSE2.
        unsafe { _mm_cvttsd_si32(_mm_set1_pd(value)) }
    }

    #[inline(always)]
    pub fn to_i64(value: f64) -> i64 {
        // SAFETY: every x86-64 processor has SSE2.
        unsafe { _mm_cvttsd_si64(_mm_set1_pd(value)) }
    }
}

#[cfg(all(test, target_arch = "x86_64"))]
mod tests {
    use std::hint::black_box;

    use super::{portable, sse2};

    #[test]
    fn the_portable_conversions_match_the_processor() {
        let near = |x: f64| [x.next_down(), x, x.next_up(), x - 1.0, x - 0.5, x + 0.5, x + 1.0];
        let edges = (-2..130).flat_map(|power| near(2f64.powi(power)));
        for value in edges.chain([0.0, f64::INFINITY, f64::NAN]).flat_map(|x| [x, -x]) {
            let value = black_box(value);
            assert_eq!(portable::to_i32(value), sse2::to_i32(value), "{value}");
            assert_eq!(portable::to_i64(value), sse2::to_i64(value), "{value}");
        }
    }
}
