//! Where a flood has yet to go on: a `heapless` stack that spills, as a `Frontier` does.
//!
//! A `Frontier` keeps its cells in a plane, which must be cleared first, and that alone takes
//! longer than most floods. Here the cells travel in the queue, and only those that spill are
//! written to a plane. A word of that plane means something only while it is in `spilled`.
//!
//! ```text
//! word      0    1    2    3    4    5
//! cells   ???? .##. ???? ???? ???? ????
//! spilled   0    1    0    0    0    0
//! queue   oldest [(5, .#..), (3, #...), (5, ...#)] newest
//! ```
//!
//! The price is that a word may be queued more than once.

use heapless::Deque;

use crate::grid::Word;
use crate::search::arena::Arena;
use crate::search::frontier::CAPACITY;
use crate::search::word_set::WordSet;

/// Some cells of one word.
#[derive(Clone, Copy)]
pub struct Seed {
    pub word: usize,
    pub bits: Word,
}

/// A seed is larger than a frontier's entry, so a queue of the same bytes holds fewer.
const SEEDS: usize = CAPACITY.div_ceil(2);

pub struct Seeds<'m, const N: usize = SEEDS> {
    queue: Deque<Seed, N>,
    spilled: WordSet<'m>,
    cells: &'m mut [Word],
}

impl Seeds<'_> {
    /// The memory for seeds in a plane of `plane_words`.
    pub const fn words(plane_words: usize) -> usize {
        WordSet::words(plane_words) + plane_words
    }
}

impl<'m, const N: usize> Seeds<'m, N> {
    #[inline(always)]
    pub fn new(plane_words: usize, arena: &mut Arena<'m>) -> Self {
        let spilled = WordSet::new(plane_words, arena);
        Self { queue: Deque::new(), spilled, cells: arena.take(plane_words) }
    }

    /// Pushes the `bits` of `word`, if there are any.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub fn push(&mut self, word: usize, bits: Word) {
        if bits != 0
            && let Err(seed) = self.queue.push_back(Seed { word, bits })
        {
            self.spill_for(seed);
        }
    }

    /// The newest seed in the queue, or else one that was spilled.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<Seed> {
        self.queue.pop_back().or_else(|| {
            let word = self.spilled.pop()?;
            Some(Seed { word, bits: self.cells[word] })
        })
    }

    /// Drops the cells that are no longer `open`.
    pub fn retain(&mut self, open: &[Word]) {
        self.queue.retain_mut(|seed| {
            seed.bits &= open[seed.word];
            seed.bits != 0
        });
        self.spilled.iter().for_each(|word| self.cells[word] &= open[word]);
    }

    /// Whether some seed has a cell that is no longer `open`.
    pub fn has_lost_any(&self, open: &[Word]) -> bool {
        self.queue.iter().any(|seed| seed.bits & !open[seed.word] != 0)
            || self.spilled.iter().any(|word| self.cells[word] & !open[word] != 0)
    }

    /// Moves the oldest seed of the full queue to the plane, and queues `seed`.
    #[cold]
    fn spill_for(&mut self, seed: Seed) {
        if let Some(Seed { word, bits }) = self.queue.pop_front() {
            let earlier = if self.spilled.contains(word) { self.cells[word] } else { 0 };
            self.cells[word] = earlier | bits;
            self.spilled.insert(word);
        }
        let queued = self.queue.push_back(seed);
        debug_assert!(queued.is_ok(), "a spill makes room");
    }
}

#[cfg(test)]
mod tests {
    use std::vec;

    use proptest::prelude::*;

    use super::*;

    const PLANE: usize = 100;

    fn keeps_what_stays_open<const N: usize>(pushed: &[(usize, Word)], open: &[Word]) {
        let mut memory = vec![Word::MAX; Seeds::words(PLANE)];
        let mut seeds = Seeds::<N>::new(PLANE, &mut Arena::new(&mut memory, 0).unwrap());
        let (mut expected, mut popped) = ([0; PLANE], [0; PLANE]);
        for &(word, bits) in pushed {
            seeds.push(word, bits);
            expected[word] |= bits & open[word];
        }
        let is_lost = pushed.iter().any(|&(word, bits)| bits & !open[word] != 0);
        assert_eq!(seeds.has_lost_any(open), is_lost);
        seeds.retain(open);
        while let Some(Seed { word, bits }) = seeds.pop() {
            popped[word] |= bits;
        }
        assert_eq!(popped, expected);
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn no_capacity_loses_or_invents_a_cell(
            pushed in prop::collection::vec((0..PLANE, any::<Word>()), 0..200),
            (word, still_open) in (0..PLANE, any::<Word>()),
        ) {
            let mut open = [Word::MAX; PLANE];
            open[word] = still_open;
            keeps_what_stays_open::<1>(&pushed, &open);
            keeps_what_stays_open::<7>(&pushed, &open);
            keeps_what_stays_open::<200>(&pushed, &open);
        }
    }
}
