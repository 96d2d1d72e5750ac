//! Planes that a query writes on, and that are wiped in time proportional to what it wrote.

use super::arena::Arena;
use super::word_set::WordSet;
use crate::grid::Word;

/// `N` planes, with the words of one place side by side. A word outside `written` is zero.
pub struct Marks<'m, const N: usize> {
    planes: &'m mut [[Word; N]],
    written: WordSet<'m>,
}

impl<'m, const N: usize> Marks<'m, N> {
    /// The memory for marks over a plane of `plane_words`.
    pub const fn words(plane_words: usize) -> usize {
        N * plane_words + WordSet::words(plane_words)
    }

    pub fn new(plane_words: usize, arena: &mut Arena<'m>) -> Self {
        let planes = arena.cleared(N * plane_words).as_chunks_mut().0;
        Self { planes, written: WordSet::new(plane_words, arena) }
    }

    /// The marks in `word`, or none if it lies beyond the plane.
    #[inline(always)]
    pub fn get(&self, word: usize) -> [Word; N] {
        if word < self.planes.len() { self.planes[word] } else { [0; N] }
    }

    /// Whether `plane` has `bit` set in `word`.
    #[inline(always)]
    pub fn has(&self, plane: usize, (word, bit): (usize, Word)) -> bool {
        self.planes[word][plane] & bit != 0
    }

    #[inline(always)]
    pub fn edit(&mut self, word: usize) -> &mut [Word; N] {
        self.written.insert(word);
        &mut self.planes[word]
    }

    pub fn clear(&mut self) {
        self.written.drain(|word| self.planes[word] = [0; N]);
    }
}
