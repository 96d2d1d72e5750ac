//! Cells as C has them.

use gridtide_core::{Cell, Error, Size};

/// A place on a grid or in a maze. Row 0 is the top, or north, and column 0 is the left.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct gridtide_cell {
    pub row: i16,
    pub col: i16,
}

/// The cell at `row` and `col`. A number beyond 16 bits gives a cell that is off every grid.
#[unsafe(no_mangle)]
pub extern "C" fn gridtide_cell_at(row: i32, col: i32) -> gridtide_cell {
    gridtide_cell { row: row.try_into().unwrap_or(-1), col: col.try_into().unwrap_or(-1) }
}

// So every cell of a grid fits, and a negative number that is read as unsigned is off the grid.
const _: () = assert!(Size::MAX_SIDE <= i16::MAX as usize);

impl From<gridtide_cell> for Cell {
    fn from(gridtide_cell { row, col }: gridtide_cell) -> Self {
        Self::new(row.cast_unsigned().into(), col.cast_unsigned().into())
    }
}

impl From<Cell> for gridtide_cell {
    fn from(Cell { row, col }: Cell) -> Self {
        Self { row: row as i16, col: col as i16 }
    }
}

impl gridtide_cell {
    /// For the core's questions that have an answer even for a cell off the grid.
    pub(crate) fn within(self, size: Size) -> Result<Cell, Error> {
        Some(self.into()).filter(|&cell| size.contains(cell)).ok_or(Error::OutsideGrid)
    }
}
