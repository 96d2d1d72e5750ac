//! The lengths of steps as whole numbers, and the estimate that steers a search.

use crate::grid::{Bearing, Cell};

/// 1393 / 985 is √2 to one part in 3,900,000.
pub const STRAIGHT: u32 = 985;
pub const DIAGONAL: u32 = 1393;

/// The steps that a [`Planner`](crate::Planner) may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Moves {
    /// Up, down, left and right.
    Four,
    /// Diagonals too. One is √2 long, and needs both cells beside it open.
    Eight,
}

#[inline(always)]
pub const fn length(heading: Bearing) -> u32 {
    STRAIGHT + (DIAGONAL - STRAIGHT) * heading.is_diagonal() as u32
}

/// The length of the way to the goal if nothing were in it. No step lowers it by more than its own
/// length, so a cell is first settled by a cheapest path.
#[derive(Clone, Copy)]
pub struct Estimate {
    pub goal: Cell,
    /// What each cell adds that the goal is away along the longer axis, and along the shorter.
    longer: u32,
    shorter: u32,
}

impl Estimate {
    /// Zero everywhere, which makes A* into Dijkstra's search.
    pub const fn none(start: Cell) -> Self {
        Self { goal: start, longer: 0, shorter: 0 }
    }

    pub const fn new(goal: Cell, moves: Moves) -> Self {
        let shorter = match moves {
            Moves::Four => STRAIGHT,
            Moves::Eight => DIAGONAL - STRAIGHT,
        };
        Self { goal, longer: STRAIGHT, shorter }
    }

    #[inline(always)]
    pub fn from(self, cell: Cell) -> u32 {
        let [rows, cols] = self.offsets(cell);
        self.longer * rows.max(cols) + self.shorter * rows.min(cols)
    }

    /// The square of the straight distance to the goal.
    #[inline(always)]
    pub const fn gap(self, cell: Cell) -> u32 {
        let [rows, cols] = self.offsets(cell);
        rows * rows + cols * cols
    }

    #[inline(always)]
    const fn offsets(self, cell: Cell) -> [u32; 2] {
        let (Cell { row, col }, goal) = (cell, self.goal);
        [
            (row as i32 - goal.row as i32).unsigned_abs(),
            (col as i32 - goal.col as i32).unsigned_abs(),
        ]
    }
}
