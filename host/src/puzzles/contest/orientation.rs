//! The rotations and mirror images of a puzzle.

use std::fmt;

use clap::ValueEnum;
use gridtide_core::{Cell, Size};

use super::case::{PuzzleCase, Vent};
use crate::grid::cells;
use crate::plumbing::trouble::Result;

// Each orientation is some of these three reflections, made in this order.
const SWAP_AXES: u8 = 1;
const REVERSE_ROWS: u8 = 2;
const REVERSE_COLUMNS: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
#[repr(u8)]
pub enum Orientation {
    /// As the shape makes it
    Upright = 0,
    /// Mirrored in the diagonal from the top left
    Transposed = SWAP_AXES,
    /// Turned by a half
    HalfTurn = REVERSE_ROWS | REVERSE_COLUMNS,
    /// Mirrored in the diagonal from the top right
    Antitransposed = SWAP_AXES | REVERSE_ROWS | REVERSE_COLUMNS,
    /// Turned by a quarter, clockwise
    Clockwise = SWAP_AXES | REVERSE_COLUMNS,
    /// Turned by a quarter, the other way
    Anticlockwise = SWAP_AXES | REVERSE_ROWS,
    /// Left and right change places
    Mirrored = REVERSE_COLUMNS,
    /// Top and bottom change places
    Flipped = REVERSE_ROWS,
}

impl Orientation {
    /// Those that leave the top left and the bottom right where they are, or exchange them.
    pub const KEEPING_CORNERS: [Self; 4] =
        [Self::Upright, Self::Transposed, Self::HalfTurn, Self::Antitransposed];

    pub const fn size(self, size: Size) -> Size {
        if self.has(SWAP_AXES) { Size::new(size.cols, size.rows) } else { size }
    }

    pub fn apply(self, case: PuzzleCase) -> Result<PuzzleCase> {
        if self == Self::Upright {
            return Ok(case);
        }
        let size = self.size(case.size);
        let place = |Cell { row, col }| {
            let (row, col) = if self.has(SWAP_AXES) { (col, row) } else { (row, col) };
            Cell::new(
                if self.has(REVERSE_ROWS) { size.rows - 1 - row } else { row },
                if self.has(REVERSE_COLUMNS) { size.cols - 1 - col } else { col },
            )
        };
        let mut turned = PuzzleCase::blank(case.problem(), size)?;
        cells(case.size).for_each(|cell| turned.cells.set(place(cell), case.cells.get(cell)));
        turned.ends = case.ends.into_iter().map(place).collect();
        turned.vents = case.vents;
        turned.vents.iter_mut().for_each(|vent| *vent = Vent::new(place(vent.cell()), vent.time));
        Ok(turned)
    }

    const fn has(self, reflection: u8) -> bool {
        self as u8 & reflection != 0
    }
}

impl fmt::Display for Orientation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_possible_value().map_or(Ok(()), |value| f.write_str(value.get_name()))
    }
}
