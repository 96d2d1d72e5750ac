//! Seeded random numbers.
//!
//! A seed must give the same puzzle on every platform and in every release. Libraries promise that
//! of their raw bits at most, and not of ranges or shuffles, so this is SplitMix64 and no more.

use std::ops::RangeInclusive;

/// Chances and densities are counted in ten thousandths.
pub const PERCENT: usize = 100;

pub struct Random(u64);

impl Random {
    pub const fn new(seed: u64) -> Self {
        Self(seed)
    }

    pub const fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ mixed >> 31
    }

    pub const fn below(&mut self, bound: usize) -> usize {
        ((self.bits() as u128 * bound as u128) >> 64) as usize
    }

    pub const fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        *range.start() + self.below(*range.end() - *range.start() + 1)
    }

    /// True `per_myriad` times in ten thousand.
    pub const fn chance(&mut self, per_myriad: usize) -> bool {
        self.below(100 * PERCENT) < per_myriad
    }

    pub const fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// As [`Random::pick`], without storing the items. `None` if there are none.
    pub fn choose<T>(&mut self, mut items: impl Iterator<Item = T> + Clone) -> Option<T> {
        let count = Some(items.clone().count()).filter(|&count| count > 0)?;
        items.nth(self.below(count))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
