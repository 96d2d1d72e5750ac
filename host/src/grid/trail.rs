//! A route in a few bits a step, so that the search's memory can be given back.

use gridtide_core::{Cell, Size};

use super::Packed;
use crate::plumbing::trouble::Result;

/// The rows and columns of a step, by its heading. The straight ones come first, and need two bits.
const STEPS: [(isize, isize); 8] =
    [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)];

pub struct Trail {
    /// `None` where there is no route.
    ends: Option<[Cell; 2]>,
    steps: usize,
    /// One row, with the heading of each step.
    headings: Packed,
}

impl Trail {
    /// Each of `cells` is one of the four neighbours of the one before.
    pub fn new(cells: impl ExactSizeIterator<Item = Cell>) -> Result<Self> {
        Self::of::<4>(cells)
    }

    /// Each of `cells` is one of the eight neighbours of the one before.
    pub fn with_diagonals(cells: impl ExactSizeIterator<Item = Cell>) -> Result<Self> {
        Self::of::<8>(cells)
    }

    fn of<const HEADINGS: usize>(mut cells: impl ExactSizeIterator<Item = Cell>) -> Result<Self> {
        let steps = cells.len().saturating_sub(1);
        let mut headings = Packed::new(Size::new(1, steps), HEADINGS as u16 - 1)?;
        let ends = cells.next().map(|first| {
            let last = cells.enumerate().fold(first, |from, (step, to)| {
                let heading =
                    (0..HEADINGS).take_while(|&heading| next(from, heading) != to).count();
                headings.set(Cell::new(0, step), heading as u16);
                to
            });
            [first, last]
        });
        Ok(Self { ends, steps, headings })
    }

    pub const fn ends(&self) -> Option<[Cell; 2]> {
        self.ends
    }

    pub const fn steps(&self) -> usize {
        self.steps
    }

    /// The number of cells at which it changes its heading.
    pub fn turns(&self) -> usize {
        (1..self.steps).filter(|&step| self.heading(step) != self.heading(step - 1)).count()
    }

    /// Its cells, with both ends.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Cell> + Clone {
        let (mut cell, count) =
            self.ends.map_or_else(Default::default, |[first, _]| (first, self.steps + 1));
        (0..count).map(move |number| {
            if number > 0 {
                cell = next(cell, self.heading(number - 1));
            }
            cell
        })
    }

    fn heading(&self, step: usize) -> usize {
        self.headings.get(Cell::new(0, step)).into()
    }
}

const fn next(Cell { row, col }: Cell, heading: usize) -> Cell {
    Cell::new(row.wrapping_add_signed(STEPS[heading].0), col.wrapping_add_signed(STEPS[heading].1))
}
