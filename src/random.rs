//! Seeded random numbers that are the same on every platform.

use std::hash::{BuildHasher as _, RandomState};

/// A different seed each time, short enough to read out.
pub fn fresh_seed() -> u32 {
    (RandomState::new().hash_one(0) % 1_000_000) as u32
}

/// Draws only 32-bit ranges, because the generator's `usize` ranges depend on the size of a pointer.
#[derive(Clone, Debug)]
pub struct Random(fastrand::Rng);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(fastrand::Rng::with_seed(seed))
    }

    /// A number from 0 up to but not including `limit`, which must not be 0.
    #[inline]
    pub fn below(&mut self, limit: usize) -> usize {
        self.0.u32(..limit as u32) as usize
    }

    /// From 0 up to but not including 1.
    #[inline]
    pub fn share(&mut self) -> f32 {
        const STEPS: usize = 1 << f32::MANTISSA_DIGITS;
        self.below(STEPS) as f32 / STEPS as f32
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        (!items.is_empty()).then(|| &items[self.below(items.len())])
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.below(last + 1));
        }
    }
}
