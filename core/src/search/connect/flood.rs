//! Tests whether open ground joins two cells, by a scanline flood fill from each.
//!
//! A scanline fill takes a *seed* from a stack, fills the run of cells around it, and pushes seeds
//! for the open cells above and below. The cells are joined if the fill from one reaches the other.
//!
//! 1. **A fill erases the cells that it visits**, and so needs no plane of its own.
//! 2. **The two fills take ever longer turns**, so the work is of the order of the smaller side,
//!    however large the other is. If the ends are joined, then after each turn some open path leads
//!    from a seed of one to a seed of the other: a fill that cuts that path leaves a seed on the
//!    far part of it. So they have met exactly when one erases a seed of the other, and are apart
//!    if one runs out of seeds first.
//! 3. **A fill crosses to the next strip as soon as that leads towards the other end**, so open
//!    ground is crossed and not covered.
//! 4. **Fills that go on for long have the walls thinned**, once. The cells that are left stay
//!    joined or apart as they were, so the fills simply go on.

use core::ops::Range;

use super::corridor::{DOWNWARDS, UPWARDS};
use super::scan::Scan;
use super::seeds::{Seed, Seeds};
use super::thinning::thin;
use crate::grid::{Cell, FIRST_CELL, LAST_CELL, Layout, WORD_BITS, Word};
use crate::search::arena::Arena;

/// Two cells to be joined, and what earlier floods have learnt about them.
pub struct Ends {
    /// The first is the one whose flood ran out last time. It is likely to do so again.
    cells: [Cell; 2],
    /// How many words it may visit before the other has a turn.
    first_turn: usize,
}

pub enum Flooded {
    Joined,
    /// The plane is as it was outside these strips.
    Apart {
        changed: Range<usize>,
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

    /// Overwrites part of `open` to learn whether it joins the two.
    #[inline(never)]
    pub fn join(&mut self, layout: Layout, open: &mut [Word], mut arena: Arena<'_>) -> Flooded {
        let [first, second] = self.cells;
        if !layout.get(open, first) || !layout.get(open, second) {
            return Flooded::Apart { changed: 0..0 };
        }
        let mut seeds = Seeds::new(layout.words(), &mut arena);
        let mut other_seeds = Seeds::new(layout.words(), &mut arena);
        let mut active = &mut Flood::new(layout, first, second, &mut seeds);
        let mut waiting = &mut Flood::new(layout, second, first, &mut other_seeds);
        let (mut turn, mut is_thinned) = (self.first_turn, false);
        loop {
            let has_run_out = active.run(open, turn);
            if waiting.seeds.has_lost_any(open) {
                return Flooded::Joined;
            }
            if has_run_out {
                self.cells = [active.from, waiting.from];
                self.first_turn = active.visits.saturating_mul(2).max(Self::SHORTEST_TURN);
                let changed = if is_thinned {
                    0..layout.strips()
                } else {
                    active.strips_erased_with(waiting)
                };
                return Flooded::Apart { changed };
            }
            active.seeds.retain(open);
            // By then they have taken about as long as thinning does where it finds little.
            let have_gone_on_for_long = active.visits + waiting.visits > layout.words() / 2;
            if have_gone_on_for_long && !is_thinned {
                thin(layout, open);
                is_thinned = true;
            }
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
    /// The lowest and the highest word that a scan has begun in.
    lowest: usize,
    highest: usize,
}

impl<'a, 'm> Flood<'a, 'm> {
    fn new(layout: Layout, from: Cell, to: Cell, seeds: &'a mut Seeds<'m>) -> Self {
        let (word, bit) = layout.locate(from);
        seeds.push(word, bit);
        let target = layout.strip(to.col / WORD_BITS);
        let heading = if to.row >= from.row { DOWNWARDS } else { UPWARDS };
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
                let mut scan = Scan::new(open, self.layout.stride(), seed, self.heading);
                while self.note_forks(&mut scan) && scan.go_on() {}
                self.visits += scan.visits;
            }
        }
        false
    }

    /// Leaves a seed on each way out of the scan's spans but the one that the scan is to take.
    ///
    /// Says false if it is to take none, because the flood can cross to a strip nearer the other
    /// end. That seed is pushed last, and so is taken next.
    #[inline(always)]
    fn note_forks(&mut self, scan: &mut Scan<'_>) -> bool {
        let exits = scan.new_exits();
        let crossing = if exits == 0 { 0 } else { exits & self.exit_towards_target(scan.word) };
        self.push_exits(scan.word, exits & !crossing);
        let [ahead, behind] = scan.ahead_and_behind();
        if crossing != 0 {
            self.seeds.push(behind.word, behind.bits);
            self.seeds.push(ahead.word, ahead.bits);
            self.push_exits(scan.word, crossing);
            return false;
        }
        if behind.bits != 0 && ahead.bits == 0 {
            scan.turn_round();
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

#[cfg(test)]
mod tests {
    use std::vec;

    use super::*;
    use crate::grid::Size;

    #[test]
    fn a_strip_that_was_only_thinned_counts_as_changed() {
        let layout = Layout::new(Size::new(40, 2 * WORD_BITS));
        // Two winding corridors on either side of column 15, and one short wall in the next strip.
        let is_open = |Cell { row, col }: Cell| match col {
            15 | 31..WORD_BITS => false,
            ..31 => col % 2 == 0 || row == if col % 4 == 1 { 39 } else { 0 },
            _ => row != 5 || col > WORD_BITS + 5,
        };
        let mut before = vec![0; layout.words()];
        layout.write_cells([&mut before], |cell| [is_open(cell)]);
        let (mut after, mut memory) = (before.clone(), vec![0; words(layout)]);
        let mut ends = Ends::new([Cell::new(0, 0), Cell::new(0, 16)]);
        let outcome = ends.join(layout, &mut after, Arena::new(&mut memory, 0).unwrap());
        assert_ne!(before[layout.strip(1)], after[layout.strip(1)]);
        assert!(matches!(outcome, Flooded::Apart { changed } if changed == (0..2)));
    }
}
