//! Cuts the caller's words into the arrays that a job works on.

use bytemuck::Pod;

use super::error::Error;
use crate::grid::{Layout, Size, Word};

/// The words that [`Arena::take`] uses for `count` values of `T`.
pub const fn words_for<T>(count: usize) -> usize {
    const WORD: usize = size_of::<Word>();
    if size_of::<T>() <= WORD {
        count.div_ceil(WORD / size_of::<T>())
    } else {
        count.saturating_mul(size_of::<T>().div_ceil(WORD))
    }
}

/// Memory that is known to be long enough. Nothing taken from it has been cleared.
pub struct Arena<'m> {
    unused: &'m mut [Word],
    available: usize,
}

impl<'m> Arena<'m> {
    pub fn new(memory: &'m mut [Word], needed: usize) -> Result<Self, Error> {
        let arena = Self { available: memory.len(), unused: memory };
        arena.require(needed)?;
        Ok(arena)
    }

    /// As [`Arena::new`], for a job on a grid of `size`.
    pub fn for_grid(
        size: Size,
        memory: &'m mut [Word],
        needed: usize,
    ) -> Result<(Layout, Self), Error> {
        let layout = Layout::new(size);
        if layout.size() != size {
            return Err(Error::TooLarge);
        }
        Ok((layout, Self::new(memory, needed)?))
    }

    #[inline]
    pub fn take<T: Pod>(&mut self, count: usize) -> &'m mut [T] {
        debug_assert!(words_for::<T>(count) <= self.unused.len(), "the length has been checked");
        // None of this can fail. Panicking if it did would link formatting code into firmware.
        let words = self.unused.split_off_mut(..words_for::<T>(count)).unwrap_or_default();
        bytemuck::try_cast_slice_mut(words).unwrap_or_default().get_mut(..count).unwrap_or_default()
    }

    /// As many values as there is room for.
    pub fn take_rest<T: Pod>(&mut self) -> &'m mut [T] {
        self.take(size_of_val(self.unused) / size_of::<T>())
    }

    pub fn plane(&mut self, layout: Layout) -> &'m mut [Word] {
        self.take(layout.words())
    }

    pub fn cleared(&mut self, count: usize) -> &'m mut [Word] {
        let words = self.take(count);
        words.fill(0);
        words
    }

    /// What is left, with whatever was written to it while it was lent.
    pub const fn unused(&self) -> &[Word] {
        self.unused
    }

    /// Takes the last `count` words, as an arena of their own.
    pub fn split_off_end(&mut self, count: usize) -> Self {
        let unused = self.unused.split_off_mut(self.unused.len() - count..).unwrap_or_default();
        Self { unused, available: count }
    }

    /// Lends what is left, for work that is over before the arena is used again.
    pub const fn lend(&mut self) -> Arena<'_> {
        Arena { unused: self.unused, available: self.available }
    }

    /// Checks that `needed` words are left. The error counts those that were taken too.
    pub const fn require_unused(&self, needed: usize) -> Result<(), Error> {
        self.require(self.available - self.unused.len() + needed)
    }

    /// Checks that the memory as a whole, with what was taken, has `needed` words.
    pub const fn require(&self, needed: usize) -> Result<(), Error> {
        if self.available < needed {
            return Err(Error::NotEnoughMemory { needed, available: self.available });
        }
        Ok(())
    }
}
