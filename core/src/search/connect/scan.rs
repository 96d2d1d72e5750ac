//! The inner loop of a scanline fill: it moves up or down one strip, and erases what it passes.
//!
//! In each row it takes the *spans*: the whole runs of open cells that touch its spans of the row
//! before. The textbook fill pushes a seed for each span on both sides of every row. But most rows
//! lead only onward, and those are passed in a tight loop. The scan stops only at a *fork*, where
//! the spans touch a side of the strip, or open cells in the row behind.
//!
//! ```text
//! . o o . . . . .
//! . . o o . # # .     o  erased     # still open
//! . . . o o o . .     a fork: the span touches open cells behind it
//! . . . # . . . .     ahead
//! ```

use core::mem;

use super::corridor;
use super::seeds::Seed;
use crate::grid::{FIRST_CELL, LAST_CELL, WORD_BITS, Word, fill};

/// How many rows are filled between two looks for a corridor. The longer a scan goes on without a
/// fork, the less often it looks.
const SHORTEST_RUN: usize = 8;
const LONGEST_RUN: usize = 32;

pub struct Scan<'a> {
    open: &'a mut [Word],
    stride: usize,
    pub word: usize,
    /// What to add to a word's index, wrapping, to go a row on.
    heading: usize,
    spans: Word,
    /// The spans of the row behind, or none just after turning round.
    last_spans: Word,
    /// The cells of the spans that lead into the next strip, as of the last [`Scan::new_exits`].
    exits: Word,
    run: usize,
    /// How many words it has been in.
    pub visits: usize,
}

impl<'a> Scan<'a> {
    /// Begins at `seed`, whose cells are open.
    #[inline(always)]
    pub const fn new(open: &'a mut [Word], stride: usize, seed: Seed, heading: usize) -> Self {
        debug_assert!(seed.bits & !open[seed.word] == 0);
        let (word, spans) = (seed.word, fill(seed.bits, open[seed.word]));
        open[word] ^= spans;
        let (last_spans, exits, run) = (0, 0, SHORTEST_RUN);
        Self { open, stride, word, heading, spans, last_spans, exits, run, visits: 1 }
    }

    /// The open cells next to the spans in the row ahead, and those in the row behind.
    #[inline(always)]
    pub fn ahead_and_behind(&self) -> [Seed; 2] {
        let seed = |word: usize| Seed { word, bits: self.spans & self.open[word] };
        [seed(self.word.wrapping_add(self.heading)), seed(self.word.wrapping_sub(self.heading))]
    }

    #[inline(always)]
    pub const fn turn_round(&mut self) {
        (self.heading, self.last_spans) = (self.heading.wrapping_neg(), 0);
    }

    /// The first and the last cell of the word, if they are in the spans and the next strip is open
    /// there. One next to an exit of the row behind leads to the same place, and is left out.
    #[inline(always)]
    pub fn new_exits(&mut self) -> Word {
        let mut exits = self.spans & (FIRST_CELL | LAST_CELL);
        if exits != 0 {
            let across = |word: usize| self.open.get(word).copied().unwrap_or(0);
            let left = across(self.word.wrapping_sub(self.stride)) >> (WORD_BITS - 1);
            exits &= left | across(self.word + self.stride) << (WORD_BITS - 1);
        }
        exits & !mem::replace(&mut self.exits, exits)
    }

    /// Leaves a row whose forks have been noted, and takes some more. Says false at a dead end.
    #[inline(always)]
    pub fn go_on(&mut self) -> bool {
        let Self { word: from, spans, heading, stride, .. } = *self;
        // If the last two rows look like a corridor, the rows that continue it are skipped.
        if spans == self.last_spans {
            self.word = corridor::straight(self.open, stride, from, heading, spans, self.exits);
        } else if spans == self.last_spans << 1 && spans & LAST_CELL == 0 {
            (self.word, self.spans) =
                corridor::diagonal(self.open, from, heading, spans, |s| s << 1);
        } else if spans == self.last_spans >> 1 && spans & FIRST_CELL == 0 {
            (self.word, self.spans) =
                corridor::diagonal(self.open, from, heading, spans, |s| s >> 1);
        }
        let (word, exits) = (self.word, self.exits & self.spans);
        (self.word, self.last_spans, self.spans) =
            fill_rows(self.open, word, heading, self.spans, self.run);
        let rows = self.word.abs_diff(word);
        self.run = if rows == self.run { LONGEST_RUN.min(2 * rows) } else { SHORTEST_RUN };
        self.exits = if rows > 1 { 0 } else { exits };
        self.visits += self.word.abs_diff(from);
        self.spans != 0
    }
}

/// Fills `most` rows, or fewer up to a fork or a dead end. Returns the last word, the spans of the
/// row before it, and its own. It is out of line so that its few variables all get registers.
#[inline(never)]
fn fill_rows(
    open: &mut [Word],
    mut word: usize,
    heading: usize,
    mut spans: Word,
    most: usize,
) -> (usize, Word, Word) {
    let last = word.wrapping_add(heading.wrapping_mul(most));
    let mut open_behind = open[word];
    loop {
        word = word.wrapping_add(heading);
        let (row, last_spans) = (open[word], spans);
        spans = fill(last_spans & row, row);
        open[word] = row ^ spans;
        let is_dead_end = spans == 0;
        if is_dead_end || corridor::is_fork(spans, open_behind) || word == last {
            return (word, last_spans, spans);
        }
        open_behind = row ^ spans;
    }
}
