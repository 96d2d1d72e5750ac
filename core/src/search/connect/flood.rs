//! Tests whether open ground joins two cells, by flooding from both in turn.
//!
//! A flood erases the cells that it visits, and so needs no plane of its own. The two take ever
//! longer turns, so the work is of the order of the smaller side, however large the other is.
//!
//! If the ends are joined, then after each turn some open way leads from a seed of one flood to a
//! seed of the other: a flood that cuts that way leaves a seed on the far part of it. So the floods
//! have met exactly when one erases a seed of the other, and are apart if one runs out first.

use core::ops::Range;

use super::seeds::{Seed, Seeds};
use super::tip::{FIRST_CELL, LAST_CELL, Tip};
use crate::grid::{Cell, Layout, WORD_BITS, Word};
use crate::search::arena::Arena;

/// Two cells to be joined, and what earlier floods have learnt about them.
pub struct Ends {
    /// The first is the one whose flood ran out last time. It is likely to do so again.
    cells: [Cell; 2],
    /// How many words it may visit before the other has a turn.
    first_turn: usize,
}

pub enum Outcome {
    Joined,
    /// Nothing was erased outside these strips.
    Apart {
        erased: Range<usize>,
    },
}

pub const fn words(layout: Layout) -> usize {
    2 * Seeds::words(layout.words())
}

impl Ends {
    const SHORTEST_TURN: usize = 16;

    pub const fn new(cells: [Cell; 2]) -> Self {
        Self { cells, first_turn: Self::SHORTEST_TURN }
    }

    /// Erases part of `open` to learn whether it joins the two.
    #[inline(never)]
    pub fn join(&mut self, layout: Layout, open: &mut [Word], mut arena: Arena<'_>) -> Outcome {
        let [first, second] = self.cells;
        if !layout.get(open, first) || !layout.get(open, second) {
            return Outcome::Apart { erased: 0..0 };
        }
        let mut seeds = Seeds::new(layout.words(), &mut arena);
        let mut other_seeds = Seeds::new(layout.words(), &mut arena);
        let mut active = &mut Flood::new(layout, first, second, &mut seeds);
        let mut waiting = &mut Flood::new(layout, second, first, &mut other_seeds);
        let mut turn = self.first_turn;
        loop {
            let has_run_out = active.run(open, turn);
            if waiting.seeds.has_lost_any(open) {
                return Outcome::Joined;
            }
            if has_run_out {
                self.cells = [active.from, waiting.from];
                self.first_turn = active.visits.saturating_mul(2).max(Self::SHORTEST_TURN);
                return Outcome::Apart { erased: active.strips_erased_with(waiting) };
            }
            active.seeds.retain(open);
            (active, waiting) = (waiting, active);
            turn = turn.saturating_add(turn / 2);
        }
    }
}

struct Flood<'a, 'm> {
    layout: Layout,
    from: Cell,
    seeds: &'a mut Seeds<'m>,
    /// The words of the strip where the other end is.
    target: Range<usize>,
    /// What to add to a word's index, wrapping, to go a row towards the other end.
    heading: usize,
    visits: usize,
    /// The lowest and the highest word that a tip has begun in.
    lowest: usize,
    highest: usize,
}

impl<'a, 'm> Flood<'a, 'm> {
    fn new(layout: Layout, from: Cell, to: Cell, seeds: &'a mut Seeds<'m>) -> Self {
        let (word, bit) = layout.locate(from);
        seeds.push(word, bit);
        let target = layout.strip(to.col / WORD_BITS);
        let heading = if to.row >= from.row { 1 } else { usize::MAX };
        Self { layout, from, seeds, target, heading, visits: 0, lowest: usize::MAX, highest: 0 }
    }

    fn strips_erased_with(&self, other: &Self) -> Range<usize> {
        let stride = self.layout.stride();
        self.lowest.min(other.lowest) / stride..self.highest.max(other.highest) / stride + 1
    }

    /// Visits about `turn` more words, depth first. Says whether it has run out of seeds.
    #[inline(never)]
    fn run(&mut self, open: &mut [Word], turn: usize) -> bool {
        let turn_ends = self.visits.saturating_add(turn);
        while self.visits < turn_ends {
            let Some(Seed { word, bits }) = self.seeds.pop() else { return true };
            let seed = Seed { word, bits: bits & open[word] };
            if seed.bits != 0 {
                (self.lowest, self.highest) = (self.lowest.min(word), self.highest.max(word));
                let mut tip = Tip::new(open, self.layout.stride(), seed, self.heading);
                while self.note_forks(&mut tip) && tip.go_on() {}
                self.visits += tip.visits;
            }
        }
        false
    }

    /// Leaves a seed on each way out of the tip's pool but the one that the tip is to take.
    ///
    /// Says false if it is to take none, because the flood can cross to a strip nearer the other
    /// end. That seed is pushed last, and so is taken next.
    #[inline(always)]
    fn note_forks(&mut self, tip: &mut Tip<'_>) -> bool {
        let exits = tip.new_exits();
        let crossing = if exits == 0 { 0 } else { exits & self.exit_towards_target(tip.word()) };
        self.push_exits(tip.word(), exits & !crossing);
        let behind = tip.behind();
        if crossing != 0 {
            self.seeds.push(behind.word, behind.bits);
            self.seeds.push(tip.ahead().word, tip.ahead().bits);
            self.push_exits(tip.word(), crossing);
            return false;
        }
        if behind.bits != 0 && tip.ahead().bits == 0 {
            tip.turn_round();
        } else {
            self.seeds.push(behind.word, behind.bits);
        }
        true
    }

    #[inline(always)]
    const fn exit_towards_target(&self, word: usize) -> Word {
        match word {
            word if word < self.target.start => LAST_CELL,
            word if word >= self.target.end => FIRST_CELL,
            _ => 0,
        }
    }

    #[inline(always)]
    fn push_exits(&mut self, word: usize, exits: Word) {
        if exits & FIRST_CELL != 0 {
            self.seeds.push(word - self.layout.stride(), LAST_CELL);
        }
        if exits & LAST_CELL != 0 {
            self.seeds.push(word + self.layout.stride(), FIRST_CELL);
        }
    }
}
