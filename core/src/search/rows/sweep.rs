//! A sweep line: what has to be remembered from one row to the next.
//!
//! Two open cells at distance `d` are joined on day `d / 2`, and the ends are joined once a chain
//! of such links leads from one to the other. Kruskal's algorithm finds the chain whose latest link
//! is earliest, but needs all the links at once. The sweep keeps only the open cells that can still
//! get a link, its *skyline*, and a merge tree that says on which day the rows so far join any two
//! runs of those, or the ends.
//!
//! ```text
//! nodes   | ends | the new skyline | the old skyline, retired |
//! ```
//!
//! Each row first *retires* the skyline's nodes: it moves them to the top of the tree. It then
//! builds the new skyline below them and adds its links. No node has a higher parent, so the top is
//! then free again.

use super::merges::{Merge, join};
use super::skyline::{ENDS, OpenRun, RowMerge, move_down_if_repeated};
use crate::grid::{Size, WORD_BITS, Word};
use crate::search::arena::{Arena, words_for};
use crate::search::error::Error;

pub const MAX_ROWS: usize = 4_000_000_000;

/// The state of a sweep, apart from its memory, so that a parser can hold one between chunks.
#[derive(Clone, Copy)]
pub struct Sweep {
    cols: u16,
    rows: u32,
    ends: usize,
    runs: usize,
    /// There are two skylines, and each row builds one from the other.
    flipped: bool,
}

/// A row has room for a closed cell after its last, so that every run ends inside it.
const fn row_words(cols: usize) -> usize {
    cols / WORD_BITS + 1
}

const fn most_runs(cols: usize) -> usize {
    cols.div_ceil(2)
}

impl Sweep {
    pub const fn words(cols: usize) -> usize {
        let cols = if cols < Size::MAX_SIDE { cols } else { Size::MAX_SIDE };
        let runs = most_runs(cols);
        row_words(cols) + words_for::<OpenRun>(2 * runs) + words_for::<Merge>(ENDS + 2 * runs)
    }

    pub fn new(cols: usize, memory: &mut [Word]) -> Result<Self, Error> {
        Arena::for_grid(Size::new(1, cols), memory, Self::words(cols))?;
        let sweep = Self { cols: cols as u16, rows: 0, ends: 0, runs: 0, flipped: false };
        memory[row_words(cols) - 1] = 0;
        let (.., tree) = sweep.split(memory);
        tree[..ENDS].fill(Merge::NEVER);
        Ok(sweep)
    }

    pub const fn cols(&self) -> usize {
        self.cols as usize
    }

    /// Where the open cells of the next row are to be written. Bits past the last must be zero.
    #[inline(always)]
    pub fn next_row<'a>(&self, memory: &'a mut [Word]) -> &'a mut [Word] {
        &mut memory[..row_words(self.cols())]
    }

    /// Takes in the row that was written to [`Sweep::next_row`], whose `ends` are at these columns.
    #[inline(never)]
    pub fn absorb_row(&mut self, ends: &[usize], memory: &mut [Word]) -> Result<(), Error> {
        if self.ends + ends.len() > ENDS {
            return Err(Error::NotTwoEnds);
        }
        if self.rows as usize == MAX_ROWS {
            return Err(Error::TooLarge);
        }
        self.rows += 1;
        let (open, skylines, tree) = self.split(memory);
        if open.iter().all(|&bits| bits == 0) {
            return Ok(());
        }
        let retired_by = most_runs(self.cols());
        let (first, second) = skylines.split_at_mut(retired_by);
        let (old, new) = if self.flipped { (second, first) } else { (first, second) };
        let old = &mut old[..self.runs];
        if ends.is_empty() && move_down_if_repeated(old, self.rows, open) {
            return Ok(());
        }
        retire(old, retired_by, tree);
        let mut merge = RowMerge { row: self.rows, old, retired_by, new, runs: 0, tree };
        merge.take_row(open);
        (self.runs, self.flipped) = (merge.runs, !self.flipped);
        for &col in ends {
            if let Some(run) = merge.new.iter().find(|run| run.contains(col)) {
                join(merge.tree, self.ends, run.node(), 0);
            }
            self.ends += 1;
        }
        Ok(())
    }

    /// The only node below the second end is the first, so its merge is their meeting.
    pub fn first_day(&self, memory: &mut [Word]) -> Result<u32, Error> {
        let (.., tree) = self.split(memory);
        if self.ends == ENDS { Ok(tree[ENDS - 1].day) } else { Err(Error::NotTwoEnds) }
    }

    /// The next row, the two skylines and the tree.
    #[inline(always)]
    fn split<'a>(
        &self,
        memory: &'a mut [Word],
    ) -> (&'a [Word], &'a mut [OpenRun], &'a mut [Merge]) {
        let runs = 2 * most_runs(self.cols());
        let (open, rest) = memory.split_at_mut(row_words(self.cols()));
        let (skylines, rest) = rest.split_at_mut(runs * words_for::<OpenRun>(1));
        let tree = &mut rest[..(ENDS + runs) * words_for::<Merge>(1)];
        (open, bytemuck::cast_slice_mut(skylines), bytemuck::cast_slice_mut(tree))
    }
}

/// Moves the nodes of `skyline` up the tree `by` so many places. Their order stays the same.
#[inline(always)]
fn retire(skyline: &[OpenRun], by: usize, tree: &mut [Merge]) {
    for run in skyline {
        let mut merge = tree[run.node()];
        if merge.parent as usize >= ENDS {
            merge.parent += by as u32;
        }
        tree[run.node() + by] = merge;
    }
}
