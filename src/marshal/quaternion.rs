//! Quaternions sent as four 16-bit fractions, computed in single precision.

const STEPS: f32 = 32766.0;

/// Encodes format letter `Q`. An element that does not fit wraps, or becomes 0 outside 32 bits.
#[inline]
pub fn encode(quaternion: [f32; 4]) -> [u8; 8] {
    backend::encode(quaternion)
}

/// Decodes format letter `Q`.
#[inline]
pub fn decode(bytes: [u8; 8]) -> [f32; 4] {
    backend::decode(bytes)
}

#[cfg(not(target_arch = "x86_64"))]
use portable as backend;
#[cfg(target_arch = "x86_64")]
use sse2 as backend;

#[cfg(any(test, not(target_arch = "x86_64")))]
mod portable {
    use super::STEPS;

    #[inline(always)]
    pub fn encode(quaternion: [f32; 4]) -> [u8; 8] {
        let element = |value: f32| {
            let steps = value * STEPS;
            if steps < -(i32::MIN as f32) { steps as i32 as i16 } else { 0 }
        };
        let [[a, b], [c, d], [e, f], [g, h]] = quaternion.map(|value| element(value).to_be_bytes());
        [a, b, c, d, e, f, g, h]
    }

    #[inline(always)]
    pub fn decode([a, b, c, d, e, f, g, h]: [u8; 8]) -> [f32; 4] {
        [[a, b], [c, d], [e, f], [g, h]].map(|bytes| f32::from(i16::from_be_bytes(bytes)) / STEPS)
    }
}

/// Converts all four elements at once, in a third of the instructions that the compiler generates
/// for the portable code.
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod sse2 {
    use std::arch::x86_64::*;
    use std::mem::transmute;

    use super::STEPS;

    #[inline(always)]
    pub fn encode([a, b, c, d]: [f32; 4]) -> [u8; 8] {
        // SAFETY: every x86-64 processor has SSE2.
        unsafe {
            let steps = _mm_cvttps_epi32(_mm_mul_ps(_mm_setr_ps(a, b, c, d), _mm_set1_ps(STEPS)));
            // Packing would saturate, so each element is first wrapped to 16 bits.
            let wrapped = _mm_srai_epi32::<16>(_mm_slli_epi32::<16>(steps));
            _mm_cvtsi128_si64(swap_bytes(_mm_packs_epi32(wrapped, wrapped))).to_le_bytes()
        }
    }

    #[inline(always)]
    pub fn decode(bytes: [u8; 8]) -> [f32; 4] {
        // SAFETY: every x86-64 processor has SSE2, and a `__m128` is four floats.
        unsafe {
            let halves = swap_bytes(_mm_cvtsi64_si128(i64::from_le_bytes(bytes)));
            let steps = _mm_srai_epi32::<16>(_mm_unpacklo_epi16(halves, halves));
            transmute::<__m128, [f32; 4]>(_mm_div_ps(_mm_cvtepi32_ps(steps), _mm_set1_ps(STEPS)))
        }
    }

    /// Reverses each 16-bit lane.
    #[inline]
    #[target_feature(enable = "sse2")]
    fn swap_bytes(lanes: __m128i) -> __m128i {
        _mm_or_si128(_mm_slli_epi16::<8>(lanes), _mm_srli_epi16::<8>(lanes))
    }
}

#[cfg(all(test, target_arch = "x86_64"))]
mod tests {
    use std::hint::black_box;

    use super::{STEPS, portable, sse2};

    #[test]
    fn the_portable_code_matches_the_processor() {
        for [a, b] in (0..=u16::MAX).map(u16::to_be_bytes) {
            let bytes = [a, b, b, a, !a, b, a, !b];
            assert_eq!(portable::decode(bytes), sse2::decode(bytes));

            // Every sign and exponent, infinities and NaNs included.
            let value = f32::from_be_bytes([a, b, 0, 0]);
            let values = black_box([value, value.next_up(), value.next_down(), value / STEPS]);
            assert_eq!(portable::encode(values), sse2::encode(values), "{values:?}");
        }
    }
}
