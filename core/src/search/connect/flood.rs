//! Tests whether open ground joins two cells, by flooding from both in turn.
//!
//! A flood erases the cells that it visits, and so needs no plane of its own. The two take ever
//! longer turns, so the work is of the order of the smaller pool, however large the other is.
//!
//! If the ends are joined, then after each turn some open way leads from a seed of one flood to a
//! seed of the other: a flood that cuts that way leaves a seed on the far part of it. So the floods
//! have met exactly when one erases a seed of the other, and are apart if one runs out first.

use core::mem;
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
    /// What to add to a word's index, wrapping, to go a row towards the other end.
    heading: usize,
    lowest_word: usize,
    highest_word: usize,
}

impl<'m> Flood<'m> {
    fn new(layout: Layout, from: Cell, to: Cell, arena: &mut Arena<'m>) -> Self {
        let (word, bit) = layout.locate(from);
        let mut seeds = Seeds::new(layout, arena);
        seeds.push(word, bit);
        let target = layout.strip(to.col / WORD_BITS);
        let heading = if to.row >= from.row { 1 } else { usize::MAX };
        Self { layout, seeds, target, heading, lowest_word: word, highest_word: word }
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
        let mut heading = self.heading;
        let mut earlier_exits = 0;
        let mut visited = 0;
        loop {
            let pool = fill(bits, open[word]);
            open[word] &= !pool;
            visited += 1;
            let (mut ahead, behind) = (word.wrapping_add(heading), word.wrapping_sub(heading));
            let behind_bits = pool & open[behind];

            // An exit next to the one of the row before leads into the same pool.
            let exits = exits(open, stride, word, pool);
            let fresh = exits & !mem::replace(&mut earlier_exits, exits);
            if fresh != 0 {
                let push_exit = |exit: Word, seeds: &mut Seeds<'_>| {
                    seeds.push(word.wrapping_sub(stride), exit << (WORD_BITS - 1));
                    seeds.push(word + stride, exit >> (WORD_BITS - 1));
                };
                push_exit(fresh & !wanted_exit, &mut self.seeds);
                if fresh & wanted_exit != 0 {
                    self.seeds.push(behind, behind_bits);
                    self.seeds.push(ahead, pool & open[ahead]);
                    push_exit(wanted_exit, &mut self.seeds);
                    return visited;
                }
            }

            if pool & open[ahead] == 0 {
                if behind_bits == 0 {
                    return visited;
                }
                (word, bits, heading) = (behind, behind_bits, heading.wrapping_neg());
                continue;
            }
            if behind_bits != 0 {
                self.seeds.push(behind, behind_bits);
            }
            // A straight corridor, and open water, repeat the same pool with nothing to look into.
            let with_banks = pool | pool << 1 | pool >> 1;
            while open[ahead] & with_banks == pool
                && self::exits(open, stride, ahead, pool) == exits
            {
                open[ahead] ^= pool;
                ahead = ahead.wrapping_add(heading);
                visited += 1;
            }
            (word, bits) = (ahead, pool & open[ahead]);
            if bits == 0 {
                return visited;
            }
        }
    }
}

/// The first and the last cell of `word`, if they are in `pool` and the next strip is open there.
#[inline(always)]
fn exits(open: &[Word], stride: usize, word: usize, pool: Word) -> Word {
    if pool & (1 | LAST_BIT) == 0 {
        return 0;
    }
    let across = |word: usize| open.get(word).copied().unwrap_or(0);
    let (left, right) = (across(word.wrapping_sub(stride)), across(word + stride));
    pool & (left >> (WORD_BITS - 1) | right << (WORD_BITS - 1))
}
