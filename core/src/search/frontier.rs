//! The cells that a search has yet to visit: a small `heapless` queue that cannot overflow.
//!
//! The cells wait in a plane, and a queue names the words of that plane that hold any. No queue
//! short of the plane's own length is safe on every map: a search of an H-tree reaches all its
//! leaves at once. So a full queue *spills* the half that would come last into a set with one bit a
//! word, and an empty one is refilled from there.
//!
//! ```text
//! word      0    1    2    3    4    5
//! cells   .... .##. .... #... ...# .#..
//! spilled   0    1    0    0    0    0
//! queue   last [5, 3, 4] next
//! ```
//!
//! A word is not zero exactly while it is in the queue or spilled, and is never there twice.
//! Spilling changes the order in which words come out, and nothing else. No search depends on that
//! order for its result, so the capacity only buys speed.

use core::mem;

use heapless::Deque;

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

/// Where a word joins the queue, unless it is waiting already.
#[derive(Clone, Copy)]
pub enum End {
    /// Before all others, as on a stack. That makes a search go deep.
    Next,
    /// After all others, which makes it go wide.
    Last,
}

/// A set of cells that are taken out a word at a time.
pub struct Frontier<'m, const N: usize = CAPACITY> {
    cells: &'m mut [Word],
    spilled: WordSet<'m>,
    queue: Deque<u32, N>,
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
        Self { cells, spilled, queue: Deque::new() }
    }

    /// Adds the `bits` of `word`, if there are any, to come out next.
    #[inline(always)]
    pub fn add(&mut self, word: usize, bits: Word) {
        self.add_at(End::Next, word, bits);
    }

    #[inline(always)]
    pub fn add_at(&mut self, end: End, word: usize, bits: Word) {
        if bits != 0 {
            self.add_some(end, word, bits);
        }
    }

    // Each search has several calls, and a board has no flash for a copy at each.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn add_some(&mut self, end: End, word: usize, bits: Word) {
        debug_assert!(word < self.cells.len(), "the word is in the plane");
        let Some(cells) = self.cells.get_mut(word) else { return };
        if mem::replace(cells, *cells | bits) == 0 {
            let queued = match end {
                End::Next => self.queue.push_back(word as u32),
                End::Last => self.queue.push_front(word as u32),
            };
            queued.unwrap_or_else(|word| self.spill_for(word));
        }
    }

    /// Removes the next word, with all its cells.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(usize, Word)> {
        let word = match self.queue.pop_back() {
            Some(word) => word,
            None if self.spilled.may_hold_any() && self.refill() => self.queue.pop_back()?,
            None => return None,
        } as usize;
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
        self.queue.is_empty() && !self.spilled.may_hold_any()
    }

    /// Whether any cell waits. If so, the queue is not empty afterwards.
    #[inline(always)]
    pub fn has_any(&mut self) -> bool {
        !self.queue.is_empty() || self.spilled.may_hold_any() && self.refill()
    }

    /// The plane of an empty frontier, for a borrower who zeroes it again.
    pub fn plane(&mut self) -> &mut [Word] {
        debug_assert!(self.queue.is_empty());
        self.cells
    }

    /// Removes every cell, in time that depends only on how many there are.
    pub fn clear(&mut self) {
        while self.pop().is_some() {}
    }

    /// Makes room in the full queue, and queues `word`.
    #[cold]
    fn spill_for(&mut self, word: u32) {
        for _ in 0..Self::BATCH {
            if let Some(last) = self.queue.pop_front() {
                self.spilled.insert(last as usize);
            }
        }
        self.queue_or_spill(word);
    }

    /// Moves spilled words to the empty queue, and says whether there were any.
    #[cold]
    fn refill(&mut self) -> bool {
        for _ in 0..Self::BATCH {
            let Some(word) = self.spilled.pop() else { break };
            self.queue_or_spill(word as u32);
        }
        !self.queue.is_empty()
    }

    fn queue_or_spill(&mut self, word: u32) {
        if self.queue.push_back(word).is_err() {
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
            frontier.add_at(if then % 2 == 0 { End::Next } else { End::Last }, word, bits);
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
