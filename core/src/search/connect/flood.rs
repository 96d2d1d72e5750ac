//! Tests whether open ground joins two cells, by flooding from both in turn.
//!
//! A flood erases the cells that it visits, and so needs no plane of its own. The two take ever
//! longer turns, so the work is of the order of the smaller pool, however large the other is.
//!
//! If the ends are joined, then after each turn some open way leads from a seed of one flood to a
//! seed of the other: a flood that cuts that way leaves a seed on the far part of it. So the floods
//! have met exactly when one erases a seed of the other, and are apart if one runs out first.

use core::ops::Range;

use super::seeds::Seeds;
use crate::grid::{Cell, Layout, WORD_BITS, Word, fill};
use crate::search::Arena;

/// The words that each flood visits in its first turn.
const FIRST_TURN: usize = 16;

const LAST_BIT: Word = 1 << (WORD_BITS - 1);

pub enum Outcome {
    Joined,
    /// Nothing was erased outside these strips.
    Apart {
        erased: [Range<usize>; 2],
    },
}

pub const fn words(layout: Layout) -> usize {
    2 * Seeds::words(layout)
}

/// Erases part of `open` to learn whether it joins the two ends.
pub fn join(layout: Layout, open: &mut [Word], ends: [Cell; 2], mut arena: Arena<'_>) -> Outcome {
    if !ends.iter().all(|&end| layout.get(open, end)) {
        return Outcome::Apart { erased: [0..0, 0..0] };
    }
    let mut active = Flood::new(layout, ends[0], ends[1], &mut arena);
    let mut waiting = Flood::new(layout, ends[1], ends[0], &mut arena);
    let mut turn = FIRST_TURN;
    loop {
        active.run(open, turn);
        if !waiting.seeds.are_all_in(open) {
            return Outcome::Joined;
        }
        active.seeds.retain(open);
        if active.seeds.is_empty() {
            let (one, other) = (active.strips(), waiting.strips());
            let overlap = one.start <= other.end && other.start <= one.end;
            let both = one.start.min(other.start)..one.end.max(other.end);
            return Outcome::Apart { erased: if overlap { [both, 0..0] } else { [one, other] } };
        }
        (active, waiting) = (waiting, active);
        turn = turn.saturating_add(turn / 2);
    }
}

struct Flood<'m> {
    layout: Layout,
    seeds: Seeds<'m>,
    /// The words of the strip where the other end is.
    target: Range<usize>,
    /// What to add to a word's index to go a row towards the other end.
    ahead: isize,
    lowest_word: usize,
    highest_word: usize,
}

impl<'m> Flood<'m> {
    fn new(layout: Layout, from: Cell, to: Cell, arena: &mut Arena<'m>) -> Self {
        let (word, bit) = layout.locate(from);
        let mut seeds = Seeds::new(layout, arena);
        seeds.push(word, bit);
        let target = layout.strip(to.col / WORD_BITS);
        let ahead = if to.row >= from.row { 1 } else { -1 };
        Self { layout, seeds, target, ahead, lowest_word: word, highest_word: word }
    }

    fn strips(&self) -> Range<usize> {
        let stride = self.layout.stride();
        self.lowest_word / stride..self.highest_word / stride + 1
    }

    /// Visits about `budget` words, depth first and heading for the other end.
    fn run(&mut self, open: &mut [Word], mut budget: usize) {
        while budget > 0 {
            let Some((word, bits)) = self.seeds.pop() else { return };
            if bits & open[word] != 0 {
                self.lowest_word = self.lowest_word.min(word);
                self.highest_word = self.highest_word.max(word);
                budget = budget.saturating_sub(self.follow_strip(open, word, bits & open[word]));
            }
        }
    }

    /// Floods up or down one strip until a dead end, or until it can cross into a strip nearer the
    /// other end. Returns the number of words visited.
    #[inline(always)]
    fn follow_strip(&mut self, open: &mut [Word], mut word: usize, mut bits: Word) -> usize {
        let stride = self.layout.stride();
        let wanted_exit = match word {
            word if word < self.target.start => LAST_BIT,
            word if word >= self.target.end => 1,
            _ => 0,
        };
        let mut earlier_exits = 0;
        let mut visited = 0;
        loop {
            visited += 1;
            let pool = fill(bits, open[word]);
            open[word] &= !pool;
            let (ahead, behind) =
                (word.wrapping_add_signed(self.ahead), word.wrapping_add_signed(-self.ahead));
            let (ahead_bits, behind_bits) = (pool & open[ahead], pool & open[behind]);

            let mut exits = 0;
            if pool & (1 | LAST_BIT) != 0 {
                let (left, right) = (word.wrapping_sub(stride), word + stride);
                let across = |word: usize| open.get(word).copied().unwrap_or(0);
                exits = pool & (across(left) >> (WORD_BITS - 1) | across(right) << (WORD_BITS - 1));
                // An exit next to the one of the row before leads into the same pool.
                let fresh = exits & !earlier_exits;
                let crosses = fresh & wanted_exit != 0;
                if crosses {
                    self.seeds.push(behind, behind_bits);
                    self.seeds.push(ahead, ahead_bits);
                }
                for exit in [fresh & !wanted_exit, fresh & wanted_exit] {
                    if exit != 0 {
                        self.seeds.push(left, exit << (WORD_BITS - 1));
                        self.seeds.push(right, exit >> (WORD_BITS - 1));
                    }
                }
                if crosses {
                    return visited;
                }
            }
            earlier_exits = exits;

            (word, bits) = if ahead_bits != 0 {
                self.seeds.push(behind, behind_bits);
                (ahead, ahead_bits)
            } else if behind_bits != 0 {
                (behind, behind_bits)
            } else {
                return visited;
            };
        }
    }
}
