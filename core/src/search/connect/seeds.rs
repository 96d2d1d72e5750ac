//! The stack of places where a flood has yet to go on.

use crate::grid::{Layout, Word};
use crate::search::heapsort::heapsort_by_key;
use crate::search::{Arena, words_for};

/// The index of a word, and cells of it.
type Entry = [Word; 2];

/// Unlike a `Frontier`, this needs no cleared plane, so a small flood touches little memory.
///
/// The price is that a word may be on the stack many times. When the stack is full, the entries of
/// each word are merged into one. It has a quarter more slots than the plane has words, so that
/// always makes room, and no cell is ever dropped.
pub struct Seeds<'m> {
    entries: &'m mut [Entry],
    len: usize,
}

impl<'m> Seeds<'m> {
    const fn slots(layout: Layout) -> usize {
        layout.words() + layout.words() / 4
    }

    pub const fn words(layout: Layout) -> usize {
        words_for::<Entry>(Self::slots(layout))
    }

    pub fn new(layout: Layout, arena: &mut Arena<'m>) -> Self {
        Self { entries: arena.take(Self::slots(layout)), len: 0 }
    }

    pub const fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Pushes the `bits` of `word`, if there are any.
    #[inline(always)]
    pub fn push(&mut self, word: usize, bits: Word) {
        if self.len >= self.entries.len() {
            self.len = merge(self.entries);
        }
        self.entries[self.len] = [word, bits];
        self.len += usize::from(bits != 0);
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<(usize, Word)> {
        self.len = self.len.checked_sub(1)?;
        Some(self.entries[self.len].into())
    }

    /// Drops the cells that are no longer `open`.
    pub fn retain(&mut self, open: &[Word]) {
        for entry in 0..core::mem::take(&mut self.len) {
            let [word, bits] = self.entries[entry];
            self.push(word, bits & open[word]);
        }
    }

    pub fn are_all_in(&self, open: &[Word]) -> bool {
        self.entries[..self.len].iter().all(|&[word, bits]| bits & !open[word] == 0)
    }
}

/// Leaves one entry for each word at the front, and returns how many those are.
#[cold]
fn merge(entries: &mut [Entry]) -> usize {
    heapsort_by_key(entries, |&[word, _]| word);
    let mut last = 0;
    for entry in 1..entries.len() {
        let [word, bits] = entries[entry];
        if word == entries[last][0] {
            entries[last][1] |= bits;
        } else {
            last += 1;
            entries[last] = [word, bits];
        }
    }
    last + 1
}

#[cfg(test)]
mod tests {
    use std::vec;

    use super::*;
    use crate::grid::{Size, WORD_BITS};

    #[test]
    fn a_full_stack_loses_no_cell() {
        let layout = Layout::new(Size::new(5, WORD_BITS));
        let mut memory = vec![0; Seeds::words(layout)];
        let mut seeds = Seeds::new(layout, &mut Arena::new(&mut memory, 0).unwrap());
        for place in 0..WORD_BITS {
            layout.strip(0).for_each(|word| seeds.push(word, 1 << place));
        }
        let mut popped = vec![0; layout.words()];
        while let Some((word, bits)) = seeds.pop() {
            popped[word] |= bits;
        }
        assert_eq!(popped[layout.strip(0)], [Word::MAX; 5]);
    }
}
