//! Random numbers that depend on nothing but a seed.

use rand::Rng;
use rand_pcg::Pcg64;

use crate::maze::{Direction, Directions};

/// PCG XSL RR 128/64. Its range reduction is our own, since a library's may change.
pub(crate) struct StableRng(Pcg64);

impl StableRng {
    pub fn new(seed: u64) -> Self {
        Self(Pcg64::new(seed.into(), 0))
    }

    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    #[inline]
    pub fn chance(&mut self, percent: u8) -> bool {
        self.below(100) < percent.into()
    }

    #[inline]
    pub fn pick(&mut self, ways: Directions) -> Option<Direction> {
        let count = ways.bits().count_ones() as usize;
        ways.into_iter().nth(if count > 1 { self.below(count) } else { 0 })
    }
}

/// A hash of a seed and a place, by `SplitMix64`. It does not depend on the order of calls.
#[inline]
pub(crate) fn noise(seed: u64, place: u64) -> u64 {
    let mut bits = seed.wrapping_add(place.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15));
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
