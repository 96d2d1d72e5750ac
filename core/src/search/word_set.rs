//! A set of the words of a plane, in one bit each.

use core::mem;

use super::arena::Arena;
use crate::grid::{WORD_BITS, Word, ones};

/// A summary of a plane: bit `i` says whether word `i` is in the set.
///
/// It has room for every word, so it cannot overflow. A frontier spills into one, and a search
/// notes in another which words it must put back before its next query.
pub struct WordSet<'m> {
    slots: &'m mut [Word],
    /// Every slot outside `first..end` is zero, so a small set is emptied without a long scan.
    first: usize,
    end: usize,
}

impl<'m> WordSet<'m> {
    /// The memory for a set over a plane of `plane_words`.
    pub const fn words(plane_words: usize) -> usize {
        plane_words.div_ceil(WORD_BITS)
    }

    pub fn new(plane_words: usize, arena: &mut Arena<'m>) -> Self {
        Self { slots: arena.cleared(Self::words(plane_words)), first: usize::MAX, end: 0 }
    }

    /// False only if the set is empty.
    #[inline(always)]
    pub const fn may_hold_any(&self) -> bool {
        self.end != 0
    }

    #[inline(always)]
    pub fn insert(&mut self, word: usize) {
        let slot = word / WORD_BITS;
        debug_assert!(slot < self.slots.len(), "the word is in the plane");
        let Some(bits) = self.slots.get_mut(slot) else { return };
        if *bits == 0 {
            self.first = self.first.min(slot);
            self.end = self.end.max(slot + 1);
        }
        *bits |= 1 << (word % WORD_BITS);
    }

    #[inline(always)]
    pub fn contains(&self, word: usize) -> bool {
        self.slots[word / WORD_BITS] >> (word % WORD_BITS) & 1 != 0
    }

    /// The words in the set, from the lowest.
    pub fn iter(&self) -> impl Iterator<Item = usize> {
        let words_of = |slot: usize| ones(self.slots[slot]).map(move |bit| slot * WORD_BITS + bit);
        (self.first..self.end).flat_map(words_of)
    }

    /// Removes every word, and reports each.
    #[inline]
    pub fn drain(&mut self, mut each: impl FnMut(usize)) {
        for slot in mem::replace(&mut self.first, usize::MAX)..mem::take(&mut self.end) {
            let bits = self.slots.get_mut(slot).map_or(0, mem::take);
            ones(bits).for_each(|bit| each(slot * WORD_BITS + bit));
        }
    }

    /// Removes the lowest word. The scan resumes where the last one stopped.
    #[inline]
    pub fn pop(&mut self) -> Option<usize> {
        while self.first < self.end {
            let slot = self.slots.get_mut(self.first)?;
            if *slot != 0 {
                let bits = mem::replace(slot, *slot & (*slot - 1));
                return Some(self.first * WORD_BITS + bits.trailing_zeros() as usize);
            }
            self.first += 1;
        }
        (self.first, self.end) = (usize::MAX, 0);
        None
    }
}
