//! A way across the grid, stored in two bits a step.
//!
//! A search is over by the time that its path is written, so the steps go into the two planes of
//! its [`Wave`] and need no memory of their own. They always fit: a plane has a bit for each cell,
//! and a shortest way enters no cell twice.
//!
//! ```text
//! first plane    | step 0 | step 2 | step 4 | ...
//! second plane   | step 1 | step 3 | step 5 | ...
//! ```

mod footprints;
mod straight;

use core::fmt;
use core::iter::FusedIterator;

pub(super) use self::footprints::{Footprints, Pace};
pub(super) use self::straight::Onward;
use super::Wave;
use crate::grid::{Cell, Direction, WORD_BITS, Word};

/// The rows down and the columns right of a step at each heading, clockwise from up.
pub const HEADINGS: [[i8; 2]; 8] =
    [[-1, 0], [-1, 1], [0, 1], [1, 1], [1, 0], [1, -1], [0, -1], [-1, -1]];

/// The cells of a path from start to goal, both included. Each is a neighbour of the one before:
/// across a side, or across a corner if the search takes diagonal steps.
///
/// Of the paths that earn a search's result it is a shortest one. Those of
/// [`Route`](crate::Route), [`Connect`](crate::Connect) and [`Escape::path`](crate::Escape::path)
/// keep straight on for as long as that costs nothing. It is read from the search's memory as you
/// iterate, so a clone copies no cells.
#[derive(Clone)]
pub struct Path<'m> {
    steps: Steps<'m>,
    /// The cell that comes next, and how many came before it.
    cell: Cell,
    index: usize,
    cells: usize,
}

#[derive(Clone, Copy)]
enum Steps<'m> {
    /// A direction for each step, in the two planes of a wave.
    Listed([&'m [Word]; 2]),
    /// A turn for each cell: see [`Path::from_turns`].
    Turns { nibbles: &'m [u8], pitch: usize, heading: u8 },
}

impl<'m> Path<'m> {
    /// The route of a puzzle that has none.
    pub(crate) const EMPTY: Self =
        Self { steps: Steps::Listed([&[]; 2]), cell: Cell::new(0, 0), index: 0, cells: 0 };

    /// A path that enters `start` at `heading`, and may take diagonal steps.
    ///
    /// Nibble `row * pitch + col`, counted from the low one of each byte, is 4 plus the eighths of
    /// a clockwise turn that the path makes at that cell.
    pub(in crate::search) const fn from_turns(
        nibbles: &'m [u8],
        pitch: usize,
        start: Cell,
        heading: u8,
        cells: usize,
    ) -> Self {
        Self { steps: Steps::Turns { nibbles, pitch, heading }, cell: start, index: 0, cells }
    }

    /// The cell after `self.cell`, which is not the last.
    #[inline(always)]
    fn step(&mut self) -> Option<Cell> {
        let Cell { row, col } = self.cell;
        match &mut self.steps {
            Steps::Listed(planes) => {
                let (plane, word, shift) = place(self.index);
                Some(self.cell.towards(Direction::ALL[planes[plane].get(word)? >> shift & 3]))
            }
            Steps::Turns { nibbles, pitch, heading } => {
                let index = row * *pitch + col;
                let turn = nibbles.get(index / 2)? >> (index % 2 * 4) & 15;
                *heading = (*heading + turn + 4) % 8;
                let [down, right] = HEADINGS[usize::from(*heading)];
                Some(Cell::new(row.wrapping_add(down as usize), col.wrapping_add(right as usize)))
            }
        }
    }
}

/// Where a step is stored: its plane, its word there, and the shift of its two bits.
#[inline(always)]
const fn place(step: usize) -> (usize, usize, usize) {
    (step % 2, step / WORD_BITS, step % WORD_BITS / 2 * 2)
}

/// A way whose steps have been written into a wave.
#[derive(Clone, Copy)]
pub(super) struct Written {
    start: Cell,
    steps: usize,
}

impl Written {
    /// Writes each of `ways`, a step's number and its direction, in any order.
    #[inline]
    fn new(
        wave: &mut Wave<'_>,
        (start, steps): (Cell, usize),
        ways: impl Iterator<Item = (usize, Direction)>,
    ) -> Self {
        let planes = wave.lend_planes(steps.div_ceil(WORD_BITS));
        for (step, way) in ways {
            let (plane, word, shift) = place(step);
            planes[plane][word] |= (way as Word) << shift;
        }
        Self { start, steps }
    }

    /// The way, from the planes of the wave that it was written into.
    pub const fn read(self, planes: [&[Word]; 2]) -> Path<'_> {
        Path { steps: Steps::Listed(planes), cell: self.start, index: 0, cells: self.steps + 1 }
    }
}

impl Iterator for Path<'_> {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        if self.index == self.cells {
            return None;
        }
        let here = self.cell;
        if self.index + 1 < self.cells {
            self.cell = self.step()?;
        }
        self.index += 1;
        Some(here)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.cells - self.index, Some(self.cells - self.index))
    }
}

impl ExactSizeIterator for Path<'_> {}

impl FusedIterator for Path<'_> {}

impl fmt::Debug for Path<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
