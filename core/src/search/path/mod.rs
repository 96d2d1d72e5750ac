//! A path across the grid. `back` and `straight` are the two ways to trace one.
//!
//! A search is over by the time that its path is written, so the steps go into the two planes of
//! its [`Wave`], in two bits each, and need no memory of their own. They always fit: a plane has a
//! bit for each cell, and a shortest path enters no cell twice.
//!
//! ```text
//! first plane    | step 0 | step 2 | step 4 | ...
//! second plane   | step 1 | step 3 | step 5 | ...
//! ```

pub mod back;
mod leg;
pub mod straight;

use core::fmt;
use core::iter::FusedIterator;

pub use self::leg::Leg;
use super::wave::Wave;
use crate::grid::{Bearing, Cell, Direction, WORD_BITS, Word};

/// A cell that the walker can reach, and the earliest time at which it can be there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Reached {
    /// The cell.
    pub cell: Cell,
    /// The number of steps from the start.
    pub time: u32,
}

/// The nibble of a cell at which a path does not turn.
pub const STRAIGHT_ON: u8 = 4;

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
    Turns { nibbles: &'m [u8], pitch: usize, heading: Bearing },
    /// What is left of a leg, and the legs that follow it, from the last to the next.
    Legs { current: Leg, later: &'m [Leg] },
}

impl<'m> Path<'m> {
    /// Writes each of `directions`, which comes with the number of its step, in any order.
    #[inline]
    pub(super) fn write(
        wave: &'m mut Wave<'_>,
        (start, steps): (Cell, u32),
        directions: impl Iterator<Item = (u32, Direction)>,
    ) -> Self {
        let [first, second] = wave.lend_planes((steps as usize).div_ceil(WORD_BITS));
        let mut written = 0;
        for (step, direction) in directions {
            let (plane, word, shift) = place(step as usize);
            if let Some(word) = if plane == 0 { &mut *first } else { &mut *second }.get_mut(word) {
                *word |= (direction as Word) << shift;
                written += 1;
            }
        }
        debug_assert_eq!(written, steps, "the labels lead all the way");
        let (cells, steps) = (steps as usize + 1, Steps::Listed([first, second]));
        Self { steps, cell: start, index: 0, cells }
    }

    /// Lets go of the search that wrote this path, none of whose cells has been taken yet.
    pub(crate) fn detach(self) -> Detached {
        debug_assert!(matches!(self.steps, Steps::Listed(_)) && self.index == 0);
        let Steps::Listed(planes) = self.steps else { return Detached::EMPTY };
        let addresses = planes.map(|plane| plane.as_ptr().addr());
        Detached { addresses, start: self.cell, cells: self.cells }
    }

    /// A path that enters `start` at `heading`, and may take diagonal steps.
    ///
    /// Nibble `row * pitch + col`, counted from the low one of each byte, is [`STRAIGHT_ON`] plus the
    /// eighths of a clockwise turn that the path makes at that cell.
    pub(super) const fn from_turns(
        nibbles: &'m [u8],
        pitch: usize,
        start: Cell,
        heading: Bearing,
        cells: usize,
    ) -> Self {
        Self { steps: Steps::Turns { nibbles, pitch, heading }, cell: start, index: 0, cells }
    }

    /// A path of so many `cells` along `legs`, which are listed from the last to the first.
    pub(super) const fn from_legs(legs: &'m [Leg], start: Cell, cells: usize) -> Self {
        Self {
            steps: Steps::Legs { current: Leg::NONE, later: legs },
            cell: start,
            index: 0,
            cells,
        }
    }

    /// A path of no steps.
    pub(super) const fn staying_at(cell: Cell) -> Self {
        Self::from_legs(&[], cell, 1)
    }

    /// No more than its first `cells`, none of which has been taken yet.
    pub(super) fn cut_to(self, cells: usize) -> Self {
        debug_assert_eq!(self.index, 0);
        Self { cells: self.cells.min(cells), ..self }
    }

    /// The cell after `self.cell`, which is not the last.
    #[inline(always)]
    fn step(&mut self) -> Option<Cell> {
        let Cell { row, col } = self.cell;
        match &mut self.steps {
            Steps::Listed(planes) => {
                let (plane, word, shift) = place(self.index);
                Some(Direction::from_quarters(planes[plane].get(word)? >> shift).step(self.cell))
            }
            Steps::Turns { nibbles, pitch, heading } => {
                let index = row * *pitch + col;
                let turn = nibbles.get(index / 2)? >> (index % 2 * 4) & 15;
                *heading = heading.turned(turn as i8 - STRAIGHT_ON as i8);
                Some(heading.step(self.cell))
            }
            Steps::Legs { current, later } => {
                if current.steps() == 0 {
                    *current = *later.split_off_last()?;
                }
                Some(current.take_step().step(self.cell))
            }
        }
    }
}

/// Where a step is stored: its plane, its word there, and the shift of its two bits.
#[inline(always)]
const fn place(step: usize) -> (usize, usize, usize) {
    (step % 2, step / WORD_BITS, step % WORD_BITS / 2 * 2)
}

/// A path that has outlived its search, and still lies in the memory which that had borrowed.
#[derive(Clone, Copy)]
pub(crate) struct Detached {
    addresses: [usize; 2],
    start: Cell,
    cells: usize,
}

impl Detached {
    /// The route of a puzzle that has none.
    pub const EMPTY: Self = Self { addresses: [0; 2], start: Cell::new(0, 0), cells: 0 };

    /// The path again, from that memory.
    pub fn attach(self, memory: &[Word]) -> Path<'_> {
        let offset = |address: usize| address.wrapping_sub(memory.as_ptr().addr());
        let plane = |address| memory.get(offset(address) / size_of::<Word>()..).unwrap_or_default();
        let steps = Steps::Listed(self.addresses.map(plane));
        Path { steps, cell: self.start, index: 0, cells: self.cells }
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
