//! The cells that a search has yet to visit: a small `heapless` queue that cannot overflow.
//!
//! The cells wait in a plane, and a queue names the words of that plane that hold any. The newest
//! comes out first, which makes a search go deep, unless it was *postponed* to a second, short queue.
//!
//! No queue short of the plane's own length is safe on every map: a search of an H-tree reaches all
//! its leaves at once. So a full queue *spills* its older half into a set with one bit a word, and
//! an empty one is refilled from there.
//!
//! ```text
//! word      0    1    2    3    4    5
//! cells   .... .##. .... #... ...# .#..
//! spilled   0    1    0    0    0    0
//! queue   oldest [5, 3, 4] next
//! ```
//!
//! A word is not zero exactly while it is queued, postponed or spilled, and is never there twice.
//! Spilling changes the order in which words come out, and nothing else. No search depends on that
//! order for its result, so the capacity only buys speed.

use core::mem;

use heapless::Vec;

use super::arena::Arena;
use super::word_set::WordSet;
use crate::grid::Word;

/// How many words a queue holds. It lives on the stack, of which a microcontroller has little.
pub const CAPACITY: usize = match option_env!("GRIDTIDE_QUEUE_CAPACITY") {
    Some(text) => match usize::from_str_radix(text, 10) {
        Ok(capacity @ 1..) => capacity,
        _ => panic!("GRIDTIDE_QUEUE_CAPACITY must be a whole number from 1 up"),
    },
    None if cfg!(any(unix, windows)) && !cfg!(target_os = "espidf") => 1024,
    None => 16,
};

/// How many words may be postponed. More are spilled, which also makes them wait.
const POSTPONED: usize = CAPACITY.div_ceil(4);

/// A set of cells that are taken out a word at a time.
pub struct Frontier<'m, const N: usize = CAPACITY> {
    cells: &'m mut [Word],
    spilled: WordSet<'m>,
    queue: Vec<u32, N>,
    postponed: Vec<u32, POSTPONED>,
}

impl Frontier<'_> {
    /// The memory for a frontier over a plane of `plane_words`.
    pub const fn words(plane_words: usize) -> usize {
        plane_words + WordSet::words(plane_words)
    }
}

impl<'m, const N: usize> Frontier<'m, N> {
    /// What one spill or refill moves. Half a queue of work then lies between two of them.
    const BATCH: usize = N.div_ceil(2);

    pub fn new(plane_words: usize, arena: &mut Arena<'m>) -> Self {
        let (cells, spilled) = (arena.cleared(plane_words), WordSet::new(plane_words, arena));
        Self { cells, spilled, queue: Vec::new(), postponed: Vec::new() }
    }

    /// Adds the `bits` of `word`, if there are any, to come out next.
    #[inline(always)]
    pub fn add(&mut self, word: usize, bits: Word) {
        if bits != 0 {
            self.add_some(word, bits);
        }
    }

    // Each search has several calls, and a board has no flash for a copy at each.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn add_some(&mut self, word: usize, bits: Word) {
        if self.is_first_in(word, bits) {
            self.queue.push(word as u32).unwrap_or_else(|word| self.spill_for(word));
        }
    }

    /// Adds some `bits` of `word`, to come out when the queue has run dry.
    #[inline(always)]
    pub fn postpone(&mut self, word: usize, bits: Word) {
        if self.is_first_in(word, bits) && self.postponed.push(word as u32).is_err() {
            self.spilled.insert(word);
        }
    }

    /// Notes `bits` in the plane, and says whether their word is yet to be queued.
    #[inline(always)]
    fn is_first_in(&mut self, word: usize, bits: Word) -> bool {
        debug_assert!(bits != 0 && word < self.cells.len(), "the cells are in the plane");
        self.cells.get_mut(word).is_some_and(|cells| mem::replace(cells, *cells | bits) == 0)
    }

    /// Removes the next word, with all its cells.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(usize, Word)> {
        let word = self.has_any().then(|| self.queue.pop())?? as usize;
        debug_assert!(self.cells[word] != 0, "a queued word holds a cell");
        Some((word, mem::take(self.cells.get_mut(word)?)))
    }

    /// Whether the queue holds just one word.
    #[inline(always)]
    pub fn has_one_queued(&self) -> bool {
        self.queue.len() == 1
    }

    /// True only if no cell waits. It is quicker than [`Frontier::has_any`], but may say no anyway.
    #[inline(always)]
    pub fn is_surely_empty(&self) -> bool {
        self.queue.is_empty() && self.postponed.is_empty() && !self.spilled.may_hold_any()
    }

    /// Whether any cell waits. If so, the queue is not empty afterwards.
    #[inline(always)]
    pub fn has_any(&mut self) -> bool {
        !self.queue.is_empty() || (!self.is_surely_empty() && self.refill())
    }

    /// The plane of an empty frontier, for a borrower who zeroes it again.
    pub fn plane(&mut self) -> &mut [Word] {
        debug_assert!(self.queue.is_empty() && self.postponed.is_empty());
        self.cells
    }

    /// Removes every cell, in time that depends only on how many there are.
    pub fn clear(&mut self) {
        while self.pop().is_some() {}
    }

    /// Makes room in the full queue, and queues `word`.
    #[cold]
    fn spill_for(&mut self, word: u32) {
        self.queue.iter().take(Self::BATCH).for_each(|&old| self.spilled.insert(old as usize));
        // `drain` would link `memmove`, which takes two kilobytes of a board's flash.
        let mut places = 0..;
        self.queue.retain(|_| places.next() >= Some(Self::BATCH));
        self.queue_or_spill(word);
    }

    /// Moves postponed and spilled words to the empty queue, and says whether there were any.
    #[cold]
    fn refill(&mut self) -> bool {
        while let Some(word) = self.postponed.pop() {
            self.queue_or_spill(word);
        }
        for _ in self.queue.len()..Self::BATCH {
            let Some(word) = self.spilled.pop() else { break };
            self.queue_or_spill(word as u32);
        }
        !self.queue.is_empty()
    }

    fn queue_or_spill(&mut self, word: u32) {
        if self.queue.push(word).is_err() {
            self.spilled.insert(word as usize);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;
    use std::vec;
    use std::vec::Vec;

    use proptest::prelude::*;

    use super::*;

    const PLANE: usize = 300;

    /// Adds each entry, and after some of them pops, beside a map that does the same.
    fn behaves_as_a_set<const N: usize>(entries: &[(usize, Word, u8)]) {
        let mut memory = vec![Word::MAX; Frontier::words(PLANE)];
        let mut frontier = Frontier::<N>::new(PLANE, &mut Arena::new(&mut memory, 0).unwrap());
        let mut model = BTreeMap::new();
        for &(word, bits, then) in entries {
            if then % 2 == 0 {
                frontier.add(word, bits)
            } else {
                frontier.postpone(word, bits)
            }
            *model.entry(word).or_default() |= bits;
            if then < 2 {
                let (word, bits) = frontier.pop().unwrap();
                assert_eq!(model.remove(&word), Some(bits));
            }
        }
        let mut rest: Vec<_> = core::iter::from_fn(|| frontier.pop()).collect();
        rest.sort_unstable();
        assert_eq!(rest, Vec::from_iter(model));
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn no_capacity_loses_or_repeats_a_cell(
            entries in prop::collection::vec((0..PLANE, 1..Word::MAX, 0..5u8), 0..400)
        ) {
            behaves_as_a_set::<1>(&entries);
            behaves_as_a_set::<2>(&entries);
            behaves_as_a_set::<7>(&entries);
            behaves_as_a_set::<PLANE>(&entries);
        }
    }
}
