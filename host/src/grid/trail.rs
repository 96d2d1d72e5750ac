//! A route in a few bits a step, so that the search's memory can be given back.

use gridtide_core::{Bearing, Cell, Size};

use super::Packed;
use crate::plumbing::trouble::Result;

/// Angles, in the eighths of a [`Bearing`].
const EIGHTH_TURN: u8 = 1;
const QUARTER_TURN: u8 = 2;
const WHOLE_TURN: u8 = 8;

pub struct Trail {
    /// `None` where there is no route.
    ends: Option<[Cell; 2]>,
    steps: usize,
    /// One row, with the bearing of each step as a multiple of `unit`.
    bearings: Packed,
    /// The least angle between two steps. Without diagonals, a step then needs only two bits.
    unit: u8,
}

impl Trail {
    /// Each of `cells` is one of the four neighbours of the one before.
    pub fn new(cells: impl ExactSizeIterator<Item = Cell>) -> Result<Self> {
        Self::of(QUARTER_TURN, cells)
    }

    /// Each of `cells` is one of the eight neighbours of the one before.
    pub fn with_diagonals(cells: impl ExactSizeIterator<Item = Cell>) -> Result<Self> {
        Self::of(EIGHTH_TURN, cells)
    }

    fn of(unit: u8, mut cells: impl ExactSizeIterator<Item = Cell>) -> Result<Self> {
        let steps = cells.len().saturating_sub(1);
        let mut bearings = Packed::new(Size::new(1, steps), (WHOLE_TURN / unit - 1).into())?;
        let ends = cells.next().map(|first| {
            let last = cells.enumerate().fold(first, |from, (step, to)| {
                let units = Bearing::towards(from, to).eighths() / unit;
                bearings.set(Cell::new(0, step), units.into());
                to
            });
            [first, last]
        });
        Ok(Self { ends, steps, bearings, unit })
    }

    pub const fn ends(&self) -> Option<[Cell; 2]> {
        self.ends
    }

    pub const fn steps(&self) -> usize {
        self.steps
    }

    /// The number of cells at which it changes its bearing.
    pub fn turns(&self) -> usize {
        (1..self.steps).filter(|&step| self.bearing(step) != self.bearing(step - 1)).count()
    }

    /// Its cells, with both ends.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Cell> + Clone {
        let (mut cell, count) =
            self.ends.map_or_else(Default::default, |[first, _]| (first, self.steps + 1));
        (0..count).map(move |number| {
            if number > 0 {
                cell = self.bearing(number - 1).step(cell);
            }
            cell
        })
    }

    fn bearing(&self, step: usize) -> Bearing {
        Bearing::new(self.bearings.get(Cell::new(0, step)) as u8 * self.unit)
    }
}
