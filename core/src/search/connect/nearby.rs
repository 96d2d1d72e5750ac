//! Answers from a region around the two ends, where the rest of the grid makes no difference.
//!
//! The region is solved twice. Taken alone it gives the latest that the day can be, since more
//! ground only helps. With its cut sides open from day 0 it gives the earliest: whatever grows in
//! from outside passes a cut side, and a path that leaves the region may as well follow that side.
//!
//! ```text
//! +-----------------+
//! |   o o o o o o   |
//! |   o . S . . o   |     o  a cut side
//! |   o . . . G o   |
//! +-----------------+
//! ```
//!
//! Where the two agree, that is the answer. Otherwise the region grows.

use core::ops::Range;

use super::bisect::Bisection;
use super::growth::Growth;
use crate::grid::{Cell, FIRST_CELL, LAST_CELL, Layout, Size, WORD_BITS, Word};
use crate::search::arena::Arena;
use crate::search::error::Error;

/// The cells between the ends and the sides of the first region, and the factor for each next one.
const FIRST_MARGIN: usize = 4;
const MARGIN_GROWTH: usize = 4;

/// Regions stay this many times smaller than the grid, so that those tried in vain cost little.
const SMALLER_BY: usize = 16;

/// The first day, or `None` if it takes the whole grid to tell.
pub fn first_day(
    layout: Layout,
    open: &[Word],
    growth: Growth<'_>,
    ends: [Cell; 2],
    mut scratch: Arena<'_>,
) -> Option<Result<u32, Error>> {
    let mut margin = FIRST_MARGIN;
    loop {
        let region = Region::around(layout, ends, margin);
        if region.layout.words() > layout.words() / SMALLER_BY {
            return None;
        }
        let mut solve = |sides| region.first_day(open, growth, ends, sides, scratch.lend());
        let latest = solve(CutSides::AsTheyAre);
        if latest == Ok(0) || latest == solve(CutSides::Open) {
            return Some(latest);
        }
        margin *= MARGIN_GROWTH;
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum CutSides {
    AsTheyAre,
    Open,
}

/// Some rows of some whole strips of a grid.
struct Region {
    grid: Layout,
    rows: Range<usize>,
    strips: Range<usize>,
    layout: Layout,
}

impl Region {
    fn around(grid: Layout, [one, other]: [Cell; 2], margin: usize) -> Self {
        let span = |a: usize, b: usize, side: usize| {
            a.min(b).saturating_sub(margin)..side.min(a.max(b) + margin + 1)
        };
        let rows = span(one.row, other.row, grid.size().rows);
        let cols = span(one.col, other.col, grid.size().cols);
        let strips = cols.start / WORD_BITS..cols.end.div_ceil(WORD_BITS);
        let width = grid.size().cols.min(strips.end * WORD_BITS) - strips.start * WORD_BITS;
        Self { grid, layout: Layout::new(Size::new(rows.len(), width)), rows, strips }
    }

    fn first_day(
        &self,
        open: &[Word],
        growth: Growth<'_>,
        ends: [Cell; 2],
        sides: CutSides,
        mut scratch: Arena<'_>,
    ) -> Result<u32, Error> {
        let opened = |cut: Word| if sides == CutSides::Open { cut } else { 0 };
        let open = self.copy(open, &mut scratch, |bits, cut| bits | opened(cut));
        let growth = growth.walls.map_or(Growth::FREE, |walls| {
            Growth::around(self.copy(walls, &mut scratch, |bits, cut| bits & !opened(cut)))
        });
        let (top, left) = (self.rows.start, self.strips.start * WORD_BITS);
        let ends = ends.map(|end| Cell::new(end.row - top, end.col - left));
        Bisection::new(self.layout, growth, open, scratch).first_day(ends)
    }

    /// The region's part of `plane`. `edit` gets each word, and its cells that are on a cut side.
    fn copy<'m>(
        &self,
        plane: &[Word],
        scratch: &mut Arena<'m>,
        edit: impl Fn(Word, Word) -> Word,
    ) -> &'m mut [Word] {
        let copy = scratch.plane(self.layout);
        self.layout.clear_guards(copy);
        for (own_strip, strip) in self.strips.clone().enumerate() {
            let (words, mask) = (&plane[self.grid.strip(strip)], self.grid.strip_mask(strip));
            for (word, row) in self.layout.strip(own_strip).zip(self.rows.clone()) {
                copy[word] = edit(words[row], self.cut_cells(row, strip) & mask);
            }
        }
        copy
    }

    fn cut_cells(&self, row: usize, strip: usize) -> Word {
        let cut = |is_cut: bool, cells: Word| if is_cut { cells } else { 0 };
        cut(row == self.rows.start && row > 0, Word::MAX)
            | cut(row + 1 == self.rows.end && row + 1 < self.grid.size().rows, Word::MAX)
            | cut(strip == self.strips.start && strip > 0, FIRST_CELL)
            | cut(strip + 1 == self.strips.end && strip + 1 < self.grid.strips(), LAST_CELL)
    }
}
