//! How many major tolls lie between each cell and the goal, in two bits a cell.
//!
//! A cell's *level* is the fewest major tolls on a way from it to the goal, its own included. A
//! step wastes no major toll if the level where it lands is the level where it began, less the
//! toll there. The levels of neighbours differ by one at most, so their last two bits decide that.

use crate::grid::{Cell, Layout, Step, Word};
use crate::search::{Arena, words_for};

pub struct MajorLevels<'m> {
    tolls: &'m [Word],
    /// For each word of a plane, bit 0 and bit 1 of its cells' levels.
    levels: &'m mut [[Word; 2]],
}

impl<'m> MajorLevels<'m> {
    pub const fn words(layout: Layout) -> usize {
        words_for::<[Word; 2]>(layout.words())
    }

    pub fn new(layout: Layout, tolls: &'m [Word], arena: &mut Arena<'m>) -> Self {
        let levels = arena.take(layout.words());
        levels.fill([0; 2]);
        Self { tolls, levels }
    }

    #[inline(always)]
    pub fn record(&mut self, word: usize, bits: Word, level: u32) {
        let [low, high] = &mut self.levels[word];
        *low |= if level & 1 == 0 { 0 } else { bits };
        *high |= if level & 2 == 0 { 0 } else { bits };
    }

    /// The cells where `step`, taken from `word`, may land without wasting a major toll.
    #[inline(always)]
    pub fn thrifty(&self, word: usize, step: Step) -> Word {
        let ([low, high], toll) = (self.levels[word], self.tolls[word]);
        // Subtracts the toll from all the two-bit levels of the word at once.
        let left = [low ^ toll, high ^ (toll & !low)].map(|bits| bits.rotate_left(step.rotation));
        let there = self.levels[step.word];
        !((left[0] ^ there[0]) | (left[1] ^ there[1]))
    }

    /// [`MajorLevels::thrifty`] for a single step.
    pub fn wastes_nothing(&self, layout: Layout, from: Cell, to: Cell) -> bool {
        let (word, bits) = layout.locate(to);
        let rotation = to.col.wrapping_sub(from.col) as u32 % Word::BITS;
        self.thrifty(layout.locate(from).0, Step { word, bits, rotation }) & bits != 0
    }
}
